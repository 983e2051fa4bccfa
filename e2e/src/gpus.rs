//! Stand-ins for GPUs: an extended resource on the Nodes, device files that no driver is behind,
//! and an `nvidia-smi` where GKE puts it.

use serde_json::{Value, json};

use crate::story::Story;

/// The first GPU is busy, and the second idle. Like the real one, it needs the driver's libraries.
const NVIDIA_SMI: &str = r#"#!/bin/sh
case :$LD_LIBRARY_PATH: in *:/usr/local/nvidia/lib64:*) ;; *) exit 12;; esac
echo GPU-a, 90, 3072
echo GPU-b, 0, 0"#;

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
        self.sh(&format!(
            "umask 022; mkdir -p $DIR/driver/{{bin,lib64}}
             install /dev/stdin $DIR/driver/bin/nvidia-smi <<'END'\n{NVIDIA_SMI}\nEND"
        ));
    }

    /// The spec of a worker's `podTemplate` that has up to eight stand-ins, under these names in
    /// /dev.
    pub fn pod_with_gpus(&self, devices: &[impl AsRef<str>]) -> Value {
        let (mut volumes, mut mounts) = (Vec::new(), Vec::new());
        let each = devices.iter().enumerate();
        let each = each.map(|(n, device)| (format!("gpu{n}"), format!("/dev/{}", device.as_ref())));
        for (name, at) in each.chain([("driver".into(), "/usr/local/nvidia".into())]) {
            volumes
                .push(json!({ "name": name, "hostPath": { "path": self.folder().join(&name) } }));
            mounts.push(json!({ "name": name, "mountPath": at }));
        }
        json!({ "volumes": volumes, "containers": [{ "name": "slurmd", "volumeMounts": mounts }] })
    }
}
