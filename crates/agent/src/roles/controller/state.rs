//! slurmctld's saved state: which release wrote it, and a copy of it before a newer one does.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use slurmyard_protocol::path;
use slurmyard_protocol::release::Release;

use crate::log::log;
use crate::os::{disk, process};
use crate::status::SharedStatus;

/// A length, a string with its NUL, and then the protocol's major number.
const HEADER: &[u8] = b"\0\0\0\x11PROTOCOL_VERSION\0";
const COPIES: &str = "/slurmyard/state/before-upgrade";
const PREPARE_AGAIN: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Fitness {
    unfit_since: Option<Instant>,
}

impl Fitness {
    /// Whether a slurmctld of this release may start on the state. Why not is posted.
    pub fn allows(&mut self, new: Option<Release>, shared: &SharedStatus) -> bool {
        if self.unfit_since.is_none_or(|since| since.elapsed() > PREPARE_AGAIN) {
            let problem = prepare_for(new).err().map(|error| format!("{error:#}"));
            self.unfit_since = problem.is_some().then(Instant::now);
            shared.update(|status| {
                (status.ready, status.problem, status.release) = (false, problem, release())
            });
        }
        self.unfit_since.is_none()
    }
}

pub fn release() -> Option<Release> {
    let mut start = [0; HEADER.len() + 1];
    File::open(Path::new(path::SLURMCTLD_STATE).join("node_state"))
        .ok()?
        .read_exact(&mut start)
        .ok()?;
    Some(Release((*start.strip_prefix(HEADER)?.first()?).into()))
}

/// Copies the state if it is of an older release, and fails if Slurm cannot go from that one to
/// this.
fn prepare_for(new: Option<Release>) -> Result<()> {
    let Some((old, new)) = release().zip(new) else { return Ok(()) };
    if old == new {
        return discard_stale_copy(Path::new(COPIES), old)
            .context("cannot remove the copy of an upgrade that was called off");
    }
    if let Some(obstacle) = old.obstacle_to(new) {
        bail!("{obstacle}, so the controller's state is left as it is: use an image of {old}");
    }
    let copy = format!("{COPIES}/slurmctld-{old}");
    // After a start that failed, some of the state may be of the new release already.
    if Path::new(&copy).exists() {
        return Ok(());
    }
    log!("copying the state of Slurm {old} to {copy}");
    let (partial, _) = (format!("{COPIES}/partial"), fs::remove_dir_all(COPIES));
    fs::create_dir_all(COPIES)?;
    process::run("cp", &["-RP", path::SLURMCTLD_STATE, &partial], Duration::from_secs(3600))
        .and_then(|_| process::run("sync", &["-f", &partial], Duration::from_secs(3600)))
        .and_then(|_| Ok(fs::rename(&partial, &copy)?))
        .inspect_err(|_| _ = fs::remove_dir_all(&partial))
        .context(
            "cannot copy the state before the upgrade: raise controller.storage.size if the volume \
             is full",
        )
}

/// When a release goes on with its own state, a copy of that state is soon out of date. It must not
/// pass for the next upgrade's, or restoring it would run finished jobs again.
fn discard_stale_copy(copies: &Path, release: Release) -> io::Result<()> {
    let copy = copies.join(format!("slurmctld-{release}"));
    if !copy.exists() {
        return Ok(());
    }
    // Renamed first, so that no half of it is left under its name.
    let _ = fs::remove_dir_all(copies.join("partial"));
    fs::rename(copy, copies.join("partial"))
        .and_then(|()| fs::remove_dir_all(copies.join("partial")))
}

/// slurmctld makes up an ID when it has no database, and a database makes up its own. Slurm dies of
/// the difference, lest two clusters share one state, which a cluster's own volume rules out. And
/// with an ID, 26.05 dies for want of any file, also of one that it was killed too young to have
/// written.
pub fn wants_new_id(complaint: &str) -> bool {
    complaint.contains("CLUSTER ID MISMATCH")
        || (complaint.contains("fatal: No ") && complaint.contains(") to recover"))
}

pub fn forget_cluster_id() -> io::Result<()> {
    let file = Path::new(path::SLURMCTLD_STATE).join("clustername");
    disk::edit(&file, |old| old.split('|').next().unwrap_or_default().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_lasts_after_an_upgrade_and_goes_when_its_own_release_runs_again() {
        let (copies, [old, new]) = (
            tempfile::tempdir().unwrap(),
            ["24.11", "26.05"].map(|it| Release::parse(it).unwrap()),
        );
        let copy = copies.path().join("slurmctld-24.11");
        disk::put(copy.join("job_state"), b"jobs", 0o600).unwrap();
        discard_stale_copy(copies.path(), new).unwrap();
        assert!(copy.exists());
        discard_stale_copy(copies.path(), old).unwrap();
        assert!(!copy.exists());
    }
}
