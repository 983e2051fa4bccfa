//! Slurm's own formats, and a client for its REST API. Nothing here knows of Kubernetes.

pub mod accounting;
pub mod conf;
pub mod hostlist;
pub mod keys;
pub mod model;
pub mod queue;
pub mod rest;
pub mod usage;
mod wire;

/// A person's text without the codes that steer a terminal or reorder a line.
pub fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(steers, " ")
}
