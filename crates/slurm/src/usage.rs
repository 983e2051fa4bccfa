//! How full and how busy a cluster is: its nodes and jobs counted under a few fixed names, and
//! `sdiag`'s figures.

mod figures;
mod job;
mod node;

use jiff::Timestamp;
use serde::Deserialize;

pub use self::figures::{Capacity, Diagnostics, Partition, Queue, Start, Tally, Usage};
pub use self::job::{JOB_STATES, WAIT_REASONS};
pub use self::node::{NODE_STATES, USES};
use crate::model::Job;
use crate::rest::{Client, Error, Plugin, Transport};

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
