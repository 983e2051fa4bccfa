//! A cluster `lab` with two controllers, and the faults that befall the active one.

use crate::manifests::{SHARED, cluster, node_set};
use crate::story::Story;

impl Story {
    /// Everything but the controllers is on node-1.
    pub fn start_a_pair(&self, image: &str, more: &str) {
        let here = "podTemplate: {spec: {nodeSelector: {kubernetes.io/hostname: node-1}}}";
        let spec = format!(
            "image: '{image}', controller: {{replicas: 2, storage: {{{SHARED}}}, {more}}}, \
             login: {{{here}}}, rest: {{{here}}}"
        );
        self.start(&(cluster("lab", &spec) + &node_set("cpu", &format!("replicas: 2, {here}"))));
    }

    /// Waits until there is an active controller and a standby, and returns the first one's pod.
    #[track_caller]
    pub fn active_controller(&self) -> String {
        let states = "kubectl get pods -l app.kubernetes.io/component=controller -o \
            jsonpath='{range .items[*]}\
                      {.metadata.labels.slurmyard\\.dev/state}{.metadata.deletionTimestamp} \
                      {.metadata.name}{\"\\n\"}{end}' | sort";
        self.until("an active controller and a standby", || {
            let states = self.try_sh(states)?;
            match Vec::from_iter(states.split_whitespace())[..] {
                ["active", pod, "standby", _] if self.try_in(pod, "pgrep -x slurmctld").is_ok() => {
                    Ok(pod.to_owned())
                }
                _ => Err(states),
            }
        })
    }

    /// With no chance to hand over.
    pub fn kill_controller(&self, pod: &str) {
        self.signal_container(pod, "slurmyard-agent", "KILL");
        self.sh(&format!("kubectl delete pod {pod} --force --wait=false"));
    }

    pub fn freeze_slurmctld(&self, pod: &str) {
        self.in_pod(pod, "pkill -STOP -x slurmctld");
    }

    pub fn make_node_2_active(&self) -> String {
        self.until("the controller on node-2 to be the active one", || {
            let pod = self.active_controller();
            if self.get(&format!("pod/{pod}"))["spec"]["nodeName"] == "node-2" {
                return Ok(pod);
            }
            Err(self.sh(&format!("kubectl delete pod {pod}")))
        })
    }

    /// The IDs of the namespace's slurmctld processes, as the sandbox sees them also on a Node that
    /// is cut off. A child that one has just forked has the same command line, and is left out.
    pub fn slurmctlds(&self) -> String {
        self.sh("for process in $(pgrep -xf '/usr/sbin/slurmctld -D'); do
                     parent=$(ps -o ppid= -p $process) || continue
                     if grep -qsx slurmctld /proc/${parent// /}/comm; then continue; fi
                     if grep -qs \"lab-hosts.$NS.\" /proc/$process/root/etc/resolv.conf; \
                         then echo $process; fi
                 done")
    }
}
