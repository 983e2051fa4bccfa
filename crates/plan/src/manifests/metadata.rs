//! Names, labels and owners, which every object of a cluster gets.

use serde_json::{Value, json};
use slurmyard_api::labels;
use slurmyard_api::names::Component;

use super::merge::merge;
use crate::context::Context;
use crate::input::{Key, Kind};
use crate::output::Object;
use crate::revision::revision;

/// The API server's limit on a ConfigMap or Secret, with room for its keys.
pub const MAX_BYTES: usize = 1_000_000;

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
    set_revision(&mut content, &revision);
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

pub fn set_revision(object: &mut Value, revision: &str) {
    merge(object, &json!({ "metadata": { "annotations": { labels::REVISION: revision } } }));
}
