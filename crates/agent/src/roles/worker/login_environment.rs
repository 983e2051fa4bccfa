//! The environment that a user has after logging in, for `--export`, `--get-user-env` and
//! `scrontab`.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use nix::sys::memfd::{MFdFlags, memfd_create};
use nix::sys::signal::{Signal, killpg};
use slurmyard_protocol::env::{DEFAULT_LANG, is_passed_on};
use slurmyard_protocol::path;

use crate::log::log;
use crate::os::process;
use crate::pod::users;

/// The verb by which a login shell shows what it has made of its environment.
pub const PRINT: &str = "print-environment";
/// Ends whatever a profile prints.
const START: &[u8] = b"\0slurmyard\0";
/// Slurm's own limit.
const PATIENCE: Duration = Duration::from_secs(120);
/// A job can get here a moment before its new user does.
const NEW_USER: Duration = Duration::from_secs(20);
const MAX_BYTES: u64 = 16 << 20;

pub fn print() -> Result<()> {
    Ok(io::stdout().write_all(&[START, &fs::read("/proc/self/environ")?].concat())?)
}

/// Prints it as Slurm reads it, with a NUL after each variable. This process becomes the user.
pub fn fetch(name: &str) -> Result<()> {
    let mut user = None;
    process::wait_until(NEW_USER, || {
        user = process::run("getent", &["--", "passwd", name], NEW_USER)
            .ok()
            .and_then(|it| users::entries::parse(&it));
        user.is_some()
    });
    let user = user.with_context(|| format!("this worker has no user {name}"))?;
    let of_container = fs::read("/proc/1/environ").unwrap_or_default();
    let of_container = String::from_utf8_lossy(&of_container);
    let passed_on = of_container
        .split('\0')
        .filter_map(|it| it.split_once('='))
        .filter(|(it, _)| is_passed_on(it));
    users::become_user(&user)?;
    let mut output = File::from(memfd_create("environment", MFdFlags::MFD_CLOEXEC)?);
    let mut shell = Command::new(&user.shell);
    shell.arg0(format!("-{}", user.shell.rsplit('/').next().unwrap_or_default()));
    shell.args(["-c", &format!("exec {} {PRINT}", path::AGENT)]).env_clear();
    shell.env("LANG", DEFAULT_LANG).envs(passed_on);
    shell.envs([
        ("HOME", &*user.home),
        ("SHELL", &user.shell),
        ("USER", name),
        ("LOGNAME", name),
        ("ENVIRONMENT", "BATCH"),
    ]);
    shell.current_dir(if fs::read_dir(&user.home).is_ok() { &user.home } else { "/" });
    shell.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(Stdio::null()).process_group(0);
    let mut child =
        shell.spawn().with_context(|| format!("cannot run the shell of {name}, {}", user.shell))?;
    process::wait_for(&mut child, PATIENCE);
    let _ = killpg(process::id(&child), Signal::SIGKILL);

    let mut printed = Vec::new();
    output.rewind().and_then(|()| output.take(MAX_BYTES).read_to_end(&mut printed))?;
    let mut variables = printed
        .windows(START.len())
        .position(|it| it == START)
        .map(|at| printed[at + START.len()..].to_vec());
    if variables.is_none() {
        // A profile that starts another shell, or ends this one, should not cost its owner the job.
        log!("the login shell of {name} did not show its environment, so the job gets a plain one");
        let line = |(name, value): (&OsStr, Option<&OsStr>)| {
            Some([name.as_bytes(), b"=", value?.as_bytes(), b"\0"].concat())
        };
        variables = Some(shell.get_envs().filter_map(line).flatten().collect());
    }
    ensure!(
        io::stdout().write_all(&variables.unwrap_or_default()).is_ok(),
        "slurmd has stopped reading"
    );
    Ok(())
}
