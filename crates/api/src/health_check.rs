//! The SlurmHealthCheck kind.

use jiff::SignedDuration;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{Condition, Time};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kube::CustomResource;

use crate::common::{Source, is_default, part};
use crate::node_set::share_of;
use crate::time::Duration;

const CONDITION: &str = "^[A-Za-z][-_./A-Za-z0-9]*$";

/// A test of a SlurmCluster's workers. One that fails it is drained until it passes again. Scripts
/// run as Slurm's administrator.
#[apply(part!)]
#[derive(CustomResource, Default)]
#[kube(
    group = "slurmyard.dev",
    version = "v1",
    kind = "SlurmHealthCheck",
    namespaced,
    status = "SlurmHealthCheckStatus",
    shortname = "syh",
    category = "slurmyard",
    derive = "PartialEq",
    doc = "A test of the workers of a Slurm cluster that Slurmyard runs."
)]
pub struct SlurmHealthCheckSpec {
    /// The SlurmCluster in this namespace whose workers are checked. Immutable.
    #[schemars(length(max = 253))]
    pub cluster: String,
    /// The node sets to check, by name or by `slurmName`. Default: all of the cluster's.
    #[schemars(length(max = 128), inner(length(max = 63), pattern(crate::names::PATTERN)))]
    pub node_sets: Vec<String>,
    /// Runs in each worker's pod, and starts with a `#!` line. Any exit code but 0 is a failure,
    /// and the last line of its output is the reason.
    pub script: Option<Source>,
    /// Runs the script as a Slurm job that has whole workers to itself, so that it can `srun`
    /// across them.
    pub job: Option<Job>,
    /// Instead of a script: a worker fails while its Node has one of these conditions, such as
    /// `KernelDeadlock`.
    #[schemars(length(max = 32), inner(length(max = 316), pattern(CONDITION)))]
    pub node_conditions: Vec<String>,
    /// When the script runs. A worker that has failed also runs it again every 30 s.
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: When,
    /// How long the script may take before that counts as a failure. Default: `1m`.
    pub timeout: Option<Duration>,
    /// What a failure does beyond draining the worker.
    #[serde(default, skip_serializing_if = "is_default")]
    pub on_failure: OnFailure,
    /// How many workers this check may take out of service; others that fail stay in it. A count,
    /// or a percentage that is rounded up. One that was replaced or whose Node was marked counts
    /// for an hour more. Default: `20%`.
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

#[apply(part!)]
#[derive(Default)]
pub struct Job {
    /// The worker under test, and idle ones of its set up to this many in all. A failure is tried
    /// again with others, if there are any, so that a sick partner does not get a sound worker
    /// drained. Default: 1.
    #[schemars(range(min = 1, max = 64))]
    pub workers: Option<i32>,
    /// More options for `salloc`, such as `--gpus-per-node=8`.
    #[schemars(length(max = 32), inner(length(max = 256), pattern("^-")))]
    pub options: Vec<String>,
}

#[apply(part!)]
#[derive(Default)]
pub struct When {
    /// In each new pod, before its first job.
    pub start: bool,
    /// Before each job, which goes back to the queue if the worker is drained.
    pub before_job: bool,
    /// After each job, before the worker gets another.
    pub after_job: bool,
    /// This often, such as `10m`, on workers that run no job. A job that arrives ends the run.
    pub every: Option<Duration>,
    /// Whether the script is light enough for `every` to run it beside jobs too.
    pub while_busy: bool,
}

#[apply(part!)]
#[derive(Default)]
pub struct OnFailure {
    /// Requeue the worker's jobs at once. Those that cannot be requeued, such as `srun`'s, end.
    pub requeue_jobs: bool,
    /// Replace the pod once it is empty, and keep the cluster's new workers off its Node for an
    /// hour, or until this check is edited. Workers of `perNode` and `pinToNode` sets only drain.
    pub replace_pod: bool,
    /// Give the Node this condition, until that worker or a newer one passes there. The operator's
    /// chart must list it in `nodeConditions`.
    #[schemars(length(max = 316), pattern(CONDITION))]
    pub node_condition: Option<String>,
}

#[apply(part!)]
#[derive(Default)]
#[serde(default)]
pub struct SlurmHealthCheckStatus {
    /// `Ready`: the check is in force. `Degraded`: workers are failing it, or `maxDrained` has been
    /// reached.
    pub conditions: Vec<Condition>,
    /// The generation of the spec that this status describes.
    pub observed_generation: Option<i64>,
    /// Workers that fail the check now.
    pub failing: i32,
    /// Those of them that it has taken out of service.
    pub drained: i32,
    /// The evidence of up to 64 failures that drained a worker, oldest first.
    pub failures: Vec<Evidence>,
}

#[apply(part!)]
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
    pub jobs: Vec<i64>,
    /// The generation of the check that it failed.
    pub generation: i64,
    /// When it passed again, or an administrator resumed it.
    pub recovered_at: Option<Time>,
    /// When its pod went without having recovered.
    pub pod_gone_at: Option<Time>,
}
