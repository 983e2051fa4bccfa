//! Small kinds, of which the rules read a field or two.

use super::meta::{ObjectRef, Selector};
use crate::node::Node;
use crate::view::{Flag, Int, List, Map, Text, Time, views};

views! {
    Event {
        kind: Text = "type",
        reason: Text = "reason",
        message: Text = "message" | "note",
        subject: ObjectRef = "involvedObject" | "regarding",
        count: Int = "series"."count" | "count",
        last_timestamp: Time = "series"."lastObservedTime" | "lastTimestamp",
        event_time: Time = "eventTime",
    }
    Lease {
        holder_identity: Text = "spec"."holderIdentity",
        renew_time: Time = "spec"."renewTime",
    }
    KubernetesNode {
        kubelet_version: Text = "status"."nodeInfo"."kubeletVersion",
        architecture: Text = "status"."nodeInfo"."architecture",
        is_cordoned: Flag = "spec"."unschedulable",
        taints: List<Taint> = "spec"."taints",
        allocatable: Map<Node> = "status"."allocatable",
    }
    /// A taint, or a toleration.
    Taint {
        key: Text = "key",
        operator: Text = "operator",
        value: Text = "value",
        effect: Text = "effect",
    }
    Budget {
        selector: Selector = "spec"."selector",
        disruptions_allowed: Int = "status"."disruptionsAllowed",
        min_available: Node = "spec"."minAvailable",
        expected_pods: Int = "status"."expectedPods",
    }
    Quota {
        hard: Map<Node> = "status"."hard" | "spec"."hard",
        used: Map<Node> = "status"."used",
    }
    /// The doctor's own kind, named after its pod.
    Log {
        container: Text = "container",
        previous: Flag = "previous",
        text: Text = "text",
    }
    Secret {
        data: Map<Text> = "data",
    }
    /// cert-manager's.
    Certificate {
        secret_name: Text = "spec"."secretName",
    }
}
