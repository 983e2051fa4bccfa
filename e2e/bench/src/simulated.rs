//! Pods that no kubelet runs. Their objects are real, and this process plays their kubelets, their
//! agents, and for a cluster whose slurmrestd is such a pod, Slurm.

mod kubelets;
mod server;
mod slurm;
mod world;

use std::sync::MutexGuard;

use slurmyard_e2e::Story;
use tokio::task::JoinSet;

pub use self::kubelets::{WORKERS_ON_A_NODE, node_name};
use self::world::Shared;
pub use self::world::World;
use crate::api::{self, RUNTIME};

/// The field that gives a component such pods.
pub const POD: &str = "podTemplate: {spec: {schedulerName: simulated}}";
/// Their addresses, all of which lead to this process.
const SUBNET: &str = "10.250.0.0/16";

/// Ends when it is dropped.
pub struct Simulation {
    world: Shared,
    _tasks: JoinSet<()>,
}

impl Simulation {
    /// Workers are put on `nodes` simulated Nodes. With none, pods run without one.
    pub fn start(s: &Story, nodes: usize) -> Self {
        let routes = |verb| {
            format!(
                "ip route {verb} local {SUBNET} dev lo
                 for kubelet in $(pgrep -x kubelet); do
                     nsenter --target $kubelet --net ip route {verb} {SUBNET} via \
                         $SLURMYARD_SANDBOX_ADDRESS
                 done"
            )
        };
        s.sh(&routes("replace"));
        s.afterwards(&routes("delete"));
        for collection in
            ["/api/v1/nodes", "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases"]
        {
            s.afterwards(&api::purge(collection, "simulated"));
        }
        s.afterwards(&api::purge(
            &format!("/api/v1/namespaces/{}/pods", s.namespace),
            "slurmyard.dev/nodeset",
        ));
        s.afterwards("kubectl delete slurmclusters --all --wait=false");
        api::create_all("/api/v1/nodes", (0..nodes).map(kubelets::node));

        let (kubernetes, world, mut tasks) = (api::connect(), Shared::default(), JoinSet::new());
        let _runtime = RUNTIME.enter();
        tasks.spawn(kubelets::beat(kubernetes.clone(), nodes));
        tasks.spawn(kubelets::run_pods(
            kubernetes.clone(),
            s.namespace.clone(),
            nodes > 0,
            world.clone(),
        ));
        tasks.spawn(kubelets::deliver_configurations(
            kubernetes,
            s.namespace.clone(),
            world.clone(),
        ));
        for port in [slurmyard_protocol::port::AGENT, slurmyard_protocol::port::SLURMRESTD] {
            tasks.spawn(server::serve(port, world.clone()));
        }
        Self { world, _tasks: tasks }
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock()
    }
}
