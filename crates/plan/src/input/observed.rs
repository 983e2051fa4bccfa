//! One cluster, seen whole.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jiff::Timestamp;
use slurmyard_api::{SlurmAccount, SlurmCluster, SlurmHealthCheck, SlurmNodeSet, SlurmUser};
use slurmyard_slurm::accounting::AccountingDb;

use super::children::Children;
use super::failure::{Failure, Subject};
use super::installation::Installation;
use super::json::Data;
use super::key::Key;
use super::limit_range::LimitRange;
use super::memory::Memory;
use super::node::Node;
use super::pod::Pod;
use super::queued_pod::QueuedPod;
use super::reading::Slurm;
use super::resource::Parsed;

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
    /// The namespace's annotations, unless it could not be read.
    pub namespace_annotations: BTreeMap<String, String>,
    pub namespace_error: Option<String>,
    pub children: Children,
    pub pods: BTreeMap<String, Arc<Pod>>,
    /// Others' pods, of any namespace, that name this cluster's queue and have not ended.
    pub queued_pods: Vec<Arc<QueuedPod>>,
    /// Watched namespaces whose pods have yet to be listed.
    pub unlisted_namespaces: BTreeSet<String>,
    pub nodes: Arc<BTreeMap<String, Node>>,
    /// Nodes that have missed a heartbeat, which Kubernetes may still call ready.
    pub silent_nodes: BTreeSet<String>,
    /// Each StorageClass, and whether it is a default one.
    pub storage_classes: BTreeMap<String, bool>,
    /// All of the namespace's together.
    pub limit_range: LimitRange,
    /// Of [`Observed::wanted_sources`], those that are not known to be absent: the content, or why
    /// it cannot be read.
    pub sources: BTreeMap<Key, Result<Arc<Data>, String>>,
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
