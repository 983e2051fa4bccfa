//! The pods that backups and restores run beside a cluster's own.

use serde_json::{Value, json};
use slurmyard_plan::input::{main_container, text};

use super::format::Part;
use super::objects::pick;

/// Where such a pod has its claim.
pub const MOUNT: &str = "/volume";
/// On whatever `backup` and `restore` make. The operator would take a pod with the cluster's own
/// label for its own.
pub const LABEL: &str = "slurmyard.dev/backups-of";

/// The spec of a pod with one claim, that runs where `model` does and as its user. It fits Pod
/// Security `restricted`.
pub fn like(model: &Value, claim: &str, mut container: Value) -> Value {
    let mut spec = pick(
        model,
        &[
            "imagePullSecrets",
            "nodeSelector",
            "priorityClassName",
            "securityContext",
            "tolerations",
        ],
    );
    if model["affinity"]["nodeAffinity"].is_object() {
        spec["affinity"] = pick(&model["affinity"], &["nodeAffinity"]);
    }
    container["securityContext"] = json!({
        "allowPrivilegeEscalation": false,
        "capabilities": { "drop": ["ALL"] },
        "readOnlyRootFilesystem": true,
    });
    container["volumeMounts"] =
        json!([{ "name": "volume", "mountPath": MOUNT }, { "name": "tmp", "mountPath": "/tmp" }]);
    spec["containers"] = json!([container]);
    spec["volumes"] = json!([
        { "name": "volume", "persistentVolumeClaim": { "claimName": claim } },
        { "name": "tmp", "emptyDir": {} },
    ]);
    (spec["restartPolicy"], spec["enableServiceLinks"]) = (json!("Never"), json!(false));
    spec
}

pub fn claim(spec: &Value) -> &str {
    text(&spec["volumes"][0]["persistentVolumeClaim"]["claimName"])
}

pub fn image(spec: &Value) -> &str {
    text(&main_container(spec)["image"])
}

/// The pods that each part can be read from. A second controller has the same volume.
pub const SOURCES: [(Part, u32); 3] = [(Part::State, 0), (Part::State, 1), (Part::Database, 0)];
