//! What a worker does for its jobs when the platform ends its pod.
//!
//! A job is requeued first, which makes Slurm send it SIGTERM on all its nodes and wait `KillWait`.
//! Signalled directly, a job that saved a checkpoint and exited would be recorded as finished.

use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use nix::sys::signal::Signal;
use slurmyard_protocol::{REASON_LENDING, REQUEUE_PAUSE, pod_reason, split_instance_id};
use slurmyard_slurm::model::Job;

use crate::log::log;
use crate::os::process;
use crate::os::processes::{self, Table};
use crate::slurm_cli::queue::{self, Requeue};
use crate::slurm_cli::record::{Record, scontrol};

/// How long Slurm is asked again for a requeue that it has not answered.
const KEEP_ASKING: Duration = Duration::from_secs(10);
/// How long the jobs that may outlive this worker leave the others to save their work.
const OTHERS_FIRST: Duration = Duration::from_secs(20);

/// Returns when the jobs have gone. The kubelet sets the limit: it kills the pod when its grace
/// runs out.
pub fn release_jobs(name: &str, instance: &str) {
    if let Err(error) = hand_back(name, instance) {
        log!("cannot requeue this worker's jobs, so they are only signalled: {error:#}");
        signal_and_wait(|_| true);
    }
}

/// Whether a job can go on without this worker, as it does if it was submitted with `--no-kill`.
/// Slurm does not show that option, and heeds it only for a node that is down.
fn may_outlive(job: &Job, worker: &str) -> bool {
    job.nodes.len() > 1 && job.script_on.as_deref() != Some(worker)
}

fn hand_back(name: &str, instance: &str) -> Result<()> {
    let (record, node) = (Record::read(name)?, format!("NodeName={name}"));
    ensure!(record.is_of(instance), "{name} is another pod's by now");
    if !record.is_closed() {
        let reason = pod_reason(split_instance_id(instance).map(|(node, _)| node), "ending");
        scontrol(&["update", &node, "State=DRAIN", &format!("Reason={reason}")])?;
    } else if (record.field("CPUAlloc") == "0" || record.reason() == REASON_LENDING)
        && Table::read().steps().is_empty()
    {
        // As after any drain. To ask for its jobs would fetch the whole queue.
        return Ok(());
    }

    let (began, mut leaving) = (Instant::now(), Vec::new());
    let wide = loop {
        // A placeholder's pods do not need this one.
        let jobs = queue::on_worker(name)?.into_iter().filter(|job| job.placeholder.is_none());
        let (wide, own): (Vec<_>, Vec<_>) = jobs.partition(|it| may_outlive(it, name));
        let why = format!("the pod of {name} is ending");
        let outcomes = Vec::from_iter(own.iter().map(|job| queue::requeue_or_cancel(job, &why)));
        leaving.extend(own.iter().map(|job| job.id));
        if !outcomes.contains(&Requeue::Unknown) {
            break Vec::from_iter(wide.iter().map(|job| job.id));
        }
        ensure!(began.elapsed() < KEEP_ASKING, "Slurm does not answer");
        sleep(Duration::from_millis(500));
    };
    let others_have_gone = || Table::read().steps().iter().all(|step| wide.contains(&step.job));
    if !wide.is_empty() {
        // Slurm waits for nothing on a node that is down, and could start the others again while
        // they still run.
        process::wait_until(OTHERS_FIRST, others_have_gone);
        let reason = Record::read(name)?.reason().to_owned();
        scontrol(&["update", &node, "State=DOWN", &format!("Reason=\"{reason}\"")])?;
        signal_and_wait(|job| wide.contains(&job));
    }
    leaving.extend(&wide);
    // Once a job has left its nodes, Slurm makes it wait two minutes.
    while let Some(id) = leaving.last().copied() {
        match queue::job(id)? {
            Some(job) if job.state == "COMPLETING" => sleep(Duration::from_millis(300)),
            Some(job) if job.delayed => {
                sleep(REQUEUE_PAUSE);
                let now = leaving.drain(..).filter_map(|id| queue::job(id).ok().flatten());
                let (delayed, others): (Vec<_>, Vec<_>) = now.partition(|job| job.delayed);
                delayed.iter().for_each(queue::hasten);
                leaving.extend(others.iter().map(|job| job.id));
            }
            _ => _ = leaving.pop(),
        }
    }
    while !others_have_gone() {
        sleep(Duration::from_millis(200));
    }
    Ok(())
}

/// slurmstepd is held, so that it does not report a job that has only saved its work as finished.
fn signal_and_wait(is_meant: impl Fn(u32) -> bool) {
    for step in Table::read().steps().into_iter().filter(|step| is_meant(step.job)) {
        processes::signal([step.daemon], Signal::SIGSTOP);
        processes::signal(step.tasks, Signal::SIGTERM);
    }
    while Table::read().steps().iter().any(|step| is_meant(step.job) && !step.tasks.is_empty()) {
        sleep(Duration::from_millis(200));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slurm_decides_for_a_job_that_has_other_workers_and_its_script_on_one_of_them() {
        let job = |nodes: &[&str], script_on: Option<&str>| Job {
            nodes: nodes.iter().map(|node| node.to_string()).collect(),
            script_on: script_on.map(str::to_owned),
            ..Job::default()
        };
        assert!(
            may_outlive(&job(&["a", "b"], Some("a")), "b")
                && may_outlive(&job(&["a", "b"], None), "b")
        );
        assert!(
            !may_outlive(&job(&["a", "b"], Some("a")), "a")
                && !may_outlive(&job(&["b"], None), "b")
        );
    }
}
