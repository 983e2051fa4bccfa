//! Builders of Kubernetes objects.

pub mod agent;
pub mod gpus;
pub mod merge;
pub mod metadata;
pub mod network;
pub mod placement;
pub mod pod;
pub mod sentinel;
pub mod shape;
pub mod sharing;
pub mod stand_in;
pub mod standby;
pub mod support;
pub mod worker;
pub mod workload;
