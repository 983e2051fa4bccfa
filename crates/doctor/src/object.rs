//! A Kubernetes object from the input, and its identity.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::Serialize;

use crate::kinds::{Condition, Resource};
use crate::node::Node;
use crate::source::Source;
use crate::view::{Map, Text, View};

#[derive(Clone, Debug)]
pub struct Object {
    pub node: Node,
    /// The file that it was read from.
    pub source: Option<Arc<Source>>,
    /// The chart's file that Helm says it came from.
    pub template: Option<Arc<str>>,
}

impl Deref for Object {
    type Target = Resource;

    fn deref(&self) -> &Resource {
        self.view()
    }
}

impl Object {
    /// Its fields as those of a kind.
    pub fn view<Kind: View>(&self) -> &Kind {
        Kind::of(&self.node)
    }

    pub fn to_json(&self) -> serde_json::Value {
        self.node.to_json()
    }

    pub fn kind(&self) -> &str {
        self.written_kind()
    }

    pub fn name(&self) -> &str {
        self.metadata().name().text()
    }

    /// The API group, which is empty for the core one, and the version.
    pub fn group_version(&self) -> (&str, &str) {
        let api_version = self.api_version().text();
        api_version.split_once('/').unwrap_or(("", api_version))
    }

    pub fn group(&self) -> &str {
        self.group_version().0
    }

    pub fn labels(&self) -> &Map<Text> {
        self.metadata().labels()
    }

    pub fn annotation(&self, key: &str) -> &Text {
        &self.metadata().annotations()[key]
    }

    pub fn condition(&self, kind: &str) -> &Condition {
        self.status()
            .conditions()
            .iter()
            .find(|condition| condition.kind() == kind)
            .unwrap_or(View::null())
    }

    /// When its deletion was asked for. A pod's timestamp is the end of its grace.
    pub(crate) fn deleted_since(&self) -> Option<jiff::Timestamp> {
        let grace =
            jiff::SignedDuration::from_secs(self.metadata().deletion_grace().int().unwrap_or(0));
        self.metadata().deletion_timestamp().time()?.checked_sub(grace).ok()
    }

    pub fn is_deleted(&self) -> bool {
        self.metadata().deletion_timestamp().is_set()
    }
}

/// For the path of a chart's file.
pub(crate) fn is_in_crds_folder(path: &str) -> bool {
    path.contains("/crds/") && !path.contains("/templates/")
}

/// Whether Kubernetes itself serves this API group.
pub fn is_built_in(group: &str) -> bool {
    const SUFFIXED: [&str; 15] = [
        "admissionregistration",
        "apiextensions",
        "apiregistration",
        "authentication",
        "authorization",
        "certificates",
        "coordination",
        "discovery",
        "events",
        "flowcontrol.apiserver",
        "networking",
        "node",
        "rbac.authorization",
        "resource",
        "scheduling",
    ];
    !group.contains('.')
        || group
            .strip_suffix(".k8s.io")
            .is_some_and(|name| name == "storage" || SUFFIXED.contains(&name))
}

/// Names an object in a finding.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Id {
    pub kind: String,
    /// Empty for a cluster-scoped object.
    pub namespace: String,
    pub name: String,
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.namespace.is_empty() { "" } else { "/" };
        write!(f, "{} {}{separator}{}", self.kind, self.namespace, self.name)
    }
}

/// An object in the cluster.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub api_version: String,
    pub plural: String,
    pub namespace: String,
    pub name: String,
}

/// The doctor's own kinds, and their version.
pub(crate) const SURVEY_KIND: &str = "DoctorSurvey";
pub(crate) const LOG_KIND: &str = "DoctorLog";
pub(crate) const OWN_VERSION: &str = "doctor.slurmyard.dev/v1";
