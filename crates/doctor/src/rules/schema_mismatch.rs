//! A custom resource does not fit its CRD's schema.

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::model::schema::{self, ViolationKind};
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "schema-mismatch",
    summary: "A custom resource does not fit its CRD's schema.",
    page: r"Types, required fields, enums, patterns, limits and unknown fields are checked.
kubectl refuses an unknown field, while Helm and Flux have it dropped, so that is a warning. CEL
rules are left to the dry run of `--live`.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    for (item, crd) in
        world.manifests.all.iter().filter_map(|item| Some((item, world.crd_of(item.object)?)))
    {
        let keeps_unknown =
            crd.group_version().1 == "v1beta1" && !crd.crd().preserve_unknown_fields().is_false();
        let live = world.live.twin(item);
        for violation in schema::check(&item.node, crd.schema(item.group_version().1)) {
            let is_certain = match violation.kind {
                ViolationKind::Unknown if keeps_unknown => continue,
                ViolationKind::Unknown => false,
                ViolationKind::Missing => {
                    live.is_none() && !world.may_be_mutated(&world.applying(item))
                }
                ViolationKind::Invalid => !world.may_be_mutated(&world.applying(item)),
            };
            let fix = if crd.is_live {
                "correct the field; or, if this release has changed it, apply the release's CRD \
                 first"
            } else {
                "correct the field"
            };
            out.add(
                Finding::new(Severity::error_if(is_certain), item, violation.at, violation.message)
                    .because([format!("so says the schema of {crd}")])
                    .fix(Fix::new(fix)),
            );
        }
    }
}

#[test]
fn example() {
    use super::fixture::*;
    Case::new([&WIDGET.replace("size: 1", "size: large")], [CRD_V1])
        .assert_cured_by(&RULE, "large", "2");
}
