//! Whether clusters delay each other. Their pods and their Slurm are simulated.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;
use slurmyard_e2e::{SHARED, Story, cluster, resource};

use crate::api::{self, RUNTIME};
use crate::figure::{Figure, compare};
use crate::simulated::{POD, Simulation, World};

const CLUSTERS: usize = 50;
const RUNS: usize = 15;

fn manifest(index: usize) -> String {
    let name = format!("lab{index}");
    // A claim of the default class is bound only when a scheduler has placed its pod.
    let controller = format!("controller: {{{POD}, storage: {{{SHARED}}}}}");
    cluster(&name, &format!("{controller}, rest: {{{POD}}}, login: {{{POD}}}"))
        + &resource(
            "SlurmNodeSet",
            &name,
            &format!("cluster: {name}, slurmName: cpu, replicas: 2, {POD}"),
        )
}

pub fn clusters() -> Vec<Figure> {
    let s = Story::at_scale("bench-clusters");
    let (simulation, kubernetes) = (Simulation::start(&s, 0), api::connect());
    let until = |what: &str, holds: &dyn Fn(&World) -> bool| {
        let began = Instant::now();
        while !holds(&simulation.world()) {
            assert!(began.elapsed() < Duration::from_secs(60), "gave up waiting for {what}");
            sleep(Duration::from_millis(2));
        }
    };
    let scale = |name: &str, replicas: u32| {
        let path =
            format!("/apis/slurmyard.dev/v1/namespaces/{}/slurmnodesets/{name}", s.namespace);
        RUNTIME
            .block_on(kubernetes.patch(&path, &json!({ "spec": { "replicas": replicas } })))
            .expect("a node set");
    };
    // It takes a drain, a reading of Slurm and a deletion.
    let scale_in = |index: usize| {
        let name = format!("lab{index}");
        let record = (name.clone(), "cpu-1".to_owned());
        let has_pod = |world: &World| {
            world.pods.values().any(|(of, it)| *of == name && it.worker == record.1)
        };
        until("the pod", &has_pod);
        sleep(Duration::from_millis(fastrand::u64(1000..2000)));
        let began = Instant::now();
        scale(&name, 1);
        until("the pod to go", &|world| !has_pod(world));
        let taken = began.elapsed().as_secs_f64();
        until("the record to go", &|world| !world.records.contains_key(&record));
        scale(&name, 2);
        until("the worker to be back", &|world| {
            world.records.get(&record).is_some_and(|it| it.drain.is_none())
        });
        taken
    };

    s.start(&manifest(0));
    let alone = [(); RUNS].map(|()| scale_in(0));
    s.start(&String::from_iter((1..CLUSTERS).map(manifest)));
    simulation.world().unreachable.insert("lab0".into());
    s.until_condition("slurmcluster/lab0", "Ready", &["False SlurmUnreachable"]);
    scale("lab0", 1);
    let runs =
        Vec::from_iter(alone.into_iter().zip(1..).map(|(alone, index)| (scale_in(index), alone)));
    let names =
        ["A scale-in to its pod gone, among 50 clusters with one unreachable", "The same, alone"];
    compare(names, "s", 2.0, &runs)
}
