//! Workers' own volume claims. One that may be deleted is owned by the cluster, and one to retain
//! has no owner.

use std::collections::BTreeMap;

use serde_json::json;
use slurmyard_api::{labels, names};

use super::Group;
use super::slot::Slot;
use crate::action::{Action, Plan};
use crate::children::{update_claim, why_unbound};
use crate::context::Context;
use crate::objects::{self, worker};
use crate::observed::{Kind, owner, text};
use crate::reason::Reason;
use crate::sets::Sets;

/// Makes and updates a worker's claims, and returns whether all of them are there.
pub fn keep(
    cx: &Context,
    group: &Group,
    slot: &Slot,
    may_create: bool,
    notes: &mut Vec<Reason>,
    plan: &mut Plan,
) -> bool {
    let Some(set) = group.set.map(|set| set.object) else { return true };
    let mut complete = true;
    for claim in &set.spec.volume_claims {
        let wanted = worker::claim(cx, set, slot.index, claim);
        let existing = cx.observed.children.get(&wanted.key).filter(|existing| {
            owner(existing).is_none_or(|owner| owner == cx.uid)
                && existing["metadata"]["labels"][labels::NODE_SET] == set.name()
        });
        match existing {
            Some(existing) if owner(existing) != owner(&wanted.body) => {
                let references = &wanted.body["metadata"]["ownerReferences"];
                plan.push(objects::patch(
                    &wanted.key,
                    existing,
                    json!({ "metadata": { "ownerReferences": references } }),
                ));
            }
            Some(existing) if slot.wanted => {
                complete &= existing["metadata"]["deletionTimestamp"].is_null();
                notes.extend(
                    update_claim(cx, &wanted, existing, plan).or_else(|| why_unbound(cx, existing)),
                );
            }
            None if slot.wanted && may_create => {
                complete = false;
                notes.push(cx.why_missing(&wanted.key));
                plan.push(Action::Create(wanted));
            }
            _ => complete = false,
        }
    }
    complete
}

/// Deletes the claims that may be deleted, of workers that are gone for good.
pub fn prune(cx: &Context, sets: &Sets, groups: &BTreeMap<&str, Group>, plan: &mut Plan) {
    let claims = cx.observed.children.iter().filter(|(key, claim)| {
        key.kind == Kind::PersistentVolumeClaim && owner(claim) == Some(cx.uid)
    });
    // Without a reading, a worker between two pods cannot be told from one that is gone.
    for (key, claim) in claims.filter(|_| cx.slurm.is_some()) {
        let label = |key: &str| text(&claim["metadata"]["labels"][key]);
        let Some((slurm_name, index)) = names::split_worker(label(labels::WORKER)) else {
            continue;
        };
        let set_is_known = cx.observed.absent_sets.contains(label(labels::NODE_SET))
            || sets.active.contains_key(slurm_name);
        let slot = groups.get(slurm_name).and_then(|group| group.slots.get(&index));
        let in_use = slot.is_some_and(|slot| {
            slot.wanted || slot.is_elastic || slot.pod.is_some() || slot.pin.is_some()
        });
        if set_is_known && !in_use && !sets.is_unreadable(label(labels::NODE_SET)) {
            objects::delete(key, claim).into_iter().for_each(|action| plan.push(action));
        }
    }
}
