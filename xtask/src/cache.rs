//! The machine-wide folder for tools, images and the sandbox's state, and its locks and keys.

use std::fs::{File, TryLockError};
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::files;
use crate::process::{Run, command};

/// It holds no space, so paths under it can be words of a command line.
pub const ROOT: &str = "/var/cache/slurmyard";

/// Takes the named lock, waiting for its holder if there is one. Dropping the file releases it.
pub fn lock(name: &str) -> Result<File> {
    files::create_folder(ROOT)?;
    let path = format!("{ROOT}/{name}.lock");
    let file = File::create(&path).with_context(|| format!("cannot create {path}"))?;
    match file.try_lock() {
        Ok(()) => Ok(()),
        Err(TryLockError::WouldBlock) => {
            eprintln!("Waiting for another `cargo xtask` to finish with the {name}");
            file.lock()
        }
        Err(TryLockError::Error(error)) => Err(error),
    }
    .with_context(|| format!("cannot lock {path}"))?;
    Ok(file)
}

/// A temporary folder on the cache's file system, so that finished work can be renamed into place.
pub fn scratch() -> Result<TempDir> {
    let parent = format!("{ROOT}/tmp");
    files::create_folder(&parent)?;
    TempDir::new_in(&parent).with_context(|| format!("cannot create a folder in {parent}"))
}

/// A short name for some inputs, which changes when any of them does.
pub fn key(inputs: &[&str]) -> Result<String> {
    Ok(command("sha256sum").input(&inputs.join("\0"))?.read()?.chars().take(12).collect())
}

/// A file's SHA-256. Binaries are large, and `sha256sum` is far quicker than our unoptimized code.
pub fn digest(path: &Path) -> Result<String> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(command("sha256sum").stdin(file).read()?.chars().take(64).collect())
}
