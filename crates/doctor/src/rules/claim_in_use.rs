//! A claim is being deleted while a pod uses it.

use super::cause::{self, finding};
use super::rule::Rule;
use crate::finding::Finding;
use crate::fix::Fix;
use crate::kinds::Claim;
use crate::model::trouble::Trouble;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "claim-in-use",
    summary: "A claim is being deleted while a pod uses it.",
    page: r"Kubernetes keeps the claim until its last pod is gone, and whatever deletes or
replaces it waits. A claim that is a Helm hook is deleted at each upgrade. Its deletion cannot be
taken back, and its volume may be erased the moment that the pod ends, so have the volume retained
first.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let claim =
        Some(&trouble.item).filter(|it| it.kind() == "PersistentVolumeClaim" && it.is_deleted())?;
    let mut pods = world.live.within("Pod", claim.namespace);
    let user = world.top(pods.find(|pod| world.claims_of(pod).any(|it| it.is(claim)))?);
    let hook =
        if claim.is_hook() { ". Take the hook annotation off the claim in its chart" } else { "" };
    let fix = Fix::new(format!(
        "to keep its data, first have its volume retained; then stop the pods of {user}, \
         and bind a \
         new claim to that volume{hook}"
    ));
    let fix = claim.view::<Claim>().volume_name().filled().into_iter().fold(fix, |fix, volume| {
        let retain = r#"{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}"#;
        fix.run(&["kubectl", "patch", &format!("persistentvolumes/{volume}"), "--patch", retain])
    });
    Some(finding(trouble, format!("it is being deleted, and {user} still uses it")).fix(fix))
}

#[test]
fn example() {
    use super::fixture::*;
    let claim = "{apiVersion: v1, kind: PersistentVolumeClaim, spec: {volumeName: disk},
 metadata: {name: data, namespace: op, deletionTimestamp: '2025-12-31T00:00:00Z'}}";
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: op},
 spec: {volumes: [{persistentVolumeClaim: {claimName: data}}]}}";
    Case::dump([claim, pod]).assert_cured_by(&RULE, "claimName: data", "claimName: other");
}
