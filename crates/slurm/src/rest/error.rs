//! Why a request to Slurm has failed.

use std::ops::RangeInclusive;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("slurmrestd does not answer: {0}")]
    Unreachable(String),
    #[error(
        "slurmrestd offers none of the APIs v0.0.{} to v0.0.{}: use Slurm 24.11 to 26.05",
        VERSIONS.start(), VERSIONS.end()
    )]
    NoCommonVersion,
    #[error("Slurm says: {0}")]
    Refused(String),
    #[error("cannot read slurmrestd's answer: {0}")]
    Unreadable(String),
    #[error("its jobs cannot be listed: {0}")]
    NoJobs(String),
}

/// The API versions `v0.0.N` that this client reads: from Slurm 24.11's newest to 26.05's.
pub const VERSIONS: RangeInclusive<u8> = 42..=45;
