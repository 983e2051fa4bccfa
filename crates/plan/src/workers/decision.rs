//! What is done about one worker in one pass.

use slurmyard_protocol::Replacement;
use slurmyard_slurm::rest::Change;

use crate::output::Object;

pub enum Decision {
    /// Nothing is due, or nothing is safe yet.
    Wait,
    /// Its record in Slurm is changed.
    Change(Vec<Change>),
    /// Its pod is made, if need be after its record has been deleted.
    Start { pod: Object, is_reshaped: bool },
    /// Its living pod is deleted, with this to say of it.
    Remove(String),
    /// The same, to make way for others' pods.
    Lend(String),
    /// Its dead pod is deleted, or its stand-in.
    Bury,
    /// It has no living pod, so it is set down, which requeues its jobs.
    Fail,
    /// It has not woken, so it is set down with this reason.
    GiveUp(String),
    /// These heterogeneous jobs are requeued, before it is set down.
    Requeue(Vec<u32>),
    /// Its record is deleted.
    Forget,
    /// The controller's agent is to make its record again.
    Redeclare(Replacement),
}

impl From<Change> for Decision {
    fn from(change: Change) -> Self {
        Self::Change(vec![change])
    }
}

impl FromIterator<Change> for Decision {
    fn from_iter<I: IntoIterator<Item = Change>>(changes: I) -> Self {
        let changes = Vec::from_iter(changes);
        if changes.is_empty() { Self::Wait } else { Self::Change(changes) }
    }
}

impl Decision {
    pub fn drain(reason: impl Into<String>) -> Self {
        Change::Drain { reason: reason.into() }.into()
    }
}
