//! A cluster as people see it, for `slurmyard status`. It reads nothing itself: the caller hands it
//! whatever Kubernetes and Slurm have answered.

pub mod object;
pub mod report;
pub mod slurm;
