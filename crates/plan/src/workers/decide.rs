//! Decides about one worker, given what its node set, the checks and an update want of it.

mod lent;
mod living;
mod power;
mod record;
mod vacant;

use slurmyard_protocol::pod_reason;
use slurmyard_slurm::model::Power;
use slurmyard_slurm::rest::Change;

use super::decision::Decision;
use super::group::Group;
use super::slot::{Life, Slot};
use crate::context::Context;
use crate::effects::Effects;
use crate::input::Timer;
use crate::loans::Loan;
use crate::output::{Leave, Reason};

/// One worker's case.
pub struct Case<'a, 'b> {
    pub cx: &'b Context<'a>,
    pub group: &'b Group<'b>,
    pub slot: &'b Slot<'b>,
    /// An administrator's drain, as the node set's status has it.
    pub stored_hold: Option<&'b str>,
    /// Whether all is there that a new pod needs.
    pub may_start: bool,
    /// Whether this pass has room for one more pod.
    pub has_room: bool,
    /// What keeps it from being as wanted.
    pub obstacle: Option<Reason>,
    /// The needs and timers that come of deciding. It never has a step.
    pub effects: Effects,
}

impl Case<'_, '_> {
    pub fn decide(mut self) -> ((Decision, Option<Reason>), Effects) {
        let slot = self.slot;
        let sleeper = slot.record.filter(|_| slot.is_asleep());
        let decision = match slot.pod {
            _ if slot.life == Life::Lent => self.lent(),
            _ if slot.is_waking() => self.wake(),
            Some(_) if let (Some(Loan::Running(job)), true) = (slot.loan, slot.is_alive()) => {
                self.lend(job)
            }
            None if let Some(record) =
                sleeper.filter(|it| slot.is_elastic || it.power == Power::PowerUpRequested) =>
            {
                self.tend_sleeper(record)
            }
            Some(pod) if slot.is_alive() => self.alive(pod),
            Some(_) if slot.life == Life::Ending => {
                self.close(&pod_reason(slot.instance().map(|(node, _)| node), "ending"))
            }
            _ if sleeper.is_none()
                && let Some(decision) = self.empty_record() =>
            {
                decision
            }
            Some(pod) => self.bury(pod),
            // The record is where a hold lives until the status is known to have it.
            None if self.group.set.is_some()
                && slot.hold.is_some()
                && slot.hold != self.stored_hold =>
            {
                Decision::Wait
            }
            None if slot.is_elastic => {
                slot.record.map_or(Decision::Wait, |it| self.put_to_sleep(it))
            }
            None if !slot.wanted => self.forget(),
            None => self.start(self.stored_hold),
        };
        if slot.pod.is_some() && slot.leave == Some(Leave::NodeLeaving) {
            self.effects.run_timer(self.cx, Timer::Moving, &slot.name);
        }
        ((decision, self.obstacle), self.effects)
    }

    /// The node set's weight, if the record has another.
    fn other_weight(&self) -> Option<Change> {
        let wanted = self.group.set?.object.spec.weight?.unsigned_abs();
        (self.slot.record?.weight != wanted).then_some(Change::Weight(wanted))
    }

    fn close(&self, reason: &str) -> Decision {
        if self.slot.is_closed() { Decision::Wait } else { Decision::drain(reason) }
    }

    /// Whether Slurm is sure to hold no record: its state was made with this cluster, and it has
    /// never answered. Workers may then start beside the controller.
    fn slurm_is_new(&self) -> bool {
        let cx = self.cx;
        let state = cx.observed.children.claims.get(&cx.names.state_claim());
        let cluster_made = cx.cluster.metadata.creation_timestamp.as_ref().map(|time| time.0);
        !cx.has_run
            && cx.observed.slurm_changed_at.is_none()
            && state.and_then(|claim| claim.meta.created) >= cluster_made
    }
}
