//! Has Slurm record a job's end as `OUT_OF_MEMORY`, and tells the job why.

use std::fs;
use std::path::{Path, PathBuf};

use nix::errno::Errno;
use nix::sys::signal::kill;
use nix::unistd::Pid;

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

pub fn forget_ended_steps() {
    forget_ended(Path::new(MARKS));
}

/// Another thread may be writing a mark just now, under a longer name that starts alike.
fn forget_ended(marks: &Path) {
    for old in disk::entries(marks) {
        let daemon = old.path().file_stem().and_then(|name| name.to_str()?.parse().ok());
        if daemon.is_some_and(|id| kill(Pid::from_raw(id), None) == Err(Errno::ESRCH)) {
            let _ = fs::remove_file(old.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_mark_of_a_process_that_has_ended_is_removed() {
        let marks = tempfile::tempdir().unwrap();
        let files = [std::process::id().cast_signed(), i32::MAX]
            .map(|id| ["", ".slurmyard-new"].map(|end| marks.path().join(format!("{id}{end}"))));
        let files = files.as_flattened();
        files.iter().for_each(|file| fs::write(file, "").unwrap());
        forget_ended(marks.path());
        assert_eq!(Vec::from_iter(files.iter().map(|it| it.exists())), [true, true, false, false]);
    }
}
