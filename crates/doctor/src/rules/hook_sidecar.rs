//! A Job has done its work, and a sidecar keeps it running.

use super::cause::{self, change, finding};
use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::kinds::Pod;
use crate::model::trouble::Trouble;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "hook-sidecar",
    summary: "A Job has done its work, and a sidecar keeps it running.",
    page: r"A Job ends only when every container of its pod has. A mesh or an agent that injects an
ordinary container keeps it running for ever, and Helm or Argo CD waits for it if it is a hook. A
native sidecar, which is an init container with `restartPolicy: Always`, ends with the pod.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let item = Some(&trouble.item).filter(|it| it.kind() == "Job")?;
    let (done, running) = world.troubles().pods(item).iter().find_map(|pod| {
        let all = pod.object.view::<Pod>().container_statuses();
        let done = all.iter().find(|it| it.terminated().exit_code().int() == Some(0))?;
        Some((done.name(), all.iter().find(|it| it.running().is_set())?.name()))
    })?;
    let is_injected = item.containers().all(|it| it.name() != running);
    let how = if is_injected {
        "opt the Job's pods out of that injection, or have it inject a native sidecar".to_owned()
    } else {
        format!("make {running} a native sidecar: an init container with restartPolicy: Always")
    };
    let found = finding(
        trouble,
        format!(
            "its container {done} has ended well, and the sidecar {running} keeps the Job running"
        ),
    );
    let severity = if is_injected { Severity::Error } else { found.severity };
    let injected = is_injected
        .then(|| format!("{running} is not in the Job's template, so a webhook has injected it"));
    Some(
        Finding { severity, ..found }.because(injected).fix(
            change(world, item, format!("{how}; then delete this Job, whose work is done"))
                .delete(item),
        ),
    )
}

#[test]
fn example() {
    use super::fixture::*;
    let job = "{apiVersion: batch/v1, kind: Job, metadata: {name: migrate, namespace: op,
  annotations: {helm.sh/hook: post-upgrade}},
 spec: {template: {spec: {containers: [{name: migrate}]}}}, status: {active: 1}}";
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: migrate-1, namespace: op,
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: migrate}]},
 status: {containerStatuses: [{name: migrate, state: {terminated: {exitCode: 0}}},
  {name: proxy, ready: true, state: {running: {}}}]}}";
    Case::dump([job, pod, &helm_record(2, "failed")]).assert_cured_by(
        &RULE,
        "running: {}",
        "terminated: {}",
    );
}
