//! A pod waits for the work of a Job that completed without doing it.

use super::cause::{self, change, container, finding};
use super::rule::Rule;
use crate::finding::Finding;
use crate::model::log::is_complaint;
use crate::model::trouble::Trouble;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "job-hid-failure",
    summary: "A pod waits for the work of a Job that completed without doing it.",
    page: r"A script that ignores a failing command ends with exit code 0, and its Job counts as
complete. Where an init container does not end, the doctor reads the logs of the completed Jobs of
the same release, and reports one whose last words are a complaint.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let failing = container(world, trouble)?;
    let (job, log, last) = world.preparations(trouble).iter().find_map(|pod| {
        let log = world.logs_of(pod).iter().find(|log| !log.previous)?;
        let last = log.lines.iter().rev().take(2).rfind(|line| is_complaint(line))?;
        Some((world.top(pod), log, last))
    })?;
    let message = format!(
        "its init container {} does not end, and {job} has completed in spite of this: {last}",
        failing.name()
    );
    let what = format!(
        "if that Job was to make what it waits for, correct the Job, let its script end when a \
         command fails, and run {} again",
        job.name()
    );
    Some(
        finding(trouble, message)
            .because(failing.quote(world, None))
            .because(log.complaints().take(3).map(|line| format!("{job} logs: {line}")))
            .fix(change(world, &job, what)),
    )
}

#[test]
fn example() {
    use super::fixture::*;
    let server = failing_server("", "state: {running: {}}")
        .replace("containerStatuses", "initContainerStatuses");
    let job = "{apiVersion: batch/v1, kind: Job, metadata: {name: server-seed, namespace: op},
 status: {succeeded: 1}}";
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: seed-1, namespace: op,
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: server-seed}]},
 status: {phase: Succeeded}}";
    let log = log("ERROR no --schema was given").replace("server-1", "seed-1");
    Case::dump([&server, job, pod, &log.replace("true", "false")]).assert_cured_by(
        &RULE,
        "ERROR no --schema was given",
        "the schema is made",
    );
}
