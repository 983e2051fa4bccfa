//! Gathers what objects say is wrong: conditions, states of containers and events.

use super::item::Item;

use super::symptom::{DRY_RUN, LOG, RECENT, Symptom, Symptoms};
use super::world::World;
use crate::kinds::{Condition, Event, Service};
use crate::object::Object;
use crate::view::View;

impl Object {
    /// `None` if it has no way of showing.
    pub(crate) fn is_failing(&self) -> Option<bool> {
        let status = self.status();
        match () {
            () if self.is_deleted() => Some(self.kind() != "Pod"),
            () if self.is_workload() => {
                // In a rollout that has stalled, the old pods are ready.
                let (_, has, ready) = self.counts();
                Some(self.is_unready() || (ready < has && self.kind() != "Job"))
            }
            () if matches!(status.operation_state().phase().text(), "Failed" | "Error") => {
                Some(true)
            }
            () if self.says_it_works() => Some(self.failure_despite_working().is_some()),
            () if self.bad_conditions().next().is_some() || self.bad_phase().is_some() => {
                Some(true)
            }
            () if self.kind() == "Service" => Some(self.lacks_address()),
            () => (!status.conditions().is_empty() || status.operation_state().is_set())
                .then_some(false),
        }
    }

    /// The old version runs, and the new one cannot be put in its place.
    pub(crate) fn failure_despite_working(&self) -> Option<&Condition> {
        let good = ["Ready", "Available"].map(|kind| self.condition(kind).since().time());
        self.bad_conditions().find(|bad| {
            let is_of_applying =
                ["Synced", "Reconcil", "Released", "Stalled", "Applied", "Upgrade", "Progressing"]
                    .iter()
                    .any(|word| bad.kind().contains(word));
            is_of_applying
                && bad.since().time().is_none_or(|since| Some(since) >= good[0].or(good[1]))
        })
    }

    /// For a Node.
    pub(crate) fn lacks_network(&self) -> bool {
        self.condition("Ready").message().contains("NetworkReady=false")
    }

    pub(crate) fn lacks_address(&self) -> bool {
        let service = self.view::<Service>();
        service.kind() == "LoadBalancer" && self.status().is_set() && service.addresses().is_empty()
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
            let failed =
                operation.results().iter().filter(|result| result.status() == "SyncFailed");
            let said = (states.map(|state| (state.reason(), state.message())))
                .chain(item.object.bad_conditions().map(|bad| (bad.reason(), bad.message())))
                .chain([(operation.reason(), operation.message())])
                .chain(failed.map(|result| (result.status(), result.message())))
                .map(|(reason, message)| (reason.text(), message.text()))
                .chain(item.object.status_messages().map(|message| ("", message)));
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
        for pod in world.live.of("Pod").filter(|_| !world.logs.is_empty()) {
            let (subject, is_current) = (world.top(pod), pod.is_failing() == Some(true));
            // What a pod said before it recovered is over.
            let logs = world.logs_of(pod).iter().filter(|log| is_current || !log.previous);
            for (log, message) in logs.flat_map(|log| log.complaints().map(move |it| (log, it))) {
                let is_current = is_current || log.ends_with(message);
                symptoms.add(Symptom { subject, reason: LOG, message, is_current });
            }
        }
        for record in world.releases().filter(|record| record.labels()["status"] == "failed") {
            if let Some(message) = world.outcome_of(record).map(|it| it.info.description.as_str()) {
                symptoms.add(Symptom { subject: *record, reason: "", message, is_current: true });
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
