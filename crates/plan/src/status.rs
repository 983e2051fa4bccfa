//! Every status, from what the stages have found. Nothing else writes one.

mod account;
mod check;
mod cluster;
mod conditions;
pub mod findings;
mod node_set;
mod user;
mod verdict;

use jiff::Timestamp;
use serde_json::json;

use self::conditions::Draft;
use self::findings::Findings;
use self::verdict::Verdict;
use crate::context::Context;
use crate::effects::Effects;
use crate::input::{Kind, Observed, ParsedList};
use crate::output::{Reason, StatusWrite};

pub fn plan(cx: &Context, found: &Findings) -> (Vec<StatusWrite>, Effects) {
    let mut effects = Effects::default();
    let is_arriving = |draft: &Draft| matches!(draft.verdict.blocker(), Some(Reason::Applying(_)));
    let users = user::drafts(cx, found).inspect(|draft| effects.hurry_if(is_arriving(draft)));
    // A node set's goes before its cluster's, which sums it up.
    let drafts = check::drafts(cx, found)
        .chain(account::drafts(cx, &found.accounts))
        .chain(users)
        .chain(node_set::drafts(cx, found))
        .chain(of_invalid(cx.observed))
        .chain([cluster::draft(cx, found)]);
    (drafts.filter_map(|draft| draft.finish(cx.now)).collect(), effects)
}

/// For the members of a cluster that cannot be planned.
pub fn stranded(observed: &Observed, reason: &Reason, now: Timestamp) -> Vec<StatusWrite> {
    let Observed { node_sets, users, checks, accounts, .. } = observed;
    let blocked =
        |kind, metadata, old| Draft::new(kind, metadata, old, json!({}), Verdict::blocked(reason));
    of_invalid(observed)
        .chain(node_sets.valid().map(|set| node_set::blocked(set, reason)))
        .chain(users.valid().map(|it| blocked(Kind::SlurmUser, &it.metadata, json!(it.status))))
        .chain(checks.valid().map(|check| check::blocked(check, reason)))
        .chain(
            accounts.valid().map(|it| blocked(Kind::SlurmAccount, &it.metadata, json!(it.status))),
        )
        .filter_map(|draft| draft.finish(now))
        .collect()
}

fn of_invalid(observed: &Observed) -> impl Iterator<Item = Draft<'_>> {
    let Observed { cluster, node_sets, users, checks, accounts, .. } = observed;
    let members = node_sets
        .invalid()
        .chain(users.invalid())
        .chain(checks.invalid())
        .chain(accounts.invalid());
    cluster.as_slice().invalid().chain(members).map(|it| {
        let verdict = Verdict::blocked(&Reason::Invalid(it.error.clone()));
        Draft::new(it.key.kind, &it.metadata, it.status.clone(), it.status.clone(), verdict)
    })
}
