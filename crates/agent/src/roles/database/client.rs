//! MariaDB's own client programs.

use std::time::Duration;

use anyhow::Result;
use slurmyard_protocol::SLURM_USER;

use crate::os::process;

/// Where clients look by default.
pub const SOCKET: &str = "/run/mysqld/mysqld.sock";

/// Runs one of MariaDB's programs against the server, as its administrator.
pub fn run_client(program: &str, args: &[&str], limit: Duration) -> Result<String> {
    let (user, socket) = (format!("--user={SLURM_USER}"), format!("--socket={SOCKET}"));
    process::run(program, &[&["--no-defaults", &user, &socket], args].concat(), limit)
}
