//! The conditions that checks give to Nodes.

use serde_json::json;
use slurmyard_api::time::stamp;

use super::active::Check;
use super::sorted::Checks;
use super::tally::{Tallies, Tally};
use crate::context::Context;
use crate::output::Action;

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

pub fn plan(cx: &Context, checks: &Checks, tallies: &Tallies) -> Vec<Action> {
    let mut actions = Vec::new();
    for kind in &cx.observed.installation.node_conditions {
        let asks =
            |check: &&Check| check.object.spec.on_failure.node_condition.as_ref() == Some(kind);
        let asking = Vec::from_iter(checks.active.iter().filter(asks).map(|it| it.object.name()));
        let signature = signature(cx);
        for (check, tally) in tallies.iter().filter(|(check, _)| asking.contains(check)) {
            for (node, words) in &tally.sick_nodes {
                if cx.observed.nodes.get(node).is_some_and(|it| !it.conditions.contains_key(kind)) {
                    let message = format!("{signature}{check}: {words}");
                    actions.push(mark(cx, node, kind, ("True", "SlurmHealthCheckFailed"), message));
                }
            }
        }
        // A condition goes when a worker passes on its Node, or its check no longer asks for it.
        for (name, node) in cx.observed.nodes.iter() {
            let rest = node.conditions.get(kind).and_then(|it| it.strip_prefix(&signature));
            let Some((check, _)) = rest.and_then(|rest| rest.split_once(": ")) else { continue };
            let is_dropped = !asking.contains(&check) && !checks.frozen().any(|it| it == check);
            let is_sound =
                |it: &Tally| it.sound_nodes.contains(name) && !it.sick_nodes.contains_key(name);
            if is_dropped || tallies.get(check).is_some_and(is_sound) {
                let message = format!("{signature}{check}: it no longer fails here");
                actions.push(mark(cx, name, kind, ("False", "SlurmHealthCheckPassed"), message));
            }
        }
    }
    actions
}

fn mark(
    cx: &Context,
    node: &str,
    kind: &str,
    (status, reason): (&str, &str),
    message: String,
) -> Action {
    let now = stamp(cx.now);
    let condition = json!({
        "type": kind, "status": status, "reason": reason, "message": message,
        "lastHeartbeatTime": now, "lastTransitionTime": now,
    });
    Action::MarkNode { node: node.to_owned(), condition }
}
