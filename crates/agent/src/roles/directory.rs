//! Keeps SSSD running in a container of its own, and tells the main container's agent how it is
//! doing.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use slurmyard_protocol::{key, path};

use crate::os::disk::{self, Mount};
use crate::os::process;
use crate::pod::sssd::PROBLEM;
use crate::status::SharedStatus;
use crate::supervision::daemon::Daemon;
use crate::supervision::supervisor::Supervisor;

const CONFIG: &str = "/etc/sssd";

pub struct Directory {
    daemon: Daemon,
    program: Result<PathBuf, String>,
    config: Mount,
    posted: Option<String>,
}

impl Directory {
    pub fn new() -> Result<Self> {
        let folders = [
            ("", 0o755),
            ("db", 0o700),
            ("gpo_cache", 0o700),
            ("mc", 0o755),
            ("pipes", 0o755),
            ("pipes/private", 0o700),
            ("pubconf", 0o755),
        ];
        for (folder, mode) in folders {
            disk::make_dir(Path::new(path::SSSD).join(folder), mode)
                .context("cannot make SSSD's folders")?;
        }
        let _ = fs::remove_file(PROBLEM);
        let program = process::find("sssd").map_err(|error| error.to_string());
        Ok(Self {
            daemon: Daemon::new("sssd"),
            program,
            config: Mount::new(path::DAEMON_MOUNT),
            posted: None,
        })
    }

    /// Returns what is wrong.
    fn keep_running(&mut self) -> Result<Option<String>> {
        let program = self.program.as_ref().map_err(|error| anyhow::anyhow!("{error}"))?;
        self.daemon.check();
        if let Some(files) = self.config.changed() {
            self.daemon.stop(Duration::from_secs(5));
            disk::replace_privately(Path::new(CONFIG), &files)
                .context("cannot write SSSD's configuration")?;
            // What was cached may have come from another server.
            disk::replace_privately(&Path::new(path::SSSD).join("db"), &Default::default())?;
        }
        if !Path::new(CONFIG).join(key::SSSD_CONF).exists() {
            return Ok(Some(format!("its Secret is missing, or has no {}", key::SSSD_CONF)));
        }
        if self.daemon.is_due() {
            let mut command = Command::new(program);
            command.args(["--interactive", "--logger=stderr"]);
            self.daemon.start(command)?;
        }
        Ok(self.daemon.last_exit())
    }
}

impl Supervisor for Directory {
    fn daemon(&mut self) -> &mut Daemon {
        &mut self.daemon
    }

    fn tick(&mut self, _: &SharedStatus) -> Result<()> {
        let problem = self.keep_running().unwrap_or_else(|error| Some(format!("{error:#}")));
        if problem != self.posted {
            match &problem {
                Some(problem) => disk::put(PROBLEM, problem, 0o644)?,
                None => fs::remove_file(PROBLEM)?,
            }
            self.posted = problem;
        }
        Ok(())
    }
}
