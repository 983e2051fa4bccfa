//! Becomes the user that one of the console's orders names, and then its command.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{Seek, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use nix::sys::memfd::{MFdFlags, memfd_create};
use slurmyard_protocol::console::Order;
use slurmyard_protocol::path;
use slurmyard_slurm::queue::ENVIRONMENT;

use crate::os::process;
use crate::pod::authorized_keys::await_account;
use crate::pod::users::{self, home};

/// The order is on standard input, from the running agent, which has checked it.
pub fn carry_out() -> Result<()> {
    let order: Order = serde_json::from_reader(std::io::stdin().lock())?;
    let (program, arguments) = order.command.split_first().context("there is no command")?;
    let mut command = Command::new(process::find(program)?);
    command.args(arguments).env_clear().envs(ENVIRONMENT).env("SLURM_CONF", path::SLURM_CONF);
    command.env("PATH", std::env::join_paths(process::folders())?);
    match &order.user {
        None => ensure!(only_reads(&order.command), "only a user can do that"),
        Some(name) => {
            let user = users::find(name)?;
            if order.as_after_login {
                await_account(name);
                home::ensure(&user)?;
                let mut profile = Command::new(path::AGENT);
                profile.args(["login-environment", name]).stdin(Stdio::null());
                let variables = profile.output()?.stdout;
                command.env_clear().envs(variables.split(|byte| *byte == 0).filter_map(variable));
            }
            users::become_user(&user)?;
            command.env("HOME", &user.home);
            command.current_dir(if std::fs::read_dir(&user.home).is_ok() {
                &user.home
            } else {
                "/"
            });
        }
    }
    // Unlike a pipe of root's, the user can open this again as /dev/stdin.
    let mut input = File::from(memfd_create("input", MFdFlags::MFD_CLOEXEC)?);
    input.write_all(order.input.as_bytes()).and_then(|()| input.rewind())?;
    Err(command.stdin(input).exec()).with_context(|| format!("cannot run {program}"))
}

fn variable(line: &[u8]) -> Option<(&OsStr, &OsStr)> {
    let at = line.iter().position(|byte| *byte == b'=')?;
    Some((OsStr::from_bytes(&line[..at]), OsStr::from_bytes(&line[at + 1..])))
}

fn only_reads(command: &[String]) -> bool {
    matches!(
        Vec::from_iter(command.iter().map(String::as_str))[..],
        ["sacct" | "sinfo" | "squeue", ..] | ["sacctmgr" | "scontrol", "show", ..]
    )
}
