//! Paths on the volume, and locks that hold across pods.

use std::fs::File;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// An absolute path, as it is below another root.
pub fn under(root: &Path, path: &Path) -> PathBuf {
    root.join(path.strip_prefix("/").unwrap_or(path))
}

/// Keeps every other pod out until the file is dropped, or this one dies. A user who could open it
/// could hold it.
pub fn lock(file: &Path) -> Result<File> {
    let lock = File::options()
        .create(true)
        .append(true)
        .mode(0o600)
        .open(file)
        .and_then(|lock| lock.lock().map(|()| lock));
    lock.with_context(|| {
        format!(
            "cannot lock {}: the shared root needs storage with locks, that does not squash root",
            file.display()
        )
    })
}
