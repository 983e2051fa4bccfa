//! Reading an object as the API server sent it, for the views and for the command.

use std::collections::BTreeMap;

use k8s_openapi::ByteString;
use serde::Deserialize;
use serde_json::Value;
use slurmyard_protocol::path;

/// The init container that copies the agent into a pod.
pub const AGENT_CONTAINER: &str = "slurmyard-agent";

/// The content of a ConfigMap or Secret.
pub type Data = BTreeMap<String, Vec<u8>>;

/// A string field, or nothing.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// A list field, or nothing.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The content of a ConfigMap or a Secret.
pub fn data(object: &Value) -> Data {
    let encoded = |field: &str| {
        BTreeMap::<String, ByteString>::deserialize(&object[field]).unwrap_or_default()
    };
    let decoded = |field: &str| encoded(field).into_iter().map(|(key, bytes)| (key, bytes.0));
    // The items of a listing do not say their kind, but only a Secret has a type.
    if object["kind"] == "Secret" || object["type"].is_string() {
        return decoded("data").collect();
    }
    let plain = object["data"].as_object().into_iter().flatten();
    plain
        .map(|(key, value)| (key.clone(), text(value).as_bytes().to_vec()))
        .chain(decoded("binaryData"))
        .collect()
}

/// The UID of an object's controlling owner.
pub fn owner(object: &Value) -> Option<&str> {
    let owners = items(&object["metadata"]["ownerReferences"]);
    owners.iter().find(|owner| owner["controller"] == true).map(|owner| text(&owner["uid"]))
}

/// The container of a pod's spec that runs the agent, or the console. A webhook may have put
/// another before it.
pub fn main_container(spec: &Value) -> &Value {
    let runs_agent =
        |container: &&Value| [path::AGENT, path::CONSOLE].contains(&text(&container["command"][0]));
    items(&spec["containers"]).iter().find(runs_agent).unwrap_or(&spec["containers"][0])
}

/// The image from which a pod of this spec gets the agent.
pub fn agent_image(spec: &Value) -> &str {
    let installs_agent = |container: &&Value| container["name"] == AGENT_CONTAINER;
    items(&spec["initContainers"]).iter().find(installs_agent).map_or("", |it| text(&it["image"]))
}
