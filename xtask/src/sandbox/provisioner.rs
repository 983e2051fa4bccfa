//! The provisioner of both StorageClasses: a disk for a claim of the default class, and for one of
//! `shared` a folder that both nodes see.

use std::fs::Permissions;
use std::io::BufReader;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::disk::{self, folder};
use super::layout::PROVISIONER;
use super::presence;
use crate::json::{items, text};
use crate::process::{Run, command};
use crate::{files, wait};

const PROVISIONED_BY: &str = "pv.kubernetes.io/provisioned-by";

const SHARED: &str = "shared";

/// Returns only on failure.
pub fn run() -> Result<()> {
    presence::require_inside()?;
    let (ended, first_end) = std::sync::mpsc::channel();
    let handlers: [(_, fn(&Value) -> _); 2] =
        [("persistentvolumeclaims", provision), ("persistentvolumes", reclaim)];
    for (resource, handle) in handlers {
        let ended = ended.clone();
        std::thread::spawn(move || ended.send(watch(resource, handle)));
    }
    first_end.recv()?
}

/// Hands each object to `handle`, and again when it changes. Every new watch starts with a full
/// list.
fn watch(resource: &str, handle: fn(&Value) -> Result<()>) -> Result<()> {
    loop {
        let mut kubectl =
            command("kubectl get --all-namespaces --watch --output-watch-events --output json")
                .arg(resource)
                .stdout(Stdio::piped())
                .spawn()
                .context("cannot start kubectl")?;
        let events = BufReader::new(kubectl.stdout.take().context("kubectl has no output")?);
        for event in
            serde_json::Deserializer::from_reader(events).into_iter::<Value>().map_while(Result::ok)
        {
            if event["type"] != "DELETED"
                && let Err(error) = wait::until(resource, 5, || handle(&event["object"]))
            {
                eprintln!("{}: {error:#}", event["object"]["metadata"]["name"]);
            }
        }
        eprintln!("The watch on {resource} ended ({})", kubectl.wait()?);
        std::thread::sleep(std::time::Duration::from_secs(1));
    }
}

fn provision(claim: &Value) -> Result<()> {
    let Some((name, volume)) = volume_for(claim) else { return Ok(()) };
    let spec = &claim["spec"];
    if spec["storageClassName"] == SHARED {
        files::create_folder(folder(&name))?;
        // A hostPath volume ignores fsGroup, so any user must be able to write.
        std::fs::set_permissions(folder(&name), Permissions::from_mode(0o777))?;
    } else if items(&spec["accessModes"]).iter().any(|mode| text(mode).ends_with("Many")) {
        return apply(&refusal(claim, &name)?);
    } else {
        disk::format(&name, text(&spec["resources"]["requests"]["storage"]))?;
    }
    apply(&volume)
}

fn apply(object: &Value) -> Result<()> {
    command("kubectl apply --server-side --validate=false --filename -")
        .input(&object.to_string())?
        .run()
}

/// The event with which a driver of disks answers a claim for several Nodes.
fn refusal(claim: &Value, volume: &str) -> Result<Value> {
    let metadata = &claim["metadata"];
    Ok(json!({
        "apiVersion": "v1",
        "kind": "Event",
        "metadata": {"namespace": metadata["namespace"], "name": volume},
        "involvedObject": {
            "apiVersion": "v1",
            "kind": "PersistentVolumeClaim",
            "namespace": metadata["namespace"],
            "name": metadata["name"],
            "uid": metadata["uid"]
        },
        "type": "Warning",
        "reason": "ProvisioningFailed",
        "lastTimestamp": command("date --utc +%FT%TZ").read()?,
        "message": "rpc error: code = InvalidArgument desc = a disk is for one Node at a time",
    }))
}

/// The volume that a claim waits for, and its name, if it is ours to make.
fn volume_for(claim: &Value) -> Option<(String, Value)> {
    let (metadata, spec) = (&claim["metadata"], &claim["spec"]);
    let wanted = metadata["annotations"]["volume.kubernetes.io/storage-provisioner"] == PROVISIONER
        && metadata["deletionTimestamp"].is_null()
        && spec["volumeName"].is_null()
        && spec["volumeMode"] != "Block";
    let name = format!("pvc-{}", metadata["uid"].as_str().filter(|_| wanted)?);
    let mut volume = json!({
        "apiVersion": "v1",
        "kind": "PersistentVolume",
        "metadata": {"name": name, "annotations": {PROVISIONED_BY: PROVISIONER}},
        "spec": {
            "storageClassName": spec["storageClassName"],
            "accessModes": spec["accessModes"],
            "capacity": {"storage": spec["resources"]["requests"]["storage"]},
            "claimRef": {
                "namespace": metadata["namespace"],
                "name": metadata["name"],
                "uid": metadata["uid"]
            },
            "persistentVolumeReclaimPolicy": "Delete",
        },
    });
    if spec["storageClassName"] == SHARED {
        volume["spec"]["hostPath"] = json!({"path": folder(&name), "type": "Directory"});
    } else {
        volume["spec"]["flexVolume"] = json!({"driver": disk::DRIVER});
    }
    Some((name, volume))
}

fn reclaim(volume: &Value) -> Result<()> {
    let released = volume["metadata"]["annotations"][PROVISIONED_BY] == PROVISIONER
        && volume["status"]["phase"] == "Released"
        && volume["spec"]["persistentVolumeReclaimPolicy"] == "Delete";
    let Some(name) = volume["metadata"]["name"].as_str().filter(|_| released) else {
        return Ok(());
    };
    files::remove_folder(folder(name))?;
    command("kubectl delete persistentvolume --ignore-not-found --wait=false").arg(name).run()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn claim() -> Value {
        json!({
            "metadata": {
                "namespace": "lab", "name": "home", "uid": "42",
                "annotations": {"volume.kubernetes.io/storage-provisioner": PROVISIONER},
            },
            "spec": {
                "accessModes": ["ReadWriteMany"],
                "resources": {"requests": {"storage": "1Gi"}}
            },
        })
    }

    #[test]
    fn a_volume_is_reserved_for_its_claim() {
        let (name, volume) = volume_for(&claim()).unwrap();
        assert_eq!(name, "pvc-42");
        assert_eq!(
            volume["spec"]["claimRef"],
            json!({"namespace": "lab", "name": "home", "uid": "42"})
        );
        assert_eq!(volume["spec"]["accessModes"], json!(["ReadWriteMany"]));
    }

    #[test]
    fn bound_dying_raw_and_foreign_claims_are_left_alone() {
        for (part, field, value) in [
            ("spec", "volumeName", json!("other")),
            ("spec", "volumeMode", json!("Block")),
            ("metadata", "deletionTimestamp", json!("2026-01-01T00:00:00Z")),
            ("metadata", "annotations", json!({})),
        ] {
            let mut claim = claim();
            claim[part][field] = value;
            assert_eq!(volume_for(&claim), None, "{field}");
        }
    }
}
