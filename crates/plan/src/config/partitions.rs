//! Partitions and their node sets.
//!
//! Slurm kills the jobs of a partition that disappears. So a removed one is first closed to new
//! jobs, and is dropped only when slurmctld is known to run it closed and no job names it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use slurmyard_api::names::{self, DEFAULT_PARTITION};
use slurmyard_api::{cluster, labels};
use slurmyard_slurm::conf::Pairs;

use crate::context::Context;
use crate::effects::Effects;
use crate::manifests::shape::ASSUMED_MEMORY_PER_CPU;
use crate::output::Reason;
use crate::sets::{Set, Sets};

/// A partition as it is written, and as the ConfigMap remembers it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Partition {
    /// By Slurm name.
    sets: BTreeSet<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    features: Vec<String>,
    settings: BTreeMap<String, String>,
    retired: bool,
}

impl Partition {
    /// Its `NodeSet` lines: the name of each, and its feature.
    fn groups(&self) -> impl Iterator<Item = (String, String)> {
        let sets = self.sets.iter().map(|set| (names::set_feature(set), names::set_feature(set)));
        sets.chain(
            self.features.iter().map(|feature| (format!("feature_{feature}"), feature.clone())),
        )
    }
}

pub type Partitions = BTreeMap<String, Partition>;

/// The Slurm names of the node sets.
fn existing<'a>(sets: &'a Sets) -> impl Iterator<Item = &'a str> {
    sets.active.keys().copied().chain(sets.unreadable.iter().map(|it| &*it.slurm_name))
}

/// A deleted set's workers stay in the partitions over all sets while they drain.
fn all_sets(cx: &Context, sets: &Sets) -> BTreeSet<String> {
    let with_pods = cx.scope.workers().filter_map(|pod| Some(names::split_worker(&pod.worker)?.0));
    let mut all = BTreeSet::new();
    all.extend(existing(sets).chain(with_pods));
    all.into_iter().map(str::to_owned).collect()
}

pub fn wanted(cx: &Context, sets: &Sets) -> (Partitions, Vec<Reason>) {
    let mut wanted = cx.spec.partitions.clone();
    if wanted.is_empty() {
        wanted.insert(
            DEFAULT_PARTITION.into(),
            cluster::Partition { default: true, ..Default::default() },
        );
        wanted.extend(existing(sets).map(|name| (name.to_string(), cluster::Partition::default())));
    }
    let default = wanted
        .iter()
        .find(|(_, partition)| partition.default)
        .or(wanted.first_key_value())
        .map(|(name, _)| name);

    let (mut partitions, mut warnings) = (Partitions::new(), Vec::new());
    for (name, partition) in &wanted {
        let mut members = BTreeSet::new();
        for node_set in &partition.node_sets {
            let known = sets.slurm_name_of(node_set);
            warnings.extend(known.is_none().then(|| Reason::UnknownNodeSet {
                partition: name.clone(),
                node_set: node_set.clone(),
            }));
            members.insert(known.unwrap_or(node_set).to_owned());
        }
        if cx.spec.partitions.is_empty() && name != DEFAULT_PARTITION {
            members.insert(name.clone());
        } else if members.is_empty() && partition.features.is_empty() {
            members = all_sets(cx, sets);
        }
        let settings = settings(
            cx,
            partition,
            members.iter().filter_map(|name| sets.active.get(&**name)),
            default == Some(name),
        );
        partitions.insert(
            name.clone(),
            Partition {
                sets: members,
                features: partition.features.clone(),
                settings,
                retired: false,
            },
        );
    }
    (partitions, warnings)
}

fn settings<'a>(
    cx: &Context,
    partition: &cluster::Partition,
    members: impl Iterator<Item = &'a Set<'a>>,
    is_default: bool,
) -> BTreeMap<String, String> {
    let mut settings: BTreeMap<_, _> =
        partition.settings.iter().map(|(key, value)| (key.clone(), value.to_string())).collect();
    // `DefMemPerGPU` says nothing of a job that asks for no GPU.
    let has_default_memory =
        partition.settings.keys().chain(cx.spec.settings.keys()).any(|key| {
            ["DefMemPerCPU", "DefMemPerNode"].iter().any(|it| it.eq_ignore_ascii_case(key))
        });
    if is_default {
        settings.insert("Default".into(), "YES".into());
    }
    // Without a default, every job would take all of a worker's memory.
    if let Some(memory) =
        members.filter_map(|set| memory_per_cpu(cx, set)).min().filter(|_| !has_default_memory)
    {
        settings.insert("DefMemPerCPU".into(), memory.max(1).to_string());
    }
    settings
}

fn memory_per_cpu(cx: &Context, set: &Set) -> Option<u64> {
    let blueprint = set.blueprint.as_ref().ok()?;
    let per_cpu = |node| {
        let shape = blueprint.shape(node);
        shape
            .memory
            .map(|memory| memory / shape.cpus)
            .or((shape.cpus > 1).then_some(ASSUMED_MEMORY_PER_CPU))
    };
    if set.object.spec.per_node.is_none() {
        return per_cpu(None);
    }
    let nodes =
        cx.observed.nodes.iter().filter(|(name, node)| blueprint.placement.selects(name, node));
    nodes.filter_map(|(_, node)| per_cpu(Some(node))).min()
}

/// Adds, as closed, the partitions that are not wanted and may not go yet.
pub fn retire(cx: &Context, sets: &Sets, partitions: &mut Partitions) -> Effects {
    let (stored_is_active, mut effects) = (cx.config_is_active(), Effects::default());
    let mut removed = stored_partitions(cx);
    removed.retain(|name, _| !partitions.contains_key(name));
    if removed.is_empty() && stored_is_active {
        return effects;
    }
    effects.need_queue();

    let jobs = cx.whole_queue().map(|(jobs, _)| jobs);
    let named = jobs.map(|jobs| BTreeSet::from_iter(jobs.iter().flat_map(|job| &job.partitions)));
    for (name, mut partition) in removed {
        if partition.retired
            && stored_is_active
            && named.as_ref().is_some_and(|named| !named.contains(&name))
        {
            continue;
        }
        partition.retired = true;
        partitions.insert(name, partition);
    }
    // Jobs can name a partition that the ConfigMap has no memory of: one from before the cluster
    // was deleted and applied again, or one that was made with scontrol.
    for name in named.into_iter().flatten() {
        partitions.entry(name.clone()).or_insert_with(|| Partition {
            sets: all_sets(cx, sets),
            retired: true,
            ..Default::default()
        });
    }
    effects
}

fn stored_partitions(cx: &Context) -> Partitions {
    cx.remembered(labels::PARTITIONS)
}

/// The QOS that partitions name, in the spec or in the configuration that is still out.
pub fn named_qos(cx: &Context) -> BTreeSet<String> {
    let asked = cx.spec.partitions.values().flat_map(|partition| &partition.settings);
    let stored = stored_partitions(cx).into_values().flat_map(|partition| partition.settings);
    let all = asked.map(|(key, value)| (key.clone(), value.to_string())).chain(stored);
    all.filter(|(key, _)| key.eq_ignore_ascii_case("QOS"))
        .map(|(_, qos)| qos.to_lowercase())
        .collect()
}

/// slurmctld dies on a partition's QOS that the database lacks, so that setting waits until the QOS
/// is there.
pub fn withhold_missing_qos(cx: &Context, partitions: &mut Partitions) -> Vec<Reason> {
    let Some(accounting) = &cx.spec.accounting else { return Vec::new() };
    let is_qos = |key: &str| key.eq_ignore_ascii_case("QOS");
    let stored = stored_partitions(cx);
    let exists = |qos: &String| match &cx.observed.accounting_db {
        Some(Ok(accounting_db)) => accounting_db.qos.contains_key(&qos.to_lowercase()),
        _ => stored
            .values()
            .flat_map(|partition| &partition.settings)
            .any(|(key, old)| is_qos(key) && old == qos),
    };
    let mut reasons = Vec::new();
    for (name, partition) in partitions {
        for (_, qos) in partition.settings.extract_if(.., |key, qos| is_qos(key) && !exists(qos)) {
            let is_coming = accounting.qos.contains_key(&qos.to_lowercase())
                || !matches!(cx.observed.accounting_db, Some(Ok(_)));
            let unknown = Reason::UnknownQos { partition: name.clone(), qos };
            reasons.push(if is_coming { Reason::DATABASE } else { unknown });
        }
    }
    reasons
}

pub fn render(partitions: &Partitions) -> String {
    let groups: BTreeSet<_> = partitions.values().flat_map(Partition::groups).collect();
    let mut text: String = groups
        .into_iter()
        .map(|(name, feature)| format!("NodeSet={name} Feature={feature}\n"))
        .collect();
    for (name, partition) in partitions {
        let mut line = Pairs::default();
        line.set("PartitionName", name);
        let groups = Vec::from_iter(partition.groups().map(|(name, _)| name));
        if !groups.is_empty() {
            line.set("Nodes", groups.join(","));
        }
        for (key, value) in
            partition.settings.iter().filter(|(key, _)| !(partition.retired && *key == "Default"))
        {
            line.set(key, value);
        }
        if partition.retired {
            line.set("State", "DRAIN");
        }
        text += &(line.join(" ") + "\n");
    }
    text
}
