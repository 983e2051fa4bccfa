//! What the stories and benchmarks share. They use Slurmyard as people do: through kubectl, helm
//! and Slurm's commands.

mod api;
mod container;
mod controllers;
mod gpus;
mod nodes;
mod operator;
mod people;
mod slurm;
mod story;
pub mod webhook;

pub use operator::{OPERATOR, helm_install};
pub use slurm::HELD_JOB;
pub use story::{Story, sandbox_variable};

pub const SLURM_24_11: &str = "localhost/slurmyard-slurm:24.11";
pub const SLURM_26_05: &str = "localhost/slurmyard-slurm:26.05";

/// Options for a pod that passes its trial, which drops affinity to other pods, and that no Node
/// then takes.
pub const FITS_NOWHERE: &str = "podTemplate: {spec: {affinity: {podAffinity: \
    {requiredDuringSchedulingIgnoredDuringExecution: \
    [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: absent}}}]}}}}";

/// A SlurmCluster with this spec, which is YAML's flow style without its braces.
pub fn cluster(name: &str, spec: &str) -> String {
    resource("SlurmCluster", name, spec)
}

/// A SlurmNodeSet of the cluster `lab`.
pub fn node_set(name: &str, spec: &str) -> String {
    resource("SlurmNodeSet", name, &format!("cluster: lab, {spec}"))
}

/// A claim that login pods and workers can share.
pub fn shared_claim(name: &str) -> String {
    let spec = "accessModes: [ReadWriteMany], resources: {requests: {storage: 2Gi}}";
    format!(
        "---\napiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {{name: {name}}}\nspec: \
         {{{spec}}}\n"
    )
}

pub fn resource(kind: &str, name: &str, spec: &str) -> String {
    format!(
        "---\napiVersion: slurmyard.dev/v1\nkind: {kind}\nmetadata: {{name: {name}}}\nspec: \
         {{{spec}}}\n"
    )
}

/// Fails unless the text has every one of the parts.
#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "expected {part:?} in:\n{text}");
    }
}

/// The lines of some output in order, joined by spaces.
pub fn sorted(output: &str) -> String {
    let mut lines: Vec<_> = output.lines().collect();
    lines.sort_unstable();
    lines.join(" ")
}
