//! Turns the decision about each worker into steps.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use slurmyard_api::labels;
use slurmyard_protocol::{
    REASON_LENDING, REASON_PREFIX, REASON_RETURNING, REASON_STARTING, pod_reason,
};
use slurmyard_slurm::hostlist;
use slurmyard_slurm::rest::Change;

use super::decide::Case;
use super::decision::Decision;
use super::group::Group;
use super::slot::{Life, Slot, one_line};
use super::{claims, confirm};
use crate::context::Context;
use crate::effects::Effects;
use crate::input::{Kind, Subject};
use crate::output::{Action, Event, Reason, Step};
use crate::sets::stored_holds;

/// Pods made, and pods relabelled, in one pass, so that the cluster's other work is not held up.
const BATCH: usize = 500;

pub struct Actor<'a, 'b> {
    cx: &'b Context<'a>,
    may_create: bool,
    /// How many more pods may be made in this pass.
    room: usize,
    patches: usize,
    /// Changes in Slurm, gathered so that each is one request.
    changes: BTreeMap<Change, Vec<String>>,
    effects: Effects,
}

impl<'a, 'b> Actor<'a, 'b> {
    pub fn new(cx: &'b Context<'a>, may_create: bool, is_covered: bool) -> Self {
        let (patches, changes, effects) = Default::default();
        let room = if is_covered { BATCH } else { 0 };
        Self { cx, may_create, room, patches, changes, effects }
    }

    /// Returns why workers are not as wanted, and those for which nothing is due.
    pub fn advance<'g>(&mut self, group: &'g Group<'a>) -> (Vec<Reason>, Vec<&'g Slot<'a>>) {
        let (cx, mut notes, mut untouched) = (self.cx, Vec::new(), Vec::new());
        let holds = group.set.map(|set| stored_holds(set.object)).unwrap_or_default();
        for slot in group.slots().filter(|slot| slot.life != Life::Unknown) {
            let claims = self.effects.take(claims::keep(cx, group, slot, self.may_create));
            let case = Case {
                cx,
                group,
                slot,
                stored_hold: holds.get(&slot.name).copied(),
                may_start: self.may_create && claims.are_there,
                has_room: self.room > 0,
                obstacle: None,
                effects: Effects::default(),
            };
            let (decision, obstacle) = self.effects.take(case.decide());
            notes.extend(claims.faults.into_iter().chain(obstacle));
            notes.extend(cx.failure(&Subject::Worker(slot.name.clone())));

            let is_confirmed = cx.slurm.is_none_or(|reading| reading.confirms(&slot.name));
            let (is_risky, comment) =
                (confirm::rests_on_record(cx, slot, &decision), comment(slot));
            let (is_start, is_safe) =
                (matches!(decision, Decision::Start { .. }), is_confirmed || !is_risky);
            self.room -= usize::from(is_start);
            self.effects.add(confirm::follow(
                cx,
                slot,
                is_risky || comment.is_some(),
                is_start && is_safe,
            ));
            self.effects.extend(let_boot(slot));
            let is_mislabelled = matches!(decision, Decision::Wait | Decision::Change(_))
                && self.relabel(group, slot);
            if matches!(decision, Decision::Wait) && comment.is_none() && !is_mislabelled {
                untouched.push(slot);
            }
            self.change(slot, comment.filter(|_| is_confirmed));
            if is_safe {
                self.act(group, slot, decision);
            }
        }
        (notes, untouched)
    }

    pub fn finish(mut self) -> Effects {
        for (change, workers) in self.changes {
            let event = match &change {
                Change::Drain { reason }
                    if ![REASON_LENDING, REASON_RETURNING].contains(&&**reason) =>
                {
                    let workers = hostlist::compress(workers.iter());
                    Some(event(
                        self.cx,
                        None,
                        false,
                        "Draining",
                        format!("Draining {workers} ({reason})"),
                    ))
                }
                _ => None,
            };
            self.effects
                .steps
                .push(Step { action: Action::ChangeWorkers { workers, change }, event });
        }
        self.effects
    }

    fn change(&mut self, slot: &Slot, changes: impl IntoIterator<Item = Change>) {
        for change in changes {
            self.changes.entry(change).or_default().push(slot.name.clone());
        }
    }

    fn act(&mut self, group: &Group, slot: &Slot, decision: Decision) {
        let (cx, name) = (self.cx, &slot.name);
        let told = |action, warning, reason, message| Step {
            action,
            event: Some(event(cx, Some(group), warning, reason, message)),
        };
        let (effects, is_lent) = (&mut self.effects, matches!(decision, Decision::Lend(_)));
        match decision {
            Decision::Wait => {}
            Decision::Change(changes) => self.change(slot, changes),
            Decision::Start { pod, is_reshaped: false } => effects.push(Action::Create(pod)),
            Decision::Start { pod, .. } => {
                effects.push(Action::Reshape { worker: name.clone(), pod })
            }
            Decision::Remove(message) | Decision::Lend(message) => {
                let Some(pod) = slot.pod else { return };
                effects.memory.being_deleted.insert(pod.uid.clone());
                let (warning, reason) =
                    if is_lent { (false, "WorkerLent") } else { (slot.is_busy(), "WorkerRemoved") };
                effects.steps.push(told(pod.delete(false), warning, reason, message));
            }
            // A stand-in holds nothing that the next pod must wait for.
            Decision::Bury => effects
                .extend(slot.pod.map(|pod| pod.delete(slot.life == Life::Lost || pod.stands_in()))),
            Decision::Fail => {
                let reason = slot
                    .hold
                    .is_none()
                    .then(|| pod_reason(slot.instance().map(|(node, _)| node), "gone"));
                let message =
                    format!("Worker {name} lost its pod; any jobs that it had are requeued");
                effects.steps.push(told(
                    fail(cx, group, slot, reason),
                    true,
                    "WorkerLost",
                    message,
                ));
            }
            Decision::GiveUp(reason) => {
                let message = format!(
                    "Gave up on starting {name}; any jobs that it had are requeued ({reason})"
                );
                let (workers, reason) = (vec![name.clone()], Some(reason));
                let action = match slot.pod {
                    // The cache may not yet show a pod that is up by now.
                    None => fail(cx, group, slot, reason),
                    Some(_) => Action::ChangeWorkers { workers, change: Change::Down { reason } },
                };
                effects.steps.push(told(action, true, "StartFailed", message));
            }
            Decision::Requeue(jobs) => effects.extend(jobs.into_iter().map(Action::RequeueJob)),
            Decision::Forget => effects.push(Action::ForgetWorker(name.clone())),
            Decision::Redeclare(replacement) => {
                effects.hurry_if(true);
                effects.memory.needs.to_watch.insert(name.clone());
                effects.memory.replacements.push(replacement);
            }
        }
    }

    /// Keeps on a living pod its state in Slurm, and the policy that must outlive its node set.
    /// Returns whether that is due, in this pass or a later one.
    fn relabel(&mut self, group: &Group, slot: &Slot) -> bool {
        let is_up = slot.is_alive() && !slot.is_waking() && self.cx.slurm.is_some();
        let Some(pod) = slot.pod.filter(|_| is_up) else { return false };
        let mut metadata = Value::Null;
        let shown = slot.record.filter(|record| {
            slot.life == Life::Registered && (record.reason != REASON_STARTING || slot.gated)
        });
        if let Some(state) = shown.map(|record| record.state()).filter(|it| *it != pod.state_label)
        {
            metadata["labels"] = json!({ labels::STATE: state });
            // The Cluster Autoscaler then taints the Node, and so has the worker drained. The
            // budget still refuses the eviction, so a mark that is out of date harms no job.
            let template = json!(group.set_of(pod).map(|set| &set.spec.pod.pod_template));
            if template["metadata"]["annotations"][labels::SAFE_TO_EVICT].is_null() {
                let is_free = state == "idle" || (state == "drained" && slot.leave.is_some());
                let mark = is_free.then_some("true");
                metadata["annotations"][labels::SAFE_TO_EVICT] = json!(mark);
            }
        }
        if let Some(set) =
            group.set_of(pod).filter(|set| set.spec.drain_timeout != pod.drain_timeout)
        {
            metadata["annotations"][labels::DRAIN_TIMEOUT] = json!(set.spec.drain_timeout);
        }
        let is_due = !metadata.is_null();
        if is_due && self.patches < BATCH {
            self.patches += 1;
            self.effects.push(pod.patch(metadata));
        }
        is_due
    }
}

/// Slurm starts the job of a waking worker as soon as its slurmd is up, so that waits for this.
fn let_boot(slot: &Slot) -> Option<Action> {
    let pod = slot.pod.filter(|pod| slot.is_alive() && pod.is_protected() && !pod.may_boot)?;
    let wakes = pod.registration.as_ref()?.wakes;
    wakes.then(|| pod.patch(json!({ "annotations": { labels::MAY_BOOT: "true" } })))
}

/// Keeps in the record's comment why a job is waiting, for the controller's agent to tell its
/// `srun`.
fn comment(slot: &Slot) -> Option<Change> {
    let old = &slot.record?.comment;
    let is_ours = old.starts_with(REASON_PREFIX);
    let Some(stall) = &slot.stall else { return is_ours.then(|| Change::Comment(String::new())) };
    let new = one_line(&stall.to_string());
    ((is_ours || old.is_empty()) && *old != new).then_some(Change::Comment(new))
}

fn fail(cx: &Context, group: &Group, slot: &Slot, reason: Option<String>) -> Action {
    Action::FailWorker {
        worker: slot.name.clone(),
        pod: group.set.map(|set| cx.names.worker_pod(set.object.name(), slot.index)),
        dead_uid: slot.pod.map(|pod| pod.uid.clone()),
        reason,
        // On an external controller's host, no address is sure to be without a slurmd.
        is_cut_off: slot.life == Life::Lost && !cx.observed.has_external_controller(),
        heterogeneous: slot.heterogeneous_jobs(cx),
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
