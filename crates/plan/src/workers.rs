//! The workers: which there should be, which must go, and the next safe step for each.
//!
//! Three rules keep jobs safe. A worker registers drained, so it has no job until it has been seen.
//! Its pod is deleted only when one fresh reading shows it both closed to new jobs and empty. Its
//! jobs are requeued only when its pod is dead, when it has never started, or when a health check
//! asks for that.

mod claims;
mod elastic;
mod health;
pub(crate) mod holds;
mod report;
mod roster;
mod slot;
mod step;
mod update;

use std::collections::{BTreeMap, BTreeSet};

use jiff::SignedDuration;
use slurmyard_api::names::{self, Component};
use slurmyard_api::node_set::StartFailure;
use slurmyard_protocol::CRASH;
use slurmyard_protocol::{REQUEUE_PAUSE, split_instance_id};
use slurmyard_slurm::model::{Job, Phase};

pub(crate) use self::report::Report;
pub use self::slot::Leave;
use self::slot::Slot;
use self::step::Stepper;
use crate::action::{Action, Plan};
use crate::checks::Checks;
use crate::checks::report::Tallies;
use crate::context::Context;
use crate::memory::Timer;
use crate::reason::Reason;
use crate::sets::{Set, Sets};

/// The instance type of a record that was made again only to close it.
const SHUT: &str = "none";
/// How long after a worker's loss its requeued jobs are watched for, to spare them Slurm's
/// two-minute wait.
const WATCH_REQUEUES: SignedDuration = SignedDuration::from_secs(120);

/// The workers that share a Slurm name, and the node set that has that name now.
pub(crate) struct Group<'a> {
    slurm_name: &'a str,
    set: Option<&'a Set<'a>>,
    slots: BTreeMap<u32, Slot<'a>>,
    /// Indices whose names Slurm has for nodes that this cluster did not make.
    foreign: BTreeSet<u32>,
    start_failure: Option<StartFailure>,
    /// Whether no sleeping worker is to be woken for now, after that failure.
    is_pausing: bool,
}

pub(crate) fn plan<'a>(
    cx: &Context<'a>,
    sets: &'a Sets<'a>,
    checks: &Checks<'a>,
    may_create: bool,
    controller_first: bool,
    unplaced: &BTreeSet<String>,
    plan: &mut Plan,
) -> (Vec<Report<'a>>, Tallies<'a>) {
    let jobs = cx.slurm.and_then(|reading| reading.jobs.as_deref()).unwrap_or_default();
    let mut groups = gather(cx, sets, jobs, plan);
    let mut stepper = Stepper::new(cx, may_create);
    let mut reports = Vec::new();
    groups.values_mut().for_each(|group| roster::decide(cx, sets, group, plan));
    let health = health::decide(cx, checks, &mut groups, plan);
    for group in groups.values_mut() {
        let trial = may_create.then(|| update::await_trial(cx, group, plan)).flatten();
        let wait = update::decide(cx, group, controller_first, trial.as_ref());
        elastic::watch_starts(cx, group, plan);
        group.slots.values_mut().for_each(|slot| slot.is_unplaced = unplaced.contains(&slot.name));
        let notes = stepper.advance(group, plan);
        let mut report = report::of(cx, group, wait, notes, plan);
        report.flaws.splice(0..0, trial.filter(Reason::is_fault));
        reports.push(report);
    }
    stepper.finish(plan);
    claims::prune(cx, sets, &groups, plan);

    hasten_requeued_jobs(cx, plan);
    ask_those_with_news(cx, plan);
    (reports, health)
}

/// A worker whose daemon has crashed calls the controller's agent, and is asked for as long as it
/// has a fault to show.
fn ask_those_with_news(cx: &Context, plan: &mut Plan) {
    let callers = BTreeSet::from_iter(cx.callers());
    for pod in cx.observed.pods_of(Component::Worker).filter(|pod| pod.running) {
        if callers.contains(&pod.worker)
            || cx.agent(pod).is_some_and(|agent| agent.failing.contains_key(CRASH))
        {
            plan.hurry |= !cx.observed.memory.to_ask.contains(&pod.name);
            plan.memory.to_ask.insert(pod.name.clone());
        }
    }
}

/// Slurm does not say why a job was requeued, so for a while after a loss every such job is let off
/// its wait.
fn hasten_requeued_jobs(cx: &Context, plan: &mut Plan) {
    let last_loss = plan.memory.last_loss.or(cx.observed.memory.last_loss);
    plan.memory.last_loss = last_loss.filter(|loss| cx.now.duration_since(*loss) < WATCH_REQUEUES);
    if let Some(loss) = plan.memory.last_loss {
        plan.hurry |= cx.now.duration_since(loss) < WATCH_REQUEUES / 10;
        for job in cx.jobs(plan).unwrap_or_default().iter().filter(|job| job.delayed) {
            plan.hurry = true;
            if cx.elapsed(Timer::Requeued, &job.id.to_string(), plan).unsigned_abs()
                >= REQUEUE_PAUSE
            {
                plan.push(Action::HastenJob(job.id));
            }
        }
    }
}

/// Joins pods, Slurm's records and jobs by the worker's name.
fn gather<'a>(
    cx: &Context<'a>,
    sets: &'a Sets<'a>,
    jobs: &'a [Job],
    plan: &mut Plan,
) -> BTreeMap<&'a str, Group<'a>> {
    let new = |slurm_name| Group {
        slurm_name,
        set: sets.active.get(slurm_name),
        slots: BTreeMap::new(),
        foreign: BTreeSet::new(),
        start_failure: None,
        is_pausing: false,
    };
    let mut groups: BTreeMap<_, _> =
        sets.active.keys().map(|slurm_name| (*slurm_name, new(*slurm_name))).collect();

    for pod in cx.observed.pods_of(Component::Worker) {
        let Some((slurm_name, index)) = names::split_worker(&pod.worker) else { continue };
        let slot = groups.entry(slurm_name).or_insert_with(|| new(slurm_name)).slot(index);
        // A copy that somebody made of a worker's pod, to debug it, does not stand in for it.
        if slot.pod.is_none() || pod.owner.as_deref() == Some(cx.uid) {
            slot.pod = Some(pod);
        }
    }
    let owner_feature = cx.owner_feature();
    for record in cx.slurm.iter().flat_map(|reading| &reading.nodes) {
        let Some((slurm_name, index)) = names::split_worker(&record.name) else { continue };
        let pod = groups.get(slurm_name).and_then(|group| group.slots.get(&index)?.pod);
        let is_marked = record
            .features
            .contains(&owner_feature.clone().unwrap_or(names::set_feature(slurm_name)));
        // An administrator may have changed its features. In a shared Slurm, the pod may be another
        // cluster's.
        let was_a_pod = split_instance_id(&record.instance_id).is_some_and(|(_, uid)| {
            owner_feature.is_none() || pod.is_some_and(|pod| pod.uid == uid)
        });
        // A node that this cluster did not make is never touched.
        if is_marked || (was_a_pod && pod.is_some()) {
            groups.entry(slurm_name).or_insert_with(|| new(slurm_name)).slot(index).record =
                Some(record);
        } else if let Some(group) = groups.get_mut(slurm_name).filter(|_| !was_a_pod) {
            group.foreign.insert(index);
        }
    }
    for job in jobs.iter().filter(|job| job.phase == Phase::OnNodes) {
        for (slurm_name, index) in job.nodes.iter().filter_map(|node| names::split_worker(node)) {
            if let Some(slot) =
                groups.get_mut(slurm_name).and_then(|group| group.slots.get_mut(&index))
            {
                slot.jobs.push(job);
            }
        }
    }
    groups.retain(|slurm_name, group| {
        group.set.is_some() || !sets.unreadable.iter().any(|(name, _)| name == slurm_name)
    });
    for slot in groups.values_mut().flat_map(|group| group.slots.values_mut()) {
        slot.assess(cx, plan);
    }
    groups
}

impl<'a> Group<'a> {
    fn slot(&mut self, index: u32) -> &mut Slot<'a> {
        self.slots
            .entry(index)
            .or_insert_with(|| Slot::new(index, names::worker(self.slurm_name, index)))
    }

    fn blueprint(&self) -> Option<&'a crate::objects::worker::Blueprint<'a>> {
        self.set?.blueprint.as_ref().ok()
    }

    fn is_outdated(&self, cx: &Context, slot: &Slot) -> bool {
        // The agent may have made it just as the pod came.
        let has_shut_record = slot.life == slot::Life::Registered
            && slot.record.is_some_and(|it| it.instance_type == SHUT);
        slot.is_alive()
            && slot.pod.zip(self.blueprint()).is_some_and(|(pod, blueprint)| {
                !cx.is_current(pod, &blueprint.revision) || has_shut_record
            })
    }
}
