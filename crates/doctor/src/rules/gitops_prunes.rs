//! Argo CD keeps deleting something that an operator makes.

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "gitops-prunes",
    summary: "Argo CD keeps deleting something that an operator makes.",
    page: r"An operator that copies its resource's labels to what it makes also copies the label by
which Argo CD knows its own objects. Argo CD then finds one that is not in Git, and prunes it each
time that it comes back. It is reported where something that is stuck names what was pruned.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    for application in world.live.of("Application.argoproj.io") {
        let results = application.status().operation_state().results().iter();
        for pruned in results.filter(|it| it.status() == "Pruned") {
            let quoted = format!("\"{}\"", pruned.name());
            let misses_it = world.symptoms().all().filter(|it| {
                it.is_current
                    && pruned.namespace() == it.subject.namespace
                    && it.message.contains(&quoted)
            });
            let victims = Vec::from_iter(misses_it.clone().map(|it| it.subject));
            let causes = world.troubles().causes().filter(|cause| {
                world
                    .troubles()
                    .waiting_for(cause)
                    .0
                    .iter()
                    .any(|it| victims.iter().any(|victim| victim.is(&it.item)))
            });
            let Some(symptom) = misses_it.clone().next() else { continue };
            let message = format!(
                "it prunes {} {}, which is needed and is not in Git",
                pruned.kind(),
                pruned.name()
            );
            let fix = "keep the label app.kubernetes.io/instance off that object, \
                or have Argo CD track \
                by annotation; if it was dropped from Git by mistake, put it back";
            let finding =
                Finding::new(Severity::Error, application, pruned, message).because([symptom]);
            out.add(
                finding.affects(victims.iter().chain(causes.map(|it| &it.item))).fix(Fix::new(fix)),
            );
        }
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let application =
        "{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: app, \
        namespace: op},
 status: {operationState: {syncResult: {resources: [
  {kind: Secret, namespace: op, name: tls, status: Pruned}]}}}}";
    Case::dump([application, &failing_widget("secret \"tls\" not found")])
        .assert_cured_by(&RULE, "Pruned", "Synced");
}
