//! Workers' own volume claims. One that may be deleted is owned by the cluster, and one to retain
//! has no owner.

use std::collections::BTreeMap;

use serde_json::json;
use slurmyard_api::{labels, names};

use super::group::Group;
use super::slot::Slot;
use crate::claims;
use crate::context::Context;
use crate::effects::Effects;
use crate::input::{Meta, owner};
use crate::manifests::worker;
use crate::output::{Action, Reason};
use crate::sets::Sets;

pub struct Claims {
    pub are_there: bool,
    pub faults: Vec<Reason>,
}

/// Makes and updates a worker's claims.
pub fn keep(cx: &Context, group: &Group, slot: &Slot, may_create: bool) -> (Claims, Effects) {
    let (mut all, mut effects) =
        (Claims { are_there: true, faults: Vec::new() }, Effects::default());
    let Some(set) = group.object() else { return (all, effects) };
    for claim in &set.spec.volume_claims {
        let wanted = worker::claim(cx, set, slot.index, claim);
        let existing = cx.observed.children.claims.get(&wanted.key.name).filter(|it| {
            (it.meta.owner.is_none() || cx.owns(&it.meta.owner))
                && it.meta.label(labels::NODE_SET) == set.name()
        });
        match existing {
            Some(existing) if existing.meta.owner.as_deref() != owner(&wanted.body) => {
                let references = &wanted.body["metadata"]["ownerReferences"];
                effects.push(
                    existing.meta.patch(json!({ "metadata": { "ownerReferences": references } })),
                );
            }
            Some(existing) if slot.wanted => {
                all.are_there &= !existing.meta.terminating;
                let fault = effects.take(claims::update(cx, &wanted, existing));
                all.faults.extend(fault.or_else(|| cx.why_unbound(existing)));
            }
            None if slot.wanted && may_create => {
                all.are_there = false;
                all.faults.push(cx.why_missing(&wanted.key));
                effects.push(Action::Create(wanted));
            }
            _ => all.are_there = false,
        }
    }
    (all, effects)
}

/// Deletes the claims that may be deleted, of workers that are gone for good.
pub fn prune(cx: &Context, sets: &Sets, groups: &BTreeMap<&str, Group>) -> Effects {
    let is_spent = |claim: &&Meta| {
        let set = claim.label(labels::NODE_SET);
        names::split_worker(claim.label(labels::WORKER)).is_some_and(|(slurm_name, index)| {
            let is_known =
                cx.observed.absent_sets.contains(set) || sets.active.contains_key(slurm_name);
            let slot = groups.get(slurm_name).and_then(|group| group.slots.get(&index));
            let in_use = slot.is_some_and(|it| {
                it.wanted || it.is_elastic || it.pod.is_some() || it.pin.is_some()
            });
            is_known && !in_use && !sets.is_unreadable(set)
        })
    };
    // Without a reading, a worker between two pods cannot be told from one that is gone.
    (cx.observed.children.claims.values().map(|claim| &claim.meta))
        .filter(|claim| cx.slurm.is_some() && cx.owns(&claim.owner))
        .filter(is_spent)
        .filter_map(Meta::delete)
        .collect()
}
