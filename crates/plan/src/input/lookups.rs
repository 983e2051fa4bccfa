//! What must be looked up, beyond the watches, to complete an observation.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};
use slurmyard_api::names::{Component, Names};
use slurmyard_api::{SlurmClusterSpec, labels};
use slurmyard_protocol::{Status, key};

use super::key::{Key, Kind};
use super::observed::Observed;
use super::pod::Pod;
use super::resource::{Parsed, ParsedList};

/// How many pods of a kind are looked into. They mostly fail alike, and status has room for one
/// cause.
const SAMPLE: usize = 3;
/// Until then, a pod or claim that is not there yet is not worth a question.
const OVERDUE: SignedDuration = SignedDuration::from_secs(5);

impl Observed {
    pub fn pods_of(&self, component: Component) -> impl Iterator<Item = &Pod> {
        // Workers are nearly all of the pods, and a pass looks for the others many times. So it
        // leaves out the names that begin with `<cluster>-worker-`, and `.` follows `-`.
        let workers = self.names().component(Component::Worker);
        let end = if component == Component::Worker { '-' } else { '.' };
        let before = self.pods.range(..format!("{workers}-"));
        let pods = before.chain(self.pods.range(format!("{workers}{end}")..));
        pods.map(|(_, pod)| &**pod).filter(move |pod| pod.component == Some(component))
    }

    /// The slurmrestd to speak to.
    pub fn rest_pod(&self) -> Option<&Pod> {
        let candidates =
            self.pods_of(Component::Rest).filter(|pod| pod.running && pod.ip.is_some());
        candidates.max_by_key(|pod| (!pod.terminating, pod.ready, pod.created))
    }

    /// Whether the stored configuration has the hooks that a lent worker needs.
    pub fn lends(&self) -> bool {
        let config = self.children.others.get(&Kind::ConfigMap.named(self.names().config()));
        config.is_some_and(|it| !it.meta.annotation(labels::LENDS).is_empty())
    }

    pub fn may_have_loans(&self) -> bool {
        self.lends() || self.queued_pods.iter().any(|pod| pod.assignment.is_some())
    }

    /// Whether the cluster has elastic sets, health checks or loans.
    pub fn wants_notifications(&self) -> bool {
        self.node_sets.valid().any(|set| set.spec.elastic.is_some())
            || !self.checks.is_empty()
            || self.lends()
    }

    /// The pod whose notifications are worth listening for.
    pub fn notifying_pod(&self) -> Option<&Pod> {
        self.controller().filter(|pod| self.wants_notifications() && pod.running)
    }

    /// The active one of two, by their agents' word or else by what was last known.
    pub fn controller(&self) -> Option<&Pod> {
        self.pods_of(Component::Controller).min_by_key(|pod| {
            let agent = self.agent(pod);
            let is_active = agent.is_some_and(|agent| !agent.standby);
            (
                !agent.is_some_and(|agent| agent.ready),
                !is_active,
                agent.is_some(),
                pod.state_label == labels::STANDBY,
            )
        })
    }

    fn spec(&self) -> Option<&SlurmClusterSpec> {
        Some(&self.cluster.as_ref()?.valid()?.spec)
    }

    /// Whether slurmctld is one outside Kubernetes.
    pub fn has_external_controller(&self) -> bool {
        self.spec().is_some_and(|spec| spec.controller.external.is_some())
    }

    /// Whether slurmctld is known not to be serving.
    pub fn controller_is_down(&self) -> bool {
        let says_not_ready =
            |pod: &Pod| matches!(self.agents.get(&pod.name), Some(Some(agent)) if !agent.ready);
        !self.has_external_controller()
            && self.pods_of(Component::Controller).all(|pod| !pod.running || says_not_ready(pod))
    }

    /// The ConfigMaps and Secrets that the spec refers to.
    pub fn wanted_sources(&self) -> BTreeSet<Key> {
        let Some(spec) = self.spec() else { return BTreeSet::new() };
        let scripts = spec.scripts.by_setting().into_iter().flat_map(|(_, scripts)| scripts);
        let database = spec.accounting.as_ref().and_then(|accounting| accounting.database.as_ref());
        let tls = database.and_then(|database| database.tls.as_ref());
        let (mail, sign_in) =
            (spec.mail.as_ref(), spec.console.as_ref().and_then(|it| it.sign_in.as_ref()));
        let sources = spec
            .config_files
            .values()
            .chain(scripts)
            .chain(spec.files.iter().map(|file| &file.source));
        let checks = self.checks.valid().filter_map(|check| check.spec.script.as_ref());
        let config_maps = sources
            .chain(checks)
            .chain(tls.map(|tls| &tls.ca))
            .chain(mail.and_then(|it| it.ca.as_ref()))
            .chain(sign_in.and_then(|it| it.ca.as_ref()))
            .filter_map(|source| source.config_map.as_ref());
        let secrets = (spec.files.iter().filter_map(|file| file.secret.as_ref()))
            .chain(database.map(|database| &database.password.secret))
            .chain(tls.and_then(|tls| tls.client_secret.as_ref()))
            .chain(spec.keys.auth.iter().chain(&spec.keys.jwt).map(|key| &key.secret))
            .chain(mail.and_then(|it| Some(&it.password.as_ref()?.secret)))
            .chain(sign_in.and_then(|it| Some(&it.client_secret.as_ref()?.secret)))
            .chain(spec.directory.as_ref().map(|directory| &directory.secret));
        let config_maps = config_maps.map(|name| Kind::ConfigMap.named(name));
        config_maps.chain(secrets.map(|name| Kind::Secret.named(name))).collect()
    }

    /// Whether there is an accounting database to read.
    pub fn has_accounting_db(&self) -> bool {
        let has_own = || self.pods_of(Component::Accounting).any(|pod| self.is_serving(pod));
        let accounting = self.spec().and_then(|spec| spec.accounting.as_ref());
        accounting.is_some_and(|accounting| accounting.external.is_some() || has_own())
            && self.rest_pod().is_some_and(|pod| pod.knows_accounting)
    }

    /// For which agents tell all that they know.
    pub fn agent_token(&self) -> Option<&[u8]> {
        self.children.secret(self.names().agent_token())?.entry(key::PASSWORD)
    }

    pub fn jwt_key(&self) -> Option<&[u8]> {
        self.children.secret(self.names().jwt_key())?.entry(key::JWT)
    }

    pub fn names(&self) -> Names<'_> {
        Names { cluster: &self.name }
    }

    pub fn agent(&self, pod: &Pod) -> Option<&Status> {
        self.agents.get(&pod.name)?.as_ref().filter(|status| status.pod_uid == pod.uid)
    }

    /// The agent's word is newer than the kubelet's.
    pub fn is_serving(&self, pod: &Pod) -> bool {
        !pod.terminating && self.agent(pod).map_or(pod.ready, |agent| agent.ready)
    }

    /// Node sets that workers or their claims name, and that the watch does not show.
    pub fn unlisted_sets(&self) -> BTreeSet<String> {
        let claims = self.children.claims.values().filter(|claim| claim.meta.owner.is_some());
        let of_claims = claims.map(|claim| claim.meta.label(labels::NODE_SET));
        let mut names: BTreeSet<_> =
            self.pods_of(Component::Worker).map(|pod| &*pod.node_set).chain(of_claims).collect();
        names.remove("");
        for set in &self.node_sets {
            names.remove(match set {
                Parsed::Valid(set) => set.name(),
                Parsed::Invalid(invalid) => &invalid.key.name,
            });
        }
        names.into_iter().map(str::to_owned).collect()
    }

    /// Every controller and console, and every pod that people log in to, whose Node is in doubt or
    /// that the last plan asked about, and a sample of the others.
    pub fn agents_to_ask(&self) -> Vec<&Pod> {
        let pods = self.pods.values().map(AsRef::as_ref);
        let reachable =
            pods.filter(|pod| pod.component.is_some() && pod.exit.is_none() && pod.ip.is_some());
        let is_wanted = |pod: &Pod| {
            pod.component.is_some_and(|it| it.is_login() || it == Component::Controller)
                || pod.component == Some(Component::Console)
                || self.memory.needs.to_ask.contains(&pod.name)
        };
        let is_certain = |pod: &&Pod| self.node_in_doubt(pod) || (pod.running && is_wanted(pod));
        let (certain, others): (Vec<_>, Vec<_>) = reachable.partition(is_certain);
        [sample(others.into_iter().filter(|pod| pod.running)), certain].concat()
    }

    /// Whether the pod's Node is gone or has stopped reporting.
    pub fn node_in_doubt(&self, pod: &Pod) -> bool {
        let reports = |name| self.nodes.get(name).is_some_and(|node| node.ready);
        pod.node.as_ref().is_some_and(|node| !reports(node) || self.silent_nodes.contains(node))
    }

    /// UIDs of the objects whose delay only their events can explain.
    pub fn stuck_objects(&self, now: Timestamp) -> Vec<&str> {
        let overdue = |created: Timestamp| now.duration_since(created) > OVERDUE;
        let silent = |pod: &&Pod| {
            !pod.running && pod.exit.is_none() && pod.trouble.is_none() && overdue(pod.created)
        };
        let all = || self.pods.values().map(AsRef::as_ref).filter(silent);
        let mut pods = sample(all());
        let trials = self.names().trials();
        pods.extend(all().filter(|pod| pod.name.starts_with(&trials) && pod.owner.is_some()));
        let sets = self
            .children
            .workloads
            .values()
            .filter(|it| it.meta.key.kind == Kind::StatefulSet && it.lacks_pods);
        let claims = self.children.claims.values().filter(|claim| {
            !claim.is_bound
                && claim.meta.label(labels::NODE_SET).is_empty()
                && claim.meta.annotation(labels::NO_VOLUME).is_empty()
        });
        let children = claims.map(|it| &it.meta).chain(sets.map(|it| &it.meta));
        children.map(|meta| &*meta.uid).chain(pods.into_iter().map(|pod| &*pod.uid)).collect()
    }
}

/// From each component, node set and image, one pod that is ready and a few that are not.
fn sample<'a>(pods: impl Iterator<Item = &'a Pod>) -> Vec<&'a Pod> {
    let mut taken = BTreeMap::new();
    pods.filter(|pod| {
        let count = taken.entry((pod.component, &pod.node_set, &pod.image, pod.ready)).or_insert(0);
        *count += 1;
        pod.component.is_some() && *count <= if pod.ready { 1 } else { SAMPLE }
    })
    .collect()
}
