//! A workload may not make its pods.

use super::cause::{self, change, finding};
use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::kinds::Quota;
use crate::model::sign::Sign;
use crate::model::trouble::Trouble;
use crate::model::world::World;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "pod-refused",
    summary: "A workload may not make its pods.",
    page: r"A ResourceQuota, a LimitRange, a missing class or an admission policy refuses them. The
workload itself was accepted, so only its events and conditions say why it has no pods. A rollout
needs room in the quota for the old pod and the new one at once, unless `maxSurge` is 0.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let item = &trouble.item;
    let refusal = world
        .symptoms()
        .of(item)
        .find(|it| it.reason == "FailedCreate" && item.is_workload())?
        .message;
    let (why, what) = Sign::read(refusal).map_or_else(
        || (refusal.to_owned(), "change what the refusal names".to_owned()),
        |sign| (sign.meaning, sign.fix),
    );
    let quotas = world
        .live
        .within("ResourceQuota", item.namespace)
        .filter(|it| refusal.contains(&format!("quota: {}", it.name())));
    let use_of = quotas.map(|it| {
        format!(
            "{it} allows {}, and has {} in use",
            it.view::<Quota>().hard().node(),
            it.view::<Quota>().used().node()
        )
    });
    let found = finding(trouble, format!("its pods are refused: {why}"));
    let is_quoted = trouble.words.contains(refusal);
    Some(
        Finding { severity: Severity::Error, ..found }
            .because((!is_quoted).then_some(refusal))
            .because(use_of)
            .fix(change(world, item, what)),
    )
}

#[test]
fn example() {
    use super::fixture::*;
    let refusal =
        "pods server-1 is forbidden: exceeded quota: team, requested: pods=1, used: pods=4";
    Case::dump([&server(0), &event("Deployment", "server", "FailedCreate", refusal)])
        .assert_cured_by(&RULE, "eplicas: 0", "eplicas: 1");
}
