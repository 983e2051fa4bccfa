//! How far each user has got, as their status tells it.

use serde_json::json;
use slurmyard_api::names::Component;
use slurmyard_api::{SlurmUser, SlurmUserStatus};
use slurmyard_protocol::identities::split_key;
use slurmyard_protocol::{SSHD, Status};

use super::Users;
use crate::action::{Plan, Subject};
use crate::context::Context;
use crate::observed::Kind;
use crate::reason::Reason;
use crate::status::conditions::{self, Target, Verdict};
use crate::{accounts, status};

/// Why a cluster is blocked is left to its own status, or every user's would be written at each
/// change of that.
pub fn plan(
    cx: &Context,
    users: &Users,
    accounts: &accounts::Report,
    is_blocked: bool,
    plan: &mut Plan,
) {
    let pods = || {
        [Component::Controller, Component::Login].into_iter().flat_map(|it| cx.observed.pods_of(it))
    };
    let agents: Vec<&Status> =
        pods().filter(|pod| !pod.terminating).filter_map(|pod| cx.agent(pod)).collect();
    // The Service leads to a pod only once its kubelet has called it ready.
    let has_login = cx.spec.login.replicas == Some(0)
        || cx
            .observed
            .pods_of(Component::Login)
            .any(|pod| pod.ready && cx.observed.is_serving(pod));
    let have_arrived = has_login
        && cx.slurm.is_some()
        && agents.iter().all(|agent| agent.identities.as_ref() == Some(&users.identities.revision));
    let sshd = pods()
        .flat_map(|pod| cx.flaws(pod))
        .find(|flaw| matches!(flaw, Reason::PartFailing { part, .. } if part == SSHD));

    for (user, warnings) in &users.accepted {
        let name = user.slurm_name();
        let mut verdict = Verdict::default();
        let refusal = agents.iter().find_map(|agent| agent.refused_users.get(name));
        verdict.blockers.extend(refusal.map(|why| {
            Reason::UserRefused(format!("{why}; make the user again with another name or UID"))
        }));
        let is_cut_off = |key: &String| split_key(key.trim()).is_none();
        if !warnings.is_empty()
            && !user.spec.ssh_keys.is_empty()
            && user.spec.ssh_keys.iter().all(is_cut_off)
        {
            verdict.blockers.push(Reason::UserRefused(
                "no key of sshKeys is whole; copy it again from its .pub file".into(),
            ));
        }
        let noted = agents
            .iter()
            .find_map(|agent| agent.user_warnings.get(name))
            .cloned()
            .map(Reason::UserIncomplete);
        verdict.add(warnings.iter().chain(&noted).chain(&sshd));

        let token = user.spec.token.then(|| Kind::Secret.named(cx.names.token(user.name())));
        verdict.add(
            &token
                .iter()
                .filter_map(|key| cx.failure(&Subject::Object(key.clone())))
                .collect::<Vec<_>>(),
        );
        let mut awaited = accounts.judge_user(user, &mut verdict);
        if !have_arrived {
            awaited = Some(if is_blocked {
                Reason::ClusterNotReady(cx.names.cluster.to_owned())
            } else {
                Reason::Applying("the login pods")
            });
        }
        // Somebody who could log in still can while another's change is on its way, or a pod is
        // replaced.
        let old = user.status.clone().unwrap_or_default();
        verdict
            .blockers
            .extend(awaited.filter(|_| !conditions::was_ready(&old.conditions, &user.metadata)));
        plan.hurry |= matches!(verdict.blocker(), Some(Reason::Applying(_)));
        write(
            cx,
            user,
            token.filter(|key| cx.owned(key).is_some()).map(|key| key.name),
            &verdict,
            plan,
        );
    }
    for (user, reason) in &users.refused {
        write(cx, user, None, &Verdict::blocked(reason), plan);
    }
    users.unreadable.iter().for_each(|(_, invalid)| status::of_invalid(invalid, cx.now, plan));
}

fn write(
    cx: &Context,
    user: &SlurmUser,
    token_secret: Option<String>,
    verdict: &Verdict,
    plan: &mut Plan,
) {
    let status = SlurmUserStatus { token_secret, ..SlurmUserStatus::default() };
    Target::new(Kind::SlurmUser, &user.metadata, json!(user.status)).write(
        json!(status),
        verdict,
        cx.now,
        plan,
    );
}
