//! Which outdated workers may be taken out of service now.

use jiff::Timestamp;
use slurmyard_api::node_set::Strategy;

use super::group::Group;
use super::slot::{Life, Slot};
use crate::context::Context;
use crate::effects::Effects;
use crate::input::Observed;
use crate::output::{Leave, Reason, UpdateWait};
use crate::trial;

/// Marks workers for replacement, and says what the others wait for.
/// `trial` is why the new spec is not yet known to give a pod that starts.
pub fn decide(
    cx: &Context,
    group: &mut Group,
    controller_first: bool,
    trial: Option<&Reason>,
) -> Option<Reason> {
    let update = &group.set?.object.spec.update;
    let closed_until =
        match update.window.as_ref().map(|window| window.closed_until(cx.now)).transpose() {
            Ok(closed_until) => closed_until.flatten(),
            Err(error) => return Some(Reason::Invalid(format!("spec.update.window: {error}"))),
        };
    let outdated = group.count(|slot| slot.is_outdated);
    if outdated == 0 {
        return None;
    }

    // Until a trial has failed, a drain that has begun is not undone for it.
    let stays_closed =
        |slot: &Slot| trial.is_some_and(|it| !it.is_fault()) && slot.is_draining_for(Leave::Update);
    if update.strategy == Strategy::AllAtOnce {
        // Not even one that is being scaled in may still be open, or a job could get workers of
        // both kinds.
        let old_ones_take_jobs = group.slots().any(|slot| slot.is_outdated && !slot.is_closed());
        let new_ones_take_jobs =
            group.slots().any(|slot| !slot.is_outdated && slot.is_alive() && !slot.is_closed());
        let begun = new_ones_take_jobs
            || group.slots().any(|slot| slot.is_outdated && slot.is_draining_for(Leave::Update));
        let wait = match closed_until {
            _ if begun => UpdateWait::Drain,
            Some(opens) => UpdateWait::Window(opens),
            None if controller_first => UpdateWait::Controller,
            None => UpdateWait::Drain,
        };
        let wait =
            if trial.is_some() && wait == UpdateWait::Drain { UpdateWait::Trial } else { wait };
        // An update that was cut short has left workers of two older specs, and only those of one
        // may take jobs.
        let alive = group.slots().filter(|slot| slot.is_alive());
        let standing = alive
            .filter_map(|slot| Some((!slot.is_closed(), slot.pod?)))
            .max_by_key(|(is_open, pod)| (*is_open, pod.created));
        let standing = standing.map(|(_, pod)| &pod.revision);
        for slot in group.slots.values_mut() {
            if !slot.is_outdated {
                slot.gated |= old_ones_take_jobs || wait != UpdateWait::Drain;
            } else if wait == UpdateWait::Drain || slot.life == Life::Starting {
                slot.leave = slot.leave.or(Some(Leave::Update));
            } else {
                slot.gated |= stays_closed(slot) || slot.pod.map(|pod| &pod.revision) != standing;
            }
        }
        return Some(Reason::Updating { outdated, wait });
    }

    let budget = update.budget(group.count(|slot| slot.wanted));
    let mut wait = match closed_until {
        _ if update.strategy == Strategy::OnDelete => UpdateWait::Deletion,
        Some(opens) => UpdateWait::Window(opens),
        None if trial.is_some() => UpdateWait::Trial,
        None if controller_first => UpdateWait::Controller,
        None => UpdateWait::Drain,
    };
    // A hold from before this revision says nothing about it, and must not stop the rollout for
    // good.
    let is_excused = |slot: &Slot| {
        slot.hold.is_some() && (slot.is_outdated || slot.pod.is_some_and(|pod| pod.inherited_hold))
    };
    let is_out = |slot: &Slot| {
        slot.wanted && (slot.leave.is_some() || !slot.is_in_service()) && !is_excused(slot)
    };
    // An elastic worker that has gone leaves no gap, so a revision that cannot start has to stop
    // the rollout itself.
    let failure =
        group.set?.object.status.as_ref().and_then(|status| status.start_failure.as_ref());
    let cannot_start =
        failure.zip(group.blueprint()).is_some_and(|(failure, it)| failure.revision == it.revision);
    let mut out = if cannot_start { budget } else { group.count(is_out) };

    let mut candidates: Vec<_> =
        group.slots.values_mut().filter(|slot| slot.is_outdated && slot.leave.is_none()).collect();
    candidates.sort_by_key(|slot| {
        (slot.is_busy(), slot.jobs.iter().map(|job| job.ends_by.unwrap_or(Timestamp::MAX)).max())
    });
    let may_begin = wait == UpdateWait::Drain;
    let idle = candidates.iter().filter(|slot| slot.is_in_service() && !slot.is_busy()).count();
    let mut passed_over =
        if out <= budget && !cannot_start { idle.saturating_sub(budget - out) } else { 0 };
    for slot in candidates {
        slot.gated |= stays_closed(slot);
        // One that waits for a job makes way for one that could be replaced at once, and is drained
        // again later.
        if may_begin
            && passed_over > 0
            && slot.is_draining_for(Leave::Update)
            && slot.is_allocated()
            && slot.life == Life::Registered
        {
            passed_over -= 1;
            continue;
        }
        // Replacing one that never came up costs nothing, and is what heals a broken rollout.
        let is_free = (slot.life == Life::Starting && wait != UpdateWait::Deletion)
            || (wait == UpdateWait::Controller && slot.is_draining_for(Leave::Update))
            || (may_begin && slot.is_closed());
        let is_paid_for = may_begin && !is_free && slot.is_in_service() && out < budget;
        if is_free || is_paid_for {
            slot.leave = Some(Leave::Update);
            out += usize::from(is_paid_for);
        } else if may_begin {
            wait = UpdateWait::Budget(budget);
        }
    }
    Some(Reason::Updating { outdated, wait })
}

/// Returns why no worker is to be drained for the set's spec yet, unless one of that spec has shown
/// that it works.
pub fn try_out(cx: &Context, group: &Group) -> (Option<Reason>, Effects) {
    let registered = || group.slots().filter(|it| it.life == Life::Registered);
    let is_proven = registered().any(|slot| !slot.is_outdated);
    let Some((blueprint, slot)) =
        group.blueprint().filter(|_| !is_proven).zip(registered().find(|slot| slot.wanted))
    else {
        return Default::default();
    };
    let (set, Observed { children, storage_classes, .. }) = (blueprint.set, cx.observed);
    let no_class = set.spec.volume_claims.iter().find_map(|claim| {
        let name = cx.names.worker_claim(set.name(), slot.index, &claim.name);
        let class = claim.storage.storage_class_name.clone();
        let class = class.filter(|it| !it.is_empty() && !storage_classes.contains_key(it))?;
        (!children.claims.get(&name).is_some_and(|it| it.is_bound))
            .then_some(Reason::NoStorageClass { claim: name, class: Some(class) })
    });
    let own = Vec::from_iter(set.spec.volume_claims.iter().map(|claim| claim.name.as_str()));
    let new = blueprint.pod(cx, slot.index, slot.pin, None, false);
    let (cause, effects) = trial::run(cx, set.name(), new, &own);
    let what = "the workers run".into();
    (cause.or(no_class).map(|cause| Reason::Trying { what, cause: cause.into() }), effects)
}
