//! Which watchdogs a job has, and whether one of them finds it hung.

use std::path::Path;

use jiff::SignedDuration;
use slurmyard_jobs::Job;
use slurmyard_jobs::units::span;
use slurmyard_protocol::{FileIndex, Watchdog, key, path};

use crate::os::disk;
use crate::status::Usage;

/// After this many restarts, a job is only reported. It may simply be a quiet one.
const MAX_RESTARTS: u32 = 3;
const FORM: &str =
    "write --comment=watchdog:no-output=30m,idle-gpus=20m,requeue, or a part of that";

#[derive(Debug, PartialEq)]
pub struct Finding {
    pub what: String,
    pub requeue: bool,
}

/// The job's own, if it has one, and its partition's. With them comes what is wrong with its own.
pub fn of(job: &Job) -> (Vec<Watchdog>, Option<String>) {
    let index = disk::text(Path::new(path::FILES_MOUNT).join(key::FILE_INDEX));
    let index = serde_json::from_str::<FileIndex>(&index).unwrap_or_default();
    let own = job.comment.split_once("watchdog:").map(|(_, words)| parse(words));
    let all = own.iter().flatten().chain(index.watchdogs.get(&job.partition)).copied().collect();
    (all, own.and_then(Result::err))
}

fn parse(words: &str) -> Result<Watchdog, String> {
    let mut watchdog = Watchdog::default();
    let bad = |word: &str| format!("its watchdog is off, as {word} is not understood: {FORM}");
    for word in words.split([',', ' ']).filter(|word| !word.is_empty()) {
        let seconds = |time: &str| {
            // A plain number is minutes, as everywhere in Slurm.
            let time = time.parse::<SignedDuration>().or_else(|_| format!("{time}m").parse()).ok();
            let seconds = time.and_then(|it| u64::try_from(it.as_secs()).ok());
            seconds.filter(|it| *it > 0).map(Some).ok_or_else(|| bad(word))
        };
        match word.split_once('=') {
            Some(("no-output", time)) => watchdog.no_output = seconds(time)?,
            Some(("idle-gpus", time)) => watchdog.idle_gpus = seconds(time)?,
            None if word == "requeue" => watchdog.requeue = true,
            _ => return Err(bad(word)),
        }
    }
    watchdog
        .no_output
        .or(watchdog.idle_gpus)
        .map(|_| watchdog)
        .ok_or_else(|| bad("one with no time"))
}

/// `parts` are those of all of the job's workers. One that would requeue it comes first.
pub fn judge(job: &Job, watchdogs: &[Watchdog], parts: &[Usage]) -> Option<Finding> {
    // The output of `srun` goes to its terminal, where no agent sees it.
    let silent = parts.iter().map(|it| it.silent).min().filter(|_| job.is_batch);
    let idle = parts.iter().filter_map(|it| it.idle).min();
    let find = |watchdog: &Watchdog| {
        let is_over =
            |limit: Option<u64>, time| limit.filter(|limit| time >= Some(*limit)).map(span);
        let what = is_over(watchdog.no_output, silent).map(|it| format!("no output for {it}"));
        let what =
            what.or(is_over(watchdog.idle_gpus, idle).map(|it| format!("idle GPUs for {it}")))?;
        Some(Finding {
            what,
            requeue: watchdog.requeue && job.is_batch && job.restarts < MAX_RESTARTS,
        })
    };
    watchdogs.iter().filter(|_| job.state == "RUNNING").filter_map(find).max_by_key(|it| it.requeue)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_is_understood_whole_or_not_at_all() {
        let both = Watchdog { no_output: Some(1800), idle_gpus: Some(5400), requeue: true };
        assert_eq!(parse(" no-output=30, idle-gpus=1h30m requeue"), Ok(both));
        for bad in
            ["", "requeue", "no-output=0", "no-output=-5m", "no-output=soon", "idle-gpus=1h,kill"]
        {
            assert!(parse(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn a_job_is_hung_only_if_it_runs_and_all_of_its_workers_agree() {
        let job = Job { state: "RUNNING".into(), is_batch: true, ..Job::default() };
        let part = |silent, idle| Usage { silent, idle, ..Usage::default() };
        let strict = [Watchdog { no_output: Some(60), idle_gpus: Some(60), requeue: true }];
        let requeues = |job: &Job, parts: &[Usage]| judge(job, &strict, parts).map(|it| it.requeue);
        let hung = [part(60, None)];
        assert_eq!(requeues(&job, &hung), Some(true));
        assert_eq!(judge(&job, &[], &hung), None);
        assert_eq!(requeues(&job, &[part(99, Some(99)), part(5, Some(5))]), None);
        assert_eq!(requeues(&job, &[part(5, None), part(5, Some(99))]), Some(true));
        assert_eq!(requeues(&Job { restarts: 3, ..job.clone() }, &hung), Some(false));
        assert_eq!(requeues(&Job { is_batch: false, ..job.clone() }, &hung), None);
        assert_eq!(requeues(&Job { state: "SUSPENDED".into(), ..job }, &hung), None);
    }
}
