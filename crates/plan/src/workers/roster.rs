//! Which workers a node set wants, where they may run, and which pods are therefore to go.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use slurmyard_api::{SlurmNodeSet, labels, names};

use super::elastic;
use super::group::Group;
use super::slot::{Life, Slot};
use crate::context::Context;
use crate::effects::Effects;
use crate::input::{Pod, Trouble};
use crate::manifests::sentinel;
use crate::manifests::worker::Blueprint;
use crate::output::Leave;
use crate::sets::Sets;

pub fn decide<'a>(cx: &Context<'a>, sets: &Sets, group: &mut Group<'a>) -> Effects {
    let (set, mut effects) = (group.object(), Effects::default());
    match set.map(|set| (set, &set.spec.elastic)) {
        Some((_, Some(wanted))) => effects.add(elastic::roster(cx, wanted, group)),
        Some((set, None)) if set.spec.per_node.is_some() => per_node(cx, set, group),
        Some((set, None)) => by_count(cx, set, group),
        None => {}
    }
    let blueprint = group.blueprint();
    for slot in group.slots.values_mut() {
        // A job has been given this worker, whatever has become of `max` since.
        slot.wanted |= slot.is_waking() && set.is_some();
        if let Some(set) = set.filter(|set| set.spec.pin_to_node && set.spec.per_node.is_none()) {
            let is_kept = slot.wanted || slot.is_elastic;
            slot.pin =
                home(set, slot).filter(|node| is_kept && cx.observed.nodes.contains_key(*node));
        }
        let Some(pod) = slot.pod else { continue };
        let is_stray = set.is_none_or(|set| set.name() != pod.node_set);
        // Its set is known to be gone, or to be another set of the same name.
        let is_known = || {
            let active = sets.active.values().map(|set| set.object);
            let mut all = active.chain(sets.shadowed.iter().map(|(set, _)| *set));
            cx.observed.absent_sets.contains(&pod.node_set)
                || all.any(|set| set.name() == pod.node_set)
        };

        slot.leave = match () {
            () if is_stray && !is_known() => {
                slot.life = Life::Unknown;
                None
            }
            () if is_stray => Some(Leave::SetDeleted),
            () if slot.is_idle => Some(Leave::Idle),
            () if !slot.wanted => Some(Leave::ScaleIn),
            () if is_needlessly_narrow(cx, blueprint, pod) => Some(Leave::Replace),
            () => slot.leave,
        };
        slot.is_outdated = slot.is_alive()
            && blueprint
                .is_some_and(|it| pod.revision != it.revision || slot.has_record_of_another_size());
    }
    effects
}

/// Whether a pod that fits nowhere names a Node to keep off which needs no naming any more. That
/// Node may have room by now, and Karpenter starts no Node for a pod that names any.
fn is_needlessly_narrow(cx: &Context, blueprint: Option<&Blueprint>, pod: &Pod) -> bool {
    let needs_naming = |name: &String| {
        let node = cx
            .observed
            .nodes
            .get(name)
            .filter(|_| cx.is_avoided(name) && !sentinel::guards(cx, name));
        node.is_some_and(|node| blueprint.is_none_or(|it| it.placement.tolerates(node)))
    };
    matches!(pod.trouble, Some(Trouble::Unschedulable(_))) && !pod.avoids.iter().all(needs_naming)
}

/// The Node that a worker is on, or was on last.
fn home<'a>(set: &'a SlurmNodeSet, slot: &Slot<'a>) -> Option<&'a str> {
    let pinned = || set.status.as_ref()?.pins.get(&slot.name).map(String::as_str);
    slot.pod.and_then(|pod| pod.node.as_deref()).or_else(pinned)
}

fn by_count<'a>(cx: &Context<'a>, set: &'a SlurmNodeSet, group: &mut Group<'a>) {
    let count = group.replicas().unwrap_or_default();
    if group.count(|_| true) < count {
        // A name that has a volume or a Node waiting for it comes back before a new one.
        let claims = (cx.observed.children.claims.values())
            .filter(|claim| claim.meta.label(labels::NODE_SET) == set.name())
            .map(|claim| claim.meta.label(labels::WORKER));
        let pinned = set.status.iter().flat_map(|status| status.pins.keys().map(String::as_str));
        let known: BTreeSet<_> = claims
            .chain(pinned)
            .filter_map(|worker| Some(names::split_worker(worker)?.1))
            .collect();
        for index in known.into_iter().chain(0..) {
            if group.slots.len() == count {
                break;
            }
            group.slot(index);
        }
    }

    let mut slots: Vec<_> = group.slots.values_mut().collect();
    if slots.len() > count {
        slots.sort_by_key(|slot| (Reverse(worth(cx, slot)), slot.index));
    }
    slots.into_iter().take(count).for_each(|slot| slot.wanted = true);
}

/// How much would be lost with a worker. The least goes first.
fn worth(cx: &Context, slot: &Slot) -> u8 {
    let on_its_way = slot.is_draining_for(Leave::ScaleIn);
    let being_deleted = slot.pod.is_some_and(|pod| cx.is_being_deleted(pod));
    match slot.life {
        _ if slot.is_waking() => 5,
        Life::Lent => 5 + u8::from(!on_its_way),
        Life::Vacant if on_its_way => 0,
        Life::Vacant | Life::Unknown | Life::Ending | Life::Dead | Life::Lost => 1,
        _ if being_deleted => 1,
        Life::Starting => 2,
        Life::Registered => 3 + 2 * u8::from(slot.is_busy()) + u8::from(slot.is_in_service()),
    }
}

fn per_node<'a>(cx: &Context<'a>, set: &'a SlurmNodeSet, group: &mut Group<'a>) {
    let Some(blueprint) = group.blueprint() else {
        // Which Nodes are meant is unknown, so all stays as it is.
        return group.slots.values_mut().for_each(|slot| slot.wanted = true);
    };
    for worker in set.status.iter().flat_map(|status| status.pins.keys()) {
        if let Some((_, index)) = names::split_worker(worker) {
            group.slot(index);
        }
    }
    let mut residents = BTreeMap::new();
    for slot in group.slots() {
        if let Some(node) = home(set, slot).or(slot.instance().map(|(node, _)| node)) {
            let resident = residents.entry(node).or_insert(slot);
            if worth(cx, slot) > worth(cx, resident) {
                *resident = slot;
            }
        }
    }
    let residents: BTreeMap<_, _> =
        residents.into_iter().map(|(node, slot)| (node, slot.index)).collect();

    let mut unused = 0;
    for (name, node) in
        cx.observed.nodes.iter().filter(|(name, node)| blueprint.placement.selects(name, node))
    {
        let admits = node.ready
            && !node.is_leaving(&cx.observed.installation)
            && blueprint.placement.tolerates(node);
        let index = match residents.get(name.as_str()) {
            Some(index) => *index,
            None if admits => {
                while group.slots.contains_key(&unused) {
                    unused += 1;
                }
                unused
            }
            None => continue,
        };
        // As with a DaemonSet, a taint keeps a new pod out and leaves a running one be.
        let slot = group.slot(index);
        (slot.wanted, slot.pin) =
            (admits || slot.is_alive() || slot.life == Life::Lent, Some(name.as_str()));
    }
}
