//! The agent's HTTP server, and its calls to other agents.

pub mod client;
pub mod notifications;
pub mod orders;
pub mod registration_limit;
pub mod server;
