//! How far each user has got, as their status tells it.

use serde_json::json;
use slurmyard_api::names::Component;
use slurmyard_api::{SlurmUser, SlurmUserStatus};
use slurmyard_protocol::SSHD;
use slurmyard_protocol::identities::split_key;

use super::account;
use super::conditions::Draft;
use super::findings::Findings;
use super::verdict::Verdict;
use crate::accounts::Accounts;
use crate::context::Context;
use crate::input::{Kind, was_ready};
use crate::output::{Problem, Reason};
use crate::users::sign_in::why_locked;

pub fn drafts<'a>(cx: &'a Context, found: &'a Findings) -> impl Iterator<Item = Draft<'a>> {
    let pods = || {
        [Component::Controller, Component::Login, Component::LoginSet]
            .into_iter()
            .flat_map(|it| cx.pods_of(it))
    };
    let agents =
        Vec::from_iter(pods().filter(|pod| !pod.terminating).filter_map(|pod| cx.agent(pod)));
    // The Service leads to a pod only once its kubelet has called it ready.
    let has_login = cx.spec.login.replicas == Some(0)
        || cx.pods_of(Component::Login).any(|pod| pod.ready && cx.observed.is_serving(pod));
    let have_arrived = has_login
        && cx.slurm.is_some()
        && agents.iter().all(|agent| found.users.have_reached(agent));
    // Why a cluster is blocked is left to its own status, or every user's would be written at each
    // change of that.
    let arrival = match found.control.blockers[..] {
        _ if have_arrived => None,
        [] => Some(Reason::LOGIN_PODS),
        _ => Some(Reason::ClusterNotReady(cx.names.cluster.to_owned())),
    };
    let sshd = pods()
        .flat_map(|pod| cx.flaws(pod))
        .find(|flaw| matches!(flaw, Reason::PartFailing { part, .. } if part == SSHD));

    let accepted = found.users.accepted.iter().map(move |(user, warnings)| {
        let (name, keys, mut verdict) =
            (user.slurm_name(), &user.spec.ssh_keys, Verdict::default());
        if let Some(why) = agents.iter().find_map(|agent| agent.refused_users.get(name)) {
            verdict.blockers.push(Reason::UserRefused(format!(
                "{why}; make the user again with another name or UID"
            )));
        }
        if !warnings.is_empty()
            && !keys.is_empty()
            && keys.iter().all(|key| split_key(key.trim()).is_none())
        {
            let why = "no key of sshKeys is whole; copy it again from its .pub file";
            verdict.blockers.push(Reason::UserRefused(why.into()));
        }
        verdict.blockers.extend(why_locked(cx, user).map(Reason::UserLocked));
        let noted = agents.iter().find_map(|agent| agent.user_warnings.get(name)).cloned();
        let token = user.spec.token.then(|| Kind::Secret.named(cx.names.token(user.name())));
        verdict.add(warnings.iter().chain(&noted.map(Reason::UserIncomplete)).chain(&sshd));
        verdict.add(&token.as_ref().and_then(|key| cx.refusal(key)));
        let awaited = judge_accounts(cx, &found.accounts, user, &mut verdict);
        // Somebody who could log in still can while another's change is on its way, or a pod is
        // replaced.
        if !user.status.as_ref().is_some_and(|old| was_ready(&old.conditions, &user.metadata)) {
            verdict.blockers.extend(arrival.clone().or(awaited));
        }
        draft(user, token.filter(|key| cx.owned(key).is_some()).map(|key| key.name), verdict)
    });
    accepted.chain(
        found.users.refused.iter().map(|(user, why)| draft(user, None, Verdict::blocked(why))),
    )
}

/// Adds what is wrong with a user's accounts, and returns what they may be waiting for.
fn judge_accounts(
    cx: &Context,
    accounts: &Accounts,
    user: &SlurmUser,
    verdict: &mut Verdict,
) -> Option<Reason> {
    let outcome = match &accounts.outcome {
        Ok(outcome) => outcome,
        Err(Reason::AccountingOff) => {
            let needs_it = !user.spec.accounts.is_empty() || user.spec.limits != Default::default();
            verdict.add(needs_it.then_some(&Reason::AccountingOff));
            return None;
        }
        Err(reason) => return Some(reason.clone()),
    };
    let standing = outcome.users.get(user.slurm_name())?;
    let mut faults = account::faults(cx, standing);
    for problem in &standing.problems {
        if let Problem::AccountPending(name) = problem
            && let Some(pending) = outcome.accounts.get(name)
        {
            faults.extend(account::faults_of(name, pending));
        }
    }
    verdict.add(&faults);
    if !standing.settled {
        verdict.blockers.extend(faults.into_iter().filter(Reason::is_fault));
    }
    (!standing.settled || (!standing.subjects.is_empty() && verdict.faults.is_empty()))
        .then_some(Reason::DATABASE)
}

fn draft(user: &SlurmUser, token_secret: Option<String>, verdict: Verdict) -> Draft<'_> {
    let status = SlurmUserStatus { token_secret, ..SlurmUserStatus::default() };
    Draft::new(Kind::SlurmUser, &user.metadata, json!(user.status), json!(status), verdict)
}
