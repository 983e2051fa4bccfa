//! Reading and writing Kubernetes, Slurm and the agents, for the operator and the command.

pub mod admission;
pub mod cache;
pub mod kubernetes;
pub mod observe;
pub mod partial_read;
pub mod pods;
pub mod queue;
pub mod watch;
