//! One workload: writing it, and telling how its pods are.

use serde_json::json;
use slurmyard_api::labels;
use slurmyard_api::names::Component;

use super::report::Report;
use crate::context::Context;
use crate::manifests::workload::Wanted;
use crate::output::{Action, Departure, Leave, Reason};
use crate::refresh;

/// A workload is rewritten only when its revision has changed, so that a new operator restarts
/// nothing.
pub fn sync(cx: &Context, wanted: &Wanted, may_update: bool) -> Report {
    let (mut report, component) = (Report::default(), wanted.component);
    let Some(existing) = cx.workload_of(&wanted.key) else {
        report.blockers.push(cx.why_missing(&wanted.key));
        report.effects.push(Action::Apply(wanted.object(cx)));
        return report;
    };
    let (pods, effects) = (|| wanted.pods(cx), &mut report.effects);
    // A cluster that has never come up has nothing to lose, so it follows the operator's settings
    // too, which may be what was wrong.
    let never_ran = !cx.has_run && pods().all(|pod| !pod.running);
    let is_stuck = (never_ran || pods().any(|pod| cx.is_stuck_on_old_agent(pod)))
        && existing.meta.annotation(labels::TEMPLATE) != wanted.template_hash();
    let is_outdated = existing.meta.revision() != wanted.revision;
    if is_outdated && !Component::OPTIONAL.contains(&component) && component != Component::Console {
        effects.outlook.replacements.push(wanted.pod(cx));
    }
    if (may_update && is_outdated) || is_stuck {
        effects.push(Action::Apply(wanted.object(cx)));
    } else if existing.replicas != wanted.replicas {
        effects.push(existing.meta.patch(json!({ "spec": { "replicas": wanted.replicas } })));
    }
    report.warnings.extend(cx.refusal(&wanted.key));

    let starting = || Reason::Starting(wanted.key.to_string());
    let outdated = Vec::from_iter(pods().filter(|pod| pod.revision != wanted.revision));
    report.progress.extend((may_update && !outdated.is_empty()).then(starting));
    if !component.is_login() {
        effects
            .outlook
            .departures
            .extend(outdated.iter().map(|pod| Departure::new(pod, Leave::Update, true)));
    }

    // A StatefulSet says only in events why it cannot make its pods.
    let mut causes = Vec::new();
    if let Some(message) =
        existing.refusal.as_ref().or(cx.observed.warnings.get(&existing.meta.uid))
    {
        causes.push(Reason::Refused {
            what: format!("the pods of {}", wanted.key),
            message: message.clone(),
        });
        effects.add(refresh::workload(cx, existing));
    }
    for pod in pods() {
        if cx.observed.is_serving(pod) || cx.agent(pod).is_some_and(|agent| agent.standby) {
            report.warnings.extend(cx.flaws(pod));
        } else if !pod.terminating || cx.observed.node_in_doubt(pod) {
            causes.push(cx.diagnose(pod));
        }
    }
    effects.hurry_if(causes.iter().any(|cause| !cause.is_fault()));
    if wanted.replicas != 0 && !pods().any(|pod| cx.observed.is_serving(pod)) {
        report.blockers.extend(causes.into_iter().chain([starting()]));
    } else {
        report.progress.extend(causes);
    }
    report
}
