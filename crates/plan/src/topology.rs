//! Tells Slurm where its workers are, as seldom as will do.
//!
//! Slurm reads the topology only at a reconfigure, and runs nothing on a worker whose record it has
//! made since. So a worker is opened only once the active configuration has it in its place.

mod render;

use std::collections::{BTreeMap, BTreeSet};

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};
use slurmyard_api::labels;
use slurmyard_api::names::{self, Component, SET_FEATURE_PREFIX};
use slurmyard_protocol::{REASON_STARTING, split_instance_id};
use slurmyard_slurm::hostlist;
use slurmyard_slurm::model::{self, Power};

pub use self::render::{FILE, render};
use crate::action::Plan;
use crate::config;
use crate::context::Context;
use crate::memory::Timer;
use crate::objects::annotation;
use crate::observed::Pod;
use crate::sets::Sets;

/// A change waits this long for others, and this much longer while pods are coming or going.
const GATHER: SignedDuration = SignedDuration::from_secs(1);
const GATHER_AT_MOST: SignedDuration = SignedDuration::from_secs(15);
/// Stands for a label that a Node lacks. No label's value starts so.
const NONE: &str = "_none";

/// The values of the labels, from the widest to the narrowest.
type Place = Vec<String>;

/// What a configuration says, as its ConfigMap remembers it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Layout {
    /// Each with its workers, as a host list.
    leaves: Vec<(Place, String)>,
    /// The pods whose records are new to this layout, by the start of their UIDs.
    newcomers: BTreeSet<String>,
}

pub struct Topology {
    pub layout: Layout,
    /// Workers that must stay closed, as Slurm does not yet have them where they are.
    pub unplaced: BTreeSet<String>,
}

pub fn plan(cx: &Context, sets: &Sets, plan: &mut Plan) -> Topology {
    if cx.spec.topology.labels.is_empty() {
        return Topology { layout: Layout::default(), unplaced: BTreeSet::new() };
    }
    let stored = config::stored(cx)
        .and_then(|config| serde_json::from_str(annotation(config, labels::TOPOLOGY)).ok());
    let stored: Layout = stored.unwrap_or_default();
    let Some(reading) = cx.slurm else {
        return Topology { layout: stored, unplaced: BTreeSet::new() };
    };
    let (was, is_active) = (stored.places(), config::stored_is_active(cx));
    let pods: BTreeMap<_, _> =
        cx.observed.pods_of(Component::Worker).map(|pod| (pod.uid.as_str(), pod)).collect();

    let (mut places, mut newcomers, mut unplaced) =
        (BTreeMap::new(), BTreeSet::new(), BTreeSet::new());
    let mut registered = 0;
    for record in &reading.nodes {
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
        return Topology { layout: stored, unplaced };
    }
    plan.hurry = true;
    let in_motion = pods.values().filter(|pod| pod.trouble.is_none() && pod.exit.is_none()).count()
        > registered;
    let is_due =
        cx.elapsed(Timer::Topology, "", plan) >= if in_motion { GATHER_AT_MOST } else { GATHER };
    if is_due {
        plan.memory.stop(Timer::Topology, "");
    }
    Topology { layout: if is_due { wanted } else { stored }, unplaced }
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
    let spec =
        sets.active.get(set).and_then(|set| set.blueprint.as_ref().ok()).map(|it| it.pod_spec());
    let label =
        |key: &String| spec?["nodeSelector"][key].as_str().filter(|value| !value.is_empty());
    let unknown = || format!("_{}", names::set_feature(set));
    cx.spec
        .topology
        .labels
        .iter()
        .map(|key| label(key).map_or_else(unknown, str::to_owned))
        .collect()
}

impl Layout {
    fn new(places: &BTreeMap<&str, Place>, newcomers: BTreeSet<String>) -> Self {
        let mut leaves: BTreeMap<&Place, Vec<&str>> = BTreeMap::new();
        places.iter().for_each(|(worker, place)| leaves.entry(place).or_default().push(worker));
        let leaves =
            leaves.into_iter().map(|(place, workers)| (place.clone(), hostlist::compress(workers)));
        Self { leaves: leaves.collect(), newcomers }
    }

    fn places(&self) -> BTreeMap<String, &Place> {
        let workers = |list| hostlist::expand(list).into_iter().flatten();
        self.leaves
            .iter()
            .flat_map(|(place, list)| workers(list).map(move |worker| (worker, place)))
            .collect()
    }

    pub fn annotation(&self) -> Option<String> {
        serde_json::to_string(self).ok().filter(|_| !self.leaves.is_empty())
    }
}

/// The features that a worker should have, if it has others and those came from its Node's labels
/// or were declared before its pod was made.
pub fn other_features(cx: &Context, pod: &Pod, record: &model::Node) -> Option<Vec<String>> {
    let keys = &cx.spec.topology.features;
    // A record that is new to this pod may have been made for the one before it.
    let are_ours =
        !keys.is_empty() || record.is_cloud || record.reason == slurmyard_protocol::REASON_STARTING;
    let node = cx.observed.nodes.get(pod.node.as_ref().filter(|_| are_ours)?)?;
    let of_labels = keys.iter().filter_map(|key| match node.labels.get(key)?.as_str() {
        "false" => None,
        "" | "true" => key.rsplit('/').next(),
        value => Some(value),
    });
    // A label must not put a worker in another set's partitions.
    let of_labels = of_labels.filter(|feature| !feature.starts_with(SET_FEATURE_PREFIX));
    let own = pod
        .registration
        .as_ref()?
        .conf
        .split(' ')
        .find_map(|word| word.strip_prefix("Feature="))?
        .split(',');
    let wanted: BTreeSet<_> = own.chain(of_labels).collect();
    (wanted != record.features.iter().map(String::as_str).collect())
        .then(|| wanted.into_iter().map(str::to_owned).collect())
}
