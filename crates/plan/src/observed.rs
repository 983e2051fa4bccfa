//! The planner's input: one cluster, seen whole.

mod needs;
mod node;
mod pod;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use k8s_openapi::ByteString;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use slurmyard_api::{SlurmAccount, SlurmCluster, SlurmHealthCheck, SlurmNodeSet, SlurmUser};
use slurmyard_slurm::accounting::AccountingDb;
use slurmyard_slurm::model;

pub use self::node::{Node, Taint};
pub use self::pod::{Exit, Pod, Trouble, task};
use crate::action::{Failure, Subject};
use crate::memory::Memory;

/// A reading of Slurm that is older than this decides nothing.
pub const FRESH: SignedDuration = SignedDuration::from_secs(10);

#[derive(Clone, Debug, Default)]
pub struct Observed {
    pub namespace: String,
    /// The cluster's name, which node sets may use though no such cluster exists.
    pub name: String,
    pub installation: Arc<Installation>,
    pub cluster: Option<Parsed<SlurmCluster>>,
    pub node_sets: Vec<Parsed<SlurmNodeSet>>,
    pub users: Vec<Parsed<SlurmUser>>,
    pub accounts: Vec<Parsed<SlurmAccount>>,
    pub checks: Vec<Parsed<SlurmHealthCheck>>,
    /// Of [`Observed::unlisted_sets`], those that the API server has confirmed are gone.
    pub absent_sets: BTreeSet<String>,
    pub namespace_annotations: BTreeMap<String, String>,
    /// Everything but pods that carries the cluster's label.
    pub children: BTreeMap<Key, Arc<Value>>,
    pub pods: BTreeMap<String, Arc<Pod>>,
    pub nodes: Arc<BTreeMap<String, Node>>,
    /// Nodes that have missed a heartbeat, which Kubernetes may still call ready.
    pub silent_nodes: BTreeSet<String>,
    /// Each StorageClass, and whether it is a default one.
    pub storage_classes: BTreeMap<String, bool>,
    /// Of [`Observed::wanted_sources`], those that exist.
    pub sources: BTreeMap<Key, Arc<Data>>,
    pub slurm: Slurm,
    /// When the operator last finished a request that may have changed Slurm.
    pub slurm_changed_at: Option<Timestamp>,
    /// The newest reading of the accounting database, or why there is none. It is taken beside the
    /// passes, so that a slow database holds up nothing else.
    pub accounting_db: Option<Result<Arc<AccountingDb>, String>>,
    /// By pod, for [`Observed::agents_to_ask`]: the answer, or `None` if there was none.
    pub agents: BTreeMap<String, Option<slurmyard_protocol::Status>>,
    /// By UID, for [`Observed::stuck_objects`]: the newest warning event.
    pub warnings: BTreeMap<String, String>,
    pub failures: BTreeMap<Subject, Failure>,
    pub memory: Memory,
}

/// The content of a ConfigMap or Secret.
pub type Data = BTreeMap<String, Vec<u8>>;

/// The operator's own settings.
#[derive(Clone, Debug, Default)]
pub struct Installation {
    pub agent_image: String,
    pub agent_pull_policy: String,
    pub slurm_image: String,
    pub database_image: String,
    /// Where the operator runs.
    pub namespace: String,
    pub pull_secrets: Vec<String>,
    /// For the pods of a cluster that names none.
    pub priority_class: Option<String>,
    pub cluster_domain: String,
    /// Keys of the taints that announce a Node's removal.
    pub disruption_taints: Vec<String>,
    /// The conditions that health checks may give to Nodes.
    pub node_conditions: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub enum Slurm {
    /// There is no slurmrestd to ask.
    #[default]
    NotAsked,
    Failed(String),
    Read(Reading),
}

#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// When the first request was sent.
    pub taken_at: Timestamp,
    pub release: String,
    pub nodes: Vec<model::Node>,
    /// Read after the nodes, and only when [`Memory::wants_jobs`].
    pub jobs: Option<Vec<model::Job>>,
    /// Read with the whole queue, and only when [`Memory::wants_queue`].
    pub reservations: Option<Vec<model::Reservation>>,
    /// Set for a large cluster or a long queue, which is too dear to read whole for every plan.
    pub partial_read: Option<PartialRead>,
}

/// Which parts of a reading are as new as its time says. The others are from earlier readings.
#[derive(Clone, Debug, Default)]
pub struct PartialRead {
    /// The workers whose records have been read, along with any suspended job. If there is one,
    /// they include all that any plan has had in [`Memory::to_confirm`] since the last. `None` is
    /// for all workers.
    pub confirmed: Option<BTreeSet<String>>,
    /// When the list of jobs was asked for, if it was for this reading.
    pub jobs_listed_at: Option<Timestamp>,
}

impl Reading {
    /// Whether a step may rest on what this says of a worker, or on its saying nothing.
    pub fn confirms(&self, worker: &str) -> bool {
        let confirmed =
            self.partial_read.as_ref().and_then(|partial_read| partial_read.confirmed.as_ref());
        confirmed.is_none_or(|confirmed| confirmed.contains(worker))
    }

    /// The jobs and when they were listed, if none can be missing.
    pub fn whole_queue(&self) -> Option<(&[model::Job], Timestamp)> {
        let listed_at =
            self.partial_read.as_ref().map_or(Some(self.taken_at), |it| it.jobs_listed_at);
        self.jobs.as_deref().zip(listed_at)
    }
}

/// A custom resource, which the API server may hold though it is not one that this release can
/// read.
#[derive(Clone, Debug)]
pub enum Parsed<T> {
    Valid(Arc<T>),
    Invalid(Arc<Invalid>),
}

#[derive(Clone, Debug)]
pub struct Invalid {
    pub key: Key,
    pub object: Value,
    pub error: String,
}

impl<T> Parsed<T> {
    pub fn valid(&self) -> Option<&T> {
        match self {
            Self::Valid(valid) => Some(valid),
            Self::Invalid(_) => None,
        }
    }
}

impl Invalid {
    pub fn slurm_name(&self) -> &str {
        self.object["spec"]["slurmName"].as_str().unwrap_or(&self.key.name)
    }
}

impl<T: DeserializeOwned> Parsed<T> {
    pub fn new(kind: Kind, object: Value) -> Self {
        match serde_path_to_error::deserialize(&object) {
            Ok(valid) => Self::Valid(Arc::new(valid)),
            Err(error) => {
                let key = kind.named(text(&object["metadata"]["name"]));
                Self::Invalid(Arc::new(Invalid { key, error: error.to_string(), object }))
            }
        }
    }
}

/// The kinds that the planner names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    ConfigMap,
    Deployment,
    NetworkPolicy,
    PersistentVolumeClaim,
    Pod,
    PodDisruptionBudget,
    Secret,
    Service,
    SlurmAccount,
    SlurmCluster,
    SlurmHealthCheck,
    SlurmNodeSet,
    SlurmUser,
    StatefulSet,
}

impl Kind {
    /// Slurmyard's own.
    pub const CUSTOM: [Self; 5] = [
        Self::SlurmAccount,
        Self::SlurmCluster,
        Self::SlurmHealthCheck,
        Self::SlurmNodeSet,
        Self::SlurmUser,
    ];
    /// Those in [`Observed::children`].
    pub const CHILDREN: [Self; 8] = [
        Self::ConfigMap,
        Self::Deployment,
        Self::NetworkPolicy,
        Self::PersistentVolumeClaim,
        Self::PodDisruptionBudget,
        Self::Secret,
        Self::Service,
        Self::StatefulSet,
    ];

    pub fn api_version(self) -> &'static str {
        match self {
            Self::ConfigMap
            | Self::PersistentVolumeClaim
            | Self::Pod
            | Self::Secret
            | Self::Service => "v1",
            Self::Deployment | Self::StatefulSet => "apps/v1",
            Self::PodDisruptionBudget => "policy/v1",
            Self::NetworkPolicy => "networking.k8s.io/v1",
            Self::SlurmAccount
            | Self::SlurmCluster
            | Self::SlurmHealthCheck
            | Self::SlurmNodeSet
            | Self::SlurmUser => slurmyard_api::API_VERSION,
        }
    }

    pub fn named(self, name: impl Into<String>) -> Key {
        Key { kind: self, name: name.into() }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// An object in the cluster's namespace.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    pub kind: Kind,
    pub name: String,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.name)
    }
}

/// A string field, or nothing.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// A list field, or nothing.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The content of a ConfigMap or a Secret.
pub fn data(object: &Value) -> Data {
    let encoded = |field: &str| {
        BTreeMap::<String, ByteString>::deserialize(&object[field]).unwrap_or_default()
    };
    let decoded = |field: &str| encoded(field).into_iter().map(|(key, bytes)| (key, bytes.0));
    // The items of a listing do not say their kind, but only a Secret has a type.
    if object["kind"] == "Secret" || object["type"].is_string() {
        return decoded("data").collect();
    }
    let plain = object["data"].as_object().into_iter().flatten();
    plain
        .map(|(key, value)| (key.clone(), text(value).as_bytes().to_vec()))
        .chain(decoded("binaryData"))
        .collect()
}

/// The UID of an object's controlling owner.
pub fn owner(object: &Value) -> Option<&str> {
    let owners = items(&object["metadata"]["ownerReferences"]);
    owners.iter().find(|owner| owner["controller"] == true).map(|owner| text(&owner["uid"]))
}

/// Whether an object that exists is the one that a cluster wants under that name. What the cluster
/// owns is known by its owner. Keys and claims may have none, and are found again by their label.
pub fn is_same_child(existing: &Value, wanted: &Value) -> bool {
    let label = |object: &Value, key| object["metadata"]["labels"][key].clone();
    let labelled = [slurmyard_api::labels::CLUSTER, slurmyard_api::labels::NODE_SET]
        .iter()
        .all(|key| label(existing, key) == label(wanted, key));
    match (owner(existing), owner(wanted)) {
        (None, None) => labelled,
        (None, Some(_)) => labelled && wanted["kind"] == "PersistentVolumeClaim",
        (existing, wanted) => existing == wanted,
    }
}
