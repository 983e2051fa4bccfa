//! Keeps slurmctld running, on the configuration that has been let in.

mod cloud;
mod config_change;
mod failover;
mod history;
mod lease;
mod liveness;
pub mod mail;
mod replace;
mod scheduling;
mod state;
pub mod trial;
mod vet;
mod wakers;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Result;
use nix::unistd::gethostname;
use slurmyard_protocol::release::Release;
use slurmyard_protocol::{Task, path};

use self::cloud::Declarer;
use self::config_change::{Change, ConfigChange};
use self::failover::Failover;
use self::liveness::Liveness;
use self::state::Fitness;
use crate::log::log;
use crate::os::process;
use crate::pod::conf::Conf;
use crate::pod::{keys, setup};
use crate::slurm_cli::record::PATIENCE;
use crate::status::SharedStatus;
use crate::supervision::daemon::{Daemon, Exit, SETTLED};
use crate::supervision::supervisor::Supervisor;

/// A reconfigure can deadlock with a change that slurmdbd is sending, and only a restart ends that.
const HUNG: Duration = Duration::from_secs(30);
/// Time for slurmctld to save its state, within the pod's default grace period.
const STOP: Duration = Duration::from_secs(25);
/// The same when it is cut off, and would only wait for those that it cannot reach.
const STOP_TO_YIELD: Duration = Duration::from_secs(5);
/// How long slurmctld may be silent. Killing it can lose its last few seconds, so a cluster that
/// has not asked for failover is given longer.
const FROZEN_IN_A_PAIR: Duration = Duration::from_secs(15);
const FROZEN: Duration = Duration::from_secs(120);
/// slurmctld answers nothing until it has met slurmdbd, which takes about this long to start beside
/// it.
const SLOW_START: Duration = Duration::from_secs(45);
const PING: Duration = Duration::from_secs(2);
const RECONFIGURE: Duration = Duration::from_secs(15);

pub struct Controller {
    daemon: Daemon,
    program: PathBuf,
    release: Option<Release>,
    /// This pod's host name, and that of its Service.
    name: String,
    service: String,
    failover: Option<Failover>,
    is_active: bool,
    liveness: Liveness,
    fitness: Fitness,
    config_change: ConfigChange,
    declarer: Declarer,
    gate: wakers::Gate,
    /// Whether scheduling may have been paused, also by an earlier pod.
    may_be_paused: bool,
    serving: bool,
    /// Whether the other daemons have yet to be sent the configuration in use.
    push_due: bool,
    /// When slurmctld was told to reconfigure, until it answers again.
    reconfiguring: Option<Instant>,
}

impl Controller {
    pub fn new(task: &Task, shared: &SharedStatus) -> Result<Self> {
        let program = process::find("slurmctld")?;
        process::find("scontrol")?;
        setup::state_dir(path::SLURMCTLD_STATE)?;
        let name =
            gethostname()?.to_string_lossy().split('.').next().unwrap_or_default().to_owned();
        let (service, other) = match &task.backup {
            Some(backup) if name.ends_with("-1") => (backup, Some(task.controller.clone())),
            backup => (&task.controller, backup.clone()),
        };
        mail::deliver_in_background(shared.clone());
        let has_lease = other.is_some() || Path::new(failover::FOLDER).exists();
        Ok(Self {
            declarer: Declarer::new(),
            gate: wakers::serve()?,
            may_be_paused: false,
            daemon: Daemon::new("slurmctld"),
            release: process::release(Command::new(&program))?,
            program,
            name,
            service: service.clone(),
            liveness: Liveness::new(if other.is_some() { FROZEN_IN_A_PAIR } else { FROZEN }),
            is_active: !has_lease,
            failover: has_lease.then(|| Failover::new(other, shared)),
            fitness: Fitness::default(),
            config_change: ConfigChange::new(),
            serving: false,
            push_due: false,
            reconfiguring: None,
        })
    }

    fn judge(&mut self, exit: Exit) {
        self.serving = false;
        if state::wants_new_id(&exit.complaint) && state::forget_cluster_id().is_ok() {
            log!("starting again with the ID that the accounting database has for this cluster");
            self.push_due = true;
            return;
        }
        if self.config_change.goes_back_after(exit) {
            self.push_due = true;
            self.daemon.hurry();
        }
    }

    /// Puts a new configuration in use, if there is one that passes.
    fn consider(&mut self) -> Result<()> {
        if self.daemon.uptime().is_some_and(|uptime| uptime < SETTLED) && !self.serving {
            return Ok(());
        }
        let Some(Change { old, new }) = self.config_change.admit(&self.program, self.serving)
        else {
            return Ok(());
        };
        self.push_due = old.is_some();
        if self.serving && old.is_some_and(|old| !new.needs_restart_after(&old)) {
            self.install(&new)
        } else {
            self.stop(STOP);
            Ok(())
        }
    }

    fn install(&self, conf: &Conf) -> Result<()> {
        Liveness::configure(conf, &self.name)?;
        conf.led_by(&format!("{}({})", self.name, self.service)).write(Path::new(path::CONF))
    }

    /// Returns whether this pod is the controller now.
    fn follow_lease(&mut self) -> bool {
        let Some(failover) = &self.failover else { return true };
        match (self.is_active, failover.take()) {
            (false, true) => {
                log!("this is the active controller now");
                // The other may have taken configurations since, and clients should try this one
                // first.
                self.config_change.reopen();
                (self.is_active, self.push_due) = (true, self.config_change.current().is_some());
            }
            (true, false) => {
                log!("this controller is cut off or has lost its term, and stands by");
                self.gate.close();
                self.daemon.stop(STOP_TO_YIELD);
                failover.vacate();
                self.config_change.end_probation();
                (self.is_active, self.serving) = (false, false);
            }
            _ => {}
        }
        self.is_active
    }

    fn start(&mut self) -> Result<()> {
        let Some(conf) = self.config_change.current() else { return Ok(()) };
        // Vetting and copying take time, in which the term may have lapsed.
        if self.failover.as_ref().is_some_and(|failover| !failover.take()) {
            return Ok(());
        }
        self.install(conf)?;
        let mut command = Command::new(&self.program);
        command.arg("-D").env("SLURM_SACK_JWKS", keys::AUTH);
        self.daemon.start(command)?;
        self.may_be_paused = true;
        self.failover.iter().for_each(|failover| failover.guard(self.daemon.pid()));
        Ok(())
    }

    /// Lets no job start from now on, as slurmctld is about to drop what would launch it.
    fn hold_jobs(&mut self, patience: Duration) {
        self.gate.close();
        self.may_be_paused = true;
        if self.serving
            && let Err(error) = scheduling::pause(patience)
        {
            log!("cannot pause scheduling: {error:#}");
        }
    }

    fn release_jobs(&mut self, shared: &SharedStatus) {
        self.gate.open();
        let is_due = self.may_be_paused && !self.push_due;
        if let Some(conf) = self.config_change.current().filter(|_| is_due) {
            let problem = scheduling::resume(conf).err();
            self.may_be_paused = problem.is_some();
            shared.post_part("opening the partitions again", problem);
        }
    }

    fn stop(&mut self, limit: Duration) {
        let began = Instant::now();
        self.hold_jobs(PATIENCE);
        self.daemon.stop(limit.saturating_sub(began.elapsed()));
        self.serving = false;
    }

    fn answers(&mut self) -> bool {
        self.daemon.uptime().is_some() && self.liveness.answers(PING)
    }

    /// Has slurmctld send the configuration to the other daemons if that is due, and sees it
    /// through.
    fn push(&mut self, shared: &SharedStatus) {
        if self.serving && self.push_due {
            self.daemon.forget_complaints();
            self.hold_jobs(RECONFIGURE);
            // The reply comes before slurmctld executes itself again, so only a ping shows that it
            // lived.
            self.push_due = process::run("scontrol", &["reconfigure"], RECONFIGURE).is_err();
            (self.serving, self.reconfiguring) = (self.answers(), Some(Instant::now()));
        }
        if self.serving {
            self.release_jobs(shared);
        }
        let is_reconfigured = self.reconfiguring.is_some() && self.serving && !self.push_due;
        if let Some(conf) = self.config_change.current().filter(|_| is_reconfigured) {
            conf.remove_other_files(Path::new(path::CONF));
        }
        self.reconfiguring =
            self.reconfiguring.filter(|_| !self.serving && self.daemon.uptime().is_some());
        if self.reconfiguring.take_if(|since| since.elapsed() > HUNG).is_some() {
            log!("slurmctld has not come back from a reconfigure; starting it again");
            self.daemon.stop(Duration::from_secs(2));
            self.push_due = true;
        }
    }

    fn post(&self, shared: &SharedStatus) {
        let (rejected, release) = (
            self.config_change.rejection(),
            if self.serving { self.release } else { state::release() },
        );
        shared.update(|status| {
            status.ready = self.serving;
            status.problem = self
                .daemon
                .trouble(SLOW_START)
                .filter(|_| !self.serving && self.reconfiguring.is_none());
            status.release = release;
            status.rejected = rejected;
            if self.serving && !self.push_due {
                status.active = self.config_change.current().map(|conf| conf.revision().to_owned());
            }
        });
    }
}

impl Supervisor for Controller {
    fn daemon(&mut self) -> &mut Daemon {
        &mut self.daemon
    }

    fn tick(&mut self, shared: &SharedStatus) -> Result<()> {
        if let Some(exit) = self.daemon.check() {
            self.judge(exit);
        }
        self.failover.iter().for_each(|failover| failover.guard(self.daemon.pid()));
        self.config_change.receive(shared);
        let is_active = self.follow_lease();
        shared.update(|status| status.standby = !is_active);
        if !is_active {
            shared.update(|status| {
                (status.ready, status.active, status.release) = (false, None, None)
            });
            return Ok(());
        }
        if self.daemon.is_due() && !self.fitness.allows(self.release, shared) {
            return Ok(());
        }
        if self.serving && self.liveness.is_frozen() {
            log!("slurmctld is frozen; starting it again");
            self.serving = false;
            self.stop(Duration::ZERO);
        }
        let made = self.declarer.tick(self.serving && !self.push_due, shared);
        // Slurm runs nothing on a record that is newer than its topology.
        self.push_due |= made.replaced
            || (made.declared && self.config_change.current().is_some_and(Conf::has_topology));
        self.consider()?;
        if self.daemon.is_due() {
            self.start()?;
        }
        self.serving = self.serving || self.answers();
        self.push(shared);
        self.post(shared);
        Ok(())
    }

    fn reload(&mut self) {
        self.push_due = true;
    }

    fn shut_down(&mut self) {
        self.stop(STOP);
        self.failover.iter().for_each(Failover::leave);
    }
}
