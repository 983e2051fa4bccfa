//! A request to the API server, as admission sees it.

use super::item::Item;
use crate::kinds::Resource;
use crate::view::View;

pub struct Request<'a> {
    pub operation: &'static str,
    pub group_version: (&'a str, &'a str),
    pub kind: &'a str,
    pub resource: String,
    pub namespace: &'a str,
    pub object: &'a Resource,
    /// The ServiceAccount of the built-in controller that asks.
    pub controller: Option<&'static str>,
}

impl<'a> Request<'a> {
    pub fn new(operation: &'static str, item: &Item<'a>) -> Self {
        let object = item.object;
        Self {
            operation,
            group_version: object.group_version(),
            kind: object.kind(),
            resource: item.plural(),
            namespace: item.namespace,
            object,
            controller: None,
        }
    }

    /// The making of one of a workload's pods.
    pub fn pod_of(workload: &Item<'a>) -> Self {
        let controller = match workload.kind() {
            "Deployment" | "ReplicaSet" => Some("replicaset-controller"),
            "StatefulSet" => Some("statefulset-controller"),
            "DaemonSet" => Some("daemon-set-controller"),
            "Job" | "CronJob" => Some("job-controller"),
            _ => None,
        };
        let (namespace, object) = (workload.namespace, Resource::of(workload.object.pod().node()));
        Self {
            operation: "CREATE",
            group_version: ("", "v1"),
            kind: "Pod",
            resource: "pods".into(),
            namespace,
            object,
            controller,
        }
    }
}
