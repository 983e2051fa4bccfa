//! Carries out one action of a plan, or writes one status.

use http::Method;
use jiff::Timestamp;
use serde_json::{Value, json};
use slurmyard_api::labels;
use slurmyard_client::admission;
use slurmyard_client::cache::{ClusterId, Feed, object_id, resource_version};
use slurmyard_client::kubernetes::{Error, Kubernetes, collection, path, resource_of};
use slurmyard_client::pods::Endpoint;
use slurmyard_client::queue::Queue;
use slurmyard_plan::Action;
use slurmyard_plan::input::{Failure, Kind, Meta, PodId, text};
use slurmyard_plan::output::{
    Event, KeyKind, Object, PodChange, PodEvent, StatusWrite, living_pod,
};
use slurmyard_slurm::rest::{Change, Client};

use crate::keys;

/// The API server's limit on an event's message.
const MAX_EVENT_CHARS: usize = 1000;

/// No slurmd listens in the controller's own pod.
const NOWHERE: &str = "localhost";

/// What an action did to Kubernetes: a version that a watch of a namespace will come to.
pub type Written = Option<(Feed, String, u64)>;

fn written(feed: Feed, object: &Value) -> Written {
    Some((feed, object_id(object).0, resource_version(object)))
}

pub struct Executor<'a> {
    pub kubernetes: &'a Kubernetes,
    pub slurm: Option<&'a Client<Endpoint>>,
    pub queue: Option<&'a Queue<Endpoint>>,
    /// The client that the accounting database was last read with.
    pub accounting_db: Option<&'a Client<Endpoint>>,
    pub cluster: &'a ClusterId,
}

fn of_slurm(error: impl ToString) -> Failure {
    Failure::Slurm(error.to_string())
}

/// An object that has gone, or been made again, needs nothing more from this plan.
fn unless_gone(kind: Kind, result: Result<Value, Error>) -> Result<Written, Failure> {
    match result {
        Ok(object) => Ok(written(Feed::Namespaced(kind), &object)),
        Err(Error { code: Some(404 | 409), .. }) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

impl Executor<'_> {
    pub async fn act(&self, action: &Action) -> Result<Written, Failure> {
        let namespace = &self.cluster.namespace;
        let slurm =
            || self.slurm.ok_or_else(|| Failure::Unavailable("Slurm has not been read".into()));
        let queue =
            || self.queue.ok_or_else(|| Failure::Unavailable("Slurm has not been read".into()));
        match action {
            Action::Apply(object) => return self.apply(object).await,
            Action::Create(object) => return self.create(object).await,
            Action::CreateKey(secret, kind) => {
                return self.create(&with_new_key(secret, *kind)?).await;
            }
            Action::Reshape { worker, pod } => {
                slurm()?.delete_node(worker).await.map_err(of_slurm)?;
                return self.create(pod).await;
            }
            Action::Try { pod, trial } => {
                admission::dry_run(self.kubernetes, namespace, &pod.body).await?;
                return self.create(trial).await.map_err(|failure| match failure {
                    Failure::Forbidden(_) => Failure::Untried,
                    other => other,
                });
            }
            Action::Patch { key, uid, patch } => {
                let mut patch = patch.clone();
                patch["metadata"]["uid"] = json!(uid);
                return unless_gone(
                    key.kind,
                    self.kubernetes.patch(&path(namespace, key), &patch).await,
                );
            }
            Action::Delete { key, uid, force } => {
                let options = json!({
                    "preconditions": { "uid": uid },
                    "gracePeriodSeconds": force.then_some(0)
                });
                return unless_gone(
                    key.kind,
                    self.kubernetes.delete(&path(namespace, key), &options).await,
                );
            }
            Action::MarkNode { node, condition } => {
                let (path, patch) = (
                    format!("/api/v1/nodes/{node}/status"),
                    json!({ "status": { "conditions": [condition] } }),
                );
                let merged = self.kubernetes.send(
                    Method::PATCH,
                    &path,
                    "application/strategic-merge-patch+json",
                    Some(&patch),
                );
                return merged.await.map(|_| None).map_err(Failure::from);
            }
            Action::ChangeWorkers { workers, change } => {
                slurm()?.change_nodes(workers, change).await
            }
            Action::FailWorker { worker, pod, dead_uid, reason, is_cut_off, heterogeneous } => {
                self.confirm_no_pod(worker, pod.as_deref(), dead_uid.as_deref()).await?;
                let worker = std::slice::from_ref(worker);
                if *is_cut_off {
                    slurm()?
                        .change_nodes(worker, &Change::Address(NOWHERE.into()))
                        .await
                        .map_err(of_slurm)?;
                }
                for job in heterogeneous {
                    // The worker's other jobs must not wait for this one.
                    if let Err(error) = queue()?.requeue(*job).await {
                        tracing::warn!("cannot requeue job {job} as a whole: {error}");
                    }
                }
                slurm()?.change_nodes(worker, &Change::Down { reason: reason.clone() }).await
            }
            Action::ForgetWorker(worker) => slurm()?.delete_node(worker).await,
            Action::RequeueJob(job) => queue()?.requeue(*job).await,
            Action::HastenJob(job) => slurm()?.hasten_job(*job).await,
            Action::SubmitPlaceholder(job) => slurm()?.allocate(job).await,
            Action::UpdatePlaceholder(id, job) => slurm()?.exclude_nodes(*id, job).await,
            Action::CancelPlaceholder(id) => slurm()?.cancel_job(*id).await,
            Action::ChangeQueuedPod { pod, change, event } => {
                return self.change_queued_pod(pod, change.as_ref(), event.as_ref()).await;
            }
            Action::EditAccountingDb(edit) => {
                let accounting_db = self.accounting_db.ok_or_else(|| {
                    Failure::Unavailable("the accounting database has not been read".into())
                })?;
                accounting_db.edit(&self.cluster.name, edit).await
            }
        }
        .map_err(of_slurm)?;
        Ok(None)
    }

    async fn change_queued_pod(
        &self,
        pod: &PodId,
        change: Option<&PodChange>,
        event: Option<&PodEvent>,
    ) -> Result<Written, Failure> {
        let (about, kubernetes) = (Kind::Pod.named(&pod.name), self.kubernetes);
        let path = path(&pod.namespace, &about);
        let changed = match change {
            None => Ok(Value::Null),
            Some(PodChange::Patch(patch)) => kubernetes.patch(&path, patch).await,
            Some(PodChange::PatchStatus(patch)) => {
                kubernetes.patch(&format!("{path}/status"), patch).await
            }
            Some(PodChange::Delete) => {
                kubernetes.delete(&path, &json!({ "preconditions": { "uid": pod.uid } })).await
            }
        };
        let changed = match changed {
            Err(Error { code: Some(404 | 409), .. }) => return Ok(None),
            other => other?,
        };
        if let Some(PodEvent { warning, reason, message }) = event.cloned() {
            let event = Event { about, uid: pod.uid.clone(), warning, reason, message };
            self.record_in(&pod.namespace, &event).await;
        }
        Ok(change.and(written(Feed::QueuedPods, &changed)))
    }

    /// The object of this name, if there is one and it is the cluster's. The cache has only
    /// labelled objects.
    async fn ours(&self, object: &Object) -> Result<Option<Value>, Failure> {
        match self.kubernetes.get(&path(&self.cluster.namespace, &object.key)).await? {
            Some(existing)
                if !Meta::new(object.key.kind, &existing).is_same_child(&object.body) =>
            {
                Err(Failure::Conflict)
            }
            existing => Ok(existing),
        }
    }

    async fn apply(&self, object: &Object) -> Result<Written, Failure> {
        let mut body = object.body.clone();
        if let Some(existing) = self.ours(object).await? {
            body["metadata"]["uid"] = existing["metadata"]["uid"].clone();
        }
        let applied =
            self.kubernetes.apply(&path(&self.cluster.namespace, &object.key), &body).await?;
        Ok(written(Feed::Namespaced(object.key.kind), &applied))
    }

    async fn create(&self, object: &Object) -> Result<Written, Failure> {
        let collection = collection(&resource_of(object.key.kind), Some(&self.cluster.namespace));
        let created = match self.kubernetes.create(&collection, &object.body).await {
            Err(Error { code: Some(409), .. }) => self.ours(object).await?,
            other => Some(other?),
        };
        Ok(created.and_then(|created| written(Feed::Namespaced(object.key.kind), &created)))
    }

    /// Requeueing a worker's jobs must not rest on a cache, nor on a label that somebody may have
    /// removed.
    async fn confirm_no_pod(
        &self,
        worker: &str,
        name: Option<&str>,
        dead_uid: Option<&str>,
    ) -> Result<(), Failure> {
        let ClusterId { namespace, name: cluster } = self.cluster;
        let query = match name {
            Some(name) => format!("fieldSelector=metadata.name={name}"),
            None => {
                format!("labelSelector={}={cluster},{}={worker}", labels::CLUSTER, labels::WORKER)
            }
        };
        let pods =
            self.kubernetes.list(&format!("/api/v1/namespaces/{namespace}/pods?{query}")).await?;
        match living_pod(&pods, dead_uid) {
            Some(pod) => Err(Failure::PodExists(text(&pod["metadata"]["name"]).to_owned())),
            None => Ok(()),
        }
    }

    /// If the object has changed since, its watch brings on a pass that writes again.
    pub async fn write_status(&self, write: &StatusWrite) -> Result<Written, Failure> {
        let patch = json!([
            { "op": "replace", "path": "/metadata/resourceVersion", "value": write.version },
            { "op": "add", "path": "/status", "value": write.status },
        ]);
        let path = format!("{}/status", path(&self.cluster.namespace, &write.key));
        unless_gone(write.key.kind, self.kubernetes.patch(&path, &patch).await)
    }

    pub async fn record(&self, event: &Event) {
        self.record_in(&self.cluster.namespace, event).await;
    }

    /// Events are a courtesy, so one that cannot be recorded is only logged.
    async fn record_in(&self, namespace: &str, event: &Event) {
        let (about, now) = (&event.about, format!("{:.0}", Timestamp::now()));
        tracing::info!("{about}: {}: {}", event.reason, event.message);
        let body = json!({
            "metadata": { "generateName": format!("{}-", about.name) },
            "involvedObject": {
                "apiVersion": about.kind.api_version(),
                "kind": about.kind.to_string(),
                "namespace": namespace,
                "name": about.name,
                "uid": event.uid,
            },
            "type": if event.warning { "Warning" } else { "Normal" },
            "reason": event.reason,
            "message": event.message.chars().take(MAX_EVENT_CHARS).collect::<String>(),
            "source": { "component": "slurmyard" },
            "firstTimestamp": now,
            "lastTimestamp": now,
            "count": 1,
        });
        if let Err(error) =
            self.kubernetes.create(&format!("/api/v1/namespaces/{namespace}/events"), &body).await
        {
            tracing::debug!("cannot record that event: {error}");
        }
    }
}

fn with_new_key(secret: &Object, kind: KeyKind) -> Result<Object, Failure> {
    let mut secret = secret.clone();
    secret.body["data"] =
        keys::generate(kind).map_err(|error| Failure::Unavailable(error.to_string()))?;
    Ok(secret)
}
