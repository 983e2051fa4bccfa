//! Keeps slurmrestd running. It holds no key: it passes each caller's token on to slurmctld.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use slurmyard_agent::{Task, path, port};

use crate::conf::Conf;
use crate::daemon::Daemon;
use crate::process;
use crate::status::Board;
use crate::supervisor::Keeper;

pub struct Rest {
    daemon: Daemon,
    program: PathBuf,
}

impl Rest {
    pub fn new(task: &Task, cluster: &str) -> Result<Self> {
        let program = process::find("slurmrestd")?;
        // Without the cluster's `SlurmUser` line, slurmrestd does not mind sharing that user's UID.
        let text = format!(
            "ClusterName={cluster}\nSlurmctldHost={}\nAuthType=auth/slurm\nAuthAltTypes=auth/jwt\n",
            task.controller
        );
        Conf::default().with_main(text).write(Path::new(path::CONF))?;
        Ok(Self { daemon: Daemon::new("slurmrestd"), program })
    }
}

impl Keeper for Rest {
    fn daemon(&mut self) -> &mut Daemon {
        &mut self.daemon
    }

    fn tick(&mut self, board: &Board) -> Result<()> {
        self.daemon.check();
        let ready = self.daemon.uptime().is_some();
        if self.daemon.is_due() {
            let mut command = Command::new(&self.program);
            command
                .args(["-a", "rest_auth/jwt", "-s", "slurmctld", &format!("0.0.0.0:{}", port::SLURMRESTD)])
                .env("SLURM_JWT", "daemon")
                .env("SLURMRESTD_SECURITY", "disable_unshare_sysv,disable_unshare_files");
            self.daemon.start(command)?;
        }
        board.update(|status| (status.ready, status.problem) = (ready, self.daemon.last_exit()));
        Ok(())
    }
}
