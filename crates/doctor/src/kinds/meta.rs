//! What objects of any kind have.

use crate::node::Node;
use crate::view::{Flag, Int, List, Map, Text, Time, views};

views! {
    Resource {
        api_version: Text = "apiVersion",
        written_kind: Text = "kind",
        metadata: Metadata = "metadata",
        spec: Node = "spec",
        status: Status = "status",
        suspend: Flag = "spec"."suspend" | "spec"."paused" | "spec"."pause" | "spec"."suspended",
    }
    Metadata {
        name: Text = "name",
        namespace: Text = "namespace",
        uid: Text = "uid",
        generation: Int = "generation",
        labels: Map<Text> = "labels",
        annotations: Map<Text> = "annotations",
        creation_timestamp: Time = "creationTimestamp",
        deletion_timestamp: Time = "deletionTimestamp",
        deletion_grace: Int = "deletionGracePeriodSeconds",
        finalizers: List<Text> = "finalizers",
        owner_references: List<ObjectRef> = "ownerReferences",
    }
    /// The operation, the health and the sync are Argo CD's.
    Status {
        conditions: List<Condition> = "conditions",
        observed_generation: Int = "observedGeneration",
        phase: Text = "phase",
        reason: Text = "reason",
        message: Text = "message",
        completion_time: Time = "completionTime" | "completionTimestamp" | "finishedAt",
        health: Text = "health"."status",
        operation_state: Operation = "operationState",
        sync: Text = "sync"."status",
    }
    Condition {
        kind: Text = "type",
        status: Text = "status",
        reason: Text = "reason",
        message: Text = "message",
        since: Time = "lastTransitionTime" | "lastUpdateTime",
        last_update: Time = "lastUpdateTime",
        last_heartbeat: Time = "lastHeartbeatTime",
    }
    Operation {
        phase: Text = "phase",
        reason: Text = "reason",
        message: Text = "message",
        started_at: Time = "startedAt",
        results: List<Synced> = "syncResult"."resources",
    }
    /// One object of an Argo CD Application.
    Synced {
        group: Text = "group",
        kind: Text = "kind",
        namespace: Text = "namespace",
        name: Text = "name",
        status: Text = "status",
        hook_type: Text = "hookType",
        hook_phase: Text = "hookPhase",
        health: Text = "health"."status",
        message: Text = "message" | "health"."message",
    }
    /// An owner, an event's subject, a binding's role or one of its subjects.
    ObjectRef {
        api_version: Text = "apiVersion",
        kind: Text = "kind",
        namespace: Text = "namespace",
        name: Text = "name",
        controller: Flag = "controller",
        field_path: Text = "fieldPath",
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
