//! What Kubernetes would do with the input. Rules ask these models, and match no names of their
//! own.

pub mod backend;
pub mod callee;
pub mod certificate;
mod complaints;
mod conditions;
mod controllers;
pub mod coverage;
pub mod crd;
pub mod grant;
pub mod health;
pub mod helm;
pub mod index;
pub mod item;
pub mod log;
pub mod peers;
pub mod pod;
pub mod pod_security;
pub mod rbac;
pub mod reference;
pub mod release;
pub mod request;
pub mod scc;
pub mod schema;
pub mod selector;
pub mod sign;
mod signs;
mod storage;
mod stuck;
pub mod symptom;
pub mod texts;
pub mod trouble;
mod waits;
mod walk;
pub mod webhook;
pub mod workload;
pub mod world;

/// An answer that the input may not be able to give. The least of several is their `and`, the
/// greatest their `or`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answer {
    No,
    Maybe,
    Yes,
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}
