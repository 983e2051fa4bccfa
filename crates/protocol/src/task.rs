//! What an agent is told to do, in its pod's arguments.

use serde::{Deserialize, Serialize};

/// The agent's one argument, as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    pub role: Role,
    /// The host name of the controller's Service.
    pub controller: String,
    /// Who Slurm's own user is when the agent runs as root. Otherwise it is whoever the agent runs
    /// as.
    pub uid: u32,
    pub gid: u32,
    /// The host name of the second controller's Service.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub backup: Option<String>,
    /// The slurmctld to use in place of those, which has no agent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub external: Option<Outside>,
    /// Whether Services and pods are reached by IPv6.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ipv6: bool,
}

/// A daemon that is not the cluster's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outside {
    pub hosts: Vec<String>,
    pub port: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Controller,
    /// Checks that the pod could be a controller, and exits.
    Trial,
    /// Checks that the pod starts and has this daemon, and exits.
    Probe {
        daemon: String,
    },
    Login,
    Rest {
        cluster: String,
        /// The host name of slurmdbd's Service.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        accounting: Option<String>,
        /// The port of a slurmdbd that is not the cluster's own.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        external_port: Option<u16>,
    },
    Worker(Registration),
    Accounting,
    Database {
        /// InnoDB's buffer pool, in MiB.
        cache: u64,
    },
    /// SSSD, in a container beside the main one.
    Directory,
    /// Makes the shared root ready for this pod, and exits.
    SharedRoot {
        folder: String,
        /// Whether this pod's image is the one to fill it from.
        fill: bool,
    },
}

/// How a worker presents itself to slurmctld.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Registration {
    pub name: String,
    /// The rest of its node line, for `slurmd --conf`.
    pub conf: String,
    pub instance_type: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gpus: Option<Gpus>,
    /// Whether the pod has a network device that pins memory.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_rdma: bool,
    /// Whether Slurm is waiting for this worker to power up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub wakes: bool,
    /// Those of [`SCRATCH`] that are this pod's alone, and so are cleared of what jobs leave there.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scratch: Vec<String>,
    /// How many bytes the pod may have on the Node's disk before it is evicted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub disk_limit: Option<u64>,
    /// Where the worker's own volumes are mounted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub disks: Vec<String>,
    /// Whether its ports are the Node's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub host_network: bool,
    /// Whether the worker is lent, and this pod only answers Slurm in its name.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stands_in: bool,
}

impl Registration {
    /// How many Slurm may give out.
    pub fn cpus(&self) -> usize {
        field_of(&self.conf, "CPUs=").and_then(|cpus| cpus.parse().ok()).unwrap_or(1)
    }
}

/// What follows `key`, such as `CPUs=`, in a line of slurm.conf or of `scontrol show`.
pub fn field_of<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    line.split(' ').find_map(|word| word.strip_prefix(key))
}

pub const SHARED_MEMORY: &str = "/dev/shm";

/// The folders in which any user may write.
pub const SCRATCH: [&str; 4] = [SHARED_MEMORY, "/dev/mqueue", "/tmp", "/var/tmp"];

/// The GPUs that a worker is promised.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gpus {
    pub vendor: Vendor,
    pub count: usize,
    /// Slurm's type for them.
    pub model: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Vendor {
    Nvidia,
    Amd,
}

impl Vendor {
    pub const ALL: [Self; 2] = [Self::Nvidia, Self::Amd];

    pub fn name(self) -> &'static str {
        match self {
            Self::Nvidia => "nvidia",
            Self::Amd => "amd",
        }
    }

    /// What its device plugin calls a GPU.
    pub fn resource(self) -> &'static str {
        match self {
            Self::Nvidia => "nvidia.com/gpu",
            Self::Amd => "amd.com/gpu",
        }
    }
}
