//! Which workers a health check takes out of service, and what else their failure does.

use std::collections::{BTreeMap, BTreeSet};

use slurmyard_api::SlurmHealthCheck;
use slurmyard_api::health_check::Evidence;
use slurmyard_api::time::stamp;
use slurmyard_protocol::checks::{Finding, reason_prefix};

use super::group::Group;
use super::slot::{Life, Sickness, Slot};
use crate::checks::nodes::is_marked;
use crate::checks::{Check, Checks, Tallies, Tally};
use crate::context::{Context, evidence};
use crate::effects::Effects;
use crate::input::Pod;
use crate::output::Leave;

enum Verdict {
    Fails(Finding),
    Passes,
    /// The check has not run in this pod.
    Untried,
    /// The agent has not answered.
    Unknown,
}

pub fn decide<'a>(
    cx: &Context,
    checks: &Checks<'a>,
    groups: &mut BTreeMap<&str, Group>,
) -> (Tallies<'a>, Effects) {
    let (mut tallies, mut effects) = (Tallies::new(), Effects::default());
    if cx.slurm.is_none() {
        effects.memory.needs.to_ask = cx.observed.memory.needs.to_ask.clone();
        effects.memory.drained_for = cx.observed.memory.drained_for.clone();
        return (tallies, effects);
    }
    for name in checks.frozen() {
        for slot in groups.values_mut().flat_map(|group| group.slots.values_mut()) {
            if let Some(words) = drained_with(slot, name) {
                slot.sickness = Some(Sickness {
                    check: name.to_owned(),
                    words: words.to_owned(),
                    requeues: false,
                });
            }
        }
    }
    for check in &checks.active {
        let covered = groups.values_mut().filter(|group| check.sets.contains(group.slurm_name));
        let mut slots = Vec::from_iter(covered.flat_map(|group| group.slots.values_mut()));
        if check.object.spec.script.is_some() {
            effects.add(choose_whom_to_ask(cx, check, &mut slots));
        }
        tallies.insert(check.object.name(), effects.take(judge(cx, check.object, slots)));
    }
    (tallies, effects)
}

/// The words with which this check has the worker drained.
fn drained_with<'a>(slot: &Slot<'a>, check: &str) -> Option<&'a str> {
    let reason = &slot.record.filter(|record| !record.reason.is_empty() && slot.is_alive())?.reason;
    reason.strip_prefix(&reason_prefix(check))
}

/// Workers in service send a notification when they fail. One that is not in service does not enter
/// it before it has answered.
fn choose_whom_to_ask(cx: &Context, check: &Check, slots: &mut [&mut Slot]) -> Effects {
    let mut effects = Effects::default();
    let callers = BTreeSet::from_iter(cx.callers());
    let marks = check.object.spec.on_failure.node_condition.is_some();
    for slot in slots.iter_mut().filter(|slot| slot.is_alive()) {
        let Some(pod) = slot.pod.filter(|pod| pod.running) else { continue };
        let is_failing = slot.agent.is_some_and(|agent| agent.checks.values().any(Option::is_some));
        let is_on_marked_node = marks && pod.node.as_ref().is_some_and(|node| is_marked(cx, node));
        let was_asked = cx.observed.memory.needs.to_ask.contains(&pod.name);
        let is_silent = was_asked && slot.agent.is_none();
        if !slot.is_in_service()
            || callers.contains(&slot.name)
            || is_failing
            || is_on_marked_node
            || is_silent
        {
            effects.need_answer(cx, pod);
        }
        slot.gated |= slot.agent.is_none() && slot.is_closed();
    }
    effects
}

fn verdict(cx: &Context, check: &SlurmHealthCheck, pod: &Pod) -> Verdict {
    if check.spec.script.is_some() {
        let uid = check.metadata.uid.as_deref().unwrap_or_default();
        return match cx.agent(pod).map(|agent| agent.checks.get(check.name())) {
            // The agent has yet to hear that the check was deleted and made again.
            Some(Some(Some(finding))) if finding.check != uid => Verdict::Untried,
            Some(Some(Some(finding))) => Verdict::Fails(finding.clone()),
            Some(Some(None)) => Verdict::Passes,
            Some(None) => Verdict::Untried,
            None => Verdict::Unknown,
        };
    }
    let Some(node) = pod.node.as_ref().and_then(|node| cx.observed.nodes.get(node)) else {
        return Verdict::Untried;
    };
    let held =
        check.spec.node_conditions.iter().find_map(|kind| Some((kind, node.conditions.get(kind)?)));
    held.map_or(Verdict::Passes, |(kind, message)| {
        let words = format!("its Node has {kind}: {}", message.lines().next().unwrap_or_default());
        Verdict::Fails(Finding { words: words.chars().take(200).collect(), ..Finding::default() })
    })
}

fn judge(cx: &Context, check: &SlurmHealthCheck, slots: Vec<&mut Slot>) -> (Tally, Effects) {
    let mut effects = Effects::default();
    let budget = check.spec.budget(slots.iter().map(|slot| slot.workers()).sum());
    let mut tally =
        Tally { budget, evidence: evidence::stored(check).to_vec(), ..Tally::default() };
    let is_of = |entry: &Evidence, pod: &Pod| entry.pod_uid == pod.uid && evidence::is_open(entry);
    let is_recorded = |pod: &Pod| evidence::stored(check).iter().any(|entry| is_of(entry, pod));
    let (mut failing, mut living, mut well) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    for slot in slots.into_iter().filter(|slot| slot.is_alive()) {
        let Some(pod) = slot.pod else { continue };
        living.insert(&pod.uid);
        let (drained_with, key) =
            (drained_with(slot, check.name()), || (check.name().to_owned(), pod.uid.clone()));
        let mut finding = match (verdict(cx, check, pod), drained_with) {
            (Verdict::Fails(finding), _) => finding,
            // Otherwise the drain may be from the pod before this one.
            (Verdict::Unknown, Some(_)) if is_recorded(pod) => Finding::default(),
            (Verdict::Unknown, _) => continue,
            (verdict, _) => {
                let speaks_for_node =
                    matches!(verdict, Verdict::Passes) && !evidence::is_bystander(check, pod);
                tally.sound_nodes.extend(pod.node.clone().filter(|_| speaks_for_node));
                well.insert(&pod.uid);
                continue;
            }
        };
        // The first words stand, or every run would rewrite the reason.
        finding.words = drained_with.map_or(finding.words, str::to_owned);
        tally.failing.insert(slot.name.clone(), finding.words.clone());
        let is_excused =
            !slot.is_closed() && cx.observed.memory.drained_for.get(&key()) == Some(&finding.run);
        if drained_with.is_some() || is_excused {
            effects.memory.drained_for.insert(key(), finding.run);
        }
        if is_excused {
            well.insert(&pod.uid);
        } else if slot.hold.is_none() {
            failing.push((drained_with.is_some(), slot, pod, finding));
        }
    }
    for entry in tally.evidence.iter_mut().filter(|entry| evidence::is_open(entry)) {
        let now = Some(stamp(cx.now));
        entry.recovered_at = now.clone().filter(|_| well.contains(&entry.pod_uid));
        entry.pod_gone_at = now.filter(|_| !living.contains(&entry.pod_uid));
    }

    let lingering =
        tally.evidence.iter().filter(|entry| evidence::lingers(check, entry, cx.now)).count();
    failing.sort_by_key(|(is_drained, _, pod, _)| !(*is_drained || is_recorded(pod)));
    for (is_drained, slot, pod, finding) in failing {
        if !is_drained && lingering + tally.drained >= budget {
            tally.spared.push(slot.name.clone());
            continue;
        }
        tally.drained += 1;
        let (node, on_failure) = (pod.node.clone().unwrap_or_default(), &check.spec.on_failure);
        tally.sick_nodes.insert(node.clone(), finding.words.clone());
        // The jobs are written down before they are requeued, and the Node before the pod leaves
        // it.
        let mut awaits_record = !is_recorded(pod);
        effects.memory.needs.jobs |= awaits_record;
        if awaits_record && cx.jobs().is_some() {
            let entry = Evidence {
                worker: slot.name.clone(),
                node,
                pod_uid: pod.uid.clone(),
                time: stamp(cx.now),
                reason: finding.words.clone(),
                output: finding.output,
                jobs: slot.jobs.iter().take(100).map(|job| job.id.into()).collect(),
                generation: check.metadata.generation.unwrap_or_default(),
                recovered_at: None,
                pod_gone_at: None,
            };
            awaits_record = evidence::add(check, &mut tally.evidence, entry, cx.now);
        }
        if !is_drained && (check.spec.when.before_job || slot.life == Life::Starting) {
            effects.memory.last_loss = Some(cx.now);
        }
        if on_failure.replace_pod && is_recorded(pod) && slot.pin.is_none() {
            slot.leave = slot.leave.or(Some(Leave::Sick));
        }
        let new =
            Sickness { check: check.name().to_owned(), words: finding.words, requeues: false };
        slot.sickness.get_or_insert(new).requeues |= on_failure.requeue_jobs && !awaits_record;
    }
    (tally, effects)
}
