//! Builders of Kubernetes objects, and the metadata that they share.

pub mod merge;
pub mod network;
pub mod placement;
pub mod pod;
pub mod shape;
pub mod sharing;
pub mod support;
pub mod worker;
pub mod workload;

use ring::digest;
use serde_json::{Value, json};
use slurmyard_api::labels;
use slurmyard_api::names::Component;

use self::merge::merge;
use crate::action::{Action, Object};
use crate::context::Context;
use crate::observed::{Key, Kind, text};

/// A short hash of some input. Null and empty values count as absent, so that a field which a later
/// release adds to the input changes no revision while it is unset.
pub fn revision(mut input: Value) -> String {
    if let Some(fields) = input.as_object_mut() {
        fields.retain(|_, value| {
            !(value.is_null() || *value == json!([]) || *value == json!({}) || *value == false)
        });
    }
    input.sort_all_objects();
    let hash = digest::digest(&digest::SHA256, input.to_string().as_bytes());
    hash.as_ref()[..5].iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn selector(cx: &Context, component: Component) -> Value {
    json!({ labels::CLUSTER: cx.names.cluster, labels::COMPONENT: component })
}

/// Labels of something that the cluster owns.
pub fn owned_labels(cx: &Context) -> Value {
    let mut all = kept_labels(cx);
    all["app.kubernetes.io/instance"] = json!(cx.names.cluster);
    all
}

/// There is no `instance` label here, because Argo CD prunes by it.
fn kept_labels(cx: &Context) -> Value {
    json!({
        labels::CLUSTER: cx.names.cluster,
        "app.kubernetes.io/name": "slurm",
        "app.kubernetes.io/managed-by": "slurmyard",
    })
}

/// `blockOwnerDeletion` stays unset: OpenShift would demand a right on the owner's finalizers for
/// it.
pub fn owner_references(cx: &Context) -> Value {
    let (api_version, kind) = (Kind::SlurmCluster.api_version(), Kind::SlurmCluster.to_string());
    json!([{
        "apiVersion": api_version,
        "kind": kind,
        "name": cx.names.cluster,
        "uid": cx.uid,
        "controller": true
    }])
}

/// An object that goes when the cluster does.
pub fn owned(cx: &Context, key: Key, content: Value) -> Object {
    object(
        cx,
        key,
        json!({ "labels": owned_labels(cx), "ownerReferences": owner_references(cx) }),
        content,
    )
}

/// An owned object that is written again when a field is taken out of it too.
pub fn exact(cx: &Context, key: Key, mut content: Value) -> Object {
    let revision = revision(content.clone());
    pod::set_revision(&mut content, &revision);
    owned(cx, key, content)
}

/// An object that cannot be made again, and so outlives the cluster.
pub fn kept(cx: &Context, key: Key, content: Value) -> Object {
    let annotations: Value = labels::NEVER_PRUNE.into_iter().collect();
    object(cx, key, json!({ "labels": kept_labels(cx), "annotations": annotations }), content)
}

fn object(cx: &Context, key: Key, metadata: Value, mut body: Value) -> Object {
    merge(
        &mut body,
        &json!({
            "apiVersion": key.kind.api_version(),
            "kind": key.kind.to_string(),
            "metadata": metadata
        }),
    );
    body["metadata"]["name"] = json!(key.name);
    body["metadata"]["namespace"] = json!(cx.observed.namespace);
    Object { key, body }
}

pub fn annotation<'a>(object: &'a Value, key: &str) -> &'a str {
    text(&object["metadata"]["annotations"][key])
}

pub fn patch(key: &Key, existing: &Value, patch: Value) -> Action {
    Action::Patch { key: key.clone(), uid: text(&existing["metadata"]["uid"]).to_owned(), patch }
}

pub fn delete(key: &Key, existing: &Value) -> Option<Action> {
    let uid = text(&existing["metadata"]["uid"]).to_owned();
    existing["metadata"]["deletionTimestamp"].is_null().then(|| Action::Delete {
        key: key.clone(),
        uid,
        force: false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If this changes, upgrading the operator replaces every pod of every cluster.
    #[test]
    fn revisions_never_change() {
        assert_eq!(revision(json!({ "b": 1, "a": "x" })), "cdab067e9f");
        assert_eq!(
            revision(json!({ "a": "x", "b": 1, "later": null, "list": [], "flag": false })),
            "cdab067e9f"
        );
    }
}
