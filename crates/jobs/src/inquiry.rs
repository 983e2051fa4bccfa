//! Finding out all that Slurm knows of a job.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use slurmyard_protocol::{REASON_POD, REASON_PREFIX};

use crate::job::Job;
use crate::listing::Listing;
use crate::report::Report;

/// How many earlier runs are looked into.
const RUNS: usize = 5;

/// Runs a command with [`slurmyard_slurm::queue::ENVIRONMENT`], and returns its output. An error
/// has its complaint.
pub trait Slurm {
    fn run(&self, command: Vec<String>) -> impl Future<Output = Result<String>>;
}

pub fn words(line: &[&str]) -> Vec<String> {
    line.iter().map(|word| word.to_string()).collect()
}

/// What accounting knows of a job.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The oldest first, each with what became of its workers if that ended it.
    pub runs: Vec<(Job, Option<String>)>,
    /// Why there is none.
    pub lack: Option<String>,
}

pub fn check_id(id: &str) -> Result<&str> {
    let is_number = |it: &str| it.parse::<u32>().is_ok() && !it.starts_with('+');
    let (job, part) = id.split_once(['_', '+']).unwrap_or((id, "0"));
    ensure!(is_number(job) && is_number(part), "{id:?} is not a job: write one as in 42 or 42_7");
    Ok(id)
}

pub async fn report(slurm: &impl Slurm, id: &str) -> Result<Report> {
    let queued = queued(slurm, check_id(id)?).await?;
    let history = history(slurm, id).await;
    combine(id, &queued, &history)
}

pub async fn queued(slurm: &impl Slurm, id: &str) -> Result<Vec<Job>> {
    let listing = Listing::new()?;
    match slurm.run(listing.squeue(&["--array", "--jobs", id])).await {
        Err(error) if format!("{error:#}").contains("Invalid job id") => Ok(Vec::new()),
        output => listing.read_squeue(&output?),
    }
}

pub async fn history(slurm: &impl Slurm, id: &str) -> History {
    let read = async {
        let listing = Listing::new()?;
        listing.read_sacct(&slurm.run(listing.sacct(&["--duplicates", "--jobs", id])).await?)
    };
    let runs = match read.await {
        Ok(runs) => runs,
        Err(error) if format!("{error:#}").contains("storage is disabled") => {
            return History {
                runs: Vec::new(),
                lack: Some("this cluster keeps no history".into()),
            };
        }
        Err(error) => {
            let lack = Some(format!("its history cannot be read just now ({error:#})"));
            return History { runs: Vec::new(), lack };
        }
    };
    let (mut history, mut asked) = (History::default(), 0);
    for run in runs.into_iter().rev() {
        let is_cut_short = ["NODE_FAIL", "REQUEUED"].contains(&&*run.state);
        let is_asked = is_cut_short && is_meant(id, &run) && asked < RUNS;
        asked += usize::from(is_asked);
        let loss = if is_asked { loss(slurm, &run).await } else { None };
        history.runs.push((run, loss));
    }
    history.runs.reverse();
    history
}

fn is_meant(id: &str, job: &Job) -> bool {
    job.id == id || job.number.to_string() == id
}

/// From what `squeue` and accounting have said of an ID.
pub fn combine(id: &str, queued: &[Job], history: &History) -> Result<Report> {
    let mut runs =
        Vec::from_iter(history.runs.iter().filter(|(run, _)| is_meant(id, run)).cloned());
    let live = queued.iter().find(|job| is_meant(id, job)).or(queued.first());
    let is_same = |(run, _): &mut (Job, _)| {
        live.is_none_or(|live| run.started == live.started || run.is_waiting())
    };
    let (recorded, loss) = runs.pop_if(is_same).unzip();
    let job = match (live.cloned(), recorded) {
        (Some(_), Some(recorded)) if recorded.is_over() => Some(recorded),
        (Some(live), Some(recorded)) => Some(Job { submit_line: recorded.submit_line, ..live }),
        (live, recorded) => live.or(recorded),
    };
    let job = job.with_context(|| match &history.lack {
        Some(lack) => format!("job {id} is not in the queue, and {lack}"),
        None => format!("Slurm knows no job {id}, or none that you may see"),
    })?;
    // A database that is older than Slurm's state has other jobs of the same number.
    runs.retain(|(run, _)| ["NODE_FAIL", "PREEMPTED", "REQUEUED"].contains(&&*run.state));
    let mut report = Report::new(job, loss.flatten(), &runs[runs.len().saturating_sub(RUNS)..]);

    let all = history.runs.iter().map(|(run, _)| run).filter(|it| !it.id.contains('['));
    let states = BTreeMap::from_iter(all.chain(queued).map(|it| (&it.id, it.state.to_lowercase())));
    if states.len() > 1 && !id.contains(['_', '+']) {
        let mut counts = BTreeMap::<_, u32>::new();
        states.values().for_each(|state| *counts.entry(state).or_default() += 1);
        let counts = Vec::from_iter(counts.iter().map(|(state, n)| format!("{n} {state}")));
        report.notes.push(format!(
            "Job {id} has several parts ({}), and this is only {}. Name one to see another.",
            counts.join(", "),
            report.job.id
        ));
    }
    if let Some(lack) = history.lack.as_ref().filter(|_| report.job.is_over()) {
        report.notes.push(format!("Some figures are missing, as {lack}."));
    }
    Ok(report)
}

/// Which of a run's workers went out of service as it ended, and why.
async fn loss(slurm: &impl Slurm, run: &Job) -> Option<String> {
    let workers = if run.failed_worker.is_empty() { &run.workers } else { &run.failed_worker };
    // In seconds before now, which needs no time zone.
    let ago = jiff::Timestamp::now().as_second() - run.ended?;
    let (start, end) = (format!("start=now-{}", ago + 5), format!("end=now-{}", (ago - 5).max(0)));
    let nodes = format!("nodes={workers}");
    let ask = ["sacctmgr", "show", "event", &nodes, &start, &end, "format=NodeName,Reason", "-nP"];
    let events = slurm.run(words(&ask)).await.ok()?;
    // Slurm also records each new pod of a worker as an event.
    let has_failed = |reason: &str| !run.failed_worker.is_empty() && reason != "node-update";
    let is_loss = |reason: &str| reason.starts_with(REASON_POD) || has_failed(reason);
    let (worker, reason) =
        events.lines().filter_map(|it| it.split_once('|')).rfind(|(_, reason)| is_loss(reason))?;
    Some(format!("worker {worker} was lost ({})", reason.trim_start_matches(REASON_PREFIX)))
}
