//! Actions that have failed, which the next plan is told of.

use slurmyard_slurm::rest::Change;

use super::key::Key;
use super::queued_pod::PodId;

/// What an action is about. Failures are remembered, retried and reported by this.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Subject {
    #[error("{0}")]
    Object(Key),
    #[error("Node {0}")]
    Node(String),
    #[error("the state of workers in Slurm")]
    Workers(Change),
    #[error("Slurm's record of {0}")]
    Worker(String),
    #[error("job {0}")]
    Job(u32),
    #[error("the job for {0}")]
    Placeholder(String),
    #[error("pod {}/{}", .0.namespace, .0.name)]
    QueuedPod(PodId),
    #[error("{0} in the accounting database")]
    AccountingDb(String),
}

/// Why an action last failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("the name is taken by an object that is not this cluster's")]
    Conflict,
    #[error("the pod itself would be admitted, and its trial is not")]
    Untried,
    /// By a role, a quota or a policy.
    #[error("{0}")]
    Forbidden(String),
    /// The API server does not take the object as it is written.
    #[error("{0}")]
    Invalid(String),
    /// No verdict has come, so the same request may well succeed later.
    #[error("{0}")]
    Unavailable(String),
    #[error("{0}")]
    Slurm(String),
    /// The worker that was to be set down has this pod after all.
    #[error("its pod {0} is still there")]
    PodExists(String),
}
