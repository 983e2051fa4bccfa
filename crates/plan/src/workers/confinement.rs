//! Whether a node set's jobs have cgroups, which only its workers' agents can find out.

use std::iter::once;

use slurmyard_api::cluster::Security;
use slurmyard_api::node_set::Confinement;

use super::group::Group;
use crate::context::Context;
use crate::effects::Effects;

/// How many more agents of one set are asked in a pass.
const MAX_ASKED: usize = 128;

/// One worker of each set is asked anyway. The others are asked, once each, only while all that
/// have answered have cgroups.
pub fn find(cx: &Context, group: &Group) -> (Option<Confinement>, Effects) {
    let mut effects = Effects::default();
    if cx.spec.security == Security::Privileged {
        return (Some(Confinement::Cgroups), effects);
    }
    let stored = group.set.and_then(|set| set.object.status.as_ref()?.confinement);
    let memory = &cx.observed.memory;
    let known = once(&memory.has_cgroups).chain(memory.settled.iter().map(|it| &it.has_cgroups));
    let living = group.slots().filter(|slot| slot.is_alive());
    let mut unknown = Vec::new();
    for (pod, agent) in living.filter_map(|it| Some((it.pod.filter(|pod| pod.running)?, it.agent)))
    {
        let remembered = || known.clone().find_map(|it| it.get(&pod.uid).copied());
        match agent.map(|agent| agent.has_cgroups).or_else(remembered) {
            Some(answer) => _ = effects.memory.has_cgroups.insert(pod.uid.clone(), answer),
            None => unknown.push(pod),
        }
    }
    let answers = &effects.memory.has_cgroups;
    if answers.values().any(|has_cgroups| !has_cgroups) {
        return (Some(Confinement::Polling), effects);
    }
    if answers.is_empty() {
        return (stored, effects);
    }
    for pod in unknown.iter().filter(|pod| pod.ready).take(MAX_ASKED) {
        effects.need_answer(cx, pod);
    }
    (if unknown.is_empty() { Some(Confinement::Cgroups) } else { stored }, effects)
}
