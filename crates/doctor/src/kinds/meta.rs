//! What objects of any kind have.

use crate::node::Node;
use crate::view::{Flag, List, Map, Text, Time, views};

views! {
    Resource {
        api_version: Text = "apiVersion",
        written_kind: Text = "kind",
        metadata: Metadata = "metadata",
        spec: Node = "spec",
        status: Status = "status",
        suspend: Flag = "spec"."suspend",
    }
    Metadata {
        name: Text = "name",
        namespace: Text = "namespace",
        uid: Text = "uid",
        labels: Map<Text> = "labels",
        annotations: Map<Text> = "annotations",
        creation_timestamp: Time = "creationTimestamp",
        deletion_timestamp: Time = "deletionTimestamp",
        finalizers: List<Text> = "finalizers",
        owner_references: List<ObjectRef> = "ownerReferences",
    }
    /// The operation and the sync are Argo CD's.
    Status {
        conditions: List<Condition> = "conditions",
        phase: Text = "phase",
        operation_state: Operation = "operationState",
        sync: Text = "sync"."status",
    }
    Condition {
        kind: Text = "type",
        status: Text = "status",
        reason: Text = "reason",
        message: Text = "message",
    }
    Operation {
        phase: Text = "phase",
        reason: Text = "reason",
        message: Text = "message",
    }
    /// An owner, an event's subject, a binding's role or one of its subjects.
    ObjectRef {
        api_version: Text = "apiVersion",
        kind: Text = "kind",
        namespace: Text = "namespace",
        name: Text = "name",
        controller: Flag = "controller",
    }
    Selector {
        match_labels: Map<Text> = "matchLabels",
        match_expressions: List<Requirement> = "matchExpressions",
    }
    Requirement {
        key: Text = "key",
        operator: Text = "operator",
        values: List<Text> = "values",
    }
}
