//! Kubernetes' own fields, which both operators embed: pods, resources, claims.

use serde_json::{Value, json};
use slurmyard_api::names::Component;

use super::edit::{append, label, put};
use super::field::Field;

pub const AGENT_RUNS: &str = "Slurmyard's agent starts and probes the daemon, on ports of its own";
pub const SECURITY: &str = "What pods may do follows from spec.security";
pub const NO_SIDECAR: &str = "Slurmyard's pods have no such container";

/// What a component or a node set says of its pods.
pub struct Pod {
    /// `resources`, `podTemplate` and the like.
    pub fields: Value,
    /// The main container.
    pub container: Value,
    component: Component,
}

impl Pod {
    pub fn new(component: Component) -> Self {
        Self { fields: json!({}), container: json!({}), component }
    }

    /// Carries a field of a pod's spec as it is.
    pub fn carry(&mut self, key: &str, field: &Field) {
        let path = format!("podTemplate.spec.{key}");
        match key {
            _ if field.is_blank() => {}
            "nodeSelector" => put(&mut self.fields, &path, field.strings()),
            "priorityClassName" | "serviceAccountName" | "runtimeClassName" | "schedulerName" => {
                put(&mut self.fields, &path, field.text());
            }
            "tolerations"
            | "volumes"
            | "initContainers"
            | "imagePullSecrets"
            | "hostAliases"
            | "resourceClaims"
            | "topologySpreadConstraints" => append(&mut self.fields, &path, &field.objects()),
            "affinity" | "dnsConfig" => {
                put(
                    &mut self.fields,
                    &path,
                    Value::from_iter(field.entries().map(|(key, it)| (key, it.take()))),
                );
            }
            "dnsPolicy"
            | "hostIPC"
            | "hostPID"
            | "terminationGracePeriodSeconds"
            | "enableServiceLinks" => {
                put(&mut self.fields, &path, field.take());
            }
            _ => field.leave(
                "Slurmyard's pods may not work with it: to try, write it in the podTemplate",
            ),
        }
    }

    /// Gives each worker a claim of this spec. Returns the new entry of `volumeClaims`.
    pub fn claim(name: &str, mount: &Field, spec: &Field, retention: &Field) -> Value {
        let mut claim = storage(spec);
        claim["name"] = label(name).into();
        put(
            &mut claim,
            "path",
            mount.get("mountPath").text().map(|path| path.trim_end_matches('/').to_owned()),
        );
        let policies = ["whenDeleted", "whenScaled"].map(|key| retention.get(key).text());
        match policies.iter().flatten().filter(|policy| *policy == "Delete").count() {
            0 => {}
            1 => retention.leave("A claim has one retention for both cases, and is kept"),
            _ => claim["retention"] = "Delete".into(),
        }
        claim
    }

    pub fn finish(mut self) -> Value {
        if self.container != json!({}) {
            self.container["name"] = self.component.container().into();
            append(&mut self.fields, "podTemplate.spec.containers", &json!([self.container]));
        }
        self.fields
    }
}

pub fn quantities(list: &Field) -> Value {
    list.entries().filter_map(|(name, amount)| Some((name, amount.quantity()?))).collect()
}

/// From the spec of a PersistentVolumeClaim.
pub fn storage(claim: &Field) -> Value {
    let mut storage = json!({});
    put(&mut storage, "size", claim.get("resources.requests.storage").quantity());
    put(&mut storage, "storageClassName", claim.get("storageClassName").text());
    for mode in claim.get("accessModes").items() {
        if mode.text().is_some_and(|mode| mode != "ReadWriteOnce") {
            mode.leave("Slurmyard chooses a claim's access mode");
        }
    }
    storage
}

pub fn max_unavailable(field: &Field) -> Option<Value> {
    let Some(percent) = field.peek().strip_suffix('%') else {
        return field.number(1..=i32::MAX.into()).map(Value::from);
    };
    if !percent.parse().is_ok_and(|percent: u8| (1..=100).contains(&percent)) {
        field.refuse("must be a count of at least 1, or a percentage from 1% to 100%");
    }
    Some(field.take())
}

/// The part of `login.service` that the API server checks.
pub fn login_service(kind: &Field, node_port: &Field) -> Value {
    let mut service = json!({});
    let name = kind.text().unwrap_or_else(|| "ClusterIP".to_owned());
    if !["ClusterIP", "NodePort", "LoadBalancer"].contains(&name.as_str()) {
        kind.refuse("must be ClusterIP, NodePort or LoadBalancer");
    }
    if let Some(port) = node_port.number(0..=65_535).filter(|port| *port > 0) {
        if name == "ClusterIP" {
            node_port.leave("A ClusterIP Service has no node port");
        } else {
            node_port.remark("The old Service must give up this port first");
            service["nodePort"] = port.into();
        }
    }
    put(&mut service, "type", (name != "ClusterIP").then_some(name));
    service
}
