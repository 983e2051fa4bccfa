//! The people on a login pod: who they are, telling them when it is to go, and what becomes of
//! their allocations.

use std::collections::BTreeSet;
use std::fs::OpenOptions;
use std::io::Write;
use std::os::unix::fs::OpenOptionsExt;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use nix::sys::signal::Signal;
use nix::unistd::{Pid, gethostname, getpid, getppid};
use slurmyard_slurm::model::Job;

use crate::log::log;
use crate::os::closing::closes_at;
use crate::os::disk;
use crate::os::process;
use crate::os::processes::{self, Process, Table};
use crate::pod::users;
use crate::slurm_cli::queue;
use crate::status::SharedStatus;

const LOOK_EVERY: Duration = Duration::from_secs(1);
/// How long programs have to end by themselves, within the pod's default grace period.
const HANG_UP: Duration = Duration::from_secs(10);

pub struct Sessions {
    looked: Option<Instant>,
    /// What was running at the last look.
    seen: BTreeSet<Pid>,
    announced: Option<String>,
    has_released: bool,
}

impl Sessions {
    pub fn new() -> Self {
        Self { looked: None, seen: BTreeSet::new(), announced: None, has_released: false }
    }

    pub fn tick(&mut self, shared: &SharedStatus) {
        if !self.has_released && shared.update(|status| status.ready) {
            self.has_released = true;
            thread::spawn(release_orphaned_allocations);
        }
        if self.looked.is_some_and(|looked| looked.elapsed() < LOOK_EVERY) {
            return;
        }
        let table = Table::read();
        let (theirs, sessions) = (of_people(&table), table.sessions());
        // A probe or a quick `kubectl exec` is nobody's session.
        let lasting =
            theirs.iter().filter(|it| self.seen.contains(&it.id) || sessions.contains(it));
        let names = users::names_of(&lasting.map(|process| process.uid).collect());
        shared.update(|status| status.logged_in = Some(names));
        (self.seen, self.looked) =
            (theirs.iter().map(|process| process.id).collect(), Some(Instant::now()));

        let closes_at = closes_at();
        if let Some(time) = closes_at.as_ref().filter(|_| closes_at != self.announced) {
            announce(&format!(
                "This login pod is being replaced, by {time} at the latest. \
                 Log in again to get the new one."
            ));
        }
        self.announced = closes_at;
    }
}

/// All but the agent, the daemons that it runs, and sshd's own part of each session.
fn of_people(table: &Table) -> Vec<&Process> {
    let ours = table.families(table.iter().filter(|process| process.id == getpid())).concat();
    let sessions = table.sessions();
    let is_sshd = |process: &Process| process.uid == 0 && process.name.starts_with("sshd");
    table
        .iter()
        .filter(|it| {
            sessions.contains(it) || !(it.id == getppid() || ours.contains(it) || is_sshd(it))
        })
        .collect()
}

/// Whether it is a command that holds an allocation.
fn is_client(process: &Process) -> bool {
    ["salloc", "srun"].contains(&process.name.as_str())
}

fn announce(news: &str) {
    let terminals = disk::entries("/dev/pts").filter(|it| it.file_name() != "ptmx");
    for terminal in terminals {
        let opened = OpenOptions::new()
            .write(true)
            .custom_flags(libc::O_NOCTTY | libc::O_NONBLOCK)
            .open(terminal.path());
        let _ = opened.and_then(|mut terminal| write!(terminal, "\r\n{news}\r\n"));
    }
}

/// As when a connection drops: `salloc` and `srun` give their allocations back, which takes sackd.
pub fn hang_up() {
    let table = Table::read();
    let theirs = of_people(&table);
    processes::signal(theirs.iter().copied(), Signal::SIGHUP);
    processes::signal(theirs.iter().copied(), Signal::SIGCONT);
    process::wait_until(HANG_UP, || Table::read().iter().all(|it| !is_client(it)));
}

/// Whether a job's `salloc` or `srun` was on an earlier pod of this name. Nothing would ever end
/// that allocation.
fn is_orphaned(job: &Job, host: &str, started: i64) -> bool {
    job.attached_to.as_deref() == Some(host)
        && job.submitted_at.is_some_and(|time| time.as_second() < started)
}

fn release_orphaned_allocations() {
    let host = gethostname().unwrap_or_default().to_string_lossy().into_owned();
    // Far enough back that no difference of clocks makes one of this pod's own look older.
    let started = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |now| now.as_secs().cast_signed()) - 2;
    for _ in 0..60 {
        let Ok(jobs) = queue::list(&[]) else {
            thread::sleep(Duration::from_secs(5));
            continue;
        };
        let table = Table::read();
        let has_client = |job: &Job| {
            let clients = table.iter().filter(|it| is_client(it));
            users::names_of(&clients.map(|process| process.uid).collect()).contains(&job.user)
        };
        for job in jobs.iter().filter(|job| is_orphaned(job, &host, started) && !has_client(job)) {
            log!(
                "cancelling job {}, whose salloc or srun ended with the pod before this one",
                job.name
            );
            queue::cancel(job);
        }
        return;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_allocation_that_hung_on_an_earlier_pod_of_this_name_is_orphaned() {
        let job = |attached_to: Option<&str>, submitted: &str| Job {
            attached_to: attached_to.map(str::to_owned),
            submitted_at: Some(format!("1970-01-01T00:00:{submitted}Z").parse().unwrap()),
            ..Job::default()
        };
        assert!(is_orphaned(&job(Some("login-0"), "10"), "login-0", 20));
        assert!(!is_orphaned(&job(Some("login-0"), "20"), "login-0", 20));
        assert!(!is_orphaned(&job(Some("login-1"), "10"), "login-0", 20));
        assert!(!is_orphaned(&job(None, "10"), "login-0", 20));
    }
}
