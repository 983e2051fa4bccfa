//! The next action for a worker that is asleep, waking, or to be put to sleep.
//!
//! A job may be given to a sleeping worker at any moment, and a drain would then requeue it. So a
//! record that has to go or to change is deleted, which Slurm refuses if a job has come first.

use slurmyard_protocol::REASON_PREFIX;
use slurmyard_slurm::model::{Node, Power};
use slurmyard_slurm::rest::Change;

use super::{Group, Life, Slot, Stepper, event};
use crate::action::{Action, Plan, Step};
use crate::reason::Reason;

/// Of a cause, in Slurm's comment or reason.
const MAX_CHARS: usize = 400;

fn one_line(cause: &str) -> String {
    let words =
        cause.chars().take(MAX_CHARS).map(|c| if c.is_control() || c == '"' { ' ' } else { c });
    REASON_PREFIX.chars().chain(words).collect()
}

fn pause_reason(group: &Group) -> Option<String> {
    let failure = group.start_failure.as_ref().filter(|_| group.is_pausing)?;
    Some(one_line(&format!("cannot start until {}: {}", failure.retry_at.0, failure.message)))
}

impl Stepper<'_, '_> {
    /// Returns why its pod cannot be made.
    pub(super) fn wake(
        &mut self,
        group: &Group,
        slot: &Slot,
        has_claims: bool,
        plan: &mut Plan,
    ) -> Option<Reason> {
        if slot.gives_up {
            plan.memory.last_loss = Some(self.cx.now);
            let reason = pause_reason(group).unwrap_or(one_line("its node set has changed"));
            let message = format!(
                "Gave up on starting {}; any jobs that it had are requeued ({reason})",
                slot.name
            );
            let action = match slot.pod {
                // The cache may not yet show a pod that is up by now.
                None => self.fail(group, slot, Some(reason)),
                Some(_) => Action::ChangeWorkers {
                    workers: vec![slot.name.clone()],
                    change: Change::Down { reason: Some(reason) },
                },
            };
            plan.steps.push(Step {
                action,
                event: Some(event(self.cx, Some(group), true, "StartFailed", message)),
            });
            return None;
        }
        match (slot.pod, &slot.sickness) {
            (None, _) if has_claims => return self.start(group, slot, None, plan),
            (Some(pod), _) if slot.life == Life::Lost => plan.push(pod.delete(true)),
            (Some(_), Some(sickness)) => self.change(Change::Drain { reason: sickness.reason() }),
            (Some(pod), None) if slot.leave.is_some() && slot.is_alive() => self.remove(
                group,
                slot,
                pod,
                format!("Removed the pod of {}, which could not start", slot.name),
                plan,
            ),
            _ => {}
        }
        None
    }

    /// Keeps in the record's comment why a job is waiting, for the controller's agent to tell its
    /// `srun`.
    pub(super) fn comment(&mut self, slot: &Slot) {
        let Some(record) =
            slot.record.filter(|it| it.comment.starts_with(REASON_PREFIX) || slot.stall.is_some())
        else {
            return;
        };
        let wanted =
            slot.stall.as_ref().map(|stall| one_line(&stall.to_string())).unwrap_or_default();
        if record.comment != wanted
            && (record.comment.is_empty() || record.comment.starts_with(REASON_PREFIX))
        {
            self.change(Change::Comment(wanted));
        }
    }

    /// For a sleeping record of an elastic set, with no pod.
    pub(super) fn tend_sleeper(
        &mut self,
        group: &Group,
        slot: &Slot,
        record: &Node,
        plan: &mut Plan,
    ) {
        plan.hurry |= record.power != Power::Asleep;
        let Some(shape) = group.blueprint().map(|blueprint| blueprint.shape(None)) else { return };
        if record.power == Power::PowerUpRequested || slot.hold.is_some() {
            return;
        }
        if !shape.is_declared_by(record) {
            return self.forget(group, slot, plan);
        }
        if !shape.has_features_of(record) {
            self.change(Change::Features(shape.features));
        }
        match pause_reason(group) {
            _ if record.power == Power::PoweringDown => {}
            Some(reason) if record.reason != reason => self.change(Change::Drain { reason }),
            Some(_) => {}
            None if record.is_closed() => {
                self.change(Change::Open { empty: true, note: one_line("asleep") })
            }
            None if slot.wanted => self.change(Change::PowerUp),
            None => {}
        }
    }

    /// For a closed and empty record of an elastic set, whose pod has gone.
    pub(super) fn put_to_sleep(
        &mut self,
        group: &Group,
        slot: &Slot,
        record: &Node,
        plan: &mut Plan,
    ) {
        let Some(blueprint) = group.blueprint() else { return };
        // Powering down would undo a hold, so that record is made again with it.
        if slot.hold.is_some() || !blueprint.shape(None).is_declared_by(record) {
            self.forget(group, slot, plan);
        } else if record.power == Power::Waking && !record.down {
            // Only for a node that is down does Slurm stop waiting.
            self.change(Change::Down { reason: None });
        } else {
            self.change(Change::PowerDown);
        }
    }
}
