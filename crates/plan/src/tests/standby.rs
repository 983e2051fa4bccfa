//! The pods that hold room for sleeping workers.

use std::sync::Arc;

use serde_json::{Value, json};

use super::model::{Model, NODES};
use super::plans::{running, says};
use crate::input::{Failure, Kind, Subject, Trouble};
use crate::output::Action;

fn set(standby: u32) -> Value {
    json!({ "elastic": { "max": 4, "standby": standby, "idleTimeout": "1m" } })
}

/// Of three standby pods, those with these numbers are on a Node.
fn with_room(placed: &[u32]) -> Model {
    let mut model = running(json!({}), set(3));
    for index in placed {
        model.edit_pod(&format!("lab-standby-cpu-{index}"), |it| it.node = Some(NODES[0].into()));
    }
    model
}

fn wake_one(model: &mut Model) {
    model.start_job(&["cpu-0".into()]).unwrap();
    model.advance_power();
    let plan = model.plan_with(|_| {});
    plan.steps.iter().for_each(|step| model.perform(&step.action));
}

#[test]
fn workers_and_standby_pods_add_up_to_what_was_asked_for() {
    let mut model = with_room(&[0, 1, 2]);
    wake_one(&mut model);
    assert_eq!((model.standby_pods(), model.workers().count()), (vec!["cpu-0", "cpu-1"], 1));
    model.settle();
    model.jobs.clear();
    model.pass_time(61_000);
    model.settle();
    assert_eq!((model.standby_pods().len(), model.workers().count()), (3, 0));

    model.put_set("cpu", set(2));
    model.settle();
    assert_eq!(model.standby_pods(), ["cpu-0", "cpu-1"], "the one with no Node goes");
    model.put_set("cpu", json!({ "replicas": 2 }));
    model.settle();
    assert_eq!(model.standby_pods(), [""; 0]);
}

#[test]
fn a_waking_worker_gets_room_that_no_pending_standby_pod_can_take() {
    let mut model = with_room(&[0, 1]);
    wake_one(&mut model);
    assert_eq!(model.standby_pods(), ["cpu-0"]);
    model.settle();
    assert_eq!(model.standby_pods().len(), 2);
}

#[test]
fn all_make_way_before_a_worker_that_lacks_room_or_quota_is_given_up_on() {
    for is_refused in [false, true] {
        let (mut model, worker) = (with_room(&[0, 1, 2]), "lab-worker-cpu-0");
        wake_one(&mut model);
        model.edit_pod(worker, |pod| pod.trouble = Some(Trouble::Unschedulable("full".into())));
        let (mut memory, mut left) = (Default::default(), Vec::new());
        for _ in 0..7 {
            model.pods.retain(|name, _| !is_refused || name != worker);
            let plan = model.plan_with(|observed| {
                let quota = Failure::Forbidden("exceeded quota".into());
                let refusal = (Subject::Object(Kind::Pod.named(worker)), quota);
                observed.failures.extend(is_refused.then_some(refusal));
                observed.memory = memory;
            });
            plan.steps.iter().for_each(|step| model.perform(&step.action));
            left.push(model.standby_pods().len());
            memory = plan.memory;
        }
        assert_eq!((left, model.jobs.len()), (vec![2, 2, 2, 2, 2, 0, 0], 1));
    }
}

#[test]
fn one_that_is_outdated_or_on_a_cordoned_node_is_made_again_and_one_with_no_node_is_reported() {
    let mut model = with_room(&[0]);
    let uids = |model: &Model| {
        ["0", "1"].map(|index| model.pods[&format!("lab-standby-cpu-{index}")].uid.clone())
    };
    let before = uids(&model);
    Arc::make_mut(&mut model.nodes).get_mut(NODES[0]).unwrap().cordoned = true;
    model.settle();
    let after = uids(&model);
    assert!(before[0] != after[0] && before[1] == after[1]);

    let mut larger = set(3);
    larger["resources"] = json!({ "limits": { "cpu": 2 } });
    model.put_set("cpu", larger);
    model.settle();
    assert_ne!(uids(&model)[1], after[1]);

    let trouble = Some(Trouble::Unschedulable("full".into()));
    model.edit_pod("lab-standby-cpu-1", |pod| pod.trouble = trouble);
    assert!(says(&model.plan_with(|_| {}), "lab-standby-cpu-1 fits on no Node"));
}

#[test]
fn one_that_its_kubelet_has_refused_is_shown_for_a_while_and_not_made_again_at_once() {
    let (mut model, name) = (with_room(&[0]), "lab-standby-cpu-0");
    model.kill_container(name);
    let plan = model.plan_with(|_| {});
    assert!(says(&plan, name) && plan.steps.is_empty());
    model.pass_time(30_000);
    model.settle();
    assert_eq!(model.pods[name].exit, None);
}

#[test]
fn a_standby_pod_asks_for_what_its_worker_would_and_has_none_of_its_keys_or_disks() {
    let mut model = running(json!({}), set(0));
    let sidecar = json!({ "name": "log", "image": "log", "resources": { "limits": { "cpu": 1 } } });
    let mut spec = set(1);
    spec["resources"] = json!({ "limits": { "cpu": 2, "nvidia.com/gpu": 8 } });
    spec["volumeClaims"] = json!([{ "name": "scratch", "path": "/scratch" }]);
    spec["podTemplate"] = json!({
        "metadata": { "labels": { "team": "a" } },
        "spec": { "nodeSelector": { "pool": "gpu" }, "containers": [sidecar] },
    });
    model.put_set("cpu", spec);
    let made = model.plan_with(|_| {}).steps.into_iter().find_map(|step| match step.action {
        Action::Create(pod) if pod.key.name == "lab-standby-cpu-0" => Some(pod.body),
        _ => None,
    });
    insta::assert_snapshot!(serde_saphyr::to_string(&made).unwrap());
}
