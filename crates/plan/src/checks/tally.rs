//! What the checks have found.

use std::collections::{BTreeMap, BTreeSet};

use slurmyard_api::health_check::Evidence;
use slurmyard_slurm::hostlist;

use crate::output::Reason;

/// What one check has found in the whole cluster.
#[derive(Default)]
pub struct Tally {
    /// By worker: the check's words.
    pub failing: BTreeMap<String, String>,
    pub drained: usize,
    pub budget: usize,
    /// Workers that stay in service only because the budget is spent.
    pub spared: Vec<String>,
    pub evidence: Vec<Evidence>,
    /// By Node: the words for a worker that is drained there.
    pub sick_nodes: BTreeMap<String, String>,
    /// Nodes on which a worker is known to pass.
    pub sound_nodes: BTreeSet<String>,
}

/// By check. There are none while Slurm cannot be read.
pub type Tallies<'a> = BTreeMap<&'a str, Tally>;

impl Tally {
    pub fn spent_budget(&self, check: &str) -> Option<Reason> {
        (!self.spared.is_empty()).then(|| Reason::BudgetSpent {
            check: check.to_owned(),
            budget: self.budget,
            workers: hostlist::compress(self.spared.iter()),
        })
    }
}
