//! The verdict on a job.

use std::fmt;

use serde::Serialize;
use slurmyard_slurm::printable;

use crate::advice;
use crate::job::Job;
use crate::summary::Summary;
use crate::units::{count, moment, size, span};

#[derive(Clone, Debug, Serialize)]
pub struct Report {
    pub verdict: String,
    pub notes: Vec<String>,
    pub uses: Vec<Use>,
    pub advice: Vec<String>,
    pub output: Option<String>,
    pub summary: Option<Summary>,
    pub job: Job,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Use {
    pub resource: &'static str,
    pub asked: String,
    /// Unset if it has not been measured.
    pub used: Option<String>,
    pub percent: Option<u64>,
}

impl Report {
    /// Each run comes with what became of its workers.
    pub fn new(job: Job, loss: Option<String>, earlier: &[(Job, Option<String>)]) -> Self {
        let summary = job.summary();
        let (measured, asked) = (summary.clone().unwrap_or_default(), job.resources);
        // Slurm's own count is exact, once every step has ended.
        let counted =
            job.cpu_seconds.filter(|_| job.is_over() && job.elapsed > 0 && job.pods().is_none());
        let sampled = Summary::mean(&measured.cpu) as f64 / 100.0 * asked.workers as f64;
        let cpus = counted.map(|seconds| seconds / job.elapsed as f64);
        let cpus = cpus.or((!measured.cpu.is_empty()).then_some(sampled));
        let memory = job
            .peak_memory
            .max(measured.memory.iter().copied().max())
            .max(measured.killed_at())
            .filter(|it| *it > 0);
        let percent =
            |used: f64, of: u64| (of > 0).then(|| (used * 100.0 / of as f64).round() as u64);
        let each = if asked.workers > 1 { " on each worker" } else { "" };
        let elapsed = (!job.is_waiting()).then_some(job.elapsed);
        let mut uses = vec![
            Use {
                resource: "Time",
                asked: job.time_limit.map_or("no limit".into(), span),
                used: elapsed.map(span),
                percent: elapsed.zip(job.time_limit).and_then(|(it, of)| percent(it as f64, of)),
            },
            Use {
                resource: "CPU",
                asked: count(asked.cpus, "CPU"),
                used: cpus.map(|busy| format!("{busy:.2} on average")),
                percent: cpus.and_then(|busy| percent(busy, asked.cpus)),
            },
            Use {
                resource: "Memory",
                asked: format!("{}{each}", size(asked.memory_on_each())),
                used: memory.map(|peak| format!("{} at most", size(peak))),
                percent: memory.and_then(|peak| percent(peak as f64, asked.memory_on_each())),
            },
        ];
        let load = (!measured.gpu.is_empty()).then(|| Summary::mean(&measured.gpu));
        uses.extend((asked.gpus > 0 || load.is_some()).then(|| Use {
            resource: "GPU",
            asked: count(asked.gpus, "GPU"),
            used: load.map(|_| format!("{} of memory at most", size(measured.gpu_memory))),
            percent: load,
        }));

        let earlier = earlier.iter().map(|(run, loss)| {
            let began = run.started.map(moment).unwrap_or_default();
            format!("An earlier run, from {began}, {}", run.verdict(loss.as_deref()))
        });
        let own = measured.notes.iter().filter(|_| job.state != "OUT_OF_MEMORY");
        let mut notes = Vec::from_iter(earlier.chain(own.map(|note| format!("Note: {note}."))));
        if notes.is_empty() && job.restarts > 0 {
            notes.push(format!("It has been requeued {}.", count(job.restarts.into(), "time")));
        }
        if summary.is_some() && measured.workers < asked.workers {
            notes.push(format!("{} of its workers were sampled.", measured.workers));
        }
        notes.extend(job.pods().map(|pods| {
            format!(
                "It stands for the pods of {pods}, and is cancelled when they end. Kubernetes has \
                 their outcome and their output."
            )
        }));
        Self {
            verdict: format!("Job {} {}", job.id, job.verdict(loss.as_deref())),
            advice: advice::of(&job, cpus, memory, &measured),
            output: job.output().filter(|_| !job.workers.is_empty() && job.pods().is_none()),
            notes,
            uses,
            summary,
            job,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Job { name, user, partition, .. } = &self.job;
        for line in [&self.verdict].into_iter().chain(&self.notes) {
            writeln!(f, "{}", printable(line))?;
        }
        writeln!(f, "\nName     {}\nUser     {user}, in partition {partition}", printable(name))?;
        self.output.iter().try_for_each(|file| writeln!(f, "Output   {}", printable(file)))?;
        let width = self.uses.iter().map(|it| it.asked.len()).max().unwrap_or(0).max(9);
        writeln!(f, "\n         {:width$}  Used", "Asked for")?;
        for Use { resource, asked, used, percent } in &self.uses {
            let used = used.as_deref().unwrap_or("-");
            let percent = percent.map(|it| format!("{it}%, ")).unwrap_or_default();
            writeln!(f, "{resource:9}{asked:width$}  {percent}{used}")?;
        }
        if !self.advice.is_empty() {
            writeln!(f, "\nNext time:")?;
        }
        self.advice.iter().try_for_each(|line| writeln!(f, "  {line}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job::Resources;

    fn job(state: &str, summary: &str) -> Job {
        Job {
            id: "7".into(),
            state: state.into(),
            started: Some(9),
            elapsed: 600,
            time_limit: Some(86_400),
            resources: Resources::parse("cpu=16,mem=64G,node=2"),
            admin_comment: format!("slurmyard:1;start=9;workers=2;{summary}"),
            cpu_seconds: Some(1200.0),
            peak_memory: Some(1000),
            ..Job::default()
        }
    }

    #[test]
    fn advice_goes_by_the_busiest_stretch_and_the_fullest_worker() {
        let report = Report::new(job("COMPLETED", "cpu=0,200;memory=10,3000;gpu=0,0"), None, &[]);
        assert_eq!(Vec::from_iter(report.uses.iter().flat_map(|it| it.percent)), [1, 13, 9, 0]);
        assert_eq!(
            report.advice,
            [
                "Ask for 4 CPUs and not 16: it never used more.",
                "Ask for --mem=4G, which leaves room to spare.",
                "Ask for no GPU, or find out why it used none.",
                "Ask for --time=0:20:00, so that it fits into gaps and starts sooner."
            ]
        );
        let fitting = Job { time_limit: Some(900), ..job("COMPLETED", "cpu=0,790;memory=30000") };
        assert_eq!(Report::new(fitting, None, &[]).advice, [""; 0]);
        assert_eq!(Report::new(job("FAILED", "cpu=0"), None, &[]).advice, [""; 0]);
    }

    #[test]
    fn a_job_that_ran_out_of_memory_is_told_at_how_much() {
        let killed = job("OUT_OF_MEMORY", "note=exceeded memory limit (33000 MiB > 32768 MiB)");
        let report = Report::new(killed, None, &[]);
        assert_eq!(
            report.verdict,
            "Job 7 ran out of memory at 32.2 GiB after 10 min: its limit was 32 GiB on each worker."
        );
        assert_eq!(report.advice, ["Try --mem=64G, as it was stopped before its peak."]);
    }

    #[test]
    fn an_earlier_runs_summary_is_not_this_ones() {
        let again = Job { started: Some(99), peak_memory: None, ..job("RUNNING", "memory=5") };
        assert_eq!(Report::new(again, None, &[]).uses[2].used, None);
    }
}
