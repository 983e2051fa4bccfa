//! Finding and running the image's programs.

use std::ffi::OsStr;
use std::io::{self, PipeReader, Read};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use nix::unistd::Pid;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use slurmyard_protocol::release::Release;

/// The absolute path of a program, which Slurm's daemons need because they execute themselves
/// again.
pub fn find(program: &str) -> Result<PathBuf> {
    folders().into_iter().map(|dir| dir.join(program)).find(|file| file.is_file()).ok_or_else(
        || {
            let path = env::var("PATH").unwrap_or_default();
            anyhow!("the image has no {program} on its PATH ({path}): use an image that has it")
        },
    )
}

pub fn command(program: &str) -> Result<Command> {
    find(program).map(Command::new)
}

/// Where programs are looked for.
pub fn folders() -> Vec<PathBuf> {
    env::split_paths(&env::var("PATH").unwrap_or_default())
        .chain(["/usr/local/sbin", "/usr/sbin", "/usr/local/bin", "/usr/bin"].map(PathBuf::from))
        .chain([slurmyard_protocol::path::BORROWED.into()])
        .filter(|dir| dir.is_absolute())
        .collect()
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

/// Whether a child has ended in time.
pub fn wait_for(child: &mut Child, limit: Duration) -> bool {
    wait_until(limit, || !matches!(child.try_wait(), Ok(None)))
}

/// Runs a program that may hang, as Slurm's commands do for as long as the controller is away, and
/// returns its output. An error quotes its complaint.
pub fn run(program: &str, args: &[&str], limit: Duration) -> Result<String> {
    output(command(program)?.args(args), limit)
}

/// The release of one of Slurm's daemons, unless it names itself in an unknown way.
pub fn release(mut daemon: Command) -> Result<Option<Release>> {
    output(daemon.arg("-V"), Duration::from_secs(30)).map(|version| Release::parse(&version))
}

pub fn output(command: &mut Command, limit: Duration) -> Result<String> {
    let (status, output, complaint) = attempt(command, limit)?;
    let words = Vec::from_iter([command.get_program()].into_iter().chain(command.get_args()));
    ensure!(
        status.success(),
        "{} failed ({status}): {complaint}",
        words.join(OsStr::new(" ")).display()
    );
    Ok(output)
}

/// How a program ended, with its output and the end of its complaints.
pub fn attempt(command: &mut Command, limit: Duration) -> Result<(ExitStatus, String, String)> {
    fn drain(pipe: Option<impl Read + Send + 'static>) -> JoinHandle<String> {
        thread::spawn(move || {
            let mut bytes = Vec::new();
            let _ = pipe.map(|mut pipe| pipe.read_to_end(&mut bytes));
            String::from_utf8_lossy(&bytes).into_owned()
        })
    }
    let child = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut child =
        child.with_context(|| format!("cannot run {}", command.get_program().display()))?;
    let (output, complaints) = (drain(child.stdout.take()), drain(child.stderr.take()));
    if !wait_for(&mut child, limit) {
        let _ = child.kill();
        return Ok((
            child.wait()?,
            String::new(),
            format!("it took more than {} s", limit.as_secs()),
        ));
    }
    let complaints = complaints.join().unwrap_or_default();
    let last = Vec::from_iter(complaints.lines().map(str::trim));
    Ok((
        child.wait()?,
        output.join().unwrap_or_default(),
        last[last.len().saturating_sub(3)..].join("; "),
    ))
}

/// Gives a program no input, and one pipe for all that it writes. That ends only once the command
/// is dropped.
pub fn pipe_output(command: &mut Command) -> io::Result<PipeReader> {
    let (reader, writer) = io::pipe()?;
    command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
    Ok(reader)
}

pub fn id(child: &Child) -> Pid {
    Pid::from_raw(child.id().cast_signed())
}

/// Whether something in the pod listens on a TCP port. Connecting to find out would fill its log.
pub fn listens(port: u16) -> bool {
    !listeners(port).is_empty()
}

/// The UID of each socket that listens on a TCP port.
pub fn listeners(port: u16) -> Vec<u32> {
    let address = format!(":{port:04X}");
    let owner = |line: &str| match Vec::from_iter(line.split_whitespace().take(8))[..] {
        [_, local, _, "0A", _, _, _, uid] if local.ends_with(&address) => uid.parse::<u32>().ok(),
        _ => None,
    };
    let tables = ["/proc/net/tcp", "/proc/net/tcp6"].into_iter().flat_map(fs::read_to_string);
    tables.flat_map(|table| Vec::from_iter(table.lines().filter_map(owner))).collect()
}

/// Becomes `program`, unable to connect to anything.
pub fn exec_without_network(program: &str, args: &[&str]) -> Result<()> {
    let filter = SeccompFilter::new(
        [(libc::SYS_connect, Vec::new())].into(),
        SeccompAction::Allow,
        SeccompAction::Errno(libc::ECONNREFUSED.cast_unsigned()),
        env::consts::ARCH.try_into()?,
    )?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
        .context("cannot install a seccomp filter")?;
    Err(Command::new(program).args(args).exec()).with_context(|| format!("cannot run {program}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sees_a_listener_and_not_a_mere_connection() {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let client = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        assert_eq!(
            listeners(listener.local_addr().unwrap().port()),
            [nix::unistd::geteuid().as_raw()]
        );
        assert!(!listens(client.local_addr().unwrap().port()));
    }

    #[test]
    fn a_failure_quotes_the_program() {
        let error =
            run("sh", &["-c", "echo why >&2; exit 3"], Duration::from_secs(30)).unwrap_err();
        assert!(error.to_string().ends_with("failed (exit status: 3): why"), "{error}");
    }
}
