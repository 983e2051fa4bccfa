//! `cargo xtask sandbox down`: ending the sandbox, and checking that nothing of it is left.

use std::fs::{File, metadata, read_dir};
use std::os::unix::fs::MetadataExt;

use anyhow::{Context, Result, ensure};
use nix::sys::signal::{Signal, kill};

use super::enter::Sandbox;
use super::layout::{self, state};
use super::{cgroup, mounts};
use crate::progress::step;
use crate::{files, wait};

pub fn run() -> Result<()> {
    let _lock = layout::lock()?;
    step("Removing the sandbox's processes, mounts and cgroups", remove)
}

/// Removes a running sandbox, or the remains of one. The caller holds the lock.
pub(super) fn remove() -> Result<()> {
    if let Some(sandbox) = Sandbox::running()? {
        stop(&sandbox)?;
    }
    wait::until("the sandbox's cgroups to empty", 30, || {
        cgroup::thaw().and_then(|()| cgroup::remove())
    })?;
    let cgroups = cgroup::existing()?;
    ensure!(cgroups.is_empty(), "cgroups are left: {cgroups:?}");

    // Checked before the state is deleted, so that deleting it never reaches into a mount.
    let mut mounts: Vec<_> = mounts::list()?.into_iter().map(|mount| mount.point).collect();
    mounts.retain(|point| point.starts_with(&state("")));
    ensure!(mounts.is_empty(), "mounts are left: {mounts:?}. Unmount them, and run this again");
    files::remove_folder(state(""))
}

/// Kills PID 1. The kernel then kills all in its PID namespace and in those nested in it, and the
/// mounts and networks go with their last process.
fn stop(sandbox: &Sandbox) -> Result<()> {
    ensure!(
        sandbox.init.as_raw() != 1,
        "the sandbox cannot be stopped from inside: leave `exec` first"
    );
    // Held open, so that no new namespace takes its number while we look for it.
    let namespace =
        File::open(format!("/proc/{}/ns/pid", sandbox.init)).context("cannot inspect PID 1")?;
    let inode = namespace.metadata()?.ino();
    kill(sandbox.init, Signal::SIGKILL).context("cannot kill the sandbox's PID 1")?;
    wait::until("the sandbox's processes to end", 60, || {
        cgroup::thaw()?;
        let left = processes_in(inode)?;
        ensure!(left.is_empty(), "processes are left: {}", left.join(", "));
        Ok(())
    })
}

fn processes_in(pid_namespace: u64) -> Result<Vec<String>> {
    let inside = read_dir("/proc")?.flatten().filter(|process| {
        metadata(process.path().join("ns/pid")).is_ok_and(|ns| ns.ino() == pid_namespace)
    });
    Ok(inside.map(|process| process.file_name().to_string_lossy().into_owned()).collect())
}
