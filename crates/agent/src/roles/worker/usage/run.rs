//! One run of one job on this worker.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use nix::unistd::Pid;
use slurmyard_jobs::{Job, Summary};
use slurmyard_protocol::Watchdog;

use super::gpus::Gpus;
use super::series::Series;
use super::{notes, store, watchdog};
use crate::log::log;
use crate::os::processes::{Process, Step};
use crate::roles::worker::allocation::Allocation;
use crate::roles::worker::memory::charge;
use crate::slurm_cli::record::scontrol;
use crate::status::Usage;

/// Slurm hears nothing of a shorter job, unless there is a note on it.
const FIRST_REPORT: Duration = Duration::from_secs(30);
const RAREST_REPORT: Duration = Duration::from_secs(900);
/// How many other workers a summary is of.
const SAMPLED_WORKERS: usize = 63;

pub struct Run {
    number: u32,
    began: Instant,
    sampled: Instant,
    seen: Instant,
    /// The slurmstepd of its script.
    script: Option<Pid>,
    /// By slurmstepd: the CPU time of its step, in hundredths of a second.
    ticks: BTreeMap<Pid, u64>,
    /// Unset until Slurm has said which it has.
    gpus: Option<BTreeSet<usize>>,
    cpu: Series,
    memory: Series,
    /// In MiB, with the time from which to measure it again.
    held: (u64, Instant),
    gpu: Series,
    gpu_memory: u64,
    notes: Vec<String>,
    output: BTreeSet<(PathBuf, String)>,
    last_output: Instant,
    last_gpu_use: Instant,
    /// As Slurm last had it, if this is its first worker.
    job: Option<Job>,
    watchdogs: Vec<Watchdog>,
    /// Unset once this worker has nothing more to tell Slurm.
    report_at: Option<Instant>,
    judge_at: Instant,
}

impl Run {
    pub fn new(number: u32) -> Self {
        let now = Instant::now();
        Self {
            number,
            began: now,
            sampled: now,
            seen: now,
            script: None,
            ticks: BTreeMap::new(),
            gpus: None,
            cpu: Series::of_means(),
            memory: Series::of_peaks(),
            held: (0, now),
            gpu: Series::of_means(),
            gpu_memory: 0,
            notes: Vec::new(),
            output: BTreeSet::new(),
            last_output: now,
            last_gpu_use: now,
            job: None,
            watchdogs: Vec::new(),
            report_at: Some(now + FIRST_REPORT),
            judge_at: now,
        }
    }

    pub fn has_started_again(&mut self, steps: &[&Step]) -> bool {
        let script = steps.iter().find(|step| step.is_batch).map(|step| step.daemon.id);
        script.is_some_and(|script| *self.script.get_or_insert(script) != script)
    }

    pub fn absence(&self) -> Duration {
        self.seen.elapsed()
    }

    fn is_worth_storing(&self) -> bool {
        self.seen - self.began >= FIRST_REPORT || !self.notes.is_empty()
    }

    pub fn has_more_to_store(&self) -> bool {
        self.report_at.is_some() && self.is_worth_storing()
    }

    pub fn note(&mut self, note: String) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub fn sample(&mut self, worker: &str, steps: &[&Step], gpus: &Gpus, every: Duration) {
        let (now, period) = (Instant::now(), self.sampled.elapsed());
        self.seen = now;
        if period < every * 9 / 10 {
            return;
        }
        let tasks = Vec::from_iter(steps.iter().flat_map(|step| step.tasks.iter().copied()));
        let ticks =
            BTreeMap::from_iter(steps.iter().map(|step| (step.daemon.id, step.cpu_ticks())));
        let mut new = 0;
        for (step, ticks) in &ticks {
            // The time of a process that has ended is missing until its parent has waited for it.
            let known = self.ticks.entry(*step).or_default();
            new += ticks.saturating_sub(*known);
            *known = *ticks.max(known);
        }
        self.ticks.retain(|step, _| ticks.contains_key(step));
        self.cpu.push((new as f64 / period.as_secs_f64()).round() as u64);
        if self.held.1 <= now {
            // Measuring holds up the processes that are measured, the more so the larger they are.
            self.held = (memory(&tasks).div_ceil(1 << 20), now + now.elapsed() * 100);
        }
        self.memory.push(self.held.0);

        let output = BTreeSet::from_iter(steps.iter().flat_map(|step| step.outputs()));
        // A job that is suspended, or between two steps, is not hung.
        let is_paused = tasks.iter().all(|task| task.is_stopped);
        if is_paused || !output.is_subset(&self.output) {
            self.last_output = now;
        }
        if gpus.exist() && self.gpus.is_none() {
            self.gpus = Allocation::read(self.number, worker).ok().map(|it| it.gpus);
        }
        let loads = Vec::from_iter(self.gpus.iter().flatten().map(|index| gpus.load(*index)));
        if is_paused || loads.iter().any(|load| load.is_none_or(|it| it.percent > 0)) {
            self.last_gpu_use = now;
        }
        let percents = Vec::from_iter(loads.iter().flatten().map(|load| load.percent));
        if !percents.is_empty() {
            self.gpu.push(Summary::mean(&percents));
        }
        self.gpu_memory =
            loads.iter().flatten().map(|it| it.memory).fold(self.gpu_memory, u64::max);
        (self.output, self.sampled) = (output, now);
    }

    pub fn usage(&self) -> Usage {
        let summary = Summary {
            start: self.job.as_ref().and_then(|job| job.started).unwrap_or(0),
            seconds: (self.sampled - self.began).as_secs(),
            workers: 1,
            cpu: self.cpu.points(),
            memory: self.memory.points(),
            gpu: self.gpu.points(),
            gpu_memory: self.gpu_memory,
            notes: self.notes.clone(),
        };
        let until_sampled = |since| self.sampled.saturating_duration_since(since).as_secs();
        let has_gpus = self.gpus.as_ref().is_some_and(|it| !it.is_empty());
        Usage {
            summary,
            silent: until_sampled(self.last_output),
            idle: has_gpus.then(|| until_sampled(self.last_gpu_use)),
        }
    }

    /// Tells Slurm what is due. `is_here` says that the job still has a step on this worker.
    pub fn follow(&mut self, worker: &str, is_here: bool) {
        let Some(report_at) = self.report_at.filter(|_| self.is_worth_storing()) else { return };
        let suspect = self.job.as_ref().filter(|_| is_here && self.judge_at <= Instant::now());
        let finding =
            suspect.and_then(|job| watchdog::judge(job, &self.watchdogs, &[self.usage()]));
        let is_news =
            finding.is_some_and(|it| it.requeue || !self.notes.contains(&reported(&it.what)));
        let has_just_left = !is_here && self.absence() < FIRST_REPORT / 2;
        if report_at <= Instant::now() || is_news || has_just_left || notes::is_last() {
            let pause = (self.began.elapsed() / 4).clamp(FIRST_REPORT, RAREST_REPORT);
            self.report_at = Some(Instant::now() + if is_here { pause } else { FIRST_REPORT });
            self.judge_at = Instant::now() + FIRST_REPORT * u32::from(is_news);
            if let Err(error) = self.report(worker, is_here) {
                log!("cannot store the summary of job {}: {error:#}", self.number);
            }
        }
    }

    fn report(&mut self, worker: &str, is_here: bool) -> Result<()> {
        let is_first = |job: &Job| match &*job.first_worker {
            first if job.is_batch => first == worker,
            _ => store::workers(job).first().is_some_and(|first| first == worker),
        };
        let known = self.job.as_ref().map(|job| job.started);
        let is_this_run = |job: &Job| !job.is_waiting() && known.is_none_or(|it| it == job.started);
        let Some(job) = store::read(self.number)?.filter(|it| is_first(it) && is_this_run(it))
        else {
            self.report_at = None;
            return Ok(());
        };
        let mistake;
        (self.watchdogs, mistake) = watchdog::of(&job);
        self.job = Some(job.clone());
        if job.is_over() || job.state == "COMPLETING" {
            if !is_here && store::write_last(&job, &self.summary(&job, worker))? {
                self.report_at = None;
            }
            return Ok(());
        }
        mistake.into_iter().for_each(|mistake| self.tell(&job, mistake));
        let is_suspect =
            is_here && watchdog::judge(&job, &self.watchdogs, &[self.usage()]).is_some();
        let finding = is_suspect.then(|| store::gather(&job, worker, usize::MAX)).and_then(
            |(mut parts, is_whole)| {
                parts.push(self.usage());
                watchdog::judge(&job, &self.watchdogs, &parts).filter(|_| is_whole)
            },
        );
        finding.iter().for_each(|it| self.tell(&job, reported(&it.what)));
        // Before any requeue, so that the run's record says why it has ended.
        let written = store::write(&job, &self.summary(&job, worker));
        if finding.is_some_and(|it| it.requeue) {
            match scontrol(&["requeue", &job.id]) {
                Ok(_) => self.report_at = None,
                Err(error) => log!("job {} goes on: {error:#}", job.id),
            }
        }
        written
    }

    fn summary(&self, job: &Job, worker: &str) -> Summary {
        let others = store::gather(job, worker, SAMPLED_WORKERS).0;
        let parts = [self.usage()].into_iter().chain(others).map(|part| part.summary);
        Summary::of_all(&Vec::from_iter(parts))
    }

    /// In the job's output and in its summary, once.
    fn tell(&mut self, job: &Job, news: String) {
        if !self.notes.contains(&news) {
            log!("job {}: {news}", job.id);
            let _ = scontrol(&["notify", &self.number.to_string(), &news]);
            self.notes.push(news);
        }
    }
}

fn reported(finding: &str) -> String {
    format!("the watchdog found {finding}")
}

/// In bytes, with what its processes share counted once.
fn memory(tasks: &[&Process]) -> u64 {
    let (private, shared) = match tasks {
        [only] => (only.resident, 0),
        _ => charge::measure(tasks),
    };
    private + shared
}
