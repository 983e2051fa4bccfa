//! A worker's pod and claims, and the size that it has in Slurm.

use serde::Deserialize;
use serde_json::{Value, json};
use slurmyard_agent::{Registration, Role, port};
use slurmyard_api::names::{self, Component};
use slurmyard_api::node_set::{Retention, VolumeClaim};
use slurmyard_api::pod::Resources;
use slurmyard_api::quantity::Quantity;
use slurmyard_api::{SlurmNodeSet, labels};
use slurmyard_slurm::model;

use super::merge::merge;
use super::{kept, owned, placement, pod, revision, support};
use crate::action::Object;
use crate::context::Context;
use crate::observed::{Kind, Node, items, text};
use crate::reason::Reason;

/// Slurm's default `KillWait`, and the time that the agent needs around it.
pub const DEFAULT_GRACE: i64 = 30 + GRACE_MARGIN;
pub const GRACE_MARGIN: i64 = 5;

/// What all of a node set's pods have in common.
pub struct Blueprint<'a> {
    pub set: &'a SlurmNodeSet,
    pub revision: String,
    pod: Value,
    resources: Resources,
}

/// What Slurm may give out on a worker.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub cpus: u64,
    /// In MiB. Unset, slurmd reports the Node's.
    pub memory: Option<u64>,
    features: Vec<String>,
}

impl Shape {
    fn instance_type(&self) -> String {
        format!("cpu{}{}", self.cpus, self.memory.map(|memory| format!("-mem{memory}")).unwrap_or_default())
    }

    /// Registering again never changes a record's resources, so one that differs has to be deleted.
    pub fn matches(&self, record: &model::Node) -> bool {
        record.instance_type == self.instance_type()
            && record.features.iter().all(|feature| self.features.contains(feature))
            && self.features.iter().all(|feature| record.features.contains(feature))
    }
}

impl<'a> Blueprint<'a> {
    pub fn new(cx: &Context, set: &'a SlurmNodeSet) -> Result<Self, Reason> {
        let spec = &set.spec;
        let mounts =
            spec.volume_claims.iter().map(|claim| json!({ "name": claim.name, "mountPath": claim.path }));
        let mounts: Value = mounts.collect();
        let mut own = json!({ "spec": {
            "terminationGracePeriodSeconds": DEFAULT_GRACE,
            "containers": [{
                "name": Component::Worker.container(),
                // On the host's network, this keeps a second worker off the Node.
                "ports": [{ "containerPort": port::SLURMD }],
                "readinessProbe": { "periodSeconds": 5 },
                "volumeMounts": mounts,
            }],
        } });
        if spec.host_network {
            merge(
                &mut own,
                &json!({ "spec": { "hostNetwork": true, "dnsPolicy": "ClusterFirstWithHostNet" } }),
            );
        }
        let pod = pod::template(cx, Component::Worker, &spec.pod, &own)?;
        let resources = Option::<Resources>::deserialize(&pod["spec"]["containers"][0]["resources"])
            .map_err(|error| Reason::Invalid(format!("the worker's podTemplate: {error}")))?;

        let mut input = pod::user_input(cx, &spec.pod);
        let reserve = spec.per_node.as_ref().map(|per_node| json!([per_node.reserve]));
        merge(
            &mut input,
            &json!({ "features": spec.features, "mounts": mounts, "hostNetwork": spec.host_network, "perNode": reserve }),
        );
        Ok(Self { set, revision: revision(input), pod, resources: resources.unwrap_or_default() })
    }

    pub fn pod_spec(&self) -> &Value {
        &self.pod["spec"]
    }

    pub fn grace(&self) -> i64 {
        self.pod["spec"]["terminationGracePeriodSeconds"].as_i64().unwrap_or(DEFAULT_GRACE)
    }

    /// The main container's resources. With `perNode`, what the spec leaves open comes from the Node.
    fn resources(&self, node: Option<&Node>) -> Resources {
        let mut resources = self.resources.clone();
        let Some((per_node, node)) = self.set.spec.per_node.as_ref().zip(node) else { return resources };
        if resources.amount("cpu").is_none() {
            let cores = node.cpu - per_node.reserve.cpu.as_ref().map_or(1.0, Quantity::value);
            let request = format!("{:.0}m", cores.max(0.0) * 1e3).parse().ok();
            resources.requests.extend(request.map(|request| ("cpu".to_owned(), request)));
        }
        if resources.amount("memory").is_none() {
            let reserve = per_node.reserve.memory.as_ref().map_or(2048, Quantity::mebibytes);
            let memory = node.memory.saturating_sub(reserve).max(128);
            resources
                .limits
                .insert("memory".into(), Quantity::from_mebibytes(memory.try_into().unwrap_or(u32::MAX)));
        }
        resources
    }

    pub fn shape(&self, node: Option<&Node>) -> Shape {
        let resources = self.resources(node);
        // slurmd and its steps live in the same container as the jobs, and must not be what memory runs out on.
        let for_jobs = |total: u64| (total - (total / 20).clamp(64, 1024).min(total / 2)).max(1);
        let mut features = vec![names::set_feature(self.set.slurm_name())];
        features.extend(self.set.spec.features.iter().cloned());
        Shape {
            cpus: resources.amount("cpu").map_or(1, |cpu| cpu.value() as u64).clamp(1, 65_533),
            memory: resources.amount("memory").map(|memory| for_jobs(memory.mebibytes())),
            features,
        }
    }

    /// `node` is the one Node that the pod may run on. `hold` is an administrator's drain that it inherits.
    pub fn pod(&self, cx: &Context, index: u32, node: Option<&str>, hold: Option<&str>) -> Object {
        let (set, worker) = (self.set, names::worker(self.set.slurm_name(), index));
        let home = node.and_then(|name| cx.observed.nodes.get(name));
        let claims = set.spec.volume_claims.iter().map(|claim| {
            let name = cx.names.worker_claim(set.name(), index, &claim.name);
            json!({ "name": claim.name, "persistentVolumeClaim": { "claimName": name } })
        });
        let files = cx.owned(&Kind::Secret.named(cx.names.files(Component::Worker)));

        let mut pod = self.pod.clone();
        let own = json!({
            "metadata": {
                "labels": { labels::NODE_SET: set.name(), labels::WORKER: worker },
                "annotations": {
                    labels::REVISION: self.revision,
                    labels::DRAIN_TIMEOUT: set.spec.drain_timeout,
                    labels::NODE: node,
                    labels::INHERITED_HOLD: hold,
                    labels::FILES: files.map(|secret| text(&secret["metadata"]["resourceVersion"])),
                },
            },
            "spec": {
                // One pod is one life of a worker, so that the jobs of a dead one are never taken for the next one's.
                "restartPolicy": "Never",
                "hostname": worker,
                "subdomain": cx.names.hosts(),
                "containers": [{ "name": Component::Worker.container(), "resources": self.resources(home) }],
                "volumes": claims.collect::<Value>(),
            },
        });
        merge(&mut pod, &own);
        pod::size_agent_like_main(&mut pod);

        let shape = self.shape(home);
        let memory = shape.memory.map(|memory| format!(" RealMemory={memory}")).unwrap_or_default();
        let conf = format!("CPUs={}{memory} Feature={}", shape.cpus, shape.features.join(","));
        pod::assign(
            cx,
            &mut pod,
            Role::Worker(Registration { name: worker, conf, instance_type: shape.instance_type() }),
        );

        if let Some(node) = node {
            placement::restrict(&mut pod["spec"], "In", node);
        } else if !items(&pod["spec"]["tolerations"]).is_empty() {
            // A broad toleration would bring the worker straight back to the Node that it has just left.
            let nodes =
                cx.observed.nodes.iter().filter(|(_, node)| node.is_leaving(&cx.observed.installation));
            for (name, _) in nodes.filter(|(_, node)| placement::tolerates(self.pod_spec(), node)) {
                placement::restrict(&mut pod["spec"], "NotIn", name);
            }
        }
        owned(cx, Kind::Pod.named(cx.names.worker_pod(set.name(), index)), pod)
    }
}

pub fn claim(cx: &Context, set: &SlurmNodeSet, index: u32, claim: &VolumeClaim) -> Object {
    let key = Kind::PersistentVolumeClaim.named(cx.names.worker_claim(set.name(), index, &claim.name));
    let mut content = support::claim(&claim.storage);
    let worker = names::worker(set.slurm_name(), index);
    content["metadata"] = json!({ "labels": { labels::NODE_SET: set.name(), labels::WORKER: worker } });
    match claim.retention {
        Retention::Retain => kept(cx, key, content),
        Retention::Delete => owned(cx, key, content),
    }
}
