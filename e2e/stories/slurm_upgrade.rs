//! Upgrading Slurm is changing `spec.image`.

use slurmyard_e2e::{SLURM_24_11, SLURM_26_05, Story, assert_has, cluster, node_set, sorted};

use crate::support::installation::{forget_images, on_every_node};

const PARTS: &str = "parts.invalid";
const COMPONENTS: &str = "login,slurmctld,slurmd,slurmdbd,slurmrestd";

#[test]
fn from_24_11_to_26_05_keeps_every_job_and_does_not_go_back() {
    let s = Story::new("upgrade");
    s.enforce("baseline");
    // One name for each component, as Slinky's images have. Each holds all of Slurm.
    forget_images(&s, PARTS);
    s.sh(&on_every_node(&format!(
        "ctr images tag {SLURM_24_11} {PARTS}/{{{COMPONENTS}}}:24.11
     ctr images tag {SLURM_26_05} {PARTS}/{{{COMPONENTS}}}:26.05"
    )));
    let lab = |release: &str| {
        cluster("lab", &format!("image: '{PARTS}/{{component}}:{release}', accounting: {{}}"))
    };
    s.start(&(lab("24.11") + &node_set("cpu", "replicas: 2, update: {maxUnavailable: 2}")));
    let old = s.login("sbatch --parsable --wait -J history -o /dev/null --wrap true");
    s.until_login(&format!("sacct -nXP -j {old} -o jobname,state"), "history|COMPLETED");
    let (running, queued) = (
        s.hold_job("-w cpu-0"),
        s.login("sbatch --parsable --hold -N2 -o /dev/null --wrap 'srun true'"),
    );
    let versions = "sinfo -hN -O nodehost,version | sort -u | cut -d. -f1,2 | xargs";

    s.apply(&lab("26.05"));
    let image_of =
        |pod: &str| format!("kubectl get pod lab-{pod} -o jsonpath={{.spec.containers[0].image}}");
    // More than one wait's worth on a busy machine.
    let order =
        [("accounting-0", "slurmdbd"), ("controller-0", "slurmctld"), ("worker-cpu-1", "slurmd")];
    for (pod, component) in order {
        s.until_prints(&image_of(pod), &format!("{PARTS}/{component}:26.05"));
    }
    s.until_login(versions, "cpu-0 24.11 cpu-1 26.05");
    let made = order.map(|(pod, _)| {
        s.get(&format!("pod/lab-{pod}"))["metadata"]["creationTimestamp"].to_string()
    });
    assert!(made.is_sorted(), "{made:?}");
    s.until_condition("slurmcluster/lab", "Progressing", &["login pods follow the workers"]);
    assert_eq!(s.sh(&image_of("login-0")), format!("{PARTS}/login:24.11"));
    s.until_nodes("cpu-0 draining, cpu-1 idle");
    assert_eq!(s.login("srun hostname"), "cpu-1");
    let dump = s.in_pod("lab-database-0", "cat /slurmyard/state/before-upgrade/before-26.05-*.sql");
    assert_has(&dump, &["INSERT INTO `lab_job_table`", "history", "Dump completed"]);
    s.in_pod(
        "lab-controller-0",
        "grep -q up-0 /slurmyard/state/before-upgrade/slurmctld-24.11/job_state",
    );

    s.release(&running);
    s.settle();
    s.until_prints(&image_of("login-0"), &format!("{PARTS}/login:26.05"));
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
    s.until_prints("kubectl get pod lab-login-1 --ignore-not-found", "");
    let before = lives();
    s.apply(&lab("24.11"));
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
