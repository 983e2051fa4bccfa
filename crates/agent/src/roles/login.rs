//! Keeps sackd running, which gives Slurm's commands their configuration and credentials.

mod sessions;

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Result;
use slurmyard_protocol::{Task, path};

use self::sessions::Sessions;
use crate::log::log;
use crate::os::identity::Identity;
use crate::os::process;
use crate::pod::conf::Conf;
use crate::pod::controllers::Controllers;
use crate::pod::{keys, setup, shared_root};
use crate::status::SharedStatus;
use crate::supervision::daemon::Daemon;
use crate::supervision::sack::{SACK_SOCKET, post};
use crate::supervision::supervisor::Supervisor;

const CHECK_EVERY: Duration = Duration::from_secs(2);

pub struct Login {
    sessions: Sessions,
    daemon: Daemon,
    program: PathBuf,
    controllers: Controllers,
    slurm: Identity,
    checked: Instant,
    was_behind: bool,
}

impl Login {
    pub fn new(task: &Task) -> Result<Self> {
        let program = process::find("sackd")?;
        process::find("srun")?;
        let slurm = Identity::of_slurm(task);
        setup::owned_dir("/run/slurm", 0o755, slurm)?;
        Ok(Self {
            sessions: Sessions::new(),
            daemon: Daemon::new("sackd"),
            program,
            controllers: Controllers::new(task),
            slurm,
            checked: Instant::now(),
            was_behind: false,
        })
    }

    /// slurmctld pushes a new configuration only to the sackds that it remembers, and only once.
    fn catch_up(&mut self) {
        let ours = Conf::read(Path::new(path::CONF));
        let theirs = self.controllers.find().and_then(|found| found.active);
        let behind = ours.zip(theirs).is_some_and(|(ours, theirs)| ours.revision() != theirs);
        if behind && self.was_behind {
            log!("sackd has missed a configuration; starting it again");
            self.daemon.stop(Duration::from_secs(2));
        }
        (self.was_behind, self.checked) = (behind && !self.was_behind, Instant::now());
    }
}

impl Supervisor for Login {
    fn daemon(&mut self) -> &mut Daemon {
        &mut self.daemon
    }

    fn tick(&mut self, shared: &SharedStatus) -> Result<()> {
        self.daemon.check();
        if self.daemon.uptime().is_some()
            && self.checked.elapsed() > CHECK_EVERY
            && !self.controllers.is_external()
        {
            self.catch_up();
        }
        // Started before the controller, sackd would sleep for ten seconds.
        if self.daemon.is_due()
            && let Some(found) = self.controllers.find()
        {
            let _ = std::fs::remove_file(SACK_SOCKET);
            let mut command = Command::new(&self.program);
            command.args(["-D", "--conf-server", &found.servers]);
            command
                .env("SLURM_SACK_JWKS", keys::AUTH)
                .env_remove("SLURM_CONF")
                .envs(shared_root::own_libraries());
            // As root, it would refuse the configurations that slurmctld pushes.
            if Identity::is_root() {
                command.uid(self.slurm.uid).gid(self.slurm.gid);
            }
            self.daemon.start(command)?;
        }
        post(&self.daemon, shared);
        self.sessions.tick(shared);
        Ok(())
    }

    fn shut_down(&mut self) {
        sessions::hang_up();
        self.daemon.stop(Duration::from_secs(5));
    }
}
