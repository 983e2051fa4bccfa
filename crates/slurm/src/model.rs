//! Nodes and jobs, reduced to what an operator decides by.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub name: String,
    /// Drained or failing: it takes no new job.
    pub drain: bool,
    pub down: bool,
    /// Anything but plainly idle or down. An idle node can still hold suspended jobs.
    pub allocated: bool,
    pub completing: bool,
    pub not_responding: bool,
    /// Empty unless it is closed.
    pub reason: String,
    pub reason_since: Option<Timestamp>,
    pub instance_id: String,
    pub instance_type: String,
    pub address: String,
    pub features: Vec<String>,
    pub weight: u32,
    pub in_partition: bool,
    pub power: Power,
    /// Whether the record was made before any slurmd had registered.
    pub is_cloud: bool,
    pub cpus: u64,
    /// In MiB, as is `disk`.
    pub memory: u64,
    pub disk: u64,
    /// As in `gpu:h100:8`.
    pub gres: String,
    /// When its last job ended, or it came into service.
    pub last_busy: Option<Timestamp>,
    pub comment: String,
}

/// Where a node is in Slurm's power saving.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Power {
    #[default]
    On,
    /// On its way down.
    PoweringDown,
    Asleep,
    /// Asleep, and about to be woken for a job or by request.
    PowerUpRequested,
    /// Slurm is waiting for a slurmd. Draining such a node requeues the jobs that wait for it.
    Waking,
}

impl Node {
    /// Whether Slurm will start nothing here until somebody says so.
    pub fn is_closed(&self) -> bool {
        self.drain || self.down
    }

    /// Whether a job runs or is completing here.
    pub fn is_busy(&self) -> bool {
        self.allocated || self.completing
    }

    /// The state in the words of `sinfo`.
    pub fn state(&self) -> &'static str {
        match self {
            Self { down: true, .. } => "down",
            Self { drain: true, allocated: false, completing: false, .. } => "drained",
            Self { drain: true, .. } => "draining",
            Self { not_responding: true, .. } => "not-responding",
            Self { allocated: false, completing: false, .. } => "idle",
            _ => "allocated",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Pending,
    /// Running, suspended or completing.
    OnNodes,
    /// Ended, and not yet purged.
    Over,
}

/// As much of the queue as Slurm can tell cheaply. A job that is in none of the sets is pending, or
/// purged.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct JobStates {
    /// How many job records Slurm has.
    pub total: usize,
    pub on_nodes: BTreeSet<u32>,
    /// Among those on nodes.
    pub suspended: BTreeSet<u32>,
    pub over: BTreeSet<u32>,
}

/// A job, or several batch jobs that have no nodes and are alike.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Job {
    /// Of the record. One task of an array has the array's own number, which in a request means
    /// every task.
    pub id: u32,
    /// What means this job and no other in a request, such as `12` or `12_3`. A heterogeneous job's
    /// parts are requeued only together, so each has the name of the first.
    pub name: String,
    /// How many jobs this stands for, with each task of an array.
    pub count: u64,
    pub user: String,
    /// Empty without accounting.
    pub account: String,
    /// A pending job may ask for several.
    pub qos: Vec<String>,
    pub phase: Phase,
    /// As `squeue` says them, such as `RUNNING` and `Resources`.
    pub state: String,
    pub reason: String,
    pub nodes: Vec<String>,
    /// The nodes that it asks for by name, until it has ended.
    pub required_nodes: Vec<String>,
    pub partitions: Vec<String>,
    pub submitted_at: Option<Timestamp>,
    /// Of several, the earliest.
    pub eligible_at: Option<Timestamp>,
    /// Set once it has been given nodes.
    pub started_at: Option<Timestamp>,
    /// When its time limit ends.
    pub ends_by: Option<Timestamp>,
    /// The node that runs its batch script.
    pub script_on: Option<String>,
    /// For `srun` and `salloc`: the host of the command, without which the job does not go on.
    pub attached_to: Option<String>,
    /// Whether it is sitting out the two minutes that Slurm makes a requeued job wait.
    pub delayed: bool,
    /// For an allocation whose comment begins with [`PLACEHOLDER`]: the rest of that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placeholder: Option<String>,
}

/// Begins the comment of a job that runs nothing, and holds workers for pods.
pub const PLACEHOLDER: &str = "slurmyard-pods:";

/// A request for whole nodes, with no command.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Allocation {
    pub name: String,
    pub comment: String,
    pub account: Option<String>,
    pub partition: Option<String>,
    pub qos: Option<String>,
    pub minutes: Option<u32>,
    pub nodes: usize,
    /// What each node must have at least, with the memory in MiB.
    pub cpus: u64,
    pub memory: u64,
    pub gpus: u64,
    /// A host list.
    pub excluded: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reservation {
    pub name: String,
    pub nodes: Vec<String>,
}
