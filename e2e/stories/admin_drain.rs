//! What an administrator takes out of service stays out, with their reason.

use slurmyard_e2e::{Story, cluster, node_set};

const HELD: &str = "sinfo -hN -p cpu -o '%N %c %T %E' | sed 's/idle .*/idle/'";

#[test]
fn outlives_updates_crashes_and_scaling_and_wedges_no_rollout() {
    let s = Story::new("held");
    let set = |replicas: u32, cpus: u32| {
        node_set(
            "cpu",
            &format!(
                "replicas: {replicas}, update: {{maxUnavailable: 1}}, resources: {{requests: \
                 {{cpu: 0.01}}, limits: {{cpu: {cpus}}}}}"
            ),
        )
    };
    let expected = |cpus: u32| {
        format!(
            "cpu-0 {cpus} drained bad \"DIMM\" #3\ncpu-1 {cpus} drained swapping the disk\n\
             cpu-2 {cpus} idle"
        )
    };
    s.start(&(cluster("lab", "") + &set(3, 1)));
    let job = s.hold_job("-w cpu-0");
    s.login("scontrol update NodeName=cpu-0 State=DRAIN Reason='bad \"DIMM\" #3'");
    s.login(
        "for state in DOWN DRAIN; do scontrol update NodeName=cpu-1 State=$state \
        Reason='swapping the disk'; done",
    );
    s.until_condition("syn/cpu", "Degraded", &["True Held", "DIMM", "swapping the disk"]);

    // New resources need a new record in Slurm.
    s.apply(&set(3, 2));
    s.until_login(HELD, &expected(2).replacen("2 drained", "1 draining", 1));
    s.release(&job);
    s.until_login(HELD, &expected(2));

    let pod = s.uid("pod lab-worker-cpu-0");
    s.sh("kubectl delete pod lab-worker-cpu-0 --force");
    s.until("the next pod to register", || {
        let (now, record) = (s.uid("pod lab-worker-cpu-0"), s.login("scontrol show node cpu-0"));
        if !now.is_empty() && now != pod && record.contains(&now) { Ok(()) } else { Err(record) }
    });
    s.throughout(2, || assert_eq!(s.login(HELD), expected(2)));

    s.apply(&set(0, 2));
    s.until_nodes("");
    s.apply(&set(3, 2));
    s.until_login(HELD, &expected(2));

    s.login("scontrol update NodeName=cpu-[0-1] State=RESUME");
    s.until_nodes("cpu-0 idle, cpu-1 idle, cpu-2 idle");
    s.until_condition("syn/cpu", "Degraded", &["False"]);
    s.until_prints("kubectl get syn/cpu -o jsonpath={.status.holds}", "");
}
