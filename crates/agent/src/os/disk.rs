//! Reading and writing files so that no reader sees half of a change.

use std::collections::BTreeMap;
use std::fs::{self, OpenOptions, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt, symlink};
use std::path::{Path, PathBuf};

pub fn write_atomically(
    path: impl AsRef<Path>,
    content: impl AsRef<[u8]>,
    mode: u32,
) -> io::Result<()> {
    let path = path.as_ref();
    let temporary = beside(path);
    let _ = fs::remove_file(&temporary);
    // `create_new` follows no link that another user may have put here.
    let mut file = OpenOptions::new().write(true).create_new(true).mode(0o600).open(&temporary)?;
    let written = (|| {
        file.write_all(content.as_ref())?;
        file.set_permissions(Permissions::from_mode(mode))?;
        file.sync_all()?;
        // A script cannot be run while it is open for writing.
        drop(file);
        fs::rename(&temporary, path)
    })();
    if written.is_err() {
        let _ = fs::remove_file(&temporary);
    }
    written
}

/// Writes a file, with the folders above it.
pub fn put(path: impl AsRef<Path>, content: impl AsRef<[u8]>, mode: u32) -> io::Result<()> {
    path.as_ref().parent().map(fs::create_dir_all).transpose()?;
    write_atomically(path, content, mode)
}

/// Changes a text file that may be a mount point, and so may have to be written in place.
pub fn edit(path: &Path, change: impl FnOnce(&str) -> String) -> io::Result<()> {
    let old = match fs::read_to_string(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
        other => other?,
    };
    let new = change(&old);
    if (new == old && path.exists()) || put(path, new.as_bytes(), 0o644).is_ok() {
        return Ok(());
    }
    // Never empty on the way, as a reader would then miss the lines that stay.
    let mut file = OpenOptions::new().write(true).open(path)?;
    file.write_all(new.as_bytes())?;
    file.set_len(new.len() as u64)
}

/// Makes `path` a symbolic link, in place of any file that it was.
pub fn link(path: &Path, target: &Path) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let temporary = beside(path);
    let _ = fs::remove_file(&temporary);
    symlink(target, &temporary)?;
    fs::rename(&temporary, path)
}

/// Makes a folder hold exactly these files, for its owner's eyes only.
pub fn replace_privately(dir: &Path, files: &BTreeMap<String, Vec<u8>>) -> io::Result<()> {
    make_dir(dir, 0o700)?;
    for name in read_dir(dir)?.keys().filter(|name| !files.contains_key(*name)) {
        fs::remove_file(dir.join(name))?;
    }
    files.iter().try_for_each(|(name, content)| write_atomically(dir.join(name), content, 0o600))
}

/// As opposed to memory.
pub fn is_on_disk(folder: &Path) -> bool {
    use nix::sys::statfs::{TMPFS_MAGIC, statfs};
    statfs(folder).is_ok_and(|it| it.filesystem_type() != TMPFS_MAGIC)
}

/// Each thread has its own, so that none removes or publishes what another is writing.
fn beside(path: &Path) -> PathBuf {
    let mut temporary = path.as_os_str().to_owned();
    temporary.push(format!(".slurmyard-new-{}", nix::unistd::gettid()));
    temporary.into()
}

pub fn make_dir(path: impl AsRef<Path>, mode: u32) -> io::Result<()> {
    fs::create_dir_all(&path)?;
    fs::set_permissions(&path, Permissions::from_mode(mode))
}

/// What can be listed of a folder, which is nothing if it is not there.
pub fn entries(dir: impl AsRef<Path>) -> impl Iterator<Item = fs::DirEntry> {
    fs::read_dir(dir).into_iter().flatten().flatten()
}

/// Empty if it cannot be read.
pub fn text(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap_or_default()
}

/// The regular files directly in a folder.
pub fn read_dir(dir: &Path) -> io::Result<BTreeMap<String, Vec<u8>>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(dir)? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            files.insert(entry.file_name().to_string_lossy().into_owned(), fs::read(entry.path())?);
        }
    }
    Ok(files)
}

/// A file, or a folder and all beneath it. No link is followed.
pub fn walk(path: &Path) -> impl Iterator<Item = (PathBuf, fs::Metadata)> + use<> {
    walkdir::WalkDir::new(path)
        .follow_root_links(false)
        .same_file_system(true)
        .into_iter()
        .flatten()
        .filter_map(|entry| {
            let metadata = entry.metadata().ok()?;
            Some((entry.into_path(), metadata))
        })
}

/// A mounted ConfigMap or Secret. The kubelet writes each version to a new folder and swaps a link.
pub struct Mount {
    link: PathBuf,
    seen: Option<PathBuf>,
}

impl Mount {
    pub fn new(path: &str) -> Self {
        Self { link: Path::new(path).join("..data"), seen: None }
    }

    /// All of the content, if it has changed since the last call.
    pub fn changed(&mut self) -> Option<BTreeMap<String, Vec<u8>>> {
        let version = fs::read_link(&self.link).ok()?;
        if self.seen.as_ref() == Some(&version) {
            return None;
        }
        let files = read_dir(&self.link.with_file_name(&version)).ok()?;
        // The kubelet empties a folder only after it has moved the link away.
        (fs::read_link(&self.link).ok()? == version).then(|| {
            self.seen = Some(version);
            files
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_that_write_one_file_all_succeed_and_leave_it_whole() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("file");
        let write = || {
            for _ in 0..100 {
                write_atomically(&file, "whole", 0o644).unwrap();
                assert_eq!(text(&file), "whole");
            }
        };
        std::thread::scope(|scope| _ = [(); 4].map(|()| scope.spawn(write)));
        assert_eq!(entries(folder.path()).count(), 1);
    }
}
