//! A pod waits for a device plugin whose DaemonSet has no Node to run on.

use super::cause::{self, change};
use super::rule::Rule;
use super::unschedulable::{kept_off, lacking};
use crate::finding::Finding;
use crate::model::item::Item;
use crate::model::trouble::Trouble;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "plugin-runs-nowhere",
    summary: "A pod waits for a device plugin whose DaemonSet has no Node to run on.",
    page: r"A DaemonSet that no Node suits wants no pod, and so looks healthy. Without the device
plugin, no Node offers its resource.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let verdict = |pod: &Item<'a>| {
        let events = world.troubles().events(pod).iter();
        let mut failures = events.filter(|it| it.reason() == "FailedScheduling");
        let own = pod.object.condition("PodScheduled").message().filled();
        own.or(failures.next().map(|it| it.message().text()))
    };
    let verdict = trouble.pods.iter().find_map(verdict)?.split(" preemption:").next()?;
    let resource = lacking(verdict).find(|it| it.contains('/'))?;
    let vendor = resource.split('.').next()?;
    let is_it = |it: &&Item<'a>| {
        let mut volumes = it.pod().spec().volumes().iter();
        it.counts().0 == 0
            && volumes.any(|volume| volume.host_path().contains("/device-plugins"))
            && (it.name().contains(vendor) || it.flags().iter().any(|flag| flag.1 == resource))
    };
    let plugin = world.live.of("DaemonSet").find(is_it)?;
    let (why, what) = kept_off(world, plugin.object.pod().spec()).into_iter().next()?;
    let message = format!("it is the device plugin for {resource}, and runs nowhere: {why}");
    Some(
        Finding::new(trouble.severity(), plugin, plugin.status(), message)
            .because([format!("no Node takes the pod of {}: {verdict}", trouble.item)])
            .affects([&trouble.item])
            .fix(change(world, plugin, what)),
    )
}

#[test]
fn example() {
    use super::fixture::*;
    let node = "{apiVersion: v1, kind: Node, metadata: {name: only, labels: {gpu: present}}}";
    let plugin = "{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: acme, namespace: op},
 spec: {template: {spec: {nodeSelector: {gpu: 'true'},
  volumes: [{hostPath: {path: /var/lib/kubelet/device-plugins}}]}}}}";
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: op}, status: {
 conditions: [{type: PodScheduled, status: 'False', message: 1 Insufficient acme.com/gpu.}]}}";
    Case::dump([node, plugin, pod]).assert_cured_by(&RULE, "'true'", "present");
}
