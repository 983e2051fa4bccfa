//! The Kubernetes objects in a backup: the cluster's resources, its keys, and what the resources
//! refer to.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use slurmyard_api::names::Names;
use slurmyard_client::kubernetes::{Error, path};
use slurmyard_plan::input::{Key, Kind, items, owner};

use crate::support::cluster::Cluster;
use crate::support::output;

/// The SlurmCluster, and then its members of each kind, the oldest first.
pub async fn resources(cluster: &Cluster) -> Result<Vec<Value>> {
    let mut resources = vec![cluster.object.clone()];
    for kind in Kind::CUSTOM.into_iter().filter(|kind| *kind != Kind::SlurmCluster) {
        resources.extend(cluster.members(&kind.to_string()).await?);
    }
    Ok(resources)
}

/// With the list of UIDs that were given at sign-in, which cannot be made again either.
pub fn keys(names: Names) -> Vec<Key> {
    let secrets =
        [names.auth_key(), names.jwt_key(), names.ssh_host_key(), names.database_password()];
    secrets
        .map(|name| Kind::Secret.named(name))
        .into_iter()
        .chain([Kind::ConfigMap.named(names.uids())])
        .collect()
}

/// The ConfigMaps and Secrets that resources name, in fields of their own or in pieces of pods.
pub fn references(resources: &[Value]) -> BTreeSet<Key> {
    let mut found = BTreeSet::new();
    resources.iter().for_each(|resource| search("", &resource["spec"], &mut found));
    found
}

fn search(field: &str, value: &Value, found: &mut BTreeSet<Key>) {
    let kind = match field {
        "configMap" | "configMapRef" | "configMapKeyRef" => Some(Kind::ConfigMap),
        "secret"
        | "secretName"
        | "secretRef"
        | "secretKeyRef"
        | "clientSecret"
        | "imagePullSecrets"
        | "nodePublishSecretRef" => Some(Kind::Secret),
        // The keys in these are the user's own words.
        "annotations" | "labels" | "matchLabels" | "nodeSelector" | "settings" => return,
        _ => None,
    };
    let is_name = |name: &&str| {
        name.starts_with(char::is_alphanumeric)
            && name
                .chars()
                .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-.".contains(c))
    };
    let name = value.as_str().or(value["name"].as_str()).filter(is_name);
    found.extend(kind.zip(name).map(|(kind, name)| kind.named(name)));
    items(value).iter().for_each(|item| search(field, item, found));
    value.as_object().into_iter().flatten().for_each(|(field, value)| search(field, value, found));
}

/// Returns the objects, and the names of those that there was no right to read.
pub async fn collect(cluster: &Cluster) -> Result<(Vec<Value>, Vec<String>)> {
    let (mut objects, mut left_out) = (resources(cluster).await?, Vec::new());
    let keys = keys(cluster.names());
    let has_sign_in = cluster.object["spec"]["console"]["signIn"].is_object();
    for key in references(&objects).into_iter().chain(keys.clone()).collect::<BTreeSet<_>>() {
        let is_uids = key == Kind::ConfigMap.named(cluster.names().uids());
        match cluster.kubernetes.get(&path(&cluster.namespace, &key)).await {
            // The operator makes again what the cluster owns.
            Ok(Some(object)) if owner(&object) == cluster.object["metadata"]["uid"].as_str() => {}
            Ok(Some(object)) => objects.push(object),
            Ok(None) if key.name == cluster.names().database_password() || is_uids => {}
            Ok(None) => output::warn(format_args!("{key} does not exist, so the backup lacks it")),
            // A schedule's rights may be from before there was such a list.
            Err(Error { code: Some(403), .. }) if is_uids && !has_sign_in => {}
            Err(Error { code: Some(403), .. }) if is_uids || !keys.contains(&key) => {
                left_out.push(key.to_string())
            }
            Err(error) => return Err(error).with_context(|| format!("cannot read {key}")),
        }
    }
    Ok((objects.into_iter().map(portable).collect(), left_out))
}

/// Without what ties it to one namespace or one API server.
pub fn portable(mut object: Value) -> Value {
    object["metadata"] = pick(&object["metadata"], &["name", "labels", "annotations"]);
    object
}

/// Those of the fields that an object has.
pub fn pick(object: &Value, fields: &[&str]) -> Value {
    let present = fields.iter().filter(|field| !object[field].is_null());
    json!(
        present
            .map(|field| (field.to_string(), object[field].clone()))
            .collect::<serde_json::Map<_, _>>()
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn references_are_found_in_specs_and_in_pieces_of_pods() {
        let pod = json!({
            "metadata": { "labels": { "secret": "no" } },
            "spec": {
                "containers": [{
                    "env": [{
                        "name": "A",
                        "valueFrom": { "secretKeyRef": { "name": "e", "key": "k" } }
                    }],
                    "envFrom": [{ "configMapRef": { "name": "f" } }],
                }],
                "volumes": [{
                    "name": "v",
                    "projected": { "sources": [{ "configMap": { "name": "g" } }] }
                }],
            },
        });
        let spec = json!({
            "imagePullSecrets": [{ "name": "a" }],
            "scripts": { "prolog": [{ "configMap": "b" }] },
            "accounting": {
                "database": { "password": { "secret": "c" }, "tls": { "clientSecret": "d" } }
            },
            "volumes": [
                { "source": { "secret": { "secretName": "h" } } },
                { "source": { "secret": "../pods" } }
            ],
            "login": { "podTemplate": pod },
        });
        let found =
            Vec::from_iter(references(&[json!({ "spec": spec })]).iter().map(Key::to_string));
        assert_eq!(
            found.join(", "),
            "ConfigMap b, ConfigMap f, ConfigMap g, Secret a, Secret c, Secret d, Secret e, \
             Secret h"
        );
    }
}
