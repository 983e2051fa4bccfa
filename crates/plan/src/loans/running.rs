//! Placeholders that have workers, and the pods that have been assigned those.
//!
//! An assignment is written on the pod, and must be seen there before the worker's pod goes or the
//! gate is lifted. It is seen to have gone before the worker comes back. So a stale cache can delay
//! a loan, but never let a worker and a pod have the same capacity.

use std::collections::{BTreeMap, BTreeSet};

use jiff::SignedDuration;
use serde_json::{Value, json};
use slurmyard_api::labels::queued;
use slurmyard_slurm::model::{Job, Phase};

use super::fit::{Worker, Workers};
use super::grants::Grants;
use super::placeholder::{self, Groups};
use crate::context::Context;
use crate::effects::Effects;
use crate::input::{QueuedPod, Timer, items};
use crate::manifests::placement;
use crate::output::{Action, PodChange, PodEvent};

/// How long workers stay lent to a group of which the scheduler cannot place a pod.
const UNSCHEDULABLE: SignedDuration = SignedDuration::from_secs(120);

/// What a loan asks of one worker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loan {
    /// Its capacity is the pods', for this job.
    Running(u32),
    /// It is not to give up its pod. If it has, it is not to come back yet.
    Undecided,
    /// It may come back, but Slurm still has the job on it.
    Over,
}

pub fn plan<'a>(
    cx: &Context,
    workers: &Workers,
    grants: &Grants,
    jobs: &[Job],
    assigned: &[&'a QueuedPod],
    groups: &mut Groups<'a>,
) -> (BTreeMap<String, Loan>, Effects) {
    let (mut loans, mut effects) = (BTreeMap::new(), Effects::default());
    let mut by_job = BTreeMap::<_, Vec<_>>::new();
    for pod in assigned {
        let job = pod.assignment.as_ref().map_or(0, |(job, _)| *job);
        by_job.entry((job, pod.id.namespace.as_str())).or_default().push(*pod);
    }
    let mut strays = Vec::new();
    for job in jobs.iter().filter(|it| it.phase == Phase::OnNodes && !placeholder::is_pending(it)) {
        let namespace = placeholder::namespace(job);
        let loan = match job.state.as_str() {
            _ if cx.observed.unlisted_namespaces.contains(namespace) => Loan::Undecided,
            "COMPLETING" => Loan::Over,
            "RUNNING" => {
                let pods = by_job.remove(&(job.id, namespace)).unwrap_or_default();
                let waiting = groups.get_mut(placeholder::group(job)).map(|(_, pods)| pods);
                let members = Members::take(workers, job, pods, &mut strays);
                effects.take(members.advance(cx, waiting.unwrap_or(&mut Vec::new())))
            }
            _ => {
                effects.push(Action::CancelPlaceholder(job.id));
                Loan::Undecided
            }
        };
        for worker in &job.nodes {
            let known = loans.entry(worker.clone()).or_insert(loan);
            *known = if loan == Loan::Over { *known } else { loan };
        }
    }
    for pod in by_job.into_values().flatten().chain(strays) {
        let Some((id, name)) = &pod.assignment else { continue };
        let job = jobs.iter().find(|it| it.id == *id);
        let job = job.filter(|job| placeholder::namespace(job) == pod.id.namespace);
        effects.extend(dismiss(pod, *id, job));
        // Anybody can write these annotations, and a pod on a lost Node never ends.
        let is_there = |node: &String| {
            workers.get(name).is_some_and(|it| it.node == Some(node))
                && cx.observed.nodes.get(node).is_some_and(|it| it.ready)
        };
        if (job.is_some() || grants.knows(&pod.id.namespace)) && pod.node.iter().all(is_there) {
            let known = loans.entry(name.clone()).or_insert(Loan::Undecided);
            *known = if *known == Loan::Over { Loan::Undecided } else { *known };
        }
    }
    (loans, effects)
}

/// The workers of one running job, and the pod that each has.
struct Members<'a, 'b> {
    job: &'b Job,
    workers: Vec<(&'b str, Option<&'b Worker<'b>>)>,
    pods: BTreeMap<&'b str, &'a QueuedPod>,
}

impl<'a: 'b, 'b> Members<'a, 'b> {
    /// Pods that cannot have the worker that they name are added to `strays`.
    fn take(
        all: &'b Workers<'b>,
        job: &'b Job,
        mut assigned: Vec<&'a QueuedPod>,
        strays: &mut Vec<&'a QueuedPod>,
    ) -> Self {
        let workers = Vec::from_iter(job.nodes.iter().map(|it| (it.as_str(), all.get(it))));
        let (names, mut pods) = (BTreeSet::from_iter(&job.nodes), BTreeMap::new());
        assigned.sort_by_key(|pod| pod.is_gated);
        for pod in assigned {
            let name = pod.assignment.as_ref().map(|(_, it)| it).filter(|it| names.contains(it));
            let fits = |name| !pod.is_gated || all.get(name).is_some_and(|it| it.can_take(pod));
            match name.map(String::as_str) {
                Some(name) if !pods.contains_key(name) && fits(name) => _ = pods.insert(name, pod),
                _ => strays.push(pod),
            }
        }
        Self { job, workers, pods }
    }

    /// Takes from `waiting` those that get a worker. One that replaces a pod of a running group
    /// gets that pod's.
    fn advance(&self, cx: &Context, waiting: &mut Vec<&'a QueuedPod>) -> (Loan, Effects) {
        let mut effects = Effects::default();
        let living = || self.pods.values().filter(|pod| !pod.terminating);
        let has_begun = living().any(|pod| !pod.is_gated);
        let holding = self.workers.iter().filter(|(_, it)| it.is_some_and(Worker::holds_capacity));
        let holding = holding.count();

        let (mut left, mut newcomers) = (waiting.clone(), Vec::new());
        for (name, worker) in self.workers.iter().filter(|(it, _)| !self.pods.contains_key(it)) {
            let Some(worker) = worker else { continue };
            if let Some(index) = left.iter().position(|pod| worker.can_take(pod)) {
                newcomers.push(assign(left.remove(index), Some((self.job.id, name, worker))));
            }
        }
        // Pods that come after all others have ended wait in the queue again.
        let is_spent = living().count() == 0 && holding < self.workers.len();
        let is_whole = living().count() + newcomers.len() == self.workers.len();
        let stuck = living().filter(|pod| pod.node.is_none() && pod.unschedulable.is_some());
        let stuck = stuck.map(|pod| effects.run_timer(cx, Timer::Unschedulable, &pod.id.uid));
        if stuck.max() > Some(UNSCHEDULABLE) || is_spent || !(has_begun || is_whole) {
            effects.push(Action::CancelPlaceholder(self.job.id));
            return (Loan::Undecided, effects);
        }
        *waiting = left;
        let is_assigned = has_begun || newcomers.is_empty();
        effects.extend(newcomers);
        if !is_assigned {
            return (Loan::Undecided, effects);
        }
        for (name, worker) in self.workers.iter().filter(|_| holding == 0) {
            let pod = self.pods.get(name).filter(|pod| pod.is_gated && !pod.terminating);
            effects.extend(pod.zip(*worker).map(|(pod, it)| admit(pod, self.job.id, name, it)));
        }
        effects.hurry_if(holding > 0);
        (Loan::Running(self.job.id), effects)
    }
}

fn change(pod: &QueuedPod, change: PodChange, event: Option<PodEvent>) -> Action {
    Action::ChangeQueuedPod { pod: pod.id.clone(), change: Some(change), event }
}

/// Writes an assignment, or takes it back. While a pod is nominated for a Node, the scheduler keeps
/// its room there from all pods that have no higher priority.
fn assign(pod: &QueuedPod, to: Option<(u32, &str, &Worker)>) -> Action {
    let annotations = json!({
        queued::JOB: to.map(|(job, ..)| job.to_string()),
        queued::WORKER: to.map(|(_, name, _)| name),
    });
    let patch = json!({
        "metadata": { "resourceVersion": pod.version, "annotations": annotations },
        "status": { "nominatedNodeName": to.and_then(|(.., worker)| worker.node) },
    });
    change(pod, PodChange::PatchStatus(patch), None)
}

/// Keeps the pod to its worker's Node, lets it in where the worker was let in, and lifts its gate.
fn admit(pod: &QueuedPod, job: u32, name: &str, worker: &Worker) -> Action {
    let (mut spec, node) = (pod.placement.clone(), worker.node.unwrap_or_default());
    placement::restrict(&mut spec, "In", node);
    let mut tolerations = items(&spec["tolerations"]).to_vec();
    let workers = worker.blueprint.iter().flat_map(|it| &it.placement.tolerations);
    let more = Vec::from_iter(workers.map(|it| json!(it)).filter(|it| !tolerations.contains(it)));
    tolerations.extend(more);
    let gates = Value::from_iter(pod.other_gates.iter().map(|name| json!({ "name": name })));
    let patch = json!({
        "metadata": { "resourceVersion": pod.version },
        "spec": {
            "affinity": spec["affinity"],
            "tolerations": tolerations,
            "schedulingGates": gates,
        },
    });
    let message = format!("Slurm's job {job} has lent it the worker {name}, on {node}");
    let event = PodEvent { warning: false, reason: "WorkerLent", message };
    change(pod, PodChange::Patch(patch), Some(event))
}

/// For a pod whose job no longer has its worker. One that has not started waits in the queue again.
fn dismiss(pod: &QueuedPod, id: u32, job: Option<&Job>) -> Option<Action> {
    let cause = match (job, &pod.unschedulable) {
        _ if pod.terminating => return None,
        _ if pod.is_gated => return Some(assign(pod, None)),
        (_, Some(why)) => format!("was ended, as this pod could not be scheduled: {why}"),
        (Some(job), _) if job.reason == "TimeLimit" => "has reached its time limit".into(),
        (Some(job), _) if job.phase == Phase::Over => format!("has ended as {}", job.state),
        _ => "was cancelled or preempted, or has lost a worker".into(),
    };
    let message = format!("Evicted, as Slurm's job {id} {cause}");
    Some(change(
        pod,
        PodChange::Delete,
        Some(PodEvent { warning: true, reason: "LoanEnded", message }),
    ))
}
