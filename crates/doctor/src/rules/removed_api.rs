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
    page: r"It is an error if the cluster's version is known to be past the removal.

Helm cannot upgrade a release whose recorded manifest has such a version, even if the new chart has
none. That is an error too.",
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

/// Some versions came back later, for other kinds.
fn removal(api_version: &str, kind: &str) -> Option<(&'static str, u64)> {
    let newer =
        ["AdmissionPolicy", "AdmissionPolicyBinding", "IPAddress", "ServiceCIDR", "LeaseCandidate"];
    let is_newer = newer.iter().any(|it| kind.ends_with(it));
    REMOVED.into_iter().find(|(version, _)| *version == api_version && !is_newer)
}

fn check_releases(world: &World, out: &mut Findings, minor: u64) {
    for record in world.releases().filter(|it| it.labels()["status"] == "deployed") {
        let name = record.labels()["name"].text();
        for (version, kind) in world.recorded_in(record).into_iter().flat_map(|it| &it.betas) {
            let Some((_, removed)) = removal(version, kind).filter(|it| it.1 <= minor) else {
                continue;
            };
            let message = format!(
                "Helm cannot upgrade {name}: its recorded manifest has a {kind} of {version}, \
                 which has not been served since Kubernetes 1.{removed}"
            );
            let fix = "rewrite the record with Helm's mapkubeapis plugin, which keeps the old one, \
                and upgrade to a chart that does without that version";
            let namespace = format!("--namespace={}", record.namespace);
            out.add(
                Finding::new(Severity::Error, record, record.labels(), message)
                    .fix(Fix::new(fix).run(&["helm", "mapkubeapis", &namespace, "--", name])),
            );
        }
    }
}

fn check(world: &World, out: &mut Findings) {
    let minor = world
        .live
        .of("Node")
        .filter_map(|node| {
            Some(numbers(node.view::<KubernetesNode>().kubelet_version().text())?[1])
        })
        .max();
    let mut by_version: BTreeMap<_, Vec<&Item>> = BTreeMap::new();
    for item in &world.manifests.all {
        if let Some(removal) = removal(item.api_version(), item.kind()) {
            by_version.entry(removal).or_default().push(item);
        }
    }
    minor.into_iter().for_each(|minor| check_releases(world, out, minor));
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

#[test]
fn a_release_with_one_on_record_is_an_error_once_the_cluster_is_past_it() {
    use std::io::Write;

    use base64::prelude::{BASE64_STANDARD, Engine};

    use super::fixture::*;
    let manifest = "---\nkind: CronJob\napiVersion: \"batch/v1beta1\" # old\n";
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    write!(packer, "{}", serde_json::json!({ "manifest": manifest })).unwrap();
    let data = BASE64_STANDARD.encode(BASE64_STANDARD.encode(packer.finish().unwrap()));
    let record = helm_record(1, "deployed")
        .replace("kind: Secret,", &format!("kind: Secret, data: {{release: '{data}'}},"));
    let errors = |version: &str| {
        let node = format!(
            "{{apiVersion: v1, kind: Node, metadata: {{name: a}},
 status: {{nodeInfo: {{kubeletVersion: {version}}}}}}}"
        );
        Case::dump([&record, &node]).findings(&RULE).len()
    };
    assert_eq!((errors("v1.24.9"), errors("v1.25.0")), (0, 1));
}
