//! What reaches a running agent through its Secret of files.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{checks, console};

/// The list of a component's `files`, and what else reaches its pods without a reconfigure.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FileIndex {
    pub files: Vec<FileEntry>,
    /// Paths that only the other pods on the same shared root have a file at.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub elsewhere: Vec<String>,
    /// For the controller.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cloud: Option<Cloud>,
    /// For workers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub checks: Vec<checks::Check>,
    /// For the database: the name of a dump to make.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dump: Option<String>,
    /// For the controller.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mail: Option<Relay>,
    /// For workers, by partition.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub watchdogs: BTreeMap<String, Watchdog>,
    /// For login sets: who may log in, by the name of each one's StatefulSet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub members: Option<BTreeMap<String, Members>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub console: Option<console::Settings>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Relay {
    pub host: String,
    pub port: u16,
    pub from: String,
    pub encryption: Encryption,
    pub ca: Option<String>,
    /// The user and the password.
    pub login: Option<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Encryption {
    StartTls,
    Tls,
    None,
}

/// Times are in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Watchdog {
    pub no_output: Option<u64>,
    pub idle_gpus: Option<u64>,
    pub requeue: bool,
}

/// With neither list, everybody is one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Members {
    pub users: Vec<String>,
    pub groups: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileEntry {
    pub path: String,
    pub mode: u32,
}

/// What slurmctld needs to know of workers that have no pod.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cloud {
    /// The controller's part of gres.conf, without which a job would be given GPUs but no devices.
    pub gres: String,
    /// Records to make, unless they exist. slurmrestd can do that only from Slurm 25.05 on.
    pub missing: Vec<Declaration>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replacements: Vec<Replacement>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Declaration {
    /// A host list.
    pub workers: String,
    /// The rest of their node line.
    pub conf: String,
    /// The reason to drain them with at once.
    pub hold: Option<String>,
}

/// A record that must be made again, and that a queued job or a reservation names all the while.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Replacement {
    /// The new record, of one worker.
    pub new: Declaration,
    /// Unset for one that is asleep.
    pub instance_type: Option<String>,
    /// Tells the record that is meant from any later one. See [`record_mark`].
    pub old: String,
}

/// What of a record changes when a pod registers under it, or when it is made again.
pub fn record_mark(
    instance_id: &str,
    instance_type: &str,
    cpus: u64,
    memory: u64,
    gres: &str,
) -> String {
    format!("{instance_id} {instance_type} {cpus} {memory} {gres}")
}

/// Ends the name of the stand-in that holds a worker's place in reservations during a
/// [`Replacement`].
pub const AWAY: &str = "-away";
