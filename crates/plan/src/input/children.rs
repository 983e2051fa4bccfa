//! Everything but pods that carries a cluster's label.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;
use slurmyard_api::quantity::Quantity;
use slurmyard_protocol::Task;

use super::json::{Data, agent_image, data, items, main_container, text};
use super::key::{Key, Kind};
use super::meta::Meta;
use super::pod::task;

#[derive(Clone, Debug, Default)]
pub struct Children {
    pub claims: BTreeMap<String, Arc<Claim>>,
    pub workloads: BTreeMap<Key, Arc<Workload>>,
    pub others: BTreeMap<Key, Arc<Child>>,
}

#[derive(Debug)]
pub struct Claim {
    pub meta: Meta,
    pub is_bound: bool,
    /// Whether it has never had a volume.
    pub is_unused: bool,
    /// Whether it is ReadWriteMany.
    pub is_shared: bool,
    pub class: Option<String>,
    pub size: Option<Quantity>,
}

/// A StatefulSet or a Deployment.
#[derive(Debug)]
pub struct Workload {
    pub meta: Meta,
    pub replicas: usize,
    pub lacks_pods: bool,
    /// Whether its controller has seen the current spec.
    pub is_live: bool,
    /// Why a Deployment cannot make its pods.
    pub refusal: Option<String>,
    /// These three are of the pods that it would make.
    pub image: String,
    pub agent_image: String,
    pub task: Option<Task>,
}

#[derive(Debug)]
pub struct Child {
    pub meta: Meta,
    /// The content of a ConfigMap or a Secret.
    pub data: Data,
    /// To compare with the wanted object.
    pub json: Value,
}

/// Sets an entry, or with `None` removes it.
pub fn put<K: Ord, V>(map: &mut BTreeMap<K, V>, key: K, value: Option<V>) {
    match value {
        Some(value) => map.insert(key, value),
        None => map.remove(&key),
    };
}

impl Children {
    /// Puts an object in, or with `None` takes it out.
    pub fn set(&mut self, key: Key, object: Option<Value>) {
        let kind = key.kind;
        match kind {
            Kind::PersistentVolumeClaim => {
                put(&mut self.claims, key.name, object.map(|it| Claim::from(&it).into()))
            }
            Kind::StatefulSet | Kind::Deployment => {
                put(&mut self.workloads, key, object.map(|it| Workload::new(kind, &it).into()))
            }
            _ => {
                let child = |json| Child { meta: Meta::new(kind, &json), data: data(&json), json };
                put(&mut self.others, key, object.map(|it| child(it).into()));
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.claims.is_empty() && self.workloads.is_empty() && self.others.is_empty()
    }

    pub fn secret(&self, name: impl Into<String>) -> Option<&Child> {
        self.others.get(&Kind::Secret.named(name)).map(AsRef::as_ref)
    }
}

impl Child {
    pub fn entry(&self, key: &str) -> Option<&[u8]> {
        self.data.get(key).map(Vec::as_slice)
    }
}

impl From<&Value> for Claim {
    fn from(claim: &Value) -> Self {
        let (spec, phase) = (&claim["spec"], &claim["status"]["phase"]);
        Self {
            meta: Meta::new(Kind::PersistentVolumeClaim, claim),
            is_bound: phase == "Bound",
            is_unused: phase == "Pending" && spec["volumeName"].is_null(),
            is_shared: items(&spec["accessModes"]).contains(&"ReadWriteMany".into()),
            class: spec["storageClassName"].as_str().map(str::to_owned),
            size: Quantity::deserialize(&spec["resources"]["requests"]["storage"]).ok(),
        }
    }
}

impl Workload {
    fn new(kind: Kind, workload: &Value) -> Self {
        let (spec, status) = (&workload["spec"], &workload["status"]);
        let pod = &spec["template"]["spec"];
        let failure = items(&status["conditions"])
            .iter()
            .find(|it| it["type"] == "ReplicaFailure" && it["status"] == "True");
        Self {
            meta: Meta::new(kind, workload),
            replicas: spec["replicas"].as_u64().unwrap_or_default() as usize,
            lacks_pods: status["replicas"].as_i64() < spec["replicas"].as_i64(),
            is_live: status["observedGeneration"] == workload["metadata"]["generation"],
            refusal: failure.map(|it| text(&it["message"]).to_owned()),
            image: text(&main_container(pod)["image"]).to_owned(),
            agent_image: agent_image(pod).to_owned(),
            task: task(&spec["template"]),
        }
    }
}
