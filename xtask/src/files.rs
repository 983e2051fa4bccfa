//! File operations whose errors name the file.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::process::{Run, command};

pub fn read(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Writes a file, and makes its folder if need be.
pub fn write(path: impl AsRef<Path>, text: &str) -> Result<()> {
    let path = path.as_ref();
    path.parent().map(create_folder).transpose()?;
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

pub fn copy(from: impl AsRef<Path>, to: impl AsRef<Path>) -> Result<()> {
    let (from, to) = (from.as_ref(), to.as_ref());
    fs::copy(from, to)
        .map(drop)
        .with_context(|| format!("cannot copy {} to {}", from.display(), to.display()))
}

/// Makes `link` a symbolic link to `target`. A link that is there is replaced in one step.
pub fn link(target: impl AsRef<Path>, link: impl AsRef<Path>) -> Result<()> {
    let link = link.as_ref();
    let staged = link.with_extension(std::process::id().to_string());
    std::os::unix::fs::symlink(target, &staged)
        .and_then(|()| fs::rename(&staged, link))
        .with_context(|| format!("cannot make the link {}", link.display()))
}

/// What a folder holds, in order of name.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> = listing.with_context(|| format!("cannot list {}", folder.display()))?;
    paths.sort();
    Ok(paths)
}

/// Unpacks a tar file, and makes the folder if need be.
pub fn extract(archive: &Path, folder: &Path) -> Result<()> {
    create_folder(folder)?;
    command("tar --extract --file").arg(archive).arg("--directory").arg(folder).run()
}

pub fn create_folder(path: impl AsRef<Path>) -> Result<()> {
    let path = path.as_ref();
    fs::create_dir_all(path).with_context(|| format!("cannot create {}", path.display()))
}

/// Removes a folder and all in it, if it is there.
pub fn remove_folder(path: impl AsRef<Path>) -> Result<()> {
    let path = path.as_ref();
    match fs::remove_dir_all(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome.with_context(|| format!("cannot remove {}", path.display())),
    }
}
