//! Finding and running the image's programs.

use std::io::Read;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, anyhow, bail};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

/// The absolute path of a program, which Slurm's daemons need because they execute themselves again.
pub fn find(program: &str) -> Result<PathBuf> {
    let path = env::var("PATH").unwrap_or_default();
    env::split_paths(&path)
        .chain(["/usr/local/sbin", "/usr/sbin", "/usr/local/bin", "/usr/bin"].map(PathBuf::from))
        .map(|dir| dir.join(program))
        .find(|file| file.is_absolute() && file.is_file())
        .ok_or_else(|| anyhow!("the image has no {program} on its PATH ({path}): use an image that has it"))
}

/// Whether `done` came true in time.
pub fn wait_until(limit: Duration, mut done: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + limit;
    while !done() {
        if Instant::now() >= deadline {
            return false;
        }
        thread::sleep(Duration::from_millis(20));
    }
    true
}

/// Runs one of Slurm's commands, which can hang for as long as the controller is away, and returns its output.
pub fn slurm(program: &str, args: &[&str], limit: Duration) -> Result<String> {
    let (mut reader, writer) = std::io::pipe()?;
    let mut child = Command::new(find(program)?)
        .args(args)
        .stdin(Stdio::null())
        .stdout(writer)
        .spawn()
        .with_context(|| format!("cannot run {program}"))?;
    let output = thread::spawn(move || {
        let mut text = String::new();
        reader.read_to_string(&mut text).map(|_| text)
    });
    if !wait_until(limit, || !matches!(child.try_wait(), Ok(None))) {
        let _ = child.kill();
    }
    let status = child.wait()?;
    if !status.success() {
        bail!("{program} {} failed ({status})", args.join(" "));
    }
    Ok(output.join().map_err(|_| anyhow!("cannot read the output of {program}"))??)
}

/// Becomes `program`, unable to connect to anything.
pub fn exec_without_network(program: &str, args: &[&str]) -> Result<()> {
    let filter = SeccompFilter::new(
        [(libc::SYS_connect, Vec::new())].into(),
        SeccompAction::Allow,
        SeccompAction::Errno(libc::ECONNREFUSED.cast_unsigned()),
        env::consts::ARCH.try_into()?,
    )?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?).context("cannot install a seccomp filter")?;
    Err(Command::new(program).args(args).exec()).with_context(|| format!("cannot run {program}"))
}
