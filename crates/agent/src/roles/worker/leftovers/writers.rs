//! Which jobs can have written the temporary files. Slurm's start times cannot tell a job from one
//! that ended a moment before it, so Slurm is asked before it learns of that end.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::Metadata;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::Result;
use parking_lot::Mutex;
use slurmyard_protocol::SHARED_MEMORY;

use crate::os::disk;
use crate::slurm_cli::queue;

/// How far the controller's clock may be ahead of this Node's.
pub const SKEW: Duration = Duration::from_secs(2);
/// How many files of a folder are looked at while a task's end is held up.
const MAX_FILES: usize = 1000;

/// What Slurm has of one user on this worker: the start of each job, by its ID.
pub type LiveJobs = BTreeMap<u32, SystemTime>;

/// A time, and the jobs that a user had here just after it.
type Note = (SystemTime, BTreeSet<u32>);

#[derive(Clone, Default)]
pub struct Writers {
    worker: String,
    scratch: Vec<String>,
    /// By UID.
    notes: Arc<Mutex<BTreeMap<u32, Note>>>,
}

impl Writers {
    pub fn new(worker: String, scratch: Vec<String>) -> Self {
        Self { worker, scratch, ..Self::default() }
    }

    pub fn live_jobs(&self, uid: u32) -> Result<LiveJobs> {
        let options = [queue::ON_NODES, "--user", &uid.to_string(), "--nodelist", &self.worker];
        let jobs = queue::list(&options)?;
        Ok(jobs.iter().map(|it| (it.id, it.started_at.map_or(UNIX_EPOCH, Into::into))).collect())
    }

    /// At a task's end. Slurm is asked only about users who have just changed a file.
    pub fn note(&self) {
        let now = SystemTime::now();
        let files =
            self.scratch.iter().flat_map(|it| disk::walk(Path::new(it)).skip(1).take(MAX_FILES));
        for (_, file) in files.filter(|(path, it)| it.uid() != 0 || path.starts_with(SHARED_MEMORY))
        {
            let noted = self.notes.lock().get(&file.uid()).map_or(UNIX_EPOCH, |(time, _)| *time);
            if noted < now && changed_at(&file) >= noted.max(now - SKEW * 2) {
                let Ok(live) = self.live_jobs(file.uid()) else { return };
                self.notes.lock().insert(file.uid(), (now, live.into_keys().collect()));
            }
        }
    }

    /// Those who have been noted since this time.
    pub fn since(&self, time: SystemTime) -> Vec<u32> {
        self.notes.lock().iter().filter(|(_, (at, _))| *at >= time).map(|(uid, _)| *uid).collect()
    }

    /// Whether one of a user's living jobs can have made a change at this time.
    pub fn includes_any(&self, uid: u32, live: &LiveJobs, change: SystemTime) -> bool {
        let notes = self.notes.lock();
        let had = notes.get(&uid).filter(|(time, _)| change < *time).map(|(_, jobs)| jobs);
        live.iter()
            .any(|(job, start)| change + SKEW >= *start && had.is_none_or(|had| had.contains(job)))
    }
}

pub fn changed_at(file: &Metadata) -> SystemTime {
    UNIX_EPOCH + Duration::new(file.ctime().unsigned_abs(), file.ctime_nsec() as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_starts_as_another_ends_has_not_written_that_ones_files() {
        let at = |milliseconds| UNIX_EPOCH + Duration::from_millis(milliseconds);
        let (writers, live) = (Writers::default(), LiveJobs::from([(8, at(100_000))]));
        let may_have_written = |time| writers.includes_any(1, &live, at(time));
        assert_eq!([50_000, 99_000, 100_200].map(may_have_written), [false, true, true]);
        writers.notes.lock().insert(1, (at(100_300), [7].into()));
        assert_eq!([99_000, 100_200, 100_400].map(may_have_written), [false, false, true]);
        writers.notes.lock().insert(1, (at(100_300), [7, 8].into()));
        assert!(may_have_written(100_200), "both were there");
    }
}
