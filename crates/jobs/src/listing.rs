//! Asking `squeue` and `sacct` for jobs, and reading their answers.

use anyhow::{Result, ensure};
use jiff::Timestamp;
use slurmyard_slurm::keys;

use crate::job::{Job, Resources};
use crate::units::{read_seconds, read_size};

const MONTHS: i64 = 180 * 24 * 3600;
const SQUEUE: [&str; 25] = [
    "JobArrayID",
    "JobID",
    "Name",
    "UserName",
    "UserID",
    "Account",
    "Partition",
    "State",
    "Reason",
    "Dependency",
    "exit_code",
    "SubmitTime",
    "StartTime",
    "EndTime",
    "TimeUsed",
    "TimeLimit",
    "tres-alloc",
    "NodeList",
    "BatchHost",
    "BatchFlag",
    "RestartCnt",
    "WorkDir",
    "StdOut",
    "Comment",
    "admin_comment",
];
const SACCT: [&str; 25] = [
    "JobID",
    "JobIDRaw",
    "JobName",
    "User",
    "UID",
    "Account",
    "Partition",
    "State",
    "ExitCode",
    "Submit",
    "Start",
    "End",
    "Elapsed",
    "Timelimit",
    "AllocTRES",
    "ReqTRES",
    "NodeList",
    "FailedNode",
    "WorkDir",
    "StdOut",
    "Comment",
    "AdminComment",
    "SubmitLine",
    "TotalCPU",
    "TRESUsageInTot",
];

/// One run of either. Some fields are users' own text, so the separator is one that they cannot
/// know. Both need [`slurmyard_slurm::queue::ENVIRONMENT`].
pub struct Listing {
    separator: String,
}

struct Row<'a>(&'static [&'static str], Vec<&'a str>);

impl Listing {
    pub fn new() -> Result<Self> {
        Ok(Self { separator: format!("|{}|", &keys::new_password()?[..6]) })
    }

    pub fn squeue(&self, options: &[&str]) -> Vec<String> {
        let fields = SQUEUE.map(|field| format!("{field}:{}", self.separator)).join(",");
        let words =
            ["squeue", "--all", "--noheader", "--states=all", &format!("--Format={fields}")];
        words.iter().chain(options).map(|word| word.to_string()).collect()
    }

    pub fn sacct(&self, options: &[&str]) -> Vec<String> {
        let (fields, separator) = (SACCT.join(","), format!("--delimiter={}", self.separator));
        let words = ["sacct", "--noheader", "--noconvert", "--parsable", &separator, "-o", &fields];
        words.iter().chain(options).map(|word| word.to_string()).collect()
    }

    pub fn read_squeue(&self, output: &str) -> Result<Vec<Job>> {
        Ok(self.rows(&SQUEUE, output)?.map(|row| row.queued()).collect())
    }

    /// Each run that was listed, with what its steps have used.
    pub fn read_sacct(&self, output: &str) -> Result<Vec<Job>> {
        let mut runs = Vec::<Job>::new();
        for row in self.rows(&SACCT, output)? {
            match (row.get("JobID").split_once('.'), runs.last_mut()) {
                (None, _) => runs.push(row.recorded()),
                (Some((_, step)), Some(run)) => {
                    run.is_batch |= step == "batch";
                    let used = row.get("TRESUsageInTot").split(',');
                    let memory = used.filter_map(|it| read_size(it.strip_prefix("mem=")?)).next();
                    let workers = Resources::parse(row.get("AllocTRES")).workers;
                    run.peak_memory = run.peak_memory.max(memory.map(|all| all / workers));
                }
                (Some(_), None) => {}
            }
        }
        Ok(runs)
    }

    fn rows<'a>(
        &'a self,
        names: &'static [&'static str],
        output: &'a str,
    ) -> Result<impl Iterator<Item = Row<'a>>> {
        let fields = Vec::from_iter(output.split(&self.separator));
        ensure!(
            fields.len() % names.len() == 1 && fields.last().is_some_and(|it| it.trim().is_empty()),
            "Slurm's list of jobs is cut short"
        );
        let row = move |n: usize| Row(names, fields[n * names.len()..][..names.len()].to_vec());
        Ok((0..output.matches(&self.separator).count() / names.len()).map(row))
    }
}

impl<'a> Row<'a> {
    fn get(&self, name: &str) -> &'a str {
        match self.0.iter().position(|it| *it == name).map_or("", |index| self.1[index]) {
            "(null)" | "n/a" | "N/A" | "None assigned" => "",
            text => text.strip_prefix('\n').unwrap_or(text),
        }
    }

    fn text(&self, name: &str) -> String {
        self.get(name).to_owned()
    }

    fn time(&self, name: &str) -> Option<i64> {
        self.get(name).parse().ok().filter(|second| *second > 0)
    }

    fn seconds(&self, name: &str) -> Option<u64> {
        read_seconds(self.get(name)).map(|seconds| seconds as u64)
    }

    /// What the two commands call by the same name.
    fn common(&self, exit_code: &str) -> Job {
        let number = |text: &str| text.parse::<u32>().unwrap_or(0);
        let (exit_status, signal) = match self.get(exit_code).split_once(':') {
            Some((status, signal)) => (number(status), number(signal)),
            None => (number(self.get(exit_code)) >> 8 & 0xff, number(self.get(exit_code)) & 0x7f),
        };
        let (state, by) = self.get("State").split_once(" by ").unwrap_or((self.get("State"), ""));
        Job {
            account: self.text("Account"),
            partition: self.text("Partition"),
            state: state.to_owned(),
            cancelled_by: by.parse().ok(),
            exit_status,
            signal,
            workers: self.text("NodeList"),
            folder: self.text("WorkDir"),
            output_pattern: self.text("StdOut"),
            comment: self.text("Comment"),
            ..Job::default()
        }
    }

    fn queued(&self) -> Job {
        let common = self.common("exit_code");
        // Behind a job with no time limit, Slurm expects a start in a year.
        let is_meant =
            |start: &i64| !common.is_waiting() || *start < Timestamp::now().as_second() + MONTHS;
        Job {
            id: self.text("JobArrayID"),
            number: self.get("JobID").parse().unwrap_or(0),
            name: self.text("Name"),
            user: self.text("UserName"),
            uid: self.get("UserID").parse().unwrap_or(u32::MAX),
            reason: self.text("Reason"),
            dependency: self.text("Dependency"),
            submitted: self.time("SubmitTime"),
            started: self.time("StartTime").filter(is_meant),
            ended: self.time("EndTime").filter(|_| common.is_over()),
            elapsed: self.seconds("TimeUsed").unwrap_or(0),
            time_limit: self.seconds("TimeLimit"),
            resources: Resources::parse(self.get("tres-alloc")),
            first_worker: self.text("BatchHost"),
            is_batch: self.get("BatchFlag") != "0",
            restarts: self.get("RestartCnt").parse().unwrap_or(0),
            admin_comment: self.text("admin_comment"),
            ..common
        }
    }

    fn recorded(&self) -> Job {
        let tres = Some(self.get("AllocTRES")).filter(|it| !it.is_empty());
        let program = self.get("SubmitLine").split(' ').next().unwrap_or_default();
        Job {
            id: self.text("JobID"),
            number: self.get("JobIDRaw").parse().unwrap_or(0),
            name: self.text("JobName"),
            user: self.text("User"),
            uid: self.get("UID").parse().unwrap_or(u32::MAX),
            submitted: self.time("Submit"),
            started: self.time("Start"),
            ended: self.time("End"),
            elapsed: self.seconds("Elapsed").unwrap_or(0),
            time_limit: self.seconds("Timelimit"),
            resources: Resources::parse(tres.unwrap_or(self.get("ReqTRES"))),
            failed_worker: self.text("FailedNode"),
            is_batch: program.ends_with("sbatch"),
            admin_comment: self.text("AdminComment"),
            submit_line: self.text("SubmitLine"),
            cpu_seconds: read_seconds(self.get("TotalCPU")),
            ..self.common("ExitCode")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(listing: &Listing, fields: &[(&str, &str)]) -> String {
        let of = |name| fields.iter().find(|(it, _)| *it == name).map_or("", |(_, value)| value);
        SACCT.map(|name| format!("{}{}", of(name), listing.separator)).concat() + "\n"
    }

    #[test]
    fn a_name_cannot_forge_a_job_and_steps_count_for_their_run() {
        let (listing, name) = (Listing::new().unwrap(), "a|\n8|b");
        let job =
            [("JobID", "7"), ("JobName", name), ("State", "CANCELLED by 5"), ("ExitCode", "0:9")];
        let step =
            [("JobID", "7.0"), ("AllocTRES", "node=2"), ("TRESUsageInTot", "vmem=9G,mem=1G")];
        let output = row(&listing, &job) + &row(&listing, &step);
        let [run] = &listing.read_sacct(&output).unwrap()[..] else { panic!("one run") };
        assert_eq!((&*run.name, &*run.state, run.cancelled_by), (name, "CANCELLED", Some(5)));
        assert_eq!((run.signal, run.peak_memory), (9, Some(512)));
        assert!(listing.read_sacct(&output[..output.len() - 3]).is_err());
        assert_eq!(listing.read_sacct("").unwrap(), []);
    }
}
