//! A backup controller takes over, and jobs run on. `cargo xtask bench failover` times it.

use slurmyard_e2e::{SHARED, SLURM_24_11, SLURM_26_05, Story, assert_has, cluster, node_set};

/// On the worker that the held job leaves free.
fn until_a_new_job_runs(s: &Story) {
    s.until_login("timeout 30 sbatch --quiet --wait -o /dev/null --wrap true && echo done", "done");
}

#[test]
fn a_killed_or_frozen_controller_costs_no_job() {
    let s = Story::new("failover");
    s.enforce("baseline");
    s.start_a_pair(SLURM_26_05, "");
    let (job, first) = (s.hold_job(""), s.active_controller());
    let nodes =
        s.sh("kubectl get pods -l app.kubernetes.io/component=controller -o jsonpath={..nodeName}");
    assert_has(&nodes, &["node-1", "node-2"]);
    s.until_prints("kubectl get pdb lab-controller -o jsonpath={.status.disruptionsAllowed}", "1");
    s.until("the job to be in the saved state", || {
        s.try_in(&first, "grep -q up-0 /slurmyard/state/slurmctld/job_state")
    });

    s.kill_controller(&first);
    until_a_new_job_runs(&s);
    let (active, frozen) = (s.active_controller(), s.slurmctlds());
    s.freeze_slurmctld(&active);
    until_a_new_job_runs(&s);
    assert_has(&s.sh(&format!("kubectl logs {active}")), &["slurmctld is frozen"]);
    let thawed = s.slurmctlds();
    assert!(thawed != frozen && thawed.lines().count() == 1, "{frozen} and then {thawed}");

    // Both are replaced in turn, and the command finds whichever is active.
    s.start_a_pair(SLURM_26_05, "resources: {requests: {memory: 64Mi}}");
    s.active_controller();
    s.until_has("slurmyard status", &["controller 2/2", "1 running"]);
    s.release(&job);
}

#[test]
fn a_second_controller_comes_by_a_restore_and_can_then_go_and_come() {
    let s = Story::new("pairing");
    // The default class has only disks, on which two cannot start. Going back to one cures that.
    s.apply(&cluster("lab", "controller: {replicas: 2}"));
    s.until_condition(
        "slurmcluster/lab",
        "Ready",
        &["False ClaimPending", "one Node at a time", "write one replica"],
    );
    s.start(&cluster("lab", ""));
    s.until_prints("kubectl get pods -o name | wc -l", "3");
    let lab = |replicas| {
        cluster("lab", &format!("controller: {{replicas: {replicas}, storage: {{{SHARED}}}}}"))
    };
    let (queued, before) = (s.login("sbatch --parsable --hold --wrap true"), s.pod_lives());
    s.apply(&lab(2));
    s.until_condition(
        "slurmcluster/lab",
        "Degraded",
        &["True StateNotShared", "not ReadWriteMany"],
    );
    assert_eq!(s.pod_lives(), before);

    s.sh("slurmyard backup $DIR/lab.tar.gz");
    s.sh("kubectl delete slurmcluster lab --cascade=foreground; kubectl delete pvc \
        lab-controller-state");
    s.sh("slurmyard restore $DIR/lab.tar.gz");
    s.active_controller();
    s.sh("slurmyard backup $DIR/pair.tar.gz");
    for (replicas, hosts) in [(1, "1"), (2, "2")] {
        s.start(&lab(replicas));
        s.until_login("scontrol show config | grep -c '^SlurmctldHost'", hosts);
        assert_eq!(s.slurmctlds().lines().count(), 1);
    }
    s.until_job(&queued, "PENDING 0");
}

#[test]
fn alone_a_controller_that_is_cut_off_stops_and_comes_back_as_the_standby() {
    let s = Story::alone("cut-off");
    s.prepare_to_lose_node_2();
    s.start_a_pair(SLURM_24_11, "");
    let (old, job) = (s.make_node_2_active(), s.hold_job(""));
    // Failing over must not depend on the operator.
    s.sh("kubectl patch slurmcluster lab --type merge -p '{\"spec\": {\"paused\": true}}'");
    s.until_condition("slurmcluster/lab", "Progressing", &["Paused"]);
    let before = s.slurmctlds();

    s.cut_off_node_2();
    until_a_new_job_runs(&s);
    let after = s.slurmctlds();
    assert!(after != before && after.lines().count() == 1, "{before} and then {after}");

    s.reconnect_node_2();
    s.sh("kubectl patch slurmcluster lab --type merge -p '{\"spec\": {\"paused\": false}}'");
    s.settle();
    assert_ne!(s.active_controller(), old);
    s.release(&job);
    assert_eq!(s.slurmctlds(), after);
}

#[test]
#[ignore = "waits for Kubernetes to give a Node up: `cargo xtask test --full` runs it"]
fn alone_a_single_controller_leaves_its_lost_node_as_status_says() {
    let s = Story::alone("lost-controller");
    s.prepare_to_lose_node_2();
    s.afterwards("kubectl uncordon node-1");
    s.afterwards("kubectl taint node node-2 node.kubernetes.io/out-of-service-");
    let on = |node| {
        format!("podTemplate: {{spec: {{nodeSelector: {{kubernetes.io/hostname: {node}}}}}}}")
    };
    let here = on("node-1");
    s.sh("kubectl cordon node-1");
    s.apply(
        &(cluster("lab", &format!("login: {{{here}}}, rest: {{{here}}}"))
            + &node_set("cpu", &format!("replicas: 2, {here}"))),
    );
    s.until_prints("kubectl get pod lab-controller-0 -o jsonpath={.spec.nodeName}", "node-2");
    s.sh("kubectl uncordon node-1");
    s.settle();
    let job = s.hold_job("");
    s.until("the job to be in the saved state", || {
        s.try_in("lab-controller-0", "grep -q up-0 /slurmyard/state/slurmctld/job_state")
    });

    s.cut_off_node_2();
    s.sh(&format!(
        "kill -KILL {}",
        s.slurmctlds()
            .lines()
            .map(|id| format!("$(ps -o ppid= -p {id}) {id} "))
            .collect::<String>()
    ));
    let said = s.until_condition("slurmcluster/lab", "Ready", &["False NodeLost", "node-2"]);
    s.sh(said.split('`').nth(1).expect("a command"));
    s.until_prints("kubectl get pod lab-controller-0 -o jsonpath={.spec.nodeName}", "node-1");
    s.settle();
    until_a_new_job_runs(&s);
    s.release(&job);
}
