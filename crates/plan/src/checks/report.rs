//! What health checks tell others: their status, and conditions on Nodes.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;
use slurmyard_api::health_check::Evidence;
use slurmyard_api::{SlurmHealthCheck, SlurmHealthCheckStatus};
use slurmyard_slurm::hostlist;

use super::{Check, Checks, evidence};
use crate::action::{Action, Plan, Subject};
use crate::context::Context;
use crate::observed::Kind;
use crate::reason::Reason;
use crate::status::conditions::{Target, Verdict};
use crate::status::of_invalid;

/// What one check has found in the whole cluster.
#[derive(Default)]
pub struct Tally {
    /// By worker: the check's words.
    pub failing: BTreeMap<String, String>,
    pub drained: usize,
    pub budget: usize,
    /// Workers that stay in service only because the budget is spent.
    pub spared: Vec<String>,
    pub evidence: Vec<Evidence>,
    /// By Node: the words for a worker that is drained there.
    pub sick_nodes: BTreeMap<String, String>,
    /// Nodes on which a worker is known to pass.
    pub sound_nodes: BTreeSet<String>,
}

/// By check. There are none while Slurm cannot be read.
pub type Tallies<'a> = BTreeMap<&'a str, Tally>;

/// Starts the message of every condition that this cluster gives a Node, and is followed by the
/// check's name.
fn signature(cx: &Context) -> String {
    format!("SlurmCluster {}/{}, check ", cx.observed.namespace, cx.names.cluster)
}

/// Whether a Node has a condition from one of this cluster's checks.
pub fn is_marked(cx: &Context, node: &str) -> bool {
    let mut messages =
        cx.observed.nodes.get(node).into_iter().flat_map(|node| node.conditions.values());
    messages.any(|message| message.starts_with(&signature(cx)))
}

/// Returns what the cluster's own status should say too.
pub fn plan(cx: &Context, checks: &Checks, tallies: &Tallies, plan: &mut Plan) -> Vec<Reason> {
    let mut alarms = Vec::new();
    for check in &checks.active {
        let (object, mut verdict) = (check.object, Verdict::default());
        let Some(tally) = tallies.get(object.name()) else {
            // Without a reading nothing new is known, and what was said stands.
            if object.status.as_ref().and_then(|status| status.observed_generation)
                != object.metadata.generation
            {
                block(cx, object, &Reason::ClusterNotReady(cx.names.cluster.to_owned()), plan);
            }
            continue;
        };
        let spent = (!tally.spared.is_empty()).then(|| Reason::BudgetSpent {
            check: object.name().to_owned(),
            budget: tally.budget,
            workers: hostlist::compress(tally.spared.iter().map(String::as_str)),
        });
        let sick = tally.failing.values().next().map(|words| Reason::Sick {
            workers: hostlist::compress(tally.failing.keys().map(String::as_str)),
            check: object.name().to_owned(),
            words: words.clone(),
        });
        let refusals = mark_nodes(cx, check, tally, plan);
        verdict.add(spent.iter().chain(&check.warnings).chain(&refusals).chain(&sick));
        alarms.extend(spent);
        let count = |count: usize| i32::try_from(count).unwrap_or(i32::MAX);
        let status = SlurmHealthCheckStatus {
            failing: count(tally.failing.len()),
            drained: count(tally.drained),
            failures: tally.evidence.clone(),
            ..SlurmHealthCheckStatus::default()
        };
        target(object).write(json!(status), &verdict, cx.now, plan);
    }
    checks.refused.iter().for_each(|(object, reason)| block(cx, object, reason, plan));
    checks.unreadable.iter().for_each(|invalid| of_invalid(invalid, cx.now, plan));
    clear_nodes(cx, checks, tallies, plan);
    alarms
}

pub fn target(check: &SlurmHealthCheck) -> Target<'_> {
    Target::new(Kind::SlurmHealthCheck, &check.metadata, json!(check.status))
}

/// The evidence stays.
fn block(cx: &Context, check: &SlurmHealthCheck, reason: &Reason, plan: &mut Plan) {
    let old = check.status.clone().unwrap_or_default();
    target(check).write(json!(old), &Verdict::blocked(reason), cx.now, plan);
}

/// Returns the API server's refusals.
fn mark_nodes(cx: &Context, check: &Check, tally: &Tally, plan: &mut Plan) -> Vec<Reason> {
    let allowed = &cx.observed.installation.node_conditions;
    let Some(kind) =
        check.object.spec.on_failure.node_condition.as_ref().filter(|kind| allowed.contains(kind))
    else {
        return Vec::new();
    };
    let mut refusals = Vec::new();
    for (name, words) in &tally.sick_nodes {
        if cx.observed.nodes.get(name).is_some_and(|node| !node.conditions.contains_key(kind)) {
            let message = format!("{}{}: {words}", signature(cx), check.object.name());
            plan.push(mark(cx, name, kind, ("True", "SlurmHealthCheckFailed"), message));
            refusals.extend(cx.failure(&Subject::Node(name.clone())));
        }
    }
    refusals
}

/// A condition goes when a worker passes on its Node, or its check no longer asks for it.
fn clear_nodes(cx: &Context, checks: &Checks, tallies: &Tallies, plan: &mut Plan) {
    for kind in &cx.observed.installation.node_conditions {
        let signature = signature(cx);
        for (node, message) in
            cx.observed.nodes.iter().filter_map(|(name, it)| Some((name, it.conditions.get(kind)?)))
        {
            let Some((name, _)) =
                message.strip_prefix(&signature).and_then(|rest| rest.split_once(": "))
            else {
                continue;
            };
            let asks = |check: &Check| {
                check.object.name() == name
                    && check.object.spec.on_failure.node_condition.as_ref() == Some(kind)
            };
            let is_dropped =
                !checks.active.iter().any(asks) && !checks.frozen().any(|frozen| frozen == name);
            let is_sound = |tally: &Tally| {
                tally.sound_nodes.contains(node) && !tally.sick_nodes.contains_key(node)
            };
            if is_dropped || tallies.get(name).is_some_and(is_sound) {
                let message = format!("{signature}{name}: it no longer fails here");
                plan.push(mark(cx, node, kind, ("False", "SlurmHealthCheckPassed"), message));
            }
        }
    }
}

fn mark(
    cx: &Context,
    node: &str,
    kind: &str,
    (status, reason): (&str, &str),
    message: String,
) -> Action {
    let now = evidence::stamp(cx.now);
    let condition = json!({
        "type": kind, "status": status, "reason": reason, "message": message,
        "lastHeartbeatTime": now, "lastTransitionTime": now,
    });
    Action::MarkNode { node: node.to_owned(), condition }
}
