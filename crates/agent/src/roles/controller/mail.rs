//! Slurm's mail. `MailProg` only leaves each message in a folder, so that a slow relay holds up
//! nothing, and one that is down loses nothing. `slurmyard-mail` does the work.

use std::os::unix::process::CommandExt;
use std::process::Command;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::log::log;
use crate::os::{disk, process};
use crate::pod::setup::MAILER;
use crate::status::SharedStatus;

const OUTBOX: &str = "/run/slurmyard/outbox";
const LOOK_EVERY: Duration = Duration::from_secs(2);
const RETRY: Duration = Duration::from_secs(15);
const PATIENCE: Duration = Duration::from_secs(3600);

/// In `MailProg`'s own process.
pub fn post(subject: &str, recipients: &str) -> Result<()> {
    let error = Command::new(MAILER).args(["post", OUTBOX, subject, recipients]).exec();
    Err(error).with_context(|| format!("cannot run {MAILER}"))
}

pub fn deliver_in_background(shared: SharedStatus) {
    thread::spawn(move || {
        loop {
            let failure = disk::entries(OUTBOX).next().and_then(|_| deliver().err());
            let pause = if failure.is_some() { RETRY } else { LOOK_EVERY };
            shared.post_part("mail", failure);
            thread::sleep(pause);
        }
    });
}

fn deliver() -> Result<()> {
    let (status, dropped, complaint) =
        process::attempt(Command::new(MAILER).args(["deliver", OUTBOX]), PATIENCE)?;
    dropped.lines().for_each(|line| log!("{line}"));
    ensure!(status.success(), "{complaint}");
    Ok(())
}
