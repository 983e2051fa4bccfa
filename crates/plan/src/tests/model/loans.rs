//! The model's pods in Slurm's queue: Slurm's part, the scheduler's and the kubelet's.

use serde_json::{Value, json};
use slurmyard_api::labels::queued;
use slurmyard_slurm::hostlist;
use slurmyard_slurm::model::{Allocation, Job, PLACEHOLDER, Phase, Power};

use super::Model;
use crate::input::{PodId, QueuedPod};
use crate::manifests::merge::merge;
use crate::manifests::placement::Placement;
use crate::output::PodChange;

impl Model {
    /// A gated pod in the cluster's namespace, with `more` merged in. Returns its name.
    pub fn queue_pod(&mut self, more: &Value) -> String {
        let name = format!("pod-{}", self.next());
        let mut pod = json!({
            "metadata": {
                "namespace": "ns",
                "name": name,
                "uid": name,
                "resourceVersion": "0",
                "creationTimestamp": self.now,
            },
            "spec": { "schedulingGates": [{ "name": queued::QUEUE }] },
        });
        merge(&mut pod, more);
        self.queued_pods.insert(name.clone(), pod);
        name
    }

    pub fn queued_views(&self) -> impl Iterator<Item = QueuedPod> {
        self.queued_pods.values().map(QueuedPod::from)
    }

    /// As Slurm has the job with this worker, whether it runs or is completing.
    pub fn placeholder_on(&self, worker: &String) -> Option<&Job> {
        self.placeholders.iter().map(|(job, _)| job).find(|job| job.nodes.contains(worker))
    }

    pub(super) fn submit(&mut self, wanted: &Allocation) {
        let id = self.next();
        let job = Job {
            id,
            name: id.to_string(),
            state: "PENDING".into(),
            reason: "Resources".into(),
            submitted_at: Some(self.now),
            ..Job::default()
        };
        self.placeholders.push((job, wanted.clone()));
        self.update_placeholder(id, wanted);
    }

    pub(super) fn update_placeholder(&mut self, id: u32, wanted: &Allocation) {
        for (job, request) in self.placeholders.iter_mut().filter(|(job, _)| job.id == id) {
            job.placeholder = wanted.comment.strip_prefix(PLACEHOLDER).map(Into::into);
            *request = wanted.clone();
        }
    }

    /// As `scancel`, a time limit or preemption does.
    pub fn end_placeholder(&mut self, id: u32) {
        for (job, _) in self.placeholders.iter_mut().filter(|(job, _)| job.id == id) {
            job.state = "COMPLETING".into();
        }
        self.placeholders.retain(|(job, _)| job.id != id || !job.nodes.is_empty());
    }

    pub(super) fn change_queued_pod(&mut self, id: &PodId, change: &PodChange) {
        let version = self.next().to_string();
        let Some(pod) = self.queued_pods.get_mut(&id.name) else { return };
        match change {
            PodChange::Delete => {
                let job = QueuedPod::from(&*pod).assignment.map(|(job, _)| job);
                let mut jobs = self.placeholders.iter();
                if jobs.any(|(it, _)| Some(it.id) == job && it.state == "RUNNING") {
                    self.breach = Some(format!("{} was evicted while its job ran", id.name));
                }
                pod["metadata"]["deletionTimestamp"] = json!(self.now);
            }
            PodChange::Patch(patch) | PodChange::PatchStatus(patch) => {
                if patch["metadata"]["resourceVersion"] != pod["metadata"]["resourceVersion"] {
                    return;
                }
                json_patch::merge(pod, patch);
            }
        }
        pod["metadata"]["resourceVersion"] = json!(version);
    }

    /// Slurm ends the job on a worker that is set down, and waits for no epilog there.
    pub(super) fn drop_placeholder(&mut self, worker: &String) {
        let Some(job) = self.placeholder_on(worker).cloned() else { return };
        let is_its = |pod: &QueuedPod| pod.assignment.as_ref().is_some_and(|it| it.0 == job.id);
        let is_used = self.queued_views().any(|it| !it.is_gated && !it.terminating && is_its(&it));
        if job.state == "RUNNING" && is_used {
            self.breach = Some(format!("{worker} was set down while it was lent"));
        }
        self.end_placeholder(job.id);
        self.placeholders.iter_mut().for_each(|(job, _)| job.nodes.retain(|it| it != worker));
    }

    /// What slurmctld, the scheduler and the kubelets do next.
    pub fn advance_loans(&mut self) {
        let own_pods = self.workers().filter(|pod| pod.running && !pod.stands_in());
        let with_slurmd = Vec::from_iter(own_pods.map(|pod| pod.worker.clone()));
        for (job, _) in self.placeholders.iter_mut().filter(|it| it.0.state == "COMPLETING") {
            job.nodes.retain(|worker| !with_slurmd.contains(worker));
        }
        self.placeholders.retain(|(job, _)| job.state != "COMPLETING" || !job.nodes.is_empty());
        for index in 0..self.placeholders.len() {
            let (job, wanted) = &self.placeholders[index];
            let excluded = hostlist::expand(&wanted.excluded).unwrap();
            let free = self.records.values().filter(|it| {
                !it.is_closed()
                    && it.power == Power::On
                    && !excluded.contains(&it.name)
                    && self.placeholder_on(&it.name).is_none()
                    && self.jobs.iter().all(|(job, _)| !job.nodes.contains(&it.name))
            });
            let nodes = Vec::from_iter(free.take(wanted.nodes).map(|it| it.name.clone()));
            if job.phase == Phase::Pending && nodes.len() == wanted.nodes {
                let job = &mut self.placeholders[index].0;
                (job.nodes, job.phase, job.state) = (nodes, Phase::OnNodes, "RUNNING".into());
            }
        }

        let mut taken = with_slurmd;
        for pod in Vec::from_iter(self.queued_views().filter(|pod| !pod.is_gated)) {
            let (worker, name) = (pod.assignment.unwrap_or_default().1, &pod.id.name);
            if taken.contains(&worker) {
                self.breach = Some(format!("{name} has the capacity of {worker}, as has another"));
            }
            taken.push(worker);
            let placement = Placement::of(&pod.placement);
            let node = self.nodes.iter().find(|(name, node)| placement.selects(name, node));
            self.queued_pods.get_mut(name).unwrap()["spec"]["nodeName"] = json!(node.unwrap().0);
        }
        self.queued_pods.retain(|_, pod| pod["metadata"]["deletionTimestamp"].is_null());
    }
}
