//! One file for each page.

pub mod cluster;
pub mod history;
pub mod job;
pub mod jobs;
pub mod limits;
pub mod submit;
