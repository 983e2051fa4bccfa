//! The changes that a plan asks for.

use jiff::SignedDuration;
use serde_json::{Value, json};
use slurmyard_slurm::accounting::Edit;
use slurmyard_slurm::model::Allocation;
use slurmyard_slurm::rest::Change;

use crate::input::{FRESH, Key, Kind, Meta, Pod, PodId, Subject};

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub action: Action,
    /// To be recorded once the action has succeeded.
    pub event: Option<Event>,
}

/// Where an action makes an object, an existing one that is not the cluster's is a conflict.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Make or update an object, by server-side apply.
    Apply(Object),
    /// Make an object that is never updated as a whole.
    Create(Object),
    /// Make a Secret with a new random key in it.
    CreateKey(Object, KeyKind),
    /// Remove a worker's outdated record from Slurm, and only then make its pod.
    Reshape {
        worker: String,
        pod: Object,
    },
    /// Have the API server check a pod without making it, and only then make its trial.
    Try {
        pod: Object,
        trial: Object,
    },
    /// A JSON merge patch, for the object with this UID only.
    Patch {
        key: Key,
        uid: String,
        patch: Value,
    },
    /// `force` does not wait for a kubelet that is gone.
    Delete {
        key: Key,
        uid: String,
        force: bool,
    },
    /// Give a Node a condition, in place of any of the same type.
    MarkNode {
        node: String,
        condition: Value,
    },
    ChangeWorkers {
        workers: Vec<String>,
        change: Change,
    },
    /// Set a worker down, which requeues its jobs, if the API server confirms that it has no pod
    /// but the dead one.
    FailWorker {
        worker: String,
        pod: Option<String>,
        dead_uid: Option<String>,
        reason: Option<String>,
        /// Whether the pod may be alive behind a broken network. Slurm then first forgets its
        /// address: an order to end a job that arrived late would be answered, and the answer taken
        /// for the next run's.
        is_cut_off: bool,
        /// To be requeued first, as for [`Self::RequeueJob`].
        heterogeneous: Vec<u32>,
    },
    /// Requeue a heterogeneous job by its leader, or cancel it if Slurm says that it cannot be.
    /// Setting a node down would leave running the parts that come after the one on that node.
    RequeueJob(u32),
    ForgetWorker(String),
    /// By its own number, as slurmrestd takes no task by its array's.
    HastenJob(u32),
    /// A write to the accounting database. It is due only once that has been read since the last
    /// one.
    EditAccountingDb(Edit),
    /// Queue a job that stands for pods.
    SubmitPlaceholder(Allocation),
    /// Give one that is pending the comment and the excluded nodes of this.
    UpdatePlaceholder(u32, Allocation),
    CancelPlaceholder(u32),
    /// The event is recorded on the pod once the change has been made.
    ChangeQueuedPod {
        pod: PodId,
        change: Option<PodChange>,
        event: Option<PodEvent>,
    },
}

/// Each patch is a JSON merge patch that names the version that it was planned from.
#[derive(Clone, Debug, PartialEq)]
pub enum PodChange {
    Patch(Value),
    PatchStatus(Value),
    /// With the pod's own grace period.
    Delete,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PodEvent {
    pub warning: bool,
    pub reason: &'static str,
    pub message: String,
}

impl Action {
    pub fn subject(&self) -> Subject {
        match self {
            Self::Apply(object)
            | Self::Create(object)
            | Self::CreateKey(object, _)
            | Self::Try { trial: object, .. }
            | Self::Reshape { pod: object, .. } => Subject::Object(object.key.clone()),
            Self::Patch { key, .. } | Self::Delete { key, .. } => Subject::Object(key.clone()),
            Self::MarkNode { node, .. } => Subject::Node(node.clone()),
            Self::ChangeWorkers { change, .. } => Subject::Workers(change.clone()),
            Self::FailWorker { worker, .. } | Self::ForgetWorker(worker) => {
                Subject::Worker(worker.clone())
            }
            Self::RequeueJob(job)
            | Self::HastenJob(job)
            | Self::UpdatePlaceholder(job, _)
            | Self::CancelPlaceholder(job) => Subject::Job(*job),
            Self::SubmitPlaceholder(job) => Subject::Placeholder(job.comment.clone()),
            Self::ChangeQueuedPod { pod, .. } => Subject::QueuedPod(pod.clone()),
            Self::EditAccountingDb(edit) => Subject::AccountingDb(edit.subject()),
        }
    }

    pub fn changes_slurm(&self) -> bool {
        matches!(self, Self::Reshape { .. })
            || !matches!(
                self.subject(),
                Subject::Object(_) | Subject::Node(_) | Subject::QueuedPod(_)
            )
    }

    /// Whether the action is only right while the reading of Slurm that led to it is fresh.
    pub fn rests_on_reading(&self) -> bool {
        self.changes_slurm()
            || matches!(self, Self::Delete { key: Key { kind: Kind::Pod, .. }, .. })
            || matches!(self, Self::ChangeQueuedPod { change: Some(_), .. })
    }

    /// Whether the action may still be begun, this long after the reading that led to it.
    pub fn is_in_time(&self, since_reading: SignedDuration) -> bool {
        since_reading <= FRESH || !self.rests_on_reading()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    pub key: Key,
    pub body: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyKind {
    Auth,
    Jwt,
    SshHost,
    Password,
}

/// For [`Action::FailWorker`], given the pods that the API server itself has of the worker: one
/// that is in the way.
pub fn living_pod<'a>(pods: &'a [Value], dead_uid: Option<&str>) -> Option<&'a Value> {
    pods.iter().find(|pod| pod["metadata"]["uid"].as_str() != dead_uid)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub about: Key,
    pub uid: String,
    pub warning: bool,
    pub reason: &'static str,
    pub message: String,
}

impl Meta {
    pub(crate) fn patch(&self, patch: Value) -> Action {
        Action::Patch { key: self.key.clone(), uid: self.uid.clone(), patch }
    }

    pub(crate) fn delete(&self) -> Option<Action> {
        let (key, uid) = (self.key.clone(), self.uid.clone());
        (!self.terminating).then_some(Action::Delete { key, uid, force: false })
    }
}

impl Pod {
    pub(crate) fn delete(&self, force: bool) -> Action {
        Action::Delete { key: Kind::Pod.named(&self.name), uid: self.uid.clone(), force }
    }

    pub(crate) fn patch(&self, metadata: Value) -> Action {
        let patch = json!({ "metadata": metadata });
        Action::Patch { key: Kind::Pod.named(&self.name), uid: self.uid.clone(), patch }
    }
}
