//! Slurm's prologs and epilogs, which only pass the word to the running agent and wait for it.
//!
//! They never fail: Slurm would drain the worker or hold the job, where the agent has a better
//! answer.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::net::{UnixListener, UnixStream};
use std::{env, fs, thread};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::log::log;
use crate::os::disk;

/// Only Slurm's daemon runs as a user that can enter it.
const FOLDER: &str = "/run/slurmyard/hooks";
const SOCKET: &str = "/run/slurmyard/hooks/socket";

#[derive(Serialize, Deserialize)]
pub struct Call {
    pub hook: String,
    /// What Slurm told the hook of its job.
    pub variables: BTreeMap<String, String>,
}

impl Call {
    pub fn variable(&self, name: &str) -> &str {
        self.variables.get(name).map_or("", String::as_str)
    }

    pub fn job(&self) -> &str {
        self.variable("SLURM_JOB_ID")
    }
}

/// Returns when the agent has dealt with the call.
pub fn call(hook: &str) {
    let text = |text: std::ffi::OsString| text.to_string_lossy().into_owned();
    let variables = env::vars_os().map(|(name, value)| (text(name), text(value))).collect();
    let exchange = || {
        let mut stream = UnixStream::connect(SOCKET)?;
        writeln!(stream, "{}", serde_json::to_string(&Call { hook: hook.to_owned(), variables })?)?;
        io::copy(&mut stream, &mut io::sink())
    };
    if let Err(error) = exchange() {
        log!("cannot reach the agent for {hook}: {error}");
    }
}

/// Deals with each call in a thread of its own. The function that comes with it says whether the
/// hook still waits.
pub fn serve(answer: impl Fn(&Call, &dyn Fn() -> bool) + Clone + Send + 'static) -> Result<()> {
    let _ = fs::remove_file(SOCKET);
    let listener = disk::make_dir(FOLDER, 0o700)
        .and_then(|()| UnixListener::bind(SOCKET))
        .with_context(|| format!("cannot listen on {SOCKET}"))?;
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let answer = answer.clone();
            thread::spawn(move || {
                let line =
                    BufReader::new(&stream).lines().next().and_then(Result::ok).unwrap_or_default();
                if let Ok(call) = serde_json::from_str(&line) {
                    answer(&call, &|| (&stream).write_all(b".").is_ok());
                }
            });
        }
    });
    Ok(())
}
