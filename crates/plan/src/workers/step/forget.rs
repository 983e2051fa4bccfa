//! Deleting a worker's record, which a queued job or a reservation may name.
//!
//! Slurm deletes it all the same, and at the next reconfigure fails the job and takes the worker
//! from the reservation. So such a record stays while its worker is gone, and the controller's
//! agent replaces it where it must change.

use slurmyard_protocol::{AWAY, Declaration, Replacement, record_mark};
use slurmyard_slurm::model::{Node, Power};
use slurmyard_slurm::rest::Change;

use super::Stepper;
use crate::action::{Action, Plan};
use crate::context::Context;
use crate::objects::shape::Shape;
use crate::reason::Reason;
use crate::workers::slot::Slot;
use crate::workers::{Group, Leave, SHUT};

/// What names a worker, if the whole queue and the reservations have just been read.
fn named_by(cx: &Context, worker: &String, plan: &mut Plan) -> Option<Option<String>> {
    plan.memory.to_confirm_with_queue.insert(worker.clone());
    let ((jobs, _), reservations) = cx.whole_queue(plan).zip(cx.slurm?.reservations.as_ref())?;
    let job = jobs.iter().find(|job| job.required_nodes.contains(worker));
    let reservation = || {
        reservations
            .iter()
            .find(|it| it.nodes.iter().any(|name| name.trim_end_matches(AWAY) == worker))
    };
    Some(
        job.map(|it| format!("job {} of {}", it.name, it.user))
            .or_else(|| Some(format!("the reservation {}", reservation()?.name))),
    )
}

impl Stepper<'_, '_> {
    /// `None` until that is known.
    pub(super) fn is_free_to_forget(&self, slot: &Slot, plan: &mut Plan) -> Option<bool> {
        // What was found stands between two lists of a long queue.
        let memory = &self.cx.observed.memory;
        let is_asked = || {
            memory.named_by.contains_key(&slot.name)
                || memory.replacements.iter().any(|it| it.new.workers == slot.name)
        };
        named_by(self.cx, &slot.name, plan)
            .map(|by| by.is_none())
            .or_else(|| is_asked().then_some(false))
    }

    pub(super) fn forget(&mut self, group: &Group, slot: &Slot, plan: &mut Plan) {
        match slot.record.and_then(|_| self.is_free_to_forget(slot, plan)) {
            None => {}
            Some(true) => plan.push(Action::ForgetWorker(slot.name.clone())),
            Some(false) => match group.blueprint().filter(|_| slot.is_elastic) {
                Some(blueprint) => self.replace(slot, &blueprint.shape(None), slot.hold, plan),
                None => {
                    match slot.power() {
                        Power::PowerUpRequested => {}
                        _ if slot.is_closed() => {}
                        Power::On => self.change(Change::Drain { reason: Leave::ScaleIn.reason() }),
                        _ => self.shut_sleeper(slot, Leave::ScaleIn, plan),
                    }
                    self.tell(slot, false, plan);
                }
            },
        }
    }

    pub(super) fn replace(
        &mut self,
        slot: &Slot,
        shape: &Shape,
        hold: Option<&str>,
        plan: &mut Plan,
    ) {
        let Some(old) = slot.record.filter(|_| !self.cx.observed.has_external_controller()) else {
            return self.tell(slot, true, plan);
        };
        // With no memory of its own, a worker has that of a Node.
        let least = self
            .cx
            .observed
            .nodes
            .values()
            .map(|node| node.memory)
            .filter(|memory| *memory > 0)
            .min();
        let sized = if slot.is_elastic {
            shape.in_advance()
        } else {
            Shape { memory: shape.memory.or(least), ..shape.clone() }
        };
        order(old, sized.conf(), hold, (!slot.is_elastic).then(|| shape.instance_type()), plan);
    }

    /// A drain would requeue a job that a sleeper has just been given. Its record is made again
    /// closed instead, which Slurm refuses if a job has come first.
    pub(super) fn shut_sleeper(&mut self, slot: &Slot, leave: Leave, plan: &mut Plan) {
        let Some(old) = slot.record else { return };
        let gres = if old.gres.is_empty() { String::new() } else { format!(" Gres={}", old.gres) };
        let conf = format!(
            "CPUs={} RealMemory={}{gres} Feature={}",
            old.cpus,
            old.memory,
            old.features.join(",")
        );
        order(old, conf, Some(&leave.reason()), Some(SHUT.into()), plan);
    }

    fn tell(&mut self, slot: &Slot, is_wanted: bool, plan: &mut Plan) {
        let last = || self.cx.observed.memory.named_by.get(&slot.name).cloned();
        let by = named_by(self.cx, &slot.name, plan).unwrap_or_else(last);
        plan.memory.named_by.extend(by.clone().map(|by| (slot.name.clone(), by)));
        self.note = by.map(|by| Reason::StillNamed { worker: slot.name.clone(), by, is_wanted });
    }
}

/// Has the controller's agent make a record again.
fn order(
    old: &Node,
    conf: String,
    hold: Option<&str>,
    instance_type: Option<String>,
    plan: &mut Plan,
) {
    plan.hurry = true;
    plan.memory.to_watch.insert(old.name.clone());
    plan.memory.replacements.push(Replacement {
        new: Declaration { workers: old.name.clone(), conf, hold: hold.map(str::to_owned) },
        instance_type,
        old: record_mark(&old.instance_id, &old.instance_type, old.cpus, old.memory, &old.gres),
    });
}
