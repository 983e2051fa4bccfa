//! Runs a check's script under `salloc`, with this worker and idle ones of its set.

use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use slurmyard_protocol::checks::{Allocation, Check};

use super::run::{self, Outcome};
use crate::os::process;
use crate::slurm_cli::record::{PATIENCE, Record};

/// How long Slurm may take to grant workers that were just seen idle, in seconds.
const GRANT: u64 = 10;

pub fn run(check: &Check, allocation: &Allocation, worker: &str) -> Result<Outcome> {
    let Some(own) = Record::read(worker).ok().filter(|own| own.is(&["IDLE"]) && !own.is_closed())
    else {
        return Ok(Outcome::PutOff);
    };
    let partition = own.field("Partitions").split(',').next().unwrap_or_default();
    let count = allocation.workers.saturating_sub(1);
    let Partners::Idle(first) = partners(worker, partition, count, &[]) else {
        return Ok(Outcome::PutOff);
    };
    let outcome = attempt(check, allocation, partition, worker, &first)?;
    if count == 0 || !matches!(outcome, Outcome::Failed { .. }) {
        return Ok(outcome);
    }
    // The fault may be a partner's. The others may be busy with this same check, which has a time
    // limit.
    let deadline = Instant::now() + Duration::from_secs(check.timeout + GRANT);
    loop {
        match partners(worker, partition, count, &first) {
            Partners::Idle(others) => {
                return attempt(check, allocation, partition, worker, &others);
            }
            Partners::Busy if Instant::now() < deadline => sleep(Duration::from_secs(1)),
            _ => return Ok(outcome),
        }
    }
}

#[derive(Debug, PartialEq)]
enum Partners {
    Idle(Vec<String>),
    /// There are enough once they have finished their jobs, or Slurm does not say.
    Busy,
    TooFew,
}

fn partners(worker: &str, partition: &str, count: usize, tried: &[String]) -> Partners {
    if count == 0 {
        return Partners::Idle(Vec::new());
    }
    let args = ["--noheader", "--Node", "--partition", partition, "--format=%N %t"];
    let listing = process::run("sinfo", &args, PATIENCE);
    listing.map_or(Partners::Busy, |listing| choose(&listing, worker, count, tried))
}

/// Workers that are asleep are left so.
fn choose(listing: &str, worker: &str, count: usize, tried: &[String]) -> Partners {
    let set = |name: &str| name.rsplit_once('-').map(|(set, _)| set.to_owned());
    let with_state = |states: &[&str]| {
        let all = listing.lines().filter_map(|line| line.split_once(' '));
        let names =
            all.filter(|(_, state)| states.contains(state)).map(|(name, _)| name.to_owned());
        Vec::from_iter(
            names
                .filter(|name| name != worker && set(name) == set(worker) && !tried.contains(name)),
        )
    };
    let mut idle = with_state(&["idle"]);
    let start = (run::chance() * idle.len() as f64) as usize;
    idle.rotate_left(start);
    match idle.get(..count) {
        Some(chosen) => Partners::Idle(chosen.to_vec()),
        None if with_state(&["idle", "plnd", "alloc", "mix", "comp"]).len() >= count => {
            Partners::Busy
        }
        None => Partners::TooFew,
    }
}

fn attempt(
    check: &Check,
    allocation: &Allocation,
    partition: &str,
    worker: &str,
    partners: &[String],
) -> Result<Outcome> {
    let workers = Vec::from_iter([worker].into_iter().chain(partners.iter().map(String::as_str)));
    let mut command = process::command("salloc")?;
    command.args([
        format!("--job-name=slurmyard-check-{}", check.name),
        format!("--immediate={GRANT}"),
        format!("--time={}", check.timeout.div_ceil(60) + 1),
        format!("--partition={partition}"),
        format!("--nodes={}", workers.len()),
        format!("--nodelist={}", workers.join(",")),
        "--exclusive".to_owned(),
    ]);
    command.args(&allocation.options).arg(run::install(check)?);
    let (outcome, head) =
        run::watch(command, Duration::from_secs(check.timeout + GRANT), &|| false)?;
    match outcome {
        _ if head.contains("Granted job allocation") => {}
        _ if ["busy", "Unable to allocate resources", "Unable to contact"]
            .iter()
            .any(|sign| head.contains(sign)) =>
        {
            return Ok(Outcome::PutOff);
        }
        Outcome::PutOff => return Ok(Outcome::PutOff),
        _ => bail!("Slurm does not take its job: {}", head.lines().next().unwrap_or_default()),
    }
    Ok(match outcome {
        Outcome::Failed { words, output } if !partners.is_empty() => {
            Outcome::Failed { words: format!("{words} (with {})", partners.join(",")), output }
        }
        other => other,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_partner_that_is_only_busy_is_waited_for() {
        let second = |state| {
            let listing = format!("cpu-0 idle\ncpu-1 idle\ncpu-2 {state}\ngpu-0 idle");
            choose(&listing, "cpu-0", 1, &["cpu-1".into()])
        };
        assert_eq!(second("idle"), Partners::Idle(vec!["cpu-2".into()]));
        assert_eq!(["alloc", "comp"].map(second), [Partners::Busy, Partners::Busy]);
        assert_eq!(["drain", "idle~"].map(second), [Partners::TooFew, Partners::TooFew]);
    }
}
