//! A worker that is asleep, waking, or to be put to sleep.
//!
//! A job may be given to a sleeping worker at any moment, and a drain would then requeue it. So a
//! record that has to go or to change is deleted, which Slurm refuses if a job has come first.

use slurmyard_slurm::model::{self, Power};
use slurmyard_slurm::rest::Change;

use super::Case;
use crate::workers::decision::Decision;
use crate::workers::group::Group;
use crate::workers::slot::{Life, one_line};

fn pause_reason(group: &Group) -> Option<String> {
    let failure = group.start_failure.as_ref().filter(|_| group.is_pausing)?;
    Some(one_line(&format!("cannot start until {}: {}", failure.retry_at.0, failure.message)))
}

impl Case<'_, '_> {
    pub(super) fn wake(&mut self) -> Decision {
        let slot = self.slot;
        if slot.gives_up {
            self.effects.memory.last_loss = Some(self.cx.now);
            return Decision::GiveUp(
                pause_reason(self.group).unwrap_or(one_line("its node set has changed")),
            );
        }
        match (slot.pod, &slot.sickness) {
            (None, _) => self.start(None),
            _ if slot.life == Life::Lost => Decision::Bury,
            (_, Some(sickness)) => Decision::drain(sickness.reason()),
            _ if slot.leave.is_some() && slot.is_alive() => {
                Decision::Remove(format!("Removed the pod of {}, which could not start", slot.name))
            }
            _ => Decision::Wait,
        }
    }

    /// For a sleeping record of an elastic set, with no pod.
    pub(super) fn tend_sleeper(&mut self, record: &model::Node) -> Decision {
        self.effects.hurry_if(record.power != Power::Asleep);
        let is_ours = record.power != Power::PowerUpRequested && self.slot.hold.is_none();
        let Some(shape) = self.group.blueprint().filter(|_| is_ours).map(|it| it.shape(None))
        else {
            return Decision::Wait;
        };
        if !shape.is_declared_by(record) {
            return self.forget();
        }
        let state = match pause_reason(self.group) {
            _ if record.power == Power::PoweringDown => None,
            Some(reason) => (record.reason != reason).then_some(Change::Drain { reason }),
            None if record.is_closed() => {
                Some(Change::Open { empty: true, note: one_line("asleep") })
            }
            None => self.slot.wanted.then_some(Change::PowerUp),
        };
        let features = (!shape.has_features_of(record)).then_some(Change::Features(shape.features));
        features.into_iter().chain(self.other_weight()).chain(state).collect()
    }

    /// For a closed and empty record of an elastic set, whose pod has gone.
    pub(super) fn put_to_sleep(&mut self, record: &model::Node) -> Decision {
        let Some(blueprint) = self.group.blueprint() else { return Decision::Wait };
        // Powering down would undo a hold, so that record is made again with it.
        if self.slot.hold.is_some() || !blueprint.shape(None).is_declared_by(record) {
            self.forget()
        } else if record.power == Power::Waking && !record.down {
            // Only for a node that is down does Slurm stop waiting.
            Change::Down { reason: None }.into()
        } else {
            Change::PowerDown.into()
        }
    }
}
