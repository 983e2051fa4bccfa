//! Has Slurm record a job's end as `OUT_OF_MEMORY`, and tells the job why.

use std::fs;
use std::path::{Path, PathBuf};

use super::usage::notes;
use crate::os::disk;
use crate::os::processes::{Step, Table};
use crate::slurm_cli::queue;

/// A file for each slurmstepd whose tasks are being killed, which the preloaded library looks for.
const MARKS: &str = "/run/slurmyard/out-of-memory";

fn mark(step: &Step) -> PathBuf {
    Path::new(MARKS).join(step.daemon.id.to_string())
}

pub fn is_reported(step: &Step) -> bool {
    mark(step).exists()
}

/// Returns false if that has been done for all of the job's steps.
pub fn report(job: u32, news: &str) -> bool {
    let table = Table::read();
    let new =
        Vec::from_iter(table.steps().into_iter().filter(|it| it.job == job && !is_reported(it)));
    if new.is_empty() {
        return false;
    }
    new.iter().for_each(|step| _ = disk::put(mark(step), b"", 0o644));
    notes::add(job, news);
    queue::announce_kill(job, news);
    true
}

pub fn forget_all_but(steps: &[Step]) {
    for old in disk::entries(MARKS) {
        if steps.iter().all(|step| mark(step) != old.path()) {
            let _ = fs::remove_file(old.path());
        }
    }
}
