//! Which Nodes are emptied of a node set's workers now.
//!
//! An upgrade of a node pool cordons many Nodes at once, and evicts from a few at a time. Those go
//! first, and the others in turn, within the set's `maxUnavailable`. Workers that wait for their
//! turn go on taking jobs.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use slurmyard_slurm::hostlist;

use super::group::Group;
use super::slot::{Life, Slot};
use crate::context::Context;
use crate::output::{Leave, Reason};

/// Marks the workers that are to leave their Nodes, and says which wait for their turn.
pub fn decide<'a>(
    cx: &Context<'a>,
    group: &mut Group<'a>,
    evicting: &BTreeSet<&str>,
) -> Option<Reason> {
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
    let waiting = those_that_wait(cx, group, by_node, budget, evicting);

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
    evicting: &BTreeSet<&str>,
) -> BTreeSet<String> {
    let serves = |slot: &Slot| slot.wanted && slot.leave.is_none() && slot.is_in_service();
    let is_missed = |slot: &&Slot| slot.wanted && !serves(slot) && slot.hold.is_none();
    let out = || group.slots().filter(is_missed);
    let mut draining = out().filter(|slot| slot.is_busy()).count();
    let mut away = out().count() - draining;

    let (nodes, is_only_one) = (&cx.observed.nodes, cx.has_one_cordoned_node());
    let is_urgent =
        |node: &str| is_only_one || nodes[node].is_being_removed(&cx.observed.installation);
    let has_begun = |(node, slots): &(&str, Vec<&Slot>)| {
        is_urgent(node) || slots.iter().any(|slot| slot.is_draining_for(Leave::NodeLeaving))
    };
    let mut turns = Vec::from_iter(by_node);
    turns.sort_by_cached_key(|turn| {
        let jobs = turn.1.iter().flat_map(|slot| &slot.jobs);
        let empty_by = jobs.map(|job| job.ends_by.unwrap_or(Timestamp::MAX)).max();
        let is_busy = turn.1.iter().any(|slot| slot.is_busy());
        (!has_begun(turn), !evicting.contains(turn.0), is_busy, empty_by)
    });

    // Of those that are draining, the ones that nobody has asked for.
    let (mut waiting, mut unasked) = (BTreeSet::new(), 0);
    for turn in &turns {
        let serving = Vec::from_iter(turn.1.iter().filter(|slot| serves(slot)));
        let busy = serving.iter().filter(|slot| slot.is_busy()).count();
        let is_asked = is_urgent(turn.0) || evicting.contains(turn.0);
        // A drain that waits for a job may take days. It must not hold up an idle Node, and one
        // that was only begun in turn must not hold up a Node that somebody waits for.
        let spent = match () {
            () if busy == 0 => away,
            () if is_asked => away + draining - unasked,
            () => away + draining,
        };
        if !has_begun(turn) && spent >= budget {
            waiting.extend(serving.iter().map(|slot| slot.name.clone()));
            continue;
        }
        (away, draining) = (away + serving.len() - busy, draining + busy);
        if !is_asked {
            unasked += busy + turn.1.iter().filter(|it| is_missed(it) && it.is_busy()).count();
        }
    }
    waiting
}
