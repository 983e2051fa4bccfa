//! Tells Slurm where its workers are, as seldom as will do.
//!
//! Slurm reads the topology only at a reconfigure, and runs nothing on a worker whose record it has
//! made since. So a worker is opened only once the active configuration has it in its place.

mod layout;
mod render;

use std::collections::{BTreeMap, BTreeSet};

use jiff::SignedDuration;
use slurmyard_api::labels;
use slurmyard_api::names::{self, Component, SET_FEATURE_PREFIX};
use slurmyard_protocol::{REASON_STARTING, field_of, split_instance_id};
use slurmyard_slurm::model::{self, Power};

pub use self::layout::Layout;
use self::layout::Place;
pub use self::render::{FILE, render};
use crate::context::Context;
use crate::effects::Effects;
use crate::input::{Pod, Timer};
use crate::sets::Sets;

/// A change waits this long for others, and this much longer while pods are coming or going.
const GATHER: SignedDuration = SignedDuration::from_secs(1);
const GATHER_AT_MOST: SignedDuration = SignedDuration::from_secs(15);
/// Stands for a label that a Node lacks. No label's value starts so.
const NONE: &str = "_none";

pub struct Topology {
    pub layout: Layout,
    /// Workers that must stay closed, as Slurm does not yet have them where they are.
    pub unplaced: BTreeSet<String>,
}

pub fn plan(cx: &Context, sets: &Sets) -> (Topology, Effects) {
    let is_wanted = !cx.spec.topology.labels.is_empty();
    let stored: Layout =
        if is_wanted { cx.remembered(labels::TOPOLOGY) } else { Layout::default() };
    let mut effects = Effects::default();
    if cx.slurm.is_none() || !is_wanted {
        return (Topology { layout: stored, unplaced: BTreeSet::new() }, effects);
    }
    let (was, is_active) = (stored.places(), cx.config_is_active());
    let pods: BTreeMap<_, _> =
        cx.pods_of(Component::Worker).map(|pod| (pod.uid.as_str(), pod)).collect();

    let (mut places, mut newcomers, mut unplaced) =
        (BTreeMap::new(), BTreeSet::new(), BTreeSet::new());
    let mut registered = 0;
    for record in cx.records() {
        let instance = split_instance_id(&record.instance_id);
        let pod = instance.and_then(|(_, uid)| pods.get(uid)).filter(|pod| !pod.terminating);
        // One that is between two pods stays where it was, which is where it may well come back.
        let place = match (pod, was.get(&record.name)) {
            (None, _)
                if record.power != Power::On
                    || (record.is_cloud && !was.contains_key(&record.name)) =>
            {
                place_in_advance(cx, sets, &record.name)
            }
            (None, Some(old)) => (*old).clone(),
            _ => place(cx, instance.map_or(&record.name, |(node, _)| node)),
        };
        let newcomer = pod
            .filter(|pod| is_new(record, pod))
            .map(|pod| pod.uid.chars().take(8).collect::<String>());
        let is_known = was.get(&record.name) == Some(&&place)
            && newcomer.as_ref().is_none_or(|it| stored.newcomers.contains(it));
        if !is_known || !is_active {
            unplaced.insert(record.name.clone());
        }
        registered += usize::from(pod.is_some());
        newcomers.extend(newcomer);
        places.insert(record.name.as_str(), place);
    }

    let wanted = Layout::new(&places, newcomers);
    if wanted.leaves == stored.leaves && wanted.newcomers.is_subset(&stored.newcomers) {
        return (Topology { layout: stored, unplaced }, effects);
    }
    effects.hurry_if(true);
    let in_motion = pods.values().filter(|pod| pod.trouble.is_none() && pod.exit.is_none()).count()
        > registered;
    let gather = if in_motion { GATHER_AT_MOST } else { GATHER };
    let since = cx.observed.memory.started(Timer::Topology, "");
    let is_due = since.is_some_and(|since| cx.now.duration_since(since) >= gather);
    if !is_due {
        effects.run_timer(cx, Timer::Topology, "");
    }
    (Topology { layout: if is_due { wanted } else { stored }, unplaced }, effects)
}

/// A worker that inherits a hold may have been given it before its record was seen.
fn is_new(record: &model::Node, pod: &Pod) -> bool {
    record.reason == REASON_STARTING || (record.is_closed() && pod.inherited_hold)
}

fn place(cx: &Context, node: &str) -> Place {
    let label = |key| {
        cx.observed.nodes.get(node)?.labels.get(key).filter(|value| !value.is_empty()).cloned()
    };
    let mut place =
        Vec::from_iter(cx.spec.topology.labels.iter().map(|key| label(key).unwrap_or(NONE.into())));
    // Nothing says that two such Nodes are near each other.
    if let Some(leaf) = place.last_mut().filter(|leaf| *leaf == NONE) {
        *leaf = format!("_{node}");
    }
    place
}

/// Where a worker without a pod is taken to be: with the others of its set, as far down as its node
/// selector says.
fn place_in_advance(cx: &Context, sets: &Sets, worker: &str) -> Place {
    let set = names::split_worker(worker).map_or(worker, |(set, _)| set);
    let blueprint = sets.active.get(set).and_then(|set| set.blueprint.as_ref().ok());
    let label = |key| blueprint?.placement.node_selector.get(key).filter(|value| !value.is_empty());
    let unknown = || format!("_{}", names::set_feature(set));
    cx.spec
        .topology
        .labels
        .iter()
        .map(|key| label(key).map_or_else(unknown, String::clone))
        .collect()
}

/// The features that a worker should have, if it has others and those came from its Node's labels
/// or were declared before its pod was made.
pub fn other_features(cx: &Context, pod: &Pod, record: &model::Node) -> Option<Vec<String>> {
    let keys = &cx.spec.topology.features;
    // A record that is new to this pod may have been made for the one before it.
    let are_ours = !keys.is_empty() || record.is_cloud || record.reason == REASON_STARTING;
    let node = cx.observed.nodes.get(pod.node.as_ref().filter(|_| are_ours)?)?;
    let of_labels = keys.iter().filter_map(|key| match node.labels.get(key)?.as_str() {
        "false" => None,
        "" | "true" => key.rsplit('/').next(),
        value => Some(value),
    });
    // A label must not put a worker in another set's partitions.
    let of_labels = of_labels.filter(|feature| !feature.starts_with(SET_FEATURE_PREFIX));
    let own = field_of(&pod.registration.as_ref()?.conf, "Feature=")?.split(',');
    let wanted: BTreeSet<_> = own.chain(of_labels).collect();
    (wanted != record.features.iter().map(String::as_str).collect())
        .then(|| wanted.into_iter().map(str::to_owned).collect())
}
