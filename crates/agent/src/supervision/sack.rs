//! The socket at which sackd and slurmd hand out credentials.

use std::fs::{self, Permissions};
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::path::Path;
use std::process::Command;

use nix::fcntl::{FcntlArg, FdFlag, fcntl};

use super::daemon::Daemon;
use crate::status::SharedStatus;

/// Where sackd and slurmd hand out credentials, once they are up.
pub const SACK_SOCKET: &str = "/run/slurm/sack.socket";

/// A socket in that one's place, at which commands wait while the daemon is started again.
pub struct Handover(UnixListener);

impl Handover {
    pub fn begin() -> io::Result<Self> {
        let next = format!("{SACK_SOCKET}.next");
        let _ = fs::remove_file(&next);
        let listener = UnixListener::bind(&next)?;
        fs::set_permissions(&next, Permissions::from_mode(0o777))?;
        fs::rename(next, SACK_SOCKET)?;
        Ok(Self(listener))
    }

    /// As Slurm's daemons pass the socket on when they execute themselves again. Keep this until
    /// the command has started.
    pub fn give_to(&self, command: &mut Command) -> io::Result<()> {
        fcntl(&self.0, FcntlArg::F_SETFD(FdFlag::empty()))?;
        command.env("SACK_RECONFIG_FD", self.0.as_raw_fd().to_string());
        Ok(())
    }
}

/// Posts the state of a daemon that fetches its configuration from the controller.
pub fn post(daemon: &Daemon, shared: &SharedStatus) {
    let ready = daemon.uptime().is_some() && Path::new(SACK_SOCKET).exists();
    shared.update(|status| (status.ready, status.problem) = (ready, daemon.last_exit()));
}
