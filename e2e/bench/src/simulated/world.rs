//! What the simulated pods and Slurm hold.

use std::collections::{BTreeMap, BTreeSet};
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, MutexGuard};

use slurmyard_plan::input::Pod;

pub struct Record {
    pub pod: Pod,
    /// The reason of its drain.
    pub drain: Option<String>,
}

#[derive(Default)]
pub struct World {
    /// By address, each with its cluster.
    pub pods: BTreeMap<Ipv4Addr, (String, Pod)>,
    /// The UIDs of those that the API server shows as running.
    pub running: BTreeSet<String>,
    /// How many have been deleted.
    pub deleted: usize,
    /// By cluster and worker, for a simulated Slurm.
    pub records: BTreeMap<(String, String), Record>,
    /// Clusters whose pods take connections and never answer.
    pub unreachable: BTreeSet<String>,
    /// By cluster: the revision of its configuration.
    pub revisions: BTreeMap<String, String>,
}

#[derive(Clone, Default)]
pub struct Shared(Arc<Mutex<World>>);

impl Shared {
    pub fn lock(&self) -> MutexGuard<'_, World> {
        self.0.lock().expect("no task to have crashed")
    }
}
