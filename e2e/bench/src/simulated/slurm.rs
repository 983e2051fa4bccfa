//! A simulated slurmrestd, with nodes that can be drained and no jobs.

use http::Method;
use serde_json::{Value, json};
use slurmyard_api::names;
use slurmyard_plan::input::{Pod, text};
use slurmyard_protocol::{REASON_STARTING, instance_id};
use slurmyard_slurm::hostlist;

use super::world::{Record, World};

pub fn register(world: &mut World, cluster: &str, pod: &Pod) {
    if pod.registration.is_some() {
        let record = Record { pod: pod.clone(), drain: Some(REASON_STARTING.into()) };
        world.records.insert((cluster.to_owned(), pod.worker.clone()), record);
    }
}

pub fn answer(
    world: &mut World,
    cluster: &str,
    method: &Method,
    path: &str,
    body: &Value,
) -> Value {
    let key = |worker: &str| (cluster.to_owned(), worker.to_owned());
    match (method.as_str(), &Vec::from_iter(path.split('/').skip(3))[..]) {
        ("GET", ["ping", ""]) => return json!({ "meta": { "slurm": { "release": "26.05.0" } } }),
        ("GET", ["reservations", ""]) => return json!({ "reservations": [] }),
        ("GET", ["nodes", ""]) => {
            let ours = world.records.iter().filter(|((of, _), _)| of == cluster);
            return json!({ "nodes": Value::from_iter(ours.map(|(_, record)| record.describe())) });
        }
        ("POST", ["nodes", ""]) => {
            for worker in hostlist::expand(text(&body["name"][0])).expect("a host list") {
                if let Some(record) = world.records.get_mut(&key(&worker)) {
                    record.drain =
                        (body["state"][0] != "IDLE").then(|| text(&body["reason"]).to_owned());
                }
            }
        }
        ("DELETE", ["node", worker]) => _ = world.records.remove(&key(worker)),
        _ => return json!({ "errors": [{ "error": "not simulated", "description": path }] }),
    }
    json!({})
}

impl Record {
    fn describe(&self) -> Value {
        let Pod { worker, uid, node, ip, registration, .. } = &self.pod;
        let amount = |key| {
            let mut words = registration.iter().flat_map(|it| it.conf.split(' '));
            words.find_map(|word| word.strip_prefix(key)?.parse::<u64>().ok()).unwrap_or_default()
        };
        json!({
            "name": worker,
            "state": if self.drain.is_some() { &["IDLE", "DRAIN"][..] } else { &["IDLE"] },
            "reason": self.drain.as_deref().unwrap_or_default(),
            "instance_id": instance_id(node.as_deref().unwrap_or_default(), uid),
            "instance_type": registration.as_ref().map(|it| &it.instance_type),
            "cpus": amount("CPUs="),
            "real_memory": amount("RealMemory="),
            "temporary_disk": 10_240,
            "address": ip,
            "features": [names::split_worker(worker).map(|(set, _)| names::set_feature(set))],
            "partitions": ["all"],
        })
    }
}
