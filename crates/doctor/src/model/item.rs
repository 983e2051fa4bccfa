//! An object in its place: with its namespace settled, and known to be in the cluster or on its way
//! there.

use std::fmt;
use std::ops::Deref;

use crate::object::{Id, Object, Target};
use crate::printable::printable;

#[derive(Clone, Copy, Debug)]
pub struct Item<'a> {
    pub object: &'a Object,
    /// Empty for a cluster-scoped object.
    pub namespace: &'a str,
    /// False for an object in the manifests.
    pub is_live: bool,
    /// From its CRD.
    pub declared_plural: Option<&'a str>,
}

impl Deref for Item<'_> {
    type Target = Object;

    fn deref(&self) -> &Object {
        self.object
    }
}

impl fmt::Display for Item<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id().fmt(f)
    }
}

impl Item<'_> {
    pub fn id(&self) -> Id {
        Id {
            kind: printable(self.kind()),
            namespace: printable(self.namespace),
            name: printable(self.name()),
        }
    }

    pub fn is(&self, other: &Item) -> bool {
        (self.kind(), self.namespace, self.name()) == (other.kind(), other.namespace, other.name())
    }

    pub fn plural(&self) -> String {
        self.declared_plural.map_or_else(|| plural(self.kind()), str::to_owned)
    }

    pub fn target(&self) -> Target {
        let api_version = self.api_version().text().to_owned();
        Target {
            api_version,
            plural: self.plural(),
            namespace: self.namespace.to_owned(),
            name: self.name().to_owned(),
        }
    }
}

/// The resource name of a kind, by the convention that every built-in kind follows.
pub fn plural(kind: &str) -> String {
    match kind.to_ascii_lowercase() {
        kind if kind == "endpoints" || kind == "securitycontextconstraints" => kind,
        kind if kind.ends_with('s') => kind + "es",
        kind if kind.ends_with('y') && !kind.ends_with("ay") && !kind.ends_with("ey") => {
            format!("{}ies", &kind[..kind.len() - 1])
        }
        kind => kind + "s",
    }
}

/// Whether a kind that no CRD in the input describes is cluster-scoped.
pub fn is_cluster_scoped(kind: &str) -> bool {
    const ENDINGS: [&str; 6] = [
        "Class",
        "WebhookConfiguration",
        "AdmissionPolicy",
        "AdmissionPolicyBinding",
        "Namespace",
        "Node",
    ];
    const OTHERS: [&str; 10] = [
        "APIService",
        "CSIDriver",
        "CertificateSigningRequest",
        "CustomResourceDefinition",
        "FlowSchema",
        "PersistentVolume",
        "PodSecurityPolicy",
        "PriorityLevelConfiguration",
        "SecurityContextConstraints",
        "VolumeAttachment",
    ];
    (kind.starts_with("Cluster") && kind != "Cluster")
        || OTHERS.contains(&kind)
        || ENDINGS.iter().any(|ending| kind.ends_with(ending))
}
