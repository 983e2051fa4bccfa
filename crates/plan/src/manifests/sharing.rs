//! What a cluster's pods have in common by the user's choice: volumes, a root, a cloud identity and
//! a directory.

use serde_json::{Value, json};
use slurmyard_api::access::Directory;
use slurmyard_api::names::Component;
use slurmyard_api::pod::PodOptions;
use slurmyard_api::volume::{SharedRoot, Volume};
use slurmyard_protocol::{Role, path};

use super::agent;
use super::merge::merge;
use crate::context::{Context, homes};
use crate::input::items;
use crate::revision::revision;

/// The init container that makes the shared root ready.
pub const PREPARE_ROOT: &str = "slurmyard-root";

fn directory<'a>(cx: &Context<'a>, component: Component) -> Option<&'a Directory> {
    cx.spec
        .directory
        .as_ref()
        .filter(|_| !matches!(component, Component::Console | Component::Database))
}

/// The part of a pod's revision that comes from here.
pub fn user_input(cx: &Context, component: Component) -> Value {
    let spec = cx.spec;
    let mut input = json!({ "directory": directory(cx, component) });
    if component.hosts_people() {
        input["volumes"] = json!(spec.volumes);
        input["homes"] = json!(cx.mounts_homes(component));
        input["sharedRoot"] =
            json!(spec.shared_root.as_ref().map(|root| (&root.claim, folder(root))));
        input["serviceAccountName"] = json!(spec.service_account_name);
        input["ssh"] = json!(component == Component::Worker && spec.ssh_to_workers);
    }
    input
}

pub fn add(cx: &Context, component: Component, options: &PodOptions, pod: &mut Value) {
    let mut extend = |volumes: Value, mounts: Value, init: Option<Value>| {
        let main = json!({ "name": component.container(), "volumeMounts": mounts });
        merge(
            &mut pod["spec"],
            &json!({
                "volumes": volumes,
                "containers": [main],
                "initContainers": Vec::from_iter(init)
            }),
        );
    };
    if let Some(root) = cx.spec.shared_root.as_ref().filter(|_| component.hosts_people()) {
        let image = cx.image(component, options);
        let fill = component == Component::Login
            || image == cx.image(Component::Login, &cx.spec.login.pod);
        let (volumes, mounts, init) = shared_root(cx, root, &image, fill);
        extend(volumes, mounts, Some(init));
    }
    if let Some(directory) = directory(cx, component) {
        // Where each component has its own image, that of the login pods has SSSD.
        let (volumes, mounts, sidecar) = sssd(cx, directory, &cx.image(Component::Login, options));
        extend(volumes, mounts, Some(sidecar));
    }
    if component.hosts_people() {
        let homes = Volume {
            path: homes::PATH.into(),
            claim: Some(cx.names.homes_claim()),
            ..Volume::default()
        };
        for wanted in
            Some(&homes).filter(|_| cx.mounts_homes(component)).into_iter().chain(&cx.spec.volumes)
        {
            let (volume, mount) = mounted(cx, wanted, &[]);
            extend(json!([volume]), json!([mount]), None);
        }
        merge(&mut pod["spec"], &json!({ "serviceAccountName": cx.spec.service_account_name }));
    }
}

/// A volume and its mount, in a pod that has the cluster's volumes and `others`.
pub fn mounted(cx: &Context, wanted: &Volume, others: &[Volume]) -> (Value, Value) {
    let (mut volume, mount) = volume(wanted);
    // Only with this does the kubelet leave a volume's files alone, where the platform adds an
    // `fsGroup`.
    let is_written = |claim: &String| {
        let mut all = cx.spec.volumes.iter().chain(others);
        cx.spec.shared_root.as_ref().is_some_and(|root| root.claim == *claim)
            || all.any(|it| it.claim.as_ref() == Some(claim) && !it.read_only)
    };
    if wanted.read_only && wanted.claim.as_ref().is_some_and(|claim| !is_written(claim)) {
        volume["persistentVolumeClaim"]["readOnly"] = json!(true);
    }
    (volume, mount)
}

/// Whether a pod has a volume that may hold files of the user's, whose group and mode an `fsGroup`
/// would rewrite.
pub fn has_users_files(cx: &Context, options: &PodOptions) -> bool {
    let template = json!(options.pod_template);
    let of_spec = cx.spec.volumes.iter().map(|it| volume(it).0);
    let is_made_for_it = |volume: &Value| {
        ["configMap", "downwardAPI", "emptyDir", "ephemeral", "projected", "secret"]
            .iter()
            .any(|kind| volume.get(kind).is_some())
    };
    !of_spec
        .chain(items(&template["spec"]["volumes"]).iter().cloned())
        .all(|volume| is_made_for_it(&volume))
}

/// Named after the claim, as a pod that lists one claim as two volumes never starts.
fn claim(name: &str) -> Value {
    json!({
        "name": format!("claim-{}", revision(json!(name))),
        "persistentVolumeClaim": { "claimName": name }
    })
}

fn volume(wanted: &Volume) -> (Value, Value) {
    let volume = wanted.claim.as_deref().map(claim).unwrap_or_else(|| {
        let mut volume = json!(wanted.source.clone().unwrap_or_default());
        volume["name"] = json!(format!("volume-{}", revision(json!(wanted.path))));
        volume
    });
    let mut mount = json!({ "name": volume["name"], "mountPath": wanted.path });
    merge(
        &mut mount,
        &json!({ "subPath": wanted.sub_path, "readOnly": wanted.read_only.then_some(true) }),
    );
    (volume, mount)
}

fn folder(root: &SharedRoot) -> String {
    format!("root-{}", root.generation.unwrap_or(1))
}

fn shared_root(cx: &Context, root: &SharedRoot, image: &str, fill: bool) -> (Value, Value, Value) {
    let (volume, folder) = (claim(&root.claim), folder(root));
    let own_slurm = |read_only: bool| {
        json!({
            "name": "slurmyard-slurm",
            "mountPath": path::OWN_SLURM,
            "readOnly": read_only
        })
    };
    let mut mounts = vec![
        own_slurm(true),
        json!({ "name": volume["name"], "mountPath": path::SHARED_ROOT, "subPath": folder }),
    ];
    mounts.extend(path::SHARED_FOLDERS.map(|shared| {
        json!({
            "name": volume["name"],
            "mountPath": format!("/{shared}"),
            "subPath": format!("{folder}/{shared}")
        })
    }));
    let mut init = json!({
        "name": PREPARE_ROOT,
        "image": image,
        // With CUDA's images, NVIDIA's runtime would mount this Node's driver among the files to be
        // copied.
        "env": [{ "name": "NVIDIA_VISIBLE_DEVICES", "value": "void" }],
        "securityContext": agent::as_root(),
        "volumeMounts": [
            agent::mount(), own_slurm(false),
            { "name": volume["name"], "mountPath": path::SHARED_VOLUME }
        ],
    });
    agent::run(cx, &mut init, Role::SharedRoot { folder, fill });
    (json!([volume, { "name": "slurmyard-slurm", "emptyDir": {} }]), json!(mounts), init)
}

fn sssd(cx: &Context, directory: &Directory, image: &str) -> (Value, Value, Value) {
    // A missing Secret is reported, and keeps no daemon from starting.
    let mut config = agent::secret(&directory.secret);
    merge(&mut config, &json!({ "name": "slurmyard-sssd-config", "secret": { "optional": true } }));
    let answers = |at: &str| json!({ "name": "slurmyard-sssd", "mountPath": at });
    let mut sidecar = json!({
        "name": "sssd",
        "image": directory.image.as_deref().unwrap_or(image),
        "restartPolicy": "Always",
        "securityContext": agent::as_root(),
        "volumeMounts": [
            agent::mount(), answers(path::SSSD),
            { "name": config["name"], "mountPath": path::DAEMON_MOUNT }
        ],
    });
    merge(
        &mut sidecar,
        &json!({ "resources": directory.resources, "securityContext": { "runAsNonRoot": false } }),
    );
    agent::run(cx, &mut sidecar, Role::Directory);
    let volumes = json!([config, { "name": "slurmyard-sssd", "emptyDir": {} }]);
    (volumes, json!([answers(path::SSSD), answers(path::SSSD_MARK)]), sidecar)
}
