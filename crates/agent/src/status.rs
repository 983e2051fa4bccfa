//! The agent's status, which its threads share.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use slurmyard_jobs::Summary;
use slurmyard_protocol::Status;

use crate::log::log;

/// The status that is being served.
#[derive(Clone, Default)]
pub struct SharedStatus {
    status: Arc<Mutex<Status>>,
    /// On a worker, by job.
    pub usage: Arc<Mutex<BTreeMap<u32, Usage>>>,
}

/// What a job has done on one worker, for the job's first worker to gather.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Usage {
    pub summary: Summary,
    /// For how many seconds it has written no output.
    pub silent: u64,
    /// And has left its GPUs idle, if it has any here.
    pub idle: Option<u64>,
}

impl SharedStatus {
    pub fn update<T>(&self, change: impl FnOnce(&mut Status) -> T) -> T {
        change(&mut self.status.lock())
    }

    /// Posts what is wrong with a part that the daemon can do without, or that nothing is.
    pub fn post_part(&self, part: &str, problem: Option<impl Display>) {
        self.update(|status| match problem.map(|it| format!("{it:#}")) {
            Some(problem) if status.failing.get(part) == Some(&problem) => {}
            Some(problem) => {
                log!("{part}: {problem}");
                status.failing.insert(part.to_owned(), problem);
            }
            None => _ = status.failing.remove(part),
        });
    }
}
