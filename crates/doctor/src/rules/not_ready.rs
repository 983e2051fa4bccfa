//! Something is failing, for a reason that no other rule knows.

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::model::crd::CRD;
use crate::model::item::Item;
use crate::model::world::World;
use crate::object::is_built_in;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "not-ready",
    summary: "Something is failing, for a reason that no other rule knows.",
    page: r"Any custom resource whose conditions say so is reported in its own words, and so is a
workload that cannot make or keep its pods, and a namespace that does not finish deleting. Where a
resource waits for a workload that has been explained, it is listed among that finding's victims
instead.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    let workloads: Vec<_> =
        world.workloads(&world.live).filter(|workload| workload.is_unready()).collect();
    for workload in &workloads {
        // A pod that is only starting says nothing of its own.
        let mut symptoms = world
            .symptoms()
            .of(workload)
            .filter(|symptom| {
                !["ContainersNotReady", "MinimumReplicasUnavailable", "Unhealthy", "PodCompleted"]
                    .contains(&symptom.reason)
            })
            .peekable();
        if symptoms.peek().is_some()
            && !out.is_accounted_for(workload)
            && world.manifests.twin(workload).is_none()
        {
            let (wants, _, ready) = workload.counts();
            let finding = Finding::new(
                Severity::Warning,
                workload,
                workload.status(),
                format!("{ready} of its {wants} pods are ready"),
            );
            out.add(
                finding
                    .because(symptoms.take(3).map(|symptom| symptom.message))
                    .fix(Fix::new("mend what it reports")),
            );
        }
    }
    out.settle();
    for workload in workloads.iter().filter(|workload| world.owner(workload).is_some()) {
        if let Some(owner) = world
            .owner(workload)
            .filter(|owner| owner.is_failing() == Some(true) && !out.is_accounted_for(owner))
        {
            out.share_fate(owner, workload);
        }
    }
    let is_candidate =
        |item: &&Item| !is_built_in(item.group()) || matches!(item.kind(), "Namespace" | CRD);
    for item in world.live.all.iter().filter(is_candidate) {
        let ready = item.condition("Ready");
        let Some(condition) =
            Some(ready).filter(|ready| ready.status() == "False").or(item.bad_conditions().next())
        else {
            continue;
        };
        let is_suspended = item.suspend().is_true() || condition.reason() == "Completed";
        if item.is_failing() == Some(true) && !is_suspended && !out.is_accounted_for(item) {
            let finding = Finding::new(
                Severity::Warning,
                item,
                condition,
                format!(
                    "{} is {} ({}): {}",
                    condition.kind(),
                    condition.status().filled().unwrap_or("set"),
                    condition.reason().text(),
                    condition.message().text()
                ),
            );
            let others = world
                .symptoms()
                .of(item)
                .map(|symptom| symptom.message)
                .filter(|message| condition.message() != *message);
            out.add(finding.because(others.take(3)).fix(Fix::new("mend what it reports")));
        }
    }
    for gap in world.survey.gaps().texts() {
        out.not_checked(gap);
    }
    if world.has_cluster && world.survey.is_null() {
        let kinds = [
            "Namespace",
            "Service",
            "Pod",
            "Deployment",
            "Secret",
            "ClusterRoleBinding",
            CRD,
            "MutatingWebhookConfiguration",
            "ValidatingWebhookConfiguration",
            "APIService",
            "Event",
        ];
        let absent: Vec<_> =
            kinds.into_iter().filter(|kind| world.live.of(kind).next().is_none()).collect();
        if !absent.is_empty() {
            out.not_checked(format!("the dump has none of: {}", absent.join(", ")));
        }
    }
}

#[test]
fn example() {
    use super::fixture::*;
    Case::dump([&failing_widget("there is no StorageClass fast")])
        .assert_cured_by(&RULE, "'False'", "'True'");
}
