//! Answers Slurm in the name of a worker that is lent, so that its placeholder job goes on.
//!
//! The worker stays open, as Slurm preempts no job on a drained node. What keeps other jobs out is
//! the placeholder, which Slurm counts as completing until its epilog has ended. Here that never
//! happens: the epilog ends slurmd instead.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use nix::sys::signal::Signal;
use slurmyard_protocol::hook::BEFORE_JOB;
use slurmyard_protocol::{REASON_LENDING, Registration, Task};
use slurmyard_slurm::model::PLACEHOLDER;

use super::{checks, gpus, slurmd};
use crate::os::{preload, process};
use crate::pod::controllers::Controllers;
use crate::pod::hook;
use crate::slurm_cli::record::{self, scontrol};
use crate::status::SharedStatus;
use crate::supervision::daemon::Daemon;
use crate::supervision::sack;
use crate::supervision::supervisor::Supervisor;

pub struct StandIn {
    daemon: Daemon,
    registration: Registration,
    instance: String,
    controllers: Controllers,
    has_claimed: bool,
    is_over: Arc<AtomicBool>,
}

impl StandIn {
    pub fn new(task: &Task, registration: &Registration) -> Result<Self> {
        preload::install()?;
        registration.gpus.iter().try_for_each(gpus::lay_out_none)?;
        let (controllers, is_over) = (Controllers::new(task), Arc::new(AtomicBool::new(false)));
        let (name, operator, over) =
            (registration.name.clone(), controllers.clone(), Arc::clone(&is_over));
        hook::serve(move |call, _| {
            if call.hook == BEFORE_JOB {
                if call.variable("SLURM_JOB_COMMENT").starts_with(PLACEHOLDER) {
                    return;
                }
                // The placeholder has gone without an epilog, as when a node is set down.
                let (node, reason) =
                    (format!("NodeName={name}"), format!("Reason={REASON_LENDING}"));
                let _ = scontrol(&["update", &node, "State=DRAIN", &reason]);
                checks::turn_away(call.job(), &name, REASON_LENDING);
            }
            over.store(true, Ordering::SeqCst);
            operator.notify(&name);
            loop {
                thread::park();
            }
        })?;
        Ok(Self {
            daemon: Daemon::new("slurmd"),
            registration: registration.clone(),
            instance: slurmd::instance(),
            controllers,
            has_claimed: false,
            is_over,
        })
    }

    fn start(&mut self) -> Result<()> {
        let Some(found) = self.controllers.find() else { return Ok(()) };
        let Registration { name, conf, instance_type, .. } = &self.registration;
        let mut command = slurmd::command(&process::find("slurmd")?, name, conf, REASON_LENDING);
        command.args(["--conf-server", &found.servers]).args([
            "--instance-id",
            &self.instance,
            "--instance-type",
            instance_type,
        ]);
        let _ = std::fs::remove_file(sack::SACK_SOCKET);
        self.daemon.start(command)
    }
}

impl Supervisor for StandIn {
    fn daemon(&mut self) -> &mut Daemon {
        &mut self.daemon
    }

    fn tick(&mut self, shared: &SharedStatus) -> Result<()> {
        // A slurmd that was started again would take the epilog for done.
        if self.is_over.load(Ordering::SeqCst) {
            self.shut_down();
            return Ok(());
        }
        self.daemon.check();
        if self.daemon.is_due() {
            self.start()?;
        }
        sack::post(&self.daemon, shared);
        if !self.has_claimed && shared.update(|status| status.ready) {
            self.has_claimed = record::claim(&self.registration.name, &self.instance).is_ok();
        }
        Ok(())
    }

    fn shut_down(&mut self) {
        self.daemon.signal(Signal::SIGKILL);
        self.daemon.stop(Duration::ZERO);
    }
}
