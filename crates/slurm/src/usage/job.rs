//! Counting jobs, and how long they wait.

use jiff::Timestamp;

use super::figures::{Start, Usage, add};
use crate::model::{Job, Phase};

/// Slurm's words in lower case.
pub const JOB_STATES: [&str; 15] = [
    "completing",
    "configuring",
    "pending",
    "running",
    "suspended",
    "completed",
    "cancelled",
    "failed",
    "timeout",
    "node_fail",
    "preempted",
    "boot_fail",
    "deadline",
    "out_of_memory",
    "other",
];
/// Slurm has some two hundred.
pub const WAIT_REASONS: [&str; 8] =
    ["resources", "priority", "limit", "unavailable", "dependency", "held", "begin_time", "other"];

pub fn count(job: &Job, usage: &mut Usage, now: Timestamp) {
    let named = JOB_STATES.into_iter().find(|state| job.state.eq_ignore_ascii_case(state));
    let state = if job.phase == Phase::Pending { "pending" } else { named.unwrap_or("other") };
    // A job that would take any of several counts once, so that partitions can be summed.
    let partition = job.partitions.first().cloned().unwrap_or_default();
    let queue = &mut usage.partitions.entry(partition.clone()).or_default().queue;
    let since_eligible = |time: Timestamp| {
        Some(time.duration_since(job.eligible_at?).as_secs().max(0).unsigned_abs())
    };
    add(&mut queue.jobs, state, job.count);
    if job.phase == Phase::Pending {
        let reason = wait_reason(&job.reason);
        add(&mut queue.pending, reason, job.count);
        if !["dependency", "held", "begin_time"].contains(&reason) {
            queue.longest_wait = queue.longest_wait.max(since_eligible(now).unwrap_or(0));
        }
    }
    if let Some((time, waited)) =
        job.started_at.and_then(|time| Some((time, since_eligible(time)?)))
    {
        let waited = waited.try_into().unwrap_or(u32::MAX);
        usage.starts.push(Start { job: job.id, time, partition, waited });
    }
}

fn wait_reason(reason: &str) -> &'static str {
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| reason.starts_with(prefix));
    match reason {
        "Resources" | "Licenses" => "resources",
        "Priority" => "priority",
        "BeginTime" | "Reservation" => "begin_time",
        "NodeDown" | "PartitionDown" | "PartitionInactive" => "unavailable",
        _ if starts(&["ReqNodeNotAvail", "Nodes required"]) => "unavailable",
        _ if starts(&["Dependency"]) => "dependency",
        _ if starts(&["JobHeld", "JobHold"]) => "held",
        _ if starts(&["Assoc", "QOS", "Max"]) || reason.ends_with("Limit") => "limit",
        _ => "other",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Eligible at 100, and read at 160.
    fn count(usage: &mut Usage, state: &str, reason: &str, started: Option<i64>, tasks: u64) {
        let at = |second| Timestamp::from_second(second).unwrap();
        let job = Job {
            id: 7,
            count: tasks,
            phase: if state == "PENDING" { Phase::Pending } else { Phase::Over },
            state: state.into(),
            reason: reason.into(),
            partitions: vec!["first".into(), "second".into()],
            eligible_at: Some(at(100)),
            started_at: started.map(at),
            ..Job::default()
        };
        super::count(&job, usage, at(160));
    }

    #[test]
    fn a_job_that_its_owner_holds_back_is_pending_but_not_kept_waiting() {
        let mut usage = Usage::default();
        for reason in ["JobHeldUser", "DependencyNeverSatisfied", "BeginTime"] {
            count(&mut usage, "PENDING", reason, None, 1);
        }
        assert_eq!(usage.partitions["first"].queue.longest_wait, 0);
        count(&mut usage, "PENDING", "QOSMaxJobsPerUserLimit", None, 40);
        let queue = &usage.partitions["first"].queue;
        assert_eq!(
            (queue.jobs["pending"], queue.longest_wait, usage.partitions.len()),
            (43, 60, 1)
        );
        assert_eq!(
            queue.pending,
            [("begin_time", 1), ("dependency", 1), ("held", 1), ("limit", 40)].into()
        );
    }

    #[test]
    fn only_a_job_that_got_nodes_has_started() {
        let mut usage = Usage::default();
        for (state, started) in
            [("CANCELLED", None), ("COMPLETING", None), ("NEW", None), ("FAILED", Some(130))]
        {
            count(&mut usage, state, "None", started, 1);
        }
        let time = Timestamp::from_second(130).unwrap();
        assert_eq!(usage.starts, [Start { job: 7, time, partition: "first".into(), waited: 30 }]);
        let states = ["cancelled", "completing", "failed", "other"].map(|state| (state, 1));
        assert_eq!(usage.partitions["first"].queue.jobs, states.into());
    }
}
