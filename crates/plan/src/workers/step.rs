//! The next action for each worker, given what has been decided for it.

mod confirm;
mod forget;
mod power;

use std::collections::{BTreeMap, BTreeSet};

use jiff::SignedDuration;
use serde_json::{Value, json};
use slurmyard_api::labels;
use slurmyard_protocol::{REASON_PREFIX, REASON_STARTING, REASON_TERMINATING};
use slurmyard_slurm::hostlist;
use slurmyard_slurm::model::Power;
use slurmyard_slurm::rest::Change;

use super::slot::{Leave, Life, Slot};
use super::{Group, claims, holds};
use crate::action::{Action, Event, Plan, Step, Subject};
use crate::context::{Context, has_run};
use crate::memory::Timer;
use crate::observed::{Kind, Pod};
use crate::reason::Reason;
use crate::{gpus, topology};

/// Pods made, and pods relabelled, in one pass, so that the cluster's other work is not held up.
const BATCH: usize = 500;
/// How long a pod that died before it registered stays to be looked at, so that it is not made
/// again at once.
const RETRY_DEAD: SignedDuration = SignedDuration::from_secs(30);
/// `kubectl drain` retries an eviction by name every five seconds. If the name is in use again by
/// then, it waits for ever on the new pod.
const NAME_REST: SignedDuration = SignedDuration::from_secs(8);

pub struct Stepper<'a, 'b> {
    cx: &'b Context<'a>,
    may_create: bool,
    gpus_are_configured: Option<bool>,
    creates: usize,
    patches: usize,
    /// Changes in Slurm, gathered so that each is one request.
    changes: BTreeMap<Change, Vec<String>>,
    /// Those for the worker at hand.
    proposed: Vec<Change>,
    /// What names the worker at hand, if that is what it waits for.
    note: Option<Reason>,
}

impl<'a, 'b> Stepper<'a, 'b> {
    pub fn new(cx: &'b Context<'a>, may_create: bool) -> Self {
        let (changes, proposed) = Default::default();
        Self {
            cx,
            may_create,
            gpus_are_configured: None,
            creates: 0,
            patches: 0,
            changes,
            proposed,
            note: None,
        }
    }

    /// Returns why workers that are wanted cannot be made.
    pub fn advance(&mut self, group: &Group, plan: &mut Plan) -> Vec<Reason> {
        let stored = group.set.map(|set| holds::stored(set.object)).unwrap_or_default();
        let mut notes = Vec::new();
        for slot in group.slots.values().filter(|slot| slot.life != Life::Unknown) {
            let has_claims = claims::keep(self.cx, group, slot, self.may_create, &mut notes, plan);
            let first = plan.steps.len();
            notes.extend(self.step(group, slot, has_claims, stored.get(&slot.name).copied(), plan));
            notes.extend(self.note.take());
            self.confirm(slot, first, plan);
            if slot.pod.is_some() && slot.leave == Some(Leave::NodeLeaving) {
                self.cx.elapsed(Timer::Moving, &slot.name, plan);
            }
            notes.extend(self.cx.failure(&Subject::Worker(slot.name.clone())));
        }
        notes
    }

    fn step(
        &mut self,
        group: &Group,
        slot: &Slot,
        has_claims: bool,
        stored_hold: Option<&str>,
        plan: &mut Plan,
    ) -> Option<Reason> {
        let sleeper = slot.record.filter(|_| slot.is_asleep());
        self.comment(slot);
        match slot.pod {
            _ if slot.is_waking() => return self.wake(group, slot, has_claims, plan),
            None if let Some(record) =
                sleeper.filter(|it| slot.is_elastic || it.power == Power::PowerUpRequested) =>
            {
                self.tend_sleeper(group, slot, record, plan)
            }
            Some(pod) if slot.is_alive() => self.alive(group, slot, pod, stored_hold, plan),
            Some(_) if slot.life == Life::Ending => self.close(slot, REASON_TERMINATING),
            _ if sleeper.is_none() && !self.requeue_jobs(group, slot, plan) => {}
            Some(pod) => self.bury(group, slot, pod, plan),
            // The record is where a hold lives until the status is known to have it.
            None if group.set.is_some() && slot.hold.is_some() && slot.hold != stored_hold => {}
            None if slot.is_elastic => slot
                .record
                .into_iter()
                .for_each(|record| self.put_to_sleep(group, slot, record, plan)),
            None if !slot.wanted => self.forget(group, slot, plan),
            None if has_claims => return self.start(group, slot, stored_hold, plan),
            None => {}
        }
        None
    }

    pub fn finish(self, plan: &mut Plan) {
        self.keep_doubts(plan);
        self.heed_callers(plan);
        for (change, workers) in self.changes {
            let event = match &change {
                Change::Drain { reason } => {
                    let message = format!(
                        "Draining {} ({reason})",
                        hostlist::compress(workers.iter().map(String::as_str))
                    );
                    Some(event(self.cx, None, false, "Draining", message))
                }
                _ => None,
            };
            plan.steps.push(Step { action: Action::ChangeWorkers { workers, change }, event });
        }
    }

    fn change(&mut self, change: Change) {
        self.proposed.push(change);
    }

    fn close(&mut self, slot: &Slot, reason: &str) {
        if !slot.is_closed() {
            self.change(Change::Drain { reason: reason.to_owned() });
        }
    }

    fn alive(
        &mut self,
        group: &Group,
        slot: &Slot,
        pod: &Pod,
        stored_hold: Option<&str>,
        plan: &mut Plan,
    ) {
        if self.cx.slurm.is_none() {
            // Before Slurm has ever answered, no worker has been put in service.
            if self.slurm_is_new() && slot.leave.is_some() {
                self.remove(group, slot, pod, "Removed before it had joined".into(), plan);
            }
            return;
        }
        if let Some((sickness, record)) = slot.sickness.as_ref().zip(slot.record) {
            if !record.drain || record.reason != sickness.reason() {
                return self.change(Change::Drain { reason: sickness.reason() });
            }
            if sickness.requeues && self.cx.jobs(plan).is_some() && slot.is_busy() {
                plan.memory.last_loss = Some(self.cx.now);
                let mut first = self.heterogeneous_jobs(slot);
                first.retain(|job| self.cx.failure(&Subject::Job(*job)).is_none());
                if first.is_empty() {
                    self.change(Change::Down { reason: None });
                }
                return first.into_iter().for_each(|job| plan.push(Action::RequeueJob(job)));
            }
        }
        let is_new = slot.record.is_some_and(|record| record.reason == REASON_STARTING);
        match (slot.leave, slot.record, stored_hold) {
            (_, _, Some(reason)) if is_new => {
                self.change(Change::Drain { reason: reason.to_owned() })
            }
            (Some(leave), ..) => return self.leave(group, slot, pod, leave, plan),
            (None, Some(record), _) if slot.life == Life::Registered => {
                // Behind source NAT, slurmctld takes the Node's address for the worker's.
                if let Some(ip) = pod.ip.as_ref().filter(|ip| **ip != record.address) {
                    self.change(Change::Address(ip.clone()));
                }
                let features = topology::other_features(self.cx, pod, record);
                let is_placed = !slot.is_unplaced && features.is_none();
                features.into_iter().for_each(|features| self.change(Change::Features(features)));
                // A node that is down and still silent would only be marked down again.
                let is_back = pod.running && !(record.down && record.not_responding && !pod.ready);
                if record.is_closed()
                    && slot.hold.is_none()
                    && slot.sickness.is_none()
                    && !slot.gated
                    && is_placed
                    && is_back
                    && self.cx.jobs(plan).is_some()
                {
                    let empty = !slot.is_busy() && !record.not_responding;
                    self.change(Change::Open { empty, note: format!("{REASON_PREFIX}in service") });
                }
            }
            // The controller's agent holds its jobs back until it has registered.
            (None, ..) if pod.registration.as_ref().is_some_and(|it| it.wakes) => plan.hurry = true,
            // Slurm would send its jobs to the pod before this one.
            (None, ..) => self.close(slot, REASON_STARTING),
        }
        self.relabel(group, slot, pod, plan);
    }

    fn leave(&mut self, group: &Group, slot: &Slot, pod: &Pod, leave: Leave, plan: &mut Plan) {
        plan.hurry = true;
        let jobs_are_known = self.cx.jobs(plan).is_some();
        let ours =
            slot.record.filter(|record| record.drain && record.reason.starts_with(REASON_PREFIX));
        // A node that is only down comes back by itself when its slurmd does.
        let is_shut = slot.record.is_none() || slot.hold.is_some() || ours.is_some();
        let is_mislabelled =
            slot.sickness.is_none() && ours.is_some_and(|record| record.reason != leave.reason());
        if !is_shut && slot.is_asleep() {
            // A drain would requeue a job that it has just been given.
            match slot.power() {
                Power::PowerUpRequested => {}
                Power::PoweringDown if self.is_free_to_forget(slot, plan) == Some(true) => {
                    plan.push(Action::ForgetWorker(slot.name.clone()))
                }
                _ => self.shut_sleeper(slot, leave, plan),
            }
            return;
        }
        if !is_shut || (slot.is_busy() && is_mislabelled) {
            return self.change(Change::Drain { reason: leave.reason() });
        }
        if !jobs_are_known {
            return;
        }
        // Jobs that were started on the pod before this one are requeued once this one has gone.
        let has_only_ghosts = slot.life == Life::Starting
            && !pod.running
            && slot.power() == Power::On
            && slot.instance().is_some_and(|(_, uid)| uid != pod.uid);
        if !slot.is_busy() || has_only_ghosts {
            return self.remove(
                group,
                slot,
                pod,
                format!("Removed worker {}, which was empty ({leave})", slot.name),
                plan,
            );
        }
        let waited = match ours.and_then(|record| record.reason_since) {
            Some(since) => self.cx.now.duration_since(since),
            None => self.cx.elapsed(Timer::Draining, &pod.uid, plan),
        };
        let own_set = group.set.map(|set| set.object).filter(|set| set.name() == pod.node_set);
        match own_set.map_or(pod.drain_timeout, |set| set.spec.drain_timeout) {
            Some(timeout) if waited > timeout.0 => {
                let message = format!(
                    "Removed worker {} after its drainTimeout of {timeout}; its jobs are requeued",
                    slot.name
                );
                self.remove(group, slot, pod, message, plan);
            }
            _ => self.relabel(group, slot, pod, plan),
        }
    }

    fn remove(&self, group: &Group, slot: &Slot, pod: &Pod, message: String, plan: &mut Plan) {
        if self.cx.slurm.is_none_or(|reading| reading.confirms(&slot.name)) {
            plan.memory.being_deleted.insert(pod.uid.clone());
        }
        let event = event(self.cx, Some(group), slot.is_busy(), "WorkerRemoved", message);
        plan.steps.push(Step { action: pod.delete(false), event: Some(event) });
    }

    /// For a worker with no living pod. Returns whether Slurm is known to have nothing on it, nor
    /// to send it anything.
    fn requeue_jobs(&self, group: &Group, slot: &Slot, plan: &mut Plan) -> bool {
        if slot.record.is_none() {
            return self.cx.slurm.is_some() || self.slurm_is_new();
        }
        let jobs_are_known = self.cx.jobs(plan).is_some();
        if slot.is_closed() && !slot.is_busy() {
            return jobs_are_known;
        }
        plan.memory.last_loss = Some(self.cx.now);
        let reason = slot.hold.is_none().then(|| format!("{REASON_PREFIX}its pod is gone"));
        let action = self.fail(group, slot, reason);
        let message =
            format!("Worker {} lost its pod; any jobs that it had are requeued", slot.name);
        plan.steps.push(Step {
            action,
            event: Some(event(self.cx, Some(group), true, "WorkerLost", message)),
        });
        false
    }

    fn fail(&self, group: &Group, slot: &Slot, reason: Option<String>) -> Action {
        Action::FailWorker {
            worker: slot.name.clone(),
            pod: group.set.map(|set| self.cx.names.worker_pod(set.object.name(), slot.index)),
            dead_uid: slot.pod.map(|pod| pod.uid.clone()),
            reason,
            // On an external controller's host, no address is sure to be without a slurmd.
            is_cut_off: slot.life == Life::Lost && !self.cx.observed.has_external_controller(),
            heterogeneous: self.heterogeneous_jobs(slot),
        }
    }

    /// The leaders of the heterogeneous jobs that lose a whole part, or their script, with this
    /// worker.
    fn heterogeneous_jobs(&self, slot: &Slot) -> Vec<u32> {
        let all = self.cx.slurm.and_then(|reading| reading.jobs.as_deref()).unwrap_or_default();
        let lost = slot.jobs.iter().filter(|job| {
            job.state != "COMPLETING"
                && (job.nodes.len() == 1 || job.script_on.as_ref() == Some(&slot.name))
                && all.iter().any(|other| other.name == job.name && other.id != job.id)
        });
        Vec::from_iter(BTreeSet::from_iter(lost.filter_map(|job| job.name.parse().ok())))
    }

    fn bury(&self, group: &Group, slot: &Slot, pod: &Pod, plan: &mut Plan) {
        let would_fail_again = slot.wanted
            && slot.leave.is_none()
            && !slot.was_registered()
            && group.blueprint().is_some_and(|blueprint| blueprint.revision == pod.revision);
        let is_on_show =
            would_fail_again && self.cx.elapsed(Timer::Dead, &pod.uid, plan) < RETRY_DEAD;
        if slot.life == Life::Lost {
            plan.push(pod.delete(true));
        } else if !pod.terminating && !is_on_show {
            plan.push(pod.delete(false));
        }
    }

    fn start(
        &mut self,
        group: &Group,
        slot: &Slot,
        hold: Option<&str>,
        plan: &mut Plan,
    ) -> Option<Reason> {
        let (cx, blueprint) = (self.cx, group.blueprint().filter(|_| self.may_create)?);
        if group.foreign.contains(&slot.index) {
            return Some(Reason::Conflict(format!("the Slurm node {}", slot.name)));
        }
        if blueprint.gpus.is_some()
            && !*self.gpus_are_configured.get_or_insert_with(|| gpus::are_configured(cx))
        {
            plan.hurry = true;
            return None;
        }
        let is_leaving = |name: &str| {
            cx.observed
                .nodes
                .get(name)
                .is_some_and(|node| node.is_leaving(&cx.observed.installation))
        };
        if let Some(node) = slot.pin.filter(|node| is_leaving(node)) {
            return Some(Reason::Starting(format!(
                "worker {}, once its Node {node} is uncordoned,",
                slot.name
            )));
        }
        if cx.observed.memory.is_running(Timer::Moving, &slot.name)
            || slot.instance().is_some_and(|(node, _)| is_leaving(node))
        {
            cx.elapsed(Timer::Moving, &slot.name, plan);
            if cx.elapsed(Timer::Vacant, &slot.name, plan) < NAME_REST {
                plan.hurry = true;
                return None;
            }
        }
        // A worker of an earlier set of this name may still be draining under it.
        let key = Kind::Pod.named(cx.names.worker_pod(blueprint.set.name(), slot.index));
        if self.creates == BATCH
            || cx
                .observed
                .pods
                .get(&key.name)
                .is_some_and(|pod| pod.owner.as_deref() == Some(cx.uid))
        {
            return None;
        }
        let shape = blueprint.shape(slot.pin.and_then(|node| cx.observed.nodes.get(node)));
        let fits = |record| {
            slot.is_waking() || shape.matches(record, !cx.spec.topology.features.is_empty())
        };
        let must_reshape = slot.record.is_some_and(|record| !fits(record));
        if must_reshape && !self.is_free_to_forget(slot, plan)? {
            self.replace(slot, &shape, hold, plan);
            return None;
        }
        self.creates += 1;
        let pod = blueprint.pod(cx, slot.index, slot.pin, hold, slot.is_waking());
        plan.push(if must_reshape {
            Action::Reshape { worker: slot.name.clone(), pod }
        } else {
            Action::Create(pod)
        });
        cx.failure(&Subject::Object(key))
    }

    /// Keeps on the pod its state in Slurm, and the policy that must outlive its node set.
    fn relabel(&mut self, group: &Group, slot: &Slot, pod: &Pod, plan: &mut Plan) {
        let mut metadata = Value::Null;
        let shown = slot.record.filter(|record| {
            slot.life == Life::Registered && (record.reason != REASON_STARTING || slot.gated)
        });
        if let Some(state) =
            shown.map(|record| record.state()).filter(|state| *state != pod.state_label)
        {
            metadata["labels"] = json!({ labels::STATE: state });
        }
        if let Some(set) = group
            .set
            .map(|set| set.object)
            .filter(|set| set.name() == pod.node_set && set.spec.drain_timeout != pod.drain_timeout)
        {
            metadata["annotations"] = json!({ labels::DRAIN_TIMEOUT: set.spec.drain_timeout });
        }
        if !metadata.is_null() && self.patches < BATCH {
            self.patches += 1;
            plan.push(pod.patch(metadata));
        }
    }

    /// Whether Slurm is sure to hold no record: its state was made with this cluster, and it has
    /// never answered. Workers may then start beside the controller.
    fn slurm_is_new(&self) -> bool {
        let cx = self.cx;
        let claim =
            cx.observed.children.get(&Kind::PersistentVolumeClaim.named(cx.names.state_claim()));
        let made =
            claim.and_then(|claim| claim["metadata"]["creationTimestamp"].as_str()?.parse().ok());
        !has_run(cx.cluster)
            && cx.observed.slurm_changed_at.is_none()
            && made >= cx.cluster.metadata.creation_timestamp.as_ref().map(|time| time.0)
    }
}

/// An event on the group's node set, or on the cluster if it has none.
fn event(
    cx: &Context,
    group: Option<&Group>,
    warning: bool,
    reason: &'static str,
    message: String,
) -> Event {
    let (about, uid) = match group.and_then(|group| group.set) {
        Some(set) => (
            Kind::SlurmNodeSet.named(set.object.name()),
            set.object.metadata.uid.clone().unwrap_or_default(),
        ),
        None => (Kind::SlurmCluster.named(cx.names.cluster), cx.uid.to_owned()),
    };
    Event { about, uid, warning, reason, message }
}
