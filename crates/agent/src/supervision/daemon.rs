//! A daemon as a child: starting it, noticing its end, and keeping its last words.

mod complaints;

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use parking_lot::Mutex;

pub use self::complaints::Complaints;
use self::complaints::is_noise;
use crate::log::log;
use crate::os::disk;
use crate::os::process::{self, wait_until};
use crate::status::SharedStatus;

/// A daemon that ends sooner than this after its start has not really run.
pub const SETTLED: Duration = Duration::from_secs(10);
/// Until then, what a starting daemon complains of may pass by itself.
const PATIENCE: Duration = Duration::from_secs(5);
/// How long an open port is taken to stay open. Each look has the kernel walk the whole machine's
/// table of connections.
const PORT_TRUST: Duration = Duration::from_secs(10);

pub struct Daemon {
    name: &'static str,
    running: Option<Running>,
    next_start: Instant,
    delay: Duration,
    /// How it last ended, until it has run well again.
    last_exit: Option<String>,
    /// How it has failed, until somebody has taken note.
    pub crash: Option<String>,
}

struct Running {
    child: Child,
    since: Instant,
    seen_listening: Option<Instant>,
    complaints: Arc<Mutex<Complaints>>,
    log: JoinHandle<()>,
}

impl Running {
    fn words(&self) -> String {
        self.complaints.lock().to_string()
    }

    fn listens(&mut self, port: u16) -> bool {
        if self.seen_listening.is_none_or(|seen| seen.elapsed() > PORT_TRUST) {
            self.seen_listening = process::listens(port).then(Instant::now);
        }
        self.seen_listening.is_some()
    }
}

/// An end that the agent did not ask for.
pub struct Exit {
    /// False if it was told to stop or killed from outside, which says nothing about its
    /// configuration.
    pub own_fault: bool,
    pub lifetime: Duration,
    pub complaint: String,
}

impl Daemon {
    pub fn new(name: &'static str) -> Self {
        Self {
            name,
            running: None,
            next_start: Instant::now(),
            delay: Duration::ZERO,
            last_exit: None,
            crash: None,
        }
    }

    pub fn uptime(&self) -> Option<Duration> {
        self.running.as_ref().map(|running| running.since.elapsed())
    }

    pub fn is_due(&self) -> bool {
        self.running.is_none() && Instant::now() >= self.next_start
    }

    /// Cuts the wait before the next start short, for when the cause of the last end has gone.
    pub fn hurry(&mut self) {
        (self.next_start, self.delay) = (Instant::now(), Duration::ZERO);
    }

    pub fn last_exit(&self) -> Option<String> {
        self.last_exit.clone()
    }

    pub fn start(&mut self, mut command: Command) -> Result<()> {
        let reader = process::pipe_output(&mut command)?;
        let child = command.spawn().with_context(|| format!("cannot start {}", self.name))?;
        let complaints = Arc::new(Mutex::new(Complaints::default()));
        let shared = Arc::clone(&complaints);
        let log = thread::spawn(move || {
            for mut line in BufReader::new(reader).split(b'\n').map_while(Result::ok) {
                let text = String::from_utf8_lossy(&line);
                if is_noise(&text) {
                    continue;
                }
                shared.lock().note(&text);
                line.push(b'\n');
                let _ = std::io::stderr().write_all(&line);
            }
        });
        self.running =
            Some(Running { child, since: Instant::now(), seen_listening: None, complaints, log });
        Ok(())
    }

    pub fn complains_of(&self, words: &str) -> bool {
        self.running.as_ref().is_some_and(|running| running.words().contains(words))
    }

    /// Drops what it has complained of so far, which then is not blamed for a later end.
    pub fn forget_complaints(&self) {
        if let Some(running) = &self.running {
            running.complaints.lock().clear();
        }
    }

    pub fn check(&mut self) -> Option<Exit> {
        if self.uptime()? > SETTLED {
            (self.last_exit, self.delay) = (None, Duration::ZERO);
        }
        let status = self.running.as_mut()?.child.try_wait().ok()??;
        let running = self.running.take()?;
        // Its children may hold the pipe open, so the log's end cannot be counted on.
        wait_until(Duration::from_millis(200), || running.log.is_finished());
        let words = running.words();
        let separator = if words.is_empty() { "" } else { ": " };
        let complaint = format!("{} ended ({status}){separator}{words}", self.name);
        log!("{complaint}");
        self.next_start = Instant::now() + self.delay;
        self.delay = (self.delay * 2).clamp(Duration::from_millis(500), SETTLED);
        self.last_exit = Some(complaint.clone());
        self.crash = (!status.success()).then(|| complaint.clone());
        let own_fault =
            !status.success() && !matches!(status.signal(), Some(libc::SIGKILL | libc::SIGTERM));
        Some(Exit { own_fault, lifetime: running.since.elapsed(), complaint })
    }

    /// What it complains of, once it has run for this long, or else how it last ended.
    pub fn trouble(&self, patience: Duration) -> Option<String> {
        let overdue = self.running.as_ref().filter(|running| running.since.elapsed() > patience);
        overdue.map(Running::words).filter(|words| !words.is_empty()).or(self.last_exit())
    }

    /// Posts the state of a daemon that opens its port once it can serve, and until then may only
    /// complain.
    pub fn post_if_listening(&mut self, port: u16, shared: &SharedStatus) {
        let ready = self.running.as_mut().is_some_and(|running| running.listens(port));
        let problem = self.trouble(PATIENCE).filter(|_| !ready);
        shared.update(|status| (status.ready, status.problem) = (ready, problem));
    }

    pub fn pid(&self) -> Option<Pid> {
        self.running.as_ref().map(|running| process::id(&running.child))
    }

    /// The IDs of all but its first.
    pub fn threads(&self) -> BTreeSet<String> {
        let Some(pid) = self.pid().map(|pid| pid.to_string()) else { return BTreeSet::new() };
        let entries = disk::entries(format!("/proc/{pid}/task"));
        entries
            .map(|entry| entry.file_name().to_string_lossy().into_owned())
            .filter(|id| *id != pid)
            .collect()
    }

    pub fn signal(&self, signal: Signal) {
        self.pid().into_iter().for_each(|pid| _ = kill(pid, signal));
    }

    /// Sends SIGHUP once it catches that. A daemon that has just executed itself again for another
    /// reconfigure would die of it.
    pub fn reload(&self) {
        let Some(pid) = self.pid() else { return };
        let catches_it = || {
            let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
            let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:"))?;
            Some(u64::from_str_radix(caught.trim(), 16).ok()? & (1 << (libc::SIGHUP - 1)) != 0)
        };
        wait_until(PATIENCE, || catches_it() != Some(false));
        self.signal(Signal::SIGHUP);
    }

    /// Asks it to stop, and kills it if it has not within `limit`.
    pub fn stop(&mut self, limit: Duration) {
        self.signal(Signal::SIGTERM);
        if let Some(Running { mut child, .. }) = self.running.take() {
            if !process::wait_for(&mut child, limit) {
                let _ = child.kill();
            }
            let _ = child.wait();
        }
        self.hurry();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn end_of(script: &str) -> Exit {
        let mut command = Command::new("sh");
        command.args(["-c", script]);
        let mut daemon = Daemon::new("slurmd");
        daemon.start(command).unwrap();
        let mut exit = None;
        assert!(wait_until(Duration::from_secs(30), || {
            exit = daemon.check();
            exit.is_some()
        }));
        exit.unwrap()
    }

    #[test]
    fn a_reload_waits_until_the_daemon_can_take_it() {
        let (mut daemon, mut command) = (Daemon::new("slow"), Command::new("env"));
        // A shell cannot trap a signal that it was started ignoring, as under nohup.
        command.args(["--default-signal=HUP", "sh", "-c"]);
        command.arg("sleep 0.3; trap 'exit 7' HUP; for _ in $(seq 200); do sleep 0.05; done");
        daemon.start(command).unwrap();
        // Under qemu-user, a new process is at first the emulator, which catches every signal.
        let name = format!("/proc/{}/comm", daemon.pid().unwrap());
        assert!(wait_until(SETTLED, || std::fs::read(&name).unwrap() == b"sh\n"));
        daemon.reload();
        assert!(wait_until(SETTLED, || daemon.check().is_some()));
        assert_eq!(daemon.last_exit().unwrap(), "slow ended (exit status: 7)");
    }

    #[test]
    fn quotes_the_errors_of_a_daemon_that_fails() {
        let exit = end_of(
            "echo 'error: System GPU detection failed'; echo '[12:00] fatal: no such plugin' >&2; \
             exit 1",
        );
        assert!(exit.own_fault);
        assert_eq!(exit.complaint, "slurmd ended (exit status: 1): fatal: no such plugin");
    }

    #[test]
    fn an_open_port_is_trusted_for_a_while_and_for_one_run_only() {
        fn start(daemon: &mut Daemon) -> &mut Running {
            daemon.stop(Duration::from_secs(30));
            daemon.start(Command::new("true")).unwrap();
            daemon.running.as_mut().unwrap()
        }
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        // Nothing ever listens on port 0.
        let (open, closed) = (listener.local_addr().unwrap().port(), 0);
        let mut daemon = Daemon::new("slurmdbd");

        let running = start(&mut daemon);
        assert!(!running.listens(closed) && running.listens(open) && running.listens(closed));
        running.seen_listening = Instant::now().checked_sub(2 * PORT_TRUST);
        assert!(!running.listens(closed) && running.listens(open));
        assert!(!start(&mut daemon).listens(closed));
    }

    #[test]
    fn being_killed_is_not_its_fault() {
        assert!(!end_of("kill -KILL $$").own_fault);
    }
}
