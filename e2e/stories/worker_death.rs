//! A worker's pod ends without the operator's say.

use slurmyard_e2e::{SLURM_24_11, SLURM_26_05, Story, cluster, node_set};

/// Slurm by itself holds a requeued job back for two minutes, and a ghost for ever.
fn restarts_at_once(s: &Story, job: &str, restarts: u32) {
    s.until_running(job, restarts);
    let waited = s.login(&format!(
        "SLURM_TIME_FORMAT=%s squeue -h -j {job} -o '%S - %V' | xargs expr || true"
    ));
    assert!(
        waited.parse::<u32>().expect("seconds") < 100,
        "the job sat out Slurm's delay: {waited} s"
    );
}

fn is_survived(name: &str, image: &str) {
    let s = Story::new(name);
    s.start(&(cluster("lab", &format!("image: '{image}'")) + &node_set("cpu", "replicas: 2")));
    let job = s.hold_job("-N2");

    s.signal_container("lab-worker-cpu-1", "slurmyard-agent", "KILL");
    restarts_at_once(&s, &job, 1);
    s.sh("kubectl delete pod lab-worker-cpu-0 --force");
    restarts_at_once(&s, &job, 2);

    // slurmd alone is started again by the agent, and its jobs go on.
    let lives = s.pod_lives();
    s.in_pod("lab-worker-cpu-0", "pkill -KILL -x slurmd");
    s.until("slurmd to be back", || s.try_login(&format!("srun --jobid {job} --overlap true")));
    s.login(&format!("scancel --batch --signal=USR1 {job}"));
    s.until_job(&job, "COMPLETED 2");
    s.until_nodes("cpu-0 idle, cpu-1 idle");
    assert_eq!(s.pod_lives(), lives);
}

#[test]
fn a_killed_container_and_a_forced_deletion_on_24_11() {
    is_survived("killed", SLURM_24_11);
}

#[test]
fn a_killed_container_and_a_forced_deletion_on_26_05() {
    is_survived("killed-new", SLURM_26_05);
}

#[test]
fn a_job_gets_a_signal_and_time_to_checkpoint() {
    let s = Story::new("spot");
    let cpu = "replicas: 1, volumeClaims: [{name: scratch, path: /scratch}], podTemplate: {spec: \
        {terminationGracePeriodSeconds: 60}}";
    s.start(&(cluster("lab", "") + &node_set("cpu", cpu)));
    assert_eq!(s.setting("KillWait"), "55 sec");
    // Slurm signals a script's children before the script, which must not end with them.
    let script = "trap \"sleep 4; echo saved > /scratch/checkpoint; exit 0\" TERM; \
                  scontrol update job=$SLURM_JOB_ID comment=up-${SLURM_RESTART_COUNT:-0}; while :; \
                  do sleep 3000 & wait; done";
    let job = s.login(&format!("sbatch --parsable --wrap '{script}'"));
    s.until_running(&job, 0);

    s.sh("kubectl delete pod lab-worker-cpu-0");
    restarts_at_once(&s, &job, 1);
    assert_eq!(s.in_pod("lab-worker-cpu-0", "cat /scratch/checkpoint"), "saved");
}

#[test]
fn alone_a_lost_node() {
    let s = Story::alone("lost");
    s.start_with_a_worker_apart();
    let job = s.hold_job("");
    let script = "trap \"exit 0\" USR1; scontrol update job=$SLURM_JOB_ID \
        comment=up-${SLURM_RESTART_COUNT:-0}; sleep 2999 & wait $!";
    let failing = s.login(&format!("sbatch --parsable --wrap '{script}'"));
    s.until_running(&failing, 0);

    s.cut_off_node_2();
    // As one rank of an MPI job would, this script fails while nobody can be told.
    s.sh("kill -KILL $(pgrep -xf 'sleep 2999')");
    restarts_at_once(&s, &job, 1);
    restarts_at_once(&s, &failing, 1);
    assert_eq!(s.node_of("cpu-0"), "node-1");
    // The missed heartbeat was enough: the new pod was made while the scheduler still trusted the
    // Node.
    assert_eq!(
        s.get("pod/lab-worker-cpu-0")["metadata"]["annotations"]["slurmyard.dev/avoids"],
        "node-2"
    );

    // The old pod comes back to life for a moment, and must do its successor no harm.
    s.reconnect_node_2();
    s.until_nodes("cpu-0 allocated");
    for job in [job, failing] {
        s.until_job(&job, "RUNNING 1");
        s.login(&format!("scancel --batch --signal=USR1 {job}"));
        s.until_job(&job, "COMPLETED 1");
    }
}
