//! One run of a job, whether `squeue` or `sacct` has told of it.

use serde::Serialize;
use slurmyard_slurm::model::PLACEHOLDER;

use crate::summary::Summary;
use crate::units::read_size;

/// Times are in seconds, and sizes in MiB.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Job {
    /// As people write it, such as `7`, `7_3` or `7+1`.
    pub id: String,
    /// Its own, also in an array.
    pub number: u32,
    pub name: String,
    pub user: String,
    pub uid: u32,
    pub account: String,
    pub partition: String,
    pub state: String,
    pub reason: String,
    pub dependency: String,
    pub exit_status: u32,
    pub signal: u32,
    pub cancelled_by: Option<u32>,
    pub submitted: Option<i64>,
    /// For one that waits, Slurm's estimate.
    pub started: Option<i64>,
    pub ended: Option<i64>,
    pub elapsed: u64,
    pub time_limit: Option<u64>,
    pub resources: Resources,
    /// A host list.
    pub workers: String,
    /// Where its script runs. Only `squeue` tells.
    pub first_worker: String,
    pub failed_worker: String,
    pub is_batch: bool,
    pub restarts: u32,
    pub folder: String,
    /// With Slurm's patterns still in it.
    #[serde(skip)]
    pub output_pattern: String,
    pub comment: String,
    #[serde(skip)]
    pub admin_comment: String,
    pub submit_line: String,
    /// These two are Slurm's own, of the steps that have ended.
    pub cpu_seconds: Option<f64>,
    pub peak_memory: Option<u64>,
}

/// Of all its workers together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Resources {
    pub workers: u64,
    pub cpus: u64,
    pub memory: u64,
    pub gpus: u64,
}

impl Resources {
    /// From a list such as `cpu=2,mem=1G,node=1,gres/gpu=1`.
    pub fn parse(tres: &str) -> Self {
        let of =
            |name: &str| tres.split(',').find_map(|it| it.strip_prefix(name)?.strip_prefix('='));
        let count = |name| of(name).and_then(|it| it.parse().ok()).unwrap_or(0);
        let memory = of("mem").and_then(read_size).unwrap_or(0);
        Self { workers: count("node").max(1), cpus: count("cpu"), memory, gpus: count("gres/gpu") }
    }

    pub fn memory_on_each(&self) -> u64 {
        self.memory / self.workers.max(1)
    }
}

impl Job {
    /// For a job that stands for pods: their namespace, and the name of what made them.
    pub fn pods(&self) -> Option<&str> {
        self.comment.strip_prefix(PLACEHOLDER).filter(|_| !self.is_batch)?.split(':').next()
    }

    pub fn is_waiting(&self) -> bool {
        ["PENDING", "REQUEUE_HOLD", "RESV_DEL_HOLD", "SPECIAL_EXIT"].contains(&&*self.state)
    }

    pub fn is_over(&self) -> bool {
        slurmyard_slurm::queue::phase(&self.state) == slurmyard_slurm::model::Phase::Over
    }

    /// That of this run. An earlier one's stays in the comment until it is written over.
    pub fn summary(&self) -> Option<Summary> {
        Summary::parse(&self.admin_comment).filter(|it| Some(it.start) == self.started)
    }

    /// The file with a batch job's standard output.
    pub fn output(&self) -> Option<String> {
        let array = self.id.split_once('_');
        let pattern = match &*self.output_pattern {
            _ if !self.is_batch => return None,
            "" if array.is_some() => "slurm-%A_%a.out",
            "" => "slurm-%j.out",
            own => own,
        };
        let (number, mut rest, mut file) = (self.number.to_string(), pattern, String::new());
        let first = slurmyard_slurm::hostlist::expand(&self.workers).unwrap_or_default();
        // With a backslash, Slurm replaces nothing.
        while let Some((before, after)) = rest.split_once('%').filter(|_| !pattern.contains('\\')) {
            let mut letters = after.trim_start_matches(|c: char| c.is_ascii_digit()).chars();
            let width = after[..after.len() - letters.as_str().len()].parse().unwrap_or(0).min(10);
            let padded = |digits: &str| format!("{digits:0>width$}");
            file += before;
            file += &match letters.next() {
                Some('j' | 'J') => padded(&number),
                Some('A') => padded(array.map_or(&number, |(array, _)| array)),
                Some('a') => padded(array.map_or("4294967294", |(_, task)| task)),
                Some('n' | 't') => padded("0"),
                Some('N') => first.first().cloned().unwrap_or_default(),
                Some('s') => "batch".into(),
                Some('u') => self.user.clone(),
                Some('x') => self.name.clone(),
                Some('%') => "%".into(),
                _ => format!("%{}", &after[..after.len() - letters.as_str().len()]),
            };
            rest = letters.as_str();
        }
        let file = file + &rest.replace('\\', "");
        Some(std::path::Path::new(&self.folder).join(file).display().to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_output_is_where_slurm_has_put_it() {
        for (id, pattern, expected) in [
            ("9", "", "/w/slurm-9.out"),
            ("7_2", "", "/w/slurm-7_2.out"),
            ("7_2", "logs/%x-%j-%3a.%u%%", "/w/logs/fit-9-002.ada%"),
            ("9", "/o/%N.%q%", "/o/cpu-1.%q%"),
            ("9", r"a\%j", "/w/a%j"),
        ] {
            let job = Job {
                id: id.into(),
                number: 9,
                name: "fit".into(),
                user: "ada".into(),
                folder: "/w".into(),
                workers: "cpu-[1-2]".into(),
                output_pattern: pattern.into(),
                is_batch: true,
                ..Job::default()
            };
            assert_eq!(job.output().as_deref(), Some(expected));
        }
    }
}
