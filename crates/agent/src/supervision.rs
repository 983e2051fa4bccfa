//! Keeping a daemon running, whichever it is.

pub mod daemon;
pub mod sack;
pub mod supervisor;
