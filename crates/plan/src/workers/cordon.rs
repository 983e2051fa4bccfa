//! Which Nodes are emptied of a node set's workers now.
//!
//! An upgrade of a node pool cordons many Nodes at once, and evicts from a few at a time. A refused
//! eviction leaves no trace, so which those are is unknown. Cordoned Nodes are therefore emptied in
//! turn, within the set's `maxUnavailable`, and the others' workers go on taking jobs.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use slurmyard_slurm::hostlist;

use super::group::Group;
use super::slot::{Life, Slot};
use crate::context::Context;
use crate::output::{Leave, Reason};

/// Marks the workers that are to leave their Nodes, and says which wait for their turn.
pub fn decide<'a>(cx: &Context<'a>, group: &mut Group<'a>) -> Option<Reason> {
    let leaving_node = |slot: &Slot<'a>| {
        let is_stray = slot.leave == Some(Leave::SetDeleted) || slot.life == Life::Unknown;
        slot.pod?.node.as_deref().filter(|node| !is_stray && cx.is_leaving(node))
    };
    let mut by_node = BTreeMap::<_, Vec<_>>::new();
    for slot in group.slots() {
        if let Some(node) = leaving_node(slot) {
            by_node.entry(node).or_default().push(slot);
        }
    }
    if by_node.is_empty() {
        return None;
    }
    let wanted = group.count(|slot| slot.wanted);
    let budget = group.set.map_or(usize::MAX, |set| set.object.spec.update.budget(wanted));
    let waiting = those_that_wait(cx, group, by_node, budget);

    for slot in group.slots.values_mut().filter(|slot| !waiting.contains(&slot.name)) {
        if leaving_node(slot).is_some() {
            slot.leave = Some(Leave::NodeLeaving);
        }
    }
    let workers = hostlist::compress(waiting.iter());
    (!waiting.is_empty()).then_some(Reason::Cordoned { workers, budget })
}

fn those_that_wait(
    cx: &Context,
    group: &Group,
    by_node: BTreeMap<&str, Vec<&Slot>>,
    budget: usize,
) -> BTreeSet<String> {
    let serves = |slot: &Slot| slot.wanted && slot.leave.is_none() && slot.is_in_service();
    let is_missed = |slot: &&Slot| slot.wanted && !serves(slot) && slot.hold.is_none();
    let out = || group.slots().filter(is_missed);
    let mut draining = out().filter(|slot| slot.is_busy()).count();
    let mut away = out().count() - draining;

    let nodes = &cx.observed.nodes;
    let is_only_one = nodes.values().filter(|node| node.cordoned).count() == 1;
    let has_begun = |(node, slots): &(&str, Vec<&Slot>)| {
        is_only_one
            || nodes[*node].is_being_removed(&cx.observed.installation)
            || slots.iter().any(|slot| slot.is_draining_for(Leave::NodeLeaving))
    };
    let mut turns = Vec::from_iter(by_node);
    turns.sort_by_cached_key(|turn| {
        let jobs = turn.1.iter().flat_map(|slot| &slot.jobs);
        let empty_by = jobs.map(|job| job.ends_by.unwrap_or(Timestamp::MAX)).max();
        (!has_begun(turn), turn.1.iter().any(|slot| slot.is_busy()), empty_by)
    });

    let mut waiting = BTreeSet::new();
    for turn in &turns {
        let serving = Vec::from_iter(turn.1.iter().filter(|slot| serves(slot)));
        let busy = serving.iter().filter(|slot| slot.is_busy()).count();
        // A drain that waits for a job may take days, and must not hold up an idle Node.
        let spent = if busy == 0 { away } else { away + draining };
        if has_begun(turn) || spent < budget {
            (away, draining) = (away + serving.len() - busy, draining + busy);
        } else {
            waiting.extend(serving.iter().map(|slot| slot.name.clone()));
        }
    }
    waiting
}
