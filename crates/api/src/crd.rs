//! The CustomResourceDefinitions: the types' schemas, with the rules of `validation` added.

use kube::CustomResourceExt;
use serde_json::{Value, json};

use crate::{
    SlurmAccount, SlurmCluster, SlurmHealthCheck, SlurmNodeSet, SlurmUser, labels, validation,
};

/// Every CRD, as the chart installs it.
pub fn all() -> Vec<Value> {
    vec![
        build::<SlurmCluster>(validation::cluster),
        build::<SlurmNodeSet>(validation::node_set),
        build::<SlurmUser>(validation::user),
        build::<SlurmAccount>(validation::account),
        build::<SlurmHealthCheck>(validation::health_check),
    ]
}

fn build<K: CustomResourceExt>(add_rules: fn(&mut Value)) -> Value {
    let mut crd = json!(K::crd());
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
