//! A worker's pod and claims.

use std::path::Path;

use serde_json::{Value, json};
use slurmyard_api::names::{self, Component};
use slurmyard_api::node_set::{Retention, VolumeClaim};
use slurmyard_api::pod::Resources;
use slurmyard_api::quantity::Quantity;
use slurmyard_api::{SlurmNodeSet, labels};
use slurmyard_protocol::{Gpus, Registration, Role, SCRATCH, key, path, port};

use super::merge::{append, merge};
use super::metadata::{kept, owned};
use super::placement::{self, Placement};
use super::shape::Shape;
use super::{agent, gpus, pod, sentinel, support};
use crate::context::Context;
use crate::input::{Kind, LimitRange, Node, items, text};
use crate::output::{Object, Reason};
use crate::revision::revision;

/// Slurm's default `KillWait`, and the time that the agent needs around it.
pub const DEFAULT_GRACE: i64 = 30 + GRACE_MARGIN;
pub const GRACE_MARGIN: i64 = 5;
const SHM: &str = "/dev/shm";
const DISK: &str = "ephemeral-storage";

/// What all of a node set's pods have in common.
pub struct Blueprint<'a> {
    pub set: &'a SlurmNodeSet,
    pub revision: String,
    /// The pod with the user's template merged in, if there is one. A plain pod is built only when
    /// one is needed.
    customized: Option<Value>,
    resources: Resources,
    limit_range: LimitRange,
    owner_feature: Option<String>,
    pub gpus: Option<Gpus>,
    pub placement: Placement,
    /// In seconds.
    pub grace: i64,
}

impl<'a> Blueprint<'a> {
    pub fn new(cx: &Context, set: &'a SlurmNodeSet) -> Result<Self, Reason> {
        let spec = &set.spec;
        if spec.elastic.is_some() && cx.observed.has_external_controller() {
            return Err(Reason::Invalid(
                "elastic needs the cluster's own controller: write replicas or perNode".into(),
            ));
        }
        let mut input = pod::user_input(cx, Component::Worker, &spec.pod);
        if let Some(account) = &spec.service_account_name {
            input["serviceAccountName"] = json!(account);
        }
        let reserve = spec.per_node.as_ref().map(|per_node| json!([per_node.reserve]));
        merge(
            &mut input,
            &json!({
                "features": spec.features,
                "mounts": mounts(set),
                "hostNetwork": spec.host_network,
                "perNode": reserve,
                "gpuType": spec.gpu_type,
                "allowContainers": spec.allow_containers.then_some(true)
            }),
        );
        let customized = (spec.pod.pod_template.as_ref())
            .map(|template| pod::customize(cx, Component::Worker, uncustomized(cx, set), template))
            .transpose()?;
        let resources = match &customized {
            Some(pod) => pod::resources(pod)
                .map_err(|error| Reason::Invalid(format!("the worker's podTemplate: {error}")))?,
            None => spec.pod.resources.clone().unwrap_or_default(),
        };
        pod::check_memory(&resources)?;
        let plain = pod::on_architecture(cx);
        let pod_spec = customized.as_ref().map_or(&plain, |pod| &pod["spec"]);
        let placement = Placement::of(pod_spec);
        Ok(Self {
            set,
            revision: revision(input),
            owner_feature: cx.owner_feature(),
            limit_range: cx.observed.limit_range.clone(),
            gpus: gpus::of(cx, set, &resources, &placement)?,
            grace: pod_spec["terminationGracePeriodSeconds"].as_i64().unwrap_or(DEFAULT_GRACE),
            customized,
            resources,
            placement,
        })
    }

    pub fn has_whole_node(&self) -> bool {
        self.set.spec.per_node.is_some() && self.resources.amount("cpu").is_none()
    }

    /// The main container's resources.
    fn resources(&self, node: Option<&Node>) -> Resources {
        let mut resources = self.sized_for(node);
        self.limit_range.fill(&mut resources);
        resources
    }

    /// With `perNode`, what the spec leaves open comes from the Node.
    fn sized_for(&self, node: Option<&Node>) -> Resources {
        let mut resources = self.resources.clone();
        let Some((per_node, node)) = self.set.spec.per_node.as_ref().zip(node) else {
            return resources;
        };
        if resources.amount("cpu").is_none() {
            let cores = node.cpu - per_node.reserve.cpu.as_ref().map_or(1.0, Quantity::value);
            let request = format!("{:.0}m", cores.max(0.0) * 1e3).parse().ok();
            resources.requests.extend(request.map(|request| ("cpu".to_owned(), request)));
        }
        if resources.amount("memory").is_none() {
            let reserve = per_node.reserve.memory.as_ref().map_or(2048, Quantity::mebibytes);
            let memory = node.memory.saturating_sub(reserve).max(128);
            resources.limits.insert(
                "memory".into(),
                Quantity::from_mebibytes(memory.try_into().unwrap_or(u32::MAX)),
            );
        }
        resources
    }

    pub fn shape(&self, node: Option<&Node>) -> Shape {
        let resources = self.resources(node);
        // slurmd and its steps live in the same container as the jobs, and must not be what memory
        // runs out on.
        let for_jobs = |total: u64| (total - (total / 20).clamp(64, 1024).min(total / 2)).max(1);
        let mut features = vec![names::set_feature(self.set.slurm_name())];
        features.extend(self.set.spec.features.iter().chain(&self.owner_feature).cloned());
        Shape {
            cpus: resources.amount("cpu").map_or(1, |cpu| cpu.value() as u64).clamp(1, 65_533),
            memory: resources.amount("memory").map(|memory| for_jobs(memory.mebibytes())),
            disk: resources.amount(DISK).map(|disk| disk.mebibytes().max(1)),
            features,
            gpus: self.gpus.clone(),
            weight: self.set.spec.weight,
        }
    }

    /// `node` is the one Node that the pod may run on. `hold` is an administrator's drain that it
    /// inherits. `wakes` says that Slurm is waiting for the worker to power up.
    pub fn pod(
        &self,
        cx: &Context,
        index: u32,
        node: Option<&str>,
        hold: Option<&str>,
        wakes: bool,
    ) -> Object {
        let (set, worker) = (self.set, names::worker(self.set.slurm_name(), index));
        let home = node.and_then(|name| cx.observed.nodes.get(name));
        let resources = self.resources(home);
        let claims = set.spec.volume_claims.iter().map(|claim| {
            let name = cx.names.worker_claim(set.name(), index, &claim.name);
            json!({ "name": claim.name, "persistentVolumeClaim": { "claimName": name } })
        });
        let files = cx.owned(&Kind::Secret.named(cx.names.files(Component::Worker)));

        let mut pod = self.customized.clone().unwrap_or_else(|| uncustomized(cx, set));
        let own = json!({
            "metadata": {
                "labels": { labels::NODE_SET: set.name(), labels::WORKER: worker },
                "annotations": {
                    labels::REVISION: self.revision,
                    labels::DRAIN_TIMEOUT: set.spec.drain_timeout,
                    labels::NODE: node,
                    labels::INHERITED_HOLD: hold,
                    labels::FILES: files.map(|secret| &secret.meta.version),
                    labels::IDENTITIES: cx.identities_revision(),
                },
            },
            "spec": {
                // One pod is one life of a worker, so that the jobs of a dead one are never taken
                // for the next one's.
                "restartPolicy": "Never",
                "hostname": worker,
                "subdomain": cx.names.hosts(),
                "containers": [{
                    "name": Component::Worker.container(),
                    "resources": resources
                }],
                "volumes": claims.collect::<Value>(),
            },
        });
        merge(&mut pod, &own);
        pod::size_agent_like_main(&mut pod);
        if wakes {
            add_boot_volume(&mut pod["spec"]);
        }

        let shape = self.shape(home);
        let registration = Registration {
            name: worker,
            conf: shape.conf(),
            instance_type: shape.instance_type(),
            gpus: shape.gpus,
            has_rdma: gpus::has_rdma(&self.resources),
            wakes,
            scratch: scratch(&pod),
            disk_limit: resources.limits.get(DISK).map(|limit| limit.value() as u64),
            disks: set.spec.volume_claims.iter().map(|claim| claim.path.clone()).collect(),
            host_network: pod["spec"]["hostNetwork"] == true,
            stands_in: false,
        };
        agent::assign(cx, &mut pod, Role::Worker(registration));

        if let Some(node) = node {
            placement::restrict(&mut pod["spec"], "In", node);
        } else {
            self.keep_off_bad_nodes(cx, &mut pod);
        }
        pod::outlast_kubelet(&mut pod);
        owned(cx, Kind::Pod.named(cx.names.worker_pod(set.name(), index)), pod)
    }

    /// The scheduler would bring a worker straight back to the Node that it has just left, if that
    /// is sick, or silent and not yet tainted, or if the pod has a broad toleration.
    fn keep_off_bad_nodes(&self, cx: &Context, pod: &mut Value) {
        let has_tolerations = !self.placement.tolerations.is_empty();
        if !has_tolerations && cx.observed.silent_nodes.is_empty() && cx.sick_nodes.is_empty() {
            return;
        }
        let avoided = cx
            .observed
            .nodes
            .iter()
            .filter(|(name, node)| cx.is_avoided(name) && self.placement.tolerates(node));
        let (guarded, names): (Vec<_>, Vec<_>) =
            avoided.map(|(name, _)| name.as_str()).partition(|name| sentinel::guards(cx, name));
        if !guarded.is_empty() {
            sentinel::keep_away(cx, &mut pod["spec"]);
        }
        for name in &names {
            placement::restrict(&mut pod["spec"], "NotIn", name);
        }
        if !names.is_empty() {
            pod["metadata"]["annotations"][labels::AVOIDS] = json!(names.join(" "));
        }
    }
}

fn add_boot_volume(spec: &mut Value) {
    let mut volume = pod::annotation_volume(labels::MAY_BOOT, key::MAY_BOOT);
    volume["name"] = json!("slurmyard-boot");
    let mount = json!({ "name": volume["name"], "mountPath": path::BOOT_MOUNT });
    append(&mut spec["containers"][0]["volumeMounts"], [mount]);
    append(&mut spec["volumes"], [volume]);
}

/// The scratch folders that no other pod sees and that do not outlive this one.
fn scratch(pod: &Value) -> Vec<String> {
    let spec = &pod["spec"];
    let is_own = |mount: &Value| {
        items(&spec["volumes"])
            .iter()
            .any(|it| it["name"] == mount["name"] && it["emptyDir"].is_object())
    };
    let is_shared = |folder: &&str| {
        let mut mounts = items(&spec["containers"][0]["volumeMounts"]).iter();
        (folder.starts_with("/dev/") && spec["hostIPC"] == true)
            || mounts.any(|mount| {
                Path::new(folder).starts_with(text(&mount["mountPath"])) && !is_own(mount)
            })
    };
    SCRATCH.into_iter().filter(|folder| !is_shared(folder)).map(str::to_owned).collect()
}

fn mounts(set: &SlurmNodeSet) -> Value {
    set.spec
        .volume_claims
        .iter()
        .map(|claim| json!({ "name": claim.name, "mountPath": claim.path }))
        .collect()
}

fn uncustomized(cx: &Context, set: &SlurmNodeSet) -> Value {
    let mut pod = pod::base(cx, Component::Worker, &set.spec.pod);
    let own = json!({ "spec": {
        "terminationGracePeriodSeconds": DEFAULT_GRACE,
        "containers": [{
            "name": Component::Worker.container(),
            // On the host's network, this keeps a second worker off the Node.
            "ports": [{ "containerPort": port::SLURMD }],
            "readinessProbe": { "periodSeconds": 5 },
            "volumeMounts": mounts(set),
        }],
    } });
    merge(&mut pod, &own);
    // The runtime's 64 MB are too few for NCCL and MPI. What jobs put there counts against the
    // pod's memory.
    let has_shm = items(&pod["spec"]["containers"][0]["volumeMounts"])
        .iter()
        .any(|mount| mount["mountPath"] == SHM);
    if !has_shm && json!(set.spec.pod.pod_template)["spec"]["hostIPC"] != true {
        let mount = json!({
            "name": Component::Worker.container(),
            "volumeMounts": [{ "name": "slurmyard-shm", "mountPath": SHM }]
        });
        merge(
            &mut pod["spec"],
            &json!({
                "volumes": [{ "name": "slurmyard-shm", "emptyDir": { "medium": "Memory" } }],
                "containers": [mount]
            }),
        );
    }
    if let Some(account) = &set.spec.service_account_name {
        pod["spec"]["serviceAccountName"] = json!(account);
    }
    if set.spec.allow_containers {
        for profile in ["seccompProfile", "appArmorProfile"] {
            pod["spec"]["securityContext"][profile] = json!({ "type": "Unconfined" });
        }
    }
    if set.spec.host_network {
        merge(
            &mut pod,
            &json!({ "spec": { "hostNetwork": true, "dnsPolicy": "ClusterFirstWithHostNet" } }),
        );
    }
    pod
}

pub fn claim(cx: &Context, set: &SlurmNodeSet, index: u32, claim: &VolumeClaim) -> Object {
    let key =
        Kind::PersistentVolumeClaim.named(cx.names.worker_claim(set.name(), index, &claim.name));
    let mut content = support::claim(&claim.storage);
    let worker = names::worker(set.slurm_name(), index);
    content["metadata"] =
        json!({ "labels": { labels::NODE_SET: set.name(), labels::WORKER: worker } });
    match claim.retention {
        Retention::Retain => kept(cx, key, content),
        Retention::Delete => owned(cx, key, content),
    }
}
