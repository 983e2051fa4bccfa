//! Custom resources and pods. Resources stay JSON, so that one which this release cannot parse can
//! still be looked at.

use serde_json::Value;
use slurmyard_api::labels;
use slurmyard_plan::input::{Pod, items, text};

/// Whether the operator runs a MariaDB for a SlurmCluster with this spec.
pub fn has_managed_database(spec: &Value) -> bool {
    let accounting = &spec["accounting"];
    accounting.is_object() && accounting["database"].is_null() && accounting["external"].is_null()
}

pub fn is_serving(pod: &Pod) -> bool {
    pod.ready && pod.is_up()
}

/// Serving, and not the standby of two controllers.
pub fn is_active(pod: &Pod) -> bool {
    is_serving(pod) && pod.state_label != labels::STANDBY
}

pub fn name(object: &Value) -> &str {
    text(&object["metadata"]["name"])
}

/// What Slurm calls a node set, user or account.
pub fn slurm_name(object: &Value) -> &str {
    object["spec"]["slurmName"].as_str().unwrap_or(name(object))
}

/// Null if the object has no such condition.
pub fn condition<'a>(object: &'a Value, kind: &str) -> &'a Value {
    let found =
        items(&object["status"]["conditions"]).iter().find(|condition| condition["type"] == kind);
    found.unwrap_or(&Value::Null)
}

/// Whether an object's status describes its present spec.
pub fn is_observed(object: &Value) -> bool {
    object["status"]["observedGeneration"] == object["metadata"]["generation"]
}
