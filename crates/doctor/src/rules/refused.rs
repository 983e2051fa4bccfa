//! The API server refuses an object in a dry run.

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::model::symptom::DRY_RUN;
use crate::model::world::World;
use crate::node::NULL;

pub const RULE: Rule = Rule {
    name: "refused",
    summary: "The API server refuses an object in a dry run.",
    page: r"With `--live`, each object of the manifests is applied in a server-side dry run, which
stores nothing. That settles what cannot be judged offline, such as CEL rules and admission
policies. This rule reports the refusals that no other explains.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    for symptom in world.symptoms().all().filter(|symptom| symptom.reason == DRY_RUN) {
        if !out.is_explained(&symptom.subject) {
            // What the same manifests would change first, such as a webhook's server, may be what
            // refused it.
            let may_pass_later = symptom.message.contains("failed calling")
                && world.workloads(&world.manifests).next().is_some();
            let finding = Finding::new(
                Severity::error_if(!may_pass_later),
                &symptom.subject,
                &NULL,
                "the API server refuses it",
            );
            out.add(
                finding.because([symptom.message]).fix(Fix::new("change what the refusal names")),
            );
        }
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let survey = "{apiVersion: doctor.slurmyard.dev/v1, kind: DoctorSurvey, metadata: {name: \
        survey},
 dryRuns: [{object: {apiVersion: example.com/v1, kind: Widget, namespace: op, name: w}, message: \
     'size is immutable'}]}";
    Case::new([WIDGET], [survey]).assert_cured_by(&RULE, "dryRuns", "probes");
}
