//! What several verbs need.

pub mod cluster;
pub mod failure;
pub mod forward;
pub mod interrupt;
pub mod manifest;
pub mod output;
pub mod progress;
pub mod remote;
pub mod rollout;
pub mod session;
pub mod slurm;
pub mod target;
pub mod terminal;
