//! What the pods stand on: Services, the disruption budget, keys and claims.

use serde_json::{Value, json};
use slurmyard_api::labels;
use slurmyard_api::names::Component;
use slurmyard_api::pod::Storage;
use slurmyard_protocol::port;

use super::merge::merge;
use super::metadata::{kept, owned, selector};
use crate::context::Context;
use crate::input::Kind;
use crate::output::Object;

/// With an address of its own, so that no daemon has to look this one up again after its pod moves.
/// Each of two controllers has its own, as Slurm's clients try one after the other.
pub fn daemon_services(cx: &Context, component: Component) -> Vec<Object> {
    let ports: &[_] = match component {
        Component::Controller => &[("slurmctld", port::SLURMCTLD), ("agent", port::AGENT)],
        Component::Accounting => &[("slurmdbd", port::SLURMDBD)],
        Component::Database => &[("mariadb", port::DATABASE)],
        _ => return Vec::new(),
    };
    let service = |name: String, replica: Option<u32>| {
        let mut spec = json!({
            "selector": selector(cx, component),
            "publishNotReadyAddresses": true,
            "ports": ports.iter().map(
                |(name, port)| json!({ "name": name, "port": port })
            ).collect::<Value>(),
        });
        let pod = replica.map(|index| cx.names.replica(component, index));
        merge(&mut spec["selector"], &json!({ "statefulset.kubernetes.io/pod-name": pod }));
        owned(cx, Kind::Service.named(name), json!({ "spec": spec }))
    };
    if component == Component::Controller && cx.names_backup() {
        return vec![
            service(cx.names.component(component), Some(0)),
            service(cx.names.backup_controller(), Some(1)),
        ];
    }
    vec![service(cx.names.component(component), None)]
}

/// Gives every pod with a host name a DNS record, from before it is ready.
pub fn hosts_service(cx: &Context) -> Object {
    let spec = json!({
        "clusterIP": "None",
        "selector": { labels::CLUSTER: cx.names.cluster },
        "publishNotReadyAddresses": true
    });
    owned(cx, Kind::Service.named(cx.names.hosts()), json!({ "spec": spec }))
}

pub fn worker_budget(cx: &Context, least: usize) -> Object {
    budget(cx, Component::Worker, json!({ "minAvailable": least }))
}

/// Refuses the eviction of a login pod that somebody is on. One that covered them all would make
/// `kubectl drain`, which tries again by name, wait for ever on the next pod of that name.
pub fn login_budget(cx: &Context, component: Component, least: usize) -> Object {
    let in_use = json!({ "matchLabels": { labels::STATE: labels::IN_USE } });
    budget(cx, component, json!({ "minAvailable": least, "selector": in_use }))
}

/// Lets only one of two controllers go at a time.
pub fn controller_budget(cx: &Context) -> Object {
    let spec = json!({ "maxUnavailable": 1, "unhealthyPodEvictionPolicy": "AlwaysAllow" });
    budget(cx, Component::Controller, spec)
}

fn budget(cx: &Context, component: Component, mut spec: Value) -> Object {
    merge(&mut spec["selector"]["matchLabels"], &selector(cx, component));
    owned(
        cx,
        Kind::PodDisruptionBudget.named(cx.names.component(component)),
        json!({ "spec": spec }),
    )
}

/// A Secret that is still without its key.
pub fn key(cx: &Context, name: String) -> Object {
    kept(cx, Kind::Secret.named(name), json!({ "type": "Opaque" }))
}

pub fn claim(storage: &Storage) -> Value {
    let mut spec = json!({
        "accessModes": ["ReadWriteOnce"],
        "resources": { "requests": { "storage": storage.size() } }
    });
    merge(&mut spec, &json!({ "storageClassName": storage.storage_class_name }));
    json!({ "spec": spec })
}
