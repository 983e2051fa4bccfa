//! An install called a Service before its pods were ready, and gave up.

use jiff::{SignedDuration, Timestamp};

use super::cause::{self, container, finding};
use super::rule::Rule;
use crate::finding::Finding;
use crate::fix::Fix;
use crate::model::item::Item;
use crate::model::sign::Sign;
use crate::model::trouble::Trouble;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "called-too-early",
    summary: "An install called a Service before its pods were ready, and gave up.",
    page: r"Helm sends a chart's resources to the chart's own webhook seconds after its Deployment,
or a Job uses up its tries while its database starts. The failure stays on record, though nothing is
wrong any more. It is reported where all of the Service's pods are ready now, and the first of them
became so only as the failure was recorded, or later.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

/// With no readiness probe, a pod counts as ready a little before it listens.
const STARTING: SignedDuration = SignedDuration::from_secs(30);

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let item = &trouble.item;
    let (ended, said) = match item.helm_record() {
        Some(record) if !record.is_under_way() => (record.changed()?, world.said_of(trouble)),
        None if item.kind() == "Job" && item.condition("Failed").status() == "True" => {
            (trouble.since?, container(world, trouble)?.words(world))
        }
        _ => return None,
    };
    let is_unanswered = |line: &&String| {
        line.contains("no endpoints available")
            || Sign::read(line).is_some_and(|it| it.meaning.starts_with("nothing answers"))
    };
    let line = said.iter().find(is_unanswered)?;
    let (service, server, ready) =
        world.services_in(line, item.namespace).into_iter().find_map(|service| {
            let server = *world.servers_of(&service).first()?;
            let ready = first_ready(world, &server)?;
            (ended.duration_since(ready) < STARTING).then_some((service, server, ready))
        })?;
    let hooks = world.served_hooks().filter(|(hook, _)| line.contains(hook.name));
    let configs = Vec::from_iter(hooks.map(|(hook, _)| hook.config));
    let fix = match item.kind() {
        "Job" => {
            "run the Job again, now that it is. To prevent this, have the Job wait for it, or \
             raise its backoffLimit"
        }
        _ => {
            "run the same `helm upgrade --install` again, now that it is. To prevent this, apply \
             the resources that the webhook checks in a later step"
        }
    };
    let message = format!("it called {service} before {server} was ready, and gave up");
    Some(
        finding(trouble, message)
            .because([line.clone(), format!("it failed at {ended}; a pod is ready since {ready}")])
            .affects(&configs)
            .fix(Fix::new(fix)),
    )
}

/// Since when a workload has had a ready pod, if all of them are ready.
fn first_ready<'a>(world: &World<'a>, server: &Item<'a>) -> Option<Timestamp> {
    let pods = world.troubles().pods(server).iter().filter(|pod| !pod.is_deleted());
    let times = pods.map(|pod| pod.condition("Ready").since().time());
    times.min().flatten().filter(|_| world.troubles().of(server).is_none())
}

#[test]
fn example() {
    use super::fixture::*;
    let job = "{apiVersion: batch/v1, kind: Job, metadata: {name: setup, namespace: op}, status: {
 conditions: [{type: Failed, status: 'True', lastTransitionTime: '2025-12-31T23:00:00Z'}]}}";
    let attempt = "{apiVersion: v1, kind: Pod, metadata: {name: server-1, namespace: op,
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: setup}]},
 status: {containerStatuses: [{name: main, state: {terminated: {exitCode: 7}}}]}}";
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: server-2, namespace: op,
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: server-5d9}]}, status: {
  conditions: [{type: Ready, status: 'True', lastTransitionTime: '2025-12-31T23:02:00Z'}]}}";
    let log = log("curl: (7) Failed to connect to hooks.op.svc port 443");
    Case::dump([SERVICE, &server(1), pod, job, attempt, &log])
        .assert_cured_by(&RULE, "23:02", "22:02");
}
