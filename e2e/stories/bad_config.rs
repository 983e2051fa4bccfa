//! No edit takes the controller down, or a worker.

use slurmyard_e2e::{SLURM_24_11, SLURM_26_05, Story, cluster, node_set};

fn leaves_the_last_good_one_running(s: &Story, image: &str) {
    let lab = |settings: &str, rest: &str| {
        cluster("lab", &format!("image: '{image}', settings: {{{settings}}}, {rest}"))
    };
    s.start(&(lab("MaxArraySize: 11", "") + &node_set("cpu", "replicas: 2")));
    let (job, good) = (s.hold_job(""), s.get("syc/lab")["status"]["activeConfigRevision"].clone());
    let still_runs = || {
        s.until_login("scontrol show config | sed -n 's/^MaxArraySize *= //p'", "11");
        s.login("srun true");
        assert_eq!(s.get("syc/lab")["status"]["activeConfigRevision"], good);
    };

    let pid = s.in_pod("lab-controller-0", "pgrep -xo slurmctld");
    for (settings, rest, complaint) in [
        ("MaxArraySize: 22, NoSuchKey: 1", "", "NoSuchKey"),
        ("MaxArraySize: 22, SchedulerType: sched/nosuch", "", "sched/nosuch"),
        ("MaxArraySize: 22", "configFiles: {job_submit.lua: {text: 'not lua'}}", "job_submit"),
    ] {
        s.apply(&lab(settings, rest));
        s.until_condition("syc/lab", "Ready", &["False ConfigRejected", complaint, "stays in use"]);
        still_runs();
    }
    assert_eq!(s.in_pod("lab-controller-0", "pgrep -xo slurmctld"), pid);

    // The scratch controller leaves job completion logging out, so this passes and then kills the
    // real one.
    s.apply(&lab("MaxArraySize: 22, JobCompType: jobcomp/nosuch", ""));
    s.until_condition(
        "syc/lab",
        "Ready",
        &["False ConfigRejected", "slurmctld ended", "jobcomp/nosuch"],
    );
    still_runs();
    s.sh("kubectl delete pod lab-controller-0");
    still_runs();
    s.until_condition("syc/lab", "Ready", &["False ConfigRejected", "jobcomp/nosuch"]);

    s.start(&lab("MaxArraySize: 33", ""));
    assert_eq!(s.setting("MaxArraySize"), "33");
    s.release(&job);
}

#[test]
fn on_24_11() {
    let s = Story::new("bad");
    one_that_only_slurmd_dies_on(&s);
    leaves_the_last_good_one_running(&s, SLURM_24_11);
}

#[test]
fn on_26_05() {
    leaves_the_last_good_one_running(&Story::new("bad-new"), SLURM_26_05);
}

fn one_that_only_slurmd_dies_on(s: &Story) {
    s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 1")));
    let job = s.hold_job("");
    s.apply(&cluster("lab", "settings: {TaskPlugin: task/nosuch}"));
    s.until_condition(
        "syc/lab",
        "Ready",
        &["False ConfigRejected", "slurmd in pod lab-worker-cpu-0", "task/nosuch"],
    );
    s.release(&job);
    s.login("sbatch --wait --wrap true");

    s.start(&cluster("lab", "settings: {MaxArraySize: 44}"));
    s.until_login("srun grep MaxArraySize /run/slurm/conf/slurm.conf", "MaxArraySize=44");
}
