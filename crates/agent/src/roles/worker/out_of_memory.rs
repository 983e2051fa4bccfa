//! Has Slurm record a job's end as `OUT_OF_MEMORY`, and tells the job why.

use std::fs;
use std::io::ErrorKind;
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
    let _ = fs::create_dir_all(MARKS);
    if table.steps().iter().filter(|it| it.job == job && claim(&mark(it))).count() == 0 {
        return false;
    }
    notes::add(job, news);
    queue::announce_kill(job, news);
    true
}

/// Of threads that find the same step, one is to report it, even if the mark cannot be made.
fn claim(mark: &Path) -> bool {
    !fs::File::create_new(mark).is_err_and(|error| error.kind() == ErrorKind::AlreadyExists)
}

pub fn forget_ended_steps() {
    forget_ended(Path::new(MARKS));
}

fn forget_ended(marks: &Path) {
    for old in disk::entries(marks) {
        let daemon = old.file_name().to_str().and_then(|name| name.parse().ok());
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
            .map(|id| marks.path().join(id.to_string()));
        files.iter().for_each(|file| fs::write(file, "").unwrap());
        forget_ended(marks.path());
        assert_eq!(Vec::from_iter(files.iter().map(|it| it.exists())), [true, false]);
    }

    #[test]
    fn of_threads_that_find_one_step_one_reports_it_and_the_mark_is_there() {
        let marks = tempfile::tempdir().unwrap();
        let mark = marks.path().join("7");
        let claims = std::thread::scope(|scope| {
            [(); 8].map(|()| scope.spawn(|| claim(&mark))).map(|it| it.join().unwrap())
        });
        assert_eq!((claims.into_iter().filter(|it| *it).count(), mark.exists()), (1, true));
    }
}
