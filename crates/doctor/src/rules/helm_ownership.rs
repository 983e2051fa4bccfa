//! A chart holds an object that another release owns.

use std::collections::BTreeMap;

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::model::item::Item;
use crate::model::release::{RELEASE_NAME, RELEASE_NAMESPACE};
use crate::model::world::World;
use crate::node::NULL;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "helm-ownership",
    summary: "A chart holds an object that another release owns.",
    page: r"Helm refuses to install over an object that lacks its own release's annotations.
Subcharts that bring the same CRDs are the usual cause: turn that subchart, or its CRDs, off.
Rendered manifests do not state their release, which is taken from their
`app.kubernetes.io/instance` label.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    let mut counts = BTreeMap::new();
    world
        .manifests
        .all
        .iter()
        .filter_map(|item| item.object.release())
        .for_each(|release| *counts.entry(release).or_insert(0) += 1);
    let usual = counts.into_iter().max_by_key(|(_, count)| *count).map(|(release, _)| release);
    let is_chart = world.manifests.all.iter().any(|item| item.is_from_helm());

    let mut by_owner: BTreeMap<_, Vec<&Item>> = BTreeMap::new();
    for new in world
        .manifests
        .all
        .iter()
        .filter(|new| is_chart && !new.is_hook() && !new.is_in_crds_folder())
    {
        let (Some(live), Some(release)) = (world.live.twin(new), new.object.release().or(usual))
        else {
            continue;
        };
        let owner = live.object.annotation(RELEASE_NAME).filled();
        let namespaces = [new, live].map(|item| item.annotation(RELEASE_NAMESPACE).filled());
        let is_elsewhere = matches!(namespaces, [Some(new), Some(live)] if new != live);
        // Some charts put their own name in the label, whatever the release is called.
        let has_same_label = live.labels()["app.kubernetes.io/instance"] == release
            && new.annotation(RELEASE_NAME).is_null();
        let is_foreign = owner.map_or(
            new.is_from_helm() && !live.is_from_helm() && live.metadata().uid().is_set(),
            |owner| (owner != release && !has_same_label) || is_elsewhere,
        );
        if is_foreign {
            by_owner.entry((owner, namespaces[1], release)).or_default().push(new);
        }
    }
    for ((owner, namespace, release), items) in by_owner {
        let finding = match owner {
            Some(owner) => Finding::new(
                Severity::error_if(items[0].is_from_helm()),
                items[0],
                &NULL,
                format!(
                    "it belongs to the release {}/{owner}, so the release {release} may not have \
                     it",
                    namespace.unwrap_or_default()
                ),
            )
            .fix(Fix::new(
                "leave it out of the new release, as by turning off a subchart or its CRDs. \
                 The release \
                 that owns it would delete it if it were left out there",
            )),
            None => Finding::new(
                Severity::Warning,
                items[0],
                &NULL,
                format!("it exists and is not Helm's, so Helm will not install {release} over it"),
            )
            .fix(Fix::new(
                "leave it out of the chart, or adopt it with `helm upgrade --install \
                 --take-ownership`",
            )),
        };
        out.add(finding.affects(items));
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let rendered = CRD_V1.replace(
        "example.com}",
        "example.com, labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: \
         suite}}",
    );
    let live = CRD_V1.replace(
        "example.com}",
        "example.com, annotations: {meta.helm.sh/release-name: other, \
         meta.helm.sh/release-namespace: op}}",
    );
    Case::new([&rendered], [&live]).assert_cured_by(
        &RULE,
        "release-name: other",
        "release-name: suite",
    );
}
