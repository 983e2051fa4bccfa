//! Slurmyard's custom resources, their validation, and every name and label.

#[macro_use(apply)]
extern crate macro_rules_attribute;

pub mod access;
pub mod account;
pub mod accounting;
pub mod cluster;
pub mod common;
pub mod console;
pub mod crd;
pub mod health_check;
pub mod labels;
pub mod login;
pub mod mail;
pub mod names;
pub mod node_set;
pub mod outside;
pub mod pod;
pub mod quantity;
pub mod settings;
pub mod time;
pub mod topology;
pub mod user;
mod validation;
pub mod volume;

pub use account::{SlurmAccount, SlurmAccountSpec, SlurmAccountStatus};
pub use cluster::{SlurmCluster, SlurmClusterSpec, SlurmClusterStatus};
pub use health_check::{SlurmHealthCheck, SlurmHealthCheckSpec, SlurmHealthCheckStatus};
pub use node_set::{SlurmNodeSet, SlurmNodeSetSpec, SlurmNodeSetStatus};
pub use user::{SlurmUser, SlurmUserSpec, SlurmUserStatus};

/// The `apiVersion` of every kind.
pub const API_VERSION: &str = "slurmyard.dev/v1";
