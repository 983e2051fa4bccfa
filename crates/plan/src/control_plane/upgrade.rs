//! A changed controller is tried beside the running one first, so that a mistyped image takes
//! nothing down. If it is another release of Slurm, that is checked too, and the database is dumped
//! before slurmdbd converts it.

use jiff::SignedDuration;
use slurmyard_api::labels;
use slurmyard_api::names::Component;
use slurmyard_protocol::release::{Release, Trial};

use super::revision;
use crate::action::{Action, Object, Plan};
use crate::context::{Context, has_run};
use crate::memory::Timer;
use crate::objects::workload;
use crate::observed::{Kind, Pod, text};
use crate::reason::Reason;

/// How long a failed trial pod stays, to be looked at, before it is tried again.
const RETRY_TRIAL: SignedDuration = SignedDuration::from_secs(60);

fn trial_pod<'a>(cx: &Context<'a>) -> Option<&'a Pod> {
    let pod = cx.observed.pods.get(&cx.names.controller_trial())?;
    Some(pod.as_ref()).filter(|pod| pod.owner.as_deref() == Some(cx.uid))
}

/// Returns the release that the change would take Slurm to if that is another, or why the change
/// must wait.
pub fn try_out(
    cx: &Context,
    controller: &Object,
    plan: &mut Plan,
) -> Result<Option<Release>, Reason> {
    let existing =
        cx.owned(&controller.key).filter(|it| !cx.makes_current(it, revision(controller)));
    let needed = existing.is_some_and(|existing| {
        let is_up = cx.controller().is_some_and(|pod| pod.running && !pod.terminating);
        is_up || (has_run(cx.cluster) && image_of(existing) != image_of(&controller.body))
    });
    let wanted = workload::controller_trial(cx, controller);
    let waits =
        |cause| if needed { Err(Reason::TryingController(Box::new(cause))) } else { Ok(None) };
    let Some(trial) = trial_pod(cx) else {
        let cause = cx.why_missing(&wanted.key);
        if needed {
            plan.push(Action::Create(wanted));
        }
        return waits(cause);
    };
    let current = cx.is_current(trial, revision(controller));
    let verdict = judge(cx, trial).filter(|_| needed && current);
    let has_passed = matches!(verdict, Some(Ok(_)));
    // A refusal may rest on a configuration that has been mended since.
    let spent = trial.exit.is_some()
        && !has_passed
        && cx.elapsed(Timer::Dead, &trial.uid, plan) > RETRY_TRIAL;
    if (!needed || !current || spent) && !trial.terminating {
        plan.push(trial.delete(false));
    }
    verdict.unwrap_or_else(|| {
        waits(if current { cx.diagnose(trial) } else { Reason::Starting(wanted.key.to_string()) })
    })
}

fn image_of(workload: &serde_json::Value) -> &str {
    text(&workload["spec"]["template"]["spec"]["containers"][0]["image"])
}

/// Nothing, unless the trial has run to its end.
fn judge(cx: &Context, trial: &Pod) -> Option<Result<Option<Release>, Reason>> {
    let words = &trial.exit.as_ref().filter(|exit| exit.success)?.message;
    let recorded = || Release::parse(cx.cluster.status.as_ref()?.slurm_version.as_ref()?);
    let old = cx.controller().and_then(|pod| cx.agent(pod)?.release).or_else(recorded);
    Some(match (old, serde_json::from_str(words)) {
        (Some(old), Ok(Trial { release: Some(new), complaint })) if old != new => {
            let complaint = complaint
                .map(|words| format!("Slurm {new} will not have the configuration: {words}"));
            old.obstacle_to(new)
                .or(complaint)
                .map_or(Ok(Some(new)), |why| Err(Reason::UpgradeRefused(why)))
        }
        _ => Ok(None),
    })
}

/// The release that slurmdbd has yet to be taken to, with no dump of the user's own to fall back
/// on.
fn needs_dump(cx: &Context) -> Option<Release> {
    let new = judge(cx, trial_pod(cx)?)?.ok()??;
    let existing = cx.owned(&Kind::StatefulSet.named(cx.names.component(Component::Accounting)))?;
    let wanted = cx.spec.accounting.as_ref()?.pod.image.as_deref().unwrap_or(cx.wanted_image());
    let dumped_for =
        cx.cluster.metadata.annotations.as_ref().and_then(|all| all.get(labels::DATABASE_DUMPED));
    (image_of(existing) != wanted && dumped_for.and_then(|it| Release::parse(it)) != Some(new))
        .then_some(new)
}

/// Each trial has its own, so that a dump from an upgrade that was called off does not count.
pub fn dump_name(cx: &Context) -> Option<String> {
    Some(format!("before-{}-{:.8}.sql", needs_dump(cx)?, trial_pod(cx)?.uid))
}

/// Why slurmdbd may not be upgraded yet.
pub fn await_dump(cx: &Context, plan: &mut Plan) -> Option<Reason> {
    let to = needs_dump(cx)?;
    if !cx.has(Component::Database) {
        return Some(Reason::DumpNeeded(to));
    }
    let mut agents = cx.observed.pods_of(Component::Database).filter_map(|pod| cx.agent(pod));
    let is_done = agents.any(|agent| agent.dump == dump_name(cx));
    plan.hurry |= !is_done;
    (!is_done).then_some(Reason::Upgrading { to, step: "the database is being dumped" })
}

/// Why the controller may not be upgraded yet.
pub fn await_slurmdbd(cx: &Context, to: Release) -> Option<Reason> {
    let accounting = cx.spec.accounting.as_ref().filter(|_| cx.has(Component::Accounting))?;
    let mut agents = cx.observed.pods_of(Component::Accounting).filter_map(|pod| cx.agent(pod));
    if agents.any(|agent| agent.ready && agent.release >= Some(to)) {
        return None;
    }
    let follows = accounting.pod.image.is_none() && cx.spec.controller.pod.image.is_none();
    let step = if follows {
        "slurmdbd goes first"
    } else {
        "slurmdbd goes first, so give it an image of that release"
    };
    Some(Reason::Upgrading { to, step })
}
