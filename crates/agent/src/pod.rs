//! What every pod has beside its daemon: users, files, keys, sshd and the shared root.

pub mod authorized_keys;
pub mod conf;
pub mod controllers;
pub mod files;
pub mod hook;
pub mod keys;
pub mod setup;
pub mod shared_root;
pub mod ssh;
pub mod sssd;
pub mod surroundings;
pub mod users;
pub mod visitors;
