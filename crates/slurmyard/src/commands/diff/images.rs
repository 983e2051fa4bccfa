//! Finds out whether an image can be pulled, which only a kubelet can tell.
//!
//! The pod that asks has no volume and no token, and its command does not exist, so nothing of the
//! image runs.

use std::time::Duration;

use anyhow::Result;
use serde_json::{Value, json};
use slurmyard_client::kubernetes::{Kubernetes, collection, resource_of};
use slurmyard_plan::input::{Kind, Pod, Trouble, items};
use tokio::time::{sleep, timeout};

use crate::support::interrupt::unless_interrupted;
use crate::support::output;

/// A wrong name or a missing credential shows within seconds. After this, a pull is under way.
const PATIENCE: Duration = Duration::from_secs(45);

/// Returns what the kubelet has against the first of `images` that it cannot pull, on a Node where
/// `replacement` could run.
pub async fn pull(
    kubernetes: &Kubernetes,
    namespace: &str,
    replacement: &Value,
    images: &[&str],
) -> Result<Option<String>> {
    let pods = collection(&resource_of(Kind::Pod), Some(namespace));
    let made = match kubernetes.create(&pods, &puller(replacement, images)).await {
        Ok(made) => made,
        Err(error) => {
            output::warn(format_args!("{} is not checked: {error}", images.join(", ")));
            return Ok(None);
        }
    };
    let path = format!("{pods}/{}", Pod::from(&made).name);
    let watch = async {
        while let Some(pod) = kubernetes.get(&path).await? {
            if let Some(Trouble::Image { image, message }) = Pod::from(&pod).trouble {
                return Ok(Some(format!("cannot pull {image}: {message}")));
            }
            let containers = items(&pod["status"]["containerStatuses"]).iter();
            if containers.filter(|it| it["state"]["terminated"].is_object()).count() == images.len()
            {
                break;
            }
            sleep(Duration::from_millis(300)).await;
        }
        Ok(None)
    };
    let outcome = unless_interrupted(async {
        timeout(PATIENCE, watch).await.unwrap_or_else(|_| {
            output::warn(format_args!(
                "{} was neither pulled nor refused in {PATIENCE:?}",
                images.join(", ")
            ));
            Ok(None)
        })
    })
    .await;
    if let Err(error) = kubernetes.delete(&path, &json!({ "gracePeriodSeconds": 0 })).await {
        output::warn(format_args!("the pod {} is left: {error}", Pod::from(&made).name));
    }
    outcome
}

fn puller(replacement: &Value, images: &[&str]) -> Value {
    let spec = &replacement["spec"];
    let containers = images.iter().enumerate().map(|(index, image)| {
        json!({
            "name": format!("image-{index}"),
            "image": image,
            "command": ["/dev/null/nothing"],
            "resources": {
                "requests": { "cpu": "10m", "memory": "16Mi" },
                "limits": { "cpu": "100m", "memory": "64Mi" }
            },
            "securityContext": {
                "allowPrivilegeEscalation": false,
                "capabilities": { "drop": ["ALL"] }
            }
        })
    });
    json!({
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": { "generateName": "slurmyard-diff-" },
        "spec": {
            "containers": Vec::from_iter(containers),
            "restartPolicy": "Never",
            "activeDeadlineSeconds": PATIENCE.as_secs() * 2,
            "automountServiceAccountToken": false,
            "affinity": { "nodeAffinity": spec["affinity"]["nodeAffinity"] },
            "imagePullSecrets": spec["imagePullSecrets"],
            "nodeSelector": spec["nodeSelector"],
            "securityContext": spec["securityContext"],
            "serviceAccountName": spec["serviceAccountName"],
            "tolerations": spec["tolerations"]
        }
    })
}
