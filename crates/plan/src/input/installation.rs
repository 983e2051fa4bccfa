//! The operator's own settings.

#[derive(Clone, Debug, Default)]
pub struct Installation {
    pub agent_image: String,
    pub agent_pull_policy: String,
    pub slurm_image: String,
    pub database_image: String,
    /// Set if the images are of only one, such as `arm64`.
    pub architecture: Option<String>,
    /// Where the operator runs.
    pub namespace: String,
    pub pull_secrets: Vec<String>,
    /// For the pods of a cluster that names none.
    pub priority_class: Option<String>,
    pub cluster_domain: String,
    /// Keys of the taints that announce a Node's removal.
    pub disruption_taints: Vec<String>,
    /// Keys of the taints that announce a removal which will wait for no job.
    pub termination_taints: Vec<String>,
    /// The conditions that health checks may give to Nodes.
    pub node_conditions: Vec<String>,
}
