//! The size that a worker has in Slurm.

use slurmyard_protocol::{Gpus, field_of};
use slurmyard_slurm::model;

/// What a worker is taken to have for each CPU where its memory is not known, in MiB.
pub const ASSUMED_MEMORY_PER_CPU: u64 = 1024;

/// And for `/tmp`, where it asks for no ephemeral storage.
const ASSUMED_DISK: u64 = 10_240;

/// What Slurm may give out on a worker.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub cpus: u64,
    /// In MiB. Unset, slurmd reports the Node's.
    pub memory: Option<u64>,
    /// In MiB. Unset, the agent reports the size of `/tmp`.
    pub disk: Option<u64>,
    pub features: Vec<String>,
    pub gpus: Option<Gpus>,
    /// A record goes back to the weight that it was made with at each reconfigure.
    pub weight: Option<i32>,
}

impl Shape {
    pub fn instance_type(&self) -> String {
        let memory = self.memory.map(|memory| format!("-mem{memory}")).unwrap_or_default();
        let gpus = self
            .gpus
            .as_ref()
            .map(|gpus| format!("-gpu{}-{}", gpus.count, gpus.model))
            .unwrap_or_default();
        format!("cpu{}{memory}{gpus}", self.cpus)
    }

    pub fn gres(&self) -> Option<String> {
        self.gpus.as_ref().map(|gpus| format!("gpu:{}:{}", gpus.model, gpus.count))
    }

    pub fn conf(&self) -> String {
        let line =
            node_line(self.cpus, self.memory, &self.gres().unwrap_or_default(), &self.features);
        let disk = self.disk.map(|disk| format!(" TmpDisk={disk}")).unwrap_or_default();
        line + &disk + &self.weight.map(|weight| format!(" Weight={weight}")).unwrap_or_default()
    }

    /// As a record has it that is made before there is a pod, and so a Node to take the memory
    /// and the disk from.
    pub fn in_advance(&self) -> Self {
        Self {
            memory: self.memory.or(Some(self.cpus * ASSUMED_MEMORY_PER_CPU)),
            disk: self.disk.or(Some(ASSUMED_DISK)),
            ..self.clone()
        }
    }

    pub fn has_features_of(&self, record: &model::Node) -> bool {
        record.features.iter().all(|feature| self.features.contains(feature))
            && self.features.iter().all(|feature| record.features.contains(feature))
    }

    /// Registering again never changes a record's resources, so one that differs has to be deleted.
    /// Where features follow Nodes' labels, they are set anyway before a worker is opened.
    pub fn matches(&self, record: &model::Node, features_are_set: bool) -> bool {
        record.instance_type == self.instance_type()
            && has_size_of(record, &self.conf())
            && self.disk.map_or(record.disk > 0, |disk| disk == record.disk)
            && (features_are_set || self.has_features_of(record))
    }

    /// Whether a record can stand for this worker while it has no pod.
    pub fn is_declared_by(&self, record: &model::Node) -> bool {
        let Self { memory, disk, .. } = self.in_advance();
        self.can_serve(record) && (Some(record.memory), Some(record.disk)) == (memory, disk)
    }

    /// Whether a pod of this shape has all that a job may have been given on this cloud record.
    pub fn can_serve(&self, record: &model::Node) -> bool {
        record.is_cloud
            && record.cpus == self.cpus
            && Some(record.memory) <= self.in_advance().memory
            && record.gres == self.gres().unwrap_or_default()
    }
}

/// What follows the name in a node line.
pub fn node_line(cpus: u64, memory: Option<u64>, gres: &str, features: &[String]) -> String {
    let memory = memory.map(|memory| format!(" RealMemory={memory}")).unwrap_or_default();
    let gres = if gres.is_empty() { String::new() } else { format!(" Gres={gres}") };
    format!("CPUs={cpus}{memory}{gres} Feature={}", features.join(","))
}

/// Whether a record has the CPUs and memory of a node line. A cloud record may have less memory.
pub fn has_size_of(record: &model::Node, line: &str) -> bool {
    let field = |key| field_of(line, key)?.parse::<u64>().ok();
    let is_enough = |memory| memory == record.memory || (record.is_cloud && memory > record.memory);
    field("CPUs=") == Some(record.cpus) && field("RealMemory=").is_none_or(is_enough)
}

/// The type and the number of a record's GPUs.
pub fn gpus_of(record: &model::Node) -> Option<(&str, u64)> {
    let gres = record.gres.split(',').find_map(|gres| gres.strip_prefix("gpu:"))?;
    let gres = gres.split('(').next()?;
    let (model, count) = gres.rsplit_once(':').unwrap_or(("", gres));
    Some((model, count.parse().ok()?))
}
