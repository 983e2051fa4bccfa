//! A namespace's Pod Security level refuses a workload's pods.

use std::collections::BTreeMap;

use serde_json::json;

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::model::item::Item;
use crate::model::pod_security::{self, Level};
use crate::model::request::Request;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "pod-security",
    summary: "A namespace's Pod Security level refuses a workload's pods.",
    page: r"The workload itself is accepted, and only its events say why it has no pods. Some
distributions, such as Talos, enforce `baseline` with no label to show it, which is then known
only from those events. Change the pod if it can be, and otherwise give the namespace the lowest
level that will do. There is no command for that where other workloads share the namespace.",
    check,
};

const ENFORCE: &str = "pod-security.kubernetes.io/enforce";

fn check(world: &World, out: &mut Findings) {
    let mut by_namespace: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for workload in world
        .workloads(&world.after)
        .filter(|workload| !(workload.is_live && workload.kind() == "Pod"))
    {
        let seen = world
            .symptoms()
            .of(workload)
            .find(|symptom| symptom.message.contains("violates PodSecurity"));
        let quoted = seen
            .and_then(|symptom| symptom.message.split("PodSecurity \"").nth(1)?.split(':').next());
        let Some(level) = world
            .namespace_label(workload.namespace, ENFORCE)
            .flatten()
            .or(quoted)
            .and_then(Level::parse)
        else {
            continue;
        };
        let mut breaches = pod_security::breaches(workload);
        let needs = if breaches.iter().any(|breach| breach.level == Level::Baseline) {
            "privileged"
        } else {
            "baseline"
        };
        breaches.retain(|breach| breach.level <= level);
        // Pods that run were admitted before the label, or by an exemption.
        let is_certain = seen.is_some()
            || ((!workload.is_live || workload.lacks_pods())
                && !world.may_be_mutated(&Request::pod_of(workload)));
        if !breaches.is_empty() {
            by_namespace
                .entry((workload.namespace, level))
                .or_default()
                .push((workload, breaches, needs, seen, is_certain));
        }
    }
    for ((namespace, level), refused) in by_namespace {
        let (first, breaches, ..) = &refused[0];
        let needs = refused.iter().map(|(_, _, needs, ..)| *needs).max().unwrap_or("privileged");
        let severity = Severity::error_if(refused.iter().any(|(.., is_certain)| *is_certain));
        let object = world.after.get("Namespace", "", namespace);
        let finding = match object.filter(|_| refused.len() > 1) {
            Some(object) => Finding::new(
                severity,
                object,
                &object.labels()[ENFORCE],
                format!(
                    "it enforces {level}, which the pods of {} workloads in it break",
                    refused.len()
                ),
            ),
            None => Finding::new(
                severity,
                first,
                breaches[0].at,
                format!("its pods break {level}, which namespace {namespace} enforces"),
            ),
        };
        let fix = Fix::new(format!(
            "change the pods; or, if they need this, label the namespace {ENFORCE}={needs}, which \
             lets every pod there do the same"
        ));
        let is_stranger = |other: &Item| {
            (other.release().is_none() || other.release() != first.release())
                && refused.iter().all(|(workload, ..)| !workload.is(other))
        };
        let is_shared = world.workloads_in(&world.after, namespace).any(is_stranger);
        let evidence = refused.iter().flat_map(|(workload, breaches, ..)| {
            breaches.iter().take(4).map(move |breach| format!("{workload}: {}", breach.what))
        });
        let finding = finding
            .because(refused.iter().find_map(|(.., seen, _)| *seen))
            .because(evidence)
            .affects(refused.iter().map(|(workload, ..)| *workload));
        out.add(finding.fix(object.into_iter().filter(|_| !is_shared).fold(fix, |fix, object| {
            fix.patch(object, json!({ "metadata": { "labels": { ENFORCE: needs } } }))
        })));
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let namespace = NAMESPACE.replace(
        "{name: op}",
        "{name: op, labels: {pod-security.kubernetes.io/enforce: baseline}}",
    );
    Case::new(
        [&server(1).replace("serviceAccountName:", "hostNetwork: true, serviceAccountName:")],
        [&namespace],
    )
    .assert_cured_by(&RULE, "enforce: baseline", "enforce: privileged");
}
