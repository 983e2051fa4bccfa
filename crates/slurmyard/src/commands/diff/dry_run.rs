//! Asks the API server what an object would be after `kubectl apply`, which also validates it.

use anyhow::Result;
use http::Method;
use serde_json::Value;
use slurmyard_client::kubernetes::{Kubernetes, path};
use slurmyard_plan::input::Key;

const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

pub async fn apply(
    kubernetes: &Kubernetes,
    namespace: &str,
    key: &Key,
    mut object: Value,
) -> Result<Value> {
    let path = path(namespace, key);
    let live = kubernetes.get(&path).await?.unwrap_or_default();
    let last = live["metadata"]["annotations"][LAST_APPLIED]
        .as_str()
        .and_then(|json| serde_json::from_str::<Value>(json).ok());
    let query = format!("{path}?dryRun=All&fieldValidation=Strict");
    let applied = if let Some(last) = last {
        // Client-side apply removes what the last file had and this one lacks.
        for field in ["spec", "data", "binaryData"] {
            if let Some(fields) = object.as_object_mut().filter(|_| last[field].is_object()) {
                mark_removed(fields.entry(field).or_insert(Value::Null), &last[field]);
            }
        }
        kubernetes.send(Method::PATCH, &query, "application/merge-patch+json", Some(&object)).await
    } else {
        // As whoever applies it, be that kubectl, Helm, Flux or Argo CD, so that the fields they
        // drop go.
        let managers = live["metadata"]["managedFields"].as_array().into_iter().flatten();
        let applier = managers
            .filter(|entry| entry["operation"] == "Apply")
            .find_map(|entry| entry["manager"].as_str());
        let query = format!("{query}&force=true&fieldManager={}", applier.unwrap_or("kubectl"));
        kubernetes.send(Method::PATCH, &query, "application/apply-patch+yaml", Some(&object)).await
    };
    Ok(applied?)
}

fn mark_removed(new: &mut Value, old: &Value) {
    if let (Some(new), Some(old)) = (new.as_object_mut(), old.as_object()) {
        for (field, old) in old {
            mark_removed(new.entry(field).or_insert(Value::Null), old);
        }
    }
}
