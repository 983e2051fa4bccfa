//! Asks the API server whether it would admit a pod, without making one.

use http::Method;
use serde_json::{Value, json};

use crate::kubernetes::{Error, Kubernetes};

/// A full quota is no objection: the pod is to take another's place.
pub async fn dry_run(kubernetes: &Kubernetes, namespace: &str, pod: &Value) -> Result<(), Error> {
    let mut pod = pod.clone();
    // The pod that it would replace has its name.
    (pod["metadata"]["name"], pod["metadata"]["generateName"]) =
        (Value::Null, json!("replacement-"));
    let path = format!("/api/v1/namespaces/{namespace}/pods?dryRun=All&fieldValidation=Strict");
    match kubernetes.send(Method::POST, &path, "application/json", Some(&pod)).await {
        Err(error) if !error.message.contains("exceeded quota") => {
            // Without the name that the server made up, which is another each time.
            let parts = error
                .message
                .split('"')
                .map(|part| if part.starts_with("replacement-") { "replacement" } else { part });
            Err(Error { message: Vec::from_iter(parts).join("\""), ..error })
        }
        _ => Ok(()),
    }
}
