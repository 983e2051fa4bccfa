//! What the agents have measured of one run of a job, as it is kept in the job's `AdminComment`.
//!
//! Accounting keeps it for good, so a field's meaning never changes, and unknown ones are skipped.

use std::fmt;

use serde::{Deserialize, Serialize};

const MARK: &str = "slurmyard:1";

/// Each series covers the whole run in even steps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Summary {
    /// The job's start by Slurm, which tells one run from the next.
    pub start: i64,
    pub seconds: u64,
    /// How many of the job's workers it is of.
    pub workers: u64,
    /// In hundredths of a CPU, on the average worker.
    pub cpu: Vec<u64>,
    /// In MiB, on the fullest worker.
    pub memory: Vec<u64>,
    /// In percent, on the average GPU. Empty if none could be measured.
    pub gpu: Vec<u64>,
    /// The most that any one GPU has held, in MiB.
    pub gpu_memory: u64,
    /// What the agents have done to the job, or found.
    pub notes: Vec<String>,
}

impl Summary {
    pub fn parse(comment: &str) -> Option<Self> {
        let mut summary = Self::default();
        let series = |text: &str| text.split(',').flat_map(str::parse).collect();
        let fields = comment.strip_prefix(MARK)?.strip_prefix(';')?.split(';');
        for (name, value) in fields.filter_map(|field| field.split_once('=')) {
            match name {
                "start" => summary.start = value.parse().ok()?,
                "seconds" => summary.seconds = value.parse().ok()?,
                "workers" => summary.workers = value.parse().ok()?,
                "cpu" => summary.cpu = series(value),
                "memory" => summary.memory = series(value),
                "gpu" => summary.gpu = series(value),
                "gpumemory" => summary.gpu_memory = value.parse().ok()?,
                "note" => summary.notes.push(value.to_owned()),
                _ => {}
            }
        }
        Some(summary)
    }

    /// Of several workers, on the first one's scale of time.
    pub fn of_all(parts: &[Self]) -> Self {
        let Some(first) = parts.first() else { return Self::default() };
        let join = |series: fn(&Self) -> &[u64], fold: fn(&[u64]) -> u64| {
            let known = parts.iter().map(series).filter(|it| !it.is_empty());
            let known = Vec::from_iter(known.map(|it| resample(it, first.memory.len(), fold)));
            let at = |index| fold(&Vec::from_iter(known.iter().map(|it: &Vec<u64>| it[index])));
            Vec::from_iter((0..known.first().map_or(0, Vec::len)).map(at))
        };
        Self {
            workers: parts.len() as u64,
            cpu: join(|it| &it.cpu, Self::mean),
            memory: join(|it| &it.memory, Self::peak),
            gpu: join(|it| &it.gpu, Self::mean),
            gpu_memory: parts.iter().map(|it| it.gpu_memory).max().unwrap_or(0),
            notes: parts.iter().flat_map(|it| &it.notes).take(4).cloned().collect(),
            ..*first
        }
    }

    /// In MiB: what the job had when it was killed for its memory.
    pub fn killed_at(&self) -> Option<u64> {
        let amount = |note: &String| note.split_once('(')?.1.split_once(" MiB > ")?.0.parse().ok();
        self.notes.iter().find_map(amount)
    }

    pub fn mean(series: &[u64]) -> u64 {
        (series.iter().sum::<u64>() + series.len() as u64 / 2) / series.len().max(1) as u64
    }

    pub fn peak(series: &[u64]) -> u64 {
        series.iter().copied().max().unwrap_or(0)
    }
}

/// With this many points, each folded from those that it covers.
pub fn resample(series: &[u64], length: usize, fold: fn(&[u64]) -> u64) -> Vec<u64> {
    let point = |index: usize| {
        let from = index * series.len() / length;
        fold(&series[from..((index + 1) * series.len() / length).max(from + 1)])
    };
    if series.is_empty() { Vec::new() } else { (0..length).map(point).collect() }
}

/// It has no quote or backslash, as `sacctmgr` and SQL would take those for their own.
impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { start, seconds, workers, gpu_memory, .. } = self;
        write!(f, "{MARK};start={start};seconds={seconds};workers={workers}")?;
        for (name, series) in [("cpu", &self.cpu), ("memory", &self.memory), ("gpu", &self.gpu)] {
            write!(f, ";{name}={}", Vec::from_iter(series.iter().map(u64::to_string)).join(","))?;
        }
        write!(f, ";gpumemory={gpu_memory}")?;
        let is_plain = |c: &char| c.is_ascii_alphanumeric() || " ,.:()<>-_".contains(*c);
        let plain = |note: &String| String::from_iter(note.chars().filter(is_plain));
        self.notes.iter().try_for_each(|note| write!(f, ";note={}", plain(note)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Accounting databases hold this form.
    #[test]
    fn a_stored_summary_is_read_and_written_alike() {
        let stored = "slurmyard:1;start=9;seconds=60;workers=2;cpu=100,50;memory=10,30;gpu=;\
                      gpumemory=0;note=exceeded memory limit (9 MiB > 8 MiB)";
        let mut summary = Summary::parse(&format!("{stored};later=x")).unwrap();
        assert_eq!((summary.start, &*summary.memory), (9, &[10, 30][..]));
        summary.notes[0].push_str("';\\\"");
        assert_eq!(summary.to_string(), stored);
        assert_eq!(Summary::parse("JS1:Short"), None);
    }

    #[test]
    fn workers_are_joined_by_their_mean_load_and_their_largest_memory() {
        let part = |cpu: &[u64], memory: &[u64], gpu: &[u64]| Summary {
            cpu: cpu.into(),
            memory: memory.into(),
            gpu: gpu.into(),
            ..Summary::default()
        };
        let all = [part(&[100, 100], &[1, 2], &[]), part(&[0, 0, 200, 400], &[1, 9, 1, 1], &[80])];
        let expected = Summary { workers: 2, ..part(&[50, 200], &[9, 2], &[80, 80]) };
        assert_eq!(Summary::of_all(&all), expected);
    }
}
