//! The headers of a request to an agent.

/// Shows that the caller may read the cluster's Secrets.
pub const TOKEN: &str = "x-slurmyard-token";
/// With which the REST pod's agent asks Slurm for its jobs.
pub const SLURM_TOKEN: &str = "x-slurm-user-token";
