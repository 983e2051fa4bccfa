//! Batch jobs that a user submits over SSH.

use slurmyard_e2e::Story;

pub fn submit(s: &Story, user: &str, options: &str, script: &str) -> String {
    s.ssh(user, &format!("sbatch --parsable {options} <<'JOB'\n#!/bin/bash\n{script}\nJOB"))
}

pub fn batch(s: &Story, user: &str, options: &str, script: &str) -> (String, String) {
    outcome(s, user, &submit(s, user, options, script))
}

/// Waits for a job's end, and returns how that was and what it printed.
pub fn outcome(s: &Story, user: &str, job: &str) -> (String, String) {
    let wait = format!(
        "while squeue -h -j {job} | grep -q .; do sleep 0.3; done; squeue -h -t all -j {job} -o %T"
    );
    (s.ssh(user, &wait), s.ssh(user, &format!("cat slurm-{job}.out")))
}

/// Runs a job of ada's, which must succeed.
#[track_caller]
pub fn prints(s: &Story, options: &str, script: &str, expected: &str) {
    assert_eq!(
        batch(s, "ada", options, script),
        ("COMPLETED".into(), expected.into()),
        "sbatch {options}"
    );
}
