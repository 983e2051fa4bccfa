//! The simulated Nodes, their heartbeats, and what their scheduler and kubelets write.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;
use std::time::Duration;

use futures::{StreamExt, future};
use jiff::Timestamp;
use kube::runtime::watcher::{Config, Event};
use serde_json::{Value, json};
use slurmyard_api::{labels, names};
use slurmyard_client::kubernetes::{Kubernetes, resource};
use slurmyard_client::watch::events;
use slurmyard_plan::input::{Pod, text};
use tokio::task::JoinSet;

use super::slurm;
use super::world::Shared;
use crate::api::CONCURRENCY;

pub const WORKERS_ON_A_NODE: usize = 10;
const HEARTBEAT: Duration = Duration::from_secs(10);

pub fn node_name(index: usize) -> String {
    format!("simulated-{index}")
}

pub fn node(index: usize) -> Value {
    let now = format!("{:.0}", Timestamp::now());
    json!({
        "metadata": { "name": node_name(index), "labels": { "simulated": "" } },
        "spec": { "taints": [{ "key": "simulated", "effect": "NoSchedule" }] },
        "status": {
            "conditions": [{ "type": "Ready", "status": "True", "lastHeartbeatTime": now }]
        },
    })
}

pub async fn beat(kubernetes: Kubernetes, nodes: usize) {
    let mut ticks = tokio::time::interval(HEARTBEAT / nodes.max(1) as u32);
    let mut beats = JoinSet::new();
    for name in (0..nodes).map(node_name).cycle() {
        ticks.tick().await;
        while beats.try_join_next().is_some() {}
        let path = format!("/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/{name}");
        let lease = json!({
            "apiVersion": "coordination.k8s.io/v1",
            "kind": "Lease",
            "metadata": { "name": name, "labels": { "simulated": "" } },
            "spec": { "leaseDurationSeconds": 40, "renewTime": format!("{:.6}", Timestamp::now()) },
        });
        let kubernetes = kubernetes.clone();
        beats.spawn(async move {
            if let Err(error) = kubernetes.apply(&path, &lease).await {
                eprintln!("the simulated Node {name} missed a heartbeat: {error}");
            }
        });
    }
}

pub async fn run_pods(kubernetes: Kubernetes, namespace: String, has_nodes: bool, world: Shared) {
    let (sender, mut new) = tokio::sync::mpsc::unbounded_channel();
    let (mut last, mut addresses) = (Ipv4Addr::new(10, 250, 0, 1), BTreeMap::new());
    let watch = events(&kubernetes, resource("v1", "Pod"), &namespace, Config::default()).for_each(
        |event| {
            let mut world = world.lock();
            match event {
                Event::Apply(object) | Event::InitApply(object)
                    if object["spec"]["schedulerName"] == "simulated" =>
                {
                    let mut pod = Pod::from(&object);
                    world.running.extend(pod.running.then(|| pod.uid.clone()));
                    if pod.ip.is_none() && !addresses.contains_key(&pod.uid) {
                        last = (last.to_bits() + 1).into();
                        addresses.insert(pod.uid.clone(), last);
                        let index =
                            names::split_worker(&pod.worker).map_or(0, |(_, index)| index as usize);
                        (pod.ip, pod.node) =
                            (Some(last.to_string()), Some(node_name(index / WORKERS_ON_A_NODE)));
                        let cluster =
                            text(&object["metadata"]["labels"][labels::CLUSTER]).to_owned();
                        slurm::register(&mut world, &cluster, &pod);
                        world.pods.insert(last, (cluster, pod.clone()));
                        let _ = sender.send(pod);
                    }
                }
                Event::Delete(object) => {
                    let address = addresses.remove(text(&object["metadata"]["uid"]));
                    world.deleted += address.and_then(|it| world.pods.remove(&it)).iter().len();
                }
                _ => {}
            }
            future::ready(())
        },
    );
    let starts = futures::stream::poll_fn(|context| new.poll_recv(context))
        .for_each_concurrent(CONCURRENCY, |pod| {
            start(kubernetes.clone(), namespace.clone(), pod, has_nodes)
        });
    future::join(watch, starts).await;
}

async fn start(kubernetes: Kubernetes, namespace: String, pod: Pod, has_node: bool) {
    let path = format!("/api/v1/namespaces/{namespace}/pods/{}", pod.name);
    let binding = json!({ "metadata": { "name": pod.name }, "target": { "name": pod.node } });
    let container = json!({
        "name": pod.component.map(|component| component.container()),
        "ready": true, "restartCount": 0, "image": "", "imageID": "", "state": { "running": {} },
    });
    let status = json!({ "status": {
        "phase": "Running",
        "podIP": pod.ip,
        "conditions": [{ "type": "Ready", "status": "True" }],
        "containerStatuses": [container],
    } });
    let writes = async {
        if has_node {
            kubernetes.create(&format!("{path}/binding"), &binding).await?;
        }
        kubernetes.patch(&format!("{path}/status"), &status).await
    };
    if let Err(error) = writes.await {
        eprintln!("cannot start the simulated pod {}: {error}", pod.name);
    }
}

/// A simulated controller has at once whatever configuration is stored.
pub async fn deliver_configurations(kubernetes: Kubernetes, namespace: String, world: Shared) {
    let watch = events(&kubernetes, resource("v1", "ConfigMap"), &namespace, Config::default());
    let deliver = |event: Event<Value>| {
        if let Event::Apply(map) | Event::InitApply(map) = event
            && map["data"]["slurm.conf"].is_string()
        {
            let meta = &map["metadata"];
            let [cluster, revision] =
                [&meta["labels"][labels::CLUSTER], &meta["annotations"][labels::REVISION]];
            world.lock().revisions.insert(text(cluster).to_owned(), text(revision).to_owned());
        }
        future::ready(())
    };
    watch.for_each(deliver).await;
}
