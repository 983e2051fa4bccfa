//! The pod that holds a sleeping worker's room on a Node. To the scheduler it is that worker, but
//! it runs no slurmd, and no budget covers it.

use serde_json::{Value, json};
use slurmyard_api::labels;
use slurmyard_protocol::{path, sentinel};

use super::metadata::owned;
use super::worker::Blueprint;
use super::{agent, pod};
use crate::context::Context;
use crate::input::{AGENT_CONTAINER, Kind, items};
use crate::output::Object;

/// The fields of a pod that decide whether it is admitted, where it goes and what it takes there.
const OF_POD: [&str; 14] = [
    "affinity",
    "automountServiceAccountToken",
    "enableServiceLinks",
    "hostNetwork",
    "imagePullSecrets",
    "nodeSelector",
    "priorityClassName",
    "resourceClaims",
    "resources",
    "runtimeClassName",
    "schedulerName",
    "serviceAccountName",
    "tolerations",
    "topologySpreadConstraints",
];
/// The same of a container. With its image, the Node has that by the time the worker wakes.
const OF_CONTAINER: [&str; 6] =
    ["image", "imagePullPolicy", "name", "ports", "resources", "restartPolicy"];

pub fn pod(cx: &Context, blueprint: &Blueprint, name: String) -> Object {
    let worker = blueprint.pod(cx, 0, None, None, false).body;
    let idle = |container: &Value, verb: &str| {
        if container["name"] == AGENT_CONTAINER {
            return container.clone();
        }
        let mut idle = only(container, &OF_CONTAINER);
        idle["command"] = json!([path::AGENT, verb]);
        idle["securityContext"] = pod::confined();
        idle["volumeMounts"] = json!([agent::mount()]);
        idle
    };
    let is_sidecar = |container: &Value| container["restartPolicy"] == "Always";
    let mut first = items(&worker["spec"]["initContainers"]).to_vec();
    first.sort_by_key(|container| container["name"] != AGENT_CONTAINER);

    let mut spec = only(&worker["spec"], &OF_POD);
    spec["initContainers"] = (first.iter())
        .map(|it| idle(it, if is_sidecar(it) { sentinel::STAY } else { sentinel::END }))
        .collect();
    spec["containers"] =
        items(&worker["spec"]["containers"]).iter().map(|it| idle(it, sentinel::STAY)).collect();
    spec["volumes"] = json!([{ "name": agent::mount()["name"], "emptyDir": {} }]);
    spec["securityContext"] = json!({
        "runAsNonRoot": true,
        "runAsUser": cx.identity.uid,
        "seccompProfile": { "type": "RuntimeDefault" },
    });
    spec["terminationGracePeriodSeconds"] = json!(0);

    let mut own = worker["metadata"]["labels"].clone();
    own.as_object_mut().map(|own| own.remove(labels::WORKER));
    own[labels::COMPONENT] = json!(labels::STANDBY);
    let annotations =
        json!({ labels::REVISION: blueprint.revision, labels::SAFE_TO_EVICT: "true" });
    let metadata = json!({ "labels": own, "annotations": annotations });
    owned(cx, Kind::Pod.named(name), json!({ "metadata": metadata, "spec": spec }))
}

fn only(object: &Value, fields: &[&str]) -> Value {
    fields.iter().filter_map(|field| Some((*field, object.get(field)?.clone()))).collect()
}
