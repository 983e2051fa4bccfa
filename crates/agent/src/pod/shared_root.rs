//! The shared root: one volume mounted over the image's /usr, /etc and others, in all login pods
//! and workers.
//!
//! What must differ from pod to pod is a symbolic link on the volume, to a path that each pod has
//! to itself.

mod fill;
mod linker;
pub mod links;
mod slurm;
mod volume;

use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use slurmyard_protocol::{Task, path};

pub use self::linker::Linker;
use crate::log::log;
use crate::os::disk;
use crate::os::identity::Identity;

pub fn is_mounted() -> bool {
    Path::new(path::SHARED_ROOT).exists()
}

/// What a daemon's environment needs for it to prefer the libraries of its own image.
pub fn own_libraries() -> Option<(&'static str, String)> {
    let others =
        std::env::var("LD_LIBRARY_PATH").map(|others| format!(":{others}")).unwrap_or_default();
    is_mounted().then(|| ("LD_LIBRARY_PATH", format!("{}{others}", slurm::LIBRARIES)))
}

/// The init container's work, while the image's own folders can still be seen.
pub fn prepare(task: &Task, folder: &str, may_fill: bool) -> Result<()> {
    let root = Path::new(path::SHARED_VOLUME).join(folder);
    if may_fill {
        fill::once(&root, Identity::of_slurm(task))?;
    } else if !root.exists() {
        log!("waiting for a login pod to fill the shared root");
        while !root.exists() {
            thread::sleep(Duration::from_secs(1));
        }
    }
    ensure!(
        fs::metadata(&root)?.uid() == 0,
        "the folder {folder} on the shared root's volume is not root's: remove it, \
         or raise sharedRoot.generation"
    );
    let (theirs, ours) = (disk::text(root.join(fill::RELEASE)), fill::release()?);
    ensure!(
        theirs == ours,
        "the shared root was filled from {theirs}, and this image is {ours}: \
         use an image of that release, or raise sharedRoot.generation to start again"
    );
    slurm::keep_own(&root).context("cannot set the image's Slurm aside")
}
