//! Label and annotation keys. Selectors are built from these, so none may ever change.

/// The SlurmCluster that an object belongs to.
pub const CLUSTER: &str = "slurmyard.dev/cluster";
/// The SlurmNodeSet that a worker or its claim belongs to.
pub const NODE_SET: &str = "slurmyard.dev/nodeset";
/// The entry of `loginSets` that a pod belongs to.
pub const LOGIN_SET: &str = "slurmyard.dev/login-set";
/// See [`crate::names::Component`].
pub const COMPONENT: &str = "app.kubernetes.io/component";
/// A worker's name in Slurm.
pub const WORKER: &str = "slurmyard.dev/worker";
/// A worker's state in Slurm, whether one of two controllers is `active` or [`STANDBY`], whether a
/// login pod is [`IN_USE`], or what a sentinel stands for.
pub const STATE: &str = "slurmyard.dev/state";
/// Also the [`COMPONENT`] of a pod that holds a sleeping worker's room.
pub const STANDBY: &str = "standby";
pub const IN_USE: &str = "in-use";
/// Of the pod that stands in for a worker while that is lent.
pub const LENT: &str = "lent";

/// Annotation: a hash of the user's input that an object was made from.
pub const REVISION: &str = "slurmyard.dev/revision";
/// Annotation: a hash of a workload's whole pod template, the operator's part included.
pub const TEMPLATE: &str = "slurmyard.dev/template";
/// Annotation: the node set's `drainTimeout`, which must outlive the node set.
pub const DRAIN_TIMEOUT: &str = "slurmyard.dev/drain-timeout";
/// Annotation: the Node that a worker pod was made for.
pub const NODE: &str = "slurmyard.dev/node";
/// Annotation: the Nodes that a worker pod was made to keep off, separated by spaces.
pub const AVOIDS: &str = "slurmyard.dev/avoids";
/// Annotation: the administrator's drain that a worker pod inherited from its predecessor.
pub const INHERITED_HOLD: &str = "slurmyard.dev/inherited-hold";
/// Annotation: the revision of the `files` that a pod has been told to fetch.
pub const FILES: &str = "slurmyard.dev/files";
/// Annotation: the revision of the users that a pod has been told to fetch.
pub const IDENTITIES: &str = "slurmyard.dev/identities";
/// Annotation: how far a configuration has gone in turning accounting on.
pub const ACCOUNTING: &str = "slurmyard.dev/accounting";
/// Annotation: where a configuration's topology has the workers, as JSON.
pub const TOPOLOGY: &str = "slurmyard.dev/topology";
/// Annotation: when a login pod that takes no new logins is deleted at the latest.
pub const CLOSES_AT: &str = "slurmyard.dev/closes-at";
/// Annotation: that a waking worker's pod is past `Pending`, and so covered by its budget.
pub const MAY_BOOT: &str = "slurmyard.dev/may-boot";
/// Annotation: why the claim for homes has got no volume.
pub const NO_VOLUME: &str = "slurmyard.dev/no-volume";
/// Annotation on a configuration: the images in use whose Slurm has no PMIx, separated by spaces.
pub const WITHOUT_PMIX: &str = "slurmyard.dev/without-pmix";
/// Annotation: when the token in a Secret was signed.
pub const ISSUED: &str = "slurmyard.dev/issued";
/// Annotation: changed only to make a kubelet or a workload's controller look again.
pub const REFRESHED: &str = "slurmyard.dev/refreshed";
/// Annotation: the partitions in a configuration, as JSON, so that a removed one can be retired.
pub const PARTITIONS: &str = "slurmyard.dev/partitions";
/// Annotation on a SlurmCluster: the release of Slurm for whose upgrade the user has dumped the
/// database.
pub const DATABASE_DUMPED: &str = "slurmyard.dev/database-dumped";

/// Annotation on a configuration: that it has the hooks which lent workers need.
pub const LENDS: &str = "slurmyard.dev/lends";

/// What somebody else's pod has, in order to wait in Slurm's queue.
pub mod queued {
    /// Label, and the name of the scheduling gate. The label's value is `CLUSTER`, or
    /// `CLUSTER.NAMESPACE` for a cluster in another namespace.
    pub const QUEUE: &str = "slurmyard.dev/queue";
    /// Label.
    pub const ACCOUNT: &str = "slurmyard.dev/account";
    /// Annotations.
    pub const PARTITION: &str = "slurmyard.dev/partition";
    pub const QOS: &str = "slurmyard.dev/qos";
    pub const TIME_LIMIT: &str = "slurmyard.dev/time-limit";
    pub const GROUP: &str = "slurmyard.dev/group";
    pub const GROUP_SIZE: &str = "slurmyard.dev/group-size";
    /// Annotations that the operator writes: the job that stands for the pod, and the worker whose
    /// place it takes.
    pub const JOB: &str = "slurmyard.dev/job";
    pub const WORKER: &str = super::WORKER;
}

/// Annotations that keep Karpenter and the Cluster Autoscaler from moving a pod to save a Node.
pub const DO_NOT_DISRUPT: [(&str, &str); 2] =
    [(SAFE_TO_EVICT, "false"), ("karpenter.sh/do-not-disrupt", "true")];
/// Annotation: whether the Cluster Autoscaler may try to move a pod, whatever its budget says.
pub const SAFE_TO_EVICT: &str = "cluster-autoscaler.kubernetes.io/safe-to-evict";

/// Annotations that stop Helm, Argo CD and Flux from deleting an object.
pub const NEVER_PRUNE: [(&str, &str); 4] = [
    ("argocd.argoproj.io/compare-options", "IgnoreExtraneous"),
    ("argocd.argoproj.io/sync-options", "Prune=false,Delete=false"),
    ("helm.sh/resource-policy", "keep"),
    ("kustomize.toolkit.fluxcd.io/prune", "disabled"),
];
