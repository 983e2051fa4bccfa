//! One run of a check's script.

use std::collections::BTreeMap;
use std::io::Read;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};
use nix::sys::signal::{Signal, killpg};
use parking_lot::Mutex;
use slurmyard_protocol::checks::Check;

use crate::os::disk;
use crate::os::process::{self, wait_until};

const SCRIPTS: &str = "/run/slurmyard/checks";
/// What is kept of the output, in bytes at each end, and of its last line, in characters.
const KEEP: usize = 1000;
const MAX_WORDS: usize = 200;
/// Between SIGHUP and SIGKILL.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Debug, PartialEq)]
pub enum Outcome {
    Passed,
    Failed {
        words: String,
        output: String,
    },
    /// It says nothing of the worker, and is to be tried again.
    PutOff,
}

/// The start and the end of what a program wrote.
#[derive(Default)]
struct Ends {
    head: Vec<u8>,
    tail: Vec<u8>,
}

pub fn script(
    check: &Check,
    variables: &BTreeMap<String, String>,
    gives_way: &dyn Fn() -> bool,
) -> Result<Outcome> {
    let mut command = Command::new(install(check)?);
    command.envs(variables.iter().filter(|(name, _)| *name != "PATH"));
    Ok(watch(command, Duration::from_secs(check.timeout), gives_way)?.0)
}

/// Returns the script's path.
pub fn install(check: &Check) -> Result<PathBuf> {
    static WRITING: Mutex<()> = Mutex::new(());
    let (_only, file) = (WRITING.lock(), Path::new(SCRIPTS).join(&check.name));
    if std::fs::read(&file).ok().as_deref() != Some(check.script.as_bytes()) {
        disk::make_dir(SCRIPTS, 0o700)
            .and_then(|()| disk::write_atomically(&file, &check.script, 0o700))
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(file)
}

/// Runs a program and all that it starts. Returns the start of its output too.
pub fn watch(
    mut command: Command,
    limit: Duration,
    gives_way: &dyn Fn() -> bool,
) -> Result<(Outcome, String)> {
    let mut reader = process::pipe_output(command.process_group(0))?;
    let mut child = match command.spawn() {
        Ok(child) => child,
        // A script that was just written may still be open in a process that another thread is
        // starting.
        Err(error) if error.kind() == std::io::ErrorKind::ExecutableFileBusy => {
            return Ok((Outcome::PutOff, String::new()));
        }
        Err(error) => {
            let words = format!("it cannot be started, so look at its #! line: {error}");
            return Ok((Outcome::Failed { output: words.clone(), words }, String::new()));
        }
    };
    drop(command);
    let ends = Arc::new(Mutex::new(Ends::default()));
    let shared = Arc::clone(&ends);
    let log = thread::spawn(move || {
        let mut chunk = [0; 4096];
        while let Ok(count @ 1..) = reader.read(&mut chunk) {
            let Ends { head, tail } = &mut *shared.lock();
            head.extend(chunk[..count].iter().take(KEEP - head.len()));
            tail.extend(&chunk[..count]);
            tail.drain(..tail.len().saturating_sub(KEEP));
        }
    });

    let (began, group) = (Instant::now(), process::id(&child));
    wait_until(limit, || !matches!(child.try_wait(), Ok(None)) || gives_way());
    let (status, is_late) = (child.try_wait()?, began.elapsed() >= limit);
    let _ = killpg(group, Signal::SIGHUP);
    process::wait_for(&mut child, GRACE);
    let _ = killpg(group, Signal::SIGKILL);
    // One that is stuck in a driver cannot be killed, and must not hold up the verdict.
    thread::spawn(move || child.wait());
    wait_until(Duration::from_millis(200), || log.is_finished());

    let Ends { head, tail } = &*ends.lock();
    let output = String::from_utf8_lossy(tail).trim().to_owned();
    let outcome = match status {
        Some(status) if status.success() => Outcome::Passed,
        Some(status) => {
            Outcome::Failed { words: last_words(&output).unwrap_or(status.to_string()), output }
        }
        None if is_late => {
            Outcome::Failed { words: format!("no answer within {} s", limit.as_secs()), output }
        }
        None => Outcome::PutOff,
    };
    Ok((outcome, String::from_utf8_lossy(head).into_owned()))
}

/// The last line that is the script's own, made fit to be a reason in Slurm.
fn last_words(output: &str) -> Option<String> {
    let is_own = |line: &&str| {
        !line.is_empty() && !line.starts_with("salloc: ") && !line.starts_with("srun: ")
    };
    let line = output.lines().map(str::trim).rfind(is_own)?;
    Some(
        line.chars()
            .take(MAX_WORDS)
            .map(|c| if c.is_control() || c == '"' { ' ' } else { c })
            .collect(),
    )
}

/// From 0 to 1, and different on each worker.
pub fn chance() -> f64 {
    let nanoseconds = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_nanos());
    f64::from(nanoseconds % 1_000_000) / 1e6
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outcome(script: &str, seconds: u64, gives_way: bool) -> Outcome {
        let mut command = Command::new("sh");
        command.args(["-c", script]);
        watch(command, Duration::from_secs(seconds), &|| gives_way).unwrap().0
    }

    #[test]
    fn a_failure_is_told_in_the_scripts_last_line() {
        let Outcome::Failed { words, output } =
            outcome("seq 5000; printf 'GPU \"3\"\\tis gone\\n\\n' >&2; exit 1", 60, false)
        else {
            panic!("it passed");
        };
        assert_eq!(words, "GPU  3  is gone");
        assert!(output.len() <= KEEP && output.contains("4999\n5000\n"), "{output}");
        assert_eq!(
            outcome("exit 3", 60, false),
            Outcome::Failed { words: "exit status: 3".into(), output: String::new() }
        );
        assert_eq!(outcome("echo fine; sleep 600 &", 60, false), Outcome::Passed);
    }

    #[test]
    fn a_hang_is_a_failure_and_giving_way_to_a_job_is_not() {
        assert!(matches!(
            outcome("sleep 600", 1, false),
            Outcome::Failed { words, .. } if words == "no answer within 1 s"
        ));
        assert_eq!(outcome("sleep 600", 60, true), Outcome::PutOff);
    }
}
