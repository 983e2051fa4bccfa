//! Stand-ins for GPUs: an extended resource on the Nodes, and device files that no driver is
//! behind.

use serde_json::{Value, json};

use crate::story::Story;

impl Story {
    /// What a device plugin would do for the Nodes. Stories share them, so it is never undone.
    pub fn offer_gpus(&self) {
        let status = r#"{"status": {"capacity":
            {"nvidia.com/gpu": "64", "amd.com/gpu": "64", "rdma/hca": "64"}}}"#;
        self.sh(&format!(
            "kubectl patch nodes/node-1 nodes/node-2 --subresource status --patch '{status}'"
        ));
        self.until_prints("kubectl get nodes -o jsonpath='{..allocatable.rdma/hca}'", "64 64");
        self.sh("for n in {0..7}; do mknod -m 666 $DIR/gpu$n c 195 $n; done");
    }

    /// The spec of a worker's `podTemplate` that has up to eight stand-ins, under these names in
    /// /dev.
    pub fn pod_with_gpus(&self, devices: &[impl AsRef<str>]) -> Value {
        let (mut volumes, mut mounts) = (Vec::new(), Vec::new());
        for (n, device) in devices.iter().enumerate() {
            let name = format!("gpu{n}");
            volumes
                .push(json!({ "name": name, "hostPath": { "path": self.folder().join(&name) } }));
            mounts.push(json!({ "name": name, "mountPath": format!("/dev/{}", device.as_ref()) }));
        }
        json!({ "volumes": volumes, "containers": [{ "name": "slurmd", "volumeMounts": mounts }] })
    }
}
