//! The agent's size, and whether the operator's depends on what is not its own.

use std::thread::sleep;
use std::time::Duration;

use serde_json::json;
use slurmyard_e2e::{Story, cluster, node_set};

use crate::api;
use crate::figure::{Figure, compare};
use crate::process::{Process, restart_operator};

pub fn agent() -> Vec<Figure> {
    let s = Story::alone("bench-agent");
    s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 3")));
    s.login("for job in $(seq 20); do srun -N3 true; done");
    let program = slurmyard_protocol::path::AGENT;
    let memory =
        |pod: &str| Process::in_pod(&s, pod, program).into_iter().map(Process::proportional).sum();
    let bytes: f64 = s.login(&format!("stat --format %s {program}")).parse().expect("a size");
    let workers = (0..3).map(|index| memory(&format!("lab-worker-cpu-{index}")));
    vec![
        Figure::new("The agent's memory on a worker, after 20 jobs", "MiB", Some(3.0), workers),
        Figure::new("The same on the controller", "MiB", Some(3.0), [memory("lab-controller-0")]),
        Figure::new("The agent on disk", "MiB", Some(5.0), [bytes / f64::from(1 << 20)]),
    ]
}

pub fn strangers() -> Vec<Figure> {
    const EACH: usize = 10_000;
    let s = Story::at_scale("bench-strangers");
    s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 2")));
    let memory = || {
        let operator = restart_operator(&s);
        // Long enough for its first listings and a few passes.
        sleep(Duration::from_secs(11));
        operator.peak()
    };
    let without = [(); 3].map(|()| memory());

    let pod = json!({
        "spec": { "schedulerName": "none", "containers": [{ "name": "main", "image": "none" }] }
    });
    let secret = json!({ "stringData": { "key": "x".repeat(2048) } });
    for (plural, object) in [("pods", pod), ("secrets", secret)] {
        let collection = format!("/api/v1/namespaces/{}/{plural}", s.namespace);
        s.afterwards(&api::purge(&collection, "stranger"));
        let objects = (0..EACH).map(|index| {
            let mut object = object.clone();
            object["metadata"] =
                json!({ "name": format!("stranger-{index}"), "labels": { "stranger": "" } });
            object
        });
        api::create_all(&collection, objects);
    }
    let runs = without.map(|without| (memory(), without));
    compare(
        ["The operator's peak memory beside 20,000 strangers", "The same with none"],
        "MiB",
        1.1,
        &runs,
    )
}
