//! The operator's installation in the sandbox.

use crate::story::Story;

/// Arguments with which kubectl finds the operator's pods.
pub const OPERATOR: &str = "-n slurmyard-system -l app.kubernetes.io/name=slurmyard";

/// The command that installs or upgrades the operator as the sandbox has it, but for `flags`.
pub fn helm_install(helm: &str, flags: &str) -> String {
    format!(
        "{helm} upgrade --install slurmyard charts/slurmyard -n slurmyard-system \
         --create-namespace --wait --values $SLURMYARD_SANDBOX_VALUES {flags}"
    )
}

impl Story {
    /// Changes the operator's values until the story ends.
    pub fn reconfigure_operator(&self, flags: &str) {
        self.afterwards(&helm_install("helm", ""));
        self.sh(&helm_install("helm", flags));
        let old_pods_are_gone =
            format!("kubectl get pods {OPERATOR} -o jsonpath={{..deletionTimestamp}}");
        self.sh("kubectl -n slurmyard-system rollout status deploy/slurmyard");
        self.until_prints(&old_pods_are_gone, "");
    }

    pub fn leader(&self) -> String {
        self.sh("kubectl -n slurmyard-system get lease slurmyard-leader -o \
            jsonpath={.spec.holderIdentity}")
    }

    /// Sends a signal to a pod's main process from outside, as the kernel's OOM killer would. The
    /// story runs in the sandbox's PID namespace, and finds the process by the pod's UID in its
    /// mounts.
    pub fn try_signal_container(
        &self,
        pod: &str,
        command: &str,
        signal: &str,
    ) -> Result<String, String> {
        self.try_sh(&format!(
            "uid=$(kubectl get pod {pod} -o jsonpath={{.metadata.uid}})
             for process in /proc/[0-9]*; do
                 if grep -qsaF -- '{command}' $process/cmdline && grep -qs '^NSpid:.*\\s1$' \
                     $process/status &&
                    grep -qs $uid $process/mountinfo; then kill -{signal} ${{process#/proc/}}; \
                        exit; fi
             done
             false"
        ))
    }

    #[track_caller]
    pub fn signal_container(&self, pod: &str, command: &str, signal: &str) {
        self.until(&format!("{command} to run in {pod}"), || {
            self.try_signal_container(pod, command, signal)
        });
    }
}
