//! Keeps the managed MariaDB running, with the user and the settings that slurmdbd needs.

mod client;
mod dump;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use slurmyard_protocol::{DATABASE_NAME, SLURM_USER, key, path, port};

use self::client::{SOCKET, run_client};
use self::dump::Dumper;
use crate::log::log;
use crate::os::disk::{self, Mount};
use crate::os::process;
use crate::pod::setup;
use crate::status::SharedStatus;
use crate::supervision::daemon::Daemon;
use crate::supervision::supervisor::Supervisor;

const DATA: &str = "/slurmyard/state/mariadb";
const INIT_FILE: &str = "/run/slurmyard/init.sql";
const STOP: Duration = Duration::from_secs(25);
const SLOW_WORK: Duration = Duration::from_secs(3600);

pub struct Database {
    daemon: Daemon,
    program: PathBuf,
    password: Mount,
    cache: u64,
    is_upgraded: bool,
    dumper: Dumper,
}

impl Database {
    pub fn new(cache: u64) -> Result<Self> {
        let program = process::find("mariadbd")?;
        disk::make_dir("/run/mysqld", 0o700)?;
        if !Path::new(DATA).exists() {
            install()?;
        }
        let password = Mount::new(path::DAEMON_MOUNT);
        Ok(Self {
            daemon: Daemon::new("mariadbd"),
            program,
            password,
            cache,
            is_upgraded: false,
            dumper: Dumper::new(),
        })
    }

    fn start(&mut self) -> Result<()> {
        let mut command = Command::new(&self.program);
        command.args([
            "--no-defaults",
            &format!("--datadir={DATA}"),
            &format!("--socket={SOCKET}"),
            &format!("--pid-file={}/mariadbd.pid", path::RUN),
            &format!("--port={}", port::DATABASE),
            &format!("--init-file={INIT_FILE}"),
            &format!("--innodb-buffer-pool-size={}M", self.cache),
            "--innodb-lock-wait-timeout=900",
            "--loose-innodb-snapshot-isolation=OFF",
            "--max-allowed-packet=64M",
            "--skip-name-resolve",
        ]);
        self.daemon.start(command)
    }
}

/// Makes the data folder under another name first, so that one which is half made is never taken
/// for whole.
fn install() -> Result<()> {
    let partial = format!("{DATA}.partial");
    let _ = fs::remove_dir_all(&partial);
    setup::state_dir(&partial)?;
    let (data, administrator) =
        (format!("--datadir={partial}"), format!("--auth-root-socket-user={SLURM_USER}"));
    process::run(
        "mariadb-install-db",
        &["--no-defaults", "--skip-test-db", "--skip-name-resolve", &data, &administrator],
        SLOW_WORK,
    )?;
    fs::rename(&partial, DATA).context("cannot put the new database in place")
}

/// Run at every start, so that the Secret is always what counts.
fn init_sql(password: &str) -> String {
    let password =
        password.trim_end_matches(['\r', '\n']).replace('\\', r"\\").replace('\'', r"\'");
    format!(
        "CREATE OR REPLACE USER '{SLURM_USER}'@'%' IDENTIFIED BY '{password}';\n\
         CREATE DATABASE IF NOT EXISTS {DATABASE_NAME};\n\
         GRANT ALL ON {DATABASE_NAME}.* TO '{SLURM_USER}'@'%';\n"
    )
}

impl Supervisor for Database {
    fn daemon(&mut self) -> &mut Daemon {
        &mut self.daemon
    }

    fn tick(&mut self, shared: &SharedStatus) -> Result<()> {
        self.daemon.check();
        if let Some(secret) = self.password.changed() {
            let password =
                secret.get(key::PASSWORD).context("the password's Secret has no key password")?;
            disk::put(INIT_FILE, init_sql(&String::from_utf8_lossy(password)), 0o600)?;
            self.daemon.stop(STOP);
        }
        if self.daemon.is_due() {
            self.start()?;
        }
        if !self.is_upgraded && process::listens(port::DATABASE) {
            // It does nothing unless the image has a newer MariaDB than the data.
            if let Err(error) = run_client("mariadb-upgrade", &["--silent"], SLOW_WORK) {
                log!("{error:#}");
            }
            self.is_upgraded = true;
        }
        self.daemon.post_if_listening(port::DATABASE, shared);
        self.dumper.tick(shared);
        Ok(())
    }

    fn shut_down(&mut self) {
        self.daemon.stop(STOP);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_password_stays_inside_its_quotes() {
        assert!(super::init_sql("a'; DROP \\\n").contains(r"IDENTIFIED BY 'a\'; DROP \\';"));
    }
}
