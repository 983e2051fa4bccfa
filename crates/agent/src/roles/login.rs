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
use crate::supervision::sack::{Handover, SACK_SOCKET, post};
use crate::supervision::supervisor::Supervisor;

const CHECK_EVERY: Duration = Duration::from_secs(2);
const LAST_CALLS: Duration = Duration::from_millis(200);

pub struct Login {
    sessions: Sessions,
    daemon: Daemon,
    program: PathBuf,
    controllers: Controllers,
    slurm: Identity,
    checked: Instant,
    was_behind: bool,
    knows_release: bool,
    handover: Option<Handover>,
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
            knows_release: false,
            handover: None,
        })
    }

    /// slurmctld pushes a new configuration only to the sackds that it remembers, and only once.
    fn catch_up(&mut self, shared: &SharedStatus) {
        let ours = Conf::read(Path::new(path::CONF));
        shared.update(|status| status.active = ours.as_ref().map(|it| it.revision().to_owned()));
        let theirs = self.controllers.find().and_then(|found| found.active);
        let behind = ours.zip(theirs).is_some_and(|(ours, theirs)| ours.revision() != theirs);
        if behind && self.was_behind {
            log!("sackd has missed a configuration; starting it again");
            self.handover = Handover::begin()
                .inspect_err(|error| log!("commands may fail meanwhile: {error}"))
                .ok();
            // Those that have reached the old socket are still served.
            std::thread::sleep(LAST_CALLS);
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
        // srun tells its version only once it has a configuration.
        if !self.knows_release && shared.update(|status| status.ready) {
            self.knows_release = true;
            let (srun, shared) = (process::command("srun")?, shared.clone());
            std::thread::spawn(move || {
                let release = process::release(srun).unwrap_or_default();
                shared.update(|status| status.release = release);
            });
        }
        if self.daemon.uptime().is_some()
            && self.checked.elapsed() > CHECK_EVERY
            && !self.controllers.is_external()
        {
            self.catch_up(shared);
        }
        // Started before the controller, sackd would sleep for ten seconds.
        if self.daemon.is_due()
            && let Some(found) = self.controllers.find()
        {
            let (mut command, handover) = (Command::new(&self.program), self.handover.take());
            match &handover {
                Some(socket) => socket.give_to(&mut command)?,
                None => _ = std::fs::remove_file(SACK_SOCKET),
            }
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
