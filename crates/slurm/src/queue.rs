//! Reading the queue from `squeue`.
//!
//! slurmrestd takes about 100 KB of memory and a millisecond for each job that it lists, and cannot
//! be told to list fewer fields. `squeue` lists 100,000 jobs in a second.

use std::collections::HashMap;

use jiff::Timestamp;

use crate::hostlist;
use crate::keys::{self, NoRandomness};
use crate::model::{Job, JobStates, PLACEHOLDER, Phase};

/// What `squeue` needs in its environment: times as seconds, and arrays' indices in full.
pub const ENVIRONMENT: [(&str, &str); 2] = [("SLURM_TIME_FORMAT", "%s"), ("SLURM_BITSTR_LEN", "0")];
/// The arguments for [`states`]. No partition is hidden from this question.
pub const STATES: [&str; 4] =
    ["--noheader", "--states=all", "--only-job-state", "--Format=JobID:|,State:|"];

/// Each is followed by its width, if it has one. The first eight are what makes jobs alike.
const FIELDS: [&str; 20] = [
    "State:",
    "Reason:",
    "UserName:",
    "Account:",
    "QOS:",
    "Partition:",
    "ReqNodes:",
    "NodeList:",
    "JobID:",
    "JobArrayID:",
    "ArrayTaskID:",
    "BatchFlag:",
    "BatchHost:",
    "AllocNodes:",
    "Command:7",
    "RestartCnt:",
    "SubmitTime:",
    "EligibleTime:",
    "StartTime:",
    "EndTime:",
];
/// Follows them.
const COMMENT: &str = "Comment:";
const ALIKE: usize = 8;
const UNSET: &str = "(null)";
/// Slurm delays a requeued job by the life of a credential, 120 seconds, and one more.
const REQUEUE_DELAY: std::ops::RangeInclusive<i64> = 119..=122;
const YEAR: i64 = 365 * 24 * 3600;

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("squeue's list of jobs is not as expected: {0}")]
pub struct Unreadable(String);

/// One run of `squeue`. Some fields are users' own text, so the separator is one that they cannot
/// know.
pub struct Listing {
    separator: String,
}

impl Listing {
    pub fn new() -> Result<Self, NoRandomness> {
        let random = keys::new_password()?;
        Ok(Self { separator: format!("|{}|", &random[..6]) })
    }

    /// For every job that Slurm remembers. Add options to list fewer.
    pub fn arguments(&self) -> [String; 4] {
        let fields = FIELDS.iter().chain(&[COMMENT]);
        let fields =
            Vec::from_iter(fields.map(|field| format!("{field}{}", self.separator))).join(",");
        ["--all".into(), "--noheader".into(), "--states=all".into(), format!("--Format={fields}")]
    }

    /// Batch jobs that have no nodes come as one [`Job`] for all that are alike.
    pub fn read(&self, output: &str) -> Result<Vec<Job>, Unreadable> {
        let (mut jobs, mut alike) = (Vec::<Job>::new(), HashMap::<_, usize>::new());
        let end = format!("{}\n", self.separator);
        let mut fields =
            output.strip_suffix(&end).into_iter().flat_map(|rows| rows.split(&self.separator));
        if !output.is_empty() && !output.ends_with(&end) {
            return Err(Unreadable("it is cut short".into()));
        }
        while let Some(first) = fields.next() {
            let mut row = Row([first.trim_start(); FIELDS.len()]);
            let mut comment = "";
            for field in row.0[1..].iter_mut().chain([&mut comment]) {
                *field = fields.next().ok_or_else(|| Unreadable("a job lacks fields".into()))?;
            }
            let [key @ .., _, _, _, _, _, _, _, _, _, _, _, _]: [&str; ALIKE + 12] = row.0;
            match alike.get(&key).filter(|_| row.is_plain()) {
                Some(&index) => row.add_to(&mut jobs[index]),
                None => {
                    alike.extend(row.is_plain().then_some((key, jobs.len())));
                    jobs.push(row.job(comment)?);
                }
            }
        }
        Ok(jobs)
    }
}

/// In the order of [`FIELDS`].
struct Row<'a>([&'a str; FIELDS.len()]);

impl Row<'_> {
    fn is_plain(&self) -> bool {
        let [.., nodes, _, _, _, batch, _, _, _, _, _, _, _, _] = self.0;
        nodes.is_empty() && batch != "0" && !self.is_delayed()
    }

    fn is_delayed(&self) -> bool {
        let [state, reason, _, _, _, _, _, _, _, name, .., restarts, submitted, eligible, _, _] =
            self.0;
        let wait = || Some(eligible.parse::<i64>().ok()? - submitted.parse::<i64>().ok()?);
        // Slurm also takes back a part of a heterogeneous job whose next part cannot start, and
        // counts no restart for that.
        (restarts != "0" || name.contains('+'))
            && state == "PENDING"
            && !reason.starts_with("JobHeld")
            && wait().is_some_and(|wait| REQUEUE_DELAY.contains(&wait))
    }

    fn add_to(&self, job: &mut Job) {
        let [.., tasks, _, _, _, _, _, _, eligible, _, _] = self.0;
        job.count += count(tasks);
        job.eligible_at = job.eligible_at.into_iter().chain(time(eligible)).min();
    }

    fn job(&self, comment: &str) -> Result<Job, Unreadable> {
        let [state, reason, user, account, qos, partitions, required, nodes, id, name, ..] = self.0;
        let [
            ..,
            tasks,
            batch,
            batch_host,
            submitted_on,
            command,
            _,
            submitted,
            eligible,
            start,
            end,
        ] = self.0;
        let phase = phase(state);
        let set = |text: &str| if text == UNSET { String::new() } else { text.to_owned() };
        let list = |text: &str| set(text).split_terminator(',').map(str::to_owned).collect();
        let started_at = time(start).filter(|_| phase != Phase::Pending && !nodes.is_empty());
        let (leader, part) = name.split_once('+').unwrap_or((name, "0"));
        Ok(Job {
            id: id.parse().map_err(|_| Unreadable("a job's ID is not a number".into()))?,
            name: leader.to_owned(),
            count: count(tasks),
            user: user.to_owned(),
            account: set(account),
            qos: list(qos),
            phase,
            state: state.to_owned(),
            reason: reason.to_owned(),
            nodes: match phase {
                Phase::OnNodes => {
                    hostlist::expand(nodes).map_err(|error| Unreadable(error.to_string()))?
                }
                Phase::Pending | Phase::Over => Vec::new(),
            },
            // A user's odd way to write them must not make the whole queue unreadable.
            required_nodes: hostlist::expand(required)
                .ok()
                .filter(|_| phase != Phase::Over)
                .unwrap_or_default(),
            partitions: list(partitions),
            submitted_at: time(submitted),
            eligible_at: time(eligible),
            started_at,
            // With no limit, Slurm may show an end a year after the start.
            ends_by: time(end)
                .filter(|end| end.as_second() - time(start).map_or(0, Timestamp::as_second) < YEAR),
            script_on: (batch != "0" && part == "0" && phase == Phase::OnNodes)
                .then(|| batch_host.to_owned()),
            // `salloc --no-shell` has no command, and leaves nothing behind on its host.
            attached_to: (batch == "0" && phase != Phase::Over && command.trim_end() != UNSET)
                .then(|| submitted_on.to_owned()),
            delayed: self.is_delayed(),
            placeholder: comment.strip_prefix(PLACEHOLDER).filter(|_| batch == "0").map(Into::into),
        })
    }
}

/// Reads what `squeue` prints with [`STATES`].
pub fn states(output: &str) -> Result<JobStates, Unreadable> {
    let mut states = JobStates::default();
    for line in output.lines() {
        let row = line.strip_suffix('|').and_then(|row| row.split_once('|'));
        let (id, state) = row.ok_or_else(|| Unreadable("a job lacks fields".into()))?;
        states.total += 1;
        let set = match phase(state) {
            Phase::Pending => continue,
            Phase::OnNodes => &mut states.on_nodes,
            Phase::Over => &mut states.over,
        };
        let id = id.parse().map_err(|_| Unreadable("a job's ID is not a number".into()))?;
        set.insert(id);
        states.suspended.extend((state == "SUSPENDED").then_some(id));
    }
    Ok(states)
}

/// A state that is not known to leave its nodes alone counts as being on them.
pub fn phase(state: &str) -> Phase {
    match state {
        "PENDING" | "REQUEUED" | "REQUEUE_HOLD" | "REQUEUE_FED" | "RESV_DEL_HOLD"
        | "SPECIAL_EXIT" => Phase::Pending,
        "BOOT_FAIL" | "CANCELLED" | "COMPLETED" | "DEADLINE" | "FAILED" | "NODE_FAIL"
        | "OUT_OF_MEMORY" | "PREEMPTED" | "REVOKED" | "TIMEOUT" => Phase::Over,
        _ => Phase::OnNodes,
    }
}

fn time(seconds: &str) -> Option<Timestamp> {
    Timestamp::from_second(seconds.parse().ok().filter(|second| *second > 0)?).ok()
}

/// How many jobs a record stands for, given its tasks as in `1,5-99:2%4`.
pub fn count(tasks: &str) -> u64 {
    if !tasks.contains(['-', ',']) {
        return 1;
    }
    let in_range = |range: &str| {
        let (range, step) = range.split_once(':').unwrap_or((range, "1"));
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let span = last.parse::<u64>().ok()?.checked_sub(first.parse().ok()?)?;
        Some(span.checked_div(step.parse().ok()?)? + 1)
    };
    tasks
        .split('%')
        .next()
        .unwrap_or_default()
        .split(',')
        .map(|range| in_range(range).unwrap_or(1))
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(rows: &[&str]) -> Result<Vec<Job>, Unreadable> {
        let listing = Listing::new().unwrap();
        listing.read(&String::from_iter(
            rows.iter().map(|row| format!("{row}~(null)~\n").replace('~', &listing.separator)),
        ))
    }

    #[test]
    fn a_name_means_one_task_of_an_array_and_all_parts_of_a_heterogeneous_job() {
        let jobs = read(&[
            "RUNNING~None~ada~(null)~(null)~all~~cpu-1~2~2_1~1~1~cpu-1~login~(null) \
             ~0~10~10~11~NONE",
            "RUNNING~None~ada~(null)~(null)~all~~cpu-2~6~6+0~N/A~1~cpu-2~login~(null) \
             ~0~10~10~11~71",
            "RUNNING~None~ada~(null)~(null)~all~~cpu-[0,3]~7~6+1~N/A~1~cpu-0~login~(null) \
             ~0~10~10~11~71",
        ])
        .unwrap();
        let seen =
            Vec::from_iter(jobs.iter().map(|job| (job.id, &*job.name, job.script_on.as_deref())));
        assert_eq!(seen, [(2, "2_1", Some("cpu-1")), (6, "6", Some("cpu-2")), (7, "6", None)]);
        assert_eq!((jobs[0].ends_by, jobs[1].ends_by), (None, time("71")));
        assert_eq!(jobs[2].nodes, ["cpu-0", "cpu-3"]);
    }

    #[test]
    fn a_part_of_a_heterogeneous_job_is_delayed_with_no_restart() {
        let is_delayed = |name: &str| {
            let row = format!(
                "PENDING~BeginTime~ada~a~normal~all~~~4~{name}~N/A~1~n/a~login~x      \
             ~0~10~131~N/A~N/A"
            );
            read(&[&row]).unwrap()[0].delayed
        };
        assert_eq!(["4+0", "4"].map(is_delayed), [true, false]);
    }

    #[test]
    fn queued_jobs_that_are_alike_come_as_one_and_the_others_apart() {
        let jobs = read(&[
            "PENDING~Priority~ada~a~normal~all~~~1~1~N/A~1~n/a~login~x      ~0~20~20~N/A~N/A",
            "PENDING~Priority~ada~a~normal~all~~~2~2_[1-9:2]~1-9:2%2~1~n/a~login~x      \
             ~0~10~10~N/A~N/A",
            "PENDING~Priority~ada~a~normal~all~cpu-[1-2]~~3~3~N/A~1~n/a~login~x      \
             ~0~10~10~N/A~N/A",
            "PENDING~Priority~ada~a~normal~all~~~4~4~N/A~1~n/a~login~x      ~1~10~131~N/A~N/A",
            "PENDING~Priority~ada~a~normal~all~~~5~5~N/A~0~login~login~a|\nb|c~0~10~10~N/A~N/A",
            "PENDING~Priority~ada~a~normal~all~~~6~6~N/A~0~login~login~(null) ~0~10~10~N/A~N/A",
        ])
        .unwrap();
        let seen = jobs.iter().map(|it| {
            (it.id, it.count, it.required_nodes.len(), it.delayed, it.attached_to.is_some())
        });
        assert_eq!(
            Vec::from_iter(seen),
            [
                (1, 6, 0, false, false),
                (3, 1, 2, false, false),
                (4, 1, 0, true, false),
                (5, 1, 0, false, true),
                (6, 1, 0, false, false)
            ]
        );
        assert_eq!(jobs[0].eligible_at, time("10"));
    }

    #[test]
    fn each_task_of_an_array_is_a_job() {
        let lists = ["N/A", "3", "0-9%2", "1-99:2", "1,3-5,9", "9-1:0"];
        assert_eq!(lists.map(count), [1, 1, 10, 50, 5, 1]);
    }

    #[test]
    fn a_list_that_is_cut_short_is_no_empty_queue() {
        assert_eq!(read(&[]), Ok(Vec::new()));
        assert!(read(&["RUNNING~None"]).is_err());
        assert!(Listing::new().unwrap().read("RUNNING").is_err());
        assert!(states("5|RUNN").is_err());
    }

    #[test]
    fn a_state_that_is_new_to_us_keeps_its_nodes_busy() {
        let states = states("1|PENDING|\n2|SUSPENDED|\n3|NOVEL|\n4|TIMEOUT|\n").unwrap();
        assert_eq!(
            states,
            JobStates {
                total: 4,
                on_nodes: [2, 3].into(),
                suspended: [2].into(),
                over: [4].into()
            }
        );
    }
}
