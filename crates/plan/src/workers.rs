//! The workers: which there should be, which must go, and the next safe step for each.
//!
//! Three rules keep jobs safe. A worker registers drained, so it has no job until it has been seen.
//! Its pod is deleted only when one fresh reading shows it both closed to new jobs and empty. Its
//! jobs are requeued only when its pod is dead, when it has never started, when its Node is about
//! to be taken away, or when a health check asks for that.

mod act;
mod claims;
mod confinement;
mod confirm;
mod cordon;
mod decide;
mod decision;
mod elastic;
mod group;
mod health;
mod holds;
mod report;
mod roster;
pub mod settled;
mod slot;
mod standby;
mod update;

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};
use slurmyard_protocol::{CRASH, REQUEUE_PAUSE};

use self::act::Actor;
use self::group::Group;
pub use self::report::Report;
use crate::checks::{Checks, Tallies};
use crate::context::Context;
use crate::effects::Effects;
use crate::input::Timer;
use crate::loans::Loans;
use crate::output::{Action, Reason};
use crate::sets::Sets;

/// How long after a worker's loss its requeued jobs are watched for, to spare them Slurm's
/// two-minute wait.
const WATCH_REQUEUES: SignedDuration = SignedDuration::from_secs(120);

/// What the stages before this one allow.
#[derive(Clone, Copy)]
pub struct Leeway<'a> {
    pub may_create: bool,
    /// Whether a new worker's pod would be safe from eviction.
    pub is_covered: bool,
    pub may_update: bool,
    /// Workers that must stay closed until Slurm's topology has them.
    pub unplaced: &'a BTreeSet<String>,
    /// Images whose new workers must stay closed until the configuration suits them.
    pub unfit_images: &'a BTreeSet<&'a str>,
    pub loans: &'a Loans,
    /// Cordoned Nodes from which somebody has begun to evict.
    pub evicting: &'a BTreeSet<&'a str>,
}

pub fn plan<'a>(
    cx: &Context<'a>,
    sets: &'a Sets<'a>,
    checks: &Checks<'a>,
    leeway: Leeway,
) -> ((Vec<Report<'a>>, Tallies<'a>), Effects) {
    let (mut groups, mut effects) = (group::gather(cx, sets), Effects::default());
    for group in groups.values_mut() {
        for slot in group.slots.values_mut() {
            slot.is_unplaced = leeway.unplaced.contains(&slot.name);
            slot.loan = leeway.loans.get(&slot.name).copied();
            slot.gated = slot.pod.is_some_and(|pod| leeway.unfit_images.contains(&*pod.image));
            effects.add(slot.assess(cx));
        }
        effects.add(roster::decide(cx, sets, group));
        group.cordoned = cordon::decide(cx, group, leeway.evicting);
    }
    let tallies = effects.take(health::decide(cx, checks, &mut groups));

    let (mut actor, mut reports) =
        (Actor::new(cx, leeway.may_create, leeway.is_covered), Vec::new());
    let mut untouched = Vec::new();
    for group in groups.values_mut() {
        let trial = leeway.may_create.then(|| effects.take(update::try_out(cx, group))).flatten();
        let wait = update::decide(cx, group, !leeway.may_update, trial.as_ref());
        effects.add(elastic::watch_starts(cx, group));
        effects.add(ask_those_with_news(cx, group));
        let (notes, slots) = actor.advance(group);
        let mut report = effects.take(report::of(cx, group, wait, notes));
        let (confinement, questions) = confinement::find(cx, group);
        if questions.memory.needs.to_ask.is_empty() && settled::may_settle(group) {
            untouched.extend(slots);
        }
        report.confinement = effects.take((confinement, questions));
        report.flaws.splice(0..0, trial.filter(Reason::is_fault));
        report.flaws.extend(effects.take(standby::keep(cx, group, leeway.may_create)));
        reports.push(report);
    }
    effects.memory.settled = settled::find(cx, sets, untouched, &effects.memory.has_cgroups);
    effects.add(actor.finish());
    effects.add(confirm::carry_over(cx));
    effects.add(claims::prune(cx, sets, &groups));
    effects.add(standby::prune(cx, &groups));
    effects.add(hasten_requeued_jobs(cx, effects.memory.last_loss));
    ((reports, tallies), effects)
}

/// A worker whose daemon has crashed calls the controller's agent, and is asked for as long as it
/// has a fault to show.
fn ask_those_with_news(cx: &Context, group: &Group) -> Effects {
    let (callers, mut effects) = (BTreeSet::from_iter(cx.callers()), Effects::default());
    for slot in group.slots() {
        let has_crashed = slot.agent.is_some_and(|agent| agent.failing.contains_key(CRASH));
        if (has_crashed || callers.contains(&slot.name))
            && let Some(pod) = slot.pod.filter(|pod| pod.running)
        {
            effects.need_answer(cx, pod);
        }
    }
    effects
}

/// Slurm does not say why a job was requeued, so for a while after a loss every such job is let off
/// its wait.
fn hasten_requeued_jobs(cx: &Context, new_loss: Option<Timestamp>) -> Effects {
    let (mut effects, last) = (Effects::default(), new_loss.or(cx.observed.memory.last_loss));
    let Some(loss) = last.filter(|loss| cx.now.duration_since(*loss) < WATCH_REQUEUES) else {
        return effects;
    };
    effects.memory.last_loss = Some(loss);
    effects.need_jobs();
    effects.hurry_if(cx.now.duration_since(loss) < WATCH_REQUEUES / 10);
    for job in cx.jobs().unwrap_or_default().iter().filter(|job| job.delayed) {
        effects.hurry_if(true);
        let waited = effects.run_timer(cx, Timer::Requeued, &job.id.to_string());
        if waited.unsigned_abs() >= REQUEUE_PAUSE {
            effects.push(Action::HastenJob(job.id));
        } else {
            effects.need_pass_by(cx.now - waited + REQUEUE_PAUSE);
        }
    }
    effects
}
