//! A whole plan.

use std::collections::BTreeMap;

use serde_json::Value;
use slurmyard_protocol::REASON_PREFIX;
use slurmyard_slurm::model::Job;

use super::action::{Event, Object, Step};
use super::reason::Reason;
use crate::input::{Key, Memory, Pod};

#[derive(Debug, Default)]
pub struct Plan {
    /// No step depends on another having succeeded.
    pub steps: Vec<Step>,
    /// Only those that differ from what is stored.
    pub statuses: Vec<StatusWrite>,
    /// To be passed back in with the next observation.
    pub memory: Memory,
    pub outlook: Outlook,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StatusWrite {
    pub key: Key,
    /// The `resourceVersion` that it was planned from, and the only one that it may be written to.
    pub version: String,
    /// The whole of the new status.
    pub status: Value,
    /// One for each condition that has changed.
    pub events: Vec<Event>,
}

/// Where this plan and those after it are heading, for showing to people.
#[derive(Debug, Default)]
pub struct Outlook {
    /// slurm.conf and its companions by name. Empty if they cannot be written.
    pub config: BTreeMap<String, String>,
    pub departures: Vec<Departure>,
    /// How many workers each node set wants.
    pub sizes: BTreeMap<String, usize>,
    /// Pods as they would take the place of others, for whoever would check them beforehand.
    pub replacements: Vec<Object>,
    /// What is wrong with the specs.
    pub problems: Vec<Reason>,
}

/// A pod that is to go, now or in its turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Departure {
    pub pod: String,
    pub why: Leave,
    /// Whether another takes its place.
    pub comes_back: bool,
    /// What it will wait for, as far as the reading of Slurm has jobs.
    pub jobs: Vec<Job>,
    /// Whose sessions it will wait for.
    pub users: Vec<String>,
}

impl Departure {
    pub(crate) fn new(pod: &Pod, why: Leave, comes_back: bool) -> Self {
        Self { pod: pod.name.clone(), why, comes_back, jobs: Vec::new(), users: Vec::new() }
    }
}

/// Why a pod must go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Leave {
    #[error("node set deleted")]
    SetDeleted,
    #[error("scaling in")]
    ScaleIn,
    #[error("its Node is being emptied")]
    NodeLeaving,
    #[error("updating")]
    Update,
    #[error("replacing its pod")]
    Replace,
    #[error("it failed a health check")]
    Sick,
    #[error("idle")]
    Idle,
}

impl Leave {
    /// The reason that Slurm shows.
    pub fn reason(self) -> String {
        format!("{REASON_PREFIX}{self}")
    }
}
