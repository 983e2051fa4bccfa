//! What the API server refuses, and the words that it uses. There is no webhook: these rules are
//! all the checking that happens at `kubectl apply`.

mod cluster;
mod members;
mod rules;

pub use self::cluster::cluster;
pub use self::members::{account, health_check, node_set, user};
