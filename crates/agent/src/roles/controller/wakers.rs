//! Holds each job's PrologSlurmctld until its workers are up, as its end makes Slurm start the job
//! at once.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use parking_lot::Mutex;
use slurmyard_protocol::REASON_PREFIX;
use slurmyard_slurm::hostlist;

use super::scheduling::LAUNCH;
use crate::os::process;
use crate::pod::hook::{self, Call};
use crate::slurm_cli::record::{PATIENCE, Record, scontrol};

const SOONEST: Duration = Duration::from_millis(100);
const LATEST: Duration = Duration::from_secs(1);

/// One look at Slurm serves all jobs that are waiting.
#[derive(Default)]
struct Lookout {
    /// By the thread that waits for them.
    wanted: Mutex<Vec<(thread::ThreadId, Vec<String>)>>,
    /// When the last look began, and what it found if it succeeded.
    last: Mutex<Option<(Instant, Option<Arc<Sight>>)>>,
}

struct Sight {
    /// The workers that are waited for and are not up.
    awaited: BTreeMap<String, Record>,
    /// The jobs that are still waiting.
    jobs: BTreeSet<String>,
}

/// Keeps prologs from ending while slurmctld stops or reconfigures. It would save their jobs as
/// running, and drop the messages that launch them. One that it kills instead is run again
/// afterwards.
#[derive(Clone, Default)]
pub struct Gate(Arc<Mutex<(bool, Option<Instant>)>>);

impl Gate {
    pub fn open(&self) {
        self.0.lock().0 = true;
    }

    /// Returns once the last job that was let through has had time to be launched.
    pub fn close(&self) {
        let (_, last) = std::mem::take(&mut *self.0.lock());
        thread::sleep(last.map_or(Duration::ZERO, |last| LAUNCH.saturating_sub(last.elapsed())));
    }

    fn pass(&self) -> bool {
        let (is_open, last) = &mut *self.0.lock();
        *last = is_open.then(Instant::now);
        *is_open
    }
}

pub fn serve() -> Result<Gate> {
    let (lookout, gate) = (Arc::new(Lookout::default()), Gate::default());
    let handle = gate.clone();
    hook::serve(move |call, is_waiting| {
        let (me, wanted) = (thread::current().id(), || lookout.wanted.lock());
        let workers = hostlist::expand(call.variable("SLURM_JOB_NODELIST")).unwrap_or_default();
        wanted().push((me, workers.clone()));
        wait(&lookout, call, &workers, is_waiting);
        wanted().retain(|(waiter, _)| *waiter != me);
        while !gate.pass() && is_waiting() {
            thread::sleep(SOONEST / 4);
        }
    })?;
    Ok(handle)
}

/// Slurm leaves the prolog of a requeued job running, and does not start the job again until it has
/// ended.
fn wait(lookout: &Lookout, call: &Call, workers: &[String], is_waiting: &dyn Fn() -> bool) {
    let (began, mut told) = (Instant::now(), BTreeSet::new());
    let mut since = began;
    while is_waiting() {
        let sight = lookout.look(since);
        since = Instant::now();
        if let Some(sight) = sight {
            let mut awaited = workers.iter().filter_map(|name| sight.awaited.get(name)).peekable();
            if awaited.peek().is_none() || !sight.jobs.contains(call.job()) {
                return;
            }
            let news = awaited
                .map(|record| record.text("Comment"))
                .find(|it| it.starts_with(REASON_PREFIX));
            if let Some(news) = news.filter(|news| told.insert((*news).to_owned())) {
                tell(call.job(), news);
            }
        }
        thread::sleep((began.elapsed() / 50).clamp(SOONEST, LATEST));
    }
}

/// The slurmd that tells Slurm of the boot is not the one that stays, and names no instance.
fn is_up(record: &Record) -> bool {
    !record.is_off() && (!record.is(&["CLOUD"]) || !record.field("InstanceId").is_empty())
}

/// Prints on the terminal of an `srun` or `salloc`. For a batch job, Slurm would call the worker
/// that is not there.
fn tell(job: &str, news: &str) {
    let is_batch =
        process::run("squeue", &["--noheader", "--jobs", job, "--Format=BatchFlag"], PATIENCE);
    if is_batch.is_ok_and(|flag| flag.trim() == "0") {
        let _ = scontrol(&["notify", job, news]);
    }
}

impl Lookout {
    /// How things stood at some time after `since`.
    fn look(&self, since: Instant) -> Option<Arc<Sight>> {
        let mut last = self.last.lock();
        if last.as_ref().is_none_or(|(began, _)| *began < since) {
            let (began, wanted) = (Instant::now(), self.wanted.lock());
            let names = BTreeSet::from_iter(
                wanted.iter().flat_map(|(_, workers)| workers).map(String::as_str),
            );
            let list = hostlist::compress(names);
            drop(wanted);
            *last = Some((began, Sight::of(&list).ok().map(Arc::new)));
        }
        last.as_ref()?.1.clone()
    }
}

impl Sight {
    fn of(workers: &str) -> Result<Self> {
        let records = Record::read_many(workers)?.into_iter().filter(|record| !is_up(record));
        let awaited = BTreeMap::from_iter(records.map(|record| (record.name().to_owned(), record)));
        let configuring = ["--all", "--noheader", "--states=CONFIGURING", "--format=%A"];
        let jobs = if awaited.is_empty() {
            String::new()
        } else {
            process::run("squeue", &configuring, PATIENCE)?
        };
        Ok(Self { awaited, jobs: jobs.split_whitespace().map(str::to_owned).collect() })
    }
}
