//! Where a configuration has the workers.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use slurmyard_slurm::hostlist;

/// The values of the labels, from the widest to the narrowest.
pub type Place = Vec<String>;

/// What a configuration says, as its ConfigMap remembers it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Layout {
    /// Each with its workers, as a host list.
    pub leaves: Vec<(Place, String)>,
    /// The pods whose records are new to this layout, by the start of their UIDs.
    pub newcomers: BTreeSet<String>,
}

impl Layout {
    pub fn new(places: &BTreeMap<&str, Place>, newcomers: BTreeSet<String>) -> Self {
        let leaves =
            hostlist::compress_groups(places.iter().map(|(worker, place)| (place.clone(), worker)));
        Self { leaves: leaves.collect(), newcomers }
    }

    pub fn places(&self) -> BTreeMap<String, &Place> {
        let workers = |list| hostlist::expand(list).into_iter().flatten();
        self.leaves
            .iter()
            .flat_map(|(place, list)| workers(list).map(move |worker| (worker, place)))
            .collect()
    }

    pub fn annotation(&self) -> Option<String> {
        serde_json::to_string(self).ok().filter(|_| !self.leaves.is_empty())
    }
}
