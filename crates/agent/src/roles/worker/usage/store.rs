//! What a job's first worker asks of Slurm and of the job's other workers, and writes back.

use anyhow::Result;
use slurmyard_jobs::inquiry::words;
use slurmyard_jobs::listing::Listing;
use slurmyard_jobs::{Job, Summary};
use slurmyard_slurm::hostlist;

use crate::http::client;
use crate::slurm_cli::local::Local;
use crate::slurm_cli::record::scontrol;
use crate::status::Usage;

/// `None` for one that Slurm has forgotten.
pub fn read(number: u32) -> Result<Option<Job>> {
    let listing = Listing::new()?;
    match Local::output(&listing.squeue(&["--jobs", &number.to_string()])) {
        Err(error) if error.to_string().contains("Invalid job id") => Ok(None),
        output => Ok(listing.read_squeue(&output?)?.into_iter().find(|job| job.number == number)),
    }
}

pub fn workers(job: &Job) -> Vec<String> {
    hostlist::expand(&job.workers).unwrap_or_default()
}

/// The parts of up to `most` of the job's other workers, and whether each of those has answered.
pub fn gather(job: &Job, own: &str, most: usize) -> (Vec<Usage>, bool) {
    let others = Vec::from_iter(workers(job).into_iter().filter(|worker| worker != own));
    let ask = |worker: &String| {
        let answer = client::ask_in_trust(worker, &format!("/usage/{}", job.number))?;
        serde_json::from_str::<Option<Usage>>(&answer).ok()
    };
    let answers =
        Vec::from_iter(others.iter().step_by(others.len().div_ceil(most).max(1)).map(ask));
    let is_whole = answers.iter().all(Option::is_some);
    (answers.into_iter().flatten().flatten().collect(), is_whole)
}

/// A comment that an administrator or a plugin has written stays as it is.
fn is_ours(job: &Job) -> bool {
    job.admin_comment.is_empty() || Summary::parse(&job.admin_comment).is_some()
}

/// For a job that has not ended. Slurm takes the comment to accounting when it does.
pub fn write(job: &Job, summary: &Summary) -> Result<()> {
    if is_ours(job) {
        scontrol(&["update", &format!("JobId={}", job.id), &format!("AdminComment={summary}")])?;
    }
    Ok(())
}

/// For one that has. Returns false while accounting has yet to hear of that, as it would then put
/// the earlier summary back.
pub fn write_last(job: &Job, summary: &Summary) -> Result<bool> {
    let (listing, number) = (Listing::new()?, job.number.to_string());
    let output = match Local::output(&listing.sacct(&["--allocations", "--jobs", &number])) {
        Err(error) if error.to_string().contains("storage is disabled") => return Ok(true),
        output => output?,
    };
    let runs = listing.read_sacct(&output)?;
    let Some(run) = runs.iter().rfind(|it| it.number == job.number && it.is_over()) else {
        return Ok(false);
    };
    if run.started == Some(summary.start) && is_ours(run) {
        let (which, comment) = (format!("jobid={number}"), format!("AdminComment={summary}"));
        Local::output(&words(&[
            "sacctmgr", "-i", "modify", "job", "where", &which, "set", &comment,
        ]))?;
    }
    Ok(true)
}
