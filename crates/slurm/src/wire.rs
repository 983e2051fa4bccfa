//! slurmrestd's JSON, as far as it is the same from v0.0.42 to v0.0.45.
//!
//! Fields that say whether a node is in use are required, so that a change of format is an error
//! and never reads as an empty node.

use jiff::Timestamp;
use serde::Deserialize;

use crate::model::{self, Power};
use crate::{hostlist, printable};

/// What every answer carries, even with status 200.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Envelope {
    pub errors: Vec<Failure>,
    pub meta: Meta,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Failure {
    pub description: String,
    pub error: String,
    pub error_number: Option<i64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Meta {
    pub slurm: Release,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Release {
    pub release: String,
}

/// A number that may be unset or infinite.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Number {
    set: bool,
    infinite: bool,
    number: i64,
}

impl Number {
    pub fn count(self) -> Option<u32> {
        self.number.try_into().ok().filter(|_| self.set && !self.infinite)
    }

    fn time(self) -> Option<Timestamp> {
        Timestamp::from_second(self.number)
            .ok()
            .filter(|_| self.set && !self.infinite && self.number > 0)
    }
}

/// An answer with nodes or reservations.
#[derive(Deserialize)]
pub struct List<I> {
    #[serde(rename = "nodes", alias = "reservations")]
    pub items: Option<Vec<I>>,
    #[serde(default)]
    pub errors: Vec<Failure>,
}

#[derive(Deserialize)]
pub struct Node {
    name: String,
    state: Vec<String>,
    reason: String,
    #[serde(default)]
    reason_changed_at: Number,
    instance_id: String,
    address: String,
    instance_type: String,
    features: Vec<String>,
    partitions: Vec<String>,
    #[serde(default)]
    cpus: u64,
    #[serde(default)]
    real_memory: u64,
    #[serde(default)]
    temporary_disk: u64,
    #[serde(default)]
    weight: u32,
    #[serde(default)]
    gres: String,
    #[serde(default)]
    last_busy: Number,
    #[serde(default)]
    comment: String,
}

impl From<Node> for model::Node {
    fn from(node: Node) -> Self {
        let is = |wanted: &[&str]| node.state.iter().any(|state| wanted.contains(&state.as_str()));
        let allocated = !is(&["IDLE", "DOWN", "UNKNOWN"]);
        let power = match () {
            () if is(&["POWERING_UP"]) => Power::Waking,
            () if is(&["POWERING_DOWN"]) || (is(&["POWER_DOWN"]) && !allocated) => {
                Power::PoweringDown
            }
            () if is(&["POWERED_DOWN"]) && (allocated || is(&["POWER_UP"])) => {
                Power::PowerUpRequested
            }
            () if is(&["POWERED_DOWN"]) => Power::Asleep,
            () => Power::On,
        };
        Self {
            power,
            is_cloud: is(&["CLOUD"]),
            cpus: node.cpus,
            weight: node.weight,
            memory: node.real_memory,
            disk: node.temporary_disk,
            // What follows in brackets is the sockets that the devices are near.
            gres: node.gres.split('(').next().unwrap_or_default().to_owned(),
            last_busy: node.last_busy.time(),
            comment: printable(&node.comment),
            drain: is(&["DRAIN", "FAIL"]),
            down: is(&["DOWN"]),
            allocated,
            completing: is(&["COMPLETING"]),
            // A node is UNKNOWN from a start of slurmctld until it has registered.
            not_responding: is(&["NOT_RESPONDING", "UNKNOWN"]),
            name: node.name,
            // Without accounting, 24.11 leaves the reason on a node that is resumed.
            reason: if is(&["DRAIN", "FAIL", "DOWN"]) {
                printable(&node.reason)
            } else {
                String::new()
            },
            reason_since: node.reason_changed_at.time(),
            instance_id: node.instance_id,
            address: node.address,
            instance_type: node.instance_type,
            features: node.features,
            in_partition: !node.partitions.is_empty(),
        }
    }
}

#[derive(Deserialize)]
pub struct Reservation {
    name: String,
    node_list: String,
}

impl TryFrom<Reservation> for model::Reservation {
    type Error = hostlist::Invalid;

    fn try_from(it: Reservation) -> Result<Self, Self::Error> {
        Ok(Self { name: printable(&it.name), nodes: hostlist::expand(&it.node_list)? })
    }
}
