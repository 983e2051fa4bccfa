//! The container of a pod that is failing, and what it has said.

use jiff::SignedDuration;

use super::item::Item;
use super::log::{self, ContainerLog, gist};
use super::world::World;
use crate::kinds::{Container, ContainerState, ContainerStatus, Pod};
use crate::view::View;

/// A container that keeps ending is up for a part of the time. The kubelet forgives it after this.
const FORGIVEN: SignedDuration = SignedDuration::from_mins(10);
/// With no readiness probe, it counts as ready in the moments before it ends again.
const UNPROVEN: SignedDuration = SignedDuration::from_secs(10);
const MAX_QUOTED: usize = 5;

#[derive(Clone, Copy)]
pub struct Failing<'a> {
    pub pod: Item<'a>,
    pub status: &'a ContainerStatus,
    pub spec: &'a Container,
    /// Whether the pod's other containers wait for it to end.
    pub is_init: bool,
}

impl<'a> World<'a> {
    /// One that has ended comes before one that runs, and that before one which only waits its
    /// turn.
    pub fn failing_container(&self, pod: &Item<'a>) -> Option<Failing<'a>> {
        let view = pod.object.view::<Pod>();
        let inits = view.init_container_statuses().iter().map(|status| (status, true));
        let all = inits.chain(view.container_statuses().iter().map(|status| (status, false)));
        let failing = all.filter_map(|(status, is_init)| {
            let spec = pod
                .object
                .containers()
                .find(|it| it.name() == status.name())
                .unwrap_or(View::null());
            let is_init = is_init && spec.restart_policy() != "Always";
            let is_done = status.terminated().exit_code().int() == Some(0)
                && (is_init || status.restart_count().int().unwrap_or(0) == 0);
            let is_well = status.ready().is_true() && !self.keeps_ending(status);
            (!is_done && !is_well).then_some(Failing { pod: *pod, status, spec, is_init })
        });
        failing.min_by_key(|it| {
            let is_in_line = ["PodInitializing", "ContainerCreating"]
                .contains(&it.status.waiting().reason().text());
            (is_in_line, it.status.ready().is_true(), it.end().is_null())
        })
    }

    fn keeps_ending(&self, status: &ContainerStatus) -> bool {
        let ended = status.last_terminated().finished_at().time();
        let is_new = status
            .running_since()
            .time()
            .is_some_and(|it| self.as_of.duration_since(it) < UNPROVEN);
        status.restart_count().int() > Some(2)
            && (is_new || status.last_terminated().reason() == "OOMKilled")
            && ended.is_some_and(|ended| self.as_of.duration_since(ended) < FORGIVEN)
    }

    pub fn is_failing_pod(&self, pod: &Item<'a>) -> bool {
        pod.status().is_set()
            && pod.status().phase() != "Succeeded"
            && (pod.condition("Ready").status() != "True"
                || pod.container_statuses().any(|status| self.keeps_ending(status)))
    }
}

impl<'a> Failing<'a> {
    pub fn name(&self) -> &'a str {
        self.status.name().text()
    }

    /// How it last ended. Null if it has not, or has run for long since.
    pub fn end(&self) -> &'a ContainerState {
        self.status.terminated().or(self.status.last_terminated())
    }

    /// Whether it is ending again and again, or has ended for good.
    pub fn has_ended(&self, world: &World) -> bool {
        let since = self.status.running_since().time();
        self.end().is_set()
            && since.is_none_or(|since| world.as_of.duration_since(since) < FORGIVEN)
    }

    /// That of the run which ended comes first, unless this one has outlasted it.
    pub fn logs(&self, world: &World<'a>) -> Vec<&'a ContainerLog> {
        let own = world.logs_of(&self.pod).iter().filter(|log| log.container == self.name());
        let mut logs = Vec::from_iter(own);
        logs.sort_by_key(|log| {
            log.previous != (self.has_ended(world) && self.status.terminated().is_null())
        });
        logs
    }

    /// Its complaints, the last first; or, if it has made none, its last words.
    pub fn words(&self, world: &World<'a>) -> Vec<String> {
        let logs = self.logs(world);
        let message = if self.has_ended(world) { self.end().message().text() } else { "" };
        let last =
            ContainerLog { container: String::new(), previous: true, lines: log::lines(message) };
        let all = || [&last].into_iter().chain(logs.iter().copied());
        let mut words = Vec::from_iter(all().flat_map(ContainerLog::complaints).map(str::to_owned));
        if words.is_empty() {
            let ending = all().flat_map(|log| log.lines.iter().rev());
            words.extend(ending.filter(|line| !log::is_frame(line)).take(MAX_QUOTED).cloned());
        }
        words
    }

    /// Evidence: `key` and the last of its other words, each once however often it was repeated.
    pub fn quote(&self, world: &World<'a>, key: Option<&str>) -> Vec<String> {
        let mut quoted = Vec::from_iter(key.map(str::to_owned));
        let logs = self.logs(world);
        let warnings = logs
            .iter()
            .take(1)
            .flat_map(|log| log.lines.iter().rev())
            .filter(|it| log::is_warning(it));
        // What it was doing when it failed.
        let before = logs
            .iter()
            .take(1)
            .flat_map(|log| log.lines.iter().rev().skip_while(|it| !log::is_complaint(it)));
        let before = before.filter(|it| !log::is_complaint(it) && !log::is_frame(it)).take(2);
        // What it has added since, as it ended.
        let ending = logs.iter().take(1).filter(|_| self.has_ended(world));
        let after = ending.flat_map(|log| log.lines.iter().rev());
        let after = after.take_while(|it| !log::is_complaint(it)).filter(|it| !log::is_frame(it));
        let around = warnings.take(2).chain(after.take(1)).chain(before);
        let mut words = self.words(world);
        words.dedup_by_key(|line| gist(line));
        for line in words.into_iter().take(MAX_QUOTED - 1).chain(around.cloned()) {
            if quoted.len() < MAX_QUOTED && quoted.iter().all(|it| gist(it) != gist(&line)) {
                quoted.push(line);
            }
        }
        quoted.into_iter().map(|line| format!("{} says: {line}", self.name())).collect()
    }

    /// Evidence: its image, and the one that its workload had before.
    pub fn image(&self, world: &World<'a>) -> Option<String> {
        let (image, top) = (self.spec.image().filled()?, world.top(&self.pod));
        let sets = world.live.within("ReplicaSet", top.namespace);
        let own = sets.filter(|it| world.top(it).is(&top)).chain(world.troubles().pods(&top));
        let created = |it: &Item| it.metadata().creation_timestamp().time();
        let earlier = own.filter(|it| created(it) < created(&self.pod)).filter_map(|it| {
            let same = it.object.containers().find(|it| it.name() == self.name())?;
            Some((created(it), same.image().filled().filter(|it| *it != image)?))
        });
        let before = earlier.max().map(|(_, old)| format!(", and was {old}")).unwrap_or_default();
        Some(format!("its image is {image}{before}"))
    }

    pub fn logs_command(&self, world: &World) -> Vec<String> {
        let previous = self.has_ended(world) && self.status.terminated().is_null();
        let words = [
            "kubectl".into(),
            "logs".into(),
            format!("pod/{}", self.pod.name()),
            format!("--namespace={}", self.pod.namespace),
            format!("--container={}", self.name()),
        ];
        words.into_iter().chain(previous.then(|| "--previous".into())).collect()
    }
}
