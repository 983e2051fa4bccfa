//! Lets a pass over a large cluster leave out the workers for which nothing has changed.
//!
//! A full pass notes which workers are settled: in service, as wanted, and on a sound Node. A later
//! pass is partial if the specs and the Nodes are the same, and few pods and records are new. One
//! settled worker of each kind then stands for the others. Both passes give the same plan.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::json;
use slurmyard_api::{SlurmNodeSet, labels};
use slurmyard_slurm::model::{Node, Power};

use super::group::Group;
use super::slot::{Life, Slot};
use crate::context::scope::Scope;
use crate::context::{Context, evidence};
use crate::input::{ParsedList, Pod, Settled};
use crate::loans::Loans;
use crate::revision::revision;
use crate::sets::{Sets, stored_holds};

/// When more have changed, or more than half, a full pass finds out which of them have settled.
const MAX_CHANGED: usize = 250;

/// Whether a group's workers have nothing of their own but a pod and a record.
pub fn may_settle(group: &Group) -> bool {
    let is_plain = |set: &SlurmNodeSet| !set.spec.pin_to_node && set.spec.volume_claims.is_empty();
    group.replicas().is_some() && group.object().is_some_and(is_plain)
}

/// What the next pass may leave out, of the workers for which nothing is due in this one.
pub fn find(
    cx: &Context,
    sets: &Sets,
    untouched: Vec<&Slot>,
    has_cgroups: &BTreeMap<String, bool>,
) -> Option<Arc<Settled>> {
    let reading = cx.slurm.filter(|reading| reading.partial_read.is_some())?;
    if cx.scope.left_out.is_some() {
        return cx.observed.memory.settled.clone();
    }
    if untouched.is_empty() {
        return None;
    }
    let pods = cx.observed.pods.values().cloned().collect();
    let (mut settled, mut kinds) = (Settled::among(pods, reading.nodes.clone()), BTreeMap::new());
    let watched = watched_conditions(cx);
    for (pod, record) in untouched.into_iter().filter_map(|slot| if_settled(cx, slot, &watched)) {
        let has_cgroups = has_cgroups.get(&pod.uid);
        let marks = (&pod.node_set, &pod.image, &pod.files, &pod.identities);
        let new = kinds.len();
        let kind = kinds.entry((marks, record.in_partition, has_cgroups)).or_insert(new);
        settled.add(pod, record, *kind);
    }
    (settled.basis, settled.nodes) = (basis(cx, sets), Arc::clone(&cx.observed.nodes));
    settled.has_cgroups = has_cgroups.clone();
    Some(Arc::new(settled))
}

/// The conditions of Nodes that a check looks for, or may have set.
fn watched_conditions<'a>(cx: &Context<'a>) -> Vec<&'a String> {
    let sought = cx.observed.checks.valid().flat_map(|check| &check.spec.node_conditions);
    sought.chain(&cx.observed.installation.node_conditions).collect()
}

fn if_settled<'a>(
    cx: &Context,
    slot: &Slot<'a>,
    watched: &[&String],
) -> Option<(&'a Pod, &'a Node)> {
    let (pod, record) = slot.pod.zip(slot.record)?;
    let name = pod.node.as_ref()?;
    let node = cx.observed.nodes.get(name)?;
    let is_suspect = watched.iter().any(|kind| node.conditions.contains_key(*kind));
    let is_sound = node.ready && !is_suspect && !cx.is_avoided(name);
    let serves = slot.life == Life::Registered && slot.is_in_service() && pod.ready && pod.running;
    let stays = slot.wanted && !slot.is_outdated && slot.leave.is_none() && slot.loan.is_none();
    let is_static = record.power == Power::On && !record.is_cloud;
    (is_sound && serves && stays && is_static).then_some((pod, record))
}

fn basis(cx: &Context, sets: &Sets) -> String {
    let sets = sets.active.values().map(|set| {
        let revision = set.blueprint.as_ref().ok().map(|it| &it.revision);
        (set.object.name(), &set.object.spec, revision)
    });
    let cluster = (cx.uid, cx.spec, cx.owner_feature(), watched_conditions(cx));
    revision(json!([cluster, Vec::from_iter(sets), cx.observed.silent_nodes]))
}

/// Makes the pass a partial one, if it can be.
pub fn leave_out(cx: &mut Context, sets: &Sets, loans: &Loans) {
    if let Some(scope) = narrow(cx, sets, loans) {
        cx.scope = scope;
    }
}

fn narrow<'a>(cx: &Context<'a>, sets: &Sets, loans: &Loans) -> Option<Scope<'a>> {
    let settled = cx.observed.memory.settled.as_deref().filter(|settled| {
        Arc::ptr_eq(&settled.nodes, &cx.observed.nodes) && settled.basis == basis(cx, sets)
    })?;
    let pods = Vec::from_iter(cx.scope.pods.iter().map(|it| (*it, settled.having(*it))));
    let records = Vec::from_iter(cx.scope.records.iter().map(|it| (*it, settled.having(*it))));

    // By worker: how many of its pod and its record are unchanged.
    let mut parts = vec![0_u8; settled.kinds.len()];
    let known = pods.iter().map(|it| it.1).chain(records.iter().map(|it| it.1));
    known.flatten().for_each(|worker| parts[worker] += 1);
    let changed = parts.iter().filter(|parts| **parts < 2).count();
    if changed > MAX_CHANGED || changed * 2 >= parts.len() {
        return None;
    }
    let new_pods = pods.iter().filter(|it| it.1.is_none()).map(|(pod, _)| &*pod.worker);
    let held = Vec::from_iter(sets.active.values().map(|set| stored_holds(set.object)));
    let named = held.iter().flat_map(BTreeMap::keys).chain(loans.keys()).map(String::as_str);
    for worker in new_pods.chain(named).chain(mentioned(cx)).filter_map(|it| settled.named(it)) {
        parts[worker] = 0;
    }

    // By kind: the worker that stands for it, and for how many.
    let mut kinds = BTreeMap::new();
    for worker in (0..parts.len()).filter(|worker| parts[*worker] == 2) {
        kinds.entry(settled.kinds[worker]).and_modify(|(_, n)| *n += 1).or_insert((worker, 0));
    }
    let others = BTreeMap::from_iter(kinds.into_values());
    others.keys().for_each(|worker| parts[*worker] = 0);
    let is_in = |worker: Option<usize>| worker.is_none_or(|worker| parts[worker] < 2);
    let pods = Vec::from_iter(pods.into_iter().filter(|it| is_in(it.1)));
    let left_out = pods.iter().filter_map(|(pod, it)| Some((&*pod.worker, *others.get(&(*it)?)?)));
    Some(Scope {
        left_out: Some(left_out.collect()),
        pods: pods.into_iter().map(|(pod, _)| pod).collect(),
        records: records.into_iter().filter(|it| is_in(it.1)).map(|(record, _)| record).collect(),
    })
}

/// The workers that an agent, a check's status or a volume claim has something to say of.
fn mentioned<'a>(cx: &Context<'a>) -> impl Iterator<Item = &'a str> {
    let observed = cx.observed;
    let asked = observed.agents.keys().filter_map(|pod| Some(&observed.pods.get(pod)?.worker));
    let failed = observed.checks.valid().flat_map(evidence::stored).map(|entry| &entry.worker);
    let claims = observed.children.claims.values().map(|claim| claim.meta.label(labels::WORKER));
    asked.chain(cx.callers()).chain(failed).map(String::as_str).chain(claims)
}
