//! A Kubernetes Node, reduced to what is planned by.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use slurmyard_api::quantity::Quantity;

use super::{Installation, items, text};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub labels: BTreeMap<String, String>,
    pub taints: Vec<Taint>,
    pub cordoned: bool,
    pub ready: bool,
    /// Allocatable cores.
    pub cpu: f64,
    /// Allocatable MiB.
    pub memory: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Taint {
    pub key: String,
    pub value: String,
    pub effect: String,
}

impl Node {
    /// Whether somebody means to empty it.
    pub fn is_leaving(&self, installation: &Installation) -> bool {
        self.cordoned || self.taints.iter().any(|taint| installation.disruption_taints.contains(&taint.key))
    }
}

impl From<&Value> for Node {
    fn from(node: &Value) -> Self {
        let allocatable = |resource| Quantity::deserialize(&node["status"]["allocatable"][resource]).ok();
        let conditions = items(&node["status"]["conditions"]);
        Self {
            labels: BTreeMap::deserialize(&node["metadata"]["labels"]).unwrap_or_default(),
            taints: Vec::deserialize(&node["spec"]["taints"]).unwrap_or_default(),
            cordoned: node["spec"]["unschedulable"] == true,
            ready: conditions.iter().any(|c| text(&c["type"]) == "Ready" && text(&c["status"]) == "True"),
            cpu: allocatable("cpu").map_or(0.0, |cpu| cpu.value()),
            memory: allocatable("memory").map_or(0, |memory| memory.mebibytes()),
        }
    }
}
