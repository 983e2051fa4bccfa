//! The SlurmCluster kind.

use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::Condition;
use kube::CustomResource;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::access::{Directory, NetworkPolicies};
use crate::accounting::Accounting;
use crate::common::{OBJECT_NAME, Source, is_default, part};
use crate::console::Console;
use crate::login::{Login, LoginSet};
use crate::mail::Mail;
use crate::names::Component;
use crate::outside::{ExternalController, Keys};
use crate::pod::{Fragment, PodOptions, Storage};
use crate::settings::Settings;
use crate::topology::Topology;
use crate::volume::{SharedRoot, Volume};

/// A Slurm cluster: its controller, login pods, REST API and configuration. An empty spec is a
/// complete cluster. Its workers come from SlurmNodeSets. In a `podTemplate`, the main container is
/// named `slurmctld`, `login`, `slurmrestd`, `slurmdbd`, `mariadb` or `console`.
#[apply(part!)]
#[derive(CustomResource, Default)]
#[kube(
    group = "slurmyard.dev",
    version = "v1",
    kind = "SlurmCluster",
    namespaced,
    status = "SlurmClusterStatus",
    shortname = "syc",
    category = "slurmyard",
    derive = "PartialEq",
    doc = "A Slurm cluster, run by Slurmyard."
)]
pub struct SlurmClusterSpec {
    /// The Slurm image of every component and node set that names none. Default: the operator's
    /// default at the time the cluster first ran, as recorded in `status.defaultImage`. A change
    /// upgrades Slurm in the order that it demands, and one that Slurm does not support is refused.
    /// `{component}` in it stands for the name of the pod's main container, such as `slurmd`.
    #[schemars(length(min = 1))]
    pub image: Option<String>,
    /// How much the pods may do. `Restricted` fits Pod Security `restricted` and OpenShift, and has
    /// one user, who is Slurm's administrator. `Baseline` fits `baseline`, and runs each user's
    /// jobs under their own UID. `Privileged` has privileged workers, which confine each job in a
    /// cgroup. Immutable.
    #[serde(default)]
    pub security: Security,
    /// The UID of Slurm's own user, and in `Restricted` of everything. Default: the first UID of
    /// the namespace's OpenShift range if it has one, or else 64030. Immutable, as it owns Slurm's
    /// state.
    #[schemars(range(min = 1, max = 2147483647))]
    pub run_as_user: Option<i64>,
    /// The group of Slurm's own user. Default: 0 in a namespace with an OpenShift range, or else
    /// the same number as the UID. Immutable.
    #[schemars(range(min = 0, max = 2147483647))]
    pub run_as_group: Option<i64>,
    /// While true, the operator changes nothing in this cluster or in its Slurm, and only reports
    /// status. No worker is started, replaced or released for eviction.
    pub paused: bool,
    /// Secrets in this namespace with which all pods of the cluster pull their images.
    pub image_pull_secrets: Vec<SecretName>,
    /// The priority class of all pods of the cluster. Preemption ignores disruption budgets, so a
    /// high priority is what keeps other pods from ending jobs. Default: the one that the
    /// operator's chart makes.
    pub priority_class_name: Option<String>,
    /// Where all pods but the workers run.
    pub control_plane: Option<Placement>,
    /// slurmctld. A change to its pod is first tried in a pod of its own, and running jobs outlive
    /// the replacement.
    #[serde(default, skip_serializing_if = "is_default")]
    pub controller: Controller,
    /// The pods from which people submit jobs. One is replaced or removed only while no `srun` or
    /// `salloc` runs on it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub login: Login,
    /// Further login pods by name, for a team or one user, each with their own image, resources and
    /// volumes. A set that is changed or removed waits for its people as `login` does.
    #[schemars(extend("maxProperties" = 64))]
    pub login_sets: BTreeMap<String, LoginSet>,
    /// A web page on which people follow, submit and cancel their jobs, and open notebooks. `{}` is
    /// enough. Turning it on or off replaces no other pod.
    pub console: Option<Console>,
    /// The SMTP server for `sbatch --mail-type`. Without it, no mail is sent.
    pub mail: Option<Mail>,
    /// slurmrestd, through which the operator speaks to Slurm. Users reach it at the Service
    /// `<cluster>-rest`, on port 6820.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rest: Rest,
    /// slurmdbd, which keeps the history of jobs and gives SlurmAccounts their effect. `{}` is
    /// enough. Turning it on or off ends no job and deletes no record. While it is on, only users
    /// with an account run jobs.
    pub accounting: Option<Accounting>,
    /// Keys of your own, in place of generated ones. Editing their Secrets rotates them, with no
    /// job lost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub keys: Keys,
    /// Users and groups from LDAP or Active Directory, through SSSD, beside any SlurmUsers. Not in
    /// `Restricted`. Turning it on or off replaces pods, each once it is safe to.
    pub directory: Option<Directory>,
    /// Whether users may `ssh` to the workers on which a job of theirs is running. Turning it on or
    /// off replaces workers, each once it is empty.
    pub ssh_to_workers: bool,
    /// Volumes of every login pod and worker, such as `/home`. A change replaces those pods, each
    /// once it is safe to.
    #[schemars(
        length(max = 64),
        extend("x-kubernetes-list-type" = "map", "x-kubernetes-list-map-keys" = ["path"])
    )]
    pub volumes: Vec<Volume>,
    /// The `ReadWriteMany` claim `<cluster>-homes`, which login pods and workers mount at `/home`
    /// unless you mount something there yourself. It outlives the cluster. Status says so if its
    /// class cannot share a volume.
    #[serde(default, skip_serializing_if = "is_default")]
    pub homes: Storage,
    /// One `/usr`, `/etc`, `/opt` and `/var/lib` for all login pods and workers, so that a package
    /// installed on one is there on all. Slurm itself still comes from each pod's image. Not in
    /// `Restricted`.
    pub shared_root: Option<SharedRoot>,
    /// The ServiceAccount of login pods and workers, for a cloud's workload identity. No token for
    /// Kubernetes' API is mounted. Default: the namespace's `default`.
    #[schemars(length(min = 1, max = 253), pattern(OBJECT_NAME))]
    pub service_account_name: Option<String>,
    /// NetworkPolicies that admit to the cluster's pods only what Slurm and the operator need. `{}`
    /// is enough. What pods may reach is left open.
    pub network_policies: Option<NetworkPolicies>,
    /// Partitions by name. Default: one for each node set, and a default one, `all`, over all of
    /// them. A removed partition stays, closed to new jobs, for as long as any job names it.
    #[schemars(extend("maxProperties" = 128))]
    pub partitions: BTreeMap<String, Partition>,
    /// What Slurm is told of the Nodes that workers are on. It follows pods as they move, and
    /// replaces none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub topology: Topology,
    /// Lines of slurm.conf: integers or strings, so quote `"YES"` and `"NO"`. Keys ignore case.
    /// Where the operator needs entries of its own in a list, as in `SlurmctldParameters`, yours
    /// are added. Changes apply with no restart, once a scratch slurmctld has accepted them.
    #[schemars(extend("maxProperties" = 256))]
    pub settings: Settings,
    /// Slurm's other files by name, such as `gres.conf`, `cgroup.conf`, `plugstack.conf` or
    /// `job_submit.lua` (which also turns its plugin on). They apply as `settings` do.
    #[schemars(extend("maxProperties" = 32))]
    pub config_files: BTreeMap<String, Source>,
    /// Scripts that Slurm runs around each job, in the order given. Each starts with a `#!` line.
    /// They apply as `settings` do.
    #[serde(default, skip_serializing_if = "is_default")]
    pub scripts: Scripts,
    /// Files to put in the pods, kept current with no restart. Dropping an entry removes its file,
    /// or brings back the image's own. Together they may take up to 1 MB for each component.
    #[schemars(length(max = 128), extend("x-kubernetes-list-type" = "atomic"))]
    pub files: Vec<File>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Security {
    Restricted,
    #[default]
    Baseline,
    Privileged,
}

#[apply(part!)]
pub struct SecretName {
    /// The Secret's name.
    pub name: String,
}

#[apply(part!)]
#[derive(Default)]
pub struct Placement {
    /// As in a pod.
    pub node_selector: BTreeMap<String, String>,
    /// As in a pod.
    pub tolerations: Vec<Fragment>,
    /// As in a pod.
    pub affinity: Option<Fragment>,
}

#[apply(part!)]
#[derive(Default)]
pub struct Controller {
    #[serde(flatten)]
    pub pod: PodOptions,
    /// The volume with the queue and the last good configuration. Its claim outlives the cluster.
    #[serde(default, skip_serializing_if = "is_default")]
    pub storage: Storage,
    /// With 2, a backup on another Node takes over when the active one fails. The volume must then
    /// be ReadWriteMany, which it is made as if this is set from the start. Default: 1.
    #[schemars(range(min = 1, max = 2))]
    pub replicas: Option<i32>,
    /// A slurmctld outside Kubernetes, which the workers and login pods join. Its slurm.conf is the
    /// one that counts, and `keys` must hold its keys. It cannot be added to or removed from a
    /// cluster.
    pub external: Option<ExternalController>,
}

#[apply(part!)]
#[derive(Default)]
pub struct Rest {
    #[serde(flatten)]
    pub pod: PodOptions,
}

#[apply(part!)]
#[derive(Default)]
pub struct Partition {
    /// The node sets in this partition, by name or by `slurmName`. Default: all of the cluster's,
    /// unless there are `features`.
    #[schemars(length(max = 128), inner(length(max = 63), pattern(crate::names::PATTERN)))]
    pub node_sets: Vec<String>,
    /// Every node with one of these features is in the partition too, as a machine outside
    /// Kubernetes may be.
    #[schemars(length(max = 32), inner(length(max = 63), pattern("^[A-Za-z][-_.A-Za-z0-9]*$")))]
    pub features: Vec<String>,
    /// Whether jobs that name no partition go here. If no partition says so, the first by name is
    /// it.
    pub default: bool,
    /// Slurm's settings for a partition, such as `MaxTime`, written like the cluster's `settings`.
    #[schemars(extend("maxProperties" = 64))]
    pub settings: Settings,
    /// Watches the partition's jobs for signs of a hang. A job can add a watchdog of its own, and
    /// cannot turn this one off.
    pub watchdog: Option<Watchdog>,
}

#[apply(part!)]
#[derive(Default)]
pub struct Watchdog {
    /// How long a batch job may write no output, as in `30m`.
    pub no_output: Option<crate::time::Duration>,
    /// How long all of a job's GPUs may be idle.
    pub idle_gpus: Option<crate::time::Duration>,
    /// Whether such a job is requeued, up to its third restart, and not only reported. One that
    /// cannot be requeued is never ended.
    pub requeue: bool,
}

#[apply(part!)]
#[derive(Default)]
pub struct Scripts {
    /// Run on each of a job's workers before it starts. A failure drains the worker.
    #[schemars(length(max = 16))]
    pub prolog: Vec<Source>,
    /// Run on each of a job's workers after it ends. A failure drains the worker.
    #[schemars(length(max = 16))]
    pub epilog: Vec<Source>,
    /// Run on the controller before a job starts. A failure requeues the job.
    #[schemars(length(max = 16))]
    pub prolog_slurmctld: Vec<Source>,
    /// Run on the controller after a job ends.
    #[schemars(length(max = 16))]
    pub epilog_slurmctld: Vec<Source>,
}

impl Scripts {
    /// Each list, under the name of its setting in slurm.conf.
    pub fn by_setting(&self) -> [(&'static str, &[Source]); 4] {
        [
            ("Prolog", &self.prolog),
            ("Epilog", &self.epilog),
            ("PrologSlurmctld", &self.prolog_slurmctld),
            ("EpilogSlurmctld", &self.epilog_slurmctld),
        ]
    }
}

#[apply(part!)]
#[derive(Default)]
pub struct File {
    /// The absolute path in the pod. Missing folders are made. The controller, and every pod in
    /// `Restricted`, does not run as root, so there it must be a writable place, such as under
    /// `/run`.
    #[schemars(length(max = 1024))]
    pub path: String,
    #[serde(flatten)]
    pub source: Source,
    /// A Secret in this namespace that has the content.
    #[schemars(length(min = 1, max = 253), pattern(OBJECT_NAME))]
    pub secret: Option<String>,
    /// Permission bits, as in a volume's `defaultMode`: `0755` in YAML, 493 in JSON. Default: 0644,
    /// or 0600 for a Secret's content.
    pub mode: Option<i32>,
    /// The pods that get the file. `login` includes login sets, and the console takes none.
    /// Default: `login` and `worker`.
    pub components: Vec<Component>,
}

#[apply(part!)]
#[derive(Default)]
#[serde(default)]
pub struct SlurmClusterStatus {
    /// `Ready`: the configuration is accepted and jobs can run. `Progressing`: scaling, a rollout
    /// or a drain is under way. `Degraded`: something needs a person.
    pub conditions: Vec<Condition>,
    /// The generation of the spec that this status describes.
    pub observed_generation: Option<i64>,
    /// Workers in service, of those wanted, as in `3/4`.
    pub workers: Option<String>,
    /// The release of Slurm that answered last.
    pub slurm_version: Option<String>,
    /// The image used where the spec names none. It stays when the operator is upgraded.
    pub default_image: Option<String>,
    /// The revision of the configuration that the spec asks for.
    pub config_revision: Option<String>,
    /// The revision of the configuration that slurmctld runs.
    pub active_config_revision: Option<String>,
    /// The public host key of SSH on every login pod and worker, as in `known_hosts`.
    pub ssh_host_key: Option<String>,
    /// The image of the managed MariaDB where the spec names none. It stays when the operator is
    /// upgraded.
    pub default_database_image: Option<String>,
    /// The image of login pods and workers that name none. It follows `spec.image` once the
    /// controller has.
    pub image: Option<String>,
}
