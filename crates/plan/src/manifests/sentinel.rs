//! The pod that stands on a cordoned or a sick Node.

use serde_json::{Value, json};
use slurmyard_api::labels;
use slurmyard_api::names::Component;
use slurmyard_api::pod::PodOptions;
use slurmyard_protocol::sentinel;

use super::merge::append;
use super::metadata::owned;
use super::pod;
use crate::context::Context;
use crate::input::{Kind, Pod};
use crate::output::Object;
use crate::revision::revision;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Purpose {
    Cordoned,
    Sick,
}

/// A Node's name can be as long as a pod's, so this has only a hash of it.
pub fn name(cx: &Context, purpose: Purpose, node: &str) -> String {
    format!("{}{purpose}-{}", cx.names.sentinels(), revision(node.into()))
}

pub fn find<'a>(cx: &Context<'a>, purpose: Purpose, node: &str) -> Option<&'a Pod> {
    cx.owned_pod(&name(cx, purpose, node)).filter(|pod| !pod.terminating)
}

/// Whether [`keep_away`] keeps a pod off this Node.
pub fn guards(cx: &Context, node: &str) -> bool {
    cx.sick_nodes.contains(node) && find(cx, Purpose::Sick, node).is_some_and(|pod| pod.running)
}

/// Keeps a pod off the Nodes that are sick, for as long as they have a sentinel.
pub fn keep_away(cx: &Context, spec: &mut Value) {
    let term = json!({
        "labelSelector": { "matchLabels": selector(cx, Purpose::Sick) },
        "topologyKey": "kubernetes.io/hostname",
    });
    let apart = &mut spec["affinity"]["podAntiAffinity"];
    append(&mut apart["requiredDuringSchedulingIgnoredDuringExecution"], [term]);
}

fn selector(cx: &Context, purpose: Purpose) -> Value {
    json!({
        labels::CLUSTER: cx.names.cluster,
        labels::COMPONENT: "sentinel",
        labels::STATE: purpose.to_string(),
    })
}

/// On a cordoned Node it ends at once, and so takes nothing of the Node or of a quota.
pub fn pod(cx: &Context, purpose: Purpose, node: &str) -> Object {
    let base = pod::base(cx, Component::Rest, &PodOptions::default())["spec"].take();
    let (verb, restart) = match purpose {
        Purpose::Cordoned => (sentinel::END, "Never"),
        Purpose::Sick => (sentinel::STAY, "Always"),
    };
    let mut container = base["initContainers"][0].clone();
    (container["command"][1], container["volumeMounts"]) = (json!(verb), json!([]));
    container["resources"] = pod::least_resources(&cx.observed.limit_range);
    let spec = json!({
        "nodeName": node,
        "tolerations": [{ "operator": "Exists", "effect": "NoExecute" }],
        "restartPolicy": restart,
        "terminationGracePeriodSeconds": 0,
        "automountServiceAccountToken": false,
        "enableServiceLinks": false,
        "imagePullSecrets": base["imagePullSecrets"],
        "securityContext": base["securityContext"],
        "containers": [container],
    });
    let metadata = json!({
        "labels": selector(cx, purpose),
        "annotations": { labels::SAFE_TO_EVICT: "true" },
    });
    let key = Kind::Pod.named(name(cx, purpose, node));
    owned(cx, key, json!({ "metadata": metadata, "spec": spec }))
}
