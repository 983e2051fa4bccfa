//! Holds the cluster's accounts, QOS and users against the accounting database, and reports on
//! them.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;
use slurmyard_api::names::Component;
use slurmyard_api::{SlurmAccount, SlurmAccountStatus, SlurmUser};
use slurmyard_protocol::Status;

use crate::accounting_db::{self, Outcome, Problem, Standing, Wanted};
use crate::action::{Action, Plan, Subject};
use crate::config;
use crate::context::Context;
use crate::observed::{Kind, Parsed};
use crate::reason::Reason;
use crate::status::conditions::{self, Target, Verdict};
use crate::status::{self};
use crate::users::Users;

pub const DATABASE: Reason = Reason::Applying("the accounting database");

pub struct Report {
    /// Or why the database is not being held against the spec.
    outcome: Result<Outcome, Reason>,
    /// Why edits have failed, by their subjects.
    failures: BTreeMap<String, Reason>,
}

/// The groups that accounts take their members from.
pub fn watched_groups(cx: &Context) -> Vec<String> {
    let groups = cx
        .observed
        .accounts
        .iter()
        .filter_map(Parsed::valid)
        .flat_map(|account| &account.spec.members.groups);
    Vec::from_iter(groups.collect::<BTreeSet<_>>().into_iter().cloned())
}

pub fn plan(cx: &Context, users: &Users, plan: &mut Plan) -> Report {
    let outcome = compare(cx, users);
    let mut failures = BTreeMap::new();
    if let Ok(outcome) = &outcome {
        plan.memory.wants_jobs |= outcome.wants_jobs;
        plan.memory.wants_queue |= outcome.wants_jobs;
        // slurmctld looks a user up when it hears of their association, and then not for an hour.
        let controller = cx.controller().and_then(|pod| cx.agent(pod));
        let is_known =
            controller.is_some_and(|it| it.identities.as_ref() == Some(&users.identities.revision));
        plan.hurry |= !is_known && cx.slurm.is_some() && !outcome.edits.is_empty();
        for edit in outcome.edits.iter().filter(|_| is_known) {
            failures.extend(
                cx.failure(&Subject::AccountingDb(edit.subject()))
                    .map(|failure| (edit.subject(), failure)),
            );
            plan.push(Action::EditAccountingDb(edit.clone()));
        }
    }
    Report { outcome, failures }
}

/// If slurmdbd commits a change while slurmctld is reconfiguring, each can end up waiting for the
/// other.
pub fn wait_for_configuration(blockers: &[Reason], plan: &mut Plan) {
    if blockers
        .iter()
        .any(|reason| matches!(reason, Reason::ConfigPending(_) | Reason::RotatingKey { .. }))
    {
        plan.steps.retain(|step| !matches!(step.action, Action::EditAccountingDb(_)));
    }
}

/// The agent of a component's pod, if it has the current users.
fn agent_of<'a>(cx: &Context<'a>, users: &Users, component: Component) -> Option<&'a Status> {
    let mut agents = cx.observed.pods_of(component).filter_map(|pod| cx.agent(pod));
    agents.find(|agent| agent.identities.as_ref() == Some(&users.identities.revision))
}

fn compare(cx: &Context, users: &Users) -> Result<Outcome, Reason> {
    let accounting = cx.spec.accounting.as_ref().ok_or(Reason::AccountingOff)?;
    let accounting_db =
        cx.observed.accounting_db.as_ref().ok_or_else(|| Reason::Starting("accounting".into()))?;
    let accounting_db =
        accounting_db.as_ref().map_err(|error| Reason::AccountingUnreachable(error.clone()))?;

    let accepted = users
        .accepted
        .iter()
        .map(|(user, _)| (user.slurm_name(), Some(user.spec.accounts.as_slice())));
    let people: BTreeMap<_, _> =
        accepted.chain(users.unreadable.iter().map(|(name, _)| (*name, None))).collect();
    let wanted = Wanted {
        cluster: cx.names.cluster,
        qos: &accounting.qos,
        partition_qos: config::partition_qos(cx),
        accounts: &cx.observed.accounts,
        users: people,
        groups: groups(cx, users),
        jobs: cx.slurm.and_then(|reading| Some(reading.whole_queue()?.0)),
    };
    Ok(accounting_db::diff(&wanted, accounting_db))
}

/// The members of watched groups. SlurmUsers' own groups are known here, and the others to a pod
/// alone.
fn groups<'a>(cx: &Context<'a>, users: &'a Users) -> BTreeMap<&'a str, Option<Vec<&'a str>>> {
    let watcher =
        if cx.has(Component::Accounting) { Component::Accounting } else { Component::Rest };
    let reported = agent_of(cx, users, watcher).map(|agent| &agent.groups);
    let members = |group: &'a String| {
        let own = users
            .identities
            .users
            .iter()
            .filter(|user| user.groups.iter().any(|(name, _)| name == group));
        let own = Vec::from_iter(own.map(|user| user.name.as_str()));
        let members = match cx.spec.directory {
            _ if !own.is_empty() => Some(own),
            Some(_) => reported?
                .get(group)?
                .as_ref()
                .map(|members| members.iter().map(String::as_str).collect()),
            // Its last member has left.
            None => Some(own),
        };
        Some((group.as_str(), members))
    };
    users.identities.watched_groups.iter().filter_map(members).collect()
}

impl Report {
    pub fn is_enforceable(&self) -> bool {
        self.outcome.as_ref().is_ok_and(|outcome| outcome.is_enforceable)
    }

    /// What there is to say of the cluster as a whole.
    pub fn reasons(&self) -> Vec<Reason> {
        match &self.outcome {
            Err(Reason::AccountingOff) => Vec::new(),
            Err(reason) => vec![reason.clone()],
            Ok(outcome) => {
                let of_accounts = outcome.accounts.iter().flat_map(|(name, standing)| {
                    let faults = standing.problems.iter().filter(|problem| problem.is_fault());
                    faults.map(|problem| Reason::OfAccount(name.clone(), problem.clone()))
                });
                let problems =
                    outcome.problems.iter().cloned().map(Reason::AccountingDb).chain(of_accounts);
                let under_way = (outcome.edits.len() > self.failures.len()).then_some(DATABASE);
                problems.chain(self.failures.values().cloned()).chain(under_way).collect()
            }
        }
    }

    fn faults(&self, standing: &Standing) -> Vec<Reason> {
        let failures =
            standing.subjects.iter().filter_map(|subject| self.failures.get(subject)).cloned();
        standing.problems.iter().cloned().map(Reason::AccountingDb).chain(failures).collect()
    }

    /// Adds what is wrong with a user's accounts, and returns what they may be waiting for.
    pub fn judge_user(&self, user: &SlurmUser, verdict: &mut Verdict) -> Option<Reason> {
        let standing = match &self.outcome {
            Ok(outcome) => outcome.users.get(user.slurm_name())?,
            Err(Reason::AccountingOff) => {
                verdict.add((!user.spec.accounts.is_empty()).then_some(&Reason::AccountingOff));
                return None;
            }
            Err(reason) => return Some(reason.clone()),
        };
        let mut faults = self.faults(standing);
        for problem in &standing.problems {
            if let (Problem::AccountPending(account), Ok(outcome)) = (problem, &self.outcome) {
                let causes = outcome.accounts.get(account).into_iter().flat_map(|it| &it.problems);
                faults.extend(
                    causes
                        .filter(|it| it.is_fault())
                        .map(|it| Reason::OfAccount(account.clone(), it.clone())),
                );
            }
        }
        verdict.add(&faults);
        if !standing.settled {
            verdict.blockers.extend(faults.into_iter().filter(Reason::is_fault));
        }
        (!standing.settled || (!standing.subjects.is_empty() && verdict.faults.is_empty()))
            .then_some(DATABASE)
    }

    pub fn write_statuses(&self, cx: &Context, plan: &mut Plan) {
        for account in &cx.observed.accounts {
            match account {
                Parsed::Valid(account) => self.write_status(cx, account, plan),
                Parsed::Invalid(invalid) => status::of_invalid(invalid, cx.now, plan),
            }
        }
    }

    fn write_status(&self, cx: &Context, account: &SlurmAccount, plan: &mut Plan) {
        let old = account.status.clone().unwrap_or_default();
        let (mut verdict, mut members) = (Verdict::default(), old.members);
        let awaited =
            match self.outcome.as_ref().map(|outcome| outcome.accounts.get(account.name())) {
                Ok(Some(standing)) => {
                    let faults = self.faults(standing);
                    verdict.add(&faults);
                    verdict.blockers.extend(faults.into_iter().filter(Reason::is_fault));
                    members = i32::try_from(standing.members).ok();
                    (!standing.settled).then_some(DATABASE)
                }
                Err(Reason::AccountingOff) => {
                    (verdict, members) = (Verdict::blocked(&Reason::AccountingOff), None);
                    None
                }
                Ok(None) => Some(DATABASE),
                Err(reason) => Some(reason.clone()),
            };
        // It stays Ready while a member is added, or the database is away.
        verdict.add(awaited.iter().filter(|reason| **reason == DATABASE));
        verdict
            .blockers
            .extend(awaited.filter(|_| !conditions::was_ready(&old.conditions, &account.metadata)));
        let status = SlurmAccountStatus { members, ..SlurmAccountStatus::default() };
        Target::new(Kind::SlurmAccount, &account.metadata, json!(account.status)).write(
            json!(status),
            &verdict,
            cx.now,
            plan,
        );
    }
}
