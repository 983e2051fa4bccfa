//! Drains that are not the operator's. They are never undone, and outlive both the pod and Slurm's
//! record.

use slurmyard_protocol::REASON_PREFIX;
use slurmyard_slurm::model::Node;

use crate::input::Pod;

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
