//! A test of what Ubuntu lacks, on a model of it: this machine without Debian's keyring.

use std::thread;

use anyhow::{Result, anyhow};
use nix::sched::{CloneFlags, unshare};

use crate::images::{STABLE, debian};
use crate::process::{Run, command};
use crate::progress::step;
use crate::{cache, files, host};

/// All that removing and installing a package writes to.
const LAYERED: [&str; 6] =
    ["/etc", "/usr", "/var/cache/apt", "/var/lib/apt", "/var/lib/dpkg", "/var/log"];

pub fn run() -> Result<()> {
    host::install(host::FOR_IMAGES)?;
    // So that apt still has a list to install from, as Ubuntu's has by its own keys.
    host::apt_get("update")?.run()?;
    step("Bootstrapping Debian on a machine without its keyring", || {
        thread::spawn(bootstrap_without_keyring).join().map_err(|_| anyhow!("the test panicked"))?
    })
}

/// Only this thread and its children see the mounts, and what is written to them.
fn bootstrap_without_keyring() -> Result<()> {
    let scratch = cache::scratch()?;
    unshare(CloneFlags::CLONE_NEWNS)?;
    command("mount --make-rprivate /").run()?;
    for (index, folder) in LAYERED.into_iter().enumerate() {
        let [upper, work] = ["upper", "work"].map(|it| scratch.path().join(format!("{it}{index}")));
        files::create_folder(&upper)?;
        files::create_folder(&work)?;
        let (upper, work) = (upper.display(), work.display());
        let options = format!("lowerdir={folder},upperdir={upper},workdir={work}");
        command(&format!("mount --types overlay --options {options} overlay {folder}")).run()?;
    }
    command("dpkg --purge --force-all debian-archive-keyring").run()?;
    debian::install(STABLE, &["--dry-run"], &scratch.path().join("root"))
}
