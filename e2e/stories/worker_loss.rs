//! The loss of one worker, or of one of its daemons, costs the jobs that depend on it and no
//! others.

use slurmyard_e2e::{HELD_JOB, SLURM_26_05, Story, cluster, node_set};

fn loses_only_what_it_must(s: &Story, spec: &str) {
    // Only backfill starts a heterogeneous job.
    let spec = format!("settings: {{SchedulerParameters: bf_interval=2}}, {spec}");
    s.start(&(cluster("lab", &spec) + &node_set("cpu", "replicas: 2")));
    let states = |job: &str| {
        format!("squeue -hr -t all -j {job} -O JobArrayID,State,RestartCnt | sort | xargs")
    };
    let pod_of = |job: &str| {
        format!(
            "lab-worker-{}",
            s.login(&format!("squeue -hr -o '%i %N' | awk '$1 == \"{job}\" {{ print $2 }}'"))
        )
    };
    let delete_worker_of = |job: &str| s.sh(&format!("kubectl delete pod {}", pod_of(job)));
    let kill_worker_of = |job: &str| s.signal_container(&pod_of(job), "slurmyard-agent", "KILL");
    let clear = || {
        s.login("scancel --me");
        s.until_nodes("cpu-0 idle, cpu-1 idle");
    };

    // Task 1 starts last, and so has the array's own number.
    for (option, after) in [("--requeue", "RUNNING 1"), ("--no-requeue", "CANCELLED 0")] {
        let array = s.login(&format!("sbatch --parsable -a 0-1 {option} --wrap 'sleep 999'"));
        s.until_login(&states(&array), &format!("{array}_0 RUNNING 0 {array}_1 RUNNING 0"));
        delete_worker_of(&format!("{array}_1"));
        s.until_login(&states(&array), &format!("{array}_0 RUNNING 0 {array}_1 {after}"));
        clear();
    }

    let parts = s.login("sbatch --parsable -N1 : -N1 --wrap 'sleep 999'");
    let both = |restarts| format!("{parts}+0 RUNNING {restarts} {parts}+1 RUNNING {restarts}");
    s.until_login(&states(&parts), &both(0));
    delete_worker_of(&format!("{parts}+1"));
    s.until_login(&states(&parts), &both(1));
    // With no chance to requeue it, and Slurm alone would leave the second part running.
    kill_worker_of(&format!("{parts}+0"));
    s.until_login(&states(&parts), &both(2));
    s.login(&format!("scontrol update job={parts} requeue=0"));
    kill_worker_of(&format!("{parts}+0"));
    s.until_login("squeue -h | wc -l", "0");
    clear();

    let sturdy = s.hold_job("-N2 --no-kill");
    let other = if s.worker_of(&sturdy) == "cpu-0" { "cpu-1" } else { "cpu-0" };
    s.sh(&format!("kubectl delete pod lab-worker-{other}"));
    s.until_login(
        &format!("squeue -h -j {sturdy} -O State,NumNodes,RestartCnt | xargs"),
        "RUNNING 1 0",
    );
    s.release(&sturdy);
    s.until_nodes("cpu-0 idle, cpu-1 idle");

    let lost = s.login(&format!("sbatch --parsable -w cpu-1 --wrap '{HELD_JOB}'"));
    s.until_running(&lost, 0);
    s.in_pod("lab-worker-cpu-1", "pkill -KILL -x slurmstepd; pkill -ABRT -x slurmd");
    s.until_condition(
        "slurmcluster/lab",
        "Degraded",
        &["True", "lab-worker-cpu-1", "slurmd ended"],
    );
    s.until_running(&lost, 1);
    assert_eq!(
        s.in_pod("lab-worker-cpu-1", "pgrep -cf 'sleep 300[0]$'"),
        "1",
        "the first run is over"
    );
}

#[test]
fn arrays_heterogeneous_jobs_and_crashes() {
    let s = Story::new("loss");
    a_job_that_slurm_loses_at_a_reconfigure_is_requeued(&s);
    loses_only_what_it_must(&s, "");
}

#[test]
fn the_same_in_restricted_on_26_05() {
    loses_only_what_it_must(
        &Story::new("loss-restricted"),
        &format!("security: Restricted, image: '{SLURM_26_05}'"),
    );
}

fn a_job_that_slurm_loses_at_a_reconfigure_is_requeued(s: &Story) {
    let prolog = "scripts: {prologSlurmctld: [{text: \"#!/bin/sh\\nsleep 4\"}]}";
    s.start(&(cluster("lab", prolog) + &node_set("cpu", "replicas: 1")));

    let job = s.login("sbatch --parsable --wrap true");
    s.until_job(&job, "CONFIGURING 0");
    // A slow client holds the reconfigure up until the prolog has ended. Slurm then saves the job
    // as running, and never launches it.
    s.login(
        "{ printf '\\0'; scontrol reconfigure > /dev/null & sleep 6; } \
         > /dev/tcp/lab-controller/6817; wait",
    );
    s.until_job(&job, "COMPLETED 1");
}
