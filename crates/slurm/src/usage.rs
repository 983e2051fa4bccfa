//! How full and how busy a cluster is: its nodes and jobs counted under a few fixed names, and
//! `sdiag`'s figures.

mod job;
mod node;

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::Deserialize;

pub use self::job::{JOB_STATES, Queue, Start, WAIT_REASONS};
pub use self::node::{Capacity, NODE_STATES, USES};
use crate::model::Job;
use crate::rest::{Client, Error, Plugin, Transport};

/// Counts by name. A name that is missing counts nothing.
pub type Tally = BTreeMap<&'static str, u64>;

#[derive(Debug, Default)]
pub struct Usage {
    /// Partitions may overlap, so this is not their sum.
    pub whole: Capacity,
    /// Those that have a node or a job.
    pub partitions: BTreeMap<String, Partition>,
    /// Of every job that has started and that slurmctld still remembers.
    pub starts: Vec<Start>,
    pub diagnostics: Diagnostics,
}

#[derive(Debug, Default)]
pub struct Partition {
    pub capacity: Capacity,
    pub queue: Queue,
}

/// Under slurmrestd's names. Times are in microseconds. Sums and counts start again at midnight
/// UTC.
#[derive(Debug, Default, Deserialize)]
pub struct Diagnostics {
    pub server_thread_count: u64,
    pub agent_queue_size: u64,
    pub dbd_agent_queue_size: u64,
    pub schedule_cycle_last: u64,
    pub schedule_cycle_sum: u64,
    pub schedule_cycle_total: u64,
    pub bf_cycle_last: u64,
    pub bf_cycle_sum: u64,
    pub bf_cycle_counter: u64,
    pub jobs_submitted: u64,
    pub jobs_started: u64,
    pub jobs_completed: u64,
    pub jobs_canceled: u64,
    pub jobs_failed: u64,
}

#[derive(Deserialize)]
struct Diag {
    statistics: Diagnostics,
}

impl<T: Transport> Client<T> {
    /// Two requests, one after the other. Waits are measured up to `now`.
    pub async fn usage(&self, jobs: &[Job], now: Timestamp) -> Result<Usage, Error> {
        let diagnostics = self.get::<Diag>(Plugin::Controller, "diag/").await?.statistics;
        let mut usage = Usage { diagnostics, ..Usage::default() };
        for node in self.stream::<node::Node>("nodes/").await? {
            node.count(&mut usage);
        }
        jobs.iter().for_each(|job| job::count(job, &mut usage, now));
        Ok(usage)
    }
}

fn add(tally: &mut Tally, name: &'static str, count: u64) {
    if count > 0 {
        *tally.entry(name).or_default() += count;
    }
}
