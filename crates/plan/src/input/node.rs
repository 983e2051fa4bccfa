//! A Kubernetes Node, reduced to what is planned by.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use slurmyard_api::quantity::Quantity;

use super::installation::Installation;
use super::json::{items, text};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub labels: BTreeMap<String, String>,
    pub taints: Vec<Taint>,
    pub cordoned: bool,
    pub ready: bool,
    /// The other conditions that hold, each with its message.
    pub conditions: BTreeMap<String, String>,
    /// Allocatable cores.
    pub cpu: f64,
    /// Allocatable MiB.
    pub memory: u64,
    /// How many it has of each extended resource, such as `nvidia.com/gpu`.
    pub devices: BTreeMap<String, u64>,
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
        self.cordoned || self.is_being_removed(installation)
    }

    /// Whether it is being emptied now. A cordon alone may come long before that.
    pub fn is_being_removed(&self, installation: &Installation) -> bool {
        self.has_taint_among(&installation.disruption_taints)
            || self.has_taint_among(&installation.termination_taints)
    }

    pub fn has_taint_among(&self, keys: &[String]) -> bool {
        self.taints.iter().any(|taint| keys.contains(&taint.key))
    }

    /// Whether it would have this much of a resource if it were empty.
    pub fn offers(&self, resource: &str, amount: &Quantity) -> bool {
        match resource {
            "cpu" => amount.value() <= self.cpu,
            "memory" => amount.mebibytes() <= self.memory,
            device if device.contains('/') => {
                amount.value() as u64 <= self.devices.get(device).copied().unwrap_or(0)
            }
            _ => true,
        }
    }
}

impl From<&Value> for Node {
    fn from(node: &Value) -> Self {
        let all = node["status"]["allocatable"].as_object().into_iter().flat_map(|all| all.keys());
        let devices = all.filter(|name| name.contains('/'));
        let allocatable =
            |resource: &str| Quantity::deserialize(&node["status"]["allocatable"][resource]).ok();
        let holding = items(&node["status"]["conditions"])
            .iter()
            .filter(|condition| condition["status"] == "True");
        let mut conditions: BTreeMap<_, _> = holding
            .map(|it| (text(&it["type"]).to_owned(), text(&it["message"]).to_owned()))
            .collect();
        Self {
            labels: BTreeMap::deserialize(&node["metadata"]["labels"]).unwrap_or_default(),
            taints: Vec::deserialize(&node["spec"]["taints"]).unwrap_or_default(),
            cordoned: node["spec"]["unschedulable"] == true,
            ready: conditions.remove("Ready").is_some(),
            conditions,
            cpu: allocatable("cpu").map_or(0.0, |cpu| cpu.value()),
            memory: allocatable("memory").map_or(0, |memory| memory.mebibytes()),
            devices: devices
                .filter_map(|name| Some((name.clone(), allocatable(name)?.value() as u64)))
                .collect(),
        }
    }
}
