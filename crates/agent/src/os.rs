//! Files, processes and accounts of the operating system.

pub mod closing;
pub mod disk;
pub mod driver;
pub mod identity;
pub mod init;
pub mod preload;
pub mod process;
pub mod processes;
