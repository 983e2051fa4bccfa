//! How much input is read.

/// The largest file.
pub const MAX_BYTES: u64 = 1 << 30;

/// The deepest nesting.
pub const MAX_DEPTH: usize = 200;

/// What the aliases of one file may expand to, in bytes of memory.
pub const MAX_ALIAS_BYTES: usize = 64 << 20;
