//! The Pod Security Standards, for Linux pods.

use std::fmt;

use super::item::Item;
use crate::node::Node;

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
pub fn volume_types(spec: &Node) -> impl Iterator<Item = (&str, &Node)> {
    spec["volumes"]
        .items()
        .flat_map(Node::entries)
        .filter(|(key, source)| *key != "name" && source.is_set())
}

pub fn breaches<'a>(workload: &Item<'a>) -> Vec<Breach<'a>> {
    use Level::{Baseline, Restricted};
    let spec = &workload.object.pod()["spec"];
    let (pod, mut found) = (&spec["securityContext"], Vec::new());
    let mut note = |broken: bool, level, at: &'a Node, what: &dyn fmt::Display| {
        found.extend(broken.then(|| Breach { level, what: what.to_string(), at }))
    };

    for field in ["hostNetwork", "hostPID", "hostIPC"] {
        note(spec[field].is_true(), Baseline, &spec[field], &format_args!("{field} is true"));
    }
    for (kind, source) in volume_types(spec) {
        note(
            !RESTRICTED_VOLUMES.contains(&kind),
            if kind == "hostPath" { Baseline } else { Restricted },
            source,
            &format_args!("it has a {kind} volume"),
        );
    }
    for name in pod["sysctls"].items().map(|sysctl| &sysctl["name"]) {
        note(
            !SAFE_SYSCTLS.iter().any(|safe| name.text().starts_with(safe)),
            Baseline,
            name,
            &format_args!("it sets the sysctl {name}"),
        );
    }
    for container in workload.object.containers() {
        let (own, name) = (&container["securityContext"], &container["name"]);
        let effective = |field: &str| own[field].or(&pod[field]);
        note(
            own["privileged"].is_true(),
            Baseline,
            &own["privileged"],
            &format_args!("container {name} is privileged"),
        );
        note(
            own["procMount"] == "Unmasked" && !spec["hostUsers"].is_false(),
            Baseline,
            own,
            &format_args!("container {name} unmasks /proc"),
        );
        for port in container["ports"].items().filter(|port| port["hostPort"].int() > Some(0)) {
            note(
                true,
                Baseline,
                port,
                &format_args!("container {name} has the hostPort {}", port["hostPort"]),
            );
        }
        for added in
            own["capabilities"]["add"].items().filter(|added| added.text() != "NET_BIND_SERVICE")
        {
            note(
                true,
                if BASELINE_CAPABILITIES.contains(&added.text()) { Restricted } else { Baseline },
                added,
                &format_args!("container {name} adds {added}"),
            );
        }
        for profile in ["seccompProfile", "appArmorProfile"] {
            note(
                effective(profile)["type"] == "Unconfined",
                Baseline,
                effective(profile),
                &format_args!("container {name} has an unconfined {profile}"),
            );
        }
        let selinux = effective("seLinuxOptions");
        let is_custom = selinux["user"].is_set()
            || selinux["role"].is_set()
            || selinux["type"].filled().is_some_and(|kind| !kind.starts_with("container_"));
        note(
            is_custom,
            Baseline,
            selinux,
            &format_args!("container {name} has SELinux options of its own"),
        );

        if spec["os"]["name"] != "windows" {
            note(
                !own["allowPrivilegeEscalation"].is_false(),
                Restricted,
                name,
                &format_args!("container {name} lacks allowPrivilegeEscalation: false"),
            );
            note(
                !own["capabilities"]["drop"].texts().any(|dropped| dropped == "ALL"),
                Restricted,
                name,
                &format_args!("container {name} does not drop ALL capabilities"),
            );
            note(
                effective("seccompProfile").is_null(),
                Restricted,
                name,
                &format_args!("container {name} has no seccompProfile"),
            );
        }
        let may_be_root =
            !effective("runAsNonRoot").is_true() || effective("runAsUser").int() == Some(0);
        note(
            may_be_root && !spec["hostUsers"].is_false(),
            Restricted,
            name,
            &format_args!("container {name} lacks runAsNonRoot: true, or runs as UID 0"),
        );
    }
    found
}
