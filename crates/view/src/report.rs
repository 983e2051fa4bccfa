//! A cluster on one page, from as much of Kubernetes and Slurm as has answered.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use slurmyard_api::names::Component;
use slurmyard_plan::input::{Pod, text};
use slurmyard_slurm::hostlist;

use crate::object::{condition, has_managed_database, is_observed, is_serving, name};
use crate::slurm::{Job, Node};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub name: String,
    pub namespace: String,
    pub ready: bool,
    pub reason: String,
    pub slurm_version: Option<String>,
    pub security: String,
    pub components: Vec<Pods>,
    pub node_sets: Vec<NodeSet>,
    pub nodes: Vec<Nodes>,
    /// Null if Slurm could not be asked.
    pub jobs: Option<Vec<Job>>,
    pub users: Count,
    pub accounts: Count,
    pub conditions: Vec<Condition>,
    /// What could not be read, and why.
    pub missing: Vec<String>,
}

#[derive(Serialize)]
pub struct Pods {
    pub component: Component,
    pub ready: usize,
    pub wanted: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct NodeSet {
    pub name: String,
    pub wanted: u64,
    pub in_service: u64,
    pub up_to_date: u64,
    pub draining: u64,
    pub confinement: Option<String>,
}

/// Those with the same state and reason.
#[derive(Serialize)]
pub struct Nodes {
    pub state: String,
    pub count: usize,
    pub names: String,
    pub reason: Option<String>,
}

#[derive(Serialize)]
pub struct Count {
    pub ready: usize,
    pub total: usize,
}

/// A condition that tells of something under way or amiss.
#[derive(Serialize)]
pub struct Condition {
    /// As kubectl takes it.
    pub object: String,
    #[serde(rename = "type")]
    pub kind: &'static str,
    pub reason: String,
    pub message: String,
}

/// What has been read of one cluster.
pub struct Reading<'a> {
    pub cluster: &'a Value,
    pub node_sets: Vec<Value>,
    pub users: Vec<Value>,
    pub accounts: Vec<Value>,
    pub checks: Vec<Value>,
    pub pods: Option<Vec<Pod>>,
    pub slurm: Option<(BTreeMap<String, Node>, Vec<Job>)>,
    /// What could not be read, and why.
    pub missing: Vec<String>,
}

impl Report {
    /// `program` is the command's name, for the advice.
    pub fn new(reading: Reading, program: &str) -> Self {
        let Reading {
            cluster: object,
            node_sets: sets,
            users,
            accounts,
            checks,
            pods,
            slurm,
            missing,
        } = reading;
        let (nodes, jobs) = slurm.unzip();
        let ready = condition(object, "Ready");
        let kinds = [
            ("slurmnodeset", &sets[..]),
            ("slurmcluster", std::slice::from_ref(object)),
            ("slurmuser", &users),
            ("slurmaccount", &accounts),
            ("slurmhealthcheck", &checks),
        ];
        Self {
            name: name(object).to_owned(),
            namespace: text(&object["metadata"]["namespace"]).to_owned(),
            ready: ready["status"] == "True",
            reason: ready["reason"].as_str().unwrap_or("NoStatus").to_owned(),
            slurm_version: object["status"]["slurmVersion"].as_str().map(str::to_owned),
            security: text(&object["spec"]["security"]).to_owned(),
            components: pods
                .as_ref()
                .map(|pods| components(&object["spec"], pods))
                .unwrap_or_default(),
            node_sets: sets.iter().map(NodeSet::of).collect(),
            nodes: by_state(nodes, &pods.unwrap_or_default()),
            jobs,
            users: Count::of(&users),
            accounts: Count::of(&accounts),
            conditions: conditions(&kinds, program),
            missing,
        }
    }
}

fn components(spec: &Value, pods: &[Pod]) -> Vec<Pods> {
    let accounting = &spec["accounting"];
    let count = |component| {
        let pods = || pods.iter().filter(|pod| pod.component == Some(component));
        let wanted = match component {
            Component::Worker => return None,
            Component::Controller if spec["controller"]["external"].is_object() => 0,
            Component::Controller => spec["controller"]["replicas"].as_u64().unwrap_or(1) as usize,
            Component::Accounting if accounting["external"].is_object() => 0,
            Component::Rest => 1,
            Component::Console => usize::from(spec["console"].is_object()),
            Component::LoginSet => {
                let sets = spec["loginSets"].as_object().into_iter().flatten();
                sets.map(|(_, set)| set["replicas"].as_u64().unwrap_or(1) as usize).sum()
            }
            Component::Login => spec["login"]["replicas"].as_u64().unwrap_or(1) as usize,
            Component::Accounting => usize::from(accounting.is_object()),
            Component::Database => usize::from(has_managed_database(spec)),
        };
        let ready = pods().filter(|pod| is_serving(pod)).count();
        (wanted + pods().count() > 0).then_some(Pods { component, ready, wanted })
    };
    Component::every().filter_map(count).collect()
}

/// Where Slurm says nothing of a worker, its pod does.
fn by_state(nodes: Option<BTreeMap<String, Node>>, pods: &[Pod]) -> Vec<Nodes> {
    let is_read = nodes.is_some();
    let mut nodes = nodes.unwrap_or_default();
    for pod in pods.iter().filter(|pod| !pod.worker.is_empty()) {
        let state = match &*pod.state_label {
            _ if pod.terminating => "terminating",
            "" => "starting",
            _ if is_read => "in no partition",
            state => state,
        };
        let name = pod.worker.clone();
        nodes.entry(name.clone()).or_insert(Node { name, state: state.to_owned(), reason: None });
    }
    let mut groups = BTreeMap::<_, Vec<&str>>::new();
    for node in nodes.values() {
        groups.entry((&node.reason, &node.state)).or_default().push(&node.name);
    }
    let groups = groups.into_iter().map(|((reason, state), names)| Nodes {
        state: state.clone(),
        count: names.len(),
        names: hostlist::compress(names),
        reason: reason.clone(),
    });
    groups.collect()
}

/// A cluster's conditions repeat those of its node sets, and `Degraded` repeats `Ready`. Each is
/// told once.
fn conditions(kinds: &[(&str, &[Value])], program: &str) -> Vec<Condition> {
    let mut told: Vec<Condition> = Vec::new();
    for (resource, object) in
        kinds.iter().flat_map(|(kind, objects)| objects.iter().map(move |object| (kind, object)))
    {
        let id = format!("{resource}/{}", name(object));
        if !is_observed(object) {
            let message = format!(
                "the operator has not seen this spec yet; if that lasts, `{program} doctor` may \
                 say why"
            );
            told.push(Condition {
                object: id.clone(),
                kind: "Progressing",
                reason: "NotObserved".into(),
                message,
            });
        }
        let first = told.len();
        for (kind, calm) in
            [("Ready", "Ready"), ("Degraded", "Healthy"), ("Progressing", "Settled")]
        {
            let found = condition(object, kind);
            let (reason, message) = (text(&found["reason"]), text(&found["message"]));
            let is_calm = found.is_null()
                || reason == calm
                || (kind, text(&found["status"])) == ("Ready", "True");
            // Two users may well have the same trouble.
            let earlier = &told[if *resource == "slurmcluster" { 0 } else { first }..];
            let is_new =
                |part: &&str| !earlier.iter().any(|earlier| earlier.message.contains(part));
            let message = Vec::from_iter(message.split("; ").filter(is_new)).join("; ");
            if !is_calm && !message.is_empty() {
                told.push(Condition {
                    object: id.clone(),
                    kind,
                    reason: reason.to_owned(),
                    message,
                });
            }
        }
    }
    told
}

impl NodeSet {
    fn of(set: &Value) -> Self {
        let count = |field: &str| set["status"][field].as_u64().unwrap_or(0);
        Self {
            name: name(set).to_owned(),
            wanted: count("desiredReplicas"),
            in_service: count("readyReplicas"),
            up_to_date: count("updatedReplicas"),
            draining: count("drainingReplicas"),
            confinement: set["status"]["confinement"].as_str().map(str::to_owned),
        }
    }
}

impl Count {
    fn of(objects: &[Value]) -> Self {
        let ready =
            objects.iter().filter(|object| condition(object, "Ready")["status"] == "True").count();
        Self { ready, total: objects.len() }
    }
}
