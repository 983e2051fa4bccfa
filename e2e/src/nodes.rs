//! Losing a Kubernetes Node.

use crate::manifests::{cluster, node_set};
use crate::story::Story;

impl Story {
    /// Starts `lab` with everything on node-1, the operator too, but for one worker on node-2.
    pub fn start_with_a_worker_apart(&self) {
        self.prepare_to_lose_node_2();
        self.afterwards("kubectl uncordon node-1");
        self.start(&cluster(
            "lab",
            "controlPlane: {nodeSelector: {kubernetes.io/hostname: node-1}}",
        ));
        self.add_a_worker_apart();
    }

    pub fn prepare_to_lose_node_2(&self) {
        self.reconfigure_operator("--set nodeSelector.kubernetes\\\\.io/hostname=node-1");
        self.afterwards(&format!(
            "if [ -z \"$(ip link show node-2 up)\" ]; then {RECONNECT}; fi; {READY}"
        ));
    }

    pub fn add_a_worker_apart(&self) {
        self.sh("kubectl cordon node-1");
        self.start(&node_set(
            "cpu",
            "replicas: 1, resources: {requests: {cpu: 0.1}, limits: {cpu: 2}}",
        ));
        self.sh("kubectl uncordon node-1");
    }

    pub fn cut_off_node_2(&self) {
        self.sh("ip link set node-2 down");
    }

    /// Returns once its kubelet has ended the workers that were given up for lost.
    pub fn reconnect_node_2(&self) {
        self.sh(&format!("{RECONNECT}; {READY}"));
        let ours = "for process in $(pgrep -f '^/usr/sbin/slurmd .*--instance-id node-2/'); do
                        grep -ls \"lab-hosts.$NS.\" /proc/$process/root/etc/resolv.conf || true
                    done";
        self.until_prints(ours, "");
    }
}

/// A Node that was cut off only briefly is still Ready, so this waits for its next heartbeat.
const RECONNECT: &str =
    "beat() { kubectl -n kube-node-lease get lease node-2 -o jsonpath={.spec.renewTime}; }
    last=$(beat); ip link set node-2 up
    while [ $(beat) = $last ]; do sleep 0.5; done";
const READY: &str = "kubectl wait node/node-2 --for condition=Ready --timeout 2m";
