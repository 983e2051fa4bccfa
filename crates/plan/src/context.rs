//! An observation of a cluster that exists, with what every part of the planner derives from it.

mod diagnosis;
pub mod evidence;
pub mod homes;
mod identity;
pub mod scope;
pub mod source;
mod stored;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use jiff::Timestamp;
use slurmyard_api::console::SignIn;
use slurmyard_api::names::{Component, Names};
use slurmyard_api::pod::PodOptions;
use slurmyard_api::{SlurmCluster, SlurmClusterSpec, SlurmClusterStatus};
use slurmyard_protocol::{Status, port};
use slurmyard_slurm::model::{Job, Node};

use self::homes::{Homes, Place};
use self::identity::Identity;
use self::scope::Scope;
use crate::input::{FRESH, Observed, Pod, Reading, Slurm};
use crate::revision::revision;

pub struct Context<'a> {
    pub observed: &'a Observed,
    pub cluster: &'a SlurmCluster,
    pub spec: &'a SlurmClusterSpec,
    /// As it is stored, which is empty for a new cluster.
    pub status: &'a SlurmClusterStatus,
    pub uid: &'a str,
    pub names: Names<'a>,
    pub now: Timestamp,
    /// Whether the cluster's Slurm has ever answered.
    pub has_run: bool,
    pub identity: Identity,
    /// Only a reading that is fresh, and newer than the operator's last change to Slurm.
    pub slurm: Option<&'a Reading>,
    pub scope: Scope<'a>,
    /// Whether two controllers are wanted, and their volume allows it.
    pub is_paired: bool,
    /// Nodes that a health check has lately moved a worker off.
    pub sick_nodes: BTreeSet<&'a str>,
    leaving_nodes: BTreeSet<&'a str>,
    pub homes: Homes,
}

impl<'a> Context<'a> {
    pub fn new(observed: &'a Observed, cluster: &'a SlurmCluster, now: Timestamp) -> Self {
        let slurm = match &observed.slurm {
            Slurm::Read(reading) => Some(reading).filter(|reading| {
                now.duration_since(reading.taken_at) <= FRESH
                    && observed.slurm_changed_at < Some(reading.taken_at)
            }),
            Slurm::NotAsked | Slurm::Failed(_) => None,
        };
        let is_paired = cluster.spec.controller.replicas == Some(2)
            && observed
                .children
                .claims
                .get(&observed.names().state_claim())
                .is_none_or(|claim| claim.is_shared);
        static NEW: LazyLock<SlurmClusterStatus> = LazyLock::new(Default::default);
        let status = cluster.status.as_ref().unwrap_or(&NEW);
        let has_run = status.slurm_version.is_some();
        let leaving = observed.nodes.iter().filter(|(_, it)| it.is_leaving(&observed.installation));
        Self {
            observed,
            cluster,
            spec: &cluster.spec,
            status,
            uid: cluster.metadata.uid.as_deref().unwrap_or_default(),
            names: observed.names(),
            now,
            has_run,
            identity: Identity::of(observed, &cluster.spec, has_run),
            slurm,
            scope: Scope::full(observed, slurm),
            is_paired,
            sick_nodes: evidence::sick_nodes(observed, now),
            leaving_nodes: leaving.map(|(name, _)| name.as_str()).collect(),
            homes: Homes::of(observed, &cluster.spec),
        }
    }

    pub fn default_image(&self) -> &'a str {
        self.status.default_image.as_deref().unwrap_or(&self.observed.installation.slurm_image)
    }

    /// The cluster's image as the spec has it, which slurmdbd and the controller get first.
    pub fn wanted_image(&self) -> &'a str {
        self.spec.image.as_deref().unwrap_or(self.default_image())
    }

    /// The cluster's image for all other pods, also new ones, which must not be ahead of the
    /// controller.
    pub fn settled_image(&self) -> &'a str {
        let is_led = self.has(Component::Controller) && self.spec.controller.pod.image.is_none();
        self.status
            .image
            .as_deref()
            .filter(|_| is_led && self.has_run)
            .unwrap_or(self.wanted_image())
    }

    pub fn image(&self, component: Component, options: &PodOptions) -> String {
        component.image(options.image.as_deref().unwrap_or(self.settled_image()))
    }

    /// The feature by which a worker is known to be this cluster's, in a Slurm that others have
    /// nodes in too. Like the keys that it is taken from, it outlives the SlurmCluster.
    pub fn owner_feature(&self) -> Option<String> {
        let uid =
            self.observed.children.secret(self.names.auth_key()).map_or("", |it| &it.meta.uid);
        self.observed
            .has_external_controller()
            .then(|| format!("slurmyard_{}", revision(uid.into())))
    }

    pub fn default_database_image(&self) -> &'a str {
        self.status
            .default_database_image
            .as_deref()
            .unwrap_or(&self.observed.installation.database_image)
    }

    pub fn has(&self, component: Component) -> bool {
        let own_accounting = self.spec.accounting.as_ref().filter(|it| it.external.is_none());
        match component {
            Component::Accounting => own_accounting.is_some(),
            Component::Database => own_accounting.is_some_and(|it| it.database.is_none()),
            Component::Controller => self.spec.controller.external.is_none(),
            Component::Console => self.spec.console.is_some(),
            Component::LoginSet => {
                !self.spec.login_sets.is_empty() || self.removed_login_sets().next().is_some()
            }
            Component::Login | Component::Rest | Component::Worker => true,
        }
    }

    pub fn components(&self) -> impl Iterator<Item = Component> {
        Component::every().filter(|component| self.has(*component))
    }

    /// Whether slurmdbd gets a volume for the records that it archives, which it does unless it is
    /// told another place.
    pub fn has_archive(&self) -> bool {
        let mut settings = self.spec.accounting.iter().flat_map(|it| it.settings.keys());
        self.has(Component::Accounting)
            && !settings.any(|key| key.eq_ignore_ascii_case("ArchiveDir"))
    }

    /// slurmdbd's host and port.
    pub fn slurmdbd(&self) -> Option<(String, u16)> {
        Some(match &self.spec.accounting.as_ref()?.external {
            Some(it) => (it.host.clone(), it.port.map_or(port::SLURMDBD, |port| port as u16)),
            None => (self.names.component(Component::Accounting), port::SLURMDBD),
        })
    }

    /// Whether a component's pods mount our claim for homes. Workers wait for the end of any login
    /// pod that only an administrator may delete, as it may have the homes on its own disk.
    pub fn mounts_homes(&self, component: Component) -> bool {
        let are_made =
            || !self.uses_ssh() || self.pods_of(Component::Login).all(|pod| pod.can_close);
        self.homes.place == Place::Shared
            && (component.is_login() || (component == Component::Worker && are_made()))
    }

    /// Whether somebody means to empty a Node.
    pub fn is_leaving(&self, node: &str) -> bool {
        self.leaving_nodes.contains(node)
    }

    pub fn has_one_cordoned_node(&self) -> bool {
        self.leaving_nodes.iter().filter(|name| self.observed.nodes[**name].cordoned).count() == 1
    }

    /// Whether a Node is about to be taken away, whatever runs on it.
    pub fn is_terminating(&self, node: &str) -> bool {
        let keys = &self.observed.installation.termination_taints;
        self.observed.nodes.get(node).is_some_and(|it| it.has_taint_among(keys))
    }

    /// Whether a new worker should keep off a Node, though the scheduler might put it there.
    pub fn is_avoided(&self, node: &str) -> bool {
        self.observed.silent_nodes.contains(node)
            || self.sick_nodes.contains(node)
            || self.is_leaving(node)
    }

    pub fn owns(&self, owner: &Option<String>) -> bool {
        owner.as_deref() == Some(self.uid)
    }

    /// Slurm's jobs, as far as they keep confirmed workers busy, if the last plan has needed them.
    pub fn jobs(&self) -> Option<&'a [Job]> {
        self.slurm?.jobs.as_deref()
    }

    /// Slurm's records of nodes, of which there are none without a reading.
    pub fn records(&self) -> impl Iterator<Item = &'a Node> + use<'a> {
        self.slurm.into_iter().flat_map(|reading| &reading.nodes).map(AsRef::as_ref)
    }

    pub fn pods_of(&self, component: Component) -> impl Iterator<Item = &'a Pod> + use<'a> {
        self.observed.pods_of(component)
    }

    /// A component's pods that pass a test, which must give one answer for all the settled workers
    /// of a kind.
    pub fn pods_where(&self, component: Component, test: impl Fn(&Pod) -> bool) -> Vec<&'a Pod> {
        if component == Component::Worker && !self.scope.workers().any(&test) {
            return Vec::new();
        }
        self.pods_of(component).filter(|pod| test(pod)).collect()
    }

    /// All of Slurm's jobs, and when they were listed. In a large cluster, only one plan in many
    /// has them.
    pub fn whole_queue(&self) -> Option<(&'a [Job], Timestamp)> {
        self.slurm?.whole_queue()
    }

    pub fn is_being_deleted(&self, pod: &Pod) -> bool {
        self.observed.memory.being_deleted.contains(&pod.uid)
    }

    pub fn controller(&self) -> Option<&'a Pod> {
        self.observed.controller()
    }

    /// Whether slurm.conf names a second controller, as it must until that one's pod has gone.
    pub fn names_backup(&self) -> bool {
        self.is_paired
            || self.observed.pods.contains_key(&self.names.replica(Component::Controller, 1))
    }

    pub fn agent(&self, pod: &Pod) -> Option<&'a Status> {
        self.observed.agent(pod)
    }

    pub fn controller_agent(&self) -> Option<&'a Status> {
        self.agent(self.controller()?)
    }

    /// The answers of a component's agents.
    pub fn agents_of(&self, component: Component) -> impl Iterator<Item = &'a Status> {
        self.pods_of(component).filter_map(|pod| self.agent(pod))
    }

    /// The workers that the controller's agent has lately been notified of, by them or by Slurm.
    pub fn callers(&self) -> impl Iterator<Item = &'a String> {
        self.controller_agent().into_iter().flat_map(|agent| &agent.callers)
    }

    pub fn sign_in(&self) -> Option<&'a SignIn> {
        self.spec.console.as_ref()?.sign_in.as_ref()
    }

    pub fn uses_ssh(&self) -> bool {
        let spec = self.spec;
        !self.observed.users.is_empty()
            || spec.directory.is_some()
            || !spec.login_sets.is_empty()
            || spec.login.service != Default::default()
    }
}
