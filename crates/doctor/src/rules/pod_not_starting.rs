//! A pod has a Node, which cannot start its containers.

use super::cause::{self, change, container, finding};
use super::rule::Rule;
use crate::finding::Finding;
use crate::fix::Fix;
use crate::model::item::Item;
use crate::model::pod::Failing;
use crate::model::sign::Sign;
use crate::model::trouble::Trouble;
use crate::model::world::World;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "pod-not-starting",
    summary: "A pod has a Node, which cannot start its containers.",
    page: r"The kubelet cannot attach or mount a volume, give the pod its network, or make a
container, or it has evicted the pod. Only the pod's events and status say so, and it has no log.
A `postStart` hook that never returns leaves not even an event.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

/// Words of the kubelet's, what they mean, and the fix. The first that match count.
const KNOWN: [[&str; 3]; 10] = [
    [
        "Multi-Attach",
        "its volume is ReadWriteOnce, and still attached to another Node",
        "have the old pod go before the new one starts, with the strategy Recreate",
    ],
    [
        "list of registered CSI drivers",
        "the CSI driver of its volume does not run on its Node",
        "install that driver, and see that its DaemonSet tolerates the Node and has the kubelet's \
         own folder",
    ],
    [
        "hostPath type check failed",
        "its Node lacks a path that it mounts",
        "give the path that these Nodes have, or keep the pod off them",
    ],
    [
        "not a shared",
        "it needs mount propagation, which its Node's mount does not allow",
        "make that mount shared on the Node, or turn the propagation off",
    ],
    [
        "no runtime for",
        "its Node's runtime lacks the handler of its RuntimeClass",
        "configure that handler in the container runtime, or name another class",
    ],
    [
        "FailedCreatePodSandBox",
        "its Node cannot set up the pod or its network",
        "repair the network plugin or the runtime that the event names, on that Node",
    ],
    [
        "waiting for external-attacher",
        "no attacher of its volume's driver answers",
        "get the driver's controller running. If it has no attacher, restore its CSIDriver object \
         with attachRequired: false. Keep the claim, as its data would go with it",
    ],
    [
        "FailedAttachVolume",
        "its volume cannot be attached",
        "give the storage driver what the event asks for. Keep the claim, \
         as its data would go with it",
    ],
    [
        "FailedMount",
        "a volume of it cannot be mounted",
        "give the Node or the storage driver what the event asks for. Keep the claim, \
         as its data would go with it",
    ],
    [
        "Evicted",
        "its Node evicts it",
        "raise the limit that it passed, or request what it uses of the resource that the Node \
         lacked",
    ],
];

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let failing = container(world, trouble);
    let pod = failing.map(|it| it.pod).or(trouble.pods.first().copied())?;
    let states = failing.iter().flat_map(|it| [it.status.waiting(), it.end()]);
    let mut refusals = states.filter(|it| {
        it.reason().ends_with("Error") && it.reason() != "Error"
            || it.reason() == "ContainerCannotRun"
    });
    let is_waiting = failing.is_none_or(|it| it.end().is_null() && it.status.running().is_null());
    let events = world
        .troubles()
        .events(&pod)
        .iter()
        .filter(|it| is_waiting && it.reason() != "FailedScheduling");
    let ended =
        Some(pod.status()).filter(|it| it.phase() == "Failed" && it.reason().filled().is_some());
    let said = ended.map(|it| (it.reason(), it.message())).into_iter();
    let said = said.chain(refusals.next().map(|it| (it.reason(), it.message())));
    let said = said.chain(events.map(|it| (it.reason(), it.message())));
    let lines = Vec::from_iter(said.map(|(reason, message)| format!("{reason}: {message}")));
    if let Some(found) = lines.iter().find_map(|line| unregistered(world, trouble, &pod, line)) {
        return Some(found);
    }
    let is_in_hook = |it: &Failing| {
        it.spec.post_start().is_set()
            && ["PodInitializing", "ContainerCreating"]
                .contains(&it.status.waiting().reason().text())
            && pod.condition("Initialized").status() == "True"
    };
    if let Some(failing) = failing.filter(|it| lines.is_empty() && is_in_hook(it)) {
        let message = format!(
            "its container {} is not started, and has a postStart hook, which the kubelet waits \
             for without a limit",
            failing.name()
        );
        let what = "see what that hook waits for, and give it a time limit; then delete the pod";
        return Some(finding(trouble, message).fix(change(world, &trouble.item, what)));
    }
    let known = |some: &[[&'static str; 3]]| {
        let found = some.iter().find(|[words, ..]| lines.iter().any(|it| it.contains(words)));
        found.map(|[_, meaning, fix]| ((*meaning).to_owned(), (*fix).to_owned()))
    };
    let sign = || Sign::among(lines.iter().map(String::as_str)).map(|it| (it.meaning, it.fix));
    let (meaning, what) =
        known(&KNOWN[..6]).or_else(sign).or_else(|| known(&KNOWN)).or_else(|| {
            Some((
                lines.first()?.clone(),
                "correct the part of the pod, or of its Node, that is named there".to_owned(),
            ))
        })?;
    let node =
        pod.pod().spec().node_name().filled().map(|node| format!("{pod} is on the Node {node}"));
    let image = failing
        .filter(|_| meaning.contains("image"))
        .map(|it| format!("its image is {}", it.spec.image()));
    let found = finding(trouble, format!("its pod cannot run: {meaning}"));
    Some(found.because(lines.iter().take(3)).because(node).because(image).fix(change(
        world,
        &trouble.item,
        what,
    )))
}

/// The driver is installed, and the kubelet of this pod's Node does not know it.
fn unregistered<'a>(
    world: &World<'a>,
    trouble: &Trouble<'a>,
    pod: &Item<'a>,
    line: &str,
) -> Option<Finding> {
    let driver = line
        .strip_suffix(" not found in the list of registered CSI drivers")?
        .rsplit(' ')
        .next()?;
    let daemon =
        world.workloads_of_driver(driver).into_iter().find(|it| it.kind() == "DaemonSet")?;
    let node = pod.pod().spec().node_name();
    let fix = match world
        .troubles()
        .pods(&daemon)
        .iter()
        .find(|it| it.pod().spec().node_name() == node)
    {
        Some(own) => Fix::new(
            "see that it is given the kubelet's own folder, and restart its pod on that Node",
        )
        .delete(own),
        None => Fix::new("have it run on that Node, by its tolerations and its nodeSelector"),
    };
    let message = format!("its driver {driver} is not registered on the Node {node}");
    let found = Finding::new(trouble.severity(), &daemon, daemon.status(), message);
    let volumes = daemon.object.pod().spec().volumes().iter();
    let registry = volumes.map(|it| it.host_path()).find(|it| it.contains("/plugins_registry"));
    let registry =
        registry.map(|it| format!("it takes the kubelet's folder of plugins to be {it}"));
    Some(
        found
            .because([format!("{pod} reports: {line}")])
            .because(registry)
            .affects([&trouble.item])
            .fix(fix),
    )
}

#[test]
fn example() {
    use super::fixture::*;
    let event =
        event("Pod", "server-1", "FailedAttachVolume", "Multi-Attach error for volume pvc-1");
    Case::dump([&failing_server("", "state: {waiting: {reason: ContainerCreating}}"), &event])
        .assert_cured_by(&RULE, "type: Warning", "type: Normal");
}
