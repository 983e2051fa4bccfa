//! Whole plans for health checks.

use std::sync::Arc;

use serde_json::{Value, json};
use slurmyard_api::SlurmHealthCheck;
use slurmyard_protocol::checks::Finding;

use super::model::Model;
use super::plans::{running, summary};
use crate::input::Trouble;
use crate::output::Action;

pub fn checked(replicas: u32, mut spec: Value) -> Model {
    let mut model = running(json!({}), json!({ "replicas": replicas }));
    (spec["cluster"], spec["script"], spec["when"]) =
        (json!("lab"), json!({ "text": "#!/bin/sh" }), json!({ "every": "1m" }));
    let mut check = SlurmHealthCheck::new("gpu", serde_json::from_value(spec).unwrap());
    check.metadata.generation = Some(1);
    model.checks.insert("gpu".into(), Arc::new(check));
    model.settle();
    model
}

fn fail_everywhere(model: &mut Model) {
    let finding = Finding { words: "no GPU".into(), ..Finding::default() };
    for uid in Vec::from_iter(model.workers().map(|pod| pod.uid.clone())) {
        model.findings.insert(uid, [("gpu".into(), Some(finding.clone()))].into());
    }
    model.settle();
}

#[test]
fn a_faulty_check_that_replaces_pods_does_not_work_through_every_worker() {
    let mut model = checked(10, json!({ "onFailure": { "replacePod": true } }));
    let before = Vec::from_iter(model.workers().map(|pod| pod.uid.clone()));
    (0..3).for_each(|_| fail_everywhere(&mut model));
    let moved = Vec::from_iter(
        model.workers().filter(|pod| !before.contains(&pod.uid)).map(|pod| pod.node.clone()),
    );
    assert_eq!(moved, [Some("node-b".into()), Some("node-b".into())]);
    assert!(model.records.values().all(|record| !record.is_closed()));
    let status = model.checks["gpu"].status.clone().unwrap();
    assert_eq!(
        (status.failing, status.failures.len(), &*status.conditions[2].reason),
        (10, 2, "BudgetSpent")
    );
}

#[test]
fn a_worker_that_needs_a_new_node_keeps_off_the_sick_one_without_naming_it() {
    let mut model = checked(1, json!({ "onFailure": { "replacePod": true } }));
    Arc::make_mut(&mut model.nodes).retain(|name, _| name == "node-a");
    fail_everywhere(&mut model);
    let sentinel = |model: &Model| model.pods.keys().find(|it| it.contains("sentinel")).cloned();
    assert_eq!(model.pods["lab-worker-cpu-0"].avoids, ["node-a"]);
    assert_eq!(sentinel(&model), None);

    let no_room = Some(Trouble::Unschedulable("no room".into()));
    model.edit_pod("lab-worker-cpu-0", |pod| pod.trouble = no_room);
    model.settle();
    assert_eq!(model.pods["lab-worker-cpu-0"].avoids, ["node-a"], "until the sentinel runs");
    model.edit_pod(&sentinel(&model).unwrap(), |pod| pod.running = true);
    let new = (0..10).find_map(|_| {
        let plan = model.plan_with(|_| {});
        model.follow(&plan);
        plan.steps.into_iter().find_map(|step| match step.action {
            Action::Create(pod) => Some(pod.body),
            _ => None,
        })
    });
    let affinity = new.unwrap()["spec"]["affinity"].take();
    assert_eq!(Vec::from_iter(affinity.as_object().unwrap().keys()), ["podAntiAffinity"]);

    model.settle();
    assert!(sentinel(&model).is_some());
    model.pass_time(3_600_000);
    model.settle();
    assert_eq!(sentinel(&model), None);
}

#[test]
fn a_worker_stays_drained_while_its_agent_is_silent_or_its_check_cannot_be_read() {
    let mut model = checked(1, json!({}));
    fail_everywhere(&mut model);
    model.findings.clear();
    let silent =
        model.plan_with(|observed| _ = observed.agents.insert("lab-worker-cpu-0".into(), None));
    assert_eq!(summary(&silent), [""; 0]);

    let check = model.checks["gpu"].clone();
    Arc::make_mut(model.checks.get_mut("gpu").unwrap()).spec.script =
        serde_json::from_value(json!({ "configMap": "gone" })).ok();
    model.settle();
    assert_eq!(model.records["cpu-0"].reason, "slurmyard: check gpu: no GPU");
    model.checks.insert("gpu".into(), check);
    model.settle();
    assert!(!model.records["cpu-0"].is_closed());
}

#[test]
fn no_node_gets_a_condition_that_the_chart_does_not_list() {
    let mut model = checked(1, json!({ "onFailure": { "nodeCondition": "GPUUnhealthy" } }));
    fail_everywhere(&mut model);
    assert!(model.nodes.values().all(|node| node.conditions.is_empty()));
    assert_eq!(
        model.checks["gpu"].status.as_ref().unwrap().conditions[2].reason,
        "ConditionNotAllowed"
    );
}

#[test]
fn a_check_that_is_made_again_does_not_inherit_what_the_old_one_found() {
    let mut model = checked(1, json!({}));
    fail_everywhere(&mut model);
    assert!(model.records["cpu-0"].is_closed());
    let check = Arc::make_mut(model.checks.get_mut("gpu").unwrap());
    (check.metadata.uid, check.status) = (Some("another".into()), None);
    model.settle();
    assert!(!model.records["cpu-0"].is_closed());
}
