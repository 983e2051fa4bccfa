//! A health check's status.

use serde_json::json;
use slurmyard_api::{SlurmHealthCheck, SlurmHealthCheckStatus};
use slurmyard_slurm::hostlist;

use super::conditions::{Draft, count};
use super::findings::Findings;
use super::verdict::Verdict;
use crate::context::Context;
use crate::input::{Kind, Subject};
use crate::output::Reason;

pub fn drafts<'a>(cx: &Context, found: &'a Findings) -> impl Iterator<Item = Draft<'a>> {
    let active = found.checks.active.iter().filter_map(|check| {
        let object = check.object;
        let Some(tally) = found.tallies.get(object.name()) else {
            // Without a reading nothing new is known, and what was said stands.
            let seen = object.status.as_ref().and_then(|status| status.observed_generation);
            let reason = Reason::ClusterNotReady(cx.names.cluster.to_owned());
            return (seen != object.metadata.generation).then(|| blocked(object, &reason));
        };
        let sick = tally.failing.values().next().map(|words| Reason::Sick {
            workers: hostlist::compress(tally.failing.keys()),
            check: object.name().to_owned(),
            words: words.clone(),
        });
        let marked =
            tally.sick_nodes.keys().filter(|_| object.spec.on_failure.node_condition.is_some());
        let refusals =
            Vec::from_iter(marked.filter_map(|it| cx.failure(&Subject::Node(it.clone()))));
        let mut verdict = Verdict::default();
        verdict.add(
            tally
                .spent_budget(object.name())
                .iter()
                .chain(&check.warnings)
                .chain(&refusals)
                .chain(&sick),
        );
        let status = SlurmHealthCheckStatus {
            failing: count(tally.failing.len()),
            drained: count(tally.drained),
            failures: tally.evidence.clone(),
            ..SlurmHealthCheckStatus::default()
        };
        Some(draft(object, &status, verdict))
    });
    active.chain(found.checks.refused.iter().map(|(object, reason)| blocked(object, reason)))
}

/// The evidence stays.
pub fn blocked<'a>(check: &'a SlurmHealthCheck, reason: &Reason) -> Draft<'a> {
    draft(check, &check.status.clone().unwrap_or_default(), Verdict::blocked(reason))
}

fn draft<'a>(
    check: &'a SlurmHealthCheck,
    status: &SlurmHealthCheckStatus,
    verdict: Verdict,
) -> Draft<'a> {
    Draft::new(Kind::SlurmHealthCheck, &check.metadata, json!(check.status), json!(status), verdict)
}
