//! What has been read of Slurm.

use std::collections::BTreeSet;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use slurmyard_slurm::model;

/// A reading of Slurm that is older than this decides nothing.
pub const FRESH: SignedDuration = SignedDuration::from_secs(10);

#[derive(Clone, Debug, Default)]
pub enum Slurm {
    /// There is no slurmrestd to ask.
    #[default]
    NotAsked,
    Failed(String),
    Read(Reading),
}

#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// When the first request was sent.
    pub taken_at: Timestamp,
    pub release: String,
    pub nodes: Vec<Arc<model::Node>>,
    /// Read after the nodes, and only when [`Needs::jobs`](super::Needs::jobs).
    pub jobs: Option<Vec<model::Job>>,
    /// Read with the whole queue, and only when [`Needs::queue`](super::Needs::queue).
    pub reservations: Option<Vec<model::Reservation>>,
    /// The jobs that stand for pods, those that have ended too. They are read after the nodes,
    /// and whole, whenever [`Observed::may_have_loans`](super::Observed::may_have_loans).
    pub placeholders: Vec<model::Job>,
    /// Set for a large cluster or a long queue, which is too dear to read whole for every plan.
    pub partial_read: Option<PartialRead>,
}

/// Which parts of a reading are as new as its time says. The others are from earlier readings.
#[derive(Clone, Debug, Default)]
pub struct PartialRead {
    /// The workers whose records have been read, along with any suspended job. If there is one,
    /// they include all that any plan has had in [`Needs::to_confirm`](super::Needs::to_confirm)
    /// since the last. `None` is for all workers.
    pub confirmed: Option<BTreeSet<String>>,
    /// When the list of jobs was asked for, if it was for this reading.
    pub jobs_listed_at: Option<Timestamp>,
}

impl Reading {
    /// Whether a step may rest on what this says of a worker, or on its saying nothing.
    pub fn confirms(&self, worker: &str) -> bool {
        let confirmed =
            self.partial_read.as_ref().and_then(|partial_read| partial_read.confirmed.as_ref());
        confirmed.is_none_or(|confirmed| confirmed.contains(worker))
    }

    /// The jobs and when they were listed, if none can be missing.
    pub fn whole_queue(&self) -> Option<(&[model::Job], Timestamp)> {
        let listed_at =
            self.partial_read.as_ref().map_or(Some(self.taken_at), |it| it.jobs_listed_at);
        self.jobs.as_deref().zip(listed_at)
    }
}
