//! The SlurmNodeSet kind.

use std::collections::BTreeMap;

use jiff::SignedDuration;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{Condition, Time};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kube::CustomResource;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::common::{is_default, part};
use crate::pod::{PodOptions, Storage};
use crate::quantity::Quantity;
use crate::time::{Duration, Window};

/// A set of like workers in a SlurmCluster. A worker is removed only once Slurm shows it drained
/// and empty, also when the set itself is deleted. Slurm schedules a worker's `resources`: the
/// limit, or else the request, in whole CPUs (at least one, and one if unset) and memory (the
/// Node's if unset), and `nvidia.com/gpu` or `amd.com/gpu` as GRES. In a `podTemplate`, its
/// container is named `slurmd`.
#[apply(part!)]
#[derive(CustomResource, Default)]
#[kube(
    group = "slurmyard.dev",
    version = "v1",
    kind = "SlurmNodeSet",
    namespaced,
    status = "SlurmNodeSetStatus",
    shortname = "syn",
    category = "slurmyard",
    derive = "PartialEq",
    doc = "A set of Slurm workers, run by Slurmyard.",
    scale(
        spec_replicas_path = ".spec.replicas",
        status_replicas_path = ".status.replicas",
        label_selector_path = ".status.selector"
    )
)]
pub struct SlurmNodeSetSpec {
    /// The SlurmCluster in this namespace that the workers join. Immutable.
    #[schemars(length(max = 253))]
    pub cluster: String,
    /// What Slurm calls the set: workers are `<slurmName>-0` and so on, in `sinfo` and as host
    /// names. Default: the object's name. Among sets of one cluster with the same name, the oldest
    /// wins. Immutable.
    #[schemars(length(max = 253))]
    pub slurm_name: Option<String>,
    /// How many workers to run. Default: 1, unless `perNode` or `elastic` is set. When it is
    /// lowered, idle workers go first and busy ones drain; raising it again cancels the drain.
    #[schemars(range(min = 0, max = 65536))]
    pub replicas: Option<i32>,
    /// Instead of `replicas`: one worker on each Node that the `podTemplate`'s node selector,
    /// required node affinity and tolerations allow, sized from that Node unless `resources` says
    /// otherwise.
    pub per_node: Option<PerNode>,
    /// Instead of `replicas`: Slurm knows of `max` workers, and each has a pod only from when a job
    /// is given to it until it has been idle for `idleTimeout`.
    pub elastic: Option<Elastic>,
    /// How many workers must be in service for the set to be Ready. Default: 1. A set that wants
    /// fewer, or has a lower `elastic.min`, needs only those.
    #[schemars(range(min = 0))]
    pub min_available: Option<i32>,
    #[serde(flatten)]
    pub pod: PodOptions,
    /// Slurm features of the workers, for `--constraint`.
    #[schemars(length(max = 64), inner(length(max = 128)))]
    pub features: Vec<String>,
    /// Slurm gives jobs to the workers of the lowest weight first, so give dear workers a high one.
    /// It prefers any worker that is awake to one that is asleep. A change replaces no worker.
    /// Unset, new workers have the weight 1.
    #[schemars(range(min = 1))]
    pub weight: Option<i32>,
    /// The type of the GPUs in `resources`, as in `--gpus h100:2`. Default: the model that the
    /// `podTemplate`'s `nodeSelector` picks, in lower case, or else `nvidia` or `amd`.
    #[schemars(length(max = 63), pattern("^[A-Za-z][-_.A-Za-z0-9]*$"))]
    pub gpu_type: Option<String>,
    /// Lets jobs run containers, as with Apptainer, on Nodes whose default seccomp and AppArmor
    /// profiles refuse that. It lifts both profiles and adds no capability. The namespace's Pod
    /// Security level must be `privileged`.
    pub allow_containers: bool,
    /// How workers are replaced when their image, resources, features, claims or pod change.
    #[serde(default, skip_serializing_if = "is_default")]
    pub update: Update,
    /// How long a drain may wait for jobs, such as `48h`. After that the worker's jobs are
    /// signalled and requeued, and it is removed. Default: for ever.
    pub drain_timeout: Option<Duration>,
    /// Volumes that each worker has to itself, and keeps when its pod is replaced.
    #[schemars(
        length(max = 16),
        extend("x-kubernetes-list-type" = "map", "x-kubernetes-list-map-keys" = ["name"])
    )]
    pub volume_claims: Vec<VolumeClaim>,
    /// Whether a worker's next pod goes to the Node of its last one, for as long as that Node
    /// exists.
    pub pin_to_node: bool,
    /// Whether workers use their Node's network. A Node then holds one worker at most, and the
    /// namespace must allow Pod Security `privileged`.
    pub host_network: bool,
    /// The workers' ServiceAccount, for a cloud's workload identity. No token for Kubernetes' API
    /// is mounted. Default: the cluster's `serviceAccountName`.
    #[schemars(length(min = 1, max = 253), pattern(crate::common::OBJECT_NAME))]
    pub service_account_name: Option<String>,
}

impl SlurmNodeSet {
    pub fn name(&self) -> &str {
        self.metadata.name.as_deref().unwrap_or_default()
    }

    pub fn slurm_name(&self) -> &str {
        self.spec.slurm_name.as_deref().unwrap_or(self.name())
    }
}

#[apply(part!)]
#[derive(Default)]
pub struct Elastic {
    /// How many workers keep their pods though they are idle. Default: 0.
    #[schemars(range(min = 0, max = 65536))]
    pub min: Option<i32>,
    /// How many workers jobs may have. When it is lowered, those with the highest numbers drain.
    #[schemars(range(min = 0, max = 65536))]
    pub max: i32,
    /// How many workers always have room on Nodes. For each of them that is asleep, a pod of its
    /// size holds that room, and an autoscaler may evict that pod. Default: 0.
    #[schemars(range(min = 0, max = 65536))]
    pub standby: Option<i32>,
    /// How long a worker stays after its last job. Default: `5m`.
    pub idle_timeout: Option<Duration>,
    /// How long a worker may take to start, which must cover a new Node and pulling the image.
    /// After that its jobs go back to the queue. Default: `10m`.
    pub start_timeout: Option<Duration>,
}

impl Elastic {
    pub fn min(&self) -> usize {
        usize::try_from(self.min.unwrap_or(0).min(self.max)).unwrap_or(0)
    }

    pub fn standby(&self) -> usize {
        usize::try_from(self.standby.unwrap_or(0).min(self.max)).unwrap_or(0)
    }

    pub fn max(&self) -> u32 {
        u32::try_from(self.max).unwrap_or(0)
    }

    pub fn idle_timeout(&self) -> SignedDuration {
        self.idle_timeout.map_or(SignedDuration::from_mins(5), |timeout| timeout.0)
    }

    pub fn start_timeout(&self) -> SignedDuration {
        self.start_timeout.map_or(SignedDuration::from_mins(10), |timeout| timeout.0)
    }
}

#[apply(part!)]
#[derive(Default)]
pub struct PerNode {
    /// What the worker leaves of the Node's allocatable resources to other pods, such as
    /// DaemonSets.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reserve: Reserve,
}

#[apply(part!)]
#[derive(Default)]
pub struct Reserve {
    /// Default: 1.
    pub cpu: Option<Quantity>,
    /// Default: 2Gi.
    pub memory: Option<Quantity>,
}

#[apply(part!)]
#[derive(Default)]
pub struct Update {
    /// `Rolling` drains a few workers at a time, within `maxUnavailable`. `AllAtOnce` drains all,
    /// and opens no new worker while an old one takes jobs, so that no job spans two revisions.
    /// `OnDelete` waits for you to delete each pod. Default: `Rolling`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub strategy: Strategy,
    /// For `Rolling`: no further worker is drained while this many are out of service. A count, or
    /// a percentage that is rounded up. Default: `25%`.
    pub max_unavailable: Option<IntOrString>,
    /// Drain workers for an update only inside this window. When it closes, a rolling update puts
    /// workers that are still busy back in service; `AllAtOnce` finishes what it began. Default: at
    /// any time.
    pub window: Option<Window>,
}

impl Update {
    /// `maxUnavailable` as a count, for a set of this size.
    pub fn budget(&self, workers: usize) -> usize {
        share_of(workers, self.max_unavailable.as_ref(), 25)
    }
}

/// A count or a percentage of workers, as a count that is rounded up and at least 1.
pub(crate) fn share_of(
    workers: usize,
    share: Option<&IntOrString>,
    default_percent: usize,
) -> usize {
    let percent = match share {
        Some(IntOrString::Int(count)) => return usize::try_from(*count).unwrap_or(0).max(1),
        Some(IntOrString::String(text)) => text.trim_end_matches('%').parse().unwrap_or(0),
        None => default_percent,
    };
    workers.saturating_mul(percent).div_ceil(100).max(1)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Strategy {
    #[default]
    Rolling,
    AllAtOnce,
    OnDelete,
}

#[apply(part!)]
#[derive(Default)]
pub struct VolumeClaim {
    /// Names the volume in the pod, and ends the claim's name: `<pod>-<name>`.
    #[schemars(length(max = 253))]
    pub name: String,
    /// Where the volume is mounted.
    #[schemars(length(max = 1024))]
    pub path: String,
    #[serde(flatten)]
    pub storage: Storage,
    /// What happens to the claim when its worker is gone for good: scaled in, or deleted with its
    /// set or cluster. `Retain` keeps it for the next worker of that name. Default: `Retain`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub retention: Retention,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Retention {
    #[default]
    Retain,
    Delete,
}

#[apply(part!)]
#[derive(Default)]
pub struct SlurmNodeSetStatus {
    /// `Ready`: `minAvailable` workers are in service. `Progressing`: scaling, a rollout or a drain
    /// is under way. `Degraded`: workers are out of service and need a person.
    pub conditions: Vec<Condition>,
    /// The generation of the spec that this status describes.
    pub observed_generation: Option<i64>,
    /// Workers that the set wants.
    #[serde(default)]
    pub desired_replicas: i32,
    /// Worker pods that exist.
    #[serde(default)]
    pub replicas: i32,
    /// Workers that take jobs.
    #[serde(default)]
    pub ready_replicas: i32,
    /// Worker pods made from the current spec.
    #[serde(default)]
    pub updated_replicas: i32,
    /// Workers that are on their way out, and take no new job.
    #[serde(default)]
    pub draining_replicas: i32,
    /// How jobs are held to what they were given. `Cgroups`: by the kernel, on every worker.
    /// `Polling`: on some or all workers, memory is only measured and CPUs are only advised. Absent
    /// until a worker has run.
    pub confinement: Option<Confinement>,
    /// The label selector of the set's pods.
    pub selector: Option<String>,
    /// The jobs that drains are waiting for: the 50 that may run longest.
    pub waiting_for: Vec<AwaitedJob>,
    /// Workers that an administrator, or Slurm itself, has taken out of service. The operator never
    /// undoes that, and passes it on to a worker's next pod.
    pub holds: Vec<Hold>,
    /// With `perNode` or `pinToNode`: each worker's Node.
    pub pins: BTreeMap<String, String>,
    /// With `elastic`: the last failure to start a worker, until one has started since or the pods'
    /// spec changes.
    pub start_failure: Option<StartFailure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Confinement {
    Cgroups,
    Polling,
}

#[apply(part!)]
pub struct StartFailure {
    /// The workers that were given up on, as a host list.
    pub workers: String,
    /// Why they did not start.
    pub message: String,
    /// How many times in a row this has happened.
    pub attempts: i32,
    /// Until then, no further worker of the set is started.
    pub retry_at: Time,
    /// The revision of the pods that failed.
    pub revision: String,
}

#[apply(part!)]
pub struct AwaitedJob {
    /// Slurm's job ID.
    pub job: i64,
    /// Whose job it is.
    pub user: String,
    /// The draining workers that it runs on, as a host list.
    pub workers: String,
    /// When its time limit ends. Absent if it has none.
    pub ends_by: Option<Time>,
}

#[apply(part!)]
pub struct Hold {
    /// The workers, as a host list.
    pub workers: String,
    /// The reason that Slurm shows.
    pub reason: String,
}
