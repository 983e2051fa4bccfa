//! Files that each pod has to itself, though their folder is shared.

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use slurmyard_protocol::path;

use super::volume::{lock, under};
use crate::os::disk;

const LOCAL: &str = "/run/slurmyard/local";

/// Where to write a file that must not reach other pods.
pub fn local(path: &str) -> PathBuf {
    let links = Links::of_pod();
    links.if_shared(Path::new(path)).map_or_else(|| path.into(), |path| under(&links.local, &path))
}

/// Makes these paths, and the agent's own, lead to each pod's local file. Any other that was made
/// to is shared again.
pub fn keep_local<'a>(paths: impl Iterator<Item = &'a str>) -> Result<()> {
    let (links, own) = (Links::of_pod(), EXTRA.into_iter().chain([SUDOERS, CLIENT_CONFIG]));
    links.keep(&own.chain(paths).filter_map(|path| links.if_shared(Path::new(path))).collect())
}

struct Links {
    /// The shared root, all under one mount.
    root: PathBuf,
    local: PathBuf,
}

impl Links {
    fn of_pod() -> Self {
        Self { root: path::SHARED_ROOT.into(), local: LOCAL.into() }
    }

    /// The path with the links above it resolved, if it is on the shared root and not on some other
    /// mount.
    fn if_shared(&self, path: &Path) -> Option<PathBuf> {
        let folder = path.ancestors().skip(1).find(|folder| folder.exists())?;
        let real = fs::canonicalize(folder).ok()?;
        let identity =
            |folder: &Path| fs::metadata(folder).ok().map(|found| (found.dev(), found.ino()));
        (identity(&under(&self.root, &real))? == identity(&real)?)
            .then(|| Some(real.join(path.strip_prefix(folder).ok()?)))?
    }

    /// Where the shared file waits while its path is a link.
    fn original(&self, path: &Path) -> PathBuf {
        under(&self.root.join("originals"), path)
    }

    fn is_linked(&self, path: &Path) -> bool {
        fs::read_link(under(&self.root, path))
            .is_ok_and(|target| target == under(&self.local, path))
    }

    fn keep(&self, wanted: &BTreeSet<PathBuf>) -> Result<()> {
        let list = self.root.join("local-paths.json");
        let listed = || -> BTreeSet<PathBuf> {
            fs::read(&list)
                .ok()
                .and_then(|json| serde_json::from_slice(&json).ok())
                .unwrap_or_default()
        };
        if listed() != *wanted || !wanted.iter().all(|path| self.is_linked(path)) {
            let _lock = lock(&self.root.join("lock"))?;
            for path in listed().difference(wanted) {
                self.share(path).with_context(|| {
                    format!("cannot give {} back to the shared root", path.display())
                })?;
            }
            disk::put(&list, serde_json::to_vec(wanted)?, 0o644)?;
            for path in wanted.iter().filter(|path| !self.is_linked(path)) {
                self.divert(path).with_context(|| {
                    format!("cannot keep {} out of the shared root", path.display())
                })?;
            }
        }
        // A pod with no file of its own there sees the shared one.
        for path in wanted.iter().filter(|path| self.original(path).exists()) {
            let local = under(&self.local, path);
            if fs::symlink_metadata(&local).is_err() {
                disk::link(&local, &self.original(path))?;
            }
        }
        Ok(())
    }

    fn divert(&self, path: &Path) -> std::io::Result<()> {
        let (shared, original) = (under(&self.root, path), self.original(path));
        if fs::symlink_metadata(&shared).is_ok() {
            fs::create_dir_all(original.parent().unwrap_or(&original))?;
            let _ = fs::remove_file(&original);
            // Not moved, so that the path is never missing, and a folder is refused.
            fs::hard_link(&shared, &original)?;
        }
        disk::link(&shared, &under(&self.local, path))
    }

    fn share(&self, path: &Path) -> std::io::Result<()> {
        let (shared, original) = (under(&self.root, path), self.original(path));
        match (self.is_linked(path), fs::symlink_metadata(&original).is_ok()) {
            (true, true) => fs::rename(original, shared),
            (true, false) => fs::remove_file(shared),
            (false, true) => fs::remove_file(original),
            (false, false) => Ok(()),
        }
    }
}

pub const SUDOERS: &str = "/etc/sudoers.d/slurmyard";

/// Where users go when /etc is shared. Packages must be able to replace /etc/passwd, so that cannot
/// be a link.
pub const EXTRA: [&str; 2] = ["/var/lib/extrausers/passwd", "/var/lib/extrausers/group"];

pub const CLIENT_CONFIG: &str = "/etc/ssh/ssh_config.d/slurmyard.conf";

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_file_is_seen_until_the_pod_has_its_own_and_comes_back_afterwards() {
        let dir = tempfile::tempdir().unwrap();
        let links = Links { root: dir.path().join("root"), local: dir.path().join("local") };
        let (motd, new) = (links.root.join("etc/motd"), links.root.join("etc/site/new"));
        disk::put(&motd, b"shared", 0o644).unwrap();

        links.keep(&["/etc/motd".into(), "/etc/site/new".into()].into()).unwrap();
        assert_eq!(fs::read_to_string(&motd).unwrap(), "shared");
        assert!(new.is_symlink() && !new.exists());
        disk::put(links.local.join("etc/motd"), b"own", 0o644).unwrap();
        assert_eq!(fs::read_to_string(&motd).unwrap(), "own");

        links.keep(&BTreeSet::new()).unwrap();
        assert_eq!(fs::read_to_string(&motd).unwrap(), "shared");
        assert!(!motd.is_symlink() && !new.is_symlink());
    }
}
