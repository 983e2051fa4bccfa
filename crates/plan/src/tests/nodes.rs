//! Whole plans for Nodes that are cordoned, taken away or lost.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::json;
use slurmyard_api::labels::SAFE_TO_EVICT;

use super::model::{Model, NODES};
use super::plans::{running, says, summary};
use crate::input::{Kind, Memory, Node, Taint, Trouble};
use crate::output::{Action, Step};

fn edit_node(model: &mut Model, name: &str, edit: impl FnOnce(&mut Node)) {
    edit(Arc::make_mut(&mut model.nodes).get_mut(name).unwrap());
}

fn taint(key: &str) -> Taint {
    Taint { key: key.into(), effect: "NoSchedule".into(), ..Taint::default() }
}

/// Three workers with a Node each, of which these run a job.
fn spread(busy: &[&str]) -> Model {
    let mut model = running(json!({}), json!({ "replicas": 3 }));
    for (index, node) in NODES.into_iter().enumerate() {
        model.edit_pod(&format!("lab-worker-cpu-{index}"), |pod| pod.node = Some(node.into()));
    }
    busy.iter().for_each(|worker| _ = model.start_job(&[worker.to_string()]).unwrap());
    let installation = Arc::make_mut(&mut model.installation);
    installation.disruption_taints = vec!["removing".into()];
    installation.termination_taints = vec!["spot".into()];
    model
}

fn cordon_all(model: &mut Model) {
    NODES.into_iter().for_each(|name| edit_node(model, name, |node| node.cordoned = true));
    model.settle();
}

fn in_service(model: &Model) -> Vec<&str> {
    model.records.values().filter(|it| !it.is_closed()).map(|it| it.name.as_str()).collect()
}

#[test]
fn cordoned_nodes_are_emptied_in_turn_but_one_that_is_being_removed_at_once() {
    let mut model = spread(&["cpu-0", "cpu-1", "cpu-2"]);
    cordon_all(&mut model);
    assert_eq!(in_service(&model), ["cpu-1", "cpu-2"]);
    let status = json!(model.sets["cpu"].status).to_string();
    assert!(status.contains("cpu-[1-2] drain from their cordoned Nodes once fewer than 1"));

    edit_node(&mut model, "node-c", |node| node.taints = vec![taint("removing")]);
    model.settle();
    assert_eq!(in_service(&model), ["cpu-1"]);
}

fn sentinels(model: &Model) -> BTreeMap<&str, &str> {
    let pods = model.pods.values().filter(|pod| pod.name.starts_with("lab-sentinel-"));
    pods.map(|pod| (pod.node.as_deref().unwrap(), pod.name.as_str())).collect()
}

/// Plans as one operator does, which remembers, and meanwhile evicts these Nodes' sentinels.
fn evict_from(model: &mut Model, nodes: &[&str]) {
    let mut memory = Memory::default();
    for pass in 0..10 {
        let plan = model.plan_with(|observed| observed.memory = memory);
        model.follow(&plan);
        memory = plan.memory;
        if let Some(node) = nodes.get(pass) {
            let name = sentinels(model)[node].to_owned();
            model.pods.remove(&name);
        }
    }
}

#[test]
fn a_node_that_somebody_drains_goes_ahead_of_its_turn_and_the_next_waits_for_the_budget() {
    let mut model = spread(&["cpu-0", "cpu-1", "cpu-2"]);
    cordon_all(&mut model);
    evict_from(&mut model, &[]);
    assert_eq!(in_service(&model), ["cpu-1", "cpu-2"]);
    assert_eq!(Vec::from_iter(sentinels(&model).into_keys()), NODES);

    evict_from(&mut model, &["node-c", "node-b"]);
    assert_eq!(in_service(&model), ["cpu-1"]);
    assert_eq!(Vec::from_iter(sentinels(&model).into_keys()), ["node-a"]);

    NODES.into_iter().for_each(|name| edit_node(&mut model, name, |node| node.cordoned = false));
    model.settle();
    assert_eq!((in_service(&model).len(), sentinels(&model).len()), (3, 0));
}

#[test]
fn the_only_cordoned_node_needs_no_sentinel() {
    let mut model = spread(&["cpu-0"]);
    edit_node(&mut model, "node-a", |node| node.cordoned = true);
    model.settle();
    assert_eq!((in_service(&model), sentinels(&model).len()), (vec!["cpu-1", "cpu-2"], 0));
}

#[test]
fn only_a_worker_with_no_job_is_offered_to_the_autoscaler_and_not_against_its_template() {
    let mark_of = |model: &mut Model| {
        model.edit_pod("lab-worker-cpu-0", |pod| pod.state_label.clear());
        let plan = model.plan_with(|_| {});
        let [Step { action: Action::Patch { patch, .. }, .. }] = &plan.steps[..] else {
            panic!("{:?}", summary(&plan))
        };
        patch["metadata"]["annotations"].get(SAFE_TO_EVICT).cloned()
    };
    let mut model = running(json!({}), json!({ "replicas": 1 }));
    assert_eq!(mark_of(&mut model), Some(json!("true")));
    model.start_job(&["cpu-0".into()]).unwrap();
    assert_eq!(mark_of(&mut model), Some(json!(null)));

    let template = json!({ "metadata": { "annotations": { SAFE_TO_EVICT: "false" } } });
    let mut model = running(json!({}), json!({ "replicas": 1, "podTemplate": template }));
    assert_eq!(mark_of(&mut model), None);
}

#[test]
fn workers_that_have_nowhere_to_go_stop_the_emptying_of_more_nodes() {
    let mut model = spread(&[]);
    cordon_all(&mut model);
    assert_eq!(in_service(&model), ["cpu-1", "cpu-2"]);
}

#[test]
fn an_idle_node_does_not_wait_for_a_drain_that_waits_for_a_job() {
    let mut model = spread(&["cpu-0", "cpu-1"]);
    edit_node(&mut model, "node-a", |node| node.cordoned = true);
    model.settle();
    cordon_all(&mut model);
    assert_eq!(in_service(&model), ["cpu-1"]);
}

#[test]
fn a_busy_worker_goes_at_once_only_from_a_node_that_is_taken_away() {
    for (key, steps) in [("removing", &[][..]), ("spot", &["delete Pod lab-worker-cpu-0"])] {
        let mut model = spread(&["cpu-0"]);
        edit_node(&mut model, "node-a", |node| node.taints = vec![taint(key)]);
        model.plan_with(|_| {}).steps.iter().for_each(|step| model.perform(&step.action));
        assert_eq!(summary(&model.plan_with(|_| {})), steps);
    }
}

#[test]
fn a_pod_that_fits_nowhere_names_a_node_only_until_a_taint_keeps_it_off() {
    let mut model = running(json!({}), json!({ "replicas": 1 }));
    model.records.clear();
    model.edit_pod("lab-worker-cpu-0", |pod| {
        (pod.node, pod.running, pod.ready) = (None, false, false);
        (pod.avoids, pod.trouble) =
            (vec!["node-b".into()], Some(Trouble::Unschedulable("".into())));
    });
    let steps = |model: &mut Model| {
        summary(&model.plan_with(|it| it.silent_nodes = ["node-b".into()].into()))
    };
    assert_eq!(steps(&mut model), [""; 0]);
    edit_node(&mut model, "node-b", |node| node.taints = vec![taint("unreachable")]);
    assert_eq!(steps(&mut model), ["delete Pod lab-worker-cpu-0"]);
}

#[test]
fn a_single_controller_on_a_lost_node_is_left_and_status_says_what_to_do() {
    for is_evicted in [false, true] {
        let mut model = running(json!({}), json!({ "replicas": 0 }));
        model.edit_pod("lab-controller-0", |pod| {
            (pod.node, pod.ready, pod.terminating) = (Some("node-b".into()), false, is_evicted);
        });
        edit_node(&mut model, "node-b", |node| node.ready = false);
        let plan = model.plan_with(|it| _ = it.agents.insert("lab-controller-0".into(), None));
        assert_eq!(summary(&plan), [""; 0]);
        assert!(says(&plan, "kubectl taint node node-b node.kubernetes.io/out-of-service"));
    }
}

#[test]
fn pods_keep_to_the_images_architecture_unless_their_template_names_another() {
    let mut model = Model::new(json!({ "controlPlane": { "nodeSelector": { "zone": "a" } } }));
    Arc::make_mut(&mut model.installation).architecture = Some("arm64".into());
    for (name, architecture) in NODES.into_iter().zip(["amd64", "arm64", "amd64"]) {
        let labels = [("kubernetes.io/arch".into(), architecture.into())];
        edit_node(&mut model, name, |node| node.labels = labels.into());
    }
    let other = json!({ "spec": { "nodeSelector": { "kubernetes.io/arch": "amd64" } } });
    model.put_set("cpu", json!({ "perNode": {} }));
    model.put_set("other", json!({ "perNode": {}, "podTemplate": other }));
    model.settle();
    let nodes = Vec::from_iter(model.workers().map(|pod| pod.node.as_deref().unwrap()));
    assert_eq!(nodes, ["node-b", "node-a", "node-c"]);
    let controller = &model.children[&Kind::StatefulSet.named("lab-controller")];
    assert_eq!(
        controller["spec"]["template"]["spec"]["nodeSelector"],
        json!({ "kubernetes.io/arch": "arm64", "zone": "a" })
    );
}
