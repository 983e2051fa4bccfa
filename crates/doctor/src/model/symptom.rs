//! What failing objects say of themselves. Events outlive their causes, so those of a healthy
//! object are left out.

use std::collections::HashMap;
use std::fmt;

use super::item::Item;
use super::world::World;
use crate::object::{Id, Object};

/// How long an event counts when its subject does not confirm it.
const RECENT: jiff::SignedDuration = jiff::SignedDuration::from_mins(15);

#[derive(Clone, Copy)]
pub struct Symptom<'a> {
    /// For a pod, its workload.
    pub subject: Item<'a>,
    pub reason: &'a str,
    pub message: &'a str,
    /// False if its subject does not show whether it is still failing.
    pub is_current: bool,
}

impl fmt::Display for Symptom<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} reports: {}", self.subject, self.message)
    }
}

#[derive(Default)]
pub struct Symptoms<'a> {
    all: Vec<Symptom<'a>>,
    by_subject: HashMap<Id, Vec<usize>>,
    /// By the name of the webhook that they quote.
    by_webhook: HashMap<&'a str, Vec<usize>>,
    /// Live workloads that have not been able to make all their pods.
    pub stuck_workloads: Vec<Item<'a>>,
    /// Live objects that wait for a finalizer.
    pub being_deleted: Vec<Item<'a>>,
}

impl Object {
    /// The conditions that say something is wrong.
    pub(crate) fn bad_conditions(&self) -> impl Iterator<Item = &crate::node::Node> {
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
        self["status"]["conditions"].items().filter(|condition| {
            let kind = condition["type"].text();
            match condition["status"].text() {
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
        let status = &self["status"];
        match () {
            () if self.is_deleted() => Some(self.kind() != "Pod"),
            () if self.is_workload() => Some(self.is_unready()),
            () if matches!(status["operationState"]["phase"].text(), "Failed" | "Error") => {
                Some(true)
            }
            () if self.condition("Ready")["status"] == "True" => Some(false),
            () if self.bad_conditions().next().is_some() => Some(true),
            () => (status["conditions"].items().len() > 0 || status["operationState"].is_set())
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
                .filter(|item| {
                    item.is_deleted() && item["metadata"]["finalizers"].items().len() > 0
                })
                .copied()
                .collect(),
            ..Self::default()
        };
        for item in world.live.all.iter().filter(|item| item.is_failing() == Some(true)) {
            let (status, subject) = (&item.object["status"], world.top(item));
            let containers =
                status["containerStatuses"].items().chain(status["initContainerStatuses"].items());
            let states = containers.flat_map(|container| {
                [
                    &container["lastState"]["terminated"],
                    &container["state"]["terminated"],
                    &container["state"]["waiting"],
                ]
            });
            for node in
                states.chain(item.object.bad_conditions()).chain([&status["operationState"]])
            {
                symptoms.add(Symptom {
                    subject,
                    reason: node["reason"].text(),
                    message: node["message"].text(),
                    is_current: true,
                });
            }
        }
        for event in world.live.of("Event").filter(|event| event["type"] == "Warning") {
            let object = event.object;
            let (reason, message) =
                (object["reason"].text(), object["message"].or(&object["note"]).text());
            let subject = world
                .live
                .referred(object["involvedObject"].or(&object["regarding"]), event.namespace);
            let has_its_pods = |subject: &Item| {
                reason == "FailedCreate" && subject.is_workload() && !subject.lacks_pods()
            };
            let is_failing = subject.and_then(|subject| {
                if has_its_pods(subject) { Some(false) } else { subject.is_failing() }
            });
            // A controller that is well can still report on itself what it cannot do.
            let is_recent = object["lastTimestamp"]
                .or(&object["eventTime"])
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
        for refusal in world.survey["dryRuns"].items() {
            let subject = world.manifests.referred(&refusal["object"], "");
            subject.into_iter().for_each(|subject| {
                symptoms.add(Symptom {
                    subject: *subject,
                    reason: DRY_RUN,
                    message: refusal["message"].text(),
                    is_current: true,
                })
            });
        }
        symptoms
    }

    fn add(&mut self, symptom: Symptom<'a>) {
        if !symptom.message.is_empty() {
            self.by_subject.entry(symptom.subject.id()).or_default().push(self.all.len());
            if let Some(name) = symptom
                .message
                .split_once("webhook \"")
                .and_then(|(_, rest)| rest.split('"').next())
            {
                self.by_webhook.entry(name).or_default().push(self.all.len());
            }
            self.all.push(symptom);
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &Symptom<'a>> + Clone {
        self.all.iter()
    }

    pub fn of(&self, item: &Item) -> impl Iterator<Item = &Symptom<'a>> + Clone + use<'_, 'a> {
        self.by_subject.get(&item.id()).into_iter().flatten().map(|index| &self.all[*index])
    }

    pub fn naming_webhook(&self, name: &'a str) -> impl Iterator<Item = &Symptom<'a>> + Clone {
        self.by_webhook.get(name).into_iter().flatten().map(|index| &self.all[*index])
    }
}

/// The reason of a refusal that a dry run met.
pub const DRY_RUN: &str = "DryRun";

impl<'a> World<'a> {
    pub fn symptoms(&self) -> &Symptoms<'a> {
        self.symptoms.get_or_init(|| Symptoms::gather(self))
    }
}
