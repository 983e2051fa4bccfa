//! A changed controller is tried beside the running one first, so that a mistyped image takes
//! nothing down. If it is another release of Slurm, that is checked too, and the database is dumped
//! before slurmdbd converts it.

use slurmyard_api::labels;
use slurmyard_api::names::Component;
use slurmyard_protocol::release::{Release, Trial};

use crate::context::Context;
use crate::effects::Effects;
use crate::input::{Kind, Pod, Timer};
use crate::manifests::workload::Wanted;
use crate::output::{Action, Reason};
use crate::sets::Sets;
use crate::trial;

/// Returns the release that the change would take Slurm to if that is another, or why the change
/// must wait.
pub fn try_out(cx: &Context, controller: &Wanted) -> (Result<Option<Release>, Reason>, Effects) {
    let outdated =
        cx.workload(Component::Controller).filter(|it| it.meta.revision() != controller.revision);
    let needed = outdated.is_some_and(|existing| {
        let is_up = cx.controller().is_some_and(|pod| pod.is_up());
        is_up || (cx.has_run && existing.image != controller.image)
    });
    let waits =
        |cause| if needed { Err(Reason::TryingController(Box::new(cause))) } else { Ok(None) };
    let (key, mut effects) = (Kind::Pod.named(cx.names.controller_trial()), Effects::default());
    let Some(pod) = cx.owned_pod(&key.name) else {
        effects.extend(needed.then(|| Action::Create(controller.controller_trial(cx))));
        return (waits(cx.why_missing(&key)), effects);
    };
    let current = pod.revision == controller.revision;
    let verdict = judge(cx, pod).filter(|_| needed && current);
    // A refusal may rest on a configuration that has been mended since.
    let spent = pod.exit.is_some()
        && !matches!(verdict, Some(Ok(_)))
        && effects.run_timer(cx, Timer::Dead, &pod.uid) > trial::RETRY;
    if (!needed || !current || spent) && !pod.terminating {
        effects.push(pod.delete(false));
    }
    let cause = || if current { cx.diagnose(pod) } else { Reason::Starting(key.to_string()) };
    (verdict.unwrap_or_else(|| waits(cause())), effects)
}

/// Nothing, unless the trial has run to its end.
fn judge(cx: &Context, trial: &Pod) -> Option<Result<Option<Release>, Reason>> {
    let words = &trial.exit.as_ref().filter(|exit| exit.success)?.message;
    let old = running_release(cx);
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
    let new = judge(cx, cx.owned_pod(&cx.names.controller_trial())?)?.ok()??;
    let existing = cx.workload(Component::Accounting)?;
    let wanted = cx.spec.accounting.as_ref()?.pod.image.as_deref().unwrap_or(cx.wanted_image());
    let dumped_for =
        cx.cluster.metadata.annotations.as_ref().and_then(|all| all.get(labels::DATABASE_DUMPED));
    (existing.image != Component::Accounting.image(wanted)
        && dumped_for.and_then(|it| Release::parse(it)) != Some(new))
    .then_some(new)
}

/// Each trial has its own, so that a dump from an upgrade that was called off does not count.
pub fn dump_name(cx: &Context) -> Option<String> {
    Some(format!(
        "before-{}-{:.8}.sql",
        needs_dump(cx)?,
        cx.owned_pod(&cx.names.controller_trial())?.uid
    ))
}

/// Why slurmdbd may not be upgraded yet.
pub fn await_dump(cx: &Context) -> Option<Reason> {
    let to = needs_dump(cx)?;
    if !cx.has(Component::Database) {
        return Some(Reason::DumpNeeded(to));
    }
    let is_done = cx.agents_of(Component::Database).any(|agent| agent.dump == dump_name(cx));
    (!is_done).then_some(Reason::Upgrading { to, step: "the database is being dumped" })
}

/// Why the controller may not be upgraded yet.
pub fn await_slurmdbd(cx: &Context, to: Release) -> Option<Reason> {
    let accounting = cx.spec.accounting.as_ref().filter(|_| cx.has(Component::Accounting))?;
    if cx.agents_of(Component::Accounting).any(|agent| agent.ready && agent.release >= Some(to)) {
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

/// The image that the login pods keep for now, and why. An `srun` cannot start a job on a worker of
/// an older release than its own, so they come last.
pub fn await_workers<'a>(cx: &Context<'a>, sets: &Sets) -> Option<(&'a str, Reason)> {
    let (options, to) = (&cx.spec.login.pod, running_release(cx)?);
    let old = &cx.workload(Component::Login)?.image;
    let can_go_ahead = options.image.is_some()
        || *old == cx.image(Component::Login, options)
        || cx.agents_of(Component::Login).any(|agent| agent.release >= Some(to))
        || cx.pods_of(Component::Login).all(|pod| pod.trouble.is_some());
    if can_go_ahead {
        return None;
    }
    let image = Component::Worker.image(cx.settled_image());
    let follows = |pod: &Pod| {
        let set = sets.blueprints().find(|it| it.set.name() == pod.node_set);
        set.is_some_and(|it| it.set.spec.pod.image.is_none() && it.revision != pod.revision)
    };
    let is_behind = |pod: &Pod| pod.running && pod.image != image && follows(pod);
    let step = "the login pods follow the workers";
    cx.scope.workers().any(is_behind).then_some((old, Reason::Upgrading { to, step }))
}

fn running_release(cx: &Context) -> Option<Release> {
    let recorded = || Release::parse(cx.status.slurm_version.as_ref()?);
    cx.controller_agent().and_then(|agent| agent.release).or_else(recorded)
}
