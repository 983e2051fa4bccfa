//! Gathers what objects say is wrong: conditions, states of containers and events.

use super::item::Item;
use super::symptom::{DRY_RUN, Symptom, Symptoms};
use super::world::World;
use crate::kinds::{Condition, Event};
use crate::object::Object;
use crate::view::View;

/// How long an event counts when its subject does not confirm it.
const RECENT: jiff::SignedDuration = jiff::SignedDuration::from_mins(15);

impl Object {
    /// The conditions that say something is wrong.
    pub(crate) fn bad_conditions(&self) -> impl Iterator<Item = &Condition> {
        const GOOD: [&str; 9] = [
            "Ready",
            "Available",
            "Established",
            "NamesAccepted",
            "PodScheduled",
            "Released",
            "Reconciled",
            "Synced",
            "Healthy",
        ];
        const BAD: [&str; 5] = ["Stalled", "Degraded", "Failed", "Failure", "Error"];
        self.status().conditions().iter().filter(|condition| {
            let kind = condition.kind().text();
            match condition.status().text() {
                "False" => GOOD.contains(&kind),
                // Argo CD's conditions have no status.
                "True" | "" => {
                    BAD.iter().any(|bad| kind.ends_with(bad))
                        || (self.kind() == "Namespace" && kind.ends_with("Remaining"))
                }
                _ => false,
            }
        })
    }

    /// `None` if it has no way of showing.
    pub(crate) fn is_failing(&self) -> Option<bool> {
        let status = self.status();
        match () {
            () if self.is_deleted() => Some(self.kind() != "Pod"),
            () if self.is_workload() => Some(self.is_unready()),
            () if matches!(status.operation_state().phase().text(), "Failed" | "Error") => {
                Some(true)
            }
            () if self.condition("Ready").status() == "True" => Some(false),
            () if self.bad_conditions().next().is_some() => Some(true),
            () => (!status.conditions().is_empty() || status.operation_state().is_set())
                .then_some(false),
        }
    }
}

impl<'a> Symptoms<'a> {
    fn gather(world: &World<'a>) -> Self {
        let mut symptoms = Self {
            stuck_workloads: world
                .workloads(&world.live)
                .filter(|workload| workload.lacks_pods())
                .copied()
                .collect(),
            being_deleted: world
                .live
                .all
                .iter()
                .filter(|item| item.is_deleted() && !item.metadata().finalizers().is_empty())
                .copied()
                .collect(),
            ..Self::default()
        };
        for item in world.live.all.iter().filter(|item| item.is_failing() == Some(true)) {
            let subject = world.top(item);
            let states = item.object.container_statuses().flat_map(|container| {
                [container.last_terminated(), container.terminated(), container.waiting()]
            });
            let operation = item.object.status().operation_state();
            let said = (states.map(|state| (state.reason(), state.message())))
                .chain(item.object.bad_conditions().map(|bad| (bad.reason(), bad.message())))
                .chain([(operation.reason(), operation.message())]);
            for (reason, message) in said {
                symptoms.add(Symptom { subject, reason, message, is_current: true });
            }
        }
        for event in
            world.live.of("Event").filter(|event| event.view::<Event>().kind() == "Warning")
        {
            let object = event.object.view::<Event>();
            let (reason, message) = (object.reason().text(), object.message().text());
            let subject = world.live.referred(object.subject(), event.namespace);
            let has_its_pods = |subject: &Item| {
                reason == "FailedCreate" && subject.is_workload() && !subject.lacks_pods()
            };
            let is_failing = subject.and_then(|subject| {
                if has_its_pods(subject) { Some(false) } else { subject.is_failing() }
            });
            // A controller that is well can still report on itself what it cannot do.
            let is_recent = object
                .last_timestamp()
                .or(object.event_time())
                .time()
                .is_none_or(|time| world.as_of.duration_since(time) < RECENT);
            let is_own_report = reason != "FailedCreate"
                && is_recent
                && ["is forbidden: User", "failed calling webhook"]
                    .iter()
                    .any(|sign| message.contains(sign));
            if is_own_report || (is_failing != Some(false) && (subject.is_some() || is_recent)) {
                let subject = subject.map_or(*event, |subject| world.top(subject));
                symptoms.add(Symptom {
                    subject,
                    reason,
                    message,
                    is_current: is_failing == Some(true),
                });
            }
        }
        for refusal in world.survey.dry_runs().iter() {
            let subject = world.manifests.referred(refusal.object(), "");
            subject.into_iter().for_each(|subject| {
                symptoms.add(Symptom {
                    subject: *subject,
                    reason: DRY_RUN,
                    message: refusal.message().text(),
                    is_current: true,
                })
            });
        }
        symptoms
    }
}

impl<'a> World<'a> {
    pub fn symptoms(&self) -> &Symptoms<'a> {
        self.symptoms.get_or_init(|| Symptoms::gather(self))
    }
}
