//! Joins pods, Slurm's records and jobs by the worker's name.

use std::collections::{BTreeMap, BTreeSet};

use slurmyard_api::SlurmNodeSet;
use slurmyard_api::names;
use slurmyard_api::node_set::StartFailure;
use slurmyard_protocol::split_instance_id;
use slurmyard_slurm::model::Phase;

use super::slot::Slot;
use crate::context::Context;
use crate::context::scope::Scope;
use crate::input::Pod;
use crate::manifests::worker::Blueprint;
use crate::output::Reason;
use crate::sets::{Set, Sets};

/// The workers that share a Slurm name, and the node set that has that name now.
#[derive(Default)]
pub struct Group<'a> {
    pub slurm_name: &'a str,
    pub set: Option<&'a Set<'a>>,
    pub slots: BTreeMap<u32, Slot<'a>>,
    /// Indices whose names Slurm has for nodes that this cluster did not make.
    pub foreign: BTreeSet<u32>,
    pub start_failure: Option<StartFailure>,
    /// Whether no sleeping worker is to be woken for now, after that failure.
    pub is_pausing: bool,
    /// Which workers wait for their turn to leave a cordoned Node.
    pub cordoned: Option<Reason>,
}

/// By Slurm name.
pub type Groups<'a> = BTreeMap<&'a str, Group<'a>>;

pub fn gather<'a>(cx: &Context<'a>, sets: &'a Sets<'a>) -> Groups<'a> {
    let groups = join(cx, &cx.scope, sets);
    // Which worker is to come or go depends on all the others.
    let is_scaling = |group: &Group| {
        group.slots().any(|slot| slot.left_out > 0)
            && group.replicas() != Some(group.count(|_| true))
    };
    if groups.values().any(is_scaling) {
        return join(cx, &Scope::full(cx.observed, cx.slurm), sets);
    }
    groups
}

fn join<'a>(cx: &Context<'a>, scope: &Scope<'a>, sets: &'a Sets<'a>) -> Groups<'a> {
    let new =
        |slurm_name| Group { slurm_name, set: sets.active.get(slurm_name), ..Group::default() };
    let mut groups: BTreeMap<_, _> =
        sets.active.keys().map(|slurm_name| (*slurm_name, new(*slurm_name))).collect();

    for pod in scope.workers() {
        let Some((slurm_name, index)) = names::split_worker(&pod.worker) else { continue };
        let slot = groups.entry(slurm_name).or_insert_with(|| new(slurm_name)).slot(index);
        slot.left_out = *scope.left_out.as_ref().and_then(|it| it.get(&*pod.worker)).unwrap_or(&0);
        // A copy that somebody made of a worker's pod, to debug it, does not stand in for it.
        if slot.pod.is_none() || cx.owns(&pod.owner) {
            slot.pod = Some(pod);
        }
    }
    let owner_feature = cx.owner_feature();
    for record in scope.records.iter().copied() {
        let Some((slurm_name, index)) = names::split_worker(&record.name) else { continue };
        let pod = groups.get(slurm_name).and_then(|group| group.slots.get(&index)?.pod);
        let is_marked = record.features.iter().any(|feature| match &owner_feature {
            Some(owner_feature) => feature == owner_feature,
            None => feature.strip_prefix(names::SET_FEATURE_PREFIX) == Some(slurm_name),
        });
        // An administrator may have changed its features. In a shared Slurm, the pod may be another
        // cluster's.
        let was_a_pod = split_instance_id(&record.instance_id).is_some_and(|(_, uid)| {
            owner_feature.is_none() || pod.is_some_and(|pod| pod.uid == uid)
        });
        // A node that this cluster did not make is never touched.
        if is_marked || (was_a_pod && pod.is_some()) {
            groups.entry(slurm_name).or_insert_with(|| new(slurm_name)).slot(index).record =
                Some(record);
        } else if let Some(group) = groups.get_mut(slurm_name).filter(|_| !was_a_pod) {
            group.foreign.insert(index);
        }
    }
    for job in cx.jobs().unwrap_or_default().iter().filter(|job| job.phase == Phase::OnNodes) {
        for (slurm_name, index) in job.nodes.iter().filter_map(|node| names::split_worker(node)) {
            if let Some(slot) =
                groups.get_mut(slurm_name).and_then(|group| group.slots.get_mut(&index))
            {
                slot.jobs.push(job);
            }
        }
    }
    groups.retain(|slurm_name, group| {
        group.set.is_some() || !sets.unreadable.iter().any(|it| it.slurm_name == *slurm_name)
    });
    groups
}

impl<'a> Group<'a> {
    pub fn slot(&mut self, index: u32) -> &mut Slot<'a> {
        self.slots
            .entry(index)
            .or_insert_with(|| Slot::new(index, names::worker(self.slurm_name, index)))
    }

    pub fn slots(&self) -> impl Iterator<Item = &Slot<'a>> {
        self.slots.values()
    }

    /// The workers of which `test` holds, with those that are left out of this pass.
    pub fn count(&self, test: impl Fn(&Slot) -> bool) -> usize {
        self.slots().filter(|slot| test(slot)).map(Slot::workers).sum()
    }

    /// How many workers its set wants, if that goes by a count.
    pub fn replicas(&self) -> Option<usize> {
        let spec = &self.object()?.spec;
        let is_counted = spec.elastic.is_none() && spec.per_node.is_none();
        is_counted.then(|| usize::try_from(spec.replicas.unwrap_or(1)).unwrap_or(0))
    }

    pub fn object(&self) -> Option<&'a SlurmNodeSet> {
        self.set.map(|set| set.object)
    }

    /// The node set, if it is the one that made this pod.
    pub fn set_of(&self, pod: &Pod) -> Option<&'a SlurmNodeSet> {
        self.object().filter(|set| set.name() == pod.node_set)
    }

    pub fn blueprint(&self) -> Option<&'a Blueprint<'a>> {
        self.set?.blueprint.as_ref().ok()
    }
}
