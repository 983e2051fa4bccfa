//! The pods and records that one pass goes through.

use std::collections::BTreeMap;

use slurmyard_api::names::Component;
use slurmyard_slurm::model::Node;

use crate::input::{Observed, Pod, Reading};

/// A full pass has all of them. A partial pass has only one of each kind of settled worker, so it
/// can tell whether any worker is of some sort, but not which are.
#[derive(Default)]
pub struct Scope<'a> {
    pub pods: Vec<&'a Pod>,
    pub records: Vec<&'a Node>,
    /// For a partial pass, by worker: how many that are left out it stands for.
    pub left_out: Option<BTreeMap<&'a str, usize>>,
}

impl<'a> Scope<'a> {
    pub fn full(observed: &'a Observed, reading: Option<&'a Reading>) -> Self {
        Self {
            pods: observed.pods.values().map(AsRef::as_ref).collect(),
            records: reading.iter().flat_map(|it| &it.nodes).map(AsRef::as_ref).collect(),
            left_out: None,
        }
    }

    pub fn workers(&self) -> impl Iterator<Item = &'a Pod> + Clone {
        self.pods.iter().copied().filter(|pod| pod.component == Some(Component::Worker))
    }
}
