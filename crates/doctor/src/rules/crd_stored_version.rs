//! A new CRD drops a version in which objects may still be stored.

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::model::crd::CRD;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "crd-stored-version",
    summary: "A new CRD drops a version in which objects may still be stored.",
    page: r"The API server refuses a CRD whose `spec.versions` lacks any of the live
`status.storedVersions`. Keep the version, with `served: false` if you like. Or rewrite every
object in the current storage version, and only then trim the list.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    for (new, live) in world.manifests.of(CRD).filter_map(|new| Some((new, world.live.twin(new)?)))
    {
        let is_kept = |version: &&str| {
            new.crd().versions().iter().any(|entry| entry.name() == *version)
                || new.crd().only_version() == *version
        };
        for version in live.crd().stored_versions().texts().filter(|version| !is_kept(version)) {
            let finding = Finding::new(
                Severity::Error,
                new,
                new.crd().versions(),
                format!("it drops {version}, in which objects may still be stored"),
            )
            .because([format!(
                "the live CRD has status.storedVersions: {}",
                live.crd().stored_versions()
            )]);
            out.add(finding.fix(Fix::new(format!(
                "keep {version} in spec.versions; \
                or rewrite every object in a newer storage version, and then remove {version} from \
                status.storedVersions"
            ))));
        }
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let live =
        CRD_V1.replace("spec: {group", "status: {storedVersions: [v1alpha1, v1]}, spec: {group");
    Case::new([CRD_V1], [&live]).assert_cured_by(&RULE, "[v1alpha1, v1]", "[v1]");
}
