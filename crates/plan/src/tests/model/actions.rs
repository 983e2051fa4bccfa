//! What the operator's writes do to the model.

use std::sync::Arc;

use serde_json::{Value, json};
use slurmyard_api::labels;
use slurmyard_api::names::Component;
use slurmyard_protocol::{FileIndex, Role, Task, key};
use slurmyard_slurm::model::Power;
use slurmyard_slurm::rest::Change;

use super::{BROKEN, MISTYPED, Model};
use crate::input::{Exit, Kind, Parsed, Pod, Trouble, data, text};
use crate::manifests::merge::merge;
use crate::output::{Action, KeyKind, Object, StatusWrite};

impl Model {
    /// Carries out an action as the operator does, with the same preconditions.
    pub fn perform(&mut self, action: &Action) {
        match action {
            Action::Apply(object) | Action::Create(object) => self.store(object),
            Action::Try { trial, .. } => self.store(trial),
            Action::CreateKey(secret, kind) => {
                let mut secret = secret.clone();
                match kind {
                    KeyKind::Jwt => secret.body["data"] = json!({ key::JWT: "a2V5" }),
                    KeyKind::Password => secret.body["data"] = json!({ key::PASSWORD: "a2V5" }),
                    KeyKind::Auth | KeyKind::SshHost => {}
                }
                self.store(&secret);
            }
            Action::Reshape { worker, pod } => {
                if self.forget(worker) {
                    self.store(pod);
                }
            }
            Action::Patch { key, uid, patch } if key.kind == Kind::Pod => {
                let view = Pod::from(patch);
                self.edit_pod(&key.name, |pod| {
                    if patch["metadata"]["annotations"].get(labels::CLOSES_AT).is_some() {
                        (pod.closes_at, pod.ready) =
                            (view.closes_at, pod.running && view.closes_at.is_none());
                    }
                    if patch["metadata"]["labels"].get(labels::STATE).is_some_and(Value::is_null) {
                        pod.state_label.clear();
                    }
                    pod.may_boot |= view.may_boot && pod.uid == *uid;
                    for (new, old) in [
                        (view.state_label, &mut pod.state_label),
                        (view.files, &mut pod.files),
                        (view.identities, &mut pod.identities),
                    ] {
                        if !new.is_empty() && pod.uid == *uid {
                            *old = new;
                        }
                    }
                });
            }
            Action::Patch { key, patch, .. } => {
                self.patch_child(key, patch);
                self.run_login_pods();
            }
            Action::Delete { key, uid, .. } if key.kind == Kind::Pod => {
                let Some(pod) = self.pods.get(&key.name).filter(|pod| pod.uid == *uid) else {
                    return;
                };
                if pod.component != Some(Component::Worker) {
                    self.pods.remove(&key.name);
                    return self.run_login_pods();
                }
                if self.runs_a_job(pod) {
                    self.breach = Some(format!("{key} was deleted while it ran a job"));
                }
                if self.pods[&key.name].running {
                    self.deleted_by_operator.insert(uid.clone());
                }
                self.edit_pod(&key.name, |pod| pod.terminating = true);
            }
            Action::Delete { key, .. } => self.set_child(key.clone(), None),
            Action::ChangeWorkers { workers, change } => {
                workers.iter().for_each(|worker| self.change(worker, change))
            }
            Action::FailWorker { worker, dead_uid, reason, heterogeneous, .. } => {
                if self
                    .workers()
                    .all(|pod| pod.worker != *worker || Some(&pod.uid) == dead_uid.as_ref())
                {
                    heterogeneous.iter().for_each(|job| self.perform(&Action::RequeueJob(*job)));

                    self.change(worker, &Change::Down { reason: reason.clone() });
                }
            }
            Action::ForgetWorker(worker) => _ = self.forget(worker),
            Action::MarkNode { node, condition } => {
                let (kind, message) = (text(&condition["type"]), text(&condition["message"]));
                let conditions =
                    &mut Arc::make_mut(&mut self.nodes).get_mut(node).unwrap().conditions;
                conditions.remove(kind);
                conditions
                    .extend((condition["status"] == "True").then(|| (kind.into(), message.into())));
            }
            Action::RequeueJob(leader) => {
                self.jobs.retain(|(job, _)| job.name != leader.to_string())
            }
            Action::SubmitPlaceholder(job) => self.submit(job),
            Action::UpdatePlaceholder(id, job) => self.update_placeholder(*id, job),
            Action::CancelPlaceholder(id) => self.end_placeholder(*id),
            Action::ChangeQueuedPod { pod, change, .. } => {
                change.iter().for_each(|change| self.change_queued_pod(pod, change))
            }
            Action::HastenJob(_) | Action::EditAccountingDb(_) => {}
        }
    }

    pub fn write_status(&mut self, write: &StatusWrite) {
        if write.key.kind == Kind::SlurmCluster {
            Arc::make_mut(&mut self.cluster).status =
                serde_json::from_value(write.status.clone()).unwrap();
        } else if write.key.kind == Kind::SlurmHealthCheck {
            Arc::make_mut(self.checks.get_mut(&write.key.name).unwrap()).status =
                serde_json::from_value(write.status.clone()).unwrap();
        } else if write.key.kind == Kind::SlurmUser {
            for user in &mut self.users {
                match user {
                    Parsed::Valid(user) if user.name() == write.key.name => {
                        Arc::make_mut(user).status =
                            serde_json::from_value(write.status.clone()).unwrap()
                    }
                    _ => {}
                }
            }
        } else if let Some(set) = self
            .sets
            .get_mut(&write.key.name)
            .filter(|set| set.metadata.resource_version.as_ref() == Some(&write.version))
        {
            Arc::make_mut(set).status = serde_json::from_value(write.status.clone()).unwrap();
        }
    }

    pub fn change(&mut self, worker: &str, change: &Change) {
        let harms = self.workers().any(|pod| pod.worker == worker && self.runs_a_job(pod));
        let Some(record) = self.records.get_mut(worker) else { return };
        match change {
            Change::Drain { reason } => {
                (record.drain, record.reason, record.reason_since) =
                    (true, reason.clone(), Some(self.now));
                self.requeue_waiting(worker, reason);
            }
            Change::PowerUp if record.power == Power::Asleep => {
                record.power = Power::PowerUpRequested
            }
            Change::PowerUp => {}
            Change::PowerDown if record.power == Power::Waking && !record.down => {}
            Change::PowerDown => (record.power, record.drain) = (Power::PoweringDown, false),
            Change::Comment(comment) => record.comment = comment.clone(),
            Change::Open { .. } => {
                (record.drain, record.down, record.reason) = (false, false, String::new())
            }
            Change::Weight(weight) => record.weight = *weight,
            Change::Address(address) => record.address = address.clone(),
            Change::Features(features) => record.features = features.clone(),
            Change::Down { reason } => {
                (record.down, record.reason) =
                    (true, reason.clone().unwrap_or(record.reason.clone()));
                // With a part of a heterogeneous job go the others.
                let on_it =
                    self.jobs.iter().filter(|(job, _)| job.nodes.iter().any(|node| node == worker));
                let names = Vec::from_iter(on_it.map(|(job, _)| job.name.clone()));
                self.jobs.retain(|(job, _)| !names.contains(&job.name));
                self.breach = self
                    .breach
                    .take()
                    .or(harms.then(|| format!("{worker} was set down while it ran a job")));
                self.drop_placeholder(&worker.to_owned());
            }
        }
    }

    /// Slurm refuses while a job is running, but not while one is suspended.
    pub(super) fn forget(&mut self, worker: &str) -> bool {
        let on_it: Vec<_> = self
            .jobs
            .iter()
            .filter(|(job, _)| job.nodes.iter().any(|node| node == worker))
            .collect();
        let is_lent = self.placeholder_on(&worker.to_owned()).is_some();
        if is_lent || on_it.iter().any(|(job, _)| !self.suspended.contains(&job.id)) {
            return false;
        }
        if !on_it.is_empty() {
            self.breach = Some(format!("the record of {worker} was deleted under a suspended job"));
        }
        let named = self
            .queued
            .iter()
            .map(|it| &it.required_nodes)
            .chain(self.reservations.iter().map(|it| &it.nodes));
        if named.flatten().any(|name| name == worker) && self.records.contains_key(worker) {
            self.breach = Some(format!(
                "the record of {worker} was deleted while a job or a reservation named it"
            ));
        }
        self.records.remove(worker).is_some()
    }

    /// As its StatefulSet would.
    pub(super) fn run_login_pods(&mut self) {
        let Some(set) = self.children.get(&Kind::StatefulSet.named("lab-login")).cloned() else {
            return;
        };
        let names = Vec::from_iter(
            (0..set["spec"]["replicas"].as_u64().unwrap())
                .map(|index| format!("lab-login-{index}")),
        );
        self.pods
            .retain(|name, pod| pod.component != Some(Component::Login) || names.contains(name));
        self.logged_in.retain(|name, _| self.pods.contains_key(name));
        for name in Vec::from_iter(names.iter().filter(|name| !self.pods.contains_key(*name))) {
            self.add_pod(name, &set["spec"]["template"], true);
        }
    }

    fn store(&mut self, object: &Object) {
        let (serial, key) = (self.next(), &object.key);
        if key.kind == Kind::Pod {
            if !self.pods.contains_key(&key.name) {
                self.add_pod(&key.name, &object.body, false);
            }
            return;
        }
        if key.name == "lab-controller-files" {
            self.cloud = serde_json::from_slice::<FileIndex>(&data(&object.body)[key::FILE_INDEX])
                .unwrap()
                .cloud;
        }
        let mut body = object.body.clone();
        let metadata = json!({
            "uid": key.to_string(),
            "resourceVersion": serial.to_string(),
            "creationTimestamp": self.now
        });
        merge(&mut body, &json!({ "metadata": metadata, "status": { "phase": "Bound" } }));
        let replaces = body["spec"]["updateStrategy"]["type"] != "OnDelete";
        let pod = format!("{}-0", key.name);
        if matches!(key.kind, Kind::StatefulSet | Kind::Deployment) && replaces {
            self.add_pod(&pod, &body["spec"]["template"], true);
        }
        self.set_child(key.clone(), Some(body));
        self.run_login_pods();
    }

    pub(super) fn add_pod(&mut self, name: &str, body: &Value, ready: bool) {
        let uid = format!("{}-pod", self.next());
        let main = &body["spec"]["containers"][0];
        let is_mistyped = main["image"] == MISTYPED;
        let ready = ready && !is_mistyped;
        let mut pod = Pod {
            name: name.to_owned(),
            uid: uid.clone(),
            created: self.now,
            running: ready,
            ready,
            ..Pod::from(body)
        };
        pod.trouble = is_mistyped
            .then(|| Trouble::Image { image: MISTYPED.into(), message: "not found".into() });
        let task = main["args"][0].as_str().map(|it| serde_json::from_str::<Task>(it).unwrap());
        match task.map(|task| task.role) {
            Some(Role::Worker(task)) if main["image"] != BROKEN && !is_mistyped => {
                _ = self.tasks.insert(uid, task)
            }
            Some(Role::Probe { .. }) if !is_mistyped => {
                pod.exit = Some(Exit { success: true, message: String::new() })
            }
            _ => {}
        }
        self.pods.insert(name.to_owned(), Arc::new(pod));
    }
}
