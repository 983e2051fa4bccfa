//! The manifests that stories apply.

pub const SLURM_24_11: &str = "localhost/slurmyard-slurm:24.11";
pub const SLURM_26_05: &str = "localhost/slurmyard-slurm:26.05";

/// Options for a pod that passes its trial, which drops affinity to other pods, and that no Node
/// then takes.
pub const FITS_NOWHERE: &str = "podTemplate: {spec: {affinity: {podAffinity: \
    {requiredDuringSchedulingIgnoredDuringExecution: \
    [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: absent}}}]}}}}";

/// The sandbox's default StorageClass has only disks, and this one has volumes for several Nodes.
pub const SHARED: &str = "storageClassName: shared";

/// A SlurmCluster with this spec, which is YAML's flow style without its braces. Its homes are
/// shared, unless it says where they are.
pub fn cluster(name: &str, spec: &str) -> String {
    let homes =
        if spec.contains("homes:") { String::new() } else { format!("homes: {{{SHARED}}}, ") };
    resource("SlurmCluster", name, &(homes + spec))
}

/// A filter that gives the claims for several Nodes in a manifest the class that has such volumes.
pub const ON_SHARED_STORAGE: &str =
    "sed 's/accessModes: .ReadWriteMany./storageClassName: shared, &/'";

/// A SlurmNodeSet of the cluster `lab`.
pub fn node_set(name: &str, spec: &str) -> String {
    resource("SlurmNodeSet", name, &format!("cluster: lab, {spec}"))
}

/// A claim that login pods and workers can share.
pub fn shared_claim(name: &str) -> String {
    let spec = "accessModes: [ReadWriteMany], resources: {requests: {storage: 2Gi}}";
    format!(
        "---\napiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {{name: {name}}}\nspec: \
         {{{SHARED}, {spec}}}\n"
    )
}

pub fn resource(kind: &str, name: &str, spec: &str) -> String {
    format!(
        "---\napiVersion: slurmyard.dev/v1\nkind: {kind}\nmetadata: {{name: {name}}}\nspec: \
         {{{spec}}}\n"
    )
}

/// A Kubernetes Job of `count` pods, which wait in the queue of `lab` and then run `script`.
/// `metadata` and `container` are more of those parts of its template. Labels must name the queue.
pub fn queued_job(name: &str, count: u32, metadata: &str, container: &str, script: &str) -> String {
    let labels =
        if metadata.contains("labels:") { "" } else { "labels: {slurmyard.dev/queue: lab}," };
    let command = serde_json::json!(["sh", "-c", script]);
    format!(
        "---\napiVersion: batch/v1\nkind: Job\nmetadata: {{name: {name}}}\nspec: {{
           parallelism: {count}, completions: {count}, backoffLimit: 0,
           template: {{metadata: {{{labels} {metadata}}}, spec: {{
             schedulingGates: [{{name: slurmyard.dev/queue}}], restartPolicy: Never,
             containers: [{{name: main, image: '{SLURM_24_11}', command: {command}, {container}}}]
           }}}}}}\n"
    )
}
