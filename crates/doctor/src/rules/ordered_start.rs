//! A StatefulSet's pod waits for peers that are made only once it is ready.

use super::cause::{self, change, container, finding};
use super::rule::Rule;
use crate::finding::Finding;
use crate::kinds::Workload;
use crate::model::peers::words;
use crate::model::sign::Sign;
use crate::model::trouble::Trouble;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "ordered-start",
    summary: "A StatefulSet's pod waits for peers that are made only once it is ready.",
    page: r"With the default `podManagementPolicy`, `OrderedReady`, a StatefulSet makes each pod
when the one before it is ready. A member that is ready only with a quorum then waits for ever. It
is reported if its log names a pod that has not been made, or a quorum, and no fault of its own.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let item = Some(&trouble.item).filter(|it| it.kind() == "StatefulSet")?;
    let (wants, has, _) = item.counts();
    let failing = container(world, trouble)?;
    let said = failing.words(world);
    let has_own_fault =
        Sign::among(said.iter().map(String::as_str)).is_some_and(|it| !it.is_of_a_peer());
    let is_ordered = item.view::<Workload>().pod_management_policy() != "Parallel";
    if !is_ordered || has >= wants || has_own_fault {
        return None;
    }
    let is_unmade = |host: &str| {
        let pod = host.split('.').next().unwrap_or_default();
        let ordinal = pod.strip_prefix(item.name()).and_then(|it| it.strip_prefix('-'));
        ordinal.and_then(|it| it.parse().ok()).is_some_and(|it| (has..wants).contains(&it))
    };
    let line = said.first().filter(|line| {
        words(line).any(|word| is_unmade(word) || word.eq_ignore_ascii_case("quorum"))
    })?;
    let message = format!(
        "{} waits for its peers, and with podManagementPolicy: OrderedReady they are made only \
         once it is ready",
        failing.pod.name()
    );
    let what = "set podManagementPolicy: Parallel. As that field cannot be changed, delete the \
        StatefulSet with --cascade=orphan, which keeps its pods and claims, and apply it again";
    Some(
        finding(trouble, message)
            .because([format!("{has} of its {wants} pods have been made")])
            .because(failing.quote(world, Some(line)))
            .fix(change(world, item, what)),
    )
}

#[test]
fn example() {
    use super::fixture::*;
    let set = "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: server, namespace: op},
 spec: {replicas: 4, podManagementPolicy: OrderedReady}, status: {replicas: 2, readyReplicas: 1}}";
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: server-1, namespace: op,
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: server}]},
 status: {containerStatuses: [{name: main, state: {running: {}}}]}}";
    let log = log("ERROR no leader: lookup server-2.peers on 10.96.0.10:53: no such host");
    Case::dump([set, pod, &log]).assert_cured_by(&RULE, "OrderedReady", "Parallel");
}
