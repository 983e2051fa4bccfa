//! What a new user expects of a login pod, and what an administrator does for them.

use slurmyard_e2e::{Story, assert_has, cluster, node_set, resource};

const RELAY: &str = "---
apiVersion: v1
kind: Pod
metadata: {name: relay, labels: {app: relay}}
spec:
  terminationGracePeriodSeconds: 0
  containers:
    - name: relay
      image: localhost/slurmyard-fixtures:test
      command: [python3, -um, aiosmtpd, -nl, '0.0.0.0:2525']
      args: [--tlscert, /tls/tls.crt, --tlskey, /tls/tls.key]
      volumeMounts: [{name: tls, mountPath: /tls}]
  volumes: [{name: tls, secret: {secretName: relay}}]
---
apiVersion: v1
kind: Service
metadata: {name: relay}
spec: {selector: {app: relay}, ports: [{port: 587, targetPort: 2525}]}
";

fn lab(login_sets: &str) -> String {
    let proxy = "{name: login, env: [{name: https_proxy, value: 'http://proxy:3128'}]}";
    let spec = format!(
        "accounting: {{}}, sshToWorkers: true, login: {{podTemplate: {{spec: {{containers: \
         [{proxy}]}}}}}},
         mail: {{relay: relay, from: slurm@example.com, ca: {{configMap: ca}}}}, loginSets: \
         {{{login_sets}}}"
    );
    let small = "resources: {requests: {cpu: 0.05}, limits: {cpu: 2, ephemeral-storage: 2Gi}}";
    cluster("lab", &spec)
        + &node_set("cpu", "")
        + &node_set("small", small)
        + &resource("SlurmAccount", "physics", "cluster: lab")
}

#[test]
fn a_login_pod_feels_like_home() {
    let s = Story::new("home");
    s.certify("DNS:relay");
    s.sh("kubectl create secret tls relay --cert $DIR/tls.crt --key $DIR/tls.key");
    let team = "ml: {users: [ada], resources: {requests: {cpu: 0.05}, limits: {cpu: 1}},
                     volumes: [{path: /team, source: {emptyDir: {}}}]}";
    s.start_with_users(&lab(team), &["ada"]);
    the_usual_tools_work(&s);
    jobs_find_disk_and_can_be_reached(&s);
    mail_outlasts_a_relay_that_is_down(&s);
    a_user_is_added_limited_locked_and_removed(&s);
    a_removed_login_set_waits_for_its_people(&s);
}

fn the_usual_tools_work(s: &Story) {
    let said = s.ssh(
        "ada",
        "git init -q work; git -C work status -sb
         echo packed | xz | unxz; python3 -m zipfile -c a.zip .profile; unzip -l a.zip
         tmux new -d -s mine cat; tmux ls; tmux kill-server
         echo a > note; vim -es -c s/a/edited/ -c wq note; cat note
         python3 -m venv env; env/bin/pip --version; wget --version; htop --version
         man sbatch | sed -n 1,5p; man ls | sed -n 1,5p; bash -lc 'module avail' 2>&1
         LC_ALL=en_US.UTF-8 locale charmap 2>&1; echo $LANG $https_proxy; srun printenv \
         https_proxy",
    );
    let expected = ["No commits yet", "packed", ".profile", "mine: 1 windows", "edited", "pip 2"];
    assert_has(&said, &expected);
    assert_has(&said, &["GNU Wget", "htop 3", "Submit a batch", "list directory", "modulefiles"]);
    assert!(said.ends_with("\nUTF-8\nC.UTF-8 http://proxy:3128\nhttp://proxy:3128"), "{said}");
    let by_command = s.sh("slurmyard exec -u ada -- sh -c 'echo $LANG $https_proxy'");
    assert_eq!(by_command, "C.UTF-8 http://proxy:3128");
    s.ssh(
        "ada",
        "printf '%s\\n' '#SCRON -p small -t 1 -o cron.out' '* * * * * echo tick' | scrontab -",
    );
}

fn jobs_find_disk_and_can_be_reached(s: &Story) {
    assert_eq!(s.ssh("ada", "srun --tmp=3G hostname"), "cpu-0");
    assert_eq!(s.login("sinfo -h -p small -o %d"), "2048");
    let job = s.ssh("ada", "sbatch --parsable -w cpu-0 --wrap 'sleep 600'");
    s.until_job(&job, "RUNNING 0");
    assert_eq!(s.sh("ssh -F $DIR/ssh -J ada@lab ada@cpu-0 hostname"), "cpu-0");
    s.ssh("ada", &format!("scancel {job}"));
}

fn mail_outlasts_a_relay_that_is_down(s: &Story) {
    s.ssh("ada", "sbatch -J 'café' --mail-type=FAIL --wrap 'exit 3'");
    s.until_condition("slurmcluster/lab", "Degraded", &["mail", "the relay relay:587"]);
    s.apply(RELAY);
    let letter =
        ["From: slurm@example.com", "To: ada@example.com", "State: FAILED", "Exit status: 3"];
    s.until_has("kubectl logs relay", &letter);
    s.until_condition("slurmcluster/lab", "Degraded", &["False"]);
}

fn a_user_is_added_limited_locked_and_removed(s: &Story) {
    s.public_key("bo");
    let add = |account| s.try_sh(&format!("slurmyard user add bo --key $DIR/bo.pub -A {account}"));
    assert_has(&add("fysics").expect_err("a refusal"), &["no account \"fysics\"", "physics"]);
    assert_has(&add("physics").expect("a user"), &["bo is added"]);
    let refusal =
        s.try_sh("slurmyard ssh bo --login-set ml -i $DIR/bo true").expect_err("a refusal");
    assert_has(&refusal, &["Permission denied"]);

    let limit = |limits| {
        s.sh(&format!("kubectl patch syu bo --type merge -p 'spec: {{limits: {limits}}}'"))
    };
    let limits = "sacctmgr -nP show assoc user=bo format=Account,MaxSubmitJobs,MaxWall,GrpTRES";
    limit("{maxSubmitJobs: 1, maxWall: 2h, grpTRES: {cpu: 4}}");
    s.until_login(limits, "physics|1|02:00:00|cpu=4");
    s.until_ssh(
        "bo",
        "sbatch -Q -H --wrap true 2>&1 | grep -o AssocMaxSubmitJobLimit || true",
        "AssocMaxSubmitJobLimit",
    );
    s.ssh("bo", "scancel --me");
    limit("null");
    s.until_login(limits, "physics|||");

    s.sh("slurmyard user set bo --locked");
    s.until_locked_out("bo");
    assert_has(
        &s.sh("slurmyard user list | grep ^bo | xargs"),
        &["bo 2002 physics 1 no UserLocked"],
    );
    s.sh("slurmyard user set bo --locked=false --sudo");
    assert_eq!(s.ssh("bo", "sudo id -u"), "0");
    s.sh("slurmyard user remove bo");
    s.until_locked_out("bo");
}

fn a_removed_login_set_waits_for_its_people(s: &Story) {
    let ssh = "slurmyard ssh ada --login-set ml -i $DIR/ada";
    assert_eq!(
        s.sh(&format!("{ssh} 'hostname; ls -d /team note; srun -p cpu hostname'")),
        "lab-login-ml-0\n/team\nnote\ncpu-0"
    );
    let behind = |service| {
        s.sh(&format!(
            "kubectl get endpointslices -l kubernetes.io/service-name={service} -o \
         jsonpath={{..targetRef.name}}"
        ))
    };
    assert_eq!([behind("lab-login"), behind("lab-login-ml")], ["lab-login-0", "lab-login-ml-0"]);
    s.until_ssh("ada", "cat cron.out | uniq", "tick");

    let mut session = s.background(&format!("{ssh} 'echo in; read word; echo $word'"));
    session.line_from("in");
    s.until_prints(
        "kubectl get pod lab-login-ml-0 -o jsonpath='{.metadata.labels.slurmyard\\.dev/state}'",
        "in-use",
    );
    s.sh("kubectl patch syc lab --type merge -p 'spec: {loginSets: null}'");
    s.until_condition("slurmcluster/lab", "Progressing", &["lab-login-ml-0", "ada"]);
    session.send("still here");
    session.line_from("still here");
    s.until_prints(
        "kubectl get pods,statefulsets,services -o name | grep -c login-ml || true",
        "0",
    );
    s.settle();
}
