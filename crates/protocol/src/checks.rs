//! Health checks as a worker is given them, and as it reports on them.

use serde::{Deserialize, Serialize};

use crate::reason::REASON_PREFIX;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Check {
    pub name: String,
    /// Tells it from an earlier check of the same name.
    pub uid: String,
    /// By Slurm name.
    pub node_sets: Vec<String>,
    pub script: String,
    pub at_start: bool,
    pub before_job: bool,
    pub after_job: bool,
    /// In seconds.
    pub every: Option<u64>,
    pub while_busy: bool,
    /// In seconds.
    pub timeout: u64,
    pub job: Option<Allocation>,
}

/// What a check that runs as a job asks Slurm for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Allocation {
    pub workers: usize,
    pub options: Vec<String>,
}

/// A failed run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Finding {
    /// One line.
    pub words: String,
    /// The end of the output.
    pub output: String,
    /// Tells this run from the pod's others.
    pub run: u64,
    /// The [`Check::uid`] of what was run.
    pub check: String,
}

/// Starts the reason of a worker that is drained for failing this check.
pub fn reason_prefix(check: &str) -> String {
    format!("{REASON_PREFIX}check {check}: ")
}
