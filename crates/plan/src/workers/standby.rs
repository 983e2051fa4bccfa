//! Keeps room on Nodes for an elastic set's sleeping workers.
//!
//! A worker that is awake can be given a job at any moment, so it cannot be evicted safely. One that
//! is asleep can: Slurm holds its job until a pod of it is up.

use std::collections::BTreeSet;

use jiff::SignedDuration;

use super::group::{Group, Groups};
use super::slot::Slot;
use crate::context::Context;
use crate::effects::Effects;
use crate::input::{Kind, Pod, Timer, Trouble};
use crate::manifests::standby;
use crate::output::{Action, Reason};

/// Pods made in one pass, so that the cluster's other work is not held up.
const BATCH: usize = 100;
/// How long a worker may lack room before all of its set's standby pods make way. It is less than
/// the time after which a refused worker is given up on.
const MAKE_WAY: SignedDuration = SignedDuration::from_secs(5);

/// Returns what keeps standby pods from holding their room.
pub fn keep(cx: &Context, group: &Group, may_create: bool) -> (Vec<Reason>, Effects) {
    let mut effects = Effects::default();
    let Some(blueprint) = group.blueprint() else { return Default::default() };
    let Some(elastic) = &blueprint.set.spec.elastic else { return Default::default() };
    let set = blueprint.set.name();
    let mut wanted =
        elastic.standby().saturating_sub(group.count(|it| it.wanted || it.pod.is_some()));

    let lacks_room = |slot: &Slot| match slot.pod {
        Some(pod) => is_unschedulable(pod),
        None => cx.refusal(&Kind::Pod.named(cx.names.worker_pod(set, slot.index))).is_some(),
    };
    if wanted > 0 && group.slots().any(|slot| slot.wanted && lacks_room(slot)) {
        effects.hurry_if(true);
        if effects.run_timer(cx, Timer::NoRoom, set) >= MAKE_WAY {
            wanted = 0;
        }
    }
    let is_awaited =
        group.slots().any(|it| it.wanted && it.pod.is_none_or(|pod| pod.node.is_none()));

    let is_sound = |pod: &&Pod| {
        pod.revision == blueprint.revision
            && pod.exit.is_none()
            && !cx.is_stuck_on_old_agent(pod)
            && !pod.node.as_ref().is_some_and(|node| cx.is_avoided(node))
    };
    let (mut own, mut spare): (Vec<_>, Vec<_>) =
        pods(cx).filter(|pod| pod.node_set == set).partition(is_sound);
    // A worker that waits is given the room of one that has some. One that has none could take it
    // first.
    own.sort_by_key(|pod| pod.node.is_some() == is_awaited);
    spare.extend(own.drain(wanted.min(own.len())..));
    spare.extend(own.extract_if(.., |pod| is_awaited && pod.node.is_none()));
    effects.extend(spare.iter().map(|pod| pod.delete(false)));

    let troubled = own.iter().filter(|pod| pod.trouble.is_some());
    let mut faults = Vec::from_iter(troubled.map(|pod| cx.diagnose(pod)).take(1));
    if may_create && !is_awaited && spare.is_empty() {
        let names = (0..).map(|index| cx.names.standby_pod(set, index));
        let unused = names.filter(|name| cx.owned_pod(name).is_none());
        for name in unused.take((wanted - own.len()).min(BATCH)) {
            let pod = standby::pod(cx, blueprint, name);
            faults.extend(cx.refusal(&pod.key).filter(|_| faults.is_empty()));
            effects.push(Action::Create(pod));
        }
    }
    (faults, effects)
}

/// Deletes those of sets that are gone, or not elastic any more.
pub fn prune(cx: &Context, groups: &Groups) -> Effects {
    let sets = groups.values().filter_map(Group::blueprint).map(|it| it.set);
    let elastic =
        BTreeSet::from_iter(sets.filter(|it| it.spec.elastic.is_some()).map(|it| it.name()));
    pods(cx).filter(|pod| !elastic.contains(&*pod.node_set)).map(|pod| pod.delete(false)).collect()
}

fn pods<'a>(cx: &Context<'a>) -> impl Iterator<Item = &'a Pod> {
    cx.helpers(cx.names.standby_pods())
}

fn is_unschedulable(pod: &Pod) -> bool {
    matches!(pod.trouble, Some(Trouble::Unschedulable(_)))
}
