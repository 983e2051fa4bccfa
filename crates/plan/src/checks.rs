//! Health checks: which are in force, what they have found, and the conditions that they give
//! Nodes.

mod active;
pub mod nodes;
mod sorted;
mod tally;

pub use self::active::Check;
pub use self::sorted::{Checks, resolve};
pub use self::tally::{Tallies, Tally};
