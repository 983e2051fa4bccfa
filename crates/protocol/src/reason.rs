//! The reasons that Slurmyard gives to nodes in Slurm.

/// Starts every reason that Slurmyard gives a Slurm node. Any other reason is somebody else's.
pub const REASON_PREFIX: &str = "slurmyard: ";

/// The reason with which a worker first registers, so that it gets no job before the operator has
/// seen it.
pub const REASON_STARTING: &str = "slurmyard: starting";

/// The reason of a worker whose pod is being deleted.
pub const REASON_TERMINATING: &str = "slurmyard: its pod is ending";
