//! Accounts, QOS and memberships, from the first limit to the last removal, beside an
//! administrator's own.

use slurmyard_e2e::{
    HELD_JOB, SLURM_24_11, SLURM_26_05, Story, assert_has, cluster, node_set, resource,
};

#[test]
fn accounts_on_slurm_24_11() {
    story("accounts", SLURM_24_11);
}

#[test]
fn accounts_on_slurm_26_05() {
    story("accounts-new", SLURM_26_05);
}

fn story(name: &str, image: &'static str) {
    let lab = Lab { s: Story::new(name), image };
    lab.a_tree_is_made();
    lab.a_limit_holds_a_job();
    lab.an_administrator_adds_their_own();
    lab.qos_change();
    lab.accounts_and_members_move();
    lab.mistakes_are_reported();
    lab.removal_waits_for_a_job();
    lab.nothing_is_written_at_rest();
}

struct Lab {
    s: Story,
    image: &'static str,
}

fn account(name: &str, spec: &str) -> String {
    resource("SlurmAccount", name, &format!("cluster: lab, {spec}"))
}

fn user(name: &str, uid: u32, spec: &str) -> String {
    resource("SlurmUser", name, &format!("cluster: lab, uid: {uid}, {spec}"))
}

fn as_user(name: &str, command: &str) -> String {
    format!("cd /tmp; setpriv --reuid {name} --regid {name} --init-groups {command}")
}

fn show(what: &str) -> String {
    format!("sacctmgr -nP show {what} | sort | xargs")
}

impl Lab {
    fn with_qos(&self, qos: &str, partition: &str) -> String {
        let settings = "settings: {PreemptType: preempt/qos, PreemptMode: REQUEUE}";
        let partitions =
            format!("partitions: {{all: {{default: true}}, short: {{settings: {{{partition}}}}}}}");
        cluster(
            "lab",
            &format!(
                "image: '{}', {settings}, {partitions}, accounting: {{qos: {{{qos}}}}}",
                self.image
            ),
        )
    }

    /// Waits until slurmctld, which has a copy of the database, gives a new job this account and
    /// QOS.
    #[track_caller]
    fn until_charged(&self, name: &str, options: &str, expected: &str) {
        let submit = as_user(name, &format!("sbatch --hold --parsable {options} --wrap true"));
        self.s.until_login(
            &format!("job=$({submit}); squeue -hj $job -o '%a %q'; scancel $job"),
            expected,
        );
    }

    #[track_caller]
    fn until_refused(&self, name: &str, options: &str, why: &str) {
        self.s.until(&format!("a job of {name} to be refused with {why}"), || {
            match self.s.try_login(&as_user(
                name,
                &format!("sbatch --test-only {options} --wrap true 2>&1"),
            )) {
                Err(output) if output.contains(why) => Ok(()),
                Ok(output) | Err(output) => Err(output),
            }
        });
    }

    #[track_caller]
    fn until_cluster_says(&self, text: &str) {
        self.s.until(&format!("the cluster to say {text:?}"), || {
            let status = self.s.get("slurmcluster/lab")["status"].to_string();
            if status.contains(text) { Ok(()) } else { Err(status) }
        });
    }

    fn submit(&self, name: &str, script: &str) -> String {
        self.s.login(&as_user(name, &format!("sbatch --parsable -o /dev/null --wrap '{script}'")))
    }

    /// A running job that ends when it is released.
    fn hold(&self, name: &str) -> String {
        let job = self.submit(name, HELD_JOB);
        self.s.until_running(&job, 0);
        job
    }

    fn a_tree_is_made(&self) {
        let s = &self.s;
        let limits =
            "grpJobs: 9, grpSubmitJobs: 20, grpTRES: {cpu: 8, mem: 64Gi}, grpTRESMins: {node: \
             9000000},
                      maxJobsPerUser: 3, maxSubmitJobsPerUser: 4, maxTRESPerJob: {node: 1}, \
                          maxWall: 2h";
        s.start(
            &[
                self.with_qos(
                    &format!(
                        "low: {{limits: {{{limits}}}}}, high: {{priority: 9, preempt: [low]}}"
                    ),
                    "QOS: low",
                ),
                node_set("cpu", "replicas: 2"),
                account(
                    "science",
                    &format!("fairShare: 30, qos: [normal, low, high], limits: {{{limits}}}"),
                ),
                account("physics", "parent: science, limits: {grpJobs: 1}"),
                account(
                    "teaching",
                    "slurmName: class, fairShare: 10, members: {users: [ann], groups: [students]}",
                ),
                user("ann", 2001, "accounts: [physics]"),
                user("bob", 2002, "groups: [{name: students, gid: 3000}]"),
                user("cy", 2003, ""),
            ]
            .concat(),
        );
        s.sh("kubectl wait --for=condition=Ready --timeout=100s slurmaccounts,slurmusers --all");
        s.until_login(
            "sshare -anP -o account,user,rawshares | xargs",
            "root|| root|cy|1 root|root|1 class||10 class|ann|1 class|bob|1 science||30 physics||1 \
             physics|ann|1",
        );
        let stored = "9|20|cpu=8,mem=64G|node=9000000|3|4|node=1|02:00:00";
        let fields = |each| {
            format!(
                "format=grpjobs,grpsubmit,grptres,grptresmins,\
                 maxjobs{each},maxsubmit{each},maxtres,maxwall"
            )
        };
        assert_eq!(s.login(&show(&format!("assoc account=science {}", fields("")))), stored);
        assert_eq!(s.login(&show(&format!("qos low {}", fields("pu")))), stored);
        assert_eq!(s.login(&show("qos high format=priority,preempt")), "9|low");
        s.until_prints("kubectl get slurmaccount teaching -o jsonpath={.status.members}", "2");
        s.until_login("scontrol show partition short | grep -ow 'QoS=.*'", "QoS=low");
        self.until_charged("ann", "", "physics normal");
        self.until_charged("ann", "-A class", "class normal");
        self.until_charged("cy", "", "root normal");
        self.until_refused("bob", "-A physics", "Invalid account");
        self.until_refused("bob", "-q high", "Invalid qos");
    }

    fn a_limit_holds_a_job(&self) {
        let s = &self.s;
        let (first, second) = (self.hold("ann"), self.submit("ann", "true"));
        s.until_login(&format!("squeue -hj {second} -o '%T %r'"), "PENDING AssocGrpJobsLimit");
        s.apply(&account("physics", "parent: science"));
        s.until_job(&second, "COMPLETED 0");
        s.release(&first);
    }

    fn an_administrator_adds_their_own(&self) {
        self.s.login(
            "sacctmgr -i add qos theirs priority=4
             sacctmgr -i add account guests fairshare=7
             sacctmgr -i add user visitor account=guests,class
             sacctmgr -i modify account science set maxtrespernode=cpu=5
             sacctmgr -i modify qos low set flags=DenyOnLimit preemptmode=cancel",
        );
    }

    fn qos_change(&self) {
        let s = &self.s;
        s.apply(
            &(self.with_qos(
                "low: {limits: {grpTRES: {cpu: 3}}}, high: {}, normal: {priority: 2}",
                "QOS: low",
            ) + &account("science", "qos: [high, low], limits: {grpTRES: {cpu: 6}}")),
        );
        s.until_login(
            &show(
                "qos low,high,normal \
                format=name,priority,preempt,preemptmode,flags,grptres,maxwall",
            ),
            "high|0|slurmyard-nothing|cluster||| low|0||cancel|DenyOnLimit|cpu=3| \
             normal|2||cluster|||",
        );
        s.until_login(
            &show("assoc account=science format=share,grptres,maxwall,maxtrespernode"),
            "1|cpu=6||cpu=5",
        );
        // She is two levels down, where 24.11 by itself leaves slurmctld's copy as it was.
        self.until_charged("ann", "", "physics high");
        self.until_refused("ann", "-q normal", "Invalid qos");
        s.until_job(&self.submit("ann", "true"), "COMPLETED 0");
    }

    fn accounts_and_members_move(&self) {
        let s = &self.s;
        s.apply(
            &[
                account("physics", "parent: guests"),
                user("ann", 2001, "accounts: [teaching, physics]"),
                user("bob", 2002, "accounts: [guests]"),
                user("cy", 2003, "groups: [{name: students, gid: 3000}]"),
            ]
            .concat(),
        );
        s.until_login(
            &show("user ann,bob,cy withassoc format=user,account,defaultaccount"),
            "ann|class|class ann|physics|class bob|guests|guests cy|class|class",
        );
        s.until_login(&show("assoc parent=guests format=account"), "physics");
        self.until_charged("ann", "", "class normal");
        self.until_charged("ann", "-A physics", "physics normal");
        self.until_charged("cy", "", "class normal");
        s.until_job(&self.submit("cy", "true"), "COMPLETED 0");
    }

    fn mistakes_are_reported(&self) {
        let s = &self.s;
        let mistakes = [
            ("guests", "fairShare: 99", "Conflict"),
            ("orphan", "parent: nosuch", "UnknownParent"),
            ("loop", "parent: ring", "ParentCycle"),
            ("ring", "parent: loop", "ParentCycle"),
            ("hasty", "qos: [nosuch]", "UnknownQOS"),
            ("greedy", "limits: {grpTRES: {gres/nosuch: 1}}", "UnknownTRES"),
        ];
        s.apply(
            &(mistakes.map(|(name, spec, _)| account(name, spec)).concat()
                + &user("dee", 2004, "accounts: [nosuch]")),
        );
        for (name, _, reason) in mistakes {
            s.until_condition(&format!("slurmaccount/{name}"), "Ready", &["False", reason]);
        }
        s.until_condition("slurmuser/dee", "Ready", &["False", "there is no account nosuch"]);
        s.until_condition("slurmcluster/lab", "Degraded", &["True"]);
        s.until_condition("slurmaccount/loop", "Degraded", &["True ParentCycle"]);
        self.until_refused("dee", "", "Invalid account");
        s.sh(&format!(
            "kubectl delete slurmaccounts {}",
            mistakes.map(|(name, ..)| name).join(" ")
        ));
    }

    fn removal_waits_for_a_job(&self) {
        let s = &self.s;
        s.apply(&user("ann", 2001, "accounts: [physics]"));
        self.until_charged("ann", "", "physics normal");
        let job = self.hold("ann");
        s.sh("kubectl delete slurmaccounts --all");
        s.apply(&self.with_qos("", "QOS: low"));
        self.until_refused("ann", "", "AssocGrpSubmitJobsLimit");
        self.until_cluster_says(&format!(
            "the membership of ann in physics is removed once its jobs have ended ({job})"
        ));
        s.release(&job);
        s.sh("kubectl delete slurmusers --all");

        // The visitor keeps the account that he was added to.
        s.until_login(
            &show("assoc format=account,user,share"),
            "class|visitor|1 class||10 guests|visitor|1 guests||7 root|root|1 root||1",
        );
        self.until_cluster_says(
            "the QOS low is not removed, because a partition's settings name it",
        );
        s.apply(&self.with_qos("", ""));
        s.until_login(&show("qos format=name,priority"), "normal|0 theirs|4");
        s.until_login(&show("account format=account"), "class guests root");
        s.until_login("sacct -aXnP -o user,account,state | grep -cF 'ann|physics|COMPLETED'", "4");
        assert_has(
            &s.login("sacct -aXnP -o user,account,qos"),
            &["ann|physics|high", "cy|class|normal"],
        );

        // Somebody else may have her UID.
        s.apply(&user("eve", 2001, ""));
        self.until_charged("eve", "", "root normal");
    }

    fn nothing_is_written_at_rest(&self) {
        let s = &self.s;
        s.apply(&account(
            "again",
            "qos: [normal], limits: {grpTRES: {mem: 1500M}, maxWall: 90s}, members: {users: [eve]}",
        ));
        s.until_login(&show("user eve withassoc format=account"), "again");
        s.until_condition("slurmaccount/again", "Ready", &["True"]);
        let writes = || s.login("sacctmgr -nP show transactions | wc -l");
        let before = writes();
        s.throughout(3, || {
            s.sh("kubectl annotate --overwrite slurmaccount/again touched=$RANDOM");
            assert_eq!(writes(), before);
        });
    }
}
