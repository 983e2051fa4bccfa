//! A notebook is an ordinary batch job, which leaves word in its owner's home of how to reach it.

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};
use slurmyard_protocol::path;

use crate::inquiry::{self, Slurm, words};
use crate::job::Job;
use crate::units::{read_seconds, time_option};

/// The agent's verb that the job runs.
pub const SERVE: &str = "serve-notebook";
/// In the owner's home.
pub const FOLDER: &str = ".slurmyard/notebooks";
/// In seconds.
const TIME: u64 = 4 * 3600;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Jupyterlab,
    CodeServer,
}

/// Only the owner can read it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contact {
    pub port: u16,
    pub secret: String,
}

impl Contact {
    /// What code-server takes for the secret's hash, and for its session cookie.
    pub fn hashed(&self) -> String {
        let hash = ring::digest::digest(&ring::digest::SHA256, self.secret.as_bytes());
        hash.as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

impl Kind {
    /// Also the job's.
    pub fn name(self) -> &'static str {
        match self {
            Self::Jupyterlab => "jupyterlab",
            Self::CodeServer => "code-server",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::Jupyterlab, Self::CodeServer].into_iter().find(|kind| kind.name() == name)
    }

    /// To be run in the home. The name is what makes the job a notebook, so it comes last.
    pub async fn sbatch(self, owner: &impl Slurm, options: &[String]) -> Vec<String> {
        let ours = [
            format!("--job-name={}", self.name()),
            format!("--output={FOLDER}/%j.log"),
            format!("--wrap=exec {} {SERVE} {}", path::AGENT, self.name()),
        ];
        let time = format!("--time={}", time_option(default_time(owner, options).await));
        [&words(&["sbatch", "--parsable", "--no-requeue", &time]), options, &ours].concat()
    }

    /// Where it serves its first page, on its own port.
    pub fn page(self, job: u32, contact: &Contact) -> String {
        match self {
            Self::Jupyterlab => format!("{}lab?token={}", base_url(job), contact.secret),
            Self::CodeServer => format!("/ (the password is {})", contact.secret),
        }
    }
}

/// One that is forgotten must end. `--time-min` is no way to fit a partition's limit, as Slurm then
/// also cuts a job short to start it sooner.
async fn default_time(owner: &impl Slurm, options: &[String]) -> u64 {
    let limits = owner.run(words(&["sinfo", "--noheader", "--format=%P %l"])).await;
    time_within(&limits.unwrap_or_default(), &options.join(" "))
}

fn time_within(limits: &str, options: &str) -> u64 {
    let mut words = options.split([' ', '=']);
    let named = words.find_map(|it| it.strip_prefix("--partition").or(it.strip_prefix("-p")));
    let named = named.and_then(|it| if it.is_empty() { words.next() } else { Some(it) });
    let is_meant =
        |name: &str| named.map_or(name.ends_with('*'), |it| it == name.trim_end_matches('*'));
    let own = limits.lines().filter_map(|it| it.split_once(' ')).find(|(name, _)| is_meant(name));
    own.and_then(|(_, limit)| read_seconds(limit)).map_or(TIME, |limit| TIME.min(limit as u64))
}

pub fn base_url(job: u32) -> String {
    format!("/notebook/{job}/")
}

/// From what `sbatch --parsable` has printed, after whatever a profile has.
pub fn submitted(output: &str) -> Result<String> {
    let id = output.lines().last().and_then(|line| line.split(';').next()).unwrap_or_default();
    Ok(inquiry::check_id(id.trim()).context("sbatch has named no job")?.to_owned())
}

/// `None` until the notebook listens.
pub async fn contact(owner: &impl Slurm, job: u32) -> Result<Option<Contact>> {
    let read = format!("cat \"$HOME/{FOLDER}/{job}.json\" 2> /dev/null || true");
    let output = owner.run(words(&["sh", "-c", &read])).await?;
    Ok(output.lines().last().and_then(|line| serde_json::from_str(line).ok()))
}

pub enum Progress {
    /// With what it waits for.
    Starting(String),
    Ready(Box<Job>, Kind, Contact),
}

pub async fn progress(owner: &impl Slurm, id: &str) -> Result<Progress> {
    let job = inquiry::queued(owner, inquiry::check_id(id)?).await?.into_iter().next();
    let Some(job) = job.filter(|job| !job.is_over()) else {
        bail!("job {id} has ended: its output is in ~/{FOLDER}/{id}.log");
    };
    let kind = Kind::named(&job.name).with_context(|| format!("job {id} is no notebook"))?;
    if job.is_waiting() {
        return Ok(Progress::Starting(format!("job {id} waits because {}", job.why_waiting())));
    }
    Ok(match contact(owner, job.number).await? {
        Some(contact) => Progress::Ready(job.into(), kind, contact),
        None => Progress::Starting(format!("job {id} is starting {}", kind.name())),
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_notebook_gets_four_hours_or_all_that_its_partition_allows() {
        let limits = "all* 2:00:00\nshort 30:00\nlong infinite\nweek 7-00:00:00";
        let options = ["", "--mem=1G -p short", "-pshort", "--partition=long", "--partition week"];
        assert_eq!(options.map(|it| super::time_within(limits, it) / 60), [120, 30, 30, 240, 240]);
    }
}
