//! The cluster's CRD is missing or older than the release needs.

use std::collections::HashMap;

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::model::crd::CRD;
use crate::model::item::Item;
use crate::model::rbac::Account;
use crate::model::release::numbers;
use crate::model::trouble::Trouble;
use crate::model::workload::split_image;
use crate::model::world::World;
use crate::node::NULL;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "crd-outdated",
    summary: "The cluster's CRD is missing or older than the release needs.",
    page: r"Helm installs a chart's `crds/` folder once, and never upgrades it. After
`helm upgrade`, a CRD that the chart has gained is absent, and one that has changed keeps its old
schema, so new fields are dropped or refused. Apply the CRDs first.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    let fix = || {
        Fix::new(
            "apply the chart's CRDs before the upgrade: `helm show crds CHART | \
             kubectl apply --server-side -f -`",
        )
    };
    let is_upgrade = world
        .workloads(&world.manifests)
        .any(|workload| world.live.twin(workload).is_some_and(|live| live.is_from_helm()));
    let has_templates = world.manifests.all.iter().any(|item| item.is_from_helm());
    // Without Helm's comments, what is in `crds/` shows by lacking the labels that the chart's
    // templates add.
    for crd in world.manifests.of(CRD).filter(|crd| {
        is_upgrade && (crd.is_in_crds_folder() || (has_templates && !crd.is_from_helm()))
    }) {
        let differs = |live: &&Item| {
            crd.served_versions().any(|version| {
                !live.schema(version).node().contains(crd.schema(version).node())
                    || !live.served_versions().any(|served| served == version)
            })
        };
        let message = match world.live.twin(crd) {
            Some(live) if differs(&live) => {
                "the cluster has another version of it, which `helm upgrade` will not replace"
            }
            None if world.coverage.has_all(CRD, "") || world.coverage.has_all("Deployment", "") => {
                "the cluster lacks it, and `helm upgrade` will not install it"
            }
            _ => continue,
        };
        let users = world
            .manifests
            .all
            .iter()
            .filter(|item| world.crd_of(item.object).is_some_and(|own| own.is(crd)));
        out.add(Finding::new(Severity::Warning, crd, &NULL, message).affects(users).fix(fix()));
    }

    for trouble in
        world.troubles().causes().filter(|it| !out.is_explained(&it.item)).collect::<Vec<_>>()
    {
        lacking_a_field(world, trouble).into_iter().for_each(|finding| out.add(finding.fix(fix())));
    }

    let mut by_release: HashMap<_, Vec<&Item>> = HashMap::new();
    for (release, operator) in
        world.after.of("Deployment").filter_map(|operator| Some((operator.release()?, operator)))
    {
        by_release.entry(release).or_default().push(operator);
    }
    for crd in world
        .after
        .of(CRD)
        .filter(|crd| crd.is_live && (crd.app_version().is_some() || crd.chart().is_some()))
    {
        let (group, plural) = (crd.crd().group().text(), crd.crd().names().plural().text());
        let is_its_operator = |operator: &&&Item| {
            world.granting_role(Account::from(**operator), "watch", group, plural).is_some()
        };
        if let Some((operator, (old, new))) = crd
            .release()
            .and_then(|release| by_release.get(release))
            .into_iter()
            .flatten()
            .filter(is_its_operator)
            .find_map(|operator| Some((operator, crd.lags_behind(operator)?)))
        {
            out.add(
                Finding::new(
                    Severity::Warning,
                    crd,
                    crd.labels(),
                    format!(
                        "it is labelled as of {old}, and its operator, {operator}, as of {new}"
                    ),
                )
                .fix(fix()),
            );
        }
    }
}

/// A resource's controller misses a field, and is newer than its CRD.
fn lacking_a_field<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let (crd, controller) = (world.crd_of(trouble.item.object)?, trouble.controllers.first()?);
    let tag = controller.containers().next().map(|it| split_image(it.image()).1);
    let (old, new) = (crd.app_version()?, controller.app_version().or(tag)?);
    let signs =
        ["undefined", "unknown field", "not declared in schema", "no attribute", "nil pointer"];
    let said =
        world.said_of(trouble).into_iter().find(|line| signs.iter().any(|it| line.contains(it)))?;
    let message =
        format!("it is labelled as of {old}, and {controller}, which misses a field, is of {new}");
    let finding = Finding::new(trouble.severity(), crd, crd.labels(), message);
    (crd.is_live && numbers(old)? < numbers(new)?)
        .then(|| finding.because([said]).affects([&trouble.item]))
}

#[test]
fn example() {
    use super::fixture::*;
    let operator = server(1)
        .replace("name: server,", "name: server, labels: {app.kubernetes.io/managed-by: Helm},");
    let chart = format!("# Source: op/crds/widget.yaml\n{}", CRD_V1.replace("size:", "shade:"));
    Case::new([&chart, &operator], [CRD_V1, &operator]).assert_cured_by(&RULE, "shade:", "size:");
}
