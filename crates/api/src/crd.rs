//! The CustomResourceDefinitions: the types' schemas, with the rules of `validation` added.

use kube::CustomResourceExt;
use serde_json::{Value, json};

use crate::{
    SlurmAccount, SlurmCluster, SlurmHealthCheck, SlurmNodeSet, SlurmUser, labels, validation,
};

/// A column of `kubectl get`: its heading, its type, and the path of its value.
type Column = (&'static str, &'static str, &'static str);

const CLUSTER: Column = ("Cluster", "string", ".spec.cluster");
const READY: Column = ("Ready", "string", r#".status.conditions[?(@.type=="Ready")].status"#);
const REASON: Column = ("Reason", "string", r#".status.conditions[?(@.type=="Ready")].reason"#);
const MESSAGE: Column = ("Message", "string", r#".status.conditions[?(@.type=="Ready")].message"#);
const AGE: Column = ("Age", "date", ".metadata.creationTimestamp");

/// Every CRD, as the chart installs it.
pub fn all() -> Vec<Value> {
    vec![
        build::<SlurmCluster>(
            validation::cluster,
            &[
                READY,
                REASON,
                ("Workers", "string", ".status.workers"),
                ("Slurm", "string", ".status.slurmVersion"),
                ("Security", "string", ".spec.security"),
                AGE,
                MESSAGE,
            ],
        ),
        build::<SlurmNodeSet>(
            validation::node_set,
            &[
                CLUSTER,
                READY,
                REASON,
                ("Wanted", "integer", ".status.desiredReplicas"),
                ("In-Service", "integer", ".status.readyReplicas"),
                ("Up-To-Date", "integer", ".status.updatedReplicas"),
                ("Draining", "integer", ".status.drainingReplicas"),
                AGE,
                ("Confinement", "string", ".status.confinement"),
                MESSAGE,
            ],
        ),
        build::<SlurmUser>(
            validation::user,
            &[CLUSTER, ("UID", "integer", ".spec.uid"), READY, REASON, AGE, MESSAGE],
        ),
        build::<SlurmAccount>(
            validation::account,
            &[
                CLUSTER,
                ("Parent", "string", ".spec.parent"),
                ("Members", "integer", ".status.members"),
                READY,
                REASON,
                AGE,
                MESSAGE,
            ],
        ),
        build::<SlurmHealthCheck>(
            validation::health_check,
            &[
                CLUSTER,
                READY,
                ("Failing", "integer", ".status.failing"),
                ("Drained", "integer", ".status.drained"),
                AGE,
                ("Message", "string", r#".status.conditions[?(@.type=="Degraded")].message"#),
            ],
        ),
    ]
}

/// The columns after [`AGE`] are shown only with `-o wide`.
fn build<K: CustomResourceExt>(add_rules: fn(&mut Value), columns: &[Column]) -> Value {
    let mut crd = json!(K::crd());
    let printed = columns.iter().enumerate().map(|(index, (name, kind, path))| {
        let mut column = json!({ "name": name, "type": kind, "jsonPath": path });
        if columns[..index].contains(&AGE) {
            column["priority"] = json!(1);
        }
        column
    });
    crd["spec"]["versions"][0]["additionalPrinterColumns"] = printed.collect();
    // Deleting a CRD deletes every cluster, so no tool may do it as a side effect.
    for (key, value) in
        labels::NEVER_PRUNE.iter().filter(|(key, _)| !key.ends_with("compare-options"))
    {
        crd["metadata"]["annotations"][key] = json!(value);
    }
    let schema = &mut crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"];
    tidy(schema);
    add_rules(schema);
    let conditions = &mut schema["properties"]["status"]["properties"]["conditions"];
    conditions["x-kubernetes-list-type"] = json!("map");
    conditions["x-kubernetes-list-map-keys"] = json!(["type"]);
    crd
}

/// Undoes the line wrapping of doc comments, and drops `nullable`: without it the API server treats
/// a field left empty in YAML as absent, which is what its author meant.
fn tidy(schema: &mut Value) {
    let Some(fields) = schema.as_object_mut() else { return };
    fields.remove("nullable");
    if let Some(Value::String(text)) = fields.get_mut("description") {
        *text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    }
    if let Some(Value::Array(variants)) = fields.get_mut("enum") {
        variants.retain(|variant| !variant.is_null());
    }
    for (key, child) in fields {
        match (key.as_str(), child) {
            ("properties", Value::Object(properties)) => properties.values_mut().for_each(tidy),
            ("items" | "additionalProperties", child) => tidy(child),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_crd_fits_the_annotation_of_client_side_apply_four_times_over() {
        for crd in super::all() {
            assert!(crd.to_string().len() < 262_144 / 4, "{}", crd["metadata"]["name"]);
        }
    }
}
