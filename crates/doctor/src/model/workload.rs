//! Things that run pods.

use super::index::Index;
use super::item::Item;
use super::world::World;
use crate::kinds::{Container, ContainerStatus, Pod, Workload};
use crate::object::Object;
use crate::view::{Int, Text, View};

const KINDS: [&str; 7] =
    ["Deployment", "StatefulSet", "DaemonSet", "CronJob", "Job", "ReplicaSet", "Pod"];

impl Object {
    /// The template of its pods, or the pod that it is.
    pub(crate) fn pod(&self) -> &Pod {
        if self.kind() == "Pod" { self.view() } else { self.view::<Workload>().template() }
    }

    pub(crate) fn container_statuses(&self) -> impl Iterator<Item = &ContainerStatus> {
        let pod = self.view::<Pod>();
        pod.container_statuses().iter().chain(pod.init_container_statuses().iter())
    }

    pub(crate) fn containers(&self) -> impl Iterator<Item = &Container> + Clone {
        let spec = self.pod().spec();
        spec.containers().iter().chain(spec.init_containers().iter())
    }

    pub(crate) fn service_account(&self) -> &str {
        let spec = self.pod().spec();
        spec.service_account_name()
            .filled()
            .or(spec.service_account().filled())
            .unwrap_or("default")
    }

    /// Each `--flag=value` and `--flag value` of its containers, without dashes, and each variable
    /// in the same spelling. A flag with no value has an empty one.
    pub(crate) fn flags(&self) -> Vec<(String, &str, &Text)> {
        let mut flags = Vec::new();
        for container in self.containers() {
            let words: Vec<_> = container.command().iter().chain(container.args().iter()).collect();
            for (index, word) in words.iter().enumerate().filter(|(_, word)| word.starts_with('-'))
            {
                let next = words
                    .get(index + 1)
                    .map(|next| next.text())
                    .filter(|next| !next.starts_with('-'));
                let (name, value) =
                    word.split_once('=').unwrap_or((word.text(), next.unwrap_or_default()));
                flags.push((
                    name.trim_start_matches('-').replace('_', "-").to_ascii_lowercase(),
                    value,
                    *word,
                ));
            }
            for variable in container.env().iter().filter(|variable| variable.value().is_set()) {
                flags.push((
                    variable.name().replace('_', "-").to_ascii_lowercase(),
                    variable.value().text(),
                    variable.value(),
                ));
            }
        }
        flags
    }

    /// The name that it gives its leader election's lock.
    pub(crate) fn election_id(&self) -> Option<(&str, &Text)> {
        let is_id = |name: &str| {
            (name.contains("leader-elect") || name.contains("lease"))
                && !name.contains("release")
                && ["-id", "-name"].iter().any(|end| name.ends_with(end))
        };
        self.flags()
            .into_iter()
            .find(|(name, value, _)| is_id(name) && !value.is_empty() && !value.contains("$("))
            .map(|(_, value, at)| (value, at))
    }

    /// For a live workload: how many pods it wants, has, and has ready.
    pub(crate) fn counts(&self) -> (i64, i64, i64) {
        let (workload, count) = (self.view::<Workload>(), |field: &Int| field.int().unwrap_or(0));
        let status = workload.status();
        match self.kind() {
            "Pod" if self.status().phase() == "Succeeded" => (0, 0, 0),
            "Pod" => (1, 1, i64::from(self.condition("Ready").status() == "True")),
            "DaemonSet" => (
                count(status.desired_number_scheduled()),
                count(status.current_number_scheduled()),
                count(status.number_ready()),
            ),
            "Job" if count(status.succeeded()) == 0 && !self.suspend().is_true() => {
                (1, count(status.active()) + count(status.failed()), count(status.ready()))
            }
            "Job" | "CronJob" => (0, 0, 0),
            _ => (
                workload.replicas().int().unwrap_or(1),
                count(status.replicas()),
                count(status.ready_replicas()),
            ),
        }
    }

    /// Whether a live workload has not been able to make all its pods.
    pub(crate) fn lacks_pods(&self) -> bool {
        let (wants, has, _) = self.counts();
        // A DaemonSet whose first pod is refused never gets as far as counting.
        let never_counted = self.kind() == "DaemonSet"
            && wants == 0
            && self.view::<Workload>().status().observed_generation().is_null();
        self.status().is_set()
            && (has < wants || never_counted || self.condition("ReplicaFailure").status() == "True")
    }

    pub(crate) fn is_unready(&self) -> bool {
        let (wants, _, ready) = self.counts();
        self.status().is_set() && (ready < wants || self.lacks_pods())
    }

    pub(crate) fn is_workload(&self) -> bool {
        KINDS.contains(&self.kind()) && crate::object::is_built_in(self.group())
    }
}

impl<'a> World<'a> {
    /// The outermost workload that an object belongs to, or the object itself.
    pub fn top(&self, item: &Item<'a>) -> Item<'a> {
        let owners = std::iter::successors(Some(*item), |item| {
            self.owner(item).filter(|owner| owner.is_workload()).copied()
        });
        owners.take(4).last().unwrap_or(*item)
    }

    fn is_top(&self, item: &Item<'a>) -> bool {
        !item.is_live || self.owner(item).is_none_or(|owner| !owner.is_workload())
    }

    /// The workloads that no other workload made.
    pub fn workloads<'s>(
        &'s self,
        index: &'s Index<'a>,
    ) -> impl Iterator<Item = &'s Item<'a>> + Clone {
        KINDS.into_iter().flat_map(|kind| index.of(kind)).filter(|item| self.is_top(item))
    }

    pub fn workloads_in<'s>(
        &'s self,
        index: &'s Index<'a>,
        namespace: &'a str,
    ) -> impl Iterator<Item = &'s Item<'a>> + Clone {
        KINDS
            .into_iter()
            .flat_map(move |kind| index.within(kind, namespace))
            .filter(|item| self.is_top(item))
    }
}

/// An image's repository and tag.
pub fn split_image(image: &str) -> (&str, &str) {
    let image = image.split('@').next().unwrap_or(image);
    image.rsplit_once(':').filter(|(_, tag)| !tag.contains('/')).unwrap_or((image, ""))
}
