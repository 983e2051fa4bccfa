//! From the QOS, accounts and members that are wanted to edits of Slurm's database.
//!
//! What is made here carries a mark, and only what is marked is changed or removed.

mod accounts;
mod association;
mod limits;
mod members;
mod outcome;
mod qos;
mod sql;
#[cfg(test)]
mod tests;
mod tree;
mod wanted;

use slurmyard_slurm::accounting::AccountingDb;

pub use self::outcome::{Outcome, Standing};
use self::tree::Tree;
pub use self::wanted::Wanted;
use crate::output::Problem;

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
