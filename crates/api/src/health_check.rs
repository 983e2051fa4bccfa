//! The SlurmHealthCheck kind.

#![expect(clippy::duplicated_attributes, reason = "each printer column has its own type")]

use jiff::SignedDuration;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{Condition, Time};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kube::CustomResource;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::common::{Source, is_default};
use crate::node_set::share_of;
use crate::time::Duration;

const CONDITION: &str = "^[A-Za-z][-_./A-Za-z0-9]*$";

/// A test of a SlurmCluster's workers. One that fails it is drained until it passes again. Scripts
/// run as Slurm's administrator.
#[derive(CustomResource, Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "slurmyard.dev",
    version = "v1",
    kind = "SlurmHealthCheck",
    namespaced,
    status = "SlurmHealthCheckStatus",
    shortname = "syh",
    category = "slurmyard",
    derive = "PartialEq",
    doc = "A test of the workers of a Slurm cluster that Slurmyard runs.",
    printcolumn(name = "Cluster", type_ = "string", json_path = ".spec.cluster"),
    printcolumn(
        name = "Ready",
        type_ = "string",
        json_path = ".status.conditions[?(@.type==\"Ready\")].status"
    ),
    printcolumn(name = "Failing", type_ = "integer", json_path = ".status.failing"),
    printcolumn(name = "Drained", type_ = "integer", json_path = ".status.drained"),
    printcolumn(name = "Age", type_ = "date", json_path = ".metadata.creationTimestamp"),
    printcolumn(
        name = "Message",
        type_ = "string",
        priority = "1",
        json_path = ".status.conditions[?(@.type==\"Degraded\")].message"
    )
)]
#[serde(rename_all = "camelCase")]
pub struct SlurmHealthCheckSpec {
    /// The SlurmCluster in this namespace whose workers are checked. Immutable.
    #[schemars(length(max = 253))]
    pub cluster: String,
    /// The node sets to check, by name or by `slurmName`. Default: all of the cluster's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 128), inner(length(max = 63), pattern(crate::names::PATTERN)))]
    pub node_sets: Vec<String>,
    /// Runs in each worker's pod, and starts with a `#!` line. Any exit code but 0 is a failure,
    /// and the last line of its output is the reason.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub script: Option<Source>,
    /// Runs the script as a Slurm job that has whole workers to itself, so that it can `srun`
    /// across them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub job: Option<Job>,
    /// Instead of a script: a worker fails while its Node has one of these conditions, such as
    /// `KernelDeadlock`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 32), inner(length(max = 316), pattern(CONDITION)))]
    pub node_conditions: Vec<String>,
    /// When the script runs. A worker that has failed also runs it again every 30 s.
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: When,
    /// How long the script may take before that counts as a failure. Default: `1m`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timeout: Option<Duration>,
    /// What a failure does beyond draining the worker.
    #[serde(default, skip_serializing_if = "is_default")]
    pub on_failure: OnFailure,
    /// How many workers this check may take out of service; others that fail stay in it. A count,
    /// or a percentage that is rounded up. One that was replaced or whose Node was marked counts
    /// for an hour more. Default: `20%`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_drained: Option<IntOrString>,
}

impl SlurmHealthCheck {
    pub fn name(&self) -> &str {
        self.metadata.name.as_deref().unwrap_or_default()
    }
}

impl SlurmHealthCheckSpec {
    /// `maxDrained` as a count, among this many workers.
    pub fn budget(&self, workers: usize) -> usize {
        share_of(workers, self.max_drained.as_ref(), 20)
    }

    pub fn timeout(&self) -> SignedDuration {
        self.timeout.map_or(SignedDuration::from_mins(1), |timeout| timeout.0)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Job {
    /// The worker under test, and idle ones of its set up to this many in all. A failure is tried
    /// again with others, if there are any, so that a sick partner does not get a sound worker
    /// drained. Default: 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 64))]
    pub workers: Option<i32>,
    /// More options for `salloc`, such as `--gpus-per-node=8`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 32), inner(length(max = 256), pattern("^-")))]
    pub options: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct When {
    /// In each new pod, before its first job.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub start: bool,
    /// Before each job, which goes back to the queue if the worker is drained.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub before_job: bool,
    /// After each job, before the worker gets another.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub after_job: bool,
    /// This often, such as `10m`, on workers that run no job. A job that arrives ends the run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub every: Option<Duration>,
    /// Whether the script is light enough for `every` to run it beside jobs too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub while_busy: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct OnFailure {
    /// Requeue the worker's jobs at once. Those that cannot be requeued, such as `srun`'s, end.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub requeue_jobs: bool,
    /// Replace the pod once it is empty, and keep the cluster's new workers off its Node for an
    /// hour, or until this check is edited. Workers of `perNode` and `pinToNode` sets only drain.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub replace_pod: bool,
    /// Give the Node this condition, until that worker or a newer one passes there. The operator's
    /// chart must list it in `nodeConditions`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = 316), pattern(CONDITION))]
    pub node_condition: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct SlurmHealthCheckStatus {
    /// `Ready`: the check is in force. `Degraded`: workers are failing it, or `maxDrained` has been
    /// reached.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub conditions: Vec<Condition>,
    /// The generation of the spec that this status describes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub observed_generation: Option<i64>,
    /// Workers that fail the check now.
    pub failing: i32,
    /// Those of them that it has taken out of service.
    pub drained: i32,
    /// The evidence of up to 64 failures that drained a worker, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub failures: Vec<Evidence>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Evidence {
    /// The worker's name in Slurm.
    pub worker: String,
    /// The Kubernetes Node that it was on.
    pub node: String,
    /// The UID of its pod.
    pub pod_uid: String,
    /// When it was drained.
    pub time: Time,
    /// The check's own words.
    pub reason: String,
    /// The end of the script's output.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub output: String,
    /// The jobs that were on the worker.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub jobs: Vec<i64>,
    /// The generation of the check that it failed.
    pub generation: i64,
    /// When it passed again, or an administrator resumed it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recovered_at: Option<Time>,
    /// When its pod went without having recovered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pod_gone_at: Option<Time>,
}
