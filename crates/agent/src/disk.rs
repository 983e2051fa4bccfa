//! Reading and writing files so that no reader sees half of a change.

use std::collections::BTreeMap;
use std::fs::{self, OpenOptions, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

pub fn write_atomically(path: &Path, content: &[u8], mode: u32) -> io::Result<()> {
    let mut temporary = path.as_os_str().to_owned();
    temporary.push(".slurmyard-new");
    let _ = fs::remove_file(&temporary);
    // `create_new` follows no link that another user may have put here.
    let mut file = OpenOptions::new().write(true).create_new(true).mode(0o600).open(&temporary)?;
    let written = (|| {
        file.write_all(content)?;
        file.set_permissions(Permissions::from_mode(mode))?;
        file.sync_all()?;
        fs::rename(&temporary, path)
    })();
    if written.is_err() {
        let _ = fs::remove_file(&temporary);
    }
    written
}

pub fn make_dir(path: impl AsRef<Path>, mode: u32) -> io::Result<()> {
    fs::create_dir_all(&path)?;
    fs::set_permissions(&path, Permissions::from_mode(mode))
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
        let version = fs::canonicalize(&self.link).ok()?;
        if self.seen.as_ref() == Some(&version) {
            return None;
        }
        let files = read_dir(&version).ok()?;
        // The kubelet empties a folder only after it has moved the link away.
        (fs::canonicalize(&self.link).ok()? == version).then(|| {
            self.seen = Some(version);
            files
        })
    }
}
