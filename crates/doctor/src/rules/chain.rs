//! Completes the finding about each cause, whichever rule has made it.

use super::{gitops_stalled, helm_release_stuck};
use crate::finding::{Finding, MAX_EVIDENCE};
use crate::findings::Findings;
use crate::fix::Step;
use crate::kinds::Workload;
use crate::model::item::Item;
use crate::model::trouble::Trouble;
use crate::model::world::World;
use crate::printable::printable;

pub fn complete(world: &World, out: &mut Findings) {
    out.settle();
    for trouble in world.troubles().causes() {
        out.amend(&trouble.item, |finding| {
            add_held_pod(trouble, finding);
            add_hook_order(trouble, finding);
            add_newer_spec(world, trouble, finding);
            add_chain(world, trouble, finding);
            finding.fix.summary = printable(&finding.fix.summary);
        });
    }
}

/// An operator may wait for what it has made before it looks at its resource again.
fn add_newer_spec<'a>(world: &World<'a>, cause: &Trouble<'a>, finding: &mut Finding) {
    let is_behind = |it: &&Item<'a>| {
        it.status().observed_generation().int().is_some() && world.is_unanswered(it)
    };
    let Some(owner) = world.owner(&cause.item).filter(is_behind) else { return };
    let image = owner.spec()["image"]
        .filled()
        .map(|it| format!(", with the image {it}"))
        .unwrap_or_default();
    finding.evidence.push(printable(format_args!(
        "{owner} has a newer spec{image}, which its operator has not taken up"
    )));
    finding.fix.summary += ". If its owner's spec has been mended already, \
        make the same change here, so that the operator stops waiting";
}

/// A hook that misses something may only run at the wrong time.
fn add_hook_order(cause: &Trouble, finding: &mut Finding) {
    let events = cause.item.annotation("helm.sh/hook").text();
    let misses = ["does not exist", "cannot resolve", "nothing answers"];
    let time = match () {
        () if !misses.iter().any(|it| finding.message.contains(it)) => return,
        () if events.contains("pre-install") => "before the release's other objects are made",
        () if events.contains("pre-upgrade") => "before the release's new objects are made",
        () if events.contains("post-delete") => "after the release's other objects are gone",
        () => return,
    };
    finding.fix.summary += &format!(
        ". As a {events} hook it runs {time}: if it needs one of those, make that a hook too, or \
         run this at another time"
    );
}

/// A StatefulSet replaces no pod that is not ready, so to mend its template is not enough.
fn add_held_pod(cause: &Trouble, finding: &mut Finding) {
    let is_set = cause.item.kind() == "StatefulSet" && finding.object == cause.item.id();
    let Some(pod) = cause.pods.first().filter(|pod| is_set && !pod.is_deleted()) else { return };
    let wanted = cause.item.view::<Workload>().status().update_revision().filled();
    let own = pod.labels()["controller-revision-hash"].filled();
    if wanted.zip(own).is_some_and(|(wanted, own)| wanted != own) {
        finding.evidence.push(printable(format_args!(
            "{pod} is of an older revision, and a StatefulSet replaces no pod that is not ready"
        )));
        let delete =
            "delete the pod, so that it is made from the current template; its volumes stay";
        finding.fix.summary = format!("{delete}. If it still fails, {}", finding.fix.summary);
        finding.fix.steps = vec![Step::Delete(pod.target())];
    } else if finding.fix.steps.iter().any(|step| matches!(step, Step::Patch(..))) {
        finding.fix.steps.push(Step::Delete(pod.target()));
    }
}

/// Lists what waits for a cause under its finding, with what must then be set going again.
fn add_chain<'a>(world: &World<'a>, cause: &Trouble<'a>, finding: &mut Finding) {
    let (victims, chain) = world.troubles().waiting_for(cause);
    finding
        .affected
        .extend(victims.iter().map(|it| it.item.id()).filter(|id| *id != finding.object));
    if chain.len() < 2 || chain.len() <= finding.chain.len() {
        return;
    }
    let ids = chain.iter().map(|it| it.item.id()).filter(|id| *id != finding.object);
    finding.chain = ids.chain([finding.object.clone()]).collect();
    let reason =
        |item: &Item| world.outcome_of(item).map(|it| format!(": {}", it.info.description));
    let states = chain
        .iter()
        .rev()
        .skip(1)
        .map(|it| format!("{}: {}{}", it.item, it.words, reason(&it.item).unwrap_or_default()));
    let room = MAX_EVIDENCE.saturating_sub(finding.evidence.len());
    finding.evidence.extend(states.map(printable).take(room));
    let afterwards = chain.iter().rev().skip(1).find_map(|it| match it.item.helm_record() {
        Some(_) if chain.iter().any(|it| it.item.kind() == "HelmRelease") => None,
        Some(_) => Some(helm_release_stuck::recover(world, &it.item).summary),
        None => {
            let retry = gitops_stalled::retry(&it.item, world.now).commands();
            retry.first().map(|command| format!("have {} try again: {command}", it.item))
        }
    });
    if let Some(afterwards) = afterwards.filter(|it| !finding.fix.summary.contains(it)) {
        finding.fix.summary += &format!(". Afterwards, {afterwards}");
    }
}
