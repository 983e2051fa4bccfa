//! Node sets whose workers have pods only while jobs want them.

use std::thread;
use std::time::Duration;

use slurmyard_e2e::{SLURM_24_11, SLURM_26_05, Story, assert_has, cluster, node_set, sorted};

use crate::support::eviction::{assert_budget_keeps, evict};

const SMALL: &str = "resources: {requests: {cpu: 0.01}, limits: {cpu: 1}}";

fn elastic(name: &str, range: &str, more: &str) -> String {
    node_set(name, &format!("elastic: {{{range}}}, {SMALL}, {more}"))
}

fn until_pods(s: &Story, expected: &str) {
    let workers =
        "kubectl get pods -l slurmyard.dev/worker -o jsonpath='{..labels.slurmyard\\.dev/worker}'";
    s.until_prints(workers, expected);
}

fn wakes_for_jobs_and_sleeps_again(name: &str, image: &str) {
    let s = Story::new(name);
    let own = r##"scripts: {prologSlurmctld: [{text: "#!/bin/sh\n[ $SLURM_JOB_NAME != slow ] ||
        sleep 3\necho $SLURM_JOB_ID >> /run/own-prolog"}]}"##;
    let sets = |min: u32| {
        elastic("cpu", &format!("min: {min}, max: 2, idleTimeout: 5s"), "")
            + &elastic("big", "max: 1, idleTimeout: 5s", "features: [big]")
    };
    s.start(&(cluster("lab", &format!("image: '{image}', {own}")) + &sets(0)));
    s.until_nodes("big-0 idle~, cpu-0 idle~, cpu-1 idle~");
    until_pods(&s, "");

    assert_eq!(sorted(&s.login("srun -p cpu -N2 hostname")), "cpu-0 cpu-1");
    let job = s.hold_job("--constraint big");
    until_pods(&s, "big-0");
    s.until_nodes("big-0 allocated, cpu-0 idle~, cpu-1 idle~");
    s.login("sbatch --wait -p cpu -N2 --wrap 'srun hostname'");
    assert_eq!(s.in_pod("lab-controller-0", "xargs < /run/own-prolog"), "1 2 3");
    s.release(&job);

    // An administrator reconfigures again and again while a worker wakes.
    s.until_nodes("big-0 idle~, cpu-0 idle~, cpu-1 idle~");
    s.login(
        "sbatch -p big -J woken --wrap true; for _ in $(seq 6); do scontrol reconfigure || \
        true; sleep 1; done",
    );
    s.until_login("squeue -h -t all -n woken -o %T", "COMPLETED");

    s.start(&sets(1));
    s.until_login("sinfo -hN -p all -o %T | sort | xargs", "idle idle~ idle~");
    let kept = s.login("sinfo -hN -p all -o '%N %T' | sed -n 's/ idle$//p'");
    until_pods(&s, &kept);
    let lives = s.pod_lives();
    s.throughout(8, || assert_eq!(s.pod_lives(), lives));

    // The worker is up, so the operator's prolog ends at once. The job waits for the user's too.
    let slow = s.login(&format!("srun -J slow -w {kept} printenv SLURM_JOB_ID"));
    assert_eq!(s.in_pod("lab-controller-0", "tail -1 /run/own-prolog"), slow);
}

#[test]
fn wakes_for_jobs_and_sleeps_again_on_24_11() {
    wakes_for_jobs_and_sleeps_again("elastic", SLURM_24_11);
}

#[test]
fn wakes_for_jobs_and_sleeps_again_on_26_05() {
    wakes_for_jobs_and_sleeps_again("elastic-new", SLURM_26_05);
}

#[test]
fn a_worker_that_cannot_start_sends_its_job_back() {
    let s = Story::new("elastic-fail");
    let good = elastic("cpu", "max: 1", "");
    let bad = |range: &str, more: &str| elastic("bad", &format!("max: 1, {range}"), more);
    s.start(&(cluster("lab", "") + &good + &bad("", "image: localhost/no-such:1")));

    let job = s.login("sbatch --parsable -N2 --wrap 'srun hostname'");
    let failure = ["True StartFailed", "bad-0 could not start", "cannot pull localhost/no-such:1"];
    s.until_condition("slurmnodeset/bad", "Degraded", &failure);
    s.until_job(&job, "PENDING 1");
    assert_eq!(s.login("srun -p cpu hostname"), "cpu-0");
    s.until_prints("kubectl get syn bad -o jsonpath={.status.startFailure.attempts}", "2");
    s.until_job(&job, "PENDING 2");
    s.until_login("sinfo -hN -p bad -o %E | grep -c 'cannot start until'", "1");
    s.apply(&bad("idleTimeout: 1s", ""));
    s.until_job(&job, "COMPLETED 2");
    s.until_condition("slurmnodeset/bad", "Degraded", &["False"]);
    until_pods(&s, "cpu-0");

    s.start(&bad("startTimeout: 5s", "podTemplate: {spec: {nodeSelector: {pool: none}}}"));
    let refusal = s.try_login("srun -p bad hostname").expect_err("a job ran with no Node");
    assert_has(
        &refusal,
        &["pod lab-worker-bad-0 fits on no Node", "didn't match Pod's node affinity/selector"],
    );

    s.sh("kubectl create quota few --hard pods=4");
    // A quota holds only once its controller has counted.
    s.until_prints("kubectl get quota few -o jsonpath={.status.hard.pods}", "4");
    s.start(&bad("", ""));
    let job = s.login("sbatch --parsable -p bad --wrap hostname");
    s.until_condition("slurmnodeset/bad", "Degraded", &["True StartFailed", "exceeded quota: few"]);
    s.sh("kubectl delete quota few");
    s.until_job(&job, "COMPLETED 1");
}

#[test]
fn changing_max_or_the_kind_of_set_loses_no_job() {
    let s = Story::new("elastic-change");
    let fixed = |replicas: u32| node_set("cpu", &format!("replicas: {replicas}, {SMALL}"));
    let up_to = |max: u32| elastic("cpu", &format!("max: {max}, idleTimeout: 3s"), "");
    s.start(&(cluster("lab", "topology: {labels: [kubernetes.io/hostname]}") + &fixed(2)));
    let first = s.hold_job("-w cpu-0");

    s.start(&up_to(4));
    s.until_nodes("cpu-0 allocated, cpu-1 idle~, cpu-2 idle~, cpu-3 idle~");
    // cpu-1 has a new record, which Slurm lists a reconfigure before its topology has it.
    s.until("Slurm to have a place for cpu-1", || {
        s.try_login("sbatch --test-only -N2 -w cpu-1,cpu-3 --wrap true")
    });
    s.login("scontrol update NodeName=cpu-2 State=DRAIN Reason=mine");
    let second = s.hold_job("-N2 -w cpu-1,cpu-3");
    s.apply(&up_to(3));
    s.until_nodes("cpu-0 allocated, cpu-1 allocated, cpu-2 drained~, cpu-3 draining");
    s.release(&second);
    s.until_nodes("cpu-0 allocated, cpu-1 idle~, cpu-2 drained~");

    let third = s.hold_job("-w cpu-1");
    s.start(&fixed(3));
    s.until_nodes("cpu-0 allocated, cpu-1 allocated, cpu-2 drained");
    assert_eq!(s.login("sinfo -hR -o %E"), "mine");
    s.release(&first);
    s.release(&third);
    standby_pods_hold_the_room_and_are_evicted_with_no_job_lost(&s);
}

fn standby_pods_hold_the_room_and_are_evicted_with_no_job_lost(s: &Story) {
    // There is room for just one worker of this set.
    s.sh(r#"kubectl patch node node-1 --subresource status --patch \
        '{"status": {"capacity": {"example.com/standby": "1"}}}'"#);
    let size = "resources: {requests: {cpu: 0.01}, limits: {cpu: 1, example.com/standby: 1}}";
    s.start(&node_set(
        "warm",
        &format!("elastic: {{max: 1, standby: 1, idleTimeout: 1s}}, {size}"),
    ));
    let until_held = || {
        let pods = "kubectl get pods -l slurmyard.dev/nodeset=warm \
            -o jsonpath='{..labels.app\\.kubernetes\\.io/component} {..phase}'";
        s.until_prints(pods, "standby Running");
    };
    let evict_all = || {
        let pods =
            s.sh("kubectl get pods -l app.kubernetes.io/component=standby -o name | cut -d/ -f2");
        pods.lines().filter(|pod| evict(s, pod).is_ok()).count()
    };
    until_held();
    // Karpenter passes over a Node if any budget selects one of its pods.
    let covered = "kubectl get pdb -o go-template='{{range .items}}\
        {{range $k, $v := .spec.selector.matchLabels}}{{$k}}={{$v}},{{end}}\
        slurmyard.dev/nodeset {{end}}' | xargs -n1 kubectl get pods -o name -l";
    let covered = s.sh(covered);
    assert!(covered.contains("lab-worker-cpu-0") && !covered.contains("standby"), "{covered}");
    assert_eq!(evict_all(), 1);

    // An autoscaler evicts whatever it may, and `srun` would not survive a requeue.
    let mut evicted = 0;
    thread::scope(|scope| {
        let jobs = scope.spawn(|| {
            for _ in 0..3 {
                assert_eq!(s.login("srun -p warm sh -c 'sleep 1; hostname'"), "warm-0");
                s.until_login("sinfo -h -p warm -o %T", "idle~");
            }
        });
        while !jobs.is_finished() {
            evicted += evict_all();
            thread::sleep(Duration::from_millis(500));
        }
    });
    assert!(evicted >= 2, "{evicted}");

    until_held();
    let job = s.hold_job("-p warm");
    assert_budget_keeps(s, "lab-worker-warm-0");
    s.release(&job);
    until_held();
}
