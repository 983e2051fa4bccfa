//! Small kinds, of which the rules read a field or two.

use super::meta::ObjectRef;
use crate::view::{Map, Text, Time, views};

views! {
    Event {
        kind: Text = "type",
        reason: Text = "reason",
        message: Text = "message" | "note",
        subject: ObjectRef = "involvedObject" | "regarding",
        last_timestamp: Time = "lastTimestamp",
        event_time: Time = "eventTime",
    }
    Lease {
        holder_identity: Text = "spec"."holderIdentity",
        renew_time: Time = "spec"."renewTime",
    }
    KubernetesNode {
        kubelet_version: Text = "status"."nodeInfo"."kubeletVersion",
    }
    Secret {
        data: Map<Text> = "data",
    }
    /// cert-manager's.
    Certificate {
        secret_name: Text = "spec"."secretName",
    }
}
