//! The socket at which sackd and slurmd hand out credentials.

use std::path::Path;

use super::daemon::Daemon;
use crate::status::SharedStatus;

/// Where sackd and slurmd hand out credentials, once they are up.
pub const SACK_SOCKET: &str = "/run/slurm/sack.socket";

/// Posts the state of a daemon that fetches its configuration from the controller.
pub fn post(daemon: &Daemon, shared: &SharedStatus) {
    let ready = daemon.uptime().is_some() && Path::new(SACK_SOCKET).exists();
    shared.update(|status| (status.ready, status.problem) = (ready, daemon.last_exit()));
}
