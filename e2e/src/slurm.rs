//! Slurm's commands, on the login pod of the cluster `lab`.

use crate::story::{Story, exactly, succeeded};

/// The script of a held job. It may start while slurmd or slurmctld does, and then has to say so
/// again.
pub const HELD_JOB: &str = "trap \"exit 0\" USR1; \
    until scontrol update job=$SLURM_JOB_ID comment=up-${SLURM_RESTART_COUNT:-0}; do sleep 1; \
    done; \
    sleep 3000 & wait";

impl Story {
    pub fn try_in(&self, pod: &str, script: &str) -> Result<String, String> {
        self.try_with(
            &format!("kubectl exec -i {pod} -- bash -c 'eval \"$(cat)\"'"),
            &format!("set -eo pipefail\n{script}"),
        )
    }

    #[track_caller]
    pub fn in_pod(&self, pod: &str, script: &str) -> String {
        succeeded(script, self.try_in(pod, script))
    }

    #[track_caller]
    pub fn login(&self, script: &str) -> String {
        succeeded(script, self.try_login(script))
    }

    /// Waits until a script on the login pod prints exactly this.
    #[track_caller]
    pub fn until_login(&self, script: &str, expected: &str) {
        self.until(&format!("`{script}` to print {expected:?}"), || {
            self.try_login(script).and_then(exactly(expected))
        });
    }

    /// Waits until Slurm has exactly these nodes, as in `cpu-0 idle, cpu-1 draining`.
    #[track_caller]
    pub fn until_nodes(&self, expected: &str) {
        self.until_login(
            "sinfo -hN -o '%N %T' | sort -u | sed -z 's/\\n$//; s/\\n/, /g'",
            expected,
        );
    }

    /// Submits a job that runs until it is released, and waits for it to start.
    #[track_caller]
    pub fn hold_job(&self, options: &str) -> String {
        let job = self.login(&format!("sbatch --parsable {options} --wrap '{HELD_JOB}'"));
        self.until_running(&job, 0);
        job
    }

    /// Waits until a held job's script is running, after this many requeues.
    #[track_caller]
    pub fn until_running(&self, job: &str, restarts: u32) {
        self.until_login(
            &format!("squeue -h -j {job} -o '%T %k'"),
            &format!("RUNNING up-{restarts}"),
        );
    }

    /// A job's state and how often it was requeued, as in `RUNNING 0`.
    #[track_caller]
    pub fn job(&self, job: &str) -> String {
        self.login(&job_query(job))
    }

    #[track_caller]
    pub fn until_job(&self, job: &str, expected: &str) {
        self.until_login(&job_query(job), expected);
    }

    /// Lets a held job end, and checks that it has lived through everything.
    #[track_caller]
    pub fn release(&self, job: &str) {
        self.until_job(job, "RUNNING 0");
        // slurmctld drops a signal that it has yet to pass on when it is reconfigured.
        let signal = format!("scancel --quiet --batch --signal=USR1 {job} || true");
        self.until_login(&format!("{signal}; {}", job_query(job)), "COMPLETED 0");
    }

    /// Waits until accounting has a job as completed.
    #[track_caller]
    pub fn until_recorded(&self, job: &str) {
        self.until_login(&format!("timeout 10 sacct -nXP -j {job} -o state"), "COMPLETED");
    }

    /// The worker that a job's script runs on.
    #[track_caller]
    pub fn worker_of(&self, job: &str) -> String {
        self.login(&format!("squeue -h -j {job} -o %B"))
    }

    /// The Kubernetes Node of one of `lab`'s workers.
    #[track_caller]
    pub fn node_of(&self, worker: &str) -> String {
        self.sh(&format!(
            "kubectl get pods -l slurmyard.dev/worker={worker} -o \
             jsonpath={{.items[0].spec.nodeName}}"
        ))
    }

    /// The value of a setting in the running slurmctld.
    #[track_caller]
    pub fn setting(&self, key: &str) -> String {
        self.login(&format!("scontrol show config | sed -n 's/^{key} *= //p'"))
    }
}

fn job_query(job: &str) -> String {
    format!("squeue -h --states=all -j {job} -O State,RestartCnt | xargs")
}
