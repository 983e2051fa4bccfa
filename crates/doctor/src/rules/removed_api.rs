//! A manifest uses an API version that Kubernetes has removed.

use std::collections::BTreeMap;

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::kinds::KubernetesNode;
use crate::model::item::Item;
use crate::model::release::numbers;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "removed-api",
    summary: "A manifest uses an API version that Kubernetes has removed.",
    page: r"It is an error if the cluster's version is known to be past the removal.",
    check,
};

/// With the minor release that no longer serves it.
const REMOVED: [(&str, u64); 19] = [
    ("apps/v1beta1", 16),
    ("apps/v1beta2", 16),
    ("admissionregistration.k8s.io/v1beta1", 22),
    ("apiextensions.k8s.io/v1beta1", 22),
    ("apiregistration.k8s.io/v1beta1", 22),
    ("coordination.k8s.io/v1beta1", 22),
    ("extensions/v1beta1", 22),
    ("rbac.authorization.k8s.io/v1beta1", 22),
    ("scheduling.k8s.io/v1beta1", 22),
    ("autoscaling/v2beta1", 25),
    ("batch/v1beta1", 25),
    ("discovery.k8s.io/v1beta1", 25),
    ("node.k8s.io/v1beta1", 25),
    ("policy/v1beta1", 25),
    ("autoscaling/v2beta2", 26),
    ("flowcontrol.apiserver.k8s.io/v1beta1", 26),
    ("flowcontrol.apiserver.k8s.io/v1beta2", 29),
    ("flowcontrol.apiserver.k8s.io/v1beta3", 32),
    ("networking.k8s.io/v1beta1", 22),
];

fn check(world: &World, out: &mut Findings) {
    // These two versions came back later, for other kinds.
    let is_newer_kind = |item: &Item| {
        ["AdmissionPolicy", "AdmissionPolicyBinding", "IPAddress", "ServiceCIDR", "LeaseCandidate"]
            .iter()
            .any(|kind| item.kind().ends_with(kind))
    };
    let minor = world
        .live
        .of("Node")
        .filter_map(|node| {
            Some(numbers(node.view::<KubernetesNode>().kubelet_version().text())?[1])
        })
        .max();
    let mut by_version: BTreeMap<_, Vec<&Item>> = BTreeMap::new();
    for item in world.manifests.all.iter().filter(|item| !is_newer_kind(item)) {
        REMOVED
            .iter()
            .filter(|(version, _)| item.api_version() == *version)
            .for_each(|removal| by_version.entry(removal).or_default().push(item));
    }
    for ((version, removed), items) in by_version
        .into_iter()
        .filter(|((_, removed), _)| minor.is_none_or(|minor| minor >= *removed))
    {
        let finding = Finding::new(
            Severity::error_if(minor.is_some()),
            items[0],
            items[0].api_version(),
            format!("{version} has not been served since Kubernetes 1.{removed}"),
        );
        out.add(finding.affects(items).fix(Fix::new("use a newer release of these manifests")));
    }
}

#[test]
fn example() {
    use super::fixture::*;
    Case::apply(["{apiVersion: policy/v1beta1, kind: PodDisruptionBudget, metadata: {name: one}}"])
        .assert_cured_by(&RULE, "v1beta1", "v1");
}
