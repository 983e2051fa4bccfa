//! Holds each job to its memory where no cgroup does, and stops the culprit before the kernel picks
//! a victim.

mod charge;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Thread};
use std::time::{Duration, Instant, SystemTime};

use nix::sys::signal::Signal;
use slurmyard_protocol::{SHARED_MEMORY, path};
use slurmyard_slurm::hostlist;

use self::charge::{File, Usage};
use super::cgroup::Memory;
use crate::log::log;
use crate::os::identity::Identity;
use crate::os::processes::{self, Process, Step, Table};
use crate::os::{disk, process};
use crate::slurm_cli::record::scontrol;

const POLL: Duration = Duration::from_secs(1);
const MIB: u64 = 1 << 20;
/// More than one CPU can fill in a second.
const FILL_RATE: u64 = 4096 * MIB;
/// A file for each slurmstepd whose tasks are being killed, which the preloaded library looks for.
const MARKS: &str = "/run/slurmyard/out-of-memory";

struct Watch {
    worker: String,
    owns_shared_memory: bool,
    /// By job: when it was first seen, and its limit in bytes once Slurm has told it. 0 is no
    /// limit.
    jobs: Mutex<BTreeMap<u32, (SystemTime, Option<u64>)>>,
}

/// Returns the threads, which sleep while there is no step.
pub fn watch(worker: &str, owns_shared_memory: bool) -> Vec<Thread> {
    let watch =
        Arc::new(Watch { worker: worker.to_owned(), owns_shared_memory, jobs: Mutex::default() });
    let run = |work: Box<dyn Fn(&Watch) -> Duration + Send>| {
        let watch = Arc::clone(&watch);
        let looks = move || {
            thread::park();
            if is_set("proctrack/cgroup") {
                return;
            }
            loop {
                let pause = work(&watch);
                if processes::has_steps() { thread::sleep(pause) } else { thread::park() }
            }
        };
        thread::spawn(looks).thread().clone()
    };
    let guard =
        Memory::of_container().map(|memory| run(Box::new(move |watch| watch.guard(&memory))));
    guard.into_iter().chain([run(Box::new(Watch::poll))]).collect()
}

fn is_set(word: &str) -> bool {
    let conf = fs::read_to_string(Path::new(path::SLURMD_SPOOL).join("conf-cache/slurm.conf"));
    conf.is_ok_and(|conf| conf.split(['=', ',', '\n']).any(|it| it.eq_ignore_ascii_case(word)))
}

fn mark(step: &Step) -> std::path::PathBuf {
    Path::new(MARKS).join(step.daemon.id.to_string())
}

fn tasks_of<'a>(steps: &[Step<'a>], jobs: &BTreeSet<u32>) -> Vec<&'a Process> {
    steps
        .iter()
        .filter(|step| jobs.contains(&step.job))
        .flat_map(|step| step.tasks.clone())
        .collect()
}

impl Watch {
    fn jobs(&self) -> MutexGuard<'_, BTreeMap<u32, (SystemTime, Option<u64>)>> {
        self.jobs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns how long to rest.
    fn poll(&self) -> Duration {
        let (began, table) = (Instant::now(), Table::read());
        let steps = table.steps();
        for old in fs::read_dir(MARKS).into_iter().flatten().flatten() {
            let _ = steps
                .iter()
                .all(|step| mark(step) != old.path())
                .then(|| fs::remove_file(old.path()));
        }
        self.jobs().retain(|job, _| steps.iter().any(|step| step.job == *job));
        // Slurm is not asked about a job that is over in a moment.
        for job in BTreeSet::from_iter(steps.iter().map(|step| step.job)) {
            let (seen, limit) =
                *self.jobs().entry(job).or_insert((SystemTime::now() - POLL * 2, None));
            if limit.is_none() && seen.elapsed().is_ok_and(|age| age > POLL * 5 / 2) {
                let details = scontrol(&["--details", "show", "job", &job.to_string()]);
                self.jobs()
                    .insert(job, (seen, details.ok().map(|it| limit_in(&it, job, &self.worker))));
            }
        }
        let over = |is_exact| charge::over_limit(&self.usage(&steps, is_exact), &self.files());
        if is_set("OverMemoryKill") && !over(false).is_empty() {
            self.judge(over(true).into_keys().collect());
        }
        // Measuring exactly holds up the processes that are measured.
        POLL.max(began.elapsed() * 10).min(POLL * 10)
    }

    /// Returns how long it is until memory could run out.
    fn guard(&self, memory: &Memory) -> Duration {
        // Half of what the operator keeps back from jobs.
        let margin = (memory.limit / 20).clamp(64 * MIB, 1024 * MIB).min(memory.limit / 2) / 2;
        let rate = FILL_RATE * thread::available_parallelism().map_or(1, |cpus| cpus.get() as u64);
        if let Some(room) = memory.limit.checked_sub(memory.used() + margin) {
            return Duration::from_millis((room * 1000 / rate).clamp(2, 1000));
        }
        let table = Table::read();
        let steps = table.steps();
        let growing = Vec::from_iter(
            steps.iter().filter(|step| !mark(step).exists()).flat_map(|step| &step.tasks),
        );
        let outsiders =
            table.iter().filter(|it| it.uid != Identity::current().uid && !growing.contains(&it));
        let paused = Vec::from_iter(
            growing.iter().map(|it| **it).chain(outsiders).filter(|it| !it.is_stopped),
        );
        processes::signal(paused.iter().copied(), Signal::SIGSTOP);
        let stopped = Table::read();
        let steps = stopped.steps();
        let usage = self.usage(&steps, true);
        let in_jobs = tasks_of(&steps, &usage.iter().map(|it| it.job).collect());
        let outsiders =
            stopped.iter().filter(|it| it.uid != Identity::current().uid && !in_jobs.contains(it));
        let outsider = outsiders.max_by_key(|it| it.resident).filter(|it| it.resident >= margin);
        let mut victims = charge::over_limit(&usage, &self.files());
        match outsider.filter(|_| victims.is_empty()) {
            Some(process) => {
                log!(
                    "memory is about to run out, so process {} is killed, which is of no job",
                    process.id
                );
                processes::signal([process], Signal::SIGKILL);
                process::wait_until(POLL * 30, || {
                    Table::read().iter().all(|it| it.id != process.id)
                });
            }
            None if victims.is_empty() => {
                victims.extend(charge::likeliest_cause(&usage, &self.files(), margin))
            }
            None => {}
        }
        // Memory is free only once they have ended, and until then another job would be killed in
        // vain.
        victims.iter().for_each(|(job, news)| kill(*job, news));
        processes::signal(paused, Signal::SIGCONT);
        Duration::from_millis(if victims.is_empty() && outsider.is_none() { 500 } else { 0 })
    }

    /// Pages pass from process to process while they are counted, so only a count with all of them
    /// stopped decides.
    fn judge(&self, suspects: BTreeSet<u32>) {
        if suspects.is_empty() {
            return;
        }
        let table = Table::read();
        let paused = Vec::from_iter(
            tasks_of(&table.steps(), &suspects).into_iter().filter(|it| !it.is_stopped),
        );
        processes::signal(paused.iter().copied(), Signal::SIGSTOP);
        let over = charge::over_limit(&self.usage(&Table::read().steps(), true), &self.files());
        over.iter()
            .filter(|(job, _)| suspects.contains(job))
            .for_each(|(job, news)| kill(*job, news));
        processes::signal(paused, Signal::SIGCONT);
    }

    /// Without `is_exact`, each figure is one that the true one cannot pass.
    fn usage(&self, steps: &[Step], is_exact: bool) -> Vec<Usage> {
        let jobs = self.jobs().clone();
        let of = |job| {
            let tasks = tasks_of(steps, &[job].into());
            let (since, limit) =
                jobs.get(&job).copied().unwrap_or((SystemTime::now() - POLL * 2, None));
            let (private, shared) = match is_exact {
                true => charge::of(
                    tasks.iter().map(|it| (it.id, it.parent, it.resident, it.file("smaps_rollup"))),
                ),
                false => (tasks.iter().map(|task| task.resident).sum(), 0),
            };
            Some(Usage {
                job,
                uid: tasks.first()?.uid,
                since,
                limit: limit.filter(|it| *it > 0),
                private,
                shared,
            })
        };
        BTreeSet::from_iter(steps.iter().map(|step| step.job)).into_iter().filter_map(of).collect()
    }

    fn files(&self) -> Vec<File> {
        let all = disk::walk(Path::new(SHARED_MEMORY)).take_while(|_| self.owns_shared_memory);
        let file = |(_, it): (_, fs::Metadata)| {
            Some(File {
                uid: it.uid(),
                size: it.blocks() * 512 / it.nlink().max(1),
                written: it.modified().ok()?,
            })
        };
        all.filter_map(file).collect()
    }
}

/// The job is stopped already, so there is time for the news to reach its output first.
fn kill(job: u32, news: &str) {
    let is_its = |step: &Step| step.job == job;
    if Table::read().steps().iter().filter(|step| is_its(step)).all(|step| mark(step).exists()) {
        return;
    }
    Table::read()
        .steps()
        .into_iter()
        .filter(is_its)
        .for_each(|step| _ = disk::put(&mark(&step), b"", 0o644));
    let news = format!("job {job} {news}, being killed");
    log!("{news}");
    let _ = scontrol(&["notify", &job.to_string(), &news]);
    thread::sleep(Duration::from_millis(200));
    processes::kill_all(|table| tasks_of(&table.steps(), &[job].into()));
    process::wait_until(POLL * 30, || tasks_of(&Table::read().steps(), &[job].into()).is_empty());
}

/// What `scontrol --details show job` gives the job on this worker, in bytes. An array's own ID
/// shows every task. A user's text can hold more such lines, so the least counts.
fn limit_in(details: &str, job: u32, worker: &str) -> u64 {
    let heading = format!("{job} ");
    let records = format!("\n{details}");
    let own = records.split("\nJobId=").filter(|record| record.starts_with(&heading));
    let size = |line: &str| {
        let field =
            |key| line.split_whitespace().find_map(|word: &str| word.strip_prefix::<&str>(key));
        hostlist::expand(field("Nodes=")?).ok()?.iter().any(|name| name == worker).then_some(())?;
        field("Mem=")?.parse::<u64>().ok().filter(|size| *size > 0)
    };
    own.flat_map(str::lines).filter_map(size).min().unwrap_or(0).saturating_mul(MIB)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_is_that_of_this_task_on_this_worker() {
        let details = "JobId=3 ArrayJobId=2\n   Nodes=cpu-0 CPU_IDs=0 Mem=50 GRES=\n\n\
            JobId=2 JobName=x\n   Nodes=cpu-0 Mem=9000\n   Nodes=cpu-[0-1] CPU_IDs=0 Mem=100 \
            GRES=\n   Nodes=cpu-2 Mem=70\n";
        assert_eq!(
            [("cpu-0", 2), ("cpu-2", 2), ("cpu-0", 3), ("cpu-9", 2)]
                .map(|(at, job)| limit_in(details, job, at) / MIB),
            [100, 70, 50, 0]
        );
    }
}
