//! Samples what each job uses, keeps a summary of that with the job, and runs its watchdogs.
//!
//! Every worker samples its own part. The job's first worker gathers the parts and tells Slurm,
//! ever more rarely as the job ages, so that a summary is there even if the worker is lost.

mod gpus;
pub mod notes;
mod run;
mod series;
mod store;
mod watchdog;

use std::collections::{BTreeMap, BTreeSet};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use slurmyard_protocol::Registration;

use self::gpus::Gpus;
use self::run::Run;
use crate::os::process;
use crate::os::processes::{self, Table};
use crate::status::SharedStatus;

const SAMPLE_EVERY: Duration = Duration::from_secs(5);
/// How long the first worker may take to ask for a part that has ended.
const KEPT: Duration = Duration::from_secs(120);

/// Returns the thread, which sleeps while there is no job.
pub fn watch(registration: &Registration, shared: &SharedStatus) -> Thread {
    let (worker, shared) = (registration.name.clone(), shared.clone());
    let vendor = registration.gpus.as_ref().map(|gpus| gpus.vendor);
    let looks = move || {
        let mut runs = BTreeMap::<u32, Run>::new();
        let mut due = Instant::now();
        loop {
            notes::set_pending(runs.values().any(Run::has_more_to_store));
            let began = Instant::now();
            match runs.is_empty() && !processes::has_steps() {
                true => thread::park(),
                false if notes::is_last() => thread::park_timeout(SAMPLE_EVERY / 20),
                false => thread::park_timeout(due.saturating_duration_since(began)),
            }
            // Tasks that start in a stream must not make it look all the time.
            thread::sleep((SAMPLE_EVERY / 20).saturating_sub(began.elapsed()));
            due = next_sample(due, Instant::now());
            look(&worker, &mut runs, &Gpus::new(vendor), &shared);
        }
    };
    thread::spawn(looks).thread().clone()
}

/// A look that a new task has brought forward does not put off the sample that was due.
fn next_sample(due: Instant, look: Instant) -> Instant {
    if look < due { due } else { look + SAMPLE_EVERY }
}

fn look(worker: &str, runs: &mut BTreeMap<u32, Run>, gpus: &Gpus, shared: &SharedStatus) {
    let table = Table::read();
    let steps = table.steps();
    let here = BTreeSet::from_iter(steps.iter().map(|step| step.job));
    for job in &here {
        let own = Vec::from_iter(steps.iter().filter(|step| step.job == *job));
        let run = runs.entry(*job).or_insert_with(|| Run::new(*job));
        if run.has_started_again(&own) {
            *run = Run::new(*job);
        }
        run.sample(worker, &own, gpus, SAMPLE_EVERY);
    }
    for (job, note) in notes::take() {
        runs.entry(job).or_insert_with(|| Run::new(job)).note(note);
    }
    *shared.usage.lock() = runs.iter().map(|(job, run)| (*job, run.usage())).collect();
    runs.iter_mut().for_each(|(job, run)| run.follow(worker, here.contains(job)));
    runs.retain(|_, run| run.absence() < KEPT);
}

/// A drained worker's pod is deleted the moment that its last job has left.
pub fn finish(thread: &Thread) {
    notes::begin_last();
    thread.unpark();
    process::wait_until(SAMPLE_EVERY, || !notes::is_pending());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_task_that_starts_between_two_samples_does_not_delay_the_second() {
        let start = Instant::now();
        let at = |seconds| start + Duration::from_secs(seconds);
        assert_eq!(next_sample(at(35), at(34)), at(35));
        assert_eq!(next_sample(at(35), at(35)), at(40));
        assert_eq!(next_sample(at(35), at(90)), at(95));
    }
}
