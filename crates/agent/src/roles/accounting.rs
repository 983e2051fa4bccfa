//! Keeps slurmdbd running, and starts it again when its configuration changes.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use slurmyard_protocol::{key, path, port};

use crate::http::client;
use crate::log::log;
use crate::os::disk::{self, Mount};
use crate::os::process;
use crate::pod::keys;
use crate::status::SharedStatus;
use crate::supervision::daemon::Daemon;
use crate::supervision::supervisor::Supervisor;

/// It may be in the middle of a rollup.
const STOP: Duration = Duration::from_secs(20);
/// What MariaDB's client library answers to every query on a connection that was once refused.
const SPOILT_CONNECTION: &str = "mysql_query failed: 5027";
/// A database that is made beside slurmdbd takes about this long to start.
const PATIENCE: Duration = Duration::from_secs(15);

pub struct Accounting {
    daemon: Daemon,
    program: PathBuf,
    config: Mount,
    /// The database's host and port.
    database: (String, u16),
    unreachable_since: Option<Instant>,
}

impl Accounting {
    pub fn new() -> Result<Self> {
        let program = process::find("slurmdbd")?;
        crate::os::preload::install()?;
        Ok(Self {
            daemon: Daemon::new("slurmdbd"),
            program,
            config: Mount::new(path::DAEMON_MOUNT),
            database: Default::default(),
            unreachable_since: None,
        })
    }

    /// slurmdbd looks for its own file beside the one that the variable names, even to tell its
    /// version.
    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.envs(crate::os::preload::variable());
        command.env("SLURM_CONF", Path::new(path::SLURMDBD_CONF).join("slurm.conf"));
        command
    }
}

impl Supervisor for Accounting {
    fn daemon(&mut self) -> &mut Daemon {
        &mut self.daemon
    }

    fn tick(&mut self, shared: &SharedStatus) -> Result<()> {
        self.daemon.check();
        if let Some(files) = self.config.changed() {
            self.shut_down();
            let text =
                String::from_utf8_lossy(files.get(key::SLURMDBD_CONF).map_or(&[], Vec::as_slice));
            let value =
                |key| text.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default();
            self.database = (
                value("StorageHost=").to_owned(),
                value("StoragePort=").parse().unwrap_or(port::DATABASE),
            );
            disk::replace_privately(Path::new(path::SLURMDBD_CONF), &files)
                .context("cannot write slurmdbd.conf")?;
        }
        if self.daemon.complains_of(SPOILT_CONNECTION) {
            log!("slurmdbd's connection to the database is spoilt; starting it again");
            self.shut_down();
        }
        if self.daemon.is_due() {
            // slurmdbd is started only after this, as it would wait five seconds between its own
            // attempts.
            let (host, port) = &self.database;
            if let Err(error) = client::reach(host, *port) {
                let is_overdue =
                    self.unreachable_since.get_or_insert_with(Instant::now).elapsed() > PATIENCE;
                let problem = is_overdue
                    .then(|| format!("cannot reach the database at {host}:{port}: {error}"));
                shared.update(|status| (status.ready, status.problem) = (false, problem));
                return Ok(());
            }
            self.unreachable_since = None;
            let (release, mut command) =
                (process::release(self.command()).unwrap_or_default(), self.command());
            shared.update(|status| status.release = release);
            command.arg("-D").env("SLURM_SACK_JWKS", keys::AUTH);
            self.daemon.start(command)?;
        }
        self.daemon.post_if_listening(port::SLURMDBD, shared);
        Ok(())
    }

    fn reload(&mut self) {
        self.shut_down();
    }

    /// One that is still waiting for its database does not heed a signal, and has nothing to lose.
    fn shut_down(&mut self) {
        self.daemon.stop(if process::listens(port::SLURMDBD) { STOP } else { Duration::ZERO });
    }
}
