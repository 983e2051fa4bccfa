//! Follows up the batch jobs that this worker should be running and is not: one that has requeued
//! itself, and one that was lost with a daemon or on its way here. Slurm would make the first wait,
//! and show the second running for ever.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use slurmyard_protocol::REQUEUE_PAUSE;
use slurmyard_slurm::model::{Job, Phase};

use crate::os::processes::Table;
use crate::slurm_cli::queue::{self, Requeue};
use crate::slurm_cli::record::Record;

/// How long a job must be running for Slurm, with no sign of it here, to count as lost.
const LOST_AFTER: Duration = Duration::from_secs(15);
const SOON: Duration = Duration::from_millis(500);
const LATER: Duration = Duration::from_secs(5);

pub enum Concern {
    /// This job's script has ended here.
    Ended(u32),
    /// Any job may have been lost.
    Any,
    /// The same for every worker at once. So many lists would swamp slurmctld, so each waits until
    /// nothing runs here.
    Everywhere,
    /// The pod is ending. This is dropped once no job is followed any more.
    Last(Sender<()>),
}

#[derive(Debug, PartialEq)]
enum Next {
    Forget,
    AskAgain(Duration),
    Hasten,
    /// It is lost if this lasts.
    Missing,
}

/// `is_here` says that it has a step, and `is_preparing` that slurmd is running a prolog or the
/// like.
fn next(job: Option<&Job>, worker: &str, is_here: bool, is_preparing: bool) -> Next {
    let Some(job) = job.filter(|_| !is_here) else { return Next::Forget };
    match job.state.as_str() {
        _ if job.delayed => Next::Hasten,
        _ if job.phase != Phase::OnNodes => Next::Forget,
        "COMPLETING" => Next::AskAgain(SOON),
        _ if job.script_on.as_deref() != Some(worker) => Next::Forget,
        "RUNNING" if !is_preparing && job.reason != "Prolog" => Next::Missing,
        _ => Next::AskAgain(LATER),
    }
}

struct Followed {
    ask_at: Instant,
    missing_since: Option<Instant>,
}

pub fn follow(worker: String, instance: String) -> Sender<Concern> {
    let (sender, concerns) = mpsc::channel();
    thread::spawn(move || {
        let (mut jobs, mut must_search) = (BTreeMap::<u32, Followed>::new(), false);
        let (mut must_search_when_empty, mut last) = (false, None);
        let new = || Followed { ask_at: Instant::now() + SOON, missing_since: None };
        loop {
            match concerns.recv_timeout(if jobs.is_empty() { LATER } else { SOON }) {
                Ok(Concern::Ended(job)) => _ = jobs.insert(job, new()),
                Ok(Concern::Any) => must_search = true,
                Ok(Concern::Everywhere) => must_search_when_empty = true,
                Ok(Concern::Last(done)) => last = Some(done),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            if must_search_when_empty && Table::read().steps().is_empty() {
                (must_search, must_search_when_empty) = (true, false);
            }
            if must_search && let Ok(found) = search(&worker) {
                jobs.extend(found.iter().map(|job| (job.id, new())));
                must_search = false;
            }
            jobs.retain(|id, it| it.ask_at > Instant::now() || it.ask(*id, &worker, &instance));
            last.take_if(|_| jobs.is_empty());
        }
    });
    sender
}

/// A drained worker's pod is deleted the moment that its last job has left, also by a requeue.
pub fn finish(follow_up: &Sender<Concern>) {
    let (done, waiting) = mpsc::channel();
    let _ = follow_up.send(Concern::Last(done));
    let _ = waiting.recv_timeout(LATER);
}

fn search(worker: &str) -> anyhow::Result<Vec<Job>> {
    if Record::read(worker)?.field("CPUAlloc") == "0" {
        Ok(Vec::new())
    } else {
        queue::on_worker(worker)
    }
}

impl Followed {
    /// Returns whether to go on following it.
    fn ask(&mut self, id: u32, worker: &str, instance: &str) -> bool {
        self.ask_at = Instant::now() + LATER;
        let since = self.missing_since.take();
        let Ok(job) = queue::job(id) else { return true };
        let table = Table::read();
        let is_here = table.steps().iter().any(|step| step.job == id && step.is_batch);
        let is_slurmd = |id| table.iter().any(|it| it.id == id && it.name.starts_with("slurmd"));
        let is_preparing = table.iter().any(|it| is_slurmd(it.parent));
        match (next(job.as_ref(), worker, is_here, is_preparing), job) {
            (Next::AskAgain(pause), _) => self.ask_at = Instant::now() + pause,
            (Next::Hasten, Some(job)) => {
                thread::sleep(REQUEUE_PAUSE);
                queue::hasten(&job);
                return false;
            }
            (Next::Missing, Some(job))
                if since.is_some_and(|since| since.elapsed() > LOST_AFTER) =>
            {
                // After a cut in the network, the job may be running in this pod's successor.
                match Record::read(worker).map(|record| record.is_of(instance)) {
                    Ok(true) => {}
                    Ok(false) => return false,
                    Err(_) => return true,
                }
                let why = format!("{worker} has lost it");
                if queue::requeue_or_cancel(&job, &why) == Requeue::Done {
                    self.ask_at = Instant::now() + SOON;
                }
            }
            (Next::Missing, _) => self.missing_since = since.or(Some(Instant::now())),
            _ => return false,
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_running_job_whose_script_belongs_here_and_is_not_on_its_way_is_missing() {
        let job = |state: &str, script_on: &str| Job {
            phase: Phase::OnNodes,
            state: state.into(),
            script_on: Some(script_on.into()),
            ..Job::default()
        };
        let running = job("RUNNING", "a");
        assert_eq!(next(Some(&running), "a", false, false), Next::Missing);
        assert_eq!(next(Some(&running), "a", true, false), Next::Forget);
        assert_eq!(next(Some(&running), "b", false, false), Next::Forget);
        assert_eq!(next(Some(&running), "a", false, true), Next::AskAgain(LATER));
        for waiting in [
            job("CONFIGURING", "a"),
            job("SUSPENDED", "a"),
            Job { reason: "Prolog".into(), ..running },
        ] {
            assert_eq!(next(Some(&waiting), "a", false, false), Next::AskAgain(LATER));
        }
        assert_eq!(next(Some(&job("COMPLETING", "a")), "a", false, false), Next::AskAgain(SOON));
        assert_eq!(
            next(Some(&Job { delayed: true, ..Job::default() }), "a", false, false),
            Next::Hasten
        );
        assert_eq!(next(Some(&Job::default()), "a", false, false), Next::Forget);
        assert_eq!(next(None, "a", false, false), Next::Forget);
    }
}
