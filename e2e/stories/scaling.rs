//! Scaling in and deleting a node set drain first.

use slurmyard_e2e::{SLURM_26_05, Story, assert_has, cluster, node_set};

fn idle_workers_go_first_and_busy_ones_are_waited_for(s: &Story) {
    s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 3")));
    let job = s.hold_job("-w cpu-2 --time 1:00:00");
    s.sh("kubectl scale syn/cpu --replicas=1");
    s.until_nodes("cpu-2 allocated");

    s.sh("kubectl scale syn/cpu --replicas=0");
    let ends = s.login(&format!("TZ=UTC squeue -h -j {job} -o %e")) + "Z";
    s.until_condition(
        "syn/cpu",
        "Progressing",
        &["True Draining", "cpu-2", &format!("job {job} of root"), &ends],
    );
    assert_eq!(s.get("syn/cpu")["status"]["waitingFor"][0]["endsBy"], ends);
    s.until_condition("syc/lab", "Ready", &["True"]);
    s.until_nodes("cpu-2 draining");

    // A node whose only job is suspended is not empty.
    s.login(&format!("scontrol suspend {job}"));
    let pod = s.uid("pod lab-worker-cpu-2");
    s.throughout(3, || {
        assert!(s.get("pod lab-worker-cpu-2")["metadata"]["deletionTimestamp"].is_null())
    });
    s.login(&format!("scontrol resume {job}"));

    s.sh("kubectl scale syn/cpu --replicas=1");
    s.until_nodes("cpu-2 allocated");
    assert_eq!(s.uid("pod lab-worker-cpu-2"), pod);

    s.sh("kubectl scale syn/cpu --replicas=0");
    s.until_nodes("cpu-2 draining");
    s.release(&job);
    s.until_nodes("");
    s.until_prints("kubectl get pods -l slurmyard.dev/nodeset -o name", "");
    s.settle();
    assert_has(
        &s.sh("kubectl events"),
        &["Draining cpu-[0-1]", "Removed worker cpu-2, which was empty"],
    );
}

#[test]
fn a_deleted_node_set_drains_and_can_be_made_again() {
    let s = Story::new("deleted");
    s.start(
        &(cluster("lab", &format!("image: '{SLURM_26_05}'")) + &node_set("cpu", "replicas: 2")),
    );
    let job = s.hold_job("-p cpu -w cpu-0");
    s.sh("kubectl delete syn/cpu");
    s.until_nodes("cpu-0 draining");
    s.until_condition(
        "syc/lab",
        "Progressing",
        &["True Draining", "node set deleted", &format!("job {job}")],
    );
    s.until_login("sinfo -h -p cpu -o %a", "drain");

    s.start(&node_set("cpu", "replicas: 2"));
    s.until_nodes("cpu-0 allocated, cpu-1 idle");
    assert_eq!(s.login("srun -p cpu hostname"), "cpu-1");

    s.sh("kubectl delete syn/cpu");
    s.until_nodes("cpu-0 draining");
    s.release(&job);
    s.until_nodes("");
}

fn a_drain_timeout_outlives_its_node_set(s: &Story) {
    s.start(&(cluster("lab", "") + &node_set("old", "") + &node_set("spare", "")));
    let job = s.hold_job("-C 'nodeset_old|nodeset_spare'");
    let (leaving, staying) =
        if s.worker_of(&job) == "old-0" { ("old", "spare") } else { ("spare", "old") };
    let lives = s.pod_lives();
    s.start(&node_set(leaving, "drainTimeout: 3s"));
    s.until_prints(
        "kubectl get pods -o jsonpath='{..annotations.slurmyard\\.dev/drain-timeout}'",
        "3s",
    );
    assert_eq!(s.pod_lives(), lives);

    s.sh(&format!("kubectl delete syn/{leaving}"));
    s.until_running(&job, 1);
    s.until_nodes(&format!("{staying}-0 allocated"));
    assert_has(&s.sh("kubectl events"), &["after its drainTimeout of 3s"]);
}

fn nothing_is_removed_while_slurmrestd_is_down(s: &Story) {
    s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 3")));
    let (job, lives) = (s.hold_job("-w cpu-1"), s.pod_lives());
    s.in_pod("deploy/lab-rest", "pkill -STOP slurmrestd");
    s.sh("kubectl scale syn/cpu --replicas=0");
    s.until_condition("syc/lab", "Ready", &["False SlurmUnreachable"]);
    s.throughout(12, || assert_eq!(s.pod_lives(), lives));

    s.in_pod("deploy/lab-rest", "pkill -KILL slurmrestd");
    s.until_nodes("cpu-1 draining");
    s.release(&job);
}

#[test]
fn waits_for_jobs_for_slurmrestd_and_no_longer_than_it_is_told() {
    let s = Story::new("scale");
    idle_workers_go_first_and_busy_ones_are_waited_for(&s);
    nothing_is_removed_while_slurmrestd_is_down(&s);
    a_drain_timeout_outlives_its_node_set(&s);
}
