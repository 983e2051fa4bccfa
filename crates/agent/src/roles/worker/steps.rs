//! Notices jobs begin and end on this worker. Each task waits here at its start, so that it meets
//! nothing of a job that has ended. It takes no prolog or epilog, and so works with any
//! controller's configuration.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, Permissions};
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixListener, UnixStream};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, Thread};
use std::time::Duration;

use anyhow::{Context, Result};

use super::batch::Concern;
use super::leftovers::Sweeper;
use crate::os::processes::Table;

const SOCKET: &str = "/run/slurmyard/tasks";
const LOOK_EVERY: Duration = Duration::from_secs(1);
/// How long a task waits for the worker to be cleared.
const PATIENCE: Duration = Duration::from_secs(60);
/// Any user can connect, and must not use up the agent's files.
const MAX_WAITING: usize = 256;

/// In a task's own process, before its program starts.
pub fn announce_task() {
    if let Ok(mut agent) = UnixStream::connect(SOCKET) {
        let _ = agent.set_read_timeout(Some(PATIENCE)).and_then(|()| agent.read(&mut [0]));
    }
}

/// `watchers` are woken whenever a task starts.
pub fn watch(
    mut sweeper: Sweeper,
    follow_up: Sender<Concern>,
    watchers: Vec<Thread>,
) -> Result<()> {
    let _ = fs::remove_file(SOCKET);
    let listener = UnixListener::bind(SOCKET)
        .and_then(|listener| {
            fs::set_permissions(SOCKET, Permissions::from_mode(0o666)).map(|()| listener)
        })
        .with_context(|| format!("cannot listen on {SOCKET}"))?;
    let (sender, tasks) = mpsc::sync_channel(MAX_WAITING);
    thread::spawn(move || listener.incoming().flatten().try_for_each(|task| sender.send(task)));
    thread::spawn(move || {
        // By job: the users of its tasks, and whether its script is here.
        let mut known = BTreeMap::<u32, (BTreeSet<u32>, bool)>::new();
        loop {
            let first = tasks.recv_timeout(LOOK_EVERY).ok();
            let waiting =
                Vec::from_iter(first.into_iter().chain(tasks.try_iter().take(MAX_WAITING)));
            let mut has_new_job = false;
            if !waiting.is_empty() || !known.is_empty() {
                let (table, before) = (Table::read(), std::mem::take(&mut known));
                for step in table.steps() {
                    has_new_job |= !before.contains_key(&step.job);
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
                        .filter(|_| !known.contains_key(&job))
                        .for_each(|uid| sweeper.suspect(uid));
                }
            }
            sweeper.sweep(has_new_job);
            watchers.iter().filter(|_| !waiting.is_empty()).for_each(Thread::unpark);
        }
    });
    Ok(())
}
