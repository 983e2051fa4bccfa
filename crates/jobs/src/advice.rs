//! What to ask for next time.

use crate::job::Job;
use crate::summary::Summary;
use crate::units::{count, time_option};

/// A shorter run says little of the next, and may have had its peak between two looks.
const LONG_ENOUGH: u64 = 30;

/// `cpus` is how many the job has kept busy, and `memory` its peak on one worker.
pub fn of(job: &Job, cpus: Option<f64>, memory: Option<u64>, summary: &Summary) -> Vec<String> {
    let (asked, mut advice) = (job.resources, Vec::new());
    match (&*job.state, job.time_limit) {
        ("OUT_OF_MEMORY", _) => {
            let more = (asked.memory_on_each() * 2).max(memory.unwrap_or(0) * 5 / 4);
            advice.push(format!("Try {}, as it was stopped before its peak.", memory_option(more)));
        }
        ("TIMEOUT", Some(limit)) => advice.push(format!(
            "Try --time={}, or have it save its work as it goes.",
            time_option(limit * 2)
        )),
        _ => {}
    }
    if job.state != "COMPLETED" || job.elapsed < LONG_ENOUGH {
        return advice;
    }
    // Its busiest stretch counts, so that a job with one parallel part is not slowed.
    let busiest = Summary::peak(&summary.cpu) as f64 / 100.0 * asked.workers as f64;
    if let Some(enough) = cpus.map(|mean| (mean.max(busiest) - 0.1).ceil().max(1.0) as u64)
        && enough.max(asked.workers) * 3 <= asked.cpus * 2
    {
        let enough = count(enough.max(asked.workers), "CPU");
        advice.push(format!("Ask for {enough} and not {}: it never used more.", asked.cpus));
    }
    if let Some(enough) = memory.map(|peak| peak * 5 / 4)
        && rounded(enough) * 3 <= asked.memory_on_each() * 2
    {
        advice.push(format!("Ask for {}, which leaves room to spare.", memory_option(enough)));
    }
    match Summary::mean(&summary.gpu) {
        _ if summary.gpu.is_empty() => {}
        0 => advice.push("Ask for no GPU, or find out why it used none.".into()),
        1..40 => advice.push(
            "Its GPUs were mostly idle: ask for fewer, or feed them faster with more CPUs.".into(),
        ),
        _ => {}
    }
    let enough = (job.elapsed * 3 / 2).next_multiple_of(600);
    if job.time_limit.is_none_or(|limit| enough * 2 <= limit) {
        let time = time_option(enough);
        advice.push(format!("Ask for --time={time}, so that it fits into gaps and starts sooner."));
    }
    advice
}

fn rounded(mebibytes: u64) -> u64 {
    mebibytes.max(1).next_multiple_of(if mebibytes > 1000 { 1024 } else { 100 })
}

fn memory_option(mebibytes: u64) -> String {
    match rounded(mebibytes) {
        few @ ..=1000 => format!("--mem={few}M"),
        many => format!("--mem={}G", many / 1024),
    }
}
