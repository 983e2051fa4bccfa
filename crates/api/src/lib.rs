//! Slurmyard's custom resources, their validation, and every name and label.

pub mod cluster;
pub mod crd;
pub mod labels;
pub mod names;
pub mod node_set;
pub mod pod;
pub mod quantity;
pub mod settings;
pub mod time;
mod validation;

pub use cluster::{SlurmCluster, SlurmClusterSpec, SlurmClusterStatus};
pub use node_set::{SlurmNodeSet, SlurmNodeSetSpec, SlurmNodeSetStatus};

/// The `apiVersion` of every kind.
pub const API_VERSION: &str = "slurmyard.dev/v1";
