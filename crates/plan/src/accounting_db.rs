//! From the QOS, accounts and members that are wanted to edits of Slurm's database.
//!
//! What is made here carries a mark, and only what is marked is changed or removed.

mod accounts;
mod limits;
mod members;
mod problem;
mod qos;
#[cfg(test)]
mod tests;
mod tree;

use std::collections::{BTreeMap, BTreeSet};

use slurmyard_api::SlurmAccount;
use slurmyard_api::accounting::Qos;
use slurmyard_slurm::accounting::{AccountingDb, Edit};
use slurmyard_slurm::model::{Job, Phase};

pub use self::problem::Problem;
use self::tree::Tree;
use crate::observed::Parsed;

/// The comment on our associations.
const MARK: &str = "managed by slurmyard";

pub struct Wanted<'a> {
    pub cluster: &'a str,
    pub qos: &'a BTreeMap<String, Qos>,
    /// The QOS that partitions name. slurmctld does not start without them.
    pub partition_qos: BTreeSet<String>,
    pub accounts: &'a [Parsed<SlurmAccount>],
    /// Every SlurmUser that is in effect, by login name, with its `spec.accounts`. `None`: its
    /// object cannot be read, so all that it has is left as it is.
    pub users: BTreeMap<&'a str, Option<&'a [String]>>,
    /// Members by group name. A group that is not in the map is not known just now, and `None` says
    /// that there is no such group. In both cases nobody is removed from an account that names it.
    pub groups: BTreeMap<&'a str, Option<Vec<&'a str>>>,
    /// Slurm's jobs, if they have been read since the last edit.
    pub jobs: Option<&'a [Job]>,
}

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

pub fn diff(wanted: &Wanted, accounting_db: &AccountingDb) -> Outcome {
    let mut outcome = Outcome::default();
    if !accounting_db.is_registered {
        let waiting = Standing { problems: vec![Problem::NotRegistered], ..Standing::default() };
        outcome.accounts =
            wanted.valid_accounts().map(|it| (it.name().to_owned(), waiting.clone())).collect();
        outcome.users =
            wanted.users.keys().map(|name| (name.to_string(), waiting.clone())).collect();
        outcome.problems = waiting.problems;
        return outcome;
    }
    let mut tree = Tree::new(wanted, accounting_db);
    qos::plan(wanted, accounting_db, &mut outcome);
    accounts::plan(wanted, accounting_db, &mut tree, &mut outcome);
    members::plan(wanted, accounting_db, &tree, &mut outcome);
    for standing in outcome.accounts.values_mut() {
        standing.settled &=
            standing.subjects.is_empty() && !standing.problems.iter().any(Problem::is_fault);
    }
    // A user whose object cannot be read gets no association, so there is none to wait for.
    let is_served =
        |(name, standing): (&String, &Standing)| standing.settled || wanted.is_unreadable(name);
    outcome.is_enforceable = wanted.qos.keys().all(|name| accounting_db.qos.contains_key(name))
        && outcome.users.iter().all(is_served);
    outcome
}

impl<'a> Wanted<'a> {
    /// The description of our QOS and accounts. It names the cluster, as the database's other
    /// clusters see them too.
    fn description(&self) -> String {
        format!("{MARK} for {}", self.cluster)
    }

    fn valid_accounts(&self) -> impl Iterator<Item = &'a SlurmAccount> + use<'a> {
        self.accounts.iter().filter_map(Parsed::valid)
    }

    fn is_unreadable(&self, user: &str) -> bool {
        self.users.get(user) == Some(&None)
    }
}

impl Outcome {
    /// Whether no job that `uses` something is known to stand in the way of its removal. Says why
    /// not.
    fn is_unused(&mut self, wanted: &Wanted, what: String, uses: impl Fn(&Job) -> bool) -> bool {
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

/// Another of `names` that Slurm would remove along with `name`, because it matches with SQL's
/// `LIKE`, in which `_` stands for any character.
fn lookalike<'a>(name: &str, mut names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let matches = |(ours, theirs): (u8, u8)| ours == b'_' || ours.eq_ignore_ascii_case(&theirs);
    if !name.contains('_') {
        return None;
    }
    names.find(|other| {
        *other != name && other.len() == name.len() && name.bytes().zip(other.bytes()).all(matches)
    })
}

/// Whether Slurm, which puts names into SQL as they are, can take this for an account or a QOS.
fn is_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_.".contains(c))
}
