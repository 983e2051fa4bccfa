//! Holds each job to its memory where no cgroup does, and stops the culprit before the kernel picks
//! a victim.

pub mod charge;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::sync::Arc;
use std::thread::{self, Thread};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use nix::sys::signal::Signal;
use nix::time::ClockId;
use parking_lot::Mutex;
use slurmyard_protocol::SHARED_MEMORY;

use self::charge::{File, Usage};
use super::allocation::Allocation;
use super::cgroup::Memory;
use super::confinement::Confinement;
use super::{out_of_memory, settings};
use crate::log::log;
use crate::os::identity::Identity;
use crate::os::processes::{self, Process, Step, Table, tasks_of};
use crate::os::{disk, process};

const POLL: Duration = Duration::from_secs(1);
const MIB: u64 = 1 << 20;
/// More than one CPU can fill in a second.
const FILL_RATE: u64 = 4096 * MIB;

struct Watch {
    worker: String,
    owns_shared_memory: bool,
    confinement: Option<Arc<Confinement>>,
    /// By job: when it was first seen, and its limit in bytes once Slurm has told it. 0 is no
    /// limit.
    jobs: Mutex<BTreeMap<u32, (SystemTime, Option<u64>)>>,
    /// By UID: the jobs that the last poll saw, and when one was last found to have ended.
    users: Mutex<BTreeMap<u32, (BTreeSet<u32>, SystemTime)>>,
}

/// Returns the threads, which sleep while there is no step.
pub fn watch(
    worker: &str,
    owns_shared_memory: bool,
    confinement: Option<Arc<Confinement>>,
) -> Vec<Thread> {
    let watch = Arc::new(Watch {
        worker: worker.to_owned(),
        owns_shared_memory,
        confinement,
        jobs: Mutex::default(),
        users: Mutex::default(),
    });
    let run = |work: Box<dyn Fn(&Watch) -> Duration + Send>| {
        let watch = Arc::clone(&watch);
        let looks = move || {
            thread::park();
            if settings::uses_cgroups() {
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
    guard.into_iter().chain([run(Box::new(|watch| rest_after(|| watch.poll())))]).collect()
}

/// Measuring holds up the processes that are measured, so a dear poll is followed by a long rest.
/// Waiting for Slurm, for a CPU or for a killed job's end is no such cost.
fn rest_after(poll: impl FnOnce()) -> Duration {
    let spent = || ClockId::CLOCK_THREAD_CPUTIME_ID.now().map(Duration::from).unwrap_or_default();
    let before = spent();
    poll();
    (spent().saturating_sub(before) * 10).clamp(POLL, POLL * 10)
}

impl Watch {
    fn poll(&self) {
        let table = Table::read();
        let steps = table.steps();
        out_of_memory::forget_ended_steps();
        self.jobs.lock().retain(|job, _| steps.iter().any(|step| step.job == *job));
        // Slurm is not asked about a job that is over in a moment.
        for job in self.unconfined(&steps) {
            let (seen, limit) =
                *self.jobs.lock().entry(job).or_insert((SystemTime::now() - POLL * 2, None));
            if limit.is_none() && seen.elapsed().is_ok_and(|age| age > POLL * 5 / 2) {
                let allocation = Allocation::read(job, &self.worker).ok();
                self.jobs.lock().insert(job, (seen, allocation.map(|it| it.memory.unwrap_or(0))));
            }
        }
        self.note_ends(&steps);
        let over = |is_exact| {
            charge::over_limit(&self.usage(&steps, is_exact), &self.files_of_the_living())
        };
        if settings::enforces_memory() && !over(false).is_empty() {
            self.judge(over(true).into_keys().collect());
        }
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
            steps
                .iter()
                .filter(|step| !out_of_memory::is_reported(step))
                .flat_map(|step| &step.tasks),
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
        let in_jobs = Vec::from_iter(steps.iter().flat_map(|step| step.tasks.iter().copied()));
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
        kill_and_resume(&victims, &steps, paused);
        Duration::from_millis(if victims.is_empty() && outsider.is_none() { 500 } else { 0 })
    }

    /// Pages pass from process to process while they are counted, so only a count with all of them
    /// stopped decides.
    fn judge(&self, suspects: BTreeSet<u32>) {
        if suspects.is_empty() {
            return;
        }
        let table = Table::read();
        let steps = table.steps();
        let tasks = suspects.iter().flat_map(|job| tasks_of(&steps, *job));
        let paused = Vec::from_iter(tasks.filter(|it| !it.is_stopped));
        processes::signal(paused.iter().copied(), Signal::SIGSTOP);
        let mut over = charge::over_limit(
            &self.usage(&Table::read().steps(), true),
            &self.files_of_the_living(),
        );
        over.retain(|job, _| suspects.contains(job));
        kill_and_resume(&over, &steps, paused);
    }

    /// Without `is_exact`, each figure is one that the true one cannot pass.
    fn usage(&self, steps: &[Step], is_exact: bool) -> Vec<Usage> {
        let jobs = self.jobs.lock().clone();
        let of = |job| {
            let tasks = tasks_of(steps, job);
            let (since, limit) =
                jobs.get(&job).copied().unwrap_or((SystemTime::now() - POLL * 2, None));
            let (private, shared) = match is_exact {
                true => charge::measure(&tasks),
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
        self.unconfined(steps).into_iter().filter_map(of).collect()
    }

    /// The jobs that the kernel does not hold to their memory.
    fn unconfined(&self, steps: &[Step]) -> BTreeSet<u32> {
        let held = self.confinement.as_ref().map(|it| it.held()).unwrap_or_default();
        steps.iter().map(|step| step.job).filter(|job| !held.contains(job)).collect()
    }

    fn note_ends(&self, steps: &[Step]) {
        let mut users = self.users.lock();
        let living =
            BTreeMap::from_iter(steps.iter().filter_map(|it| Some((it.job, *it.tasks.first()?))));
        for (jobs, ended) in users.values_mut() {
            if jobs.extract_if(.., |job| !living.contains_key(job)).count() > 0 {
                *ended = SystemTime::now();
            }
        }
        for (job, task) in living {
            users.entry(task.uid).or_insert((BTreeSet::new(), UNIX_EPOCH)).0.insert(job);
        }
    }

    /// Without those that a job which has ended can have written. They count only when the worker
    /// runs out of memory.
    fn files_of_the_living(&self) -> Vec<File> {
        let users = self.users.lock();
        let is_newer = |it: &File| users.get(&it.uid).is_none_or(|(_, ended)| it.written > *ended);
        self.files().into_iter().filter(is_newer).collect()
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

/// A victim that the other thread is about to kill stays stopped, as it would go on growing.
fn kill_and_resume(victims: &BTreeMap<u32, String>, steps: &[Step], paused: Vec<&Process>) {
    victims.iter().for_each(|(job, news)| kill(*job, news));
    let tasks = victims.keys().flat_map(|job| tasks_of(steps, *job));
    let doomed = BTreeSet::from_iter(tasks.map(|it| it.id));
    processes::signal(paused.into_iter().filter(|it| !doomed.contains(&it.id)), Signal::SIGCONT);
}

/// The job is stopped already, so there is time for the news to reach its output first.
fn kill(job: u32, news: &str) {
    if !out_of_memory::report(job, news) {
        return;
    }
    processes::kill_all(|table| tasks_of(&table.steps(), job));
    process::wait_until(POLL * 30, || tasks_of(&Table::read().steps(), job).is_empty());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_poll_that_only_waits_does_not_put_off_the_next() {
        assert_eq!(rest_after(|| thread::sleep(POLL / 4)), POLL);
    }
}
