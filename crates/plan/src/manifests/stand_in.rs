//! The pod that answers Slurm for a lent worker. It is the worker's own, without all that takes
//! room on the Node.

use serde_json::{Value, json};
use slurmyard_api::labels;
use slurmyard_protocol::{Gpus, Registration, Role, Vendor};
use slurmyard_slurm::model;

use super::shape::{gpus_of, node_line};
use super::worker::Blueprint;
use super::{agent, sharing};
use crate::context::Context;
use crate::input::{AGENT_CONTAINER, items};
use crate::output::Object;

/// It registers as the record is, whatever has become of the node set since.
pub fn pod(
    cx: &Context,
    blueprint: &Blueprint,
    index: u32,
    record: &model::Node,
    node: &str,
) -> Object {
    let mut pod = blueprint.pod(cx, index, Some(node), None, false);
    pod.body["metadata"]["labels"][labels::STATE] = json!(labels::LENT);
    let spec = &mut pod.body["spec"];
    // A quota may demand limits, and a LimitRange would fill in requests that were left out.
    let resources = json!({
        "requests": { "cpu": "0", "memory": "0" },
        "limits": { "cpu": "1", "memory": "512Mi" },
    });
    let is_own_disk = |it: &Value| {
        blueprint.set.spec.volume_claims.iter().any(|claim| it["name"] == claim.name.as_str())
    };
    let without_disks =
        |list: &Value| Value::from_iter(items(list).iter().filter(|it| !is_own_disk(it)).cloned());
    let slim = |container: &Value| {
        let mut container = container.clone();
        (container["resources"], container["ports"]) = (resources.clone(), json!([]));
        container["volumeMounts"] = without_disks(&container["volumeMounts"]);
        container
    };
    let is_needed =
        |it: &&Value| it["name"] == AGENT_CONTAINER || it["name"] == sharing::PREPARE_ROOT;
    spec["initContainers"] =
        items(&spec["initContainers"]).iter().filter(is_needed).map(slim).collect();
    spec["containers"] = json!([slim(&spec["containers"][0])]);
    spec["volumes"] = without_disks(&spec["volumes"]);
    for field in ["hostNetwork", "resourceClaims", "resources", "topologySpreadConstraints"] {
        spec.as_object_mut().map(|spec| spec.remove(field));
    }
    // The Node may have been cordoned since, and the pods on it need this one to go on.
    let anywhere = json!({ "operator": "Exists", "effect": "NoSchedule" });
    spec["tolerations"] = items(&spec["tolerations"]).iter().cloned().chain([anywhere]).collect();

    let vendor = blueprint.gpus.as_ref().map_or(Vendor::Nvidia, |gpus| gpus.vendor);
    let line = node_line(record.cpus, Some(record.memory), &record.gres, &record.features);
    let registration = Registration {
        name: record.name.clone(),
        conf: format!("{line} TmpDisk={}", record.disk),
        instance_type: record.instance_type.clone(),
        gpus: gpus_of(record).map(|(model, count)| Gpus {
            vendor,
            count: count as usize,
            model: model.to_owned(),
        }),
        stands_in: true,
        ..Registration::default()
    };
    agent::assign(cx, &mut pod.body, Role::Worker(registration));
    pod
}
