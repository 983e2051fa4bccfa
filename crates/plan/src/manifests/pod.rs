//! The pod that every component starts from: the agent, its volumes, and the security mode.

use k8s_openapi::api::core::v1::PodTemplateSpec;
use serde::Deserialize;
use serde_json::{Value, json};
use slurmyard_api::cluster::Security;
use slurmyard_api::labels;
use slurmyard_api::names::Component;
use slurmyard_api::pod::{Fragment, PodOptions, Resources};
use slurmyard_api::quantity::Quantity;
use slurmyard_protocol::{env, hook, identities, key, path, port};

use super::merge::{append, merge};
use super::metadata::{owned_labels, selector};
use super::{agent, sharing};
use crate::context::Context;
use crate::input::{AGENT_CONTAINER, LimitRange, items};
use crate::output::Reason;

/// In MiB: what the container runtime itself needs.
const LEAST_MEMORY: u64 = 6;
/// Part of every revision. Raising it replaces all pods, as for a changed spec.
const EDITION: u32 = 2;
/// The taints of a Node whose kubelet does not report.
pub const SILENT_NODE: [&str; 2] =
    ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"];

/// The init container that brings Slurm's commands.
const LENDER: &str = "slurmyard-commands";

pub const STATE_VOLUME: &str = "slurmyard-state";

/// The input that every pod's revision covers. The operator's own settings are no part of it.
pub fn user_input(cx: &Context, component: Component, options: &PodOptions) -> Value {
    let mut input = json!({
        "edition": EDITION,
        "image": cx.image(component, options),
        "resources": options.resources,
        "podTemplate": options.pod_template,
        "imagePullSecrets": cx.spec.image_pull_secrets,
        "priorityClassName": cx.spec.priority_class_name,
        "externalController": cx.spec.controller.external,
    });
    merge(&mut input, &sharing::user_input(cx, component));
    input
}

/// Merges the user's template over a pod. The labels that selectors use are not the user's to
/// change.
pub fn customize(
    cx: &Context,
    component: Component,
    mut pod: Value,
    template: &Fragment,
) -> Result<Value, Reason> {
    let invalid =
        |error: String| Reason::Invalid(format!("the {component}'s podTemplate: {error}"));
    if let Some(field) =
        template.0.keys().find(|field| !["metadata", "spec"].contains(&field.as_str()))
    {
        return Err(invalid(format!("write {field} under spec or metadata")));
    }
    merge(&mut pod, &json!(template));
    check(&pod, component).map_err(invalid)?;
    merge(&mut pod, &json!({ "metadata": { "labels": selector(cx, component) } }));
    Ok(pod)
}

fn check(pod: &Value, component: Component) -> Result<(), String> {
    // A pod takes fractions such as `cpu: 0.5`, which these types do not.
    let mut typed = pod.clone();
    for list in ["/spec/containers", "/spec/initContainers"] {
        let containers =
            typed.pointer_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
        containers
            .filter_map(Value::as_object_mut)
            .for_each(|container| _ = container.remove("resources"));
    }
    let typed: PodTemplateSpec =
        serde_path_to_error::deserialize(&typed).map_err(|error| error.to_string())?;
    let containers = typed.spec.map(|spec| spec.containers).unwrap_or_default();
    let main = component.container();
    match containers.iter().find(|container| container.image.is_none()) {
        Some(other) => Err(format!(
            "container {} has no image; if you mean the main container, name it {main}",
            other.name
        )),
        None if containers.first().is_none_or(|first| first.name != main) => {
            Err(format!("keep the container {main}"))
        }
        None => Ok(()),
    }
}

/// What a component reads its keys, configuration and state from: each volume's name, path and
/// source.
fn inputs(cx: &Context, component: Component) -> Vec<(&'static str, &'static str, Value)> {
    use Component::{Accounting, Console, Controller, Database, Login, LoginSet, Rest, Worker};
    let names = cx.names;
    let state = |claim: String| {
        (STATE_VOLUME, path::STATE, json!({ "persistentVolumeClaim": { "claimName": claim } }))
    };
    let secret = |name: String| agent::secret(&name);
    let mut inputs = vec![("slurmyard-files", path::FILES_MOUNT, secret(names.files(component)))];
    if !matches!(component, Console | Database | Rest) {
        inputs.push(("slurmyard-auth-key", path::AUTH_KEY_MOUNT, secret(names.auth_key())));
    }
    if matches!(component, Controller | Accounting) {
        inputs.push(("slurmyard-jwt-key", path::JWT_KEY_MOUNT, secret(names.jwt_key())));
    }
    if component.is_login() || (component == Worker && cx.spec.ssh_to_workers) {
        inputs.push(("slurmyard-ssh-key", path::SSH_KEY_MOUNT, secret(names.ssh_host_key())));
    }
    let daemons = |name| ("slurmyard-config", path::DAEMON_MOUNT, secret(name));
    match component {
        Controller => {
            let config = json!({ "configMap": { "name": names.config() } });
            inputs.extend([
                ("slurmyard-config", path::CANDIDATE, config),
                state(names.state_claim()),
            ]);
        }
        Accounting => {
            inputs.push(daemons(names.accounting_config()));
            inputs.extend(cx.has_archive().then(|| state(names.archive_claim())));
        }
        Database => {
            inputs.extend([daemons(names.database_password()), state(names.database_claim())])
        }
        Console => inputs.extend(cx.sign_in().map(|_| state(names.console_claim()))),
        Login | LoginSet => {
            let volume = annotation_volume(labels::CLOSES_AT, key::CLOSES_AT);
            inputs.push(("slurmyard-closing", path::CLOSING_MOUNT, volume));
        }
        Rest | Worker => {}
    }
    if component != Database {
        let piece = |index| {
            json!({
                "configMap": { "name": names.identities_piece(index), "optional": index > 0 }
            })
        };
        let pieces = json!({
            "projected": { "sources": Value::from_iter((0..identities::PIECES).map(piece)) }
        });
        inputs.push(("slurmyard-identities", path::IDENTITIES_MOUNT, pieces));
    }
    inputs
}

/// A volume's source, with one of the pod's annotations in a file that follows it.
pub fn annotation_volume(annotation: &str, file: &str) -> Value {
    let field = format!("metadata.annotations['{annotation}']");
    let item = json!({ "path": file, "fieldRef": { "fieldPath": field } });
    json!({ "projected": { "sources": [{ "downwardAPI": { "items": [item] } }] } })
}

/// A pod's `metadata` and `spec`.
pub fn base(cx: &Context, component: Component, options: &PodOptions) -> Value {
    let (names, installation) = (cx.names, &cx.observed.installation);
    let is_root = cx.spec.security != Security::Restricted && component.hosts_people();

    let mut volumes = vec![
        json!({ "name": "slurmyard-bin", "emptyDir": {} }),
        json!({ "name": "slurmyard-run", "emptyDir": {} }),
    ];
    let mut mounts = vec![agent::mount(), json!({ "name": "slurmyard-run", "mountPath": "/run" })];
    if !is_root {
        let file = |name| {
            json!({
                "name": "slurmyard-bin",
                "mountPath": format!("/etc/{name}"),
                "subPath": name
            })
        };
        mounts.extend(["passwd", "group"].map(file));
    }
    let spares_files = component.hosts_people() && sharing::has_users_files(cx, options);
    for (name, at, mut volume) in inputs(cx, component) {
        // With no `fsGroup` the files are root's, and the pod has just the one user.
        if !is_root && spares_files && volume["secret"].is_object() {
            volume["secret"]["defaultMode"] = json!(0o444);
        }
        volume["name"] = json!(name);
        volumes.push(volume);
        mounts.push(json!({ "name": name, "mountPath": at }));
    }

    // slurmrestd refuses to run in group 0.
    let gid = if component == Component::Rest && cx.identity.gid == 0 {
        cx.identity.uid
    } else {
        cx.identity.gid
    };
    let mut pod_security = json!({
        "runAsUser": cx.identity.uid,
        "runAsGroup": gid,
        "seccompProfile": { "type": "RuntimeDefault" }
    });
    if !is_root {
        merge(
            &mut pod_security,
            &json!({ "runAsNonRoot": true, "fsGroupChangePolicy": "OnRootMismatch" }),
        );
        match cx.identity.fs_group {
            group if spares_files => pod_security["supplementalGroups"] = json!([group]),
            group => pod_security["fsGroup"] = json!(group),
        }
    }
    let security = match (is_root, cx.spec.security, component) {
        (false, ..) => confined(),
        (true, Security::Privileged, Component::Worker) => {
            json!({
                "runAsUser": 0,
                "runAsGroup": 0,
                "privileged": true,
                "seccompProfile": { "type": "Unconfined" }
            })
        }
        (true, ..) => agent::as_root(),
    };

    let own_secrets = Vec::from_iter(cx.spec.image_pull_secrets.iter().map(|it| &it.name));
    let other_secrets = installation.pull_secrets.iter().filter(|it| !own_secrets.contains(it));
    let pull_secrets = own_secrets.iter().copied().chain(other_secrets);
    let pull_secrets = Value::from_iter(pull_secrets.map(|name| json!({ "name": name })));
    let from_field = |name: &str, field: &str| {
        json!({
            "name": name,
            "valueFrom": { "fieldRef": { "fieldPath": field } }
        })
    };

    let mut pod = json!({
        "metadata": {
            "labels": owned_labels(cx),
            "annotations": {
                "kubectl.kubernetes.io/default-container": component.container(),
            },
        },
        "spec": {
            "automountServiceAccountToken": false,
            "enableServiceLinks": false,
            "dnsConfig": {
                "searches": [
                    format!(
                        "{}.{}.svc.{}", names.hosts(), cx.observed.namespace,
                        installation.cluster_domain
                    )
                ],
            },
            "imagePullSecrets":
                pull_secrets,
            "securityContext": pod_security,
            "initContainers": [{
                "name": AGENT_CONTAINER,
                "image": installation.agent_image,
                "imagePullPolicy": installation.agent_pull_policy,
                "command": ["/slurmyard-agent", "install"],
                "securityContext": confined(),
                "volumeMounts": [{ "name": "slurmyard-bin", "mountPath": path::BIN }],
            }],
            "containers": [{
                "name": component.container(),
                "image": cx.image(component, options),
                "workingDir": "/tmp",
                "env": [
                    { "name": "SLURM_CONF", "value": path::SLURM_CONF },
                    from_field(env::POD_UID, "metadata.uid"),
                    from_field(env::NODE, "spec.nodeName"),
                ],
                "securityContext": security,
                "readinessProbe": {
                    "httpGet": { "path": "/ready", "port": port::AGENT },
                    "periodSeconds": 2,
                    "timeoutSeconds": 3
                },
                "volumeMounts": mounts,
            }],
            "volumes": volumes,
        },
    });
    if component == Component::Controller {
        append(&mut pod["spec"]["initContainers"][0]["command"], [json!(hook::MAIL)]);
    }
    if component == Component::Console {
        without_agent(cx, &mut pod["spec"]);
    }
    let main = json!({ "name": component.container(), "resources": options.resources });
    let spec = json!({
        "priorityClassName":
            cx.spec.priority_class_name.as_ref().or(installation.priority_class.as_ref()),
        "containers": [main]
    });
    merge(&mut pod, &json!({ "metadata": { "labels": selector(cx, component) }, "spec": spec }));
    // An image of slurmrestd alone has no `squeue`, as with Slinky's.
    let controllers = cx.image(Component::Controller, options);
    if component == Component::Rest && controllers != cx.image(component, options) {
        let lender = json!({
            "name": LENDER,
            "image": controllers,
            "command": [path::AGENT, "lend"],
            "securityContext": confined(),
            "volumeMounts": [{ "name": "slurmyard-bin", "mountPath": path::BIN }],
        });
        append(&mut pod["spec"]["initContainers"], [lender]);
    }
    merge(&mut pod["spec"], &on_architecture(cx));
    sharing::add(cx, component, options, &mut pod);
    pod
}

/// The security context of a container that may do nothing special.
pub fn confined() -> Value {
    json!({ "allowPrivilegeEscalation": false, "capabilities": { "drop": ["ALL"] } })
}

/// The console is in the operator's image, and answers as an agent does.
fn without_agent(cx: &Context, spec: &mut Value) {
    let is_needed = |it: &&Value| it["name"] != "slurmyard-bin" && it["name"] != "slurmyard-run";
    let needed = |list: &Value| Value::from_iter(items(list).iter().filter(is_needed).cloned());
    (spec["volumes"], spec["initContainers"]) = (needed(&spec["volumes"]), json!([]));
    let main = &mut spec["containers"][0];
    (main["volumeMounts"], main["workingDir"]) = (needed(&main["volumeMounts"]), json!("/"));
    let own = json!({
        "command": [path::CONSOLE],
        "imagePullPolicy": cx.observed.installation.agent_pull_policy,
        "securityContext": { "readOnlyRootFilesystem": true },
    });
    merge(main, &own);
}

/// The part of a pod's spec that keeps it where its images can run.
pub fn on_architecture(cx: &Context) -> Value {
    let architecture = cx.observed.installation.architecture.as_ref();
    json!({ "nodeSelector": architecture.map(|it| json!({ "kubernetes.io/arch": it })) })
}

/// Kubernetes would evict the pod five minutes after its kubelet had fallen silent, with its jobs
/// running well. The operator deletes it as soon as the Node is really lost.
pub fn outlast_kubelet(pod: &mut Value) {
    let list = &mut pod["spec"]["tolerations"];
    let lacking =
        SILENT_NODE.iter().filter(|key| items(list).iter().all(|own| own["key"] != **key));
    let more =
        lacking.map(|key| json!({ "key": key, "operator": "Exists", "effect": "NoExecute" }));
    let more = Vec::from_iter(more);
    append(list, more);
}

/// For a container that does next to nothing. Equal requests and limits satisfy any ratio that a
/// LimitRange sets between them.
pub fn least_resources(range: &LimitRange) -> Value {
    if range.is_empty() {
        return json!({
            "requests": { "cpu": "10m", "memory": "16Mi" },
            "limits": { "cpu": "1", "memory": "512Mi" }
        });
    }
    let amounts = json!({
        "cpu": range.nearest("cpu", Quantity::from_millicores(100)),
        "memory": range.nearest("memory", Quantity::from_mebibytes(128)),
    });
    json!({ "requests": amounts, "limits": amounts })
}

/// Those of a pod's main container.
pub fn resources(pod: &Value) -> Result<Resources, serde_json::Error> {
    Option::deserialize(&pod["spec"]["containers"][0]["resources"]).map(Option::unwrap_or_default)
}

/// Kubernetes takes `512m` for half a byte, and finds out only when the container cannot start.
pub fn check_memory(resources: &Resources) -> Result<(), Reason> {
    match resources
        .amount("memory")
        .filter(|amount| amount.value() > 0.0 && amount.mebibytes() < LEAST_MEMORY)
    {
        Some(amount) => Err(Reason::Invalid(format!(
            "memory: {amount} is less than {LEAST_MEMORY}Mi: write it in Mi or Gi"
        ))),
        None => Ok(()),
    }
}

/// Gives our init containers the main one's CPU and memory. That adds nothing to the pod's total,
/// and satisfies a quota or policy that demands them of every container, and the Guaranteed class.
pub fn size_agent_like_main(pod: &mut Value) {
    let mut resources = json!({});
    for (kind, resource) in
        [("requests", "cpu"), ("requests", "memory"), ("limits", "cpu"), ("limits", "memory")]
    {
        if let amount @ (Value::String(_) | Value::Number(_)) =
            &pod["spec"]["containers"][0]["resources"][kind][resource]
        {
            resources[kind][resource] = amount.clone();
        }
    }
    let containers =
        pod.pointer_mut("/spec/initContainers").and_then(Value::as_array_mut).into_iter().flatten();
    let is_ours = |container: &&mut Value| {
        [AGENT_CONTAINER, LENDER, sharing::PREPARE_ROOT]
            .iter()
            .any(|name| container["name"] == *name)
    };
    for container in containers.filter(is_ours).filter(|container| container["resources"].is_null())
    {
        container["resources"] = resources.clone();
    }
}
