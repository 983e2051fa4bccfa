//! What every container that runs the agent has.

use serde_json::{Value, json};
use slurmyard_api::names::Component;
use slurmyard_protocol::{Outside, Role, Task, path, port};

use crate::context::Context;

/// What root needs to start jobs and sessions as other users, all within Pod Security `baseline`.
const ROOT_CAPABILITIES: [&str; 10] = [
    "AUDIT_WRITE",
    "CHOWN",
    "DAC_OVERRIDE",
    "FOWNER",
    "FSETID",
    "KILL",
    "NET_BIND_SERVICE",
    "SETGID",
    "SETUID",
    "SYS_CHROOT",
];

/// Tells the agent in a finished pod what to do.
pub fn assign(cx: &Context, pod: &mut Value, role: Role) {
    run(cx, &mut pod["spec"]["containers"][0], role);
}

pub fn run(cx: &Context, container: &mut Value, role: Role) {
    let controller = cx.names.component(Component::Controller);
    let backup = cx.is_paired.then(|| cx.names.backup_controller());
    let external = cx.spec.controller.external.as_ref().map(|external| Outside {
        hosts: external.hosts.clone(),
        port: external.port.map_or(port::SLURMCTLD, |port| port as u16),
    });
    let task = Task {
        role,
        controller,
        uid: cx.identity.uid as u32,
        gid: cx.identity.gid as u32,
        backup,
        external,
        ipv6: cx.is_ipv6(),
    };
    container["command"] = json!([path::AGENT, "run"]);
    container["args"] = json!([json!(task).to_string()]);
}

/// The security context of a container that runs as root.
pub fn as_root() -> Value {
    json!({
        "runAsUser": 0,
        "runAsGroup": 0,
        "capabilities": { "drop": ["ALL"], "add": ROOT_CAPABILITIES }
    })
}

pub fn mount() -> Value {
    json!({ "name": "slurmyard-bin", "mountPath": path::BIN, "readOnly": true })
}

/// A volume's source that only the container's own user can read.
pub fn secret(name: &str) -> Value {
    json!({ "secret": { "secretName": name, "defaultMode": 0o400 } })
}
