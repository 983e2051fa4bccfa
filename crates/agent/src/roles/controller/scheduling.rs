//! Pauses scheduling before slurmctld stops or reconfigures.
//!
//! From that moment it drops the messages that it has yet to send. A job that it had just started
//! would be saved as running and never launched, and later requeued or failed. Closed partitions
//! are the only way to hold its schedulers, and a new slurmctld opens them again by itself, unless
//! `ReconfigFlags` tells it to keep their state.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use slurmyard_protocol::field_of;

use super::liveness::ask;
use crate::os::{disk, process};
use crate::pod::conf::Conf;
use crate::slurm_cli::record::PATIENCE;

/// How long a job that has been started is given to be launched.
pub const LAUNCH: Duration = Duration::from_secs(1);
/// A line for each paused partition: its name, and the state that it had. It lies beside Slurm's
/// state, as another pod may be the one to resume.
const PAUSED: &str = "/slurmyard/state/paused-partitions";

/// Each partition that starts jobs: its name, its state, and the state that differs only in
/// starting none.
fn scheduling(shown: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    shown.lines().filter_map(|line| {
        match (field_of(line, "PartitionName=")?, field_of(line, "State=")?) {
            (name, state @ "UP") => Some((name, state, "DOWN")),
            (name, state @ "DRAIN") => Some((name, state, "INACTIVE")),
            _ => None,
        }
    })
}

fn partitions(patience: Duration) -> Result<String> {
    ask("scontrol", &["--all", "--oneliner", "show", "partition"], patience)
}

fn set(partition: &str, state: &str) -> Result<()> {
    let (partition, state) = (format!("PartitionName={partition}"), format!("State={state}"));
    ask("scontrol", &["update", &partition, &state], PATIENCE).map(drop)
}

fn has_sent_all(sdiag: &str) -> bool {
    ["Agent queue size:", "Agent count:"]
        .iter()
        .all(|title| sdiag.lines().any(|it| it.strip_prefix(title).map(str::trim) == Some("0")))
}

/// Returns once the jobs that were started have been launched.
pub fn pause(patience: Duration) -> Result<()> {
    let shown = partitions(patience)?;
    let lines = scheduling(&shown).map(|(name, state, _)| format!("{name} {state}\n"));
    // An attempt that was cut short has paused some already.
    disk::edit(Path::new(PAUSED), |earlier| earlier.to_owned() + &String::from_iter(lines))?;
    scheduling(&shown).try_for_each(|(name, _, paused)| set(name, paused))?;
    // A message to a worker that has gone stays in the queue.
    process::wait_until(LAUNCH, || {
        ask("sdiag", &[], PATIENCE).is_ok_and(|sdiag| has_sent_all(&sdiag))
    });
    Ok(())
}

/// For when a new slurmctld answers, on this configuration.
pub fn resume(conf: &Conf) -> Result<()> {
    let Ok(paused) = fs::read_to_string(PAUSED) else { return Ok(()) };
    if conf.keeps_partition_states() {
        let shown = partitions(PATIENCE)?;
        let exists = |name| shown.contains(&format!("PartitionName={name} "));
        let mut lines = paused.lines().filter_map(|line| line.split_once(' '));
        lines.try_for_each(|(name, state)| if exists(name) { set(name, state) } else { Ok(()) })?;
    }
    Ok(fs::remove_file(PAUSED)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paused_partition_takes_new_jobs_only_if_it_did_before() {
        let line = |state| format!("PartitionName=p{state} Default=NO State={state} TotalCPUs=2\n");
        let shown = ["UP", "DOWN", "DRAIN", "INACTIVE"].map(line).concat();
        assert_eq!(
            Vec::from_iter(scheduling(&shown)),
            [("pUP", "UP", "DOWN"), ("pDRAIN", "DRAIN", "INACTIVE")]
        );
    }

    #[test]
    fn a_message_is_unsent_while_it_is_queued_or_has_a_thread() {
        let sdiag = |queued, sending| {
            format!(
                "Agent queue size: {queued}\nAgent count:  {sending}\nDBD Agent queue size: 0\n"
            )
        };
        let sent = [(0, 0), (1, 0), (0, 10)].map(|(a, b)| has_sent_all(&sdiag(a, b)));
        assert_eq!(sent, [true, false, false]);
    }
}
