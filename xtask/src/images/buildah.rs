//! Buildah, with a throwaway store that leaves the user's own images alone.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use tempfile::TempDir;

use crate::cache;
use crate::process::{Run, command};

pub struct Buildah {
    store: TempDir,
}

impl Buildah {
    pub fn new() -> Result<Self> {
        Ok(Self { store: cache::scratch()? })
    }

    pub fn command(&self, arguments: &str) -> Command {
        // In a mount namespace of its own, even an interrupted build leaves no mount.
        let mut buildah = command("unshare --mount buildah --storage-driver overlay");
        buildah.arg("--root").arg(self.store.path().join("root"));
        buildah.arg("--runroot").arg(self.store.path().join("run"));
        // Chroot isolation needs no container runtime and no cgroups.
        buildah.env("BUILDAH_ISOLATION", "chroot").args(arguments.split_whitespace());
        buildah
    }

    /// Writes an image to an uncompressed archive, which appears whole or not at all.
    pub fn save(&self, name: &str, archive: &Path) -> Result<()> {
        let staged = self.store.path().join("image.tar");
        self.command(&format!("push --quiet {name} docker-archive:{}:{name}", staged.display()))
            .run()?;
        Ok(std::fs::rename(staged, archive)?)
    }

    /// Reads an archive into the store, and returns the image's ID.
    pub fn load(&self, archive: &Path) -> Result<String> {
        self.command(&format!("pull --quiet docker-archive:{}", archive.display())).read()
    }
}
