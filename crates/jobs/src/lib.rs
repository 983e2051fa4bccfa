//! One job as its owner sees it: what it used, and why it waits or ended.
//!
//! All of it is read with Slurm's own commands, so Slurm decides who may see what. The agent, the
//! command and the console differ only in where they run those.

mod advice;
mod causes;
pub mod inquiry;
mod job;
pub mod listing;
pub mod notebook;
mod report;
mod summary;
pub mod units;

pub use self::job::{Job, Resources};
pub use self::report::{Report, Use};
pub use self::summary::{Summary, resample};
