//! The agent's verbs in a pod that only stands on a Node, or holds room there.

pub const END: &str = "end";
pub const STAY: &str = "stay";
