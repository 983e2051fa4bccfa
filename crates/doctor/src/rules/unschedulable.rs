//! No Node takes a pod.

use std::collections::BTreeSet;

use super::cause::{self, change, finding};
use super::rule::Rule;
use crate::finding::Finding;
use crate::kinds::{KubernetesNode, NodeTerm, PodSpec, Taint};
use crate::model::item::Item;
use crate::model::selector::satisfies;
use crate::model::trouble::Trouble;
use crate::model::world::World;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "unschedulable",
    summary: "No Node takes a pod.",
    page: r"The scheduler's count of reasons is turned into the taint that the pod does not
tolerate, the label that no Node has, or the request that fits nowhere. A pod that waits for a claim
is listed under that claim. For the first five minutes it is a warning, as an autoscaler may be
adding a Node.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

/// Words of the scheduler's, what they mean, and the fix. They count before taints and labels,
/// which keep a pod off some Nodes of most clusters.
const KNOWN: [[&str; 3]; 7] = [
    [
        "anti-affinity",
        "its anti-affinity allows one pod on a Node, and there are too few",
        "add Nodes, run fewer replicas, or make the anti-affinity preferred; in a rollout, \
         set maxSurge: 0 and maxUnavailable: 1",
    ],
    [
        "free ports",
        "its host port is taken on the Nodes",
        "remove what holds the port, if that is left over, or give this another; \
         if its own old pod holds it, set maxSurge: 0 and maxUnavailable: 1",
    ],
    [
        "topology spread",
        "its topology spread constraints cannot be met",
        "label the Nodes with the topology key, add one in the zone that lacks it, \
         or set whenUnsatisfiable: ScheduleAnyway",
    ],
    [
        "volume node affinity|PersistentVolume's node affinity",
        "its volume is in a zone, or on a Node, that cannot take it",
        "add a Node where the volume is. Keep the claim, as its data would go with it",
    ],
    [
        "pod affinity",
        "the pods that it must be near are not there",
        "start those pods, or correct its pod affinity",
    ],
    [
        "Too many pods",
        "the Nodes have all the pods that they may",
        "add Nodes, or raise their limit on pods",
    ],
    [
        "persistentvolumeclaim|persistent volumes to bind",
        "it has no volume for a claim",
        "give the claim a StorageClass that can make its volume, or create the claim",
    ],
];

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let is_waiting = |pod: &&Item| {
        pod.pod().spec().node_name().is_null()
            && pod.status().phase() == "Pending"
            && pod.container_statuses().next().is_none()
    };
    let pod = trouble
        .pods
        .iter()
        .find(|pod| pod.condition("PodScheduled").status() == "False" || is_waiting(pod));
    let has_none = trouble.item.kind() == "DaemonSet"
        && trouble.item.counts().0 == 0
        && !trouble.item.lacks_pods();
    let pod = pod.or(has_none.then_some(&trouble.item))?;
    let spec = pod.object.pod().spec();
    let event = world.troubles().events(pod).iter().find(|it| it.reason() == "FailedScheduling");
    let verdict =
        pod.condition("PodScheduled").message().filled().or(event.map(|it| it.message().text()));
    let verdict = verdict.map(|it| it.split(" preemption:").next().unwrap_or(it));
    let said = verdict.unwrap_or_default().to_ascii_lowercase();
    let known = KNOWN
        .iter()
        .filter(|[words, ..]| words.split('|').any(|it| said.contains(&it.to_ascii_lowercase())));
    let mut reasons = Vec::from_iter(not_asked(spec, verdict.is_some() || has_none));
    reasons.extend(dns_deadlock(world, pod, &said));
    reasons.extend(too_large(world, pod, verdict.unwrap_or_default()));
    reasons.extend(known.map(|[_, meaning, fix]| ((*meaning).to_owned(), (*fix).to_owned())));
    let mut others = kept_off(world, spec);
    if reasons.is_empty() {
        reasons.append(&mut others);
    }
    let (why, what) = reasons.first().cloned().unwrap_or_else(|| {
        (
            verdict.unwrap_or("the scheduler has not said why").to_owned(),
            "add a Node that suits it, or loosen what it asks of one".to_owned(),
        )
    });
    let found = finding(trouble, format!("no Node takes its pod: {why}")).because(verdict);
    let (wants, has, ready) = trouble.item.counts();
    let is_surge = trouble.item.kind() == "Deployment" && has > wants && ready >= wants;
    let more = reasons.iter().skip(1).chain(&others).map(|(why, _)| why);
    Some(
        found
            .because(more)
            .because(is_surge.then_some(
                "all its old pods are ready, and keep their places: its maxUnavailable lets none \
                 end before a new one is ready",
            ))
            .because(port_holders(world, pod).filter(|_| said.contains("free ports")))
            .fix(change(world, &trouble.item, what)),
    )
}

pub fn lacking(verdict: &str) -> impl Iterator<Item = &str> {
    let after = verdict.split("Insufficient ").skip(1);
    after.filter_map(|it| Some(it.split([',', ' ']).next()?.trim_end_matches('.')))
}

/// The cluster's DNS waits for the cloud controller manager, which needs it to find its cloud.
fn dns_deadlock<'a>(world: &World<'a>, pod: &Item<'a>, verdict: &str) -> Option<(String, String)> {
    let taints = world.live.of("Node").flat_map(|it| it.view::<KubernetesNode>().taints().iter());
    let is_kept_off = verdict.contains("taint")
        && taints.into_iter().any(|it| it.key().contains("cloudprovider"));
    if pod.labels()["k8s-app"] != "kube-dns" || !is_kept_off {
        return None;
    }
    let asks_it = |it: &&Item<'a>| {
        let spec = it.pod().spec();
        match spec.dns_policy().text() {
            "" | "ClusterFirst" => !spec.host_network().is_true(),
            policy => policy == "ClusterFirstWithHostNet",
        }
    };
    let managers = world.workloads(&world.live).filter(|it| it.name().contains("cloud-controller"));
    let manager = managers.into_iter().find(asks_it)?;
    Some((
        format!("{manager} is to lift the Nodes' taint, and itself needs the DNS that this serves"),
        format!("give {manager} dnsPolicy: Default, so that it asks its Node's resolver"),
    ))
}

fn port_holders<'a>(world: &World<'a>, pod: &Item<'a>) -> Option<String> {
    let host_ports = |pod: &Item| {
        let is_on_host = pod.pod().spec().host_network().is_true();
        let ports = pod.containers().flat_map(|it| it.ports().iter());
        BTreeSet::from_iter(ports.filter_map(|it| {
            it.host_port().int().or(it.container_port().int().filter(|_| is_on_host))
        }))
    };
    let (wanted, mut running) =
        (host_ports(pod), world.live.of("Pod").filter(|it| it.status().phase() == "Running"));
    running.find_map(|other| {
        let port = *host_ports(other).intersection(&wanted).next()?;
        Some(format!("a pod of {} holds the host port {port}", world.top(other)))
    })
}

fn not_asked(spec: &PodSpec, has_verdict: bool) -> Option<(String, String)> {
    let gate = spec.scheduling_gates().first().name().filled().map(|gate| {
        (
            format!("it has the scheduling gate {gate}"),
            "have the controller that owns that gate admit it, as by giving its queue room"
                .to_owned(),
        )
    });
    let scheduler =
        spec.scheduler_name().filled().filter(|it| *it != "default-scheduler" && !has_verdict);
    gate.or(scheduler.map(|name| {
        (
            format!("its scheduler, {name}, has not looked at it"),
            "install or repair that scheduler, or remove the schedulerName".to_owned(),
        )
    }))
}

fn too_large(world: &World, pod: &Item, verdict: &str) -> Vec<(String, String)> {
    let of = |resource: &str| {
        let asked = pod.containers().map(|it| it.requests()[resource].or(&it.limits()[resource]));
        let asked =
            Vec::from_iter(asked.filter(|it| it.is_set()).map(ToString::to_string)).join(" + ");
        let vendor = resource.split_once('.').map(|(word, _)| word);
        let extender = world.workloads(&world.live).find(|it| {
            it.name().contains("scheduler") && vendor.is_some_and(|word| it.name().contains(word))
        });
        let fix = match (extender, resource.contains('/') || resource.starts_with("hugepages")) {
            (Some(extender), _) => format!(
                "if {extender} manages {resource}, register it with the scheduler as an extender, \
                 or give the pod its schedulerName; otherwise have a Node offer that"
            ),
            (None, true) => format!(
                "have a Node offer {resource}, by its device plugin or its kernel's settings, \
                 or ask for less"
            ),
            (None, false) => {
                format!("lower its request of {resource}, or add a Node that has room")
            }
        };
        (format!("Insufficient {resource} for its request of {asked}"), fix)
    };
    lacking(verdict).map(of).collect()
}

/// Its selector, if no Node has such labels, or else the taints of those that have.
pub fn kept_off(world: &World, spec: &PodSpec) -> Vec<(String, String)> {
    let suits = |node: &&Item| {
        let holds = |term: &NodeTerm| {
            term.expressions()
                .iter()
                .all(|it| satisfies(it, node.labels()[it.key().text()].as_text()))
        };
        spec.node_selector().entries().all(|(key, value)| node.labels()[key] == *value)
            && (spec.required_nodes().is_empty() || spec.required_nodes().iter().any(holds))
    };
    let nodes = Vec::from_iter(world.live.of("Node").filter(suits));
    let equalities = spec.node_selector().entries().map(|(key, value)| format!("{key}={value}"));
    let terms = spec.required_nodes().iter().flat_map(|term| term.expressions().iter());
    let terms = terms.map(|it| {
        format!("{} {} {}", it.key(), it.operator(), Vec::from_iter(it.values().texts()).join(","))
    });
    let wanted = Vec::from_iter(equalities.chain(terms)).join(", ");
    if nodes.is_empty() && !wanted.is_empty() {
        let arch = "kubernetes.io/arch";
        let kinds =
            BTreeSet::from_iter(world.live.of("Node").filter_map(|it| it.labels()[arch].filled()));
        if wanted.contains(arch)
            && kinds.iter().all(|kind| !wanted.contains(kind))
            && !kinds.is_empty()
        {
            let kinds = Vec::from_iter(kinds).join(", ");
            let fix = "add a Node of that architecture, or use a release whose images are built \
                for these";
            return vec![(
                format!("it asks for {wanted}, and the Nodes are {kinds}"),
                fix.to_owned(),
            )];
        }
        let fix = "label a Node that it is meant for, or correct its nodeSelector or node affinity";
        return vec![(
            format!("no Node has the labels that its selector asks for: {wanted}"),
            fix.to_owned(),
        )];
    }
    let is_tolerated = |taint: &Taint| {
        spec.tolerations().iter().any(|it| {
            (it.key().is_empty() || it.key() == taint.key())
                && (it.operator() == "Exists" || it.value().text() == taint.value().text())
                && (it.effect().is_empty() || it.effect() == taint.effect())
        })
    };
    let taints = nodes.iter().flat_map(|node| node.view::<KubernetesNode>().taints().iter());
    let taints = taints.filter(|it| it.effect() != "PreferNoSchedule" && !is_tolerated(it));
    let taints = BTreeSet::from_iter(taints.map(|it| {
        let value = it.value().filled().map(|value| format!("={value}")).unwrap_or_default();
        (
            it.key().starts_with("node-role."),
            it.key().contains("kubernetes.io/"),
            format!("{}{value}:{}", it.key(), it.effect()),
        )
    }));
    let of = |(is_role, is_kubernetes, taint): (bool, bool, String)| {
        let fix = match is_kubernetes && !is_role {
            true if taint.contains("cloudprovider") => {
                "install or repair the cloud controller manager, which lifts that taint".to_owned()
            }
            true => format!(
                "cure what the Nodes have the taint {taint} for; if it is this pod that would, \
                 give it a toleration"
            ),
            false => format!(
                "if it is meant for those Nodes, give it a toleration of {taint}; \
                 otherwise add another Node"
            ),
        };
        (format!("it does not tolerate the taint {taint}"), fix)
    };
    taints.into_iter().map(of).collect()
}

#[test]
fn example() {
    use super::fixture::*;
    let node = "{apiVersion: v1, kind: Node, metadata: {name: only},
 spec: {taints: [{key: dedicated, value: gpu, effect: NoSchedule}]}}";
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: op}, status: \
        {conditions: [
 {type: PodScheduled, status: 'False', message: '0/1 nodes are available: \
     1 node(s) had untolerated taint(s).'}]}}";
    Case::dump([node, pod]).assert_cured_by(&RULE, "'False'", "'True'");
}

#[test]
fn a_pod_that_waits_for_the_network_is_listed_under_its_plugin() {
    use super::fixture::*;
    let node = "{apiVersion: v1, kind: Node, metadata: {name: only},
 spec: {taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]},
 status: {conditions: [{type: Ready, status: 'False', message: NetworkReady=false}]}}";
    let plugin = "{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: net, namespace: op},
 spec: {template: {spec: {volumes: [{hostPath: {path: /etc/cni/net.d}}]}}},
 status: {observedGeneration: 1, desiredNumberScheduled: 0}}";
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: dns, namespace: op}, status: {
 conditions: [{type: PodScheduled, status: 'False', message: 1 node(s) had untolerated taint}]}}";
    let found = Case::dump([node, plugin, pod]).findings(&RULE);
    let [found] = &found[..] else { panic!("{found:?}") };
    assert_eq!(found.chain_in_words(), "Pod op/dns -> Node only -> DaemonSet op/net");
}
