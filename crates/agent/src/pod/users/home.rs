//! Makes a user's home. As much as can be is done as the user, because storage may treat root as
//! nobody.

use std::collections::BTreeMap;
use std::fs::{self, DirBuilder};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, lchown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use slurmyard_protocol::identities::User;

use crate::os::identity::Identity;
use crate::os::{disk, process};

/// A file for each user whose home could not be made, as that happens in other processes than the
/// agent's own.
const FAILURES: &str = "/run/slurmyard/homeless";
const PATIENCE: Duration = Duration::from_secs(30);
const STICKY: u32 = 0o1000;

/// Runs a program as the user.
pub fn run_as(user: &User, program: &str, args: &[&str]) -> Result<String> {
    let mut command = process::command(program)?;
    if Identity::is_root() {
        command.uid(user.uid).gid(user.gid);
    }
    process::output(command.args(args), PATIENCE)
}

pub fn ensure(user: &User) -> Result<()> {
    let outcome = make(user);
    let note = Path::new(FAILURES).join(user.name.replace('/', "_"));
    let _ = match &outcome {
        Err(error) if Identity::is_root() => disk::put(&note, format!("{error:#}"), 0o600),
        _ => fs::remove_file(note),
    };
    outcome
}

/// Storage that hangs must not hold up the agent.
pub fn ensure_in_background<'a>(users: impl Iterator<Item = &'a User>) {
    let users = Vec::from_iter(users.cloned());
    thread::spawn(move || users.iter().for_each(|user| _ = ensure(user)));
}

/// The folders at which volumes are mounted.
pub fn volumes() -> Vec<String> {
    let mounts = disk::text("/proc/self/mounts");
    mounts
        .lines()
        .filter_map(|line| line.split(' ').nth(1))
        .filter(|at| *at != "/")
        .map(str::to_owned)
        .collect()
}

/// Whether the home would be on the container's own file system. No volume is touched to find out,
/// as one may hang.
pub fn is_on_own_disk(user: &User, volumes: &[String]) -> bool {
    !volumes.iter().any(|at| Path::new(&user.home).starts_with(at))
}

pub fn failures() -> BTreeMap<String, String> {
    let notes = disk::read_dir(Path::new(FAILURES)).unwrap_or_default();
    notes
        .into_iter()
        .map(|(user, note)| (user, String::from_utf8_lossy(&note).into_owned()))
        .collect()
}

pub fn forget_failures() {
    let _ = fs::remove_dir_all(FAILURES);
}

fn make(user: &User) -> Result<()> {
    let home = Path::new(&user.home);
    if let Ok(found) = fs::metadata(home) {
        let owner = found.uid();
        ensure!(
            owner == user.uid || !Identity::is_root(),
            "the home {} belongs to UID {owner}: give it to UID {}, or name another home",
            user.home,
            user.uid
        );
        return Ok(());
    }
    let parent = home.parent().unwrap_or(home);
    let _ = fs::create_dir_all(parent);
    // In a folder that is open to all, anybody could otherwise move another's home away.
    if let Some(mode) =
        fs::metadata(parent).ok().map(|parent| parent.mode()).filter(|mode| mode & 0o002 != 0)
    {
        let _ = disk::make_dir(parent, mode | STICKY);
    }
    if run_as(user, "mkdir", &["-p", "-m", "700", "--", &user.home]).is_err() {
        make_as_root(user).with_context(|| {
            format!(
                "cannot make the home {}: mount a volume at {1}, and if that squashes root, \
                 give {1} mode 1777 or make the home there yourself",
                user.home,
                parent.display()
            )
        })?;
    }
    // Only a courtesy, and the home may be in use on another pod by now.
    let _ = run_as(user, "cp", &["-Rn", "/etc/skel/.", &user.home]);
    Ok(())
}

fn make_as_root(user: &User) -> std::io::Result<()> {
    DirBuilder::new().mode(0o700).create(&user.home)?;
    lchown(&user.home, Some(user.uid), Some(user.gid))
        .inspect_err(|_| _ = fs::remove_dir(&user.home))
}
