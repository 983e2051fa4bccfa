//! Reads a live cluster into the same form as a dump. It stores nothing there.
//!
//! What it learns beyond objects goes into one more object, a `DoctorSurvey`, so that a saved dump
//! gives the same findings.

mod api;
mod dry_run;
mod logs;
mod probe;

use std::collections::BTreeSet;

use futures::{StreamExt, stream};
use http::Method;
use jiff::Timestamp;
use serde_json::{Value, json};

pub use self::api::collection;
use self::api::{Api, CONCURRENCY, Reply};
use crate::load::Input;
use crate::model::item::plural;
use crate::model::texts::Texts;
use crate::model::world::World;
use crate::model::{certificate, helm};
use crate::node::Node;
use crate::object::{OWN_VERSION, Object, SURVEY_KIND, is_built_in};
use crate::options::Options;

const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";
const METADATA_ONLY: &str = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1";

const KINDS: [(&str, &[&str]); 12] = [
    (
        "v1",
        &[
            "Namespace",
            "Node",
            "Pod",
            "Service",
            "ServiceAccount",
            "PersistentVolume",
            "PersistentVolumeClaim",
            "ResourceQuota",
            "LimitRange",
            "ConfigMap",
            "Secret",
            "Event",
        ],
    ),
    ("apps/v1", &["Deployment", "StatefulSet", "DaemonSet", "ReplicaSet"]),
    ("batch/v1", &["Job", "CronJob"]),
    (
        "admissionregistration.k8s.io/v1",
        &["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"],
    ),
    ("apiextensions.k8s.io/v1", &["CustomResourceDefinition"]),
    ("apiregistration.k8s.io/v1", &["APIService"]),
    ("coordination.k8s.io/v1", &["Lease"]),
    ("discovery.k8s.io/v1", &["EndpointSlice"]),
    ("networking.k8s.io/v1", &["NetworkPolicy", "Ingress", "IngressClass"]),
    ("policy/v1", &["PodDisruptionBudget"]),
    ("storage.k8s.io/v1", &["StorageClass", "CSINode"]),
    ("rbac.authorization.k8s.io/v1", &["ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding"]),
];

#[derive(Debug, thiserror::Error)]
#[error("cannot read the cluster: {0}")]
pub struct Unreadable(String);

/// With `manifests`, each of their objects is also tried in a server-side dry run.
pub async fn survey(
    client: &kube::Client,
    manifests: Option<&Input>,
    options: &Options,
) -> Result<Input, Unreadable> {
    let api = Api(client);
    api.call(Method::GET, "/version", &[], None).await.and_then(Reply::json).map_err(Unreadable)?;
    let (mut input, mut listed, mut gaps) = (Input::default(), Vec::new(), Vec::new());
    let built_in = KINDS.iter().flat_map(|(api_version, kinds)| {
        kinds.iter().map(|kind| ((*api_version).to_owned(), (*kind).to_owned(), plural(kind)))
    });
    api.list_all(built_in.collect(), &mut input, &mut listed, &mut gaps).await;
    let custom = input
        .objects
        .iter()
        .filter(|object| object.kind() == "CustomResourceDefinition")
        .filter_map(|crd| {
            // The stored version needs no conversion, whose webhook may be the thing that is
            // broken.
            let stored = crd
                .crd()
                .versions()
                .iter()
                .find(|version| version.storage().is_true() && version.served().is_true());
            let version =
                stored.map(|version| version.name().text()).or(crd.served_versions().next())?;
            Some((
                format!("{}/{version}", crd.crd().group()),
                crd.crd().names().kind().to_string(),
                crd.crd().names().plural().to_string(),
            ))
        });
    api.list_all(custom.collect(), &mut input, &mut listed, &mut gaps).await;
    if listed.is_empty() {
        return Err(Unreadable(gaps.swap_remove(0)));
    }

    let (secrets, probes, trials) = {
        let texts = Texts::default();
        let world = World::new(manifests, Some(&input), &texts, options);
        let servers = world.served_hooks().flat_map(|(_, backend)| &backend.servers);
        let secrets = servers.flat_map(|server| {
            certificate::mounted_secrets(server)
                .map(|name| format!("/api/v1/namespaces/{}/secrets/{name}", server.namespace))
        });
        let records = world
            .releases()
            .map(|it| format!("/api/v1/namespaces/{}/secrets/{}", it.namespace, it.name()));

        (
            secrets.chain(records).collect::<BTreeSet<_>>(),
            probe::targets(&world),
            dry_run::trials(&world),
        )
    };
    let mut replies = stream::iter(&secrets)
        .map(|path| api.call(Method::GET, path, &[], None))
        .buffered(CONCURRENCY);
    while let Some(reply) = replies.next().await {
        if let Ok(mut secret) = reply.and_then(Reply::json) {
            helm::keep_outcome(&mut secret);
            certificate::keep_only_certificates(&mut secret);
            input.objects.push(stored(secret));
        }
    }
    logs::gather(&api, &mut input, options, &mut gaps).await;
    let probes: Vec<_> = stream::iter(probes)
        .map(|target| probe::call(&api, target))
        .buffered(CONCURRENCY)
        .collect()
        .await;
    let trials: Vec<_> = stream::iter(trials)
        .map(|trial| dry_run::attempt(&api, trial))
        .buffered(CONCURRENCY)
        .collect()
        .await;
    gaps.extend(probes.iter().chain(&trials).filter_map(|outcome| outcome.clone().err()));
    let found = |outcomes: Vec<Result<Value, String>>| {
        outcomes.into_iter().flatten().filter(Value::is_object).collect::<Value>()
    };
    input.objects.push(stored(json!({
        "apiVersion": OWN_VERSION,
        "kind": SURVEY_KIND,
        "metadata": { "name": "survey" },
        "time": Timestamp::now(),
        "listed": listed,
        "gaps": gaps,
        "probes": found(probes),
        "dryRuns": found(trials),
    })));
    Ok(input)
}

fn stored(value: Value) -> Object {
    let mut node = Node::from(&value);
    if let Some(metadata) = node.get_mut("metadata") {
        metadata.set("managedFields", Node::default());
        // It repeats the whole object, a Secret's values too.
        if let Some(annotations) = metadata.get_mut("annotations") {
            annotations.set(LAST_APPLIED, Node::default());
        }
    }
    Object { node, source: None, template: None }
}

impl Api<'_> {
    /// Each kind is its `apiVersion`, name and plural.
    async fn list_all(
        &self,
        kinds: Vec<(String, String, String)>,
        input: &mut Input,
        listed: &mut Vec<String>,
        gaps: &mut Vec<String>,
    ) {
        let lists = stream::iter(&kinds)
            .map(|(api_version, kind, plural)| self.list(api_version, kind, plural))
            .buffered(CONCURRENCY);
        for ((api_version, kind, plural), objects) in
            kinds.iter().zip(lists.collect::<Vec<_>>().await)
        {
            let group = api_version
                .split_once('/')
                .map(|(group, _)| group)
                .filter(|group| !is_built_in(group));
            match objects {
                Ok(objects) => {
                    input.objects.extend(objects);
                    listed.push(
                        group.map_or_else(|| kind.clone(), |group| format!("{kind}.{group}")),
                    );
                }
                Err(error) => gaps.push(format!("cannot list {plural}: {error}")),
            }
        }
    }

    async fn list(
        &self,
        api_version: &str,
        kind: &str,
        plural: &str,
    ) -> Result<Vec<Object>, String> {
        let (accept, filter) = match (api_version, kind) {
            ("v1", "Secret" | "ConfigMap") => (METADATA_ONLY, ""),
            ("v1", "Event") => ("application/json", "&fieldSelector=type%3DWarning"),
            _ => ("application/json", ""),
        };
        let (mut objects, mut token) = (Vec::new(), String::new());
        loop {
            let uri = format!(
                "{}?limit=500&continue={token}{filter}",
                collection(api_version, "", plural)
            );
            let mut page =
                self.call(Method::GET, &uri, &[("Accept", accept)], None).await?.json()?;
            for mut item in page["items"]
                .as_array_mut()
                .map(std::mem::take)
                .into_iter()
                .flatten()
                .filter(Value::is_object)
            {
                (item["apiVersion"], item["kind"]) = (json!(api_version), json!(kind));
                objects.push(stored(item));
            }
            match page["metadata"]["continue"].as_str().filter(|token| !token.is_empty()) {
                Some(next) => token = next.to_owned(),
                None => return Ok(objects),
            }
        }
    }
}
