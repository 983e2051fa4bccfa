//! The container's log.

/// Writes a line that is marked so that it stands out from the daemon's.
macro_rules! log {
    ($($arg:tt)*) => { eprintln!("slurmyard: {}", format_args!($($arg)*)) };
}
pub(crate) use log;
