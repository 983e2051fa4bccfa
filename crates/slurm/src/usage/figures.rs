//! The figures of one reading.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::Deserialize;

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

pub fn add(tally: &mut Tally, name: &'static str, count: u64) {
    if count > 0 {
        *tally.entry(name).or_default() += count;
    }
}

#[derive(Debug, Default)]
pub struct Queue {
    /// By [`JOB_STATES`]. Each task of an array is a job.
    pub jobs: Tally,
    /// By [`WAIT_REASONS`].
    pub pending: Tally,
    /// In seconds, among the pending jobs that wait for the cluster and not for their owner or
    /// another job.
    pub longest_wait: u64,
}

/// One run of a job.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Start {
    pub job: u32,
    pub time: Timestamp,
    pub partition: String,
    /// Seconds since it became eligible.
    pub waited: u32,
}

#[derive(Debug, Default)]
pub struct Capacity {
    /// By [`NODE_STATES`].
    pub nodes: Tally,
    /// By [`USES`], as are the next two.
    pub cpus: Tally,
    pub gpus: Tally,
    pub memory_bytes: Tally,
}
