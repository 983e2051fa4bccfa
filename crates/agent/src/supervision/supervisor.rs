//! What the loop needs of each kind of daemon.

use std::time::Duration;

use anyhow::Result;

use super::daemon::Daemon;
use crate::status::SharedStatus;

/// Looks after one kind of daemon.
pub trait Supervisor {
    fn daemon(&mut self) -> &mut Daemon;

    /// Does whatever is due, and posts the outcome. An error ends the container.
    fn tick(&mut self, shared: &SharedStatus) -> Result<()>;

    /// Has the daemon read its keys again.
    fn reload(&mut self) {
        self.daemon().reload();
    }

    /// The daemon has failed while it was serving, and the status says so.
    fn has_crashed(&mut self) {}

    /// The pod is ending.
    fn shut_down(&mut self) {
        self.daemon().stop(Duration::from_secs(5));
    }
}
