//! Asking and telling Slurm, through its own commands.

pub mod local;
pub mod queue;
pub mod record;
