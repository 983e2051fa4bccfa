//! The workloads beside the workers: making them, changing them safely, and what is wrong with
//! them.

mod accounting;
mod controller;
mod login;
pub mod refresh;
pub mod upgrade;

use serde_json::{Value, json};
use slurmyard_api::labels;
use slurmyard_api::names::Component;

use crate::action::{Action, Departure, Object, Plan, Subject};
use crate::children::Foundation;
use crate::config::Config;
use crate::context::{Context, has_run};
use crate::objects::{self, annotation, workload};
use crate::observed::{Pod, Slurm, items, text};
use crate::reason::Reason;
use crate::workers::Leave;

#[derive(Default)]
pub struct Report {
    /// Why jobs cannot run, or the configuration is not accepted.
    pub blockers: Vec<Reason>,
    pub progress: Vec<Reason>,
    pub warnings: Vec<Reason>,
    /// Whether workers wait with their updates, as the controller and then the login pods go first.
    pub is_updating: bool,
    /// Whether the controller runs the spec's image, so that the other pods may have it.
    pub has_image: bool,
    pub departures: Vec<Departure>,
}

pub fn plan(
    cx: &Context,
    config: &Config,
    (foundation, books): &(Foundation, Foundation),
    plan: &mut Plan,
) -> Report {
    let mut report = Report::default();
    report.blockers.extend(foundation.blockers());
    report.warnings.extend(foundation.warnings.iter().chain(&config.warnings).cloned());
    if !foundation.is_laid() {
        report.is_updating = true;
        return report;
    }
    let mut valid = |workload: Result<Object, Reason>| {
        workload.map_err(|reason| report.blockers.push(reason)).ok()
    };
    let controller =
        cx.has(Component::Controller).then(|| workload::controller(cx)).and_then(&mut valid);
    let (rest, login) = (valid(workload::rest(cx)), valid(workload::login(cx)));

    let trial =
        controller.as_ref().map_or(Ok(None), |controller| upgrade::try_out(cx, controller, plan));
    let dump = accounting::plan(cx, books, trial.is_ok(), &mut report, plan);
    if let Some(controller) = &controller {
        let wait = trial.map_or_else(Some, |to| dump.or_else(|| upgrade::await_slurmdbd(cx, to?)));
        controller::plan(cx, controller, wait, &mut report, plan);
    }
    if cx.settled_image() != cx.wanted_image() {
        report.is_updating = true;
        report
            .progress
            .extend(report.progress.is_empty().then_some(Reason::Applying("the other pods")));
    }
    controller::configuration(cx, config, &mut report, plan);
    if let Some(rest) = rest {
        // Slurm is read through its agent, so a new one of those does not wait for the controller.
        let is_same = cx
            .owned(&rest.key)
            .is_some_and(|it| annotation(it, labels::REVISION) == revision(&rest));
        sync(cx, Component::Rest, &rest, !report.is_updating || is_same, &mut report, plan);
    }
    if let Some(mut login) = login {
        let is_replacing = login::roll(cx, &mut login, &mut report, plan);
        sync(cx, Component::Login, &login, !report.is_updating, &mut report, plan);
        report.is_updating |= is_replacing;
    }
    // While pods are starting, that is the better explanation.
    if cx.slurm.is_none() && report.blockers.is_empty() {
        report.blockers.push(why_unread(cx));
    }
    refresh::files(cx, plan);
    refresh::identities(cx, plan);
    report
}

pub fn why_unread(cx: &Context) -> Reason {
    match &cx.observed.slurm {
        Slurm::Failed(error) => Reason::SlurmUnreachable(error.clone()),
        Slurm::Read(_) if cx.slurm.is_some() => {
            Reason::Starting("a new list of Slurm's jobs".into())
        }
        Slurm::Read(_) => Reason::SlurmUnreachable("its answer came too late to act on".into()),
        Slurm::NotAsked => Reason::Starting("slurmrestd".into()),
    }
}

fn revision(workload: &Object) -> &str {
    annotation(&workload.body, labels::REVISION)
}

/// A workload is rewritten only when the user's input has changed, so that a new operator restarts
/// nothing.
fn sync(
    cx: &Context,
    component: Component,
    wanted: &Object,
    may_update: bool,
    report: &mut Report,
    plan: &mut Plan,
) {
    let Some(existing) = cx.owned(&wanted.key) else {
        report.blockers.push(cx.why_missing(&wanted.key));
        return plan.push(Action::Apply(wanted.clone()));
    };
    let replicas = &wanted.body["spec"]["replicas"];
    // A cluster that has never come up has nothing to lose, so it follows the operator's settings
    // too, which may be what was wrong.
    let never_ran = !has_run(cx.cluster) && cx.observed.pods_of(component).all(|pod| !pod.running);
    let differs =
        annotation(existing, labels::TEMPLATE) != annotation(&wanted.body, labels::TEMPLATE);
    let is_stuck =
        never_ran || cx.observed.pods_of(component).any(|pod| cx.is_stuck_on_old_agent(pod));
    if !cx.makes_current(existing, revision(wanted)) && !Component::OPTIONAL.contains(&component) {
        plan.outlook.replacements.push(crate::trial::pod_of(cx, wanted));
    }
    if (may_update && !cx.makes_current(existing, revision(wanted))) || (is_stuck && differs) {
        plan.push(Action::Apply(wanted.clone()));
    } else if existing["spec"]["replicas"] != *replicas {
        plan.push(objects::patch(
            &wanted.key,
            existing,
            json!({ "spec": { "replicas": replicas } }),
        ));
    }
    report.warnings.extend(cx.failure(&Subject::Object(wanted.key.clone())));
    if cx.observed.pods_of(component).any(|pod| !cx.is_current(pod, revision(wanted))) && may_update
    {
        report.progress.push(Reason::Starting(wanted.key.to_string()));
    }

    let pods: Vec<_> = cx.observed.pods_of(component).collect();
    for pod in pods
        .iter()
        .filter(|pod| component != Component::Login && !cx.is_current(pod, revision(wanted)))
    {
        report.departures.push(Departure {
            pod: pod.name.clone(),
            why: Leave::Update,
            comes_back: true,
            jobs: Vec::new(),
            users: Vec::new(),
        });
    }
    let refusal = refusal(cx, existing)
        .map(|message| Reason::Refused { what: format!("the pods of {}", wanted.key), message });
    if refusal.is_some() {
        refresh::workload(cx, &wanted.key, existing, plan);
    }
    let (serving, others): (Vec<_>, Vec<_>) =
        pods.iter().partition(|pod| cx.observed.is_serving(pod));
    let (standbys, others): (Vec<&Pod>, Vec<&Pod>) =
        others.into_iter().partition(|pod: &&Pod| cx.agent(pod).is_some_and(|agent| agent.standby));
    let others = others.into_iter().filter(|pod| !pod.terminating).map(|pod| cx.diagnose(pod));
    let mut causes: Vec<_> = refusal.into_iter().chain(others).collect();
    plan.hurry |= causes.iter().any(|cause| !cause.is_fault());
    if serving.is_empty() && *replicas != 0 {
        causes.push(Reason::Starting(wanted.key.to_string()));
        report.blockers.extend(causes);
    } else {
        report.progress.extend(causes);
    }
    for pod in serving.into_iter().chain(standbys) {
        report.warnings.extend(cx.flaws(pod));
    }
}

/// Why a workload's controller cannot make its pods. A StatefulSet says so only in events.
fn refusal(cx: &Context, workload: &Value) -> Option<String> {
    let failure = items(&workload["status"]["conditions"])
        .iter()
        .find(|c| c["type"] == "ReplicaFailure" && c["status"] == "True");
    let event = || cx.observed.warnings.get(text(&workload["metadata"]["uid"])).cloned();
    failure.map(|condition| text(&condition["message"]).to_owned()).or_else(event)
}
