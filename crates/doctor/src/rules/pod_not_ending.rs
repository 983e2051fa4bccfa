//! A pod is being deleted, and its containers do not end.

use super::cause::{self, change, container, finding};
use super::container_failed::in_its_words;
use super::rule::Rule;
use crate::finding::Finding;
use crate::fix::Fix;
use crate::model::item::Item;
use crate::model::trouble::Trouble;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "pod-not-ending",
    summary: "A pod is being deleted, and its containers do not end.",
    page: r"Its namespace, its claims or its successor wait for it. A `preStop` hook may wait for
peers that are gone, for as long as the grace period, which can be days. Past that period, the
kubelet cannot stop it or unmount its volumes. To delete it with `--force` only hides it, while it
may go on writing to its volumes.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let pod = trouble
        .pods
        .first()
        .filter(|it| it.is_deleted() && it.metadata().finalizers().is_empty())?;
    let (end, grace) = (pod.metadata().deletion_timestamp(), pod.metadata().deletion_grace());
    let hook = pod.containers().find(|it| it.pre_stop().is_set());
    let events = world.troubles().events(pod).iter().map(|it| it.message().text()).take(2);
    if let Some(found) = events.clone().find_map(|it| lacks_plugin(world, trouble, pod, it)) {
        return Some(found);
    }
    let found = if end.time() > Some(world.clock) {
        let what = hook
            .map_or("its program".to_owned(), |it| format!("the preStop hook of {}", it.name()));
        let fix = format!(
            "give {what} what it waits for. If its work need not be finished, shorten the wait: \
             `kubectl delete pod {} --grace-period=1`",
            pod.name()
        );
        finding(
            trouble,
            format!(
                "{pod} is being deleted, and {what} does not end, with a grace period of {grace} s"
            ),
        )
        .fix(change(world, &trouble.item, fix))
    } else if let Some(driver) = world.absent_driver(pod) {
        let fix = format!(
            "run the node plugin of {driver} again until the pods are gone, and only then remove it"
        );
        let message = format!(
            "the kubelet cannot unmount its volume, as the CSI driver {driver} is not on its Node"
        );
        finding(trouble, message).fix(Fix::new(fix))
    } else {
        let fix =
            "read the kubelet's log on its Node, and free the process or the mount that it names";
        finding(
            trouble,
            format!("{pod} is past its grace period, and its kubelet has not ended it"),
        )
        .fix(Fix::new(fix))
    };
    let words = world.failing_container(pod).map(|it| it.quote(world, None)).unwrap_or_default();
    Some(found.because(events).because(words))
}

/// The kubelet has a device driver's plugin release what the pod has claimed.
fn lacks_plugin<'a>(
    world: &World<'a>,
    trouble: &Trouble<'a>,
    pod: &Item<'a>,
    event: &str,
) -> Option<Finding> {
    let (_, driver) = event.strip_suffix(" is not registered")?.rsplit_once("DRA driver ")?;
    let daemons = world.workloads_of_driver(driver);
    let plugin = daemons.iter().find_map(|it| world.troubles().of(it))?;
    let state = format!("it is the kubelet's plugin for {driver}, without which {pod} cannot end");
    let found = in_its_words(world, plugin, &container(world, plugin)?, &state);
    Some(found.because([format!("{pod} reports: {event}")]).affects([&trouble.item]))
}

#[test]
fn the_kubelet_is_not_blamed_for_a_webhook_that_refuses_its_delete() {
    use super::fixture::*;
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: op,
 deletionTimestamp: '2025-12-31T00:00:00Z'}, spec: {containers: [{name: main}]}}";
    let other = SERVICE.replace("name: hooks", "name: dns");
    let guard = webhook("'', resources: [pods]", "");
    let blamed = |guard: &str| Case::dump([NAMESPACE, &other, pod, guard]).findings(&RULE).len();
    assert_eq!((blamed(&guard), blamed(&guard.replace("CREATE", "DELETE"))), (1, 0));
}

#[test]
fn a_volume_whose_driver_is_gone_is_named() {
    use super::fixture::*;
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: op,
 deletionTimestamp: '2025-12-31T00:00:00Z'},
 spec: {nodeName: a, volumes: [{csi: {driver: x.io}}]}}";
    let names_it = |driver: &str| {
        let node = format!(
            "{{apiVersion: storage.k8s.io/v1, kind: CSINode, metadata: {{name: a}},
 spec: {{drivers: [{{name: {driver}}}]}}}}"
        );
        Case::dump([pod, &node]).findings(&RULE)[0].message.contains("x.io")
    };
    assert!(names_it("y.io") && !names_it("x.io"));
}

#[test]
fn example() {
    use super::fixture::*;
    let deleted = "deletionTimestamp: '2026-01-07T00:00:00Z', deletionGracePeriodSeconds: 604800";
    let pod = format!(
        "{{apiVersion: v1, kind: Pod, metadata: {{name: p, namespace: op, {deleted}}},
 spec: {{containers: [{{name: main, lifecycle: {{preStop: {{sleep: {{seconds: 1}}}}}}}}]}}}}"
    );
    let namespace = NAMESPACE.replace("op}", "op, deletionTimestamp: '2025-12-31T00:00:00Z'}");
    Case::dump([&namespace, &pod]).assert_cured_by(&RULE, "604800", "518400");
}
