//! Notices jobs begin and end on this worker. Each task waits here at its start, until it is in its
//! cgroup and can meet nothing of a job that has ended, and slurmstepd waits at its end. It takes
//! no prolog or epilog, and so works with any controller's configuration.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, Permissions};
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixListener, UnixStream};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, Thread};
use std::time::Duration;

use anyhow::{Context, Result};

use super::batch::Concern;
use super::confinement::Confinement;
use super::leftovers::Sweeper;
use crate::os::processes::Table;

const STARTS: &str = "/run/slurmyard/tasks";
/// The preloaded library connects to this one.
const ENDS: &str = "/run/slurmyard/task-ends";
const LOOK_EVERY: Duration = Duration::from_secs(1);
/// How long a task waits for the worker to be cleared.
const PATIENCE: Duration = Duration::from_secs(60);
/// Any user can connect, and must not use up the agent's files.
const MAX_WAITING: usize = 256;

/// In a task's own process, before its program starts.
pub fn announce_task() {
    wait_for_a_look(PATIENCE);
}

/// Returns once every job that has ended by now has been noticed.
pub fn wait_for_a_look(patience: Duration) {
    if let Ok(mut agent) = UnixStream::connect(STARTS) {
        let _ = agent.set_read_timeout(Some(patience)).and_then(|()| agent.read(&mut [0]));
    }
}

fn listen(socket: &str, mode: u32) -> Result<UnixListener> {
    let _ = fs::remove_file(socket);
    UnixListener::bind(socket)
        .and_then(|it| fs::set_permissions(socket, Permissions::from_mode(mode)).map(|()| it))
        .with_context(|| format!("cannot listen on {socket}"))
}

/// `watchers` are woken whenever a task starts.
pub fn watch(
    mut sweeper: Sweeper,
    follow_up: Sender<Concern>,
    watchers: Vec<Thread>,
    confinement: Option<Arc<Confinement>>,
) -> Result<()> {
    let (listener, ends, writers) =
        (listen(STARTS, 0o666)?, listen(ENDS, 0o600)?, sweeper.writers());
    let kernel = confinement.clone();
    thread::spawn(move || {
        for _waiting in ends.incoming() {
            kernel.iter().for_each(|it| it.report_kills());
            writers.note();
        }
    });
    let (sender, tasks) = mpsc::sync_channel(MAX_WAITING);
    thread::spawn(move || listener.incoming().flatten().try_for_each(|task| sender.send(task)));
    thread::spawn(move || {
        // By job: the users of its tasks, and whether its script is here.
        let mut known = BTreeMap::<u32, (BTreeSet<u32>, bool)>::new();
        loop {
            let first = tasks.recv_timeout(LOOK_EVERY).ok();
            let waiting =
                Vec::from_iter(first.into_iter().chain(tasks.try_iter().take(MAX_WAITING)));
            let mut new_jobs = BTreeSet::new();
            if !waiting.is_empty() || !known.is_empty() {
                let (table, before) = (Table::read(), std::mem::take(&mut known));
                let steps = table.steps();
                confinement.iter().for_each(|it| it.follow(&steps));
                // A job's slurmstepd can outlast its end, and so the start of the next.
                let busy = BTreeSet::from_iter(
                    steps.iter().filter(|it| !it.tasks.is_empty()).map(|it| it.job),
                );
                for step in steps {
                    new_jobs.extend((!before.contains_key(&step.job)).then_some(step.job));
                    let (users, is_batch) = known.entry(step.job).or_default();
                    users.extend(before.get(&step.job).iter().flat_map(|(users, _)| users));
                    users.extend(step.tasks.iter().map(|task| task.uid));
                    *is_batch |= step.is_batch;
                }
                for (job, (users, was_batch)) in before {
                    if was_batch && !known.get(&job).is_some_and(|(_, is_batch)| *is_batch) {
                        let _ = follow_up.send(Concern::Ended(job));
                    }
                    users
                        .into_iter()
                        .filter(|_| {
                            !known.contains_key(&job)
                                || (!new_jobs.is_empty() && !busy.contains(&job))
                        })
                        .for_each(|uid| sweeper.suspect(uid));
                }
            }
            sweeper.sweep(&new_jobs);
            watchers.iter().filter(|_| !waiting.is_empty()).for_each(Thread::unpark);
        }
    });
    Ok(())
}
