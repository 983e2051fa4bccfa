//! The duties of PID 1: reaping orphans and passing on signals.
//!
//! They have a process to themselves, so that the rest of the agent can wait for its own children.

use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use nix::sys::signal::{Signal, kill};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGTERM, SIGUSR2};
use signal_hook::iterator::Signals;

use super::{driver, process};

/// Runs the agent again with `args`, and ends as that process does.
pub fn run(args: &[&str]) -> Result<ExitCode> {
    let mut signals = Signals::new([SIGCHLD, SIGHUP, SIGINT, SIGTERM, SIGUSR2])?;
    let child = Command::new(std::env::current_exe()?)
        .args(args)
        .envs(driver::search_paths())
        .spawn()
        .context("cannot start the agent")?;
    let child = process::id(&child);
    for signal in &mut signals {
        if signal != SIGCHLD {
            let _ = kill(child, Signal::try_from(signal)?);
            continue;
        }
        loop {
            match waitpid(None, Some(WaitPidFlag::WNOHANG)) {
                Ok(WaitStatus::Exited(pid, code)) if pid == child => {
                    return Ok(ExitCode::from(code as u8));
                }
                Ok(WaitStatus::Signaled(pid, signal, _)) if pid == child => {
                    return Ok(ExitCode::from(128 + signal as u8));
                }
                Ok(WaitStatus::StillAlive) | Err(_) => break,
                Ok(_) => {}
            }
        }
    }
    Ok(ExitCode::FAILURE)
}
