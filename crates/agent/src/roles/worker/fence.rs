//! Keeps a pod that was cut off from reporting on a job that has since started again under the same
//! worker's name.
//!
//! Slurm knows a batch script's end only by job and worker, and would take it for the end of the
//! new run. So a slurmstepd that cannot deliver that report is held while the controller is out of
//! reach, and is ended if the worker is another pod by then.

use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::log::log;
use crate::os::processes;
use crate::pod::controllers::Controllers;
use crate::slurm_cli::record::Record;

const LOOK_EVERY: Duration = Duration::from_millis(500);

pub struct Fence {
    name: String,
    instance: String,
    controllers: Controllers,
    looked: Instant,
    finished: Vec<Pid>,
    /// One that was only slow to start may have its script by now, and must be let go all the same.
    held: Vec<Pid>,
}

impl Fence {
    pub fn new(name: &str, instance: &str, controllers: Controllers) -> Self {
        let [name, instance] = [name, instance].map(str::to_owned);
        Self {
            name,
            instance,
            controllers,
            looked: Instant::now(),
            finished: Vec::new(),
            held: Vec::new(),
        }
    }

    pub fn tick(&mut self) {
        if self.looked.elapsed() >= LOOK_EVERY {
            self.look();
        }
    }

    pub fn look(&mut self) {
        let finished = finished_scripts();
        let mut lingering = std::mem::take(&mut self.held);
        let was_holding = !lingering.is_empty();
        lingering.extend(finished.iter().filter(|step| self.finished.contains(step)));
        lingering.sort_unstable();
        lingering.dedup();
        let signal = |signal| lingering.iter().for_each(|step| _ = kill(*step, signal));
        if !lingering.is_empty() {
            signal(Signal::SIGSTOP);
            // Slurm's commands need slurmd, which may be waiting for a held step. So their failure
            // holds nothing.
            let is_replaced =
                || Record::read(&self.name).is_ok_and(|record| !record.is_of(&self.instance));
            if self.controllers.find().is_none() {
                self.held = lingering;
            } else if was_holding && is_replaced() {
                log!(
                    "{} is another pod's by now, so how its jobs ended here is not reported",
                    self.name
                );
                signal(Signal::SIGKILL);
            } else {
                signal(Signal::SIGCONT);
            }
        }
        (self.finished, self.looked) = (finished, Instant::now());
    }
}

/// The slurmstepd of each batch script that is not running.
fn finished_scripts() -> Vec<Pid> {
    if !processes::has_steps() {
        return Vec::new();
    }
    let table = processes::Table::read();
    table
        .steps()
        .iter()
        .filter(|step| step.is_batch && step.tasks.is_empty())
        .map(|step| step.daemon.id)
        .collect()
}
