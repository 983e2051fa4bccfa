//! A model of Kubernetes and Slurm, as far as the planner's safety depends on them. It knows the
//! truth that the planner has to infer, and records a breach whenever the planner harms a job.

mod actions;
mod loans;
mod power;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use slurmyard_api::names::Component;
use slurmyard_api::{SlurmCluster, SlurmHealthCheck, SlurmNodeSet, SlurmUser};
use slurmyard_protocol::checks::Finding;
use slurmyard_protocol::{Cloud, Declaration, REASON_STARTING, Registration, Status, instance_id};
use slurmyard_slurm::model::{Allocation, Job, Node as Record, Phase, Power, Reservation};
use slurmyard_slurm::rest::Change;

use crate::input::{
    Children, Exit, Installation, Key, Kind, Node, Observed, Parsed, Pod, Reading, Slurm, Trouble,
};
use crate::manifests::merge::merge;

/// Pods with this image never start, though their trial does. With the second, nor does that.
pub const BROKEN: &str = "broken";
pub const MISTYPED: &str = "mistyped";
pub const NODES: [&str; 3] = ["node-a", "node-b", "node-c"];

#[derive(Clone)]
pub struct Model {
    pub now: Timestamp,
    pub installation: Arc<Installation>,
    pub cluster: Arc<SlurmCluster>,
    pub sets: BTreeMap<String, Arc<SlurmNodeSet>>,
    pub users: Vec<Parsed<SlurmUser>>,
    pub checks: BTreeMap<String, Arc<SlurmHealthCheck>>,
    /// By pod UID: what its agent says of the checks.
    pub findings: BTreeMap<String, BTreeMap<String, Option<Finding>>>,
    /// What the controller's agent has been told.
    pub cloud: Option<Cloud>,
    /// Jobs whose workers are not all up yet.
    pub waiting: BTreeSet<u32>,
    pub children: BTreeMap<Key, Arc<Value>>,
    /// The same as the planner sees them.
    views: Children,
    pub pods: BTreeMap<String, Arc<Pod>>,
    pub nodes: Arc<BTreeMap<String, Node>>,
    pub records: BTreeMap<String, Record>,
    /// Each with the UIDs of the pods that it really runs in.
    pub jobs: Vec<(Job, Vec<String>)>,
    /// Jobs for which Slurm shows their nodes as idle.
    pub suspended: BTreeSet<u32>,
    /// Each names the workers that it waits for.
    pub queued: Vec<Job>,
    pub reservations: Vec<Reservation>,
    /// Others' pods by name, and the jobs that stand for them, each with its request.
    pub queued_pods: BTreeMap<String, Value>,
    pub placeholders: Vec<(Job, Allocation)>,
    /// By login pod.
    pub logged_in: BTreeMap<String, Vec<String>>,
    pub breach: Option<String>,
    /// By pod UID: what its agent will register, unless its image is broken.
    tasks: BTreeMap<String, Registration>,
    deleted_by_operator: BTreeSet<String>,
    serial: u32,
}

impl Model {
    pub fn new(spec: Value) -> Self {
        let installation = Installation {
            agent_image: "agent:1".into(),
            agent_pull_policy: "IfNotPresent".into(),
            slurm_image: "slurm:1".into(),
            cluster_domain: "cluster.test".into(),
            ..Installation::default()
        };
        let metadata = json!({
            "name": "lab",
            "uid": "lab-uid",
            "generation": 1,
            "creationTimestamp": "2026-01-01T00:00:00Z"
        });
        let node = Node { ready: true, cpu: 8.0, memory: 16_384, ..Node::default() };
        Self {
            now: "2026-01-01T00:00:00Z".parse().unwrap(),
            installation: Arc::new(installation),
            cluster: Arc::new(
                serde_json::from_value(json!({ "metadata": metadata, "spec": spec })).unwrap(),
            ),
            sets: BTreeMap::new(),
            users: Vec::new(),
            checks: BTreeMap::new(),
            findings: BTreeMap::new(),
            cloud: None,
            waiting: BTreeSet::new(),
            children: BTreeMap::new(),
            views: Children::default(),
            pods: BTreeMap::new(),
            nodes: Arc::new(NODES.map(|name| (name.to_owned(), node.clone())).into()),
            records: BTreeMap::new(),
            jobs: Vec::new(),
            suspended: BTreeSet::new(),
            queued: Vec::new(),
            reservations: Vec::new(),
            queued_pods: BTreeMap::new(),
            placeholders: Vec::new(),
            logged_in: BTreeMap::new(),
            breach: None,
            tasks: BTreeMap::new(),
            deleted_by_operator: BTreeSet::new(),
            serial: 0,
        }
    }

    pub fn pass_time(&mut self, milliseconds: i64) -> Timestamp {
        self.now += SignedDuration::from_millis(milliseconds);
        self.now
    }

    fn next(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }

    /// Makes a node set, or changes its spec.
    pub fn put_set(&mut self, name: &str, mut spec: Value) {
        spec["cluster"] = json!("lab");
        let mut set = SlurmNodeSet::new(name, serde_json::from_value(spec).unwrap());
        set.metadata.uid = Some(format!("set-{}", self.next()));
        set.metadata.resource_version = set.metadata.uid.clone();
        if let Some(old) = self.sets.get(name) {
            (set.metadata, set.status) = (old.metadata.clone(), old.status.clone());
        }
        self.sets.insert(name.to_owned(), Arc::new(set));
    }

    pub fn workers(&self) -> impl Iterator<Item = &Arc<Pod>> {
        self.pods.values().filter(|pod| pod.component == Some(Component::Worker))
    }

    pub fn standby_pods(&self) -> Vec<&str> {
        self.pods.keys().filter_map(|name| name.strip_prefix("lab-standby-")).collect()
    }

    pub fn edit_pod(&mut self, name: &str, edit: impl FnOnce(&mut Pod)) {
        self.pods.get_mut(name).map(Arc::make_mut).map(edit);
    }

    pub fn set_child(&mut self, key: Key, body: Option<Value>) {
        self.views.set(key.clone(), body.clone());
        match body {
            Some(body) => self.children.insert(key, Arc::new(body)),
            None => self.children.remove(&key),
        };
    }

    pub fn patch_child(&mut self, key: &Key, patch: &Value) {
        let mut body = Value::clone(&self.children[key]);
        merge(&mut body, patch);
        self.set_child(key.clone(), Some(body));
    }

    fn revision_of(&self, config_map: &str) -> Option<String> {
        Some(self.views.others.get(&Kind::ConfigMap.named(config_map))?.meta.revision().to_owned())
    }

    pub fn reading(&self) -> Reading {
        let active =
            || self.jobs.iter().map(|(job, _)| job).filter(|job| !self.suspended.contains(&job.id));
        let with_load = |record: &Record| Record {
            allocated: active().any(|job| job.nodes.contains(&record.name))
                || self.placeholder_on(&record.name).is_some(),
            ..record.clone()
        };
        let placeholders = Vec::from_iter(self.placeholders.iter().map(|(job, _)| job.clone()));
        let jobs = self.jobs.iter().map(|(job, _)| job).chain(&self.queued).chain(&placeholders);
        let jobs = Some(jobs.cloned().collect());
        Reading {
            taken_at: self.now,
            release: "model".into(),
            nodes: self.records.values().map(with_load).map(Arc::new).collect(),
            jobs,
            reservations: Some(self.reservations.clone()),
            placeholders,
            partial_read: None,
        }
    }

    /// Everything, as it is this instant. The controller has at once whatever configuration is
    /// stored.
    pub fn observe(&self) -> Observed {
        let revision = self.revision_of("lab-config");
        let agent = self.pods.get("lab-controller-0").map(|pod| {
            let status = Status {
                pod_uid: pod.uid.clone(),
                ready: true,
                active: revision.clone(),
                candidate: revision,
                identities: self.revision_of("lab-identities"),
                ..Status::default()
            };
            (pod.name.clone(), Some(status))
        });
        let mut observed = Observed {
            namespace: "ns".into(),
            name: "lab".into(),
            installation: Arc::clone(&self.installation),
            cluster: Some(Parsed::Valid(Arc::clone(&self.cluster))),
            node_sets: self.sets.values().cloned().map(Parsed::Valid).collect(),
            users: self.users.clone(),
            checks: self.checks.values().cloned().map(Parsed::Valid).collect(),
            children: self.views.clone(),
            pods: self.pods.clone(),
            queued_pods: self.queued_views().map(Arc::new).collect(),
            nodes: Arc::clone(&self.nodes),
            slurm: if agent.is_some() { Slurm::Read(self.reading()) } else { Slurm::NotAsked },
            agents: agent.into_iter().collect(),
            ..Observed::default()
        };
        for pod in self.workers().filter(|pod| pod.running && !self.checks.is_empty()) {
            let checks = self.findings.get(&pod.uid).cloned().unwrap_or_default();
            let status = Status {
                pod_uid: pod.uid.clone(),
                ready: true,
                has_pmix: true,
                checks,
                ..Status::default()
            };
            observed.agents.insert(pod.name.clone(), Some(status));
        }
        let identities =
            observed.agents.get("lab-controller-0").cloned().flatten().and_then(|it| it.identities);
        for pod in
            self.pods.values().filter(|pod| pod.component == Some(Component::Login) && pod.running)
        {
            let (logged_in, identities) = (
                Some(self.logged_in.get(&pod.name).cloned().unwrap_or_default()),
                identities.clone(),
            );
            let status = Status {
                pod_uid: pod.uid.clone(),
                ready: true,
                has_pmix: true,
                logged_in,
                identities,
                ..Status::default()
            };
            observed.agents.insert(pod.name.clone(), Some(status));
        }
        observed.absent_sets = observed.unlisted_sets();
        observed
    }

    /// What a kubelet and an agent do next with a pod.
    pub fn advance_pod(&mut self, name: &str) {
        let Some(pod) = self.pods.get(name).cloned() else { return };
        let mut free =
            self.nodes.iter().filter(|(name, node)| !node.cordoned && !pod.avoids.contains(name));
        let free_node = free.next().map(|(name, _)| name.clone());
        match (&pod.node, self.tasks.get(&pod.uid).cloned()) {
            _ if pod.terminating => _ = self.pods.remove(name),
            (None, _) => self.edit_pod(name, |pod| pod.node = free_node),
            (Some(_), None) if !pod.running && pod.exit.is_none() => {
                let trouble = Trouble::Image { image: BROKEN.into(), message: "not found".into() };
                self.edit_pod(name, |pod| pod.trouble = Some(trouble));
            }
            (Some(_), Some(task)) if task.wakes && !pod.may_boot => {
                self.edit_pod(name, |pod| pod.running = pod.exit.is_none())
            }
            (Some(_), Some(task)) if self.ignores(&task) => {}
            (Some(node), Some(task)) if pod.exit.is_none() => {
                self.tasks.remove(&pod.uid);
                self.edit_pod(name, |pod| {
                    (pod.running, pod.ready, pod.ip) = (true, true, Some(pod.uid.clone()))
                });
                let (workers, hold) = (task.name.clone(), Some(REASON_STARTING.to_owned()));
                // The agent adds the size of /tmp, which counts only if the line has none.
                let line = Declaration { workers, conf: format!("{} TmpDisk=9", task.conf), hold };
                let new = Record { is_cloud: false, ..power::declared(task.name.clone(), &line) };
                // Its slurmd reports a boot, which Slurm takes for a reboot of a worker that it
                // thinks is up.
                let is_up = |record: &Record| record.power == Power::On;
                if let Some(record) =
                    self.records.get(&task.name).filter(|it| task.wakes && is_up(it))
                {
                    let reason =
                        record.reason.is_empty().then(|| "Node unexpectedly rebooted".to_owned());
                    self.jobs.retain(|(job, _)| !job.nodes.contains(&task.name));
                    self.change(&task.name, &Change::Down { reason });
                }
                let record = self.records.entry(task.name).or_insert(new);
                record.instance_type = task.instance_type;
                (record.instance_id, record.address) =
                    (instance_id(node, &pod.uid), pod.uid.clone());
                record.power = Power::On;
            }
            _ => {}
        }
    }

    pub fn kill_container(&mut self, name: &str) {
        let exit = Exit { success: false, message: "killed".into() };
        self.edit_pod(name, |pod| (pod.running, pod.ready, pod.exit) = (false, false, Some(exit)));
    }

    /// Starts a job if these workers are all open, and returns the revisions of their living pods.
    pub fn start_job(&mut self, workers: &[String]) -> Option<BTreeSet<String>> {
        let is_open = |record: &Record| {
            !record.is_closed()
                && record.power != Power::PoweringDown
                && self.placeholder_on(&record.name).is_none()
        };
        workers.iter().all(|worker| self.records.get(worker).is_some_and(is_open)).then_some(())?;
        let (id, partitions) = (self.next(), vec!["all".to_owned()]);
        let job = Job {
            id,
            name: id.to_string(),
            user: "someone".into(),
            phase: Phase::OnNodes,
            nodes: workers.to_vec(),
            partitions,
            ..Job::default()
        };
        self.jobs.push((job, Vec::new()));
        self.waiting.insert(id);
        self.launch_jobs();
        let uids = &self.jobs.last()?.1;
        let pods = || self.workers().filter(|pod| uids.contains(&pod.uid) && pod.running);
        let revisions = pods().map(|pod| pod.revision.clone()).collect();
        if pods().any(|pod| pod.stands_in()) {
            self.breach = Some(format!("a job started on {workers:?}, which is lent"));
        }
        Some(revisions)
    }

    /// Makes a job of two workers into two tasks of an array (0), or into the parts of a
    /// heterogeneous job (1). Each is a record of its own, and the last task has the array's own
    /// number.
    pub fn divide_last_job(&mut self, how: u8) {
        let Some((job, uids)) =
            self.jobs.pop_if(|(job, uids)| how < 2 && uids.len() == 2 && job.nodes.len() == 2)
        else {
            return;
        };
        for (part, id) in [self.next(), job.id].into_iter().enumerate() {
            let name = if how == 0 { format!("{}_{part}", job.id) } else { job.id.to_string() };
            let own = Job { id, name, nodes: vec![job.nodes[part].clone()], ..job.clone() };
            self.jobs.push((own, vec![uids[part].clone()]));
        }
    }

    fn runs_a_job(&self, pod: &Pod) -> bool {
        pod.running && self.jobs.iter().any(|(_, uids)| uids.contains(&pod.uid))
    }
}
