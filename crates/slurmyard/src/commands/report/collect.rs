//! Gathering a report's files from as much of Kubernetes and Slurm as will answer.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use futures::future::join_all;
use jiff::Timestamp;
use serde_json::{Value, json};
use slurmyard_api::names::Component;
use slurmyard_api::{crd, labels};
use slurmyard_client::kubernetes::{collection, resource};
use slurmyard_doctor::printable::printable;
use slurmyard_plan::input::{Pod, items, text};
use slurmyard_redact::{Redactor, Suspect};
use slurmyard_view::object::{is_active, name};

use super::bundle::Bundle;
use super::logs::{self, Limits};
use crate::support::cluster::Cluster;
use crate::support::output::Format;
use crate::support::remote;

const CHILDREN: [(&str, &str); 8] = [
    ("v1", "Pod"),
    ("v1", "Service"),
    ("v1", "PersistentVolumeClaim"),
    ("v1", "ConfigMap"),
    ("apps/v1", "StatefulSet"),
    ("apps/v1", "Deployment"),
    ("policy/v1", "PodDisruptionBudget"),
    ("networking.k8s.io/v1", "NetworkPolicy"),
];
/// Scripts and the other files of Slurm's are their authors' own text, which may hold anything.
const CONFIGURATION: [&str; 4] = ["slurm.conf", "cgroup.conf", "gres.conf", "topology.conf"];
/// The queue is without jobs' names, commands and comments.
const COMMANDS: [(&str, &[&str]); 6] = [
    ("ping", &["scontrol", "ping"]),
    ("sdiag", &["sdiag"]),
    ("config", &["scontrol", "show", "config"]),
    ("partitions", &["scontrol", "--all", "show", "partitions"]),
    ("nodes", &["scontrol", "--all", "--oneliner", "show", "nodes"]),
    ("queue", &["squeue", "--all", "--format=%i %P %u %T %M %l %D %C %m %b %R"]),
];

/// What has been read, secrets and all.
struct Collector<'a> {
    cluster: &'a Cluster,
    /// By kind.
    objects: BTreeMap<String, Vec<Value>>,
    raw: Bundle,
}

pub async fn all(cluster: &Cluster, limits: &Limits, now: Timestamp) -> Bundle {
    let mut it = Collector { cluster, objects: BTreeMap::new(), raw: Bundle::default() };
    it.resources().await;
    let secrets = it.list("v1", "Secret", "?fieldSelector=type!%3Dhelm.sh/release.v1").await;
    let operators = it.operators().await;
    it.events().await;
    it.nodes().await;
    it.configuration();
    it.slurm().await;
    if secrets.is_some() || limits.unchecked_logs {
        let logs = logs::read(cluster, limits, it.of_kind("Pod"), &operators).await;
        it.raw.files.extend(logs.files);
        it.raw.missing.extend(logs.missing);
    } else {
        it.raw.missing.push(
            "logs, as they cannot be checked for the Secrets' values: pass --unchecked-logs".into(),
        );
    }
    let version = cluster.kubernetes.get("/version").await.map_err(Into::into);
    let version = it.known("Kubernetes' version", version).flatten().unwrap_or_default();
    let summary = format!(
        "SlurmCluster {}/{}, at {now:.0}\nCommand     {}\nOperator    {}\nKubernetes  {}\n\
         Slurm       {}\n\n{}",
        cluster.namespace,
        cluster.name,
        env!("CARGO_PKG_VERSION"),
        operators.first().map_or("", |pod| text(&pod["spec"]["containers"][0]["image"])),
        text(&version["gitVersion"]),
        text(&cluster.object["status"]["slurmVersion"]),
        it.conditions(),
    );
    it.objects.insert("Operator".into(), operators);
    it.redacted(&secrets.unwrap_or_default(), &summary)
}

impl Collector<'_> {
    fn known<T>(&mut self, what: &str, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.raw.missing.push(format!("{what}: {error:#}"))).ok()
    }

    fn of_kind(&self, kind: &str) -> &[Value] {
        self.objects.get(kind).map_or(&[], Vec::as_slice)
    }

    async fn list(&mut self, api_version: &str, kind: &str, query: &str) -> Option<Vec<Value>> {
        let resource = resource(api_version, kind);
        let path = collection(&resource, Some(&self.cluster.namespace));
        let list = self.cluster.kubernetes.list(&format!("{path}{query}")).await;
        self.known(&resource.plural, list.map_err(Into::into))
    }

    async fn resources(&mut self) {
        let cluster = self.cluster;
        for definition in crd::all() {
            let names = &definition["spec"]["names"];
            let objects = match text(&names["kind"]) {
                "SlurmCluster" => Some(vec![cluster.object.clone()]),
                kind => self.known(text(&names["plural"]), cluster.members(kind).await),
            };
            self.objects.insert(text(&names["kind"]).to_owned(), objects.unwrap_or_default());
        }
        for (api_version, kind) in CHILDREN {
            let query = format!("?labelSelector={}={}", labels::CLUSTER, cluster.name);
            let objects = self.list(api_version, kind, &query).await;
            self.objects.insert(kind.to_owned(), objects.unwrap_or_default());
        }
    }

    async fn operators(&mut self) -> Vec<Value> {
        let selector = format!("app.kubernetes.io/name=slurmyard,!{}", labels::CLUSTER);
        let path = |namespace| {
            format!("{}?labelSelector={selector}", collection(&resource("v1", "Pod"), namespace))
        };
        let mut found = self.cluster.kubernetes.list(&path(None)).await;
        // Somebody who may not look everywhere may still look where it usually is.
        for namespace in ["slurmyard-system", &self.cluster.namespace] {
            if found.is_err() {
                let pods = self.cluster.kubernetes.list(&path(Some(namespace))).await;
                found = pods.ok().filter(|pods| !pods.is_empty()).map_or(found, Ok);
            }
        }
        let found = found.map_err(Into::into).and_then(|pods| {
            ensure!(!pods.is_empty(), "it has no pod");
            Ok(pods)
        });
        self.known("the operator", found).unwrap_or_default()
    }

    fn conditions(&self) -> String {
        let ours = self.objects.iter().filter(|(kind, _)| kind.starts_with("Slurm"));
        let mut lines = String::new();
        for (kind, object) in
            ours.flat_map(|(kind, objects)| objects.iter().map(move |object| (kind, object)))
        {
            let conditions = items(&object["status"]["conditions"]);
            lines += &format!(
                "{kind}/{}{}\n",
                name(object),
                if conditions.is_empty() { ": no status" } else { "" }
            );
            for condition in conditions {
                let [kind, status, reason, message] =
                    ["type", "status", "reason", "message"].map(|it| text(&condition[it]));
                lines += &format!("  {kind}={status} {reason}: {message}\n");
            }
        }
        lines
    }

    async fn events(&mut self) {
        let Some(events) = self.list("v1", "Event", "").await else { return };
        let names = BTreeSet::from_iter(self.objects.values().flatten().map(name));
        // A pod that is gone is known only by its name.
        let prefixes =
            Vec::from_iter(Component::every().map(|it| self.cluster.names().component(it)));
        let mut lines = Vec::new();
        for event in &events {
            let [kind, name] = ["kind", "name"].map(|key| text(&event["involvedObject"][key]));
            if names.contains(name) || prefixes.iter().any(|prefix| name.starts_with(prefix)) {
                let time = event["lastTimestamp"]
                    .as_str()
                    .unwrap_or(text(&event["metadata"]["creationTimestamp"]));
                let [level, reason, message] =
                    ["type", "reason", "message"].map(|key| text(&event[key]));
                let count = event["count"].as_u64().unwrap_or(1);
                lines.push(format!("{time} {level} {reason} x{count} {kind}/{name}: {message}\n"));
            }
        }
        lines.sort();
        self.raw.files.insert("events.txt".into(), lines.concat());
    }

    /// Those that the cluster's pods are on, or all if a pod has found none.
    async fn nodes(&mut self) {
        let nodes = self.cluster.kubernetes.list(&collection(&resource("v1", "Node"), None)).await;
        let mut nodes = self.known("nodes", nodes.map_err(Into::into)).unwrap_or_default();
        let used = BTreeSet::from_iter(
            self.of_kind("Pod").iter().map(|pod| text(&pod["spec"]["nodeName"])),
        );
        nodes.retain(|node| used.contains(name(node)) || used.contains(""));
        let brief = |node: &Value| {
            let status = ["nodeInfo", "allocatable", "conditions"]
                .map(|key| (key, node["status"][key].clone()));
            let metadata = json!({ "name": name(node), "labels": node["metadata"]["labels"] });
            json!({
                "metadata": metadata,
                "spec": node["spec"],
                "status": Value::from_iter(status)
            })
        };
        self.objects.insert("Node".into(), nodes.iter().map(brief).collect());
    }

    fn configuration(&mut self) {
        let wanted = self.cluster.names().config();
        let map = self.of_kind("ConfigMap").iter().find(|map| name(map) == wanted).cloned();
        let Some(map) =
            self.known("slurm.conf", map.with_context(|| format!("found no ConfigMap {wanted}")))
        else {
            return;
        };
        for file in CONFIGURATION.iter().filter(|file| map["data"][file].is_string()) {
            self.raw.files.insert(format!("config/{file}"), text(&map["data"][file]).to_owned());
        }
    }

    async fn slurm(&mut self) {
        let pods = self.of_kind("Pod").iter().map(Pod::from);
        let hosts = pods.filter(|pod| {
            pod.running && matches!(pod.component, Some(Component::Controller | Component::Login))
        });
        let pod = hosts.min_by_key(|pod| (!is_active(pod), pod.component));
        let Some(pod) = self
            .known("sdiag and Slurm's state", pod.context("no controller or login pod is running"))
        else {
            return;
        };
        let (cluster, pod) = (self.cluster, &pod);
        let outputs =
            join_all(COMMANDS.map(|(_, command)| remote::capture(cluster, pod, command))).await;
        for ((file, command), output) in COMMANDS.into_iter().zip(outputs) {
            let file = format!("slurm/{file}.txt");
            let Some(output) = self.known(&file, output) else { continue };
            if output.status != 0 {
                self.raw
                    .missing
                    .push(format!("{file}: {} failed, and the file has its words", command[0]));
            }
            self.raw.files.insert(file, output.stdout + &output.stderr);
        }
    }

    /// The only way from what was read to what is written.
    fn redacted(mut self, secrets: &[Value], summary: &str) -> Bundle {
        let mut redactor =
            Redactor::new([self.cluster.name.clone(), self.cluster.namespace.clone()]);
        for secret in secrets {
            // slurm.conf has most of slurmdbd.conf's lines too.
            if name(secret) == self.cluster.names().accounting_config() {
                redactor.learn_configuration(secret);
            } else {
                redactor.learn_secret(secret);
            }
        }
        let is_ours =
            |secret: &&Value| secret["metadata"]["labels"][labels::CLUSTER] == *self.cluster.name;
        self.objects.insert("Secret".into(), secrets.iter().filter(is_ours).cloned().collect());
        for (kind, objects) in &mut self.objects {
            let suspect = if kind.starts_with("Slurm") { Suspect::All } else { Suspect::Named };
            objects.iter_mut().for_each(|object| redactor.strip(object, suspect, &|_| false));
        }
        let files = self.raw.files.iter().map(|(file, text)| (file.clone(), redactor.text(text)));
        let missing = self.raw.missing.iter().map(|line| printable(redactor.text(line)));
        let mut bundle = Bundle { files: files.collect(), missing: missing.collect() };
        for (kind, objects) in self.objects.into_iter().filter(|(_, objects)| !objects.is_empty()) {
            let mut objects = Value::from(objects);
            redactor.strings(&mut objects);
            match Format::Yaml.render(&objects) {
                Ok(text) => _ = bundle.files.insert(format!("objects/{kind}.yaml"), text),
                Err(error) => bundle.missing.push(format!("objects/{kind}.yaml: {error}")),
            }
        }
        let missing =
            String::from_iter(bundle.missing.iter().map(|line| format!("Not collected: {line}\n")));
        bundle.files.insert("summary.txt".into(), format!("{}\n{missing}", redactor.text(summary)));
        bundle
    }
}
