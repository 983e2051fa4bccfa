//! Lays out a pod before its daemon starts: the agent itself, and folders.

use std::fs;
use std::os::unix::fs::chown;
use std::path::Path;

use anyhow::{Context, Result};
use slurmyard_protocol::path;

use crate::os::identity::{BASE_GROUP, BASE_PASSWD, Identity};
use crate::os::{disk, process};

pub const MAILER: &str = "/slurmyard/bin/slurmyard-mail";

/// The init container's work.
pub fn install() -> Result<()> {
    let bin = Path::new(path::BIN);
    let context = || format!("cannot copy the agent to {}", path::BIN);
    fs::copy(std::env::current_exe()?, path::AGENT).with_context(context)?;
    // Only containers with one user mount these two, and which UID that is may be the platform's
    // choice.
    disk::write_atomically(bin.join("passwd"), BASE_PASSWD, 0o666).with_context(context)?;
    disk::write_atomically(bin.join("group"), BASE_GROUP, 0o666).with_context(context)
}

/// The same for a controller, which also sends mail.
pub fn install_with_mailer() -> Result<()> {
    install()?;
    fs::copy("/slurmyard-mail", MAILER).map(drop).with_context(|| format!("cannot make {MAILER}"))
}

/// In the controller's image, for a REST pod whose own has Slurm's libraries but not its commands.
pub fn lend_commands() -> Result<()> {
    disk::make_dir(path::BORROWED, 0o755)?;
    for name in ["squeue", "scontrol", "scancel"] {
        fs::copy(process::find(name)?, Path::new(path::BORROWED).join(name))
            .with_context(|| format!("cannot copy {name} to {}", path::BORROWED))?;
    }
    Ok(())
}

pub fn folders() -> Result<()> {
    if Identity::is_root() {
        // An emptyDir is open to all, and `fsGroup` would open the Secrets to a group.
        disk::make_dir("/run", 0o755).context("cannot protect /run")?;
        if Path::new(path::PRIVATE).exists() {
            disk::make_dir(path::PRIVATE, 0o700).context("cannot protect the mounted Secrets")?;
        }
    }
    disk::make_dir(path::RUN, 0o755)
        .and_then(|()| disk::put(path::GRES_CONF, b"", 0o644))
        .with_context(|| format!("cannot make {}", path::RUN))
}

/// Puts the agent on people's `PATH`, where the image has not and the pod may.
pub fn offer_commands() {
    for name in ["slurmyard", "seff"].into_iter().filter(|name| process::find(name).is_err()) {
        let _ = std::os::unix::fs::symlink(path::AGENT, Path::new("/usr/local/bin").join(name));
    }
}

/// Makes a folder on the pod's persistent volume.
pub fn state_dir(dir: &str) -> Result<()> {
    fs::create_dir_all(dir).with_context(|| {
        format!(
            "UID {} cannot write to the state volume: use storage that honours fsGroup",
            Identity::current().uid
        )
    })
}

pub fn owned_dir(dir: &str, mode: u32, owner: Identity) -> Result<()> {
    disk::make_dir(dir, mode)
        .and_then(|()| chown(dir, Some(owner.uid), None))
        .with_context(|| format!("cannot make {dir} for UID {}", owner.uid))
}
