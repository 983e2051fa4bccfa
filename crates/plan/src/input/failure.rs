//! Actions that have failed, which the next plan is told of.

use std::fmt;

use slurmyard_slurm::rest::Change;

use super::key::Key;

/// What an action is about. Failures are remembered, retried and reported by this.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Object(Key),
    Node(String),
    Workers(Change),
    Worker(String),
    Job(u32),
    AccountingDb(String),
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Object(key) => key.fmt(f),
            Self::Node(name) => write!(f, "Node {name}"),
            Self::Workers(_) => f.write_str("the state of workers in Slurm"),
            Self::Worker(name) => write!(f, "Slurm's record of {name}"),
            Self::Job(id) => write!(f, "job {id}"),
            Self::AccountingDb(what) => write!(f, "{what} in the accounting database"),
        }
    }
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
