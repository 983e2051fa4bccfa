//! The kinds and names of the objects that a plan is about.

use std::fmt;

use slurmyard_api::names::{Component, Names};

/// The kinds that the planner names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
pub enum Kind {
    ConfigMap,
    Deployment,
    NetworkPolicy,
    PersistentVolumeClaim,
    Pod,
    PodDisruptionBudget,
    Secret,
    Service,
    SlurmAccount,
    SlurmCluster,
    SlurmHealthCheck,
    SlurmNodeSet,
    SlurmUser,
    StatefulSet,
}

impl Kind {
    /// Slurmyard's own.
    pub const CUSTOM: [Self; 5] = [
        Self::SlurmAccount,
        Self::SlurmCluster,
        Self::SlurmHealthCheck,
        Self::SlurmNodeSet,
        Self::SlurmUser,
    ];
    /// Those in [`Children`](super::Children).
    pub const CHILDREN: [Self; 8] = [
        Self::ConfigMap,
        Self::Deployment,
        Self::NetworkPolicy,
        Self::PersistentVolumeClaim,
        Self::PodDisruptionBudget,
        Self::Secret,
        Self::Service,
        Self::StatefulSet,
    ];

    pub fn api_version(self) -> &'static str {
        match self {
            Self::ConfigMap
            | Self::PersistentVolumeClaim
            | Self::Pod
            | Self::Secret
            | Self::Service => "v1",
            Self::Deployment | Self::StatefulSet => "apps/v1",
            Self::PodDisruptionBudget => "policy/v1",
            Self::NetworkPolicy => "networking.k8s.io/v1",
            Self::SlurmAccount
            | Self::SlurmCluster
            | Self::SlurmHealthCheck
            | Self::SlurmNodeSet
            | Self::SlurmUser => slurmyard_api::API_VERSION,
        }
    }

    pub fn named(self, name: impl Into<String>) -> Key {
        Key { kind: self, name: name.into() }
    }
}

/// An object in the cluster's namespace.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    pub kind: Kind,
    pub name: String,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.name)
    }
}

impl Key {
    /// Of the workload that makes a component's pods.
    pub fn of_workload(names: Names, component: Component) -> Self {
        let kind = match component {
            Component::Console | Component::Rest => Kind::Deployment,
            _ => Kind::StatefulSet,
        };
        kind.named(names.component(component))
    }
}
