//! An object's metadata.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde_json::Value;
use slurmyard_api::labels;

use super::json::{owner, text};
use super::key::{Key, Kind};

#[derive(Clone, Debug)]
pub struct Meta {
    pub key: Key,
    pub uid: String,
    pub version: String,
    /// The UID of its controlling owner.
    pub owner: Option<String>,
    pub created: Option<Timestamp>,
    pub terminating: bool,
    labels: BTreeMap<String, String>,
    annotations: BTreeMap<String, String>,
}

impl Meta {
    pub fn new(kind: Kind, object: &Value) -> Self {
        let meta = &object["metadata"];
        let strings = |field: &str| {
            let entries = meta[field].as_object().into_iter().flatten();
            entries.map(|(key, value)| (key.clone(), text(value).to_owned())).collect()
        };
        Self {
            key: kind.named(text(&meta["name"])),
            uid: text(&meta["uid"]).to_owned(),
            version: text(&meta["resourceVersion"]).to_owned(),
            owner: owner(object).map(str::to_owned),
            created: text(&meta["creationTimestamp"]).parse().ok(),
            terminating: meta["deletionTimestamp"].is_string(),
            labels: strings("labels"),
            annotations: strings("annotations"),
        }
    }

    /// Empty if it has none.
    pub fn label(&self, key: &str) -> &str {
        self.labels.get(key).map_or("", String::as_str)
    }

    /// Empty if it has none.
    pub fn annotation(&self, key: &str) -> &str {
        self.annotations.get(key).map_or("", String::as_str)
    }

    pub fn revision(&self) -> &str {
        self.annotation(labels::REVISION)
    }

    /// Whether this is the object that a cluster wants under its name. What the cluster owns is
    /// known by its owner. Keys and claims may have none, and are found again by their labels.
    pub fn is_same_child(&self, wanted: &Value) -> bool {
        let labelled = [labels::CLUSTER, labels::NODE_SET]
            .iter()
            .all(|key| self.label(key) == text(&wanted["metadata"]["labels"][key]));
        match (self.owner.as_deref(), owner(wanted)) {
            (None, None) => labelled,
            (None, Some(_)) => labelled && self.key.kind == Kind::PersistentVolumeClaim,
            (existing, wanted) => existing == wanted,
        }
    }
}
