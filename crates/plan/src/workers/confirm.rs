//! Keeps decisions from resting on the old parts of a large cluster's reading, and says which
//! records to read next.

use slurmyard_slurm::model::Power;

use super::decision::Decision;
use super::slot::{Life, Slot};
use crate::context::Context;
use crate::effects::Effects;
use crate::input::{Memory, Subject};

/// Whether a decision is only right if the worker's record is as it was read.
pub fn rests_on_record(cx: &Context, slot: &Slot, decision: &Decision) -> bool {
    match decision {
        Decision::Wait | Decision::Redeclare(_) => false,
        // A worker without a record registers drained, so making its pod can do no harm. But an
        // earlier pod may have left one that has not been read, and the new pod would keep that
        // record's resources.
        Decision::Start { pod, .. } if slot.record.is_none() => {
            cx.observed.memory.may_have_registered.contains(&slot.name)
                && !cx.observed.failures.contains_key(&Subject::Object(pod.key.clone()))
        }
        _ => true,
    }
}

/// What is to be read of one worker, which `is_changed` by this pass or would be once it is read.
pub fn follow(cx: &Context, slot: &Slot, is_changed: bool, is_started: bool) -> Effects {
    let mut effects = Effects::default();
    if cx.slurm.is_some_and(|reading| reading.partial_read.is_some()) {
        if is_changed {
            effects.memory.needs.to_confirm.insert(slot.name.clone());
        } else if expects_news(slot) {
            effects.memory.needs.to_watch.insert(slot.name.clone());
        }
        if slot.record.is_none() && (slot.pod.is_some() || is_started) {
            effects.memory.may_have_registered.insert(slot.name.clone());
        }
    }
    effects
}

/// What is to be read whatever is decided.
pub fn carry_over(cx: &Context) -> Effects {
    let (mut effects, before) = (Effects::default(), &cx.observed.memory);
    let Memory { needs, may_have_registered, .. } = &mut effects.memory;
    // A doubt about a record lasts until that is read, even if its worker is not wanted meanwhile.
    let is_unread = |worker: &&String| cx.slurm.is_none_or(|reading| !reading.confirms(worker));
    may_have_registered.extend(before.may_have_registered.iter().filter(is_unread).cloned());
    // Slurm's word that it is waking a worker is acted on at once.
    if cx.slurm.is_some_and(|reading| reading.partial_read.is_some()) {
        needs.to_watch.extend(cx.callers().cloned());
        needs.to_confirm.extend(needs.to_watch.difference(&before.needs.to_watch).cloned());
    }
    effects
}

/// Whether Slurm will soon show something of this worker that the next step waits for.
fn expects_news(slot: &Slot) -> bool {
    match slot.life {
        _ if !matches!(slot.power(), Power::On | Power::Asleep) => true,
        Life::Starting => slot.pod.is_some_and(|pod| pod.running),
        Life::Registered => {
            slot.leave.is_some() || slot.record.is_some_and(|record| record.not_responding)
        }
        Life::Lent => !slot.was_registered(),
        Life::Vacant => slot.is_elastic && slot.record.is_none(),
        Life::Unknown | Life::Ending | Life::Dead | Life::Lost => false,
    }
}
