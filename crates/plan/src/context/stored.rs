//! What earlier plans have stored in the cluster's own objects.

use serde::de::DeserializeOwned;
use slurmyard_api::labels;
use slurmyard_api::names::Component;
use slurmyard_protocol::{FileIndex, key};

use super::Context;
use crate::input::{Child, Key, Kind, Pod, Workload};

impl<'a> Context<'a> {
    pub fn owned(&self, key: &Key) -> Option<&'a Child> {
        let child = self.observed.children.others.get(key)?;
        self.owns(&child.meta.owner).then_some(child)
    }

    pub fn owned_pod(&self, name: &str) -> Option<&'a Pod> {
        let pod = self.observed.pods.get(name)?;
        self.owns(&pod.owner).then_some(pod)
    }

    /// The cluster's pods that belong to no component, are named so, and are not being deleted.
    pub fn helpers(&self, prefix: String) -> impl Iterator<Item = &'a Pod> {
        let pods = self.observed.pods.range(prefix.clone()..).map(|(_, pod)| pod.as_ref());
        pods.take_while(move |pod| pod.name.starts_with(&prefix))
            .filter(|pod| pod.component.is_none() && self.owns(&pod.owner) && !pod.terminating)
    }

    pub fn workload(&self, component: Component) -> Option<&'a Workload> {
        self.workload_of(&Key::of_workload(self.names, component))
    }

    pub fn workload_of(&self, key: &Key) -> Option<&'a Workload> {
        let workload = self.observed.children.workloads.get(key)?;
        self.owns(&workload.meta.owner).then_some(workload)
    }

    /// The login sets that have left the spec and still have pods, by name.
    pub fn removed_login_sets(&self) -> impl Iterator<Item = (&'a str, &'a Workload)> {
        let all = self.observed.children.workloads.values().filter(|it| self.owns(&it.meta.owner));
        all.map(|it| (it.meta.label(labels::LOGIN_SET), &**it)).filter(|(name, workload)| {
            let has_pods = self.pods_of(Component::LoginSet).any(|pod| pod.login_set == *name);
            !name.is_empty()
                && !self.spec.login_sets.contains_key(*name)
                && (workload.replicas > 0 || has_pods)
        })
    }

    pub fn has_given_console_key(&self) -> bool {
        let secret = self.owned(&Kind::Secret.named(self.names.files(Component::Login)));
        secret.is_some_and(|it| it.entry(key::CONSOLE).is_some())
    }

    /// The ConfigMap with slurm.conf.
    pub fn stored_config(&self) -> Option<&'a Child> {
        self.owned(&Kind::ConfigMap.named(self.names.config()))
    }

    /// What that ConfigMap remembers in an annotation.
    pub fn remembered<T: DeserializeOwned + Default>(&self, annotation: &str) -> T {
        let json = self.stored_config().map_or("", |config| config.meta.annotation(annotation));
        serde_json::from_str(json).unwrap_or_default()
    }

    /// Whether slurmctld is known to run what that ConfigMap has.
    pub fn config_is_active(&self) -> bool {
        let active = self.controller_agent().and_then(|agent| agent.active.as_deref());
        self.stored_config().is_some_and(|stored| active == Some(stored.meta.revision()))
    }

    /// Whether Kubernetes prefers IPv6, as the Service that is made before any pod shows.
    pub fn is_ipv6(&self) -> bool {
        let hosts = self.owned(&Kind::Service.named(self.names.hosts()));
        hosts.is_some_and(|service| service.json["spec"]["ipFamilies"][0] == "IPv6")
    }

    /// The index that a component's pods have been given.
    pub fn stored_files(&self, component: Component) -> Option<FileIndex> {
        let secret = self.owned(&Kind::Secret.named(self.names.files(component)))?;
        serde_json::from_slice(secret.entry(key::FILE_INDEX)?).ok()
    }

    pub fn identities_revision(&self) -> Option<&'a str> {
        Some(self.owned(&Kind::ConfigMap.named(self.names.identities()))?.meta.revision())
    }
}
