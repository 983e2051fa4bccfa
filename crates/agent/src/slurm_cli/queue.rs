//! Slurm's jobs, through `squeue`, and the requests that requeue or end one.

use std::process::ExitStatus;
use std::time::Duration;

use anyhow::{Result, ensure};
use slurmyard_slurm::model::Job;
use slurmyard_slurm::queue::{ENVIRONMENT, Listing};

use super::record::{PATIENCE, scontrol};
use crate::log::log;
use crate::os::process;

/// Whatever its options, `squeue` fetches the whole queue unless it is asked for one job or one
/// user.
const LIST: Duration = Duration::from_secs(15);
pub const ON_NODES: &str = "--states=RUNNING,SUSPENDED,CONFIGURING";

pub fn list(options: &[&str]) -> Result<Vec<Job>> {
    let (listing, mut squeue) = (Listing::new()?, process::command("squeue")?);
    let (status, output, complaint) =
        process::attempt(squeue.args(listing.arguments()).args(options).envs(ENVIRONMENT), LIST)?;
    ensure!(is_listing(status, &complaint), "squeue failed: {complaint}");
    Ok(listing.read(&output)?)
}

/// Whether what `squeue` printed is a list. It complains of a job that Slurm has forgotten.
pub fn is_listing(status: ExitStatus, complaint: &str) -> bool {
    status.success() || complaint.contains("Invalid job id")
}

pub fn on_worker(worker: &str) -> Result<Vec<Job>> {
    list(&[ON_NODES, "--nodelist", worker])
}

/// `None` for one that Slurm has forgotten, and maybe for one that waits like any other.
pub fn job(id: u32) -> Result<Option<Job>> {
    Ok(list(&["--jobs", &id.to_string()])?.into_iter().find(|job| job.id == id))
}

/// What has come of asking Slurm to requeue a job.
#[derive(Debug, PartialEq)]
pub enum Requeue {
    Done,
    /// It is interactive, or was submitted with `--no-requeue`.
    Impossible,
    /// Slurm may or may not have done it. Nothing may be cancelled on that.
    Unknown,
}

impl Requeue {
    pub fn from_complaint(complaint: Option<&str>) -> Self {
        let says = |words: &[&str]| {
            words.iter().any(|words| complaint.is_some_and(|it| it.contains(words)))
        };
        match complaint {
            None => Self::Done,
            _ if says(&["Job is pending execution"]) => Self::Done,
            _ if says(&["Requested operation is presently disabled", "Only batch jobs"]) => {
                Self::Impossible
            }
            _ => Self::Unknown,
        }
    }
}

/// Requeues a job. One that Slurm says cannot be is told why it ends, and cancelled.
pub fn requeue_or_cancel(job: &Job, why: &str) -> Requeue {
    log!("requeueing job {}: {why}", job.name);
    let complaint = scontrol(&["requeue", &job.name]).err().map(|error| error.to_string());
    let outcome = Requeue::from_complaint(complaint.as_deref());
    if outcome == Requeue::Impossible {
        let _ = scontrol(&["notify", &job.id.to_string(), why]);
        cancel(job);
    }
    outcome
}

/// Not if it has gone back to the queue meanwhile.
pub fn cancel(job: &Job) {
    if let Err(error) =
        process::run("scancel", &[&format!("--state={}", job.state), &job.name], PATIENCE)
    {
        log!("{error:#}");
    }
}

/// Returns once the news has had the time to reach the job's output.
pub fn announce_kill(job: u32, news: &str) {
    let news = format!("job {job} {news}, being killed");
    log!("{news}");
    let _ = scontrol(&["notify", &job.to_string(), &news]);
    std::thread::sleep(Duration::from_millis(200));
}

/// Spares a requeued job the two minutes that Slurm makes it wait.
pub fn hasten(job: &Job) {
    let _ = scontrol(&["update", &format!("JobId={}", job.name), "StartTime=now"]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_slurms_own_refusal_lets_a_job_be_cancelled() {
        for (complaint, expected) in [
            (None, Requeue::Done),
            (Some("Job is pending execution for job 5"), Requeue::Done),
            (Some("Requested operation is presently disabled for job 5"), Requeue::Impossible),
            (Some("Only batch jobs are accepted or processed for job 5"), Requeue::Impossible),
            (Some("it took more than 4 s"), Requeue::Unknown),
            (Some("Socket timed out on send/recv operation"), Requeue::Unknown),
            (Some("Unable to contact slurm controller (connect failure)"), Requeue::Unknown),
        ] {
            assert_eq!(Requeue::from_complaint(complaint), expected, "{complaint:?}");
        }
    }
}
