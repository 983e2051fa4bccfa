//! Holds the cluster's accounts, QOS and users against the accounting database.

use std::collections::BTreeMap;

use slurmyard_api::cluster::Security;
use slurmyard_api::names::Component;
use slurmyard_protocol::SLURM_USER;
use slurmyard_slurm::accounting::Edit;

use crate::accounting_db::{self, Outcome, Wanted};
use crate::config::partitions;
use crate::context::Context;
use crate::effects::Effects;
use crate::output::Reason;
use crate::users::{Users, sign_in};

pub struct Accounts {
    /// Or why the database is not being held against the spec.
    pub outcome: Result<Outcome, Reason>,
    /// slurmctld looks a user up when it hears of their association, and then not for an hour.
    controller_has_users: bool,
}

pub fn plan(cx: &Context, users: &Users) -> (Accounts, Effects) {
    let controller_has_users = cx.controller_agent().is_some_and(|agent| users.have_reached(agent));
    let (outcome, mut effects) = (compare(cx, users), Effects::default());
    if let Ok(outcome) = &outcome {
        if outcome.wants_jobs {
            effects.need_queue();
        }
        effects.hurry_if(!controller_has_users && cx.slurm.is_some() && !outcome.edits.is_empty());
    }
    (Accounts { outcome, controller_has_users }, effects)
}

impl Accounts {
    pub fn is_enforceable(&self) -> bool {
        self.outcome.as_ref().is_ok_and(|outcome| outcome.is_enforceable)
    }

    /// Those that are due.
    pub fn edits(&self) -> &[Edit] {
        self.outcome.as_ref().ok().filter(|_| self.controller_has_users).map_or(&[], |it| &it.edits)
    }
}

fn compare(cx: &Context, users: &Users) -> Result<Outcome, Reason> {
    let accounting = cx.spec.accounting.as_ref().ok_or(Reason::AccountingOff)?;
    let accounting_db =
        cx.observed.accounting_db.as_ref().ok_or_else(|| Reason::Starting("accounting".into()))?;
    let accounting_db =
        accounting_db.as_ref().map_err(|error| Reason::AccountingUnreachable(error.clone()))?;

    let accounts = Vec::from_iter(
        users.accepted.iter().map(|(user, _)| (user.slurm_name(), sign_in::accounts(cx, user))),
    );
    let accepted = accounts.iter().map(|(name, accounts)| (*name, Some(accounts.as_slice())));
    let limits = users.accepted.iter().map(|(user, _)| (user.slurm_name(), &user.spec.limits));
    let people: BTreeMap<_, _> =
        accepted.chain(users.unreadable.iter().map(|it| (&*it.slurm_name, None))).collect();
    let wanted = Wanted {
        cluster: cx.names.cluster,
        qos: &accounting.qos,
        partition_qos: partitions::named_qos(cx),
        accounts: &cx.observed.accounts,
        users: people,
        user_limits: limits.filter(|(_, limits)| **limits != Default::default()).collect(),
        groups: groups(cx, users),
        user_of_pods: match cx.spec.security {
            // Slurm's own user and the one SlurmUser share a UID there.
            Security::Restricted => users.accepted.first().map(|(user, _)| user.slurm_name()),
            _ => Some(SLURM_USER),
        },
        jobs: cx.whole_queue().map(|(jobs, _)| jobs),
    };
    Ok(accounting_db::diff(&wanted, accounting_db))
}

/// The members of watched groups. SlurmUsers' own groups are known here, and the others to a pod
/// alone.
fn groups<'a>(cx: &Context<'a>, users: &'a Users) -> BTreeMap<&'a str, Option<Vec<&'a str>>> {
    let watcher =
        if cx.has(Component::Accounting) { Component::Accounting } else { Component::Rest };
    let reported =
        cx.agents_of(watcher).find(|agent| users.have_reached(agent)).map(|agent| &agent.groups);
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
