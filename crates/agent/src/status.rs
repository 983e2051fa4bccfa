//! The agent's status, which its threads share.

use std::fmt::Display;
use std::sync::Arc;

use parking_lot::Mutex;
use slurmyard_protocol::Status;

use crate::log::log;

/// The status that is being served.
#[derive(Clone, Default)]
pub struct SharedStatus {
    status: Arc<Mutex<Status>>,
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
