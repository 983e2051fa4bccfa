//! Keeps steps from resting on the old parts of a large cluster's reading, and says which records
//! to read next.

use slurmyard_slurm::model::Power;

use super::{Life, Slot, Stepper};
use crate::action::{Action, Plan};

impl Stepper<'_, '_> {
    /// Lets a worker's steps stand, from the one at `first`, or takes them back until its record
    /// has been read.
    pub(super) fn confirm(&mut self, slot: &Slot, first: usize, plan: &mut Plan) {
        if let Some(reading) = self.cx.slurm.filter(|reading| reading.partial_read.is_some()) {
            // A worker without a record registers drained, so making its pod can do no harm. But an
            // earlier pod may have left one that has not been read, and the new pod would keep that
            // record's resources.
            let may_have_registered =
                self.cx.observed.memory.may_have_registered.contains(&slot.name);
            let is_risky = |action: &Action| match action {
                Action::Create(_) if slot.record.is_none() => {
                    may_have_registered
                        && !self.cx.observed.failures.contains_key(&action.subject())
                }
                _ => action.rests_on_reading() || matches!(action, Action::Create(_)),
            };
            if !self.proposed.is_empty()
                || plan.steps[first..].iter().any(|step| is_risky(&step.action))
            {
                plan.memory.to_confirm.insert(slot.name.clone());
            } else if expects_news(slot) {
                plan.memory.to_watch.insert(slot.name.clone());
            }
            if !reading.confirms(&slot.name) {
                self.proposed.clear();
                plan.steps.extract_if(first.., |step| is_risky(&step.action)).for_each(drop);
            }
            let is_made =
                plan.steps[first..].iter().any(|step| matches!(step.action, Action::Create(_)));
            if slot.record.is_none() && (slot.pod.is_some() || is_made) {
                plan.memory.may_have_registered.insert(slot.name.clone());
            }
        }
        for change in self.proposed.drain(..) {
            self.changes.entry(change).or_default().push(slot.name.clone());
        }
    }

    /// A doubt about a record lasts until that record is read, even if its worker is not wanted
    /// meanwhile.
    pub(super) fn keep_doubts(&self, plan: &mut Plan) {
        let is_unread =
            |worker: &&String| self.cx.slurm.is_none_or(|reading| !reading.confirms(worker));
        let doubts = self.cx.observed.memory.may_have_registered.iter().filter(is_unread);
        plan.memory.may_have_registered.extend(doubts.cloned());
    }

    /// Slurm's word that it is waking a worker is acted on at once.
    pub(super) fn heed_callers(&self, plan: &mut Plan) {
        if self.cx.slurm.is_some_and(|reading| reading.partial_read.is_some()) {
            for worker in self.cx.callers() {
                if !self.cx.observed.memory.to_watch.contains(worker) {
                    plan.memory.to_confirm.insert(worker.clone());
                }
                plan.memory.to_watch.insert(worker.clone());
            }
        }
    }
}

/// Whether Slurm will soon show something of this worker that the next step waits for.
fn expects_news(slot: &Slot) -> bool {
    match slot.life {
        _ if !matches!(slot.power(), Power::On | Power::Asleep) => true,
        Life::Starting => slot.pod.is_some_and(|pod| pod.running),
        Life::Registered => {
            slot.leave.is_some() || slot.record.is_some_and(|record| record.not_responding)
        }
        Life::Vacant => slot.is_elastic && slot.record.is_none(),
        Life::Unknown | Life::Ending | Life::Dead | Life::Lost => false,
    }
}
