//! Whether one live object is in trouble, by what it shows of itself.

use jiff::{SignedDuration, Timestamp};

use super::health::sounds_bad;
use super::item::Item;
use super::symptom::RECENT;
use super::trouble::{PATIENCE, Trouble, Troubles, Weight};
use super::world::World;
use crate::kinds::{Application, Condition, Ingress, Workload};
use crate::object::is_built_in;
use crate::view::View;

/// Helm waits five minutes by default, and people often tell it to wait for longer.
const HELM_PATIENCE: SignedDuration = SignedDuration::from_mins(15);
/// What goes on working may take its time over an upgrade.
const UPGRADE_PATIENCE: SignedDuration = SignedDuration::from_mins(30);
/// A run that failed longer ago than this is history.
const HISTORY: SignedDuration = SignedDuration::from_hours(24);

impl<'a> World<'a> {
    pub(super) fn trouble_of(&self, item: &Item<'a>, known: &Troubles<'a>) -> Option<Trouble<'a>> {
        let created = item.metadata().creation_timestamp().time();
        match (is_built_in(item.group()), item.kind()) {
            (true, "Event" | "Secret") => None,
            _ if item.is_workload() && !self.top(item).is(item) => None,
            _ if item.is_deleted() => self.of_deletion(item, known),
            _ if item.is_workload() => self.of_workload(item, known),
            (true, "Service") => {
                item.lacks_address().then(|| self.lasting(item, created, "it has no address"))
            }
            (true, "Ingress") => (item.status().is_set()
                && item.view::<Ingress>().addresses().is_empty())
            .then(|| Trouble::new(item, Weight::IfAwaited, "it has no address")),
            (true, "PersistentVolumeClaim") => {
                let phase = item.status().phase().filled().filter(|phase| *phase != "Bound")?;
                // Many a claim waits for its first pod, and rightly.
                Some(
                    match known.events(item).is_empty()
                        && phase == "Pending"
                        && !self.lacks_class(item)
                    {
                        true => Trouble::new(item, Weight::IfAwaited, "it is Pending"),
                        false => self.lasting(item, created, format!("it is {phase}")),
                    },
                )
            }
            (true, "Node") => {
                let ready = Some(item.condition("Ready")).filter(|it| it.is_bad())?;
                Some(Trouble::new(item, Weight::Doubtful, ready.words()))
            }
            (true, kind) => self.of_status(item).map(|it| match kind {
                "CustomResourceDefinition" => it,
                _ => Trouble { weight: Weight::Doubtful, ..it },
            }),
            (false, "Application") if item.group() == "argoproj.io" => self.of_application(item),
            (false, _) => self.of_status(item).or_else(|| self.of_events(item, known)),
        }
    }

    pub(super) fn has_lasted(&self, since: Option<Timestamp>, time: SignedDuration) -> bool {
        since.is_none_or(|since| self.clock.duration_since(since) > time)
    }

    /// Stuck once it has lasted.
    fn lasting(
        &self,
        item: &Item<'a>,
        since: Option<Timestamp>,
        words: impl Into<String>,
    ) -> Trouble<'a> {
        let weight =
            if self.has_lasted(since, PATIENCE) { Weight::Stuck } else { Weight::Doubtful };
        Trouble { since, ..Trouble::new(item, weight, words) }
    }

    fn of_deletion(&self, item: &Item<'a>, known: &Troubles<'a>) -> Option<Trouble<'a>> {
        let finalizers = Vec::from_iter(item.metadata().finalizers().texts()).join(", ");
        let words = match item.bad_conditions().last().filter(|_| finalizers.is_empty()) {
            Some(condition) => format!("it is being deleted, and {}", condition.words()),
            None if finalizers.is_empty() => "it is being deleted, and does not go".to_owned(),
            None => format!("it is being deleted, and waits for {finalizers}"),
        };
        let trouble = self.lasting(item, item.deleted_since(), words);
        let pods = Vec::from_iter(known.pods(item).iter().filter(|pod| pod.is_deleted()).copied());
        let is_in_grace = item.metadata().deletion_timestamp().time() > Some(self.clock);
        // A claim whose pod runs on is not about to go.
        let uses_it =
            |pod: &Item<'a>| !pod.is_deleted() && self.claims_of(pod).any(|it| it.is(item));
        let is_held = || {
            item.kind() == "PersistentVolumeClaim"
                && self.live.within("Pod", item.namespace).any(uses_it)
        };
        let weight = if is_in_grace { Weight::IfAwaited } else { trouble.weight };
        (trouble.weight == Weight::Stuck || is_held()).then_some(Trouble {
            pods,
            weight,
            ..trouble
        })
    }

    pub(super) fn of_release(&self, item: &Item<'a>) -> Option<Trouble<'a>> {
        let record = item.object.helm_record().filter(|record| record.is_troubled())?;
        let is_stuck = !record.is_under_way() || self.has_lasted(record.changed(), HELM_PATIENCE);
        let words =
            format!("it records the Helm release {} as {}", record.release(), record.status());
        let weight = if is_stuck { Weight::Stuck } else { Weight::Doubtful };
        Some(Trouble { since: record.changed(), ..Trouble::new(item, weight, words) })
    }

    fn of_workload(&self, item: &Item<'a>, known: &Troubles<'a>) -> Option<Trouble<'a>> {
        let ((wants, _, ready), all) = (item.counts(), known.pods(item));
        let is_run = matches!(item.kind(), "Job" | "CronJob");
        let is_failing = |pod: &&Item<'a>| match pod.metadata().deletion_timestamp().time() {
            // A pod may be given days to finish its work, while another serves in its place. A
            // StatefulSet makes no other until it is gone.
            Some(end) => self.has_lasted(
                if item.is_unready() || item.kind() == "StatefulSet" {
                    pod.deleted_since()
                } else {
                    Some(end)
                },
                PATIENCE,
            ),
            // A controller leaves the pods that were evicted lying, and makes others.
            None => {
                self.is_failing_pod(pod)
                    && (is_run || item.is_unready() || pod.status().phase() != "Failed")
            }
        };
        let mut pods = Vec::from_iter(all.iter().filter(is_failing).copied());
        pods.sort_by_key(|pod| {
            let created = pod.metadata().creation_timestamp().time();
            (
                pod.is_deleted(),
                !is_run && pod.status().phase() == "Failed",
                std::cmp::Reverse(created),
            )
        });
        let since = |pod: &Item| {
            pod.condition("Ready").since().time().or(pod.metadata().creation_timestamp().time())
        };
        let since = match pods.is_empty() {
            true => item
                .condition("Progressing")
                .last_update()
                .time()
                .or(item.metadata().creation_timestamp().time()),
            false => pods.iter().map(since).min().flatten(),
        };
        let verdict = ["ReplicaFailure", "Failed", "Progressing"]
            .map(|kind| item.condition(kind))
            .into_iter()
            .find(|condition| condition.is_bad());
        let is_crashing = pods.iter().filter_map(|pod| self.failing_container(pod)).any(|it| {
            sounds_bad(it.status.waiting().reason())
                || (it.has_ended(self) && it.status.restart_count().int() > Some(1))
        });
        let count = format!("{ready} of its {wants} pods are ready");
        let mut trouble = match verdict {
            _ if item.kind() == "CronJob" => {
                let newest =
                    all.iter().max_by_key(|pod| pod.metadata().creation_timestamp().time());
                newest
                    .filter(is_failing)
                    .map(|_| Trouble::new(item, Weight::Doubtful, "its last run is failing"))?
            }
            _ if item.kind() == "Job" && wants == 0 => return None,
            Some(condition) => Trouble {
                since: condition.since().time(),
                ..Trouble::new(item, Weight::Stuck, condition.words())
            },
            None if is_crashing => Trouble { since, ..Trouble::new(item, Weight::Stuck, count) },
            None if item.kind() == "Job" && pods.is_empty() && !item.lacks_pods() => {
                Trouble { since, ..Trouble::new(item, Weight::IfAwaited, "it is still running") }
            }
            None if item.is_unready() && (wants > 0 || !known.events(item).is_empty()) => {
                self.lasting(item, since, count)
            }
            None if !pods.is_empty() => self.lasting(item, since, "a pod of it is not ready"),
            None if item.kind() == "DaemonSet" && wants == 0 && item.status().is_set() => {
                Trouble::new(item, Weight::IfAwaited, "it has no pod, as no Node is for it")
            }
            None if item.view::<Workload>().replicas().int() == Some(0)
                && item.metadata().owner_references().is_empty() =>
            {
                Trouble::new(item, Weight::IfAwaited, "it is scaled to zero")
            }
            None => return None,
        };
        // A standby, or a pod that is on its way out, is unready by its operator's wish.
        let is_vouched_for =
            self.owner(item).is_some_and(|it| it.is_failing() == Some(false) && it.says_it_works());
        let only_unready =
            || pods.iter().all(|pod| pod.status().phase() == "Running") && !pods.is_empty();
        if is_vouched_for && verdict.is_none() && !is_crashing && only_unready() {
            trouble.weight = Weight::Doubtful;
        }
        let has_ended =
            item.condition("Failed").status() == "True" || item.status().phase() == "Failed";
        if has_ended && trouble.since.is_some() && self.has_lasted(trouble.since, HISTORY) {
            trouble.weight = Weight::Doubtful;
        }
        // Nothing waits for a hook any more, once its release has been deployed after all.
        let is_settled = |record: &Item<'a>| {
            self.is_hook_of(item, record) && record.labels()["status"] == "deployed"
        };
        if has_ended && item.is_hook() && self.releases().any(is_settled) {
            trouble.weight = Weight::IfAwaited;
        }
        Some(Trouble { pods, ..trouble })
    }

    fn of_application(&self, item: &Item<'a>) -> Option<Trouble<'a>> {
        let (status, operation) = (item.status(), item.status().operation_state());
        let words = || format!("its sync is {}: {}", operation.phase(), operation.message());
        match (operation.phase().text(), status.health().text()) {
            ("Failed" | "Error", _)
                if status.sync() != "Synced" || status.health() != "Healthy" =>
            {
                Some(Trouble::new(item, Weight::Stuck, words()))
            }
            ("Running" | "Terminating", _) => {
                Some(self.lasting(item, operation.started_at().time(), words()))
            }
            _ if item.bad_conditions().next().is_some() => self.of_status(item),
            (_, "Degraded") => Some(Trouble::new(item, Weight::Stuck, "it is Degraded")),
            (_, health @ ("Progressing" | "Missing")) => {
                // One that is Missing may only wait for somebody to sync it.
                let since = item.view::<Application>().health_since().time();
                let is_stuck = health == "Progressing"
                    && since.is_some()
                    && self.has_lasted(since, UPGRADE_PATIENCE);
                let weight = if is_stuck { Weight::Stuck } else { Weight::Doubtful };
                Some(Trouble { since, ..Trouble::new(item, weight, format!("it is {health}")) })
            }
            _ => None,
        }
    }

    fn of_status(&self, item: &Item<'a>) -> Option<Trouble<'a>> {
        if item.is_resting() {
            return None;
        }
        let of_condition = |condition: &Condition| {
            let since = condition.since().time().or(item.metadata().creation_timestamp().time());
            let trouble = self.lasting(item, since, condition.words());
            if condition.is_failure() {
                Trouble { weight: Weight::Stuck, ..trouble }
            } else {
                trouble
            }
        };
        if item.says_it_works() {
            let minor = || item.bad_conditions().find(|it| it.is_failure());
            let minor = || minor().map(|it| Trouble::new(item, Weight::Doubtful, it.words()));
            let upgrade = ["Upgrading", "Updating"]
                .map(|kind| item.condition(kind))
                .into_iter()
                .find(|it| it.status() == "True");
            let upgrade = upgrade.filter(|it| self.has_lasted(it.since().time(), UPGRADE_PATIENCE));
            return item.failure_despite_working().or(upgrade).map(of_condition).or_else(minor);
        }
        let telling =
            item.bad_conditions().min_by_key(|it| (it.message().is_empty(), it.kind() != "Ready"));
        let mut trouble = telling
            .map(of_condition)
            .or_else(|| {
                let (phase, has_failed) = item.bad_phase()?;
                let words = [format!("it is {phase}")]
                    .into_iter()
                    .chain(item.status_messages().map(str::to_owned));
                let words = Vec::from_iter(words).join(": ");
                let times = item.status().conditions().iter().filter_map(|it| it.since().time());
                let since = times.max().or(item.metadata().creation_timestamp().time());
                let trouble = self.lasting(item, since, words);
                Some(if has_failed {
                    Trouble { weight: Weight::Stuck, ..trouble }
                } else {
                    trouble
                })
            })
            .or_else(|| {
                let under_way = ["Progressing", "Reconciling"].map(|kind| item.condition(kind));
                under_way.into_iter().find(|it| it.status() == "True").map(of_condition)
            })?;
        if item
            .status()
            .completion_time()
            .time()
            .is_some_and(|it| self.has_lasted(Some(it), HISTORY))
        {
            trouble.weight = Weight::Doubtful;
        }
        Some(trouble)
    }

    /// Its controller keeps failing on it, and leaves its status as it was.
    fn of_events(&self, item: &Item<'a>, known: &Troubles<'a>) -> Option<Trouble<'a>> {
        let event = known.events(item).first().filter(|_| !item.is_resting())?;
        let last = event.last_timestamp().or(event.event_time()).time()?;
        let changes = item.status().conditions().iter().filter_map(|it| it.since().time());
        let is_over = self.as_of.duration_since(last) > RECENT || changes.max() > Some(last);
        let is_stuck =
            event.count().int() > Some(2) && (!item.says_it_works() || self.is_unanswered(item));
        let words = format!("{}: {}", event.reason(), event.message());
        (!is_over).then(|| {
            Trouble::new(item, if is_stuck { Weight::Stuck } else { Weight::IfAwaited }, words)
        })
    }

    /// A hook has none of the annotations that tie other objects to their release.
    pub fn is_hook_of(&self, hook: &Item<'a>, record: &Item<'a>) -> bool {
        let Some(release) = record.object.helm_record().map(|record| record.release()) else {
            return false;
        };
        let is_listed =
            |it: &super::helm::Outcome| it.hooks.iter().any(|it| it.name == hook.name());
        let is_only_one =
            || self.releases().filter(|it| it.namespace == hook.namespace).count() == 1;
        hook.annotation("helm.sh/hook").is_set()
            && hook.namespace == record.namespace
            && match hook.release() {
                Some(own) => own == release,
                None => {
                    self.outcome_of(record).is_some_and(is_listed)
                        || hook.name().starts_with(release)
                        || is_only_one()
                }
            }
    }
}
