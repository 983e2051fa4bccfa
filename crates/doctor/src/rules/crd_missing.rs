//! Objects are applied before their CRD is there.

use std::collections::BTreeMap;

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::kinds::ApiService;
use crate::model::crd::CRD;
use crate::model::item::Item;
use crate::model::world::World;
use crate::node::NULL;
use crate::object::is_built_in;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "crd-missing",
    summary: "Objects are applied before their CRD is there.",
    page: r"kubectl and Helm look every kind up before they apply anything. So a custom resource
fails beside its own CRD on a first install, unless the CRD is in a chart's `crds/` folder. It
also fails if the cluster has no such CRD or version.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    let mut by_kind: BTreeMap<_, Vec<&Item>> = BTreeMap::new();
    for item in world.manifests.all.iter().filter(|item| !is_built_in(item.group())) {
        by_kind.entry((item.group_version(), item.kind())).or_default().push(item);
    }
    for (((group, version), kind), items) in by_kind {
        let first = items[0];
        let finding = match world.crd_of(first.object) {
            Some(crd) if !crd.served_versions().any(|served| served == version) => {
                let served = Vec::from_iter(crd.served_versions()).join(", ");
                Finding::new(
                    Severity::Error,
                    first,
                    first.api_version(),
                    format!("{crd} does not serve {version}, only: {served}"),
                )
                .fix(Fix::new("write it in a version that is served, or upgrade the CRD first"))
            }
            Some(crd)
                if world.live.twin(crd).is_some()
                    || crd.is_in_crds_folder()
                    || out.is_accounted_for(crd)
                    || items.iter().all(|item| item.is_hook()) =>
            {
                continue;
            }
            Some(crd) => Finding::new(
                Severity::Warning,
                crd,
                &NULL,
                format!(
                    "the same manifests \
                hold objects of its kind, such as {first}, which a first apply will refuse"
                ),
            )
            .fix(Fix::new("apply the CRD first, and wait for it").run(&[
                "kubectl",
                "wait",
                "--for=condition=Established",
                &format!("crd/{}", crd.name()),
            ])),
            None if world
                .live
                .of("APIService")
                .any(|api| api.view::<ApiService>().group() == group)
                || world
                    .live
                    .all
                    .iter()
                    .any(|item| item.group() == group && item.kind() == kind) =>
            {
                continue;
            }
            None if world.openshift && group.ends_with(".openshift.io") => continue,
            None if world.coverage.has_all(CRD, "") => {
                // A dump may have been taken of some CRDs only.
                let finding = Finding::new(
                    Severity::error_if(world.survey.is_set()),
                    first,
                    first.written_kind(),
                    format!("the cluster has no CRD for {kind} in {group}"),
                );
                finding.fix(Fix::new("install the CRD, or the operator that brings it, first"))
            }
            None => {
                out.not_checked(format!("the CRD of {kind} in {group} is not in the input"));
                continue;
            }
        };
        out.add(finding.affects(items));
    }
}

#[test]
fn example() {
    use super::fixture::*;
    Case::apply([CRD_V1, WIDGET]).assert_cured_by(
        &RULE,
        "{apiVersion: apiextensions",
        "# Source: op/crds/widget.yaml\n{apiVersion: apiextensions",
    );
}
