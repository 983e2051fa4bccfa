//! The workloads beside the workers: making them, changing them safely, and what is wrong with
//! them.

mod accounting;
mod controller;
mod login;
mod report;
mod sync;

use slurmyard_api::names::Component;

pub use self::report::Report;
use self::sync::sync;
use crate::children::{Foundation, Foundations};
use crate::config::Config;
use crate::context::Context;
use crate::effects::Effects;
use crate::manifests::workload::{self, Wanted};
use crate::output::Reason;
use crate::sets::Sets;
use crate::{refresh, upgrade};

pub fn plan(
    cx: &Context,
    sets: &Sets,
    config: &Config,
    foundations: &Foundations,
) -> (Report, Effects) {
    let mut report = Report::default();
    report.blockers.extend(foundations.slurm.blockers());
    report.warnings.extend(foundations.slurm.warnings.iter().chain(&config.warnings).cloned());
    if !foundations.slurm.is_laid() {
        report.is_updating = true;
        return (report, Effects::default());
    }
    let mut valid =
        |wanted: Result<Wanted, Reason>| wanted.map_err(|reason| report.blockers.push(reason)).ok();
    let controller =
        cx.has(Component::Controller).then(|| workload::controller(cx)).and_then(&mut valid);
    let (kept_image, login_wait) = upgrade::await_workers(cx, sets).unzip();
    let (rest, login) = (valid(workload::rest(cx)), valid(workload::login(cx, kept_image)));

    let trial =
        controller.as_ref().map_or(Ok(None), |it| report.effects.take(upgrade::try_out(cx, it)));
    let dump = upgrade::await_dump(cx);
    report.effects.hurry_if(matches!(dump, Some(Reason::Upgrading { .. })));
    report.add(accounting::plan(cx, &foundations.accounting, trial.is_ok() && dump.is_none()));
    if let Some(controller) = &controller {
        let wait = trial.map_or_else(Some, |to| dump.or_else(|| upgrade::await_slurmdbd(cx, to?)));
        let may_update = wait.is_none();
        report.progress.splice(0..0, wait);
        report.add(controller::plan(cx, controller, may_update));
        report.has_image = !report.is_updating;
    }
    if cx.settled_image() != cx.wanted_image() {
        report.is_updating = true;
        report
            .progress
            .extend(report.progress.is_empty().then_some(Reason::Applying("the other pods")));
    }
    if let Some(revision) = &config.revision {
        report.blockers.splice(0..0, controller::rejection(cx, revision));
        report.add(controller::configuration(cx, revision));
    }
    if let Some(rest) = rest {
        // Slurm is read through this pod, so only a new image of it waits for the controller.
        let keeps_image = cx.workload(Component::Rest).is_some_and(|it| it.image == rest.image);
        report.add(sync(cx, &rest, !report.is_updating || keeps_image));
    }
    report.add(console(cx, &foundations.console));
    report.add(login::plan_sets(cx, kept_image, !report.is_updating));
    if let Some(login) = login {
        report.add(login::plan(cx, login, !report.is_updating));
        report.progress.extend(login_wait);
    }
    // While pods are starting, that is the better explanation.
    if cx.slurm.is_none() && report.blockers.is_empty() {
        report.blockers.push(cx.why_unread());
    }
    let mut effects = std::mem::take(&mut report.effects);
    effects.extend(cx.components().flat_map(|component| refresh::files(cx, component)));
    effects.add(refresh::identities(cx));
    (report, effects)
}

fn console(cx: &Context, foundation: &Foundation) -> Report {
    let mut report = Report::default();
    let Some(spec) = &cx.spec.console else { return report };
    report.blockers.extend(foundation.blockers());
    report.warnings.extend(foundation.warnings.iter().cloned());
    match workload::console(cx, spec) {
        Ok(wanted) if foundation.is_laid() => report.add(sync(cx, &wanted, true)),
        Ok(_) => {}
        Err(reason) => report.blockers.push(reason),
    }
    report.on_the_side()
}
