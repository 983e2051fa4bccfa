//! The agent's status, which its threads share.

use std::sync::{Arc, Mutex, PoisonError};

use slurmyard_protocol::Status;

use crate::log::log;

/// The status that is being served.
#[derive(Clone, Default)]
pub struct SharedStatus {
    status: Arc<Mutex<Status>>,
}

impl SharedStatus {
    pub fn update<T>(&self, change: impl FnOnce(&mut Status) -> T) -> T {
        change(&mut self.status.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Posts what is wrong with a part that the daemon can do without, or that nothing is.
    pub fn post_part(&self, part: &str, problem: Option<String>) {
        self.update(|status| match problem {
            Some(problem) if status.failing.get(part) == Some(&problem) => {}
            Some(problem) => {
                log!("{part}: {problem}");
                status.failing.insert(part.to_owned(), problem);
            }
            None => _ = status.failing.remove(part),
        });
    }
}
