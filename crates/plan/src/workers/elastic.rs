//! Which workers of an elastic set have pods, and when one that will not start is given up on.

use jiff::{SignedDuration, Timestamp};
use slurmyard_api::node_set::{Elastic, StartFailure};
use slurmyard_api::time::stamp;
use slurmyard_slurm::hostlist;
use slurmyard_slurm::model::Power;

use super::group::Group;
use super::slot::{Life, Slot};
use crate::context::Context;
use crate::effects::Effects;
use crate::input::{Kind, Timer, Trouble};
use crate::output::{Leave, Reason};

/// How long a fault that waiting seldom mends is borne: time for a second try, or for a pod to free
/// its quota.
const BEAR: SignedDuration = SignedDuration::from_secs(12);
/// The pause after a failure to start, which doubles with each in a row.
const FIRST_PAUSE: SignedDuration = SignedDuration::from_secs(15);
const LONGEST_PAUSE: SignedDuration = SignedDuration::from_mins(10);
/// How long after its pause a failure is still shown, if no job has tried again.
const SHOW_FOR: SignedDuration = SignedDuration::from_hours(1);

pub fn roster(cx: &Context, elastic: &Elastic, group: &mut Group) -> Effects {
    let mut effects = Effects::default();
    for index in 0..elastic.max() {
        group.slot(index).is_elastic = true;
    }
    let is_gone = |slot: &Slot| slot.pod.is_some_and(|pod| cx.is_being_deleted(pod));
    let mut idle = Vec::new();
    for slot in group.slots.values_mut().filter(|slot| slot.is_elastic) {
        let is_abandoned =
            slot.life == Life::Starting && slot.record.is_some_and(|record| record.down);
        let is_up = slot.is_alive() && !slot.is_asleep() && !is_abandoned && !is_gone(slot);
        slot.wanted = is_up
            || slot.life == Life::Lent
            || slot.is_waking()
            || slot.power() == Power::PowerUpRequested;
        let since =
            slot.record.and_then(|record| record.last_busy).max(slot.pod.map(|pod| pod.created));
        let has_expired =
            since.is_some_and(|since| cx.now.duration_since(since) >= elastic.idle_timeout());
        if is_up && has_expired && cx.slurm.is_some() && !slot.is_waking() && !slot.is_allocated() {
            // Only the list of jobs shows one that is suspended.
            effects.need_jobs();
            if cx.jobs().is_some() && !slot.is_busy() {
                idle.push(slot.index);
            }
        }
    }

    let counts = |slot: &&Slot| slot.wanted && slot.hold.is_none();
    let mut awake = group.slots().filter(counts).count();
    // Those that are already closed go first, so that the choice does not change from pass to pass.
    idle.sort_by_key(|index| (!group.slots[index].is_closed(), u32::MAX - index));
    for index in idle {
        let slot = group.slot(index);
        if slot.hold.is_some() || awake > elastic.min() {
            awake -= usize::from(slot.hold.is_none());
            (slot.wanted, slot.is_idle) = (false, true);
        }
    }
    let mut spare = Vec::from_iter(
        group.slots.values_mut().filter(|it| it.is_elastic && !it.wanted && it.hold.is_none()),
    );
    spare.sort_by_key(|slot| (slot.power() != Power::Asleep, slot.index));
    spare.into_iter().take(elastic.min().saturating_sub(awake)).for_each(|slot| slot.wanted = true);
    effects
}

/// Follows the workers that Slurm is waiting for, which any set has that was elastic a moment ago.
pub fn watch_starts(cx: &Context, group: &mut Group) -> Effects {
    let mut effects = Effects::default();
    let (set, blueprint) = (group.object(), group.blueprint());
    let elastic = set.and_then(|set| set.spec.elastic.clone());
    let timeout = elastic.clone().unwrap_or_default().start_timeout();
    let mut failed = Vec::new();
    for slot in group.slots.values_mut().filter(|slot| slot.is_waking()) {
        // Until it is up it cannot be drained, so only a pod that has no chance of coming up is
        // replaced.
        slot.leave = slot.leave.filter(|_| slot.pod.is_some_and(|pod| pod.trouble.is_some()));
        if slot.pod.and_then(|pod| pod.registration.as_ref()).is_some_and(|it| !it.wakes) {
            slot.leave = Some(Leave::Replace);
        }
        let fits =
            slot.record.zip(blueprint).is_some_and(|(record, it)| it.shape(None).can_serve(record));
        if slot.pod.is_none() && !fits {
            // The job was given what the set no longer has.
            slot.gives_up = true;
            continue;
        }
        let (fault, may_pass) = fault(cx, set.map_or("", |set| set.name()), slot);
        let is_hopeless = !may_pass && effects.run_timer(cx, Timer::Stalled, &slot.name) >= BEAR;
        effects.hurry_if(!may_pass);
        if is_hopeless || effects.run_timer(cx, Timer::Waking, &slot.name) >= timeout {
            let late = || format!("it did not come up within its startTimeout of {timeout:#}");
            failed.push((slot.name.clone(), fault.as_ref().map_or_else(late, Reason::to_string)));
            slot.gives_up = true;
        }
        slot.stall = fault;
    }

    let Some(blueprint) = blueprint.filter(|_| elastic.is_some()) else { return effects };
    let has_started_since = |time: Timestamp| {
        group
            .slots()
            .any(|it| it.life == Life::Registered && it.pod.is_some_and(|pod| pod.created >= time))
    };
    let last = set.and_then(|set| set.status.as_ref()?.start_failure.clone()).filter(|last| {
        last.revision == blueprint.revision
            && cx.now.duration_since(last.retry_at.0) < SHOW_FOR
            && !has_started_since(last.retry_at.0)
    });
    let is_pausing = |failure: &StartFailure| cx.now < failure.retry_at.0;
    group.start_failure = match failed.first() {
        Some((_, message)) if !last.as_ref().is_some_and(is_pausing) => {
            let attempts = last.map_or(0, |last| last.attempts).saturating_add(1);
            Some(StartFailure {
                workers: hostlist::compress(failed.iter().map(|(worker, _)| worker.as_str())),
                message: message.chars().take(1000).collect(),
                attempts,
                retry_at: stamp(
                    cx.now + (FIRST_PAUSE * (1 << (attempts - 1).clamp(0, 8))).min(LONGEST_PAUSE),
                ),
                revision: blueprint.revision.clone(),
            })
        }
        _ => last,
    };
    group.is_pausing = group.start_failure.as_ref().is_some_and(is_pausing);
    effects
}

/// What keeps a waking worker from coming up, and whether waiting may well mend it.
fn fault(cx: &Context, set: &str, slot: &Slot) -> (Option<Reason>, bool) {
    let Some(pod) = slot.pod.filter(|pod| !pod.terminating) else {
        let refusal = cx.refusal(&Kind::Pod.named(cx.names.worker_pod(set, slot.index)));
        let may_pass = refusal.is_none();
        return (refusal, may_pass);
    };
    let is_broken = pod.exit.is_some()
        || matches!(pod.trouble, Some(Trouble::Image { .. } | Trouble::Container(_)))
        || cx.agent(pod).is_some_and(|agent| agent.problem.is_some());
    (Some(cx.diagnose(pod)).filter(Reason::is_fault), !is_broken)
}
