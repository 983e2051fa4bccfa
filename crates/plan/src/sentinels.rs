//! Small pods that stand on a Node, to learn or to say what Kubernetes has no other means for.
//!
//! A refused eviction leaves no trace, but one that is allowed does. So a cordoned Node gets a pod
//! that has ended and that no budget covers. When it goes, somebody is draining that Node.
//!
//! Karpenter starts no Node for a pod that names a Node to keep off. So a sick Node gets a pod that
//! stays, and workers keep away from that instead.

use std::collections::{BTreeMap, BTreeSet};

use crate::context::Context;
use crate::effects::Effects;
use crate::input::{Pod, Timer, Trouble};
use crate::manifests::sentinel::{self, Purpose};
use crate::output::Action;

/// Pods made, and pods deleted, in one pass, so that the cluster's other work is not held up.
const BATCH: usize = 100;

/// Returns the cordoned Nodes from which somebody has begun to evict.
pub fn plan<'a>(cx: &Context<'a>) -> (BTreeSet<&'a str>, Effects) {
    let (mut evicting, mut effects) = (BTreeSet::new(), Effects::default());
    let mut wanted = Vec::from_iter(sick_nodes(cx).map(|node| (Purpose::Sick, node)));
    for node in cordoned_nodes(cx) {
        let runs = |timer| cx.observed.memory.started(timer, node).is_some();
        let is_there = sentinel::find(cx, Purpose::Cordoned, node).is_some();
        if runs(Timer::Evicting) || (runs(Timer::Sentinel) && !is_there) {
            effects.run_timer(cx, Timer::Evicting, node);
            evicting.insert(node);
            continue;
        }
        if is_there {
            effects.run_timer(cx, Timer::Sentinel, node);
        }
        wanted.push((Purpose::Cordoned, node));
    }

    effects.add(keep(cx, wanted));
    (evicting, effects)
}

/// Makes those that are missing, and deletes all others.
fn keep(cx: &Context, wanted: Vec<(Purpose, &str)>) -> Effects {
    let named = |(purpose, node)| (sentinel::name(cx, purpose, node), (purpose, node));
    let wanted = BTreeMap::from_iter(wanted.into_iter().map(named));
    let missing = wanted.iter().filter(|(name, _)| cx.owned_pod(name).is_none()).take(BATCH);
    let new = missing.map(|(_, (purpose, node))| Action::Create(sentinel::pod(cx, *purpose, node)));
    let old = cx.helpers(cx.names.sentinels()).filter(|pod| !wanted.contains_key(&pod.name));
    new.chain(old.take(BATCH).map(|pod| pod.delete(false))).collect()
}

/// Those with workers, if there is any doubt which Node is to be emptied first.
fn cordoned_nodes<'a>(cx: &Context<'a>) -> BTreeSet<&'a str> {
    if cx.has_one_cordoned_node() {
        return BTreeSet::new();
    }
    let is_in_doubt = |name: &&str| {
        cx.is_leaving(name) && !cx.observed.nodes[*name].is_being_removed(&cx.observed.installation)
    };
    cx.scope.workers().filter_map(|pod| pod.node.as_deref()).filter(is_in_doubt).collect()
}

/// Those that a worker keeps off while it fits nowhere else.
fn sick_nodes<'a>(cx: &Context<'a>) -> impl Iterator<Item = &'a str> {
    cx.sick_nodes.iter().copied().filter(|node| {
        let is_held_up = |pod: &Pod| {
            matches!(pod.trouble, Some(Trouble::Unschedulable(_)))
                && pod.avoids.iter().any(|it| it == node)
        };
        cx.observed.nodes.contains_key(*node)
            && !cx.is_leaving(node)
            && (sentinel::find(cx, Purpose::Sick, node).is_some()
                || cx.scope.workers().any(is_held_up))
    })
}
