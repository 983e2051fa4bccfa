//! Keeps two slurmrestd running: the operator's, and one for users and accounting. Neither holds a
//! key: they pass each caller's token on.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use slurmyard_protocol::{ENABLE_IPV6, Task, path, port};

use crate::os::{preload, process};
use crate::pod::conf::{self, Conf};
use crate::pod::controllers::Controllers;
use crate::status::SharedStatus;
use crate::supervision::daemon::Daemon;
use crate::supervision::supervisor::Supervisor;

const USERS_CONF: &str = "/run/slurmyard/users-conf";

pub struct Rest {
    operators: Server,
    users: Server,
}

struct Server {
    daemon: Daemon,
    program: PathBuf,
    conf: PathBuf,
    plugins: &'static str,
    address: String,
    /// Whether a request for an allocation is answered as soon as it is queued.
    queues_allocations: bool,
}

impl Rest {
    pub fn new(
        task: &Task,
        cluster: &str,
        accounting: Option<&str>,
        external_port: Option<u16>,
    ) -> Result<Self> {
        process::find("squeue")?;
        preload::install()?;
        let controllers = Controllers::new(task);
        let hosts = conf::host_lines(&controllers.hosts());
        let server = |folder: &str, accounting: Option<&str>, port| -> Result<Server> {
            // Without the cluster's `SlurmUser` line, slurmrestd does not mind sharing that user's
            // UID.
            let mut text = format!(
                "ClusterName={cluster}\n{hosts}SlurmctldPort={}\nAuthType=auth/slurm\n\
                 AuthAltTypes=auth/jwt\n",
                controllers.port()
            );
            if task.ipv6 {
                text += &format!("CommunicationParameters={ENABLE_IPV6}\n");
            }
            if let Some(host) = accounting {
                text += &format!(
                    "AccountingStorageType=accounting_storage/slurmdbd\n\
                     AccountingStorageHost={host}\nAccountingStoragePort={}\n",
                    external_port.unwrap_or(port::SLURMDBD)
                );
            }
            Conf::default().with_main(text).write(Path::new(folder))?;
            Ok(Server {
                daemon: Daemon::new("slurmrestd"),
                program: process::find("slurmrestd")?,
                conf: Path::new(folder).join("slurm.conf"),
                plugins: if accounting.is_some() { "slurmctld,slurmdbd" } else { "slurmctld" },
                address: format!("{}:{port}", if task.ipv6 { "[::]" } else { "0.0.0.0" }),
                queues_allocations: port == port::SLURMRESTD,
            })
        };
        Ok(Self {
            operators: server(path::CONF, None, port::SLURMRESTD)?,
            users: server(USERS_CONF, accounting, port::USERS_SLURMRESTD)?,
        })
    }
}

impl Server {
    /// Returns whether it was running.
    fn tick(&mut self) -> Result<bool> {
        self.daemon.check();
        let was_running = self.daemon.uptime().is_some();
        if self.daemon.is_due() {
            let mut command = Command::new(&self.program);
            command
                .args(["-a", "rest_auth/jwt", "-s", self.plugins, &self.address])
                .env("SLURM_CONF", &self.conf)
                .env("SLURM_JWT", "daemon")
                // Or it cuts an array's indices short.
                .env("SLURM_BITSTR_LEN", "0")
                .env("SLURMRESTD_SECURITY", "disable_unshare_sysv,disable_unshare_files");
            command.envs(preload::variable().into_iter().filter(|_| self.queues_allocations));
            self.daemon.start(command)?;
        }
        Ok(was_running)
    }
}

impl Supervisor for Rest {
    fn daemon(&mut self) -> &mut Daemon {
        &mut self.operators.daemon
    }

    fn tick(&mut self, shared: &SharedStatus) -> Result<()> {
        let (ready, _) = (self.operators.tick()?, self.users.tick()?);
        shared.update(|status| {
            (status.ready, status.problem) = (ready, self.operators.daemon.last_exit())
        });
        shared.post_part("the users' slurmrestd", self.users.daemon.last_exit());
        Ok(())
    }
}
