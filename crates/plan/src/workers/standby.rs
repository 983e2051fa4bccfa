//! Keeps room on Nodes for an elastic set's sleeping workers.
//!
//! A worker that is awake can be given a job at any moment, so it cannot be evicted safely. One
//! that is asleep can: Slurm holds its job until a pod of it is up.

use std::collections::BTreeSet;

use jiff::SignedDuration;

use super::group::{Group, Groups};
use super::slot::{RETRY_DEAD, Slot};
use crate::context::Context;
use crate::effects::Effects;
use crate::input::{Kind, Pod, Timer, Trouble};
use crate::manifests::standby;
use crate::manifests::worker::Blueprint;
use crate::output::{Action, Object, Reason};

/// Pods made in one pass, so that the cluster's other work is not held up.
const BATCH: usize = 100;
/// How long a worker may lack room before all of its set's standby pods make way. It is less than
/// the time after which a refused worker is given up on.
const MAKE_WAY: SignedDuration = SignedDuration::from_secs(5);

/// Returns what keeps a standby pod from holding its room.
pub fn keep(cx: &Context, group: &Group, may_create: bool) -> (Option<Reason>, Effects) {
    let Some(blueprint) = group.blueprint().filter(|it| it.set.spec.elastic.is_some()) else {
        return Default::default();
    };
    let (wanted, mut effects) = count(cx, group, blueprint);
    let is_awaited =
        group.slots().any(|it| it.wanted && it.pod.is_none_or(|pod| pod.node.is_none()));

    let all = pods(cx).filter(|pod| pod.node_set == blueprint.set.name());
    let (mut kept, mut spare): (Vec<_>, Vec<_>) = all.partition(|pod| may_stay(cx, blueprint, pod));
    // A worker that waits is given the room of one that has some. One that has none could take it
    // first.
    kept.sort_by_key(|pod| pod.node.is_some() == is_awaited);
    spare.extend(kept.drain(wanted.min(kept.len())..));
    spare.extend(kept.extract_if(.., |pod| is_awaited && pod.node.is_none()));
    effects.extend(spare.iter().map(|pod| pod.delete(false)));

    let is_due = may_create && !is_awaited && spare.is_empty();
    let new = make(cx, blueprint, if is_due { wanted - kept.len() } else { 0 });
    let troubled = kept.iter().find(|pod| pod.trouble.is_some() || pod.exit.is_some());
    let refusal = new.iter().find_map(|pod| cx.refusal(&pod.key));
    effects.extend(new.into_iter().map(Action::Create));
    (troubled.map(|pod| cx.diagnose(pod)).or(refusal), effects)
}

/// How many the set should have now.
fn count(cx: &Context, group: &Group, blueprint: &Blueprint) -> (usize, Effects) {
    let (set, mut effects) = (blueprint.set, Effects::default());
    let awake = group.count(|slot| slot.wanted || slot.pod.is_some());
    let wanted = set.spec.elastic.as_ref().map_or(0, |it| it.standby().saturating_sub(awake));
    let lacks_room = |slot: &Slot| match slot.pod {
        Some(pod) => matches!(pod.trouble, Some(Trouble::Unschedulable(_))),
        None => cx.refusal(&Kind::Pod.named(cx.names.worker_pod(set.name(), slot.index))).is_some(),
    };
    let is_short = wanted > 0 && group.slots().any(|slot| slot.wanted && lacks_room(slot));
    effects.hurry_if(is_short);
    let makes_way = is_short && effects.run_timer(cx, Timer::NoRoom, set.name()) >= MAKE_WAY;
    (if makes_way { 0 } else { wanted }, effects)
}

fn may_stay(cx: &Context, blueprint: &Blueprint, pod: &Pod) -> bool {
    pod.revision == blueprint.revision
        && (pod.exit.is_none() || cx.now.duration_since(pod.created) < RETRY_DEAD)
        && !cx.is_stuck_on_old_agent(pod)
        && !pod.node.as_ref().is_some_and(|node| cx.is_avoided(node))
}

fn make(cx: &Context, blueprint: &Blueprint, count: usize) -> Vec<Object> {
    let names = (0..).map(|index| cx.names.standby_pod(blueprint.set.name(), index));
    let unused = names.filter(|name| cx.owned_pod(name).is_none());
    unused.take(count.min(BATCH)).map(|name| standby::pod(cx, blueprint, name)).collect()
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
