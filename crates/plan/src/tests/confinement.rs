//! What a node set's status says of how its jobs are confined.

use serde_json::json;
use slurmyard_api::node_set::Confinement::{self, Cgroups, Polling};
use slurmyard_protocol::Status;

use super::model::Model;
use super::plans::running;
use crate::input::Memory;

/// Plans a few times, with answers only from the agents that the operator would ask. Returns the
/// status, and how many workers the last pass asked.
fn after_asking(model: &mut Model, polls: &str) -> (Option<Confinement>, usize) {
    let (mut memory, mut asked) = (Memory::default(), Vec::new());
    for _ in 0..3 {
        let plan = model.plan_with(|observed| {
            observed.memory = memory.clone();
            let workers = observed.agents_to_ask().into_iter().filter(|it| !it.worker.is_empty());
            asked = workers.cloned().collect();
            for pod in &asked {
                let (pod_uid, has_cgroups) = (pod.uid.clone(), pod.worker != polls);
                let status = Status {
                    pod_uid,
                    ready: true,
                    has_pmix: true,
                    has_cgroups,
                    ..Status::default()
                };
                observed.agents.insert(pod.name.clone(), Some(status));
            }
        });
        plan.statuses.iter().for_each(|write| model.write_status(write));
        memory = plan.memory;
    }
    (model.sets["cpu"].status.as_ref().unwrap().confinement, asked.len())
}

#[test]
fn it_says_cgroups_only_if_every_worker_has_them_and_asks_each_once() {
    let mut model = running(json!({}), json!({ "replicas": 3 }));
    assert_eq!(after_asking(&mut model, "cpu-2"), (Some(Polling), 1));
    assert_eq!(after_asking(&mut model, ""), (Some(Cgroups), 1));
    assert_eq!(after_asking(&mut model, "cpu-0"), (Some(Polling), 1));
}

#[test]
fn a_set_with_no_worker_keeps_what_its_last_had() {
    let mut model = running(json!({}), json!({ "replicas": 1 }));
    after_asking(&mut model, "");
    model.put_set("cpu", json!({ "replicas": 0 }));
    model.settle();
    assert_eq!(after_asking(&mut model, ""), (Some(Cgroups), 0));
}
