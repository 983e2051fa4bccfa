//! Runs the worker's health checks when they are due, and posts what they find. What a failure does
//! is for the operator to decide, as only it can count the failures of all workers.

mod job;
mod run;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use parking_lot::Mutex;
use slurmyard_protocol::checks::{Check, Finding, reason_prefix};
use slurmyard_protocol::hook::BEFORE_JOB;
use slurmyard_protocol::{Registration, path};
use slurmyard_slurm::model::Phase;

use self::run::Outcome;
use crate::log::log;
use crate::os::disk::Mount;
use crate::os::processes;
use crate::pod::controllers::Controllers;
use crate::pod::files;
use crate::pod::hook::{self, Call};
use crate::slurm_cli::queue::{self, Requeue};
use crate::slurm_cli::record::Record;
use crate::status::SharedStatus;

/// How soon a check that has failed runs again.
const RECHECK: Duration = Duration::from_secs(30);
/// How long a job is kept waiting for the operator to act on a new failure.
const OPERATOR_ACTS: Duration = Duration::from_secs(10);
/// A notification may be lost, and the operator may have started again.
const RING_AGAIN: Duration = Duration::from_secs(15);

pub struct Checks {
    mount: Mount,
    shared: Arc<Shared>,
    wakes: bool,
    /// Whether the checks for the pod's start are over.
    has_begun: bool,
    /// When they were found to have failed.
    failed_at_start: Option<Instant>,
    sent: Instant,
}

struct Shared {
    worker: String,
    controllers: Controllers,
    shared: SharedStatus,
    entries: Mutex<BTreeMap<String, Entry>>,
    runs: AtomicU64,
    /// Prologs and epilogs under way, each of which means a job.
    hooks: AtomicUsize,
}

struct Entry {
    check: Check,
    due: Option<Instant>,
    is_running: bool,
}

impl Checks {
    pub fn new(
        registration: &Registration,
        controllers: Controllers,
        shared: &SharedStatus,
    ) -> Result<Self> {
        let shared = Arc::new(Shared {
            worker: registration.name.clone(),
            controllers,
            shared: shared.clone(),
            entries: Mutex::default(),
            runs: AtomicU64::new(1),
            hooks: AtomicUsize::new(0),
        });
        let answerer = Arc::clone(&shared);
        hook::serve(move |call, _| {
            answerer.hooks.fetch_add(1, Ordering::SeqCst);
            answerer.around_job(call);
            answerer.hooks.fetch_sub(1, Ordering::SeqCst);
        })?;
        let (mount, wakes) = (Mount::new(path::FILES_MOUNT), registration.wakes);
        Ok(Self {
            mount,
            shared,
            wakes,
            has_begun: false,
            failed_at_start: None,
            sent: Instant::now(),
        })
    }

    /// Starts what is due, and returns whether slurmd may run.
    pub fn tick(&mut self, has_joined: bool) -> bool {
        if let Some(index) = self.mount.changed().as_ref().and_then(files::index) {
            self.shared.load(index.checks);
        }
        let verdicts = self.shared.shared.update(|status| status.checks.clone());
        let is_failing = verdicts.values().any(Option::is_some);
        if is_failing && self.sent.elapsed() > RING_AGAIN {
            self.sent = Instant::now();
            self.shared.notify();
        }

        let mut entries = self.shared.entries.lock();
        let gates =
            |entry: &Entry| entry.check.at_start && !verdicts.contains_key(&entry.check.name);
        let mut is_occupied =
            entries.values().any(|entry| entry.is_running && !entry.check.while_busy);
        for entry in entries.values_mut() {
            let is_due = !entry.is_running && entry.due.is_some_and(|due| due <= Instant::now());
            let has_room = || entry.check.while_busy || !(is_occupied || self.shared.has_job());
            if is_due && (has_joined || gates(entry)) && has_room() {
                (entry.is_running, is_occupied) = (true, is_occupied || !entry.check.while_busy);
                let (shared, check) = (Arc::clone(&self.shared), entry.check.clone());
                thread::spawn(move || shared.on_schedule(&check));
            }
        }
        if !self.has_begun && !entries.values().any(gates) {
            // A job is waiting for a worker that wakes, and would start as soon as slurmd does.
            self.has_begun = !(is_failing && self.wakes)
                || self.failed_at_start.get_or_insert_with(Instant::now).elapsed() > OPERATOR_ACTS;
        }
        self.has_begun
    }
}

impl Shared {
    fn has_job(&self) -> bool {
        self.hooks.load(Ordering::SeqCst) > 0 || processes::is_busy()
    }

    fn notify(&self) {
        self.controllers.notify(&self.worker);
    }

    fn load(&self, mut checks: Vec<Check>) {
        let set = self.worker.rsplit_once('-').map_or("", |(set, _)| set);
        checks.retain(|check| check.node_sets.iter().any(|name| name == set));
        let mut entries = self.entries.lock();
        self.shared.update(|status| {
            // A failure stands until the changed check has passed, but a drained worker can run no
            // job.
            for (name, old) in entries.extract_if(.., |_, entry| !checks.contains(&entry.check)) {
                status.failing.remove(&part(&name));
                let goes_on = |new: &Check| new.uid == old.check.uid && new.job.is_none();
                if old.check.job.is_some() || !checks.iter().any(goes_on) {
                    status.checks.remove(&name);
                }
            }
            for check in checks {
                let runs_now = check.at_start
                    || check.every.is_some()
                    || status.checks.contains_key(&check.name);
                let entry = Entry { check, due: runs_now.then(Instant::now), is_running: false };
                entries.entry(entry.check.name.clone()).or_insert(entry);
            }
        });
    }

    fn on_schedule(&self, check: &Check) {
        let is_dropped =
            || self.entries.lock().get(&check.name).is_none_or(|entry| entry.check != *check);
        let outcome = match &check.job {
            Some(allocation) => job::run(check, allocation, &self.worker),
            None => run::script(check, &BTreeMap::new(), &|| {
                is_dropped() || (!check.while_busy && self.has_job())
            }),
        };
        self.post(check, outcome, true);
    }

    /// Returns whether the check has begun to fail.
    fn post(&self, check: &Check, outcome: Result<Outcome>, was_scheduled: bool) -> bool {
        let mut entries = self.entries.lock();
        let Some(entry) = entries.get_mut(&check.name).filter(|entry| entry.check == *check) else {
            return false;
        };
        entry.is_running &= !was_scheduled;
        self.shared.post_part(&part(&check.name), outcome.as_ref().err());
        let every = check.every.map(Duration::from_secs);
        let soon = every.unwrap_or(RECHECK).min(RECHECK);
        let finding = match outcome {
            Ok(Outcome::Passed) => None,
            Ok(Outcome::Failed { words, output }) => {
                let run = self.runs.fetch_add(1, Ordering::SeqCst);
                Some(Finding { words, output, run, check: check.uid.clone() })
            }
            Ok(Outcome::PutOff) | Err(_) => {
                entry.due = Some(Instant::now() + soon.mul_f64(0.1 + run::chance() / 2.0));
                return false;
            }
        };
        entry.due =
            if finding.is_some() { Some(soon) } else { every }.map(|pause| Instant::now() + pause);
        drop(entries);

        let before =
            self.shared.update(|status| status.checks.insert(check.name.clone(), finding.clone()));
        let has_changed = before.flatten().is_some() != finding.is_some();
        if has_changed {
            let verdict = finding
                .as_ref()
                .map_or("passes again".into(), |it| format!("fails:\n{}", it.output));
            log!("{} {verdict}", part(&check.name));
            self.notify();
        }
        has_changed && finding.is_some()
    }

    fn around_job(&self, call: &Call) {
        let is_before = call.hook == BEFORE_JOB;
        let is_wanted = |check: &&Check| if is_before { check.before_job } else { check.after_job };
        let checks = Vec::from_iter(
            self.entries.lock().values().map(|entry| &entry.check).filter(is_wanted).cloned(),
        );
        for check in checks {
            let outcome = run::script(&check, &call.variables, &|| false);
            let has_failed = matches!(outcome, Ok(Outcome::Failed { .. }));
            let patience =
                if self.post(&check, outcome, false) { OPERATOR_ACTS } else { Duration::ZERO };
            if let Some(reason) = has_failed.then(|| self.drained_for(&check, patience)).flatten() {
                if is_before {
                    turn_away(call.job(), &self.worker, &reason);
                }
                return;
            }
        }
    }

    /// The reason, once the operator has drained the worker. It does not if the check has used up
    /// its budget.
    fn drained_for(&self, check: &Check, patience: Duration) -> Option<String> {
        let began = Instant::now();
        loop {
            let record = Record::read(&self.worker).ok().filter(Record::is_closed);
            let reason = record.map(|record| record.text("Reason").to_owned());
            let reason = reason.filter(|reason| reason.starts_with(&reason_prefix(&check.name)));
            if reason.is_some() || began.elapsed() >= patience {
                return reason;
            }
            thread::sleep(Duration::from_millis(200));
        }
    }
}

/// A check's name in the log and in [`slurmyard_protocol::Status::failing`].
fn part(check: &str) -> String {
    format!("the check {check}")
}

/// Sends a job that has not started back to the queue, or says why it cannot run.
pub fn turn_away(job: &str, worker: &str, reason: &str) {
    let why = format!("{worker} is out of service ({reason})");
    for _ in 0..3 {
        match job.parse().map(queue::job) {
            Ok(Ok(Some(job))) if job.phase == Phase::OnNodes && job.state != "COMPLETING" => {
                if queue::requeue_or_cancel(&job, &why) != Requeue::Unknown {
                    break;
                }
            }
            Ok(Err(_)) => {}
            _ => break,
        }
    }
    // slurmd starts the job when the prolog ends, unless Slurm's order to end it has come by then.
    thread::sleep(Duration::from_secs(2));
}
