//! An upgrade drains a Node, and a PodDisruptionBudget lets no pod go.

use super::cause::{self, container};
use super::rule::Rule;
use crate::finding::Finding;
use crate::fix::Fix;
use crate::kinds::{Budget, KubernetesNode};
use crate::model::item::Item;
use crate::model::selector::selects;
use crate::model::trouble::Trouble;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "drain-blocked",
    summary: "An upgrade drains a Node, and a PodDisruptionBudget lets no pod go.",
    page: r"A budget that wants as many pods as there are, as `minAvailable: 1` does of a single
one, refuses every eviction. It is reported where something that is stuck speaks of a drain or an
eviction, and a pod under such a budget is on a cordoned Node.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let name = container(world, trouble).map(|failing| failing.name().to_owned());
    let mut said = world.said_of(trouble).into_iter().chain(name).map(|it| it.to_ascii_lowercase());
    said.find(|it| {
        ["drain", "evict pod", "evicting", "disruption budget"].iter().any(|word| it.contains(word))
    })?;
    let is_being_drained = |pod: &&Item<'a>| {
        let node = world.live.get("Node", "", pod.object.pod().spec().node_name());
        node.is_some_and(|node| node.view::<KubernetesNode>().is_cordoned().is_true())
    };
    let mut closed = world
        .live
        .of("PodDisruptionBudget")
        .filter(|it| it.view::<Budget>().disruptions_allowed().int() == Some(0));
    let (item, pod) = closed.find_map(|item| {
        let mut pods = world.live.within("Pod", item.namespace).filter(is_being_drained);
        Some((item, pods.find(|pod| selects(item.view::<Budget>().selector(), pod.labels()))?))
    })?;
    let (budget, node) = (item.view::<Budget>(), pod.pod().spec().node_name());
    let least = Some(budget.min_available()).filter(|it| it.is_set());
    let least =
        least.map(|it| format!("it has minAvailable: {it}, of {} pods", budget.expected_pods()));
    let fix = "let those pods finish or recover, or add a replica; if they can stand an outage, \
        lower the budget for the time of the upgrade";
    let message =
        format!("it allows no disruption, so {pod} cannot be evicted from the Node {node}");
    let finding = Finding::new(trouble.severity(), item, budget.disruptions_allowed(), message)
        .because(least);
    Some(finding.affects([&trouble.item]).fix(Fix::new(fix)))
}

#[test]
fn example() {
    use super::fixture::*;
    let others = "{apiVersion: v1, kind: Node, metadata: {name: old}, spec: {unschedulable: true}}
---
{apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: op}, spec: {nodeName: old}}
---
{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: db, namespace: op},
 spec: {minAvailable: 1}, status: {expectedPods: 1, disruptionsAllowed: 0}}";
    Case::dump([others, &failing_widget("draining old")]).assert_cured_by(
        &RULE,
        "Allowed: 0",
        "Allowed: 1",
    );
}
