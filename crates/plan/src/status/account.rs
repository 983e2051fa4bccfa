//! An account's status, and what the accounting database adds to the others.

use std::collections::BTreeSet;

use serde_json::json;
use slurmyard_api::SlurmAccountStatus;
use slurmyard_slurm::accounting::Edit;

use super::conditions::{Draft, count};
use super::verdict::Verdict;
use crate::accounting_db::Standing;
use crate::accounts::Accounts;
use crate::context::Context;
use crate::input::{Kind, ParsedList, Subject, was_ready};
use crate::output::Reason;

pub fn drafts<'a>(cx: &'a Context, accounts: &'a Accounts) -> impl Iterator<Item = Draft<'a>> {
    cx.observed.accounts.valid().map(|account| {
        let old = account.status.clone().unwrap_or_default();
        let (mut verdict, mut members) = (Verdict::default(), old.members);
        let awaited = match accounts.outcome.as_ref().map(|it| it.accounts.get(account.name())) {
            Ok(Some(standing)) => {
                let faults = faults(cx, standing);
                verdict.add(&faults);
                verdict.blockers.extend(faults.into_iter().filter(Reason::is_fault));
                members = Some(count(standing.members));
                (!standing.settled).then_some(Reason::DATABASE)
            }
            Err(Reason::AccountingOff) => {
                (verdict, members) = (Verdict::blocked(&Reason::AccountingOff), None);
                None
            }
            Ok(None) => Some(Reason::DATABASE),
            Err(reason) => Some(reason.clone()),
        };
        // It stays Ready while a member is added, or the database is away.
        verdict.add(awaited.iter().filter(|reason| **reason == Reason::DATABASE));
        verdict.blockers.extend(awaited.filter(|_| !was_ready(&old.conditions, &account.metadata)));
        let status = json!(SlurmAccountStatus { members, ..SlurmAccountStatus::default() });
        Draft::new(Kind::SlurmAccount, &account.metadata, json!(account.status), status, verdict)
    })
}

pub fn faults(cx: &Context, standing: &Standing) -> Vec<Reason> {
    let failures =
        standing.subjects.iter().filter_map(|it| cx.failure(&Subject::AccountingDb(it.clone())));
    standing.problems.iter().cloned().map(Reason::AccountingDb).chain(failures).collect()
}

/// An account's faults, as another object's status tells them.
pub fn faults_of(name: &str, standing: &Standing) -> impl Iterator<Item = Reason> {
    let faults = standing.problems.iter().filter(|problem| problem.is_fault());
    faults.map(|problem| Reason::OfAccount(name.to_owned(), problem.clone()))
}

/// What there is to say of the cluster as a whole.
pub fn of_cluster(cx: &Context, accounts: &Accounts) -> Vec<Reason> {
    let outcome = match &accounts.outcome {
        Ok(outcome) => outcome,
        Err(Reason::AccountingOff) => return Vec::new(),
        Err(reason) => return vec![reason.clone()],
    };
    let subjects = BTreeSet::from_iter(accounts.edits().iter().map(Edit::subject));
    let failures = Vec::from_iter(
        subjects.into_iter().filter_map(|it| cx.failure(&Subject::AccountingDb(it))),
    );
    let under_way = (outcome.edits.len() > failures.len()).then_some(Reason::DATABASE);
    (outcome.problems.iter().cloned().map(Reason::AccountingDb))
        .chain(outcome.accounts.iter().flat_map(|(name, standing)| faults_of(name, standing)))
        .chain(failures)
        .chain(under_way)
        .collect()
}
