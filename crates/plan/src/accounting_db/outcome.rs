//! The edits that are due, and how each account and user stands.

use std::collections::BTreeMap;

use slurmyard_slurm::accounting::Edit;
use slurmyard_slurm::model::{Job, Phase};

use super::wanted::Wanted;
use crate::output::Problem;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    /// No edit depends on another: they may be sent at once. Then read the database and plan again.
    pub edits: Vec<Edit>,
    /// Whether a removal is waiting for a reading with jobs.
    pub wants_jobs: bool,
    /// Every valid SlurmAccount, by the object's name.
    pub accounts: BTreeMap<String, Standing>,
    /// Every one of [`Wanted::users`].
    pub users: BTreeMap<String, Standing>,
    /// About the cluster: its QOS, and removals that wait.
    pub problems: Vec<Problem>,
    /// Whether every wanted QOS exists and every wanted user has some association, so that turning
    /// on `AccountingStorageEnforce` locks nobody out.
    pub is_enforceable: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    /// An account is in Slurm as written, or a user has an association to run jobs with.
    pub settled: bool,
    /// How many users may charge an account.
    pub members: usize,
    pub problems: Vec<Problem>,
    /// The [`Edit::subject`] of each edit that is planned for it.
    pub subjects: Vec<String>,
}

impl Outcome {
    /// Whether no job that `uses` something is known to stand in the way of its removal. Says why
    /// not.
    pub fn is_unused(
        &mut self,
        wanted: &Wanted,
        what: String,
        uses: impl Fn(&Job) -> bool,
    ) -> bool {
        let live = wanted.jobs.unwrap_or_default().iter().filter(|job| job.phase != Phase::Over);
        let jobs: Vec<_> = live.filter(|job| uses(job)).map(|job| job.id).collect();
        let is_unused = wanted.jobs.is_some() && jobs.is_empty();
        self.wants_jobs |= !is_unused;
        if !jobs.is_empty() {
            self.problems.push(Problem::WaitingForJobs { what, jobs });
        }
        is_unused
    }
}
