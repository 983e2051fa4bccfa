//! Keeping daemons running, each with its own log, and reaping whatever else ends.

use std::collections::HashMap;
use std::fs::File;
use std::time::Duration;

use anyhow::{Context, Result};
use nix::unistd::Pid;

use super::layout;
use crate::process::command;

#[derive(Default)]
pub struct Supervisor {
    /// The name and the command line of each daemon.
    daemons: HashMap<Pid, (String, String)>,
}

impl Supervisor {
    pub fn start(&mut self, name: &str, line: &str) -> Result<()> {
        let log = open_log(name)?;
        let mut daemon = command(line);
        // Memory is plentiful and processors are not, so Go collects its garbage less often. With
        // no processor idle, a second thread only spins and wakes the first.
        daemon.env("GOGC", "400").envs(layout::is_lean().then_some(("GOMAXPROCS", "1")));
        // But with 20,000 pods, the API server would then take most of the machine's.
        daemon.env("GOMEMLIMIT", "9GiB");
        let child = daemon.stdout(log.try_clone()?).stderr(log).spawn();
        let id = child.with_context(|| format!("cannot start {name}"))?.id();
        self.daemons.insert(Pid::from_raw(id.try_into()?), (name.into(), line.into()));
        Ok(())
    }

    /// Returns only on failure.
    pub fn run(mut self) -> Result<()> {
        loop {
            let status = nix::sys::wait::wait().context("cannot wait for the daemons")?;
            if let Some((name, line)) = status.pid().and_then(|pid| self.daemons.remove(&pid)) {
                eprintln!(
                    "{name} ended ({status:?}) and will be started again: see {}",
                    layout::log(&name)
                );
                std::thread::sleep(Duration::from_secs(1));
                self.start(&name, &line)?;
            }
        }
    }
}

pub fn open_log(name: &str) -> Result<File> {
    let path = layout::log(name);
    File::options()
        .create(true)
        .append(true)
        .open(&path)
        .with_context(|| format!("cannot open {path}"))
}
