//! Which workers could be lent to which pods.

use std::collections::BTreeMap;

use slurmyard_api::names::{self, Component};
use slurmyard_protocol::{Vendor, split_instance_id};
use slurmyard_slurm::{hostlist, model};

use crate::context::Context;
use crate::input::{Node, Pod, QueuedPod, Size};
use crate::manifests::placement::Placement;
use crate::manifests::shape::gpus_of;
use crate::manifests::worker::Blueprint;
use crate::sets::Sets;

/// All of Slurm's nodes, by name.
pub struct Workers<'a>(BTreeMap<&'a str, Worker<'a>>);

pub struct Worker<'a> {
    cx: &'a Context<'a>,
    record: &'a model::Node,
    /// There is none for a machine outside Kubernetes.
    pub blueprint: Option<&'a Blueprint<'a>>,
    pub pod: Option<&'a Pod>,
    /// The Node on which it has its capacity, or has lent it.
    pub node: Option<&'a str>,
}

impl<'a> Workers<'a> {
    pub fn new(cx: &'a Context<'a>, sets: &'a Sets<'a>) -> Self {
        let pods = cx.pods_of(Component::Worker).filter(|pod| cx.owns(&pod.owner));
        let pods = BTreeMap::from_iter(pods.map(|pod| (pod.worker.as_str(), pod)));
        let worker = |record: &'a model::Node| {
            let set = names::split_worker(&record.name).map(|(set, _)| set);
            let set = set.filter(|set| record.features.contains(&names::set_feature(set)));
            let blueprint = set.and_then(|set| sets.active.get(set)?.blueprint.as_ref().ok());
            let pod = pods.get(record.name.as_str()).copied();
            let last = split_instance_id(&record.instance_id).map(|(node, _)| node);
            let last = last.filter(|_| record.power == model::Power::On);
            let node = pod.and_then(|pod| pod.node.as_deref()).or(last);
            (record.name.as_str(), Worker { cx, record, blueprint, pod, node })
        };
        Self(cx.records().map(worker).collect())
    }

    pub fn get(&self, name: &str) -> Option<&Worker<'a>> {
        self.0.get(name)
    }

    /// As a host list: those that do not suit every one of these pods. `None` if that is all of
    /// them. Slurm itself sees to the sizes.
    pub fn unsuitable(&self, pods: &[&QueuedPod]) -> Option<String> {
        let wishes = Vec::from_iter(pods.iter().map(|it| (Placement::of(&it.placement), it.size)));
        // What holds for a worker holds for the others of its set on its Node.
        let mut verdicts = BTreeMap::new();
        let unsuitable = self.0.iter().filter(|(_, worker)| {
            let kind = (worker.blueprint.map(|it| it.set.name()), worker.node);
            let suits = || wishes.iter().all(|(placement, size)| worker.suits(placement, size));
            !*verdicts.entry(kind).or_insert_with(suits)
        });
        let names = Vec::from_iter(unsuitable.map(|(name, _)| *name));
        (names.len() < self.0.len()).then(|| hostlist::compress(names))
    }
}

impl Worker<'_> {
    /// Whether its own pod still has its share of the Node.
    pub fn holds_capacity(&self) -> bool {
        self.pod.is_some_and(|pod| !pod.stands_in())
    }

    pub fn can_take(&self, pod: &QueuedPod) -> bool {
        let Size { cpus, memory, gpus } = pod.size;
        self.node.is_some()
            && cpus <= self.record.cpus
            && memory <= self.record.memory
            && gpus.iter().sum::<u64>() <= gpus_of(self.record).map_or(0, |(_, count)| count)
            && self.suits(&Placement::of(&pod.placement), &pod.size)
    }

    /// A pod is given its worker's tolerations. One that has no Node yet may get any of its set's.
    fn suits(&self, placement: &Placement, size: &Size) -> bool {
        let Some(blueprint) = self.blueprint else { return false };
        let vendor = blueprint.gpus.as_ref().map(|gpus| gpus.vendor);
        let has_gpus = (Vendor::ALL.iter().zip(size.gpus))
            .all(|(wanted, count)| count == 0 || vendor.is_none_or(|it| it == *wanted));
        let admits = |(name, node): (&String, &Node)| {
            placement.selects(name, node)
                && placement.tolerates_with(&blueprint.placement, node)
                && !self.cx.is_leaving(name)
        };
        let nodes = &self.cx.observed.nodes;
        has_gpus
            && match self.node {
                Some(name) => nodes.get_key_value(name).is_some_and(admits),
                None => {
                    let own =
                        nodes.iter().filter(|(name, it)| blueprint.placement.selects(name, it));
                    let mut own = own.peekable();
                    own.peek().is_none() || own.any(admits)
                }
            }
    }
}
