//! The ways into the console and the cluster: a ticket, or an OpenID provider.

pub mod browser;
pub mod checks;
pub mod device;
mod provider;
pub mod ticket;
