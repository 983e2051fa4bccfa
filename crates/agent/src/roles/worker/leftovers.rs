//! Clears the worker of what a user's jobs and SSH sessions have left: processes, shared memory and
//! temporary files.

mod writers;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use anyhow::Result;
use slurmyard_protocol::SHARED_MEMORY;

use self::writers::{LiveJobs, Writers};
use crate::log::log;
use crate::os::identity::Identity;
use crate::os::processes::{self, Process, Table};
use crate::os::{disk, process};
use crate::pod::visitors::VISITORS;

use crate::slurm_cli::record::PATIENCE;

/// How often Slurm is asked whether a user's jobs have ended: while they have a session, and
/// otherwise.
const WITH_A_SESSION: Duration = Duration::from_secs(3);
const WITHOUT: Duration = Duration::from_secs(20);
const MAX_BEGUN: usize = 4096;

pub struct Sweeper {
    writers: Writers,
    scratch: Vec<String>,
    /// What was in the scratch folders before any job, which is the pod's.
    original: BTreeSet<PathBuf>,
    /// By UID: when to look next.
    suspects: BTreeMap<u32, Instant>,
    /// The latest jobs whose tasks have been let start.
    begun: BTreeSet<u32>,
}

/// A process that belongs to no step.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Origin {
    /// Of a step that has ended.
    Step,
    Session,
    Unknown,
}

/// Slurm's own user also runs the daemons and `kubectl exec`, so only what is known to be left over
/// goes.
fn must_end(origin: Origin, live: &LiveJobs, is_own_user: bool) -> bool {
    match origin {
        Origin::Step => true,
        Origin::Unknown => live.is_empty() && !is_own_user,
        Origin::Session => live.is_empty(),
    }
}

/// A file on disk stays while its owner has a job here that has seen it, and may yet read it. One
/// in memory is charged to somebody, so only a job that can have written it or has it open keeps
/// it.
fn must_go(may_be_read: bool, may_be_theirs: bool, is_in_use: bool, live: &LiveJobs) -> bool {
    !is_in_use && (live.is_empty() || !may_be_read && !may_be_theirs)
}

impl Sweeper {
    pub fn new(worker: String, scratch: Vec<String>) -> Self {
        let entries = scratch.iter().flat_map(fs::read_dir).flatten().flatten();
        let original = entries.map(|entry| entry.path()).collect();
        let (suspects, begun) = Default::default();
        Self { writers: Writers::new(worker, scratch.clone()), scratch, original, suspects, begun }
    }

    pub fn writers(&self) -> Writers {
        self.writers.clone()
    }

    pub fn suspect(&mut self, uid: u32) {
        self.suspects.insert(uid, Instant::now());
    }

    /// Before `new_jobs` start, also for the users whose turn has not come.
    pub fn sweep(&mut self, new_jobs: &BTreeSet<u32>) {
        let is_urgent = !new_jobs.is_empty();
        for visitor in disk::entries(VISITORS) {
            let uid = visitor.file_name().to_str().and_then(|uid| uid.parse().ok());
            // Their session has yet to start.
            self.suspects.extend(uid.map(|uid| (uid, Instant::now() + WITH_A_SESSION)));
            let _ = fs::remove_file(visitor.path());
        }
        // A job's slurmstepd can outlast its end, and so the start of the next.
        for uid in self.writers.since(SystemTime::now() - WITH_A_SESSION) {
            self.suspects.entry(uid).or_insert(Instant::now() + WITHOUT);
        }
        let due = self.suspects.extract_if(.., |_, due| is_urgent || *due <= Instant::now());
        for (uid, _) in Vec::from_iter(due) {
            // If Slurm cannot be asked, nothing goes.
            let again = self.sweep_user(uid).unwrap_or(Some(WITH_A_SESSION));
            self.suspects.extend(again.map(|pause| (uid, Instant::now() + pause)));
        }
        while self.begun.len() > MAX_BEGUN {
            self.begun.pop_first();
        }
        self.begun.extend(new_jobs);
    }

    /// Returns when to look again, if anything stays.
    fn sweep_user(&self, uid: u32) -> Result<Option<Duration>> {
        let is_own_user = uid == Identity::current().uid;
        // Listed before Slurm is asked, so that nothing goes that a newer job has made.
        let (table, files) = (Table::read(), self.files_of(uid));
        let outside = outside_steps(&table, uid, is_own_user);
        let has_ipc =
            !is_own_user && self.scratch.iter().any(|it| it == SHARED_MEMORY) && has_ipc(uid);
        if outside.is_empty() && files.is_empty() && !has_ipc {
            return Ok(None);
        }
        let mut live = self.writers.live_jobs(uid)?;
        // One that is being ended may be saving its work.
        for step in Table::read()
            .steps()
            .iter()
            .filter(|step| step.tasks.iter().any(|task| task.uid == uid))
        {
            live.entry(step.job).or_insert(UNIX_EPOCH);
        }

        let doomed = outside.iter().filter(|(_, origin)| must_end(*origin, &live, is_own_user));
        let doomed = BTreeSet::from_iter(doomed.map(|(process, _)| process.id));
        if !doomed.is_empty() {
            log!("ending {} processes of UID {uid} that have outlived their job", doomed.len());
            processes::kill_all(|table| {
                table.families(table.iter().filter(|it| doomed.contains(&it.id))).concat()
            });
        }
        let table = Table::read();
        let survivors = table.iter().filter(|it| it.uid == uid && !doomed.contains(&it.id));
        let in_use = Vec::from_iter(
            survivors.filter(|_| is_own_user || !live.is_empty()).flat_map(Process::files_in_use),
        );
        let has_session = outside.iter().any(|(_, origin)| *origin == Origin::Session);
        // A job that is older than any of those may have been forgotten.
        let forgotten = self.begun.first().filter(|_| self.begun.len() >= MAX_BEGUN);
        let has_begun = |job| self.begun.contains(job) || Some(job) < forgotten;
        let has_reader = has_session || live.keys().any(has_begun);
        for file in &files {
            let is_in_use = in_use.iter().any(|used| used.starts_with(file));
            let may_be_theirs =
                last_change(file).is_none_or(|it| self.writers.includes_any(uid, &live, it));
            let may_be_read = has_reader && !file.starts_with(SHARED_MEMORY);
            if must_go(may_be_read, may_be_theirs, is_in_use, &live) {
                let _ = fs::remove_file(file).or_else(|_| fs::remove_dir_all(file));
            }
        }
        if has_ipc && live.is_empty() {
            let _ = process::find("ipcrm")
                .and_then(|it| process::output(Command::new(it).arg("--all").uid(uid), PATIENCE));
        }

        Ok(match live.is_empty() {
            // They may have started others just then.
            true => (!doomed.is_empty()).then_some(Duration::ZERO),
            false => Some(if has_session { WITH_A_SESSION } else { WITHOUT }),
        })
    }

    /// The entries directly in the scratch folders. Of root, whose other files may be those of
    /// a prolog or a check, only those in memory.
    fn files_of(&self, uid: u32) -> Vec<PathBuf> {
        let folders = self.scratch.iter().filter(|folder| uid != 0 || *folder == SHARED_MEMORY);
        let entries = folders.flat_map(fs::read_dir).flatten().flatten();
        let mut files = Vec::from_iter(
            entries.filter(|it| it.metadata().is_ok_and(|it| it.uid() == uid)).map(|it| it.path()),
        );
        files.retain(|file| !self.original.contains(file));
        if !files.is_empty() {
            let column = |file: &str, separator, index| {
                let text = disk::text(file);
                Vec::from_iter(
                    text.lines()
                        .filter_map(|line| line.split::<char>(separator).nth(index))
                        .map(PathBuf::from),
                )
            };
            // Neither a volume nor a home is ever left over.
            let kept =
                [column("/proc/self/mounts", ' ', 1), column("/etc/passwd", ':', 5)].concat();
            files.retain(|file| !kept.iter().any(|kept| kept.starts_with(file)));
        }
        files
    }
}

fn outside_steps(table: &Table, uid: u32, is_own_user: bool) -> Vec<(&Process, Origin)> {
    let steps = table.steps();
    let in_steps = BTreeSet::from_iter(
        steps.iter().flat_map(|step| step.tasks.iter().chain([&step.daemon])).map(|it| it.id),
    );
    let in_sessions = BTreeSet::from_iter(table.sessions().iter().map(|process| process.id));
    let origin = |process: &Process| match () {
        () if in_sessions.contains(&process.id) => Origin::Session,
        () if !process.is_orphan() => Origin::Unknown,
        // A prolog has the job's ID too, and may start something that is meant to last.
        () if process.variable("SLURM_TASK_PID").is_some() => Origin::Step,
        () if process.variable("SSH_CONNECTION").is_some() => Origin::Session,
        () => Origin::Unknown,
    };
    let theirs =
        table.iter().filter(|process| process.uid == uid && !in_steps.contains(&process.id));
    theirs
        .map(|it| (it, origin(it)))
        .filter(|(_, origin)| !is_own_user || *origin != Origin::Unknown)
        .collect()
}

/// Whether the user owns System V shared memory, semaphores or messages.
fn has_ipc(uid: u32) -> bool {
    ["shm", "sem", "msg"].iter().any(|kind| {
        let table = disk::text(format!("/proc/sysvipc/{kind}"));
        let column = table.split_whitespace().position(|title| title == "uid").unwrap_or(0);
        table.lines().any(|line| line.split_whitespace().nth(column) == Some(&uid.to_string()))
    })
}

fn last_change(file: &Path) -> Option<SystemTime> {
    disk::walk(file).map(|(_, metadata)| writers::changed_at(&metadata)).max()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_process_ends_with_its_job_and_a_session_with_the_users_last() {
        let (none, one) = (LiveJobs::new(), LiveJobs::from([(7, UNIX_EPOCH)]));
        let origins = [Origin::Step, Origin::Session, Origin::Unknown];
        assert_eq!(origins.map(|origin| must_end(origin, &one, false)), [true, false, false]);
        assert_eq!(origins.map(|origin| must_end(origin, &none, false)), [true; 3]);
        assert_eq!(origins.map(|origin| must_end(origin, &none, true)), [true, true, false]);
    }

    #[test]
    fn no_file_goes_that_a_living_job_may_need() {
        let (none, one) = (LiveJobs::new(), LiveJobs::from([(7, UNIX_EPOCH)]));
        assert!(must_go(true, false, false, &none));
        assert!(must_go(false, false, false, &one), "in memory, or the job has yet to start");
        assert!(!must_go(true, false, false, &one), "on disk");
        assert!(!must_go(false, true, false, &one), "as new as the job");
        assert!(!must_go(false, false, true, &one), "open");
    }
}
