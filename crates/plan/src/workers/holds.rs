//! Drains that are not the operator's. They are never undone, and outlive both the pod and Slurm's
//! record.

use std::collections::BTreeMap;

use slurmyard_api::SlurmNodeSet;
use slurmyard_api::node_set::Hold;
use slurmyard_protocol::{REASON_PREFIX, REASON_STARTING};
use slurmyard_slurm::hostlist;
use slurmyard_slurm::model::Node;

use super::Group;
use crate::observed::Pod;

/// What Slurm says of a worker that it has lost touch with.
const SILENCE: [&str; 3] =
    ["Not responding", "Node unexpectedly rebooted", "ResumeTimeout reached"];
/// What Slurm says when a job went wrong in a pod. That is a hold for the pod, and not for the next
/// one.
const POD_FAULTS: [&str; 7] = [
    "Duplicate jobid",
    "Epilog error",
    "Job env setup error",
    "Kill task failed",
    "Prolog error",
    "SlurmdSpoolDir is full",
    "batch job complete failure",
];

pub fn of<'a>(record: &'a Node, pod: Option<&Pod>) -> Option<&'a str> {
    let is_any = |reasons: &[&str]| reasons.iter().any(|reason| record.reason.starts_with(reason));
    let of_this_pod =
        pod.is_some_and(|pod| record.reason_since.is_none_or(|since| since >= pod.created));
    let held = record.is_closed()
        && !record.reason.starts_with(REASON_PREFIX)
        && !(record.down && SILENCE.contains(&record.reason.as_str()))
        && (of_this_pod || !is_any(&POD_FAULTS));
    held.then_some(&record.reason)
}

/// The holds in a node set's status, by worker.
pub fn stored(set: &SlurmNodeSet) -> BTreeMap<String, &str> {
    let holds = set.status.iter().flat_map(|status| &status.holds);
    holds
        .flat_map(|hold| {
            hostlist::expand(&hold.workers).into_iter().flatten().map(|name| (name, &*hold.reason))
        })
        .collect()
}

/// What the status should hold. Slurm has the last word on a worker, unless its record is missing
/// or new.
pub(super) fn to_store(set: &SlurmNodeSet, group: &Group) -> Vec<Hold> {
    let mut holds = stored(set);
    for slot in group
        .slots
        .values()
        .filter(|slot| slot.record.is_some_and(|record| record.reason != REASON_STARTING))
    {
        match slot.hold {
            Some(reason) => holds.insert(slot.name.clone(), reason),
            None => holds.remove(&slot.name),
        };
    }
    let mut by_reason: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (worker, reason) in &holds {
        by_reason.entry(reason).or_default().push(worker);
    }
    by_reason
        .into_iter()
        .map(|(reason, workers)| Hold {
            workers: hostlist::compress(workers),
            reason: reason.to_owned(),
        })
        .collect()
}
