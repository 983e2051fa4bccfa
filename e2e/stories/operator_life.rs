//! The operator's replicas, pausing it, and protecting a cluster from deletion.

use slurmyard_e2e::{OPERATOR, Story, assert_has, cluster, node_set};

#[test]
fn alone_a_frozen_leader_is_replaced_and_does_not_act_again() {
    let s = Story::alone("leader");
    s.reconfigure_operator("--set replicas=2 --set deletionProtection.enabled=true");
    s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 2")));
    let (job, first) = (s.hold_job("-w cpu-1"), s.leader());
    let pod = format!("-n slurmyard-system {first}");

    let restarts = format!("kubectl get pod {pod} -o jsonpath={{..restartCount}}");
    let before: u32 = s.sh(&restarts).parse().unwrap();
    s.signal_container(&pod, "slurmyard-operator", "STOP");
    s.sh("kubectl scale syn/cpu --replicas=0");
    s.until_nodes("cpu-1 draining");
    assert_ne!(s.leader(), first);
    s.signal_container(&pod, "slurmyard-operator", "CONT");
    s.until_prints(&restarts, &(before + 1).to_string());
    s.until_has(&format!("kubectl logs --previous {pod}"), &["this replica stops"]);
    let writers = s.sh("grep \"/namespaces/$NS/\" $SLURMYARD_SANDBOX_AUDIT_LOG | \
        grep -o 'pod-name\":\\[\"slurmyard-[^\"]*' | uniq | wc -l");
    assert_eq!(writers, "2", "the old leader wrote after the new one");

    s.sh(&format!("kubectl delete pods {OPERATOR}"));
    s.release(&job);
    s.until_nodes("");

    s.afterwards("kubectl label syc/lab slurmyard.dev/protected-");
    s.sh("kubectl label syc/lab slurmyard.dev/protected=true");
    assert_has(&s.try_sh("kubectl delete syc/lab").unwrap_err(), &["this cluster is protected"]);
    s.sh(
        "kubectl label syc/lab slurmyard.dev/protected- && kubectl delete syc/lab --dry-run=server",
    );
}

#[test]
fn a_paused_cluster_is_not_touched() {
    let s = Story::new("paused");
    s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 2")));
    let lives = s.pod_lives();
    s.apply(&cluster("lab", "paused: true, settings: {MaxArraySize: 9}"));
    // The two kinds come by separate watches, so the operator could see the edits in either order.
    s.until_condition("syc/lab", "Progressing", &["False Paused"]);
    s.apply(&node_set("cpu", "replicas: 1"));
    s.until_condition("syn/cpu", "Progressing", &["False Paused"]);
    s.throughout(4, || {
        assert_eq!(s.pod_lives(), lives);
        assert_eq!(s.login("sinfo -h -p cpu -o '%N %T'"), "cpu-[0-1] idle");
    });
    assert_eq!(s.setting("MaxArraySize"), "1001");

    s.start(&cluster("lab", "settings: {MaxArraySize: 9}"));
    s.until_nodes("cpu-0 idle");
    assert_eq!(s.setting("MaxArraySize"), "9");
}
