//! Clears the worker of what a user's jobs and SSH sessions have left: processes, shared memory and
//! temporary files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Result;
use slurmyard_protocol::SHARED_MEMORY;

use crate::log::log;
use crate::os::identity::Identity;
use crate::os::processes::{self, Process, Table};
use crate::os::{disk, process};
use crate::pod::visitors::VISITORS;
use crate::slurm_cli::queue;
use crate::slurm_cli::record::PATIENCE;

/// How often Slurm is asked whether a user's jobs have ended: while they have a session, and
/// otherwise.
const WITH_A_SESSION: Duration = Duration::from_secs(3);
const WITHOUT: Duration = Duration::from_secs(20);
/// How far the controller's clock may be ahead of this Node's, in seconds.
const SKEW: i64 = 2;

pub struct Sweeper {
    worker: String,
    scratch: Vec<String>,
    /// What was in the scratch folders before any job, which is the pod's.
    original: BTreeSet<PathBuf>,
    /// By UID: when to look next.
    suspects: BTreeMap<u32, Instant>,
}

/// What Slurm has of one user on this worker: the start of each job, by its ID.
type LiveJobs = BTreeMap<u32, i64>;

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

/// A file on disk stays while its owner has any job here, which may yet read it. One in memory is
/// charged to somebody, so it goes once it is older than all of those jobs and none has it open.
fn must_go(is_in_memory: bool, changed_at: i64, is_in_use: bool, live: &LiveJobs) -> bool {
    !is_in_use && live.values().all(|start| is_in_memory && changed_at < start - SKEW)
}

impl Sweeper {
    pub fn new(worker: String, scratch: Vec<String>) -> Self {
        let entries = scratch.iter().flat_map(fs::read_dir).flatten().flatten();
        let original = entries.map(|entry| entry.path()).collect();
        Self { worker, scratch, original, suspects: BTreeMap::new() }
    }

    pub fn suspect(&mut self, uid: u32) {
        self.suspects.insert(uid, Instant::now());
    }

    /// With `is_urgent`, also for the users whose turn has not come.
    pub fn sweep(&mut self, is_urgent: bool) {
        for visitor in fs::read_dir(VISITORS).into_iter().flatten().flatten() {
            let uid = visitor.file_name().to_str().and_then(|uid| uid.parse().ok());
            // Their session has yet to start.
            self.suspects.extend(uid.map(|uid| (uid, Instant::now() + WITH_A_SESSION)));
            let _ = fs::remove_file(visitor.path());
        }
        let due = self.suspects.extract_if(.., |_, due| is_urgent || *due <= Instant::now());
        for (uid, _) in Vec::from_iter(due) {
            // If Slurm cannot be asked, nothing goes.
            let again = self.sweep_user(uid).unwrap_or(Some(WITH_A_SESSION));
            self.suspects.extend(again.map(|pause| (uid, Instant::now() + pause)));
        }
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
        let jobs = queue::list(&[
            queue::ON_NODES,
            "--user",
            &uid.to_string(),
            "--nodelist",
            &self.worker,
        ])?;
        let mut live = LiveJobs::from_iter(
            jobs.iter().map(|it| (it.id, it.started_at.unwrap_or_default().as_second())),
        );
        // One that is being ended may be saving its work.
        for step in Table::read()
            .steps()
            .iter()
            .filter(|step| step.tasks.iter().any(|task| task.uid == uid))
        {
            live.entry(step.job).or_default();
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
        for file in &files {
            let is_in_use = in_use.iter().any(|used| used.starts_with(file));
            if must_go(file.starts_with(SHARED_MEMORY), last_change(file), is_in_use, &live) {
                let _ = fs::remove_file(file).or_else(|_| fs::remove_dir_all(file));
            }
        }
        if has_ipc && live.is_empty() {
            let _ = process::find("ipcrm")
                .and_then(|it| process::output(Command::new(it).arg("--all").uid(uid), PATIENCE));
        }
        let has_session = outside.iter().any(|(_, origin)| *origin == Origin::Session);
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
                let text = fs::read_to_string(file).unwrap_or_default();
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
        let table = fs::read_to_string(format!("/proc/sysvipc/{kind}")).unwrap_or_default();
        let column = table.split_whitespace().position(|title| title == "uid").unwrap_or(0);
        table.lines().any(|line| line.split_whitespace().nth(column) == Some(&uid.to_string()))
    })
}

fn last_change(file: &Path) -> i64 {
    disk::walk(file).map(|(_, metadata)| metadata.ctime()).max().unwrap_or(i64::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_process_ends_with_its_job_and_a_session_with_the_users_last() {
        let (none, one) = (LiveJobs::new(), LiveJobs::from([(7, 100)]));
        let origins = [Origin::Step, Origin::Session, Origin::Unknown];
        assert_eq!(origins.map(|origin| must_end(origin, &one, false)), [true, false, false]);
        assert_eq!(origins.map(|origin| must_end(origin, &none, false)), [true; 3]);
        assert_eq!(origins.map(|origin| must_end(origin, &none, true)), [true, true, false]);
    }

    #[test]
    fn no_file_goes_that_a_living_job_may_need() {
        let (none, one) = (LiveJobs::new(), LiveJobs::from([(7, 100)]));
        assert!(must_go(false, 200, false, &none) && must_go(true, 50, false, &one));
        assert!(!must_go(false, 50, false, &one), "on disk");
        assert!(!must_go(true, 99, false, &one), "as new as the job");
        assert!(!must_go(true, 50, true, &one), "open");
    }
}
