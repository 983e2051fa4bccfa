//! The workers of a large cluster that the last full pass had nothing to do for.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use slurmyard_slurm::model;

use super::node::Node;
use super::pod::Pod;

/// The caches put each new pod or record at a new address. So one that is unchanged is known by its
/// address, without being read, for as long as this keeps that address taken.
#[derive(Debug, Default)]
pub struct Settled {
    /// The revision of the specs that they were found to fit.
    pub basis: String,
    pub nodes: Arc<BTreeMap<String, Node>>,
    /// [`Memory::has_cgroups`](super::Memory), which a partial pass keeps only for its own workers.
    pub has_cgroups: BTreeMap<String, bool>,
    /// For each worker, by its number: a number that it shares with those that are like it.
    pub kinds: Vec<usize>,
    by_name: HashMap<String, usize>,
    by_address: HashMap<usize, usize>,
    _kept: (Vec<Arc<Pod>>, Vec<Arc<model::Node>>),
}

impl Settled {
    /// Every worker that is added must be of these pods and records.
    pub fn among(pods: Vec<Arc<Pod>>, records: Vec<Arc<model::Node>>) -> Self {
        Self { _kept: (pods, records), ..Self::default() }
    }

    pub fn add(&mut self, pod: &Pod, record: &model::Node, kind: usize) {
        let number = self.kinds.len();
        self.kinds.push(kind);
        self.by_name.insert(record.name.clone(), number);
        self.by_address.extend([(address(pod), number), (address(record), number)]);
    }

    pub fn named(&self, worker: &str) -> Option<usize> {
        self.by_name.get(worker).copied()
    }

    /// The worker that had this very pod or record.
    pub fn having<T>(&self, part: &T) -> Option<usize> {
        self.by_address.get(&address(part)).copied()
    }
}

fn address<T>(of: &T) -> usize {
    std::ptr::from_ref(of).addr()
}
