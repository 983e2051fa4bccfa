//! Upgrading Slurm is changing `spec.image`.

use slurmyard_e2e::{SLURM_24_11, SLURM_26_05, Story, assert_has, cluster, node_set, sorted};

#[test]
fn from_24_11_to_26_05_keeps_every_job_and_does_not_go_back() {
    let s = Story::new("upgrade");
    s.enforce("baseline");
    let lab = |image: &str| cluster("lab", &format!("image: '{image}', accounting: {{}}"));
    s.start(&(lab(SLURM_24_11) + &node_set("cpu", "replicas: 2, update: {maxUnavailable: 2}")));
    let old = s.login("sbatch --parsable --wait -J history -o /dev/null --wrap true");
    s.until_login(&format!("sacct -nXP -j {old} -o jobname,state"), "history|COMPLETED");
    let (running, queued) = (
        s.hold_job("-w cpu-0"),
        s.login("sbatch --parsable --hold -N2 -o /dev/null --wrap 'srun true'"),
    );
    let versions = "sinfo -hN -O nodehost,version | sort -u | cut -d. -f1,2 | xargs";

    s.apply(&lab(SLURM_26_05));
    // More than one wait's worth on a busy machine.
    for pod in ["accounting-0", "controller-0", "login-0", "worker-cpu-1"] {
        s.until_prints(
            &format!("kubectl get pod lab-{pod} -o jsonpath={{.spec.containers[0].image}}"),
            SLURM_26_05,
        );
    }
    s.until_login(versions, "cpu-0 24.11 cpu-1 26.05");
    let made = ["accounting-0", "controller-0", "login-0", "worker-cpu-1"]
        .map(|pod| s.get(&format!("pod/lab-{pod}"))["metadata"]["creationTimestamp"].to_string());
    assert!(made.is_sorted(), "{made:?}");
    let dump = s.in_pod("lab-database-0", "cat /slurmyard/state/before-upgrade/before-26.05-*.sql");
    assert_has(&dump, &["INSERT INTO `lab_job_table`", "history", "Dump completed"]);
    s.in_pod(
        "lab-controller-0",
        "grep -q up-0 /slurmyard/state/before-upgrade/slurmctld-24.11/job_state",
    );

    s.release(&running);
    s.settle();
    s.until_login(versions, "cpu-0 26.05 cpu-1 26.05");
    s.login(&format!("scontrol release {queued}"));
    s.until_login(
        &format!("sacct -nXP -j {old},{running},{queued} -o state | xargs"),
        "COMPLETED COMPLETED COMPLETED",
    );

    let lives = || {
        sorted(
            &s.pod_lives()
                .lines()
                .filter(|line| !line.contains("trial"))
                .collect::<Vec<_>>()
                .join("\n"),
        )
    };
    let before = lives();
    s.apply(&lab(SLURM_24_11));
    s.until_condition(
        "slurmcluster/lab",
        "Degraded",
        &["True UpgradeRefused", "cannot go back from 26.05 to 24.11"],
    );
    assert_eq!(
        lives().split_whitespace().collect::<Vec<_>>(),
        before.split_whitespace().collect::<Vec<_>>()
    );
    s.sh("kubectl scale slurmnodeset/cpu --replicas 3");
    s.until_login(versions, "cpu-0 26.05 cpu-1 26.05 cpu-2 26.05");

    // With no status to go by, the controller's agent still guards the state.
    s.sh("kubectl delete slurmcluster lab --cascade=foreground");
    s.apply(&cluster("lab", &format!("image: '{SLURM_24_11}'")));
    s.until_condition(
        "slurmcluster/lab",
        "Ready",
        &["False", "cannot go back from 26.05 to 24.11"],
    );
}
