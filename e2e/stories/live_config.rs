//! Configuration and files change with no pod restarted.

use slurmyard_e2e::{Story, assert_has, cluster, node_set};

fn config_map(s: &Story, name: &str, key: &str, content: &str) {
    let script = format!(
        "kubectl create configmap {name} --from-file={key}=/dev/stdin --dry-run=client -o yaml | \
         kubectl apply -f -"
    );
    s.try_with(&script, content).expect("a ConfigMap");
}

#[test]
fn settings_scripts_and_slurms_other_files() {
    let s = Story::new("live");
    s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 2")));
    let (job, lives) = (s.hold_job("-w cpu-1"), s.pod_lives());

    let lab = r##"settings: {MaxArraySize: 55},
        partitions: {all: {default: true}, short: {settings: {MaxTime: 5}}},
        configFiles: {job_submit.lua: {configMap: lua}, gres.conf: {text: "AutoDetect=off\n"},
                      plugstack.conf: {text: "optional /nosuch.so\n"},
                          cgroup.conf: {text: "# mine\n"}},
        scripts: {prolog: [{text: "#!/bin/sh\necho one >> /tmp/hooks"}, {configMap: prolog}],
                  epilog: [{text: "#!/bin/sh\necho after >> /tmp/hooks"}],
                  prologSlurmctld: [{text: "#!/bin/sh\ntouch /tmp/controller-hook"}]}"##;
    s.apply(&cluster("lab", lab));
    s.until_condition("syc/lab", "Ready", &["False SourceMissing", "ConfigMap lua does not exist"]);
    let lua = |comment: &str| {
        format!(
            "function slurm_job_submit(job) job.comment = '{comment}'; return 0 end\n\
             function slurm_job_modify() return 0 end\n"
        )
    };
    config_map(&s, "lua", "job_submit.lua", &lua("first"));
    // As a Windows editor saves it.
    config_map(&s, "prolog", "any-name", "\u{feff}#!/bin/sh\r\necho two >> /tmp/hooks\r\n");
    s.settle();

    assert_eq!(s.setting("MaxArraySize"), "55");
    let status = s.get("syc/lab")["status"].clone();
    assert_eq!(status["activeConfigRevision"], status["configRevision"]);
    s.until("the worker to have its files", || {
        s.try_in("lab-worker-cpu-0", "cd /run/slurm/conf/; ls gres.conf plugstack.conf prolog-1")
    });
    let comment = "srun -p short -w cpu-0 sh -c 'squeue -h -j $SLURM_JOB_ID -o %k'";
    assert_eq!(s.login(comment), "first");
    s.until_prints("kubectl exec lab-worker-cpu-0 -- sort /tmp/hooks | xargs", "after one two");
    s.in_pod("lab-controller-0", "ls /tmp/controller-hook");

    config_map(&s, "lua", "job_submit.lua", &lua("second"));
    s.until_login(comment, "second");

    s.start(&cluster("lab", "partitions: {all: {}, short: {}}"));
    assert_eq!(s.login(comment), "(null)");
    s.until_prints(
        "kubectl exec lab-controller-0 -- ls /run/slurm/conf | xargs",
        "cgroup.conf slurm.conf",
    );
    s.until_prints(
        "kubectl exec lab-worker-cpu-0 -- ls /run/slurm/conf/ | xargs",
        "cgroup.conf slurm.conf",
    );
    assert_eq!(s.pod_lives(), lives);
    s.release(&job);
}

fn files_from_config_maps_and_secrets(s: &Story) {
    s.start(&cluster("lab", ""));
    let (lives, original) = (s.pod_lives(), s.login("cat /etc/motd"));
    config_map(s, "site", "motd", "welcome");
    s.sh("kubectl create secret generic licence --from-literal=a=secret --from-literal=b=other");

    let motd = "{path: /etc/motd, configMap: site, key: motd, components: [login]}";
    s.start(&cluster(
        "lab",
        &format!(
            "files: [{motd}, {{path: /opt/site/licence, secret: licence, key: a, components: \
             [worker]}}]"
        ),
    ));
    s.until_login("cat /etc/motd", "welcome");
    s.until_login(
        "srun sh -c 'stat -c %a /opt/site/licence; cat /opt/site/licence'",
        "600\nsecret",
    );
    assert_eq!(s.login("grep -rl secret /slurmyard/private /opt || true"), "");

    config_map(s, "site", "motd", "maintenance at noon");
    s.until_login("cat /etc/motd", "maintenance at noon");

    s.start(&cluster("lab", "files: [{path: /etc/nope, text: x, components: [controller]}]"));
    s.until_login("cat /etc/motd; srun ls /opt/site", &original);
    assert_has(
        &s.until_condition("syc/lab", "Degraded", &["True FileErrors"]),
        &["/etc/nope", "Permission denied"],
    );
    assert_eq!(s.pod_lives(), lives);
}

fn a_removed_partition_stays_closed_while_jobs_name_it(s: &Story) {
    let lab = |partitions: &str| cluster("lab", &format!("partitions: {{{partitions}}}"));
    s.start(&(lab("new: {}, old: {default: true}") + &node_set("cpu", "replicas: 1")));
    let running = s.hold_job("");
    let queued = s.login("sbatch --parsable --wrap 'touch /tmp/ran'");

    s.start(&lab("new: {}"));
    assert_eq!(s.login("sinfo -h -o '%P %a'"), "new* up\nold drain");
    assert!(s.try_login("sbatch -p old --wrap true").is_err());
    s.sh("kubectl delete pod lab-controller-0");
    s.until_job(&queued, "PENDING 0");
    s.release(&running);
    s.until("the queued job to run", || s.try_in("lab-worker-cpu-0", "ls /tmp/ran"));
    // Only now, or Slurm could forget a job before the story has seen how it ended.
    s.apply(&cluster("lab", "partitions: {new: {}}, settings: {MinJobAge: 2}"));
    s.until_login("sinfo -h -o %P", "new*");
}

fn a_setting_that_needs_a_restart_gets_one(s: &Story) {
    s.start(&cluster("lab", ""));
    let (job, lives) = (s.hold_job(""), s.pod_lives());
    // A reconfigure would keep the socket that listens on every address.
    let listens_on_all = |pod: &str, port: u16| {
        format!("kubectl exec {pod} -- grep -c ' 00000000:{port:04X} ' /proc/net/tcp || true")
    };
    assert_eq!(s.sh(&listens_on_all("lab-worker-cpu-0", 6818)), "1");
    s.start(&cluster("lab", "settings: {CommunicationParameters: 'NoInAddrAny,NoCtldInAddrAny'}"));
    s.until_prints(&listens_on_all("lab-controller-0", 6817), "0");
    s.until_prints(&listens_on_all("lab-worker-cpu-0", 6818), "0");
    s.release(&job);
    assert_eq!(s.pod_lives(), lives);
}

fn no_command_fails_while_a_login_pod_fetches_a_change_that_it_has_missed(s: &Story) {
    let lab = |size| cluster("lab", &format!("settings: {{MaxArraySize: {size}}}"));
    s.start(&lab(100));
    s.login(
        "sed -i '1s/Revision .*/Revision missed/' $SLURM_CONF
         ask() { until grep -qs 'Revision [0-9a-f]' $SLURM_CONF; do squeue; done; squeue; }
         ask > /dev/null & ask > /dev/null; wait $!",
    );
    assert_has(&s.sh("kubectl logs lab-login-0"), &["sackd has missed a configuration"]);
    // The socket outlives the next change too.
    s.start(&lab(200));
    s.until_login("grep -o MaxArraySize=200 $SLURM_CONF", "MaxArraySize=200");
    s.login("squeue");
}

/// Holds slurmctld still between a new slurm.conf and the request to reconfigure, so that it finds
/// that request and jobs that are due at the same moment.
const FREEZE: &str = r#"
import os, signal, subprocess, time
daemon = int(subprocess.check_output(["pgrep", "-xo", "slurmctld"]))
written = lambda: os.stat(os.environ["SLURM_CONF"]).st_mtime
before = written()
while written() == before:
    time.sleep(0.001)
os.kill(daemon, signal.SIGSTOP)
time.sleep(3)
os.kill(daemon, signal.SIGCONT)
"#;

#[test]
fn jobs_that_start_during_a_change_are_all_launched() {
    const TASKS: usize = 16;
    let s = Story::new("launches");
    let lab = |settings: &str| {
        let eager = "SchedulerParameters: sched_interval=1";
        let partitions = "partitions: {all: {default: true}, shut: {}}";
        cluster("lab", &format!("settings: {{{eager}, {settings}}}, {partitions}"))
    };
    let size =
        format!("resources: {{requests: {{cpu: 0.01}}, limits: {{cpu: {TASKS}, memory: 2Gi}}}}");
    s.start(&(lab("") + &node_set("cpu", &format!("replicas: 1, {size}"))));
    // With this flag, Slurm does not itself open the partitions that were paused.
    let keep = "ReconfigFlags: KeepPartState";
    for change in ["MaxArraySize: 100", keep] {
        let array = s.login(&format!(
            "sbatch --parsable --begin=now+3 -a 1-{TASKS} --no-requeue -o /dev/null --wrap true"
        ));
        s.in_pod("lab-controller-0", &format!("python3 -c '{FREEZE}' &> /dev/null &"));
        s.apply(&lab(change));
        s.settle();
        s.until_login("squeue -h", "");
        let states = s.login(&format!("squeue -h -t all -j {array} -o %T"));
        assert_eq!(states, ["COMPLETED"; TASKS].join("\n"), "{change}");
    }
    s.login("scontrol update partition=shut state=drain");
    s.sh("kubectl delete pod lab-controller-0");
    s.until_login("sinfo -h -o '%R %a'", "all up\nshut drain");
}

#[test]
fn partitions_missed_changes_files_and_restarts() {
    let s = Story::new("changes");
    a_removed_partition_stays_closed_while_jobs_name_it(&s);
    no_command_fails_while_a_login_pod_fetches_a_change_that_it_has_missed(&s);
    files_from_config_maps_and_secrets(&s);
    a_setting_that_needs_a_restart_gets_one(&s);
}
