//! What Slurm has the agent do. Each is the one argument in the `#!` line of a script that is
//! otherwise empty.

/// Tells the operator which workers Slurm is waking or putting to sleep. The word is in the
/// configurations that are saved beside Slurm's state, so it cannot change.
pub const NOTIFY: &str = "ring";
/// Returns once a job's workers are up. Slurm by itself looks only every 30 s.
pub const AWAIT_WORKERS: &str = "await-workers";
pub const MAIL: &str = "mail";
pub const BEFORE_JOB: &str = "before-job";
pub const AFTER_JOB: &str = "after-job";

pub fn script(hook: &str) -> String {
    format!("#!{} {hook}\n", crate::path::AGENT)
}
