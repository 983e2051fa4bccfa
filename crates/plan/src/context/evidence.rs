//! The failures in a check's status. They outlive pods, and are what keeps new workers off a sick
//! Node.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};
use slurmyard_api::SlurmHealthCheck;
use slurmyard_api::health_check::Evidence;

use crate::input::{Observed, ParsedList, Pod};

const MAX_ENTRIES: usize = 64;
/// How long after its pod has gone a failure still bears on its Node and on the check's budget.
const WEIGHS_FOR: SignedDuration = SignedDuration::from_hours(1);

pub fn stored(check: &SlurmHealthCheck) -> &[Evidence] {
    check.status.as_ref().map_or(&[], |status| &status.failures)
}

/// Whether its pod is still there and sick.
pub fn is_open(entry: &Evidence) -> bool {
    entry.recovered_at.is_none() && entry.pod_gone_at.is_none()
}

/// Whether its pod is gone, and the check has done something that may have been the cause. A faulty
/// check would otherwise work through all the workers, a budget at a time.
pub fn lingers(check: &SlurmHealthCheck, entry: &Evidence, now: Timestamp) -> bool {
    let effects = &check.spec.on_failure;
    (effects.replace_pod || effects.node_condition.is_some())
        && Some(entry.generation) == check.metadata.generation
        && entry.pod_gone_at.as_ref().is_some_and(|gone| now.duration_since(gone.0) < WEIGHS_FOR)
}

/// Whether another worker has failed on this pod's Node in its time. That this one passes says
/// nothing of that fault.
pub fn is_bystander(check: &SlurmHealthCheck, pod: &Pod) -> bool {
    let of_others = stored(check)
        .iter()
        .filter(|entry| entry.pod_uid != pod.uid && entry.recovered_at.is_none());
    of_others
        .filter(|entry| pod.node.as_ref() == Some(&entry.node))
        .any(|entry| entry.time.0 >= pod.created)
}

pub fn sick_nodes(observed: &Observed, now: Timestamp) -> BTreeSet<&str> {
    let checks = observed.checks.valid().filter(|check| check.spec.on_failure.replace_pod);
    let entries = checks.flat_map(|check| {
        stored(check).iter().filter(move |entry| is_open(entry) || lingers(check, entry, now))
    });
    entries.map(|entry| entry.node.as_str()).collect()
}

/// Adds an entry, if need be in place of the oldest that no longer matters. Returns whether there
/// was room.
pub fn add(
    check: &SlurmHealthCheck,
    entries: &mut Vec<Evidence>,
    entry: Evidence,
    now: Timestamp,
) -> bool {
    if entries.len() >= MAX_ENTRIES {
        let Some(spent) = entries.iter().position(|old| !is_open(old) && !lingers(check, old, now))
        else {
            return false;
        };
        entries.remove(spent);
    }
    entries.push(entry);
    true
}
