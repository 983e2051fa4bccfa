//! A cluster on images that hold one component each, as Slinky's do.

use slurmyard_e2e::{Story, cluster, node_set, sorted};

#[test]
#[ignore = "it needs five more images: run `cargo xtask e2e component_images`"]
fn jobs_run_are_recorded_and_are_waited_for() {
    let s = Story::new("components");
    s.enforce("baseline");
    let lab = cluster("lab", "image: 'localhost/slurmyard-component:{component}', accounting: {}");
    s.start_with_users(&(lab + &node_set("cpu", "replicas: 2")), &["ada"]);
    assert_eq!(s.in_pod("deploy/lab-rest", "command -v squeue scontrol slurmctld || true"), "");
    assert_eq!(sorted(&s.ssh("ada", "srun -N2 hostname")), "cpu-0 cpu-1");
    let job = s.ssh("ada", "sbatch --parsable --export=NONE --wrap 'echo $USER'");
    s.until_recorded(&job);
    assert_eq!(s.ssh("ada", &format!("cat slurm-{job}.out")), "ada");

    // The operator knows of jobs only by the REST pod's `squeue`.
    let job = s.hold_job("-N2");
    s.sh("kubectl scale slurmnodeset/cpu --replicas=1");
    s.until_condition("slurmnodeset/cpu", "Progressing", &["True Draining", &format!("job {job}")]);
    s.release(&job);
    s.settle();
    s.until_nodes("cpu-0 idle");
    s.until_condition("slurmcluster/lab", "Degraded", &["False Healthy"]);
}
