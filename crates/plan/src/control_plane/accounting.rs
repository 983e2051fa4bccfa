//! slurmdbd and its database. Jobs run without them, so their faults block only a Slurm that has
//! yet to answer.

use slurmyard_api::names::Component;

use super::report::Report;
use super::sync::sync;
use crate::children::Foundation;
use crate::context::Context;
use crate::effects::Effects;
use crate::manifests::pod::STATE_VOLUME;
use crate::manifests::workload::{self, Wanted};
use crate::output::Reason;
use crate::trial;

/// slurmdbd `may_change` once a changed controller has passed its trial, and an upgrade has its
/// dump.
pub fn plan(cx: &Context, foundation: &Foundation, may_change: bool) -> Report {
    let mut report = Report::default();
    let Some(spec) = cx.spec.accounting.as_ref().filter(|_| cx.has(Component::Accounting)) else {
        return report;
    };
    report.blockers.extend(foundation.blockers());
    let database = cx.has(Component::Database).then(|| workload::database(cx, spec));
    for wanted in database
        .into_iter()
        .chain([workload::accounting(cx, spec)])
        .filter(|_| foundation.is_laid())
    {
        let Ok(wanted) = wanted.map_err(|reason| report.blockers.push(reason)) else { continue };
        let may_update = wanted.component == Component::Database || may_change;
        let wait = may_update.then(|| report.effects.take(try_out(cx, &wanted))).flatten();
        let mut own = sync(cx, &wanted, may_update && wait.is_none());
        // That slurmdbd cannot reach a database which is still starting is no fault of its own.
        own.blockers
            .retain(|it| report.blockers.is_empty() || !matches!(it, Reason::PodFailing { .. }));
        own.warnings.extend(own.progress.drain(..).chain(wait));
        report.add(own);
    }
    if cx.slurm.is_some() {
        report.warnings.splice(0..0, report.blockers.drain(..));
    }
    report.warnings.extend(foundation.warnings.iter().cloned());
    report
}

/// Its pod goes before the next one starts, so a new one is tried while there is one to lose.
fn try_out(cx: &Context, wanted: &Wanted) -> (Option<Reason>, Effects) {
    let component = wanted.component;
    if cx.workload(component).is_none_or(|it| it.meta.revision() == wanted.revision)
        || !cx.pods_of(component).any(|pod| cx.observed.is_serving(pod))
    {
        return Default::default();
    }
    let (cause, effects) =
        trial::run(cx, &format!("{component}-0"), wanted.pod(cx), &[STATE_VOLUME]);
    let what = format!("{} runs", component.container());
    (cause.map(|cause| Reason::Trying { what, cause: cause.into() }), effects)
}
