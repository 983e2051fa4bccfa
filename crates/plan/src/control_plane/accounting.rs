//! slurmdbd and its database. Jobs run without them, so their faults block only a Slurm that has
//! yet to answer.

use slurmyard_api::names::Component;

use super::revision;
use super::{Report, sync, upgrade};
use crate::action::Object;
use crate::action::Plan;
use crate::children::Foundation;
use crate::context::Context;
use crate::objects::pod::STATE_VOLUME;
use crate::objects::workload;
use crate::reason::Reason;
use crate::trial;

/// slurmdbd changes only once a changed controller `has_passed` its trial. Returns what an upgrade
/// then waits for.
pub fn plan(
    cx: &Context,
    foundation: &Foundation,
    has_passed: bool,
    cluster: &mut Report,
    plan: &mut Plan,
) -> Option<Reason> {
    let wanted = cx.spec.accounting.as_ref().filter(|_| cx.has(Component::Accounting))?;
    let mut report = Report::default();
    report.blockers.extend(foundation.blockers());
    let database =
        cx.has(Component::Database).then(|| (Component::Database, workload::database(cx, wanted)));
    let dump = upgrade::await_dump(cx, plan);
    let workloads =
        database.into_iter().chain([(Component::Accounting, workload::accounting(cx, wanted))]);
    for (component, workload) in workloads.filter(|_| foundation.is_laid()) {
        // That slurmdbd cannot reach a database which is still starting is no fault of its own.
        let is_next = report.blockers.is_empty();
        let mut own = Report::default();
        let may_update = component == Component::Database || (has_passed && dump.is_none());
        match workload {
            Ok(workload) => {
                let wait =
                    may_update.then(|| await_trial(cx, component, &workload, plan)).flatten();
                sync(cx, component, &workload, may_update && wait.is_none(), &mut own, plan);
                own.progress.extend(wait);
            }
            Err(reason) => report.blockers.push(reason),
        }
        report.blockers.extend(
            own.blockers
                .into_iter()
                .filter(|it| is_next || !matches!(it, Reason::PodFailing { .. })),
        );
        report.warnings.extend(own.warnings.into_iter().chain(own.progress));
        cluster.departures.extend(own.departures);
    }
    let list = if cx.slurm.is_some() { &mut cluster.warnings } else { &mut cluster.blockers };
    list.extend(report.blockers);
    cluster.warnings.extend(report.warnings.into_iter().chain(foundation.warnings.iter().cloned()));
    dump
}

/// Its pod goes before the next one starts, so a new one is tried while there is one to lose.
fn await_trial(
    cx: &Context,
    component: Component,
    wanted: &Object,
    plan: &mut Plan,
) -> Option<Reason> {
    cx.owned(&wanted.key).filter(|existing| !cx.makes_current(existing, revision(wanted)))?;
    cx.observed.pods_of(component).find(|pod| cx.observed.is_serving(pod))?;
    let name = component.container();
    let cause = trial::await_trial(
        cx,
        &format!("{component}-0"),
        trial::pod_of(cx, wanted),
        &[STATE_VOLUME],
        plan,
    )?;
    Some(Reason::Trying { what: format!("{name} runs"), cause: cause.into() })
}
