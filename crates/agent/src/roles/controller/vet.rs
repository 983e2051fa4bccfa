//! Tries a configuration on a scratch slurmctld, which has a copy of the state and can touch
//! nothing.

use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, bail, ensure};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::gethostname;
use slurmyard_protocol::{ENABLE_IPV6, path};

use crate::os::{disk, process};
use crate::pod::conf::{self, Conf};
use crate::supervision::daemon::Complaints;

const LIMIT: Duration = Duration::from_secs(60);
/// Logged once every plugin has loaded. "Running as primary" comes before the scheduler's.
const PASSED: &str = "_slurmctld_background pid";
/// The only sign that jobs are about to be killed because their partition is gone.
const ORPHANED_JOB: &str = "Invalid partition (";

/// Hooks, which the scratch controller must not run.
const PROGRAMS: [&str; 11] = [
    "epilogslurmctld",
    "mailprog",
    "prologslurmctld",
    "rebootprogram",
    "resumefailprogram",
    "resumeprogram",
    "resvepilog",
    "resvprolog",
    "slurmctldprimaryoffprog",
    "slurmctldprimaryonprog",
    "suspendprogram",
];

/// Settings that name what only slurmdbd knows, which the scratch controller cannot ask.
const NEED_DATABASE: [&str; 5] =
    ["allowqos", "denyqos", "priorityweighttres", "qos", "tresbillingweights"];

/// An error quotes Slurm's complaint. `named` is every partition that a job names, if the real
/// controller could be asked. Its saved state lags.
pub fn vet(slurmctld: &Path, candidate: &Conf, named: Option<&str>) -> Result<()> {
    for name in named.unwrap_or_default().split(['\n', ',']).filter(|name| !name.is_empty()) {
        let is_kept = candidate
            .main()
            .lines()
            .any(|line| line.split(' ').next() == Some(&format!("PartitionName={name}")));
        ensure!(is_kept, "it removes the partition {name}, which a job still names");
    }
    let dir = Path::new(path::RUN).join("vet");
    let _ = fs::remove_dir_all(&dir);
    let verdict = prepare(&dir, candidate)
        .context("cannot set up a scratch slurmctld")
        .and_then(|()| run(&dir, slurmctld, named.is_none()));
    let _ = fs::remove_dir_all(&dir);
    verdict
}

fn prepare(dir: &Path, candidate: &Conf) -> Result<()> {
    disk::make_dir(dir.join("state"), 0o700)?;
    for entry in fs::read_dir(path::SLURMCTLD_STATE)?.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        // Triggers would run programs. A file that vanishes is one that slurmctld is replacing.
        if entry.path().is_file() && !name.starts_with("trigger_state") && !name.ends_with(".new") {
            let _ = fs::copy(entry.path(), dir.join("state").join(name));
        }
    }
    let mut key = [0; 32];
    fs::File::open("/dev/urandom")?.read_exact(&mut key)?;
    disk::write_atomically(dir.join("key"), key, 0o600)?;
    let text =
        defuse(candidate.main(), &dir.display().to_string(), &gethostname()?.to_string_lossy());
    candidate.with_main(text).write(&dir.join("conf"))
}

/// Rewrites slurm.conf so that a second controller can run beside the real one. Lines keep their
/// numbers.
fn defuse(text: &str, dir: &str, host: &str) -> String {
    let loopback = if text.contains(ENABLE_IPV6) { "::1" } else { "127.0.0.1" };
    let own = [
        // The real one's socket would be unlinked.
        "AuthInfo=disable_sack".to_owned(),
        "SlurmctldDebug=debug3".to_owned(),
        format!("SlurmctldHost={host}({loopback})"),
        // Whoever is named in the real pid file would be killed.
        format!("SlurmctldPidFile={dir}/pid"),
        "SlurmctldPort=6816".to_owned(),
        format!("StateSaveLocation={dir}/state"),
    ];
    let has_database = text.lines().any(|line| conf::key(line) == "accountingstoragetype");
    let needs_database = |key: &str| {
        has_database && (key.starts_with("accountingstorage") || NEED_DATABASE.contains(&key))
    };
    let lines = text.lines().map(|line| match conf::key(line) {
        key if needs_database(&key) => String::new(),
        key if key == "partitionname" => {
            Vec::from_iter(line.split(' ').filter(|word| !needs_database(&conf::key(word))))
                .join(" ")
        }
        key if PROGRAMS.contains(&key.as_str()) => format!("{key}=/bin/true"),
        key if key.starts_with("jobcomp")
            || key.ends_with("logfile")
            || key == "slurmschedloglevel" =>
        {
            String::new()
        }
        key if own.iter().any(|line| conf::key(line) == key) => String::new(),
        _ => line.to_owned(),
    });
    lines.chain(own.iter().cloned()).map(|line| line + "\n").collect()
}

fn run(dir: &Path, slurmctld: &Path, trust_saved_jobs: bool) -> Result<()> {
    // Without the network, as it would otherwise call the real workers about the jobs in its state.
    let mut command = Command::new(std::env::current_exe()?);
    command
        .arg("isolate")
        .arg(slurmctld)
        .arg("-D")
        .env("SLURM_CONF", dir.join("conf/slurm.conf"))
        .env("SLURM_SACK_KEY", dir.join("key"))
        .process_group(0);
    let reader = process::pipe_output(&mut command)?;
    let mut child = command.spawn()?;
    drop(command);
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(reader).split(b'\n').map_while(Result::ok).try_for_each(|l| sender.send(l))
    });

    let deadline = Instant::now() + LIMIT;
    let scratch = format!("{}/conf/", dir.display());
    let lines = std::iter::from_fn(|| {
        lines.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
    });
    let lines = lines.map(|line| String::from_utf8_lossy(&line).replace(&scratch, ""));
    let verdict = judge(lines.filter(|line| trust_saved_jobs || !line.contains(ORPHANED_JOB)));
    let _ = killpg(process::id(&child), Signal::SIGKILL);
    child.wait()?;
    verdict
}

fn judge(log: impl Iterator<Item = String>) -> Result<()> {
    let (mut complaints, mut last) = (Complaints::default(), String::new());
    for line in log {
        if line.contains(PASSED) {
            return Ok(());
        }
        if let Some(start) = line.find(ORPHANED_JOB) {
            bail!("it removes a partition that a job still names: {}", &line[start..]);
        }
        complaints.note(&line);
        last = line;
    }
    match complaints.to_string() {
        words if words.is_empty() => {
            bail!("a scratch slurmctld did not come up on it; its last line was: {last}")
        }
        words => bail!(words),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scratch_controller_shares_nothing_with_the_real_one() {
        let real = "slurmctldPidFile=/run/real.pid\nPrologSlurmctld=/hook\nJobCompLoc=/jobs\n\
                    SlurmctldLogFile=/log\nMaxArraySize=5\nAuthInfo=use_client_ids\n";
        let expected = "\nprologslurmctld=/bin/true\n\n\nMaxArraySize=5\n\nAuthInfo=disable_sack\n\
                        SlurmctldDebug=debug3\nSlurmctldHost=h(127.0.0.1)\n\
                        SlurmctldPidFile=/s/pid\n\
                        SlurmctldPort=6816\nStateSaveLocation=/s/state\n";
        assert_eq!(defuse(real, "/s", "h"), expected);
    }

    #[test]
    fn what_only_the_database_knows_is_left_out() {
        let real = "AccountingStorageType=x\nAccountingStorageEnforce=qos\n\
            PartitionName=a QOS=high MaxTime=1\n";
        assert!(defuse(real, "/s", "h").starts_with("\n\nPartitionName=a MaxTime=1\n"));
        assert!(
            defuse("PartitionName=a QOS=high\n", "/s", "h")
                .starts_with("PartitionName=a QOS=high\n")
        );
    }

    #[test]
    fn verdicts() {
        let judge =
            |log: &str| judge(log.lines().map(str::to_owned)).map_err(|error| error.to_string());
        assert_eq!(judge("error: harmless\ndebug3: _slurmctld_background pid = 9"), Ok(()));
        assert_eq!(
            judge("Running as primary controller\nfatal: no plugin"),
            Err("fatal: no plugin".into())
        );
        let orphan =
            judge("Invalid partition (gpu) for JobId=4\ndebug3: _slurmctld_background pid = 9");
        assert!(orphan.unwrap_err().ends_with("Invalid partition (gpu) for JobId=4"));
    }
}
