//! The Pod Security Standards, for Linux pods.

use std::fmt;

use super::item::Item;
use crate::kinds::PodSpec;
use crate::node::Node;
use crate::view::View;

const BASELINE_CAPABILITIES: [&str; 13] = [
    "AUDIT_WRITE",
    "CHOWN",
    "DAC_OVERRIDE",
    "FOWNER",
    "FSETID",
    "KILL",
    "MKNOD",
    "NET_BIND_SERVICE",
    "SETFCAP",
    "SETGID",
    "SETPCAP",
    "SETUID",
    "SYS_CHROOT",
];
const RESTRICTED_VOLUMES: [&str; 9] = [
    "configMap",
    "csi",
    "downwardAPI",
    "emptyDir",
    "ephemeral",
    "image",
    "persistentVolumeClaim",
    "projected",
    "secret",
];
const SAFE_SYSCTLS: [&str; 4] =
    ["kernel.shm_rmid_forced", "net.ipv4.ip_", "net.ipv4.tcp_", "net.ipv4.ping_group_range"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Baseline,
    Restricted,
}

impl Level {
    pub fn parse(label: &str) -> Option<Self> {
        [Self::Baseline, Self::Restricted].into_iter().find(|level| level.to_string() == label)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Baseline { "baseline" } else { "restricted" })
    }
}

pub struct Breach<'a> {
    /// The most lenient level that forbids it.
    pub level: Level,
    pub what: String,
    pub at: &'a Node,
}

/// Each volume's type, with the volume.
pub fn volume_types(spec: &PodSpec) -> impl Iterator<Item = (&str, &Node)> {
    spec.volumes()
        .iter()
        .flat_map(|volume| volume.node().entries())
        .filter(|(key, source)| *key != "name" && source.is_set())
}

pub fn breaches<'a>(workload: &Item<'a>) -> Vec<Breach<'a>> {
    use Level::{Baseline, Restricted};
    let spec = workload.object.pod().spec();
    let (pod, mut found) = (spec.security_context(), Vec::new());
    let mut note = |broken: bool, level, at: &'a Node, what: &dyn fmt::Display| {
        found.extend(broken.then(|| Breach { level, what: what.to_string(), at }))
    };

    for (field, flag) in [
        ("hostNetwork", spec.host_network()),
        ("hostPID", spec.host_pid()),
        ("hostIPC", spec.host_ipc()),
    ] {
        note(flag.is_true(), Baseline, flag.node(), &format_args!("{field} is true"));
    }
    for (kind, source) in volume_types(spec) {
        note(
            !RESTRICTED_VOLUMES.contains(&kind),
            if kind == "hostPath" { Baseline } else { Restricted },
            source,
            &format_args!("it has a {kind} volume"),
        );
    }
    for name in pod.sysctls().iter().map(|sysctl| sysctl.name()) {
        note(
            !SAFE_SYSCTLS.iter().any(|safe| name.starts_with(safe)),
            Baseline,
            name.node(),
            &format_args!("it sets the sysctl {name}"),
        );
    }
    for container in workload.object.containers() {
        let (own, name) = (container.security_context(), container.name());
        let seccomp = own.seccomp_profile().or(pod.seccomp_profile());
        let app_armor = own.app_armor_profile().or(pod.app_armor_profile());
        note(
            own.privileged().is_true(),
            Baseline,
            own.privileged().node(),
            &format_args!("container {name} is privileged"),
        );
        note(
            own.proc_mount() == "Unmasked" && !spec.host_users().is_false(),
            Baseline,
            own.node(),
            &format_args!("container {name} unmasks /proc"),
        );
        for port in container.ports().iter().filter(|port| port.host_port().int() > Some(0)) {
            note(
                true,
                Baseline,
                port.node(),
                &format_args!("container {name} has the hostPort {}", port.host_port()),
            );
        }
        for added in
            own.added_capabilities().iter().filter(|added| added.text() != "NET_BIND_SERVICE")
        {
            note(
                true,
                if BASELINE_CAPABILITIES.contains(&added.text()) { Restricted } else { Baseline },
                added.node(),
                &format_args!("container {name} adds {added}"),
            );
        }
        for (field, profile) in [("seccompProfile", seccomp), ("appArmorProfile", app_armor)] {
            note(
                profile.kind() == "Unconfined",
                Baseline,
                profile.node(),
                &format_args!("container {name} has an unconfined {field}"),
            );
        }
        let selinux = own.se_linux_options().or(pod.se_linux_options());
        let is_custom = selinux.user().is_set()
            || selinux.role().is_set()
            || selinux.kind().filled().is_some_and(|kind| !kind.starts_with("container_"));
        note(
            is_custom,
            Baseline,
            selinux.node(),
            &format_args!("container {name} has SELinux options of its own"),
        );

        if spec.os() != "windows" {
            note(
                !own.allow_privilege_escalation().is_false(),
                Restricted,
                name.node(),
                &format_args!("container {name} lacks allowPrivilegeEscalation: false"),
            );
            note(
                !own.dropped_capabilities().texts().any(|dropped| dropped == "ALL"),
                Restricted,
                name.node(),
                &format_args!("container {name} does not drop ALL capabilities"),
            );
            note(
                seccomp.is_null(),
                Restricted,
                name.node(),
                &format_args!("container {name} has no seccompProfile"),
            );
        }
        let may_be_root = !own.run_as_non_root().or(pod.run_as_non_root()).is_true()
            || own.run_as_user().or(pod.run_as_user()).int() == Some(0);
        note(
            may_be_root && !spec.host_users().is_false(),
            Restricted,
            name.node(),
            &format_args!("container {name} lacks runAsNonRoot: true, or runs as UID 0"),
        );
    }
    found
}
