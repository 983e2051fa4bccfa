//! One module for each verb.

pub mod backup;
pub mod completions;
pub mod console;
pub mod diff;
pub mod doctor;
pub mod drain;
pub mod exec;
pub mod import;
pub mod init;
pub mod install;
pub mod job;
pub mod login;
pub mod logs;
pub mod notebook;
pub mod report;
pub mod restore;
pub mod resume;
pub mod rotate_keys;
pub mod shell;
pub mod ssh;
pub mod status;
pub mod token;
pub mod uninstall;
pub mod user;
