//! Asking and telling Slurm, through its own commands.

pub mod queue;
pub mod record;
