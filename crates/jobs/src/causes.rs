//! Why a job waits or has ended, in plain words.

use crate::job::Job;
use crate::units::{moment, size, span};

/// Slurm's limits, by a part of the reason's name. The first that fits counts.
const LIMITS: [(&str, &str); 9] = [
    ("Minutes", "budget of time"),
    ("MinsPerJob", "budget of time for one job"),
    ("Wall", "limit on a job's time"),
    ("Submit", "limit on queued jobs"),
    ("Jobs", "limit on running jobs"),
    ("Cpu", "limit on CPUs"),
    ("Mem", "limit on memory"),
    ("Node", "limit on workers"),
    ("GRES", "limit on GPUs"),
];

impl Job {
    /// Follows "It waits because".
    pub fn why_waiting(&self) -> String {
        let reason = &*self.reason;
        let words = match reason.split([',', ':']).next().unwrap_or_default() {
            "" | "None" => "the scheduler has yet to look at it",
            "Priority" => "jobs of a higher priority are ahead of it",
            "Resources" => "it is next, and what it asks for is in use",
            "Dependency" => return format!("it depends on another job ({})", self.dependency),
            "DependencyNeverSatisfied" => {
                "a job that it depends on has ended in the wrong way, so it will never start: \
                 cancel it"
            }
            "BeginTime" => "its start time has not come",
            "JobHeldUser" => return format!("it is held: run `scontrol release {}`", self.id),
            "JobHeldAdmin" => "an administrator has held it",
            "JobArrayTaskLimit" => "its array has as many tasks running as it allows",
            "PartitionTimeLimit" => "it asks for more time than its partition allows: lower --time",
            "PartitionNodeLimit" | "PartitionConfig" | "BadConstraints" => {
                "it asks for more or other workers than its partition has"
            }
            "PartitionDown" | "PartitionInactive" => "its partition is closed",
            "InvalidAccount" => "its account is not known, or is not yours",
            "InvalidQOS" => "its QOS is not known, or is not yours",
            "Licenses" => "a licence that it asks for is in use",
            "Reservation" => "its reservation has not begun, or is full",
            "Cleaning" | "Prolog" => "its workers are being made ready",
            _ if reason.contains("Reserved for maintenance") => {
                "it would run into a maintenance: with a shorter --time it may start before that"
            }
            "NodeDown" | "ReqNodeNotAvail" => "workers that it needs are out of service",
            _ if reason.starts_with("Nodes required") => {
                "workers that it needs are out of service, or kept for other jobs"
            }
            _ if reason.starts_with("Assoc") || reason.starts_with("QOS") => return limit(reason),
            _ => return format!("Slurm says: {reason}"),
        };
        words.to_owned()
    }

    /// Follows "Job 7". `loss` says what became of its workers.
    pub(crate) fn verdict(&self, loss: Option<&str>) -> String {
        let after = format!("after {}", span(self.elapsed));
        let summary = self.summary().unwrap_or_default();
        match &*self.state {
            _ if self.is_waiting() => {
                let start =
                    self.started.map(|it| format!(" Slurm expects it to start by {}.", moment(it)));
                let start = start.unwrap_or(" Slurm has no estimate of its start.".into());
                format!("waits because {}.{start}", self.why_waiting())
            }
            "RUNNING" => {
                format!("has been running for {} on {}.", span(self.elapsed), self.workers)
            }
            "CONFIGURING" => format!("waits for {} to start up.", self.workers),
            "COMPLETING" => format!("has ended {after}, and its workers are being cleared."),
            "COMPLETED" => format!("completed {after}."),
            "OUT_OF_MEMORY" => {
                let limit = size(self.resources.memory_on_each());
                let used =
                    summary.killed_at().map(|it| format!(" at {}", size(it))).unwrap_or_default();
                format!("ran out of memory{used} {after}: its limit was {limit} on each worker.")
            }
            "TIMEOUT" => {
                format!("reached its time limit of {}.", span(self.time_limit.unwrap_or(0)))
            }
            "FAILED" if self.signal != 0 => {
                format!("was killed by signal {} {after}.", self.signal)
            }
            "FAILED" => format!("failed {after}, with exit status {}.", self.exit_status),
            "CANCELLED" => {
                let by = match self.cancelled_by {
                    Some(uid) if uid == self.uid => " by its owner",
                    Some(_) => " by an administrator, or by Slurm",
                    None => "",
                };
                let when = if self.workers.is_empty() { "before it started" } else { &after };
                format!("was cancelled{by} {when}.")
            }
            "PREEMPTED" => format!("made way for a job of a higher priority {after}."),
            "DEADLINE" => "could not end before its --deadline.".into(),
            "NODE_FAIL" | "REQUEUED" => {
                let lost = (!self.failed_worker.is_empty())
                    .then(|| format!("worker {} was lost", self.failed_worker));
                let cause = loss.map(str::to_owned).or(lost).or(summary.notes.last().cloned());
                let what = if self.state == "REQUEUED" { "was requeued" } else { "was cut short" };
                format!("{what} {after}{}.", cause.map(|it| format!(": {it}")).unwrap_or_default())
            }
            state => format!("is in the state {state} {after}."),
        }
    }
}

fn limit(reason: &str) -> String {
    let whose = if reason.starts_with("QOS") { "its QOS" } else { "you or your account" };
    let what = LIMITS.iter().find(|(part, _)| reason.contains(part)).map_or("limit", |(_, it)| it);
    if reason.contains("PerJob") || reason.contains("PerNode") {
        format!(
            "it is over a {what} of {whose} ({reason}), and will not start unless it asks for less"
        )
    } else {
        format!("it would take {whose} over a {what} ({reason})")
    }
}
