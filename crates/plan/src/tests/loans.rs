//! Pods in Slurm's queue.

use std::sync::Arc;

use serde_json::{Value, json};
use slurmyard_api::SlurmAccount;
use slurmyard_api::labels::queued;

use super::model::{Model, NODES};
use super::plans::{running, says};
use crate::input::{Observed, Parsed, Taint};
use crate::output::{Action, Plan};

fn lab(cluster: Value) -> Model {
    running(cluster, json!({ "replicas": 2 }))
}

fn of_pair() -> Value {
    json!({ "metadata": { "annotations": { queued::GROUP: "pair", queued::GROUP_SIZE: "2" } } })
}

impl Model {
    /// The workers of the pods that have been let through.
    fn lent(&self) -> Vec<String> {
        self.queued_views().filter(|it| !it.is_gated).map(|it| it.assignment.unwrap().1).collect()
    }

    /// A waiting pod is told why in every plan that has no memory.
    fn run_loans(&mut self) {
        for _ in 0..12 {
            let plan = self.plan_with(|_| {});
            plan.steps.iter().for_each(|step| self.perform(&step.action));
            plan.statuses.iter().for_each(|write| self.write_status(write));
            let pods = Vec::from_iter(self.workers().map(|pod| pod.name.clone()));
            pods.iter().for_each(|pod| self.advance_pod(pod));
            self.advance_loans();
        }
        assert_eq!(self.breach, None);
    }
}

fn events(plan: &Plan) -> String {
    let told = plan.steps.iter().filter_map(|step| match &step.action {
        Action::ChangeQueuedPod { event, .. } => Some(event.as_ref()?.message.as_str()),
        _ => None,
    });
    Vec::from_iter(told).join("\n")
}

fn grant(observed: &mut Observed, account: &str, namespace: &str) {
    let spec = json!({ "cluster": "lab", "members": { "namespaces": [namespace] } });
    let account = SlurmAccount::new(account, serde_json::from_value(spec).unwrap());
    observed.accounts.push(Parsed::Valid(Arc::new(account)));
}

#[test]
fn a_lent_worker_is_open_asks_for_nothing_and_comes_back() {
    let mut model = lab(json!({}));
    let pod = model.queue_pod(&json!({}));
    model.run_loans();
    assert_eq!(model.lent(), ["cpu-0"]);
    assert_eq!(model.queued_pods[&pod]["spec"]["nodeName"], NODES[0]);
    assert!(model.pods["lab-worker-cpu-0"].stands_in() && !model.records["cpu-0"].is_closed());
    let status = model.sets["cpu"].status.as_ref().unwrap();
    assert_eq!(json!(status)["readyReplicas"], 2, "{status:?}");
    assert!(model.plan_with(|_| {}).steps.is_empty());

    model.queued_pods.clear();
    model.settle();
    assert!(model.placeholders.is_empty() && !model.records["cpu-0"].is_closed());
    assert!(model.workers().all(|pod| pod.running && !pod.stands_in()));
}

#[test]
fn a_group_starts_whole_or_not_at_all_and_a_replacement_takes_the_free_worker() {
    let mut model = lab(json!({}));
    model.start_job(&["cpu-1".into()]);
    let first = model.queue_pod(&of_pair());
    model.run_loans();
    assert!(events(&model.plan_with(|_| {})).contains("1 of 2 pods are there"));
    assert!(model.placeholders.is_empty());
    model.queue_pod(&of_pair());
    model.run_loans();
    assert!(events(&model.plan_with(|_| {})).contains("in Slurm's queue (Resources)"));
    assert!(model.lent().is_empty());

    model.jobs.clear();
    model.run_loans();
    let job = model.placeholders[0].0.id;
    assert_eq!(model.lent().len(), 2);
    model.queued_pods.remove(&first);
    model.queue_pod(&of_pair());
    model.run_loans();
    assert_eq!((model.lent().len(), model.placeholders[0].0.id), (2, job));

    model.end_placeholder(job);
    assert_eq!(events(&model.plan_with(|_| {})).matches("Evicted, as Slurm's job").count(), 2);
}

#[test]
fn a_namespace_has_only_the_accounts_that_it_was_granted() {
    let mut model = lab(json!({}));
    let own = model.queue_pod(&json!({}));
    model.run_loans();
    model.queued_pods.remove(&own);
    model.settle();
    let outcome = |account: Option<&str>, grants: &[(&str, &str)]| {
        let mut model = model.clone();
        let metadata = json!({ "namespace": "team", "labels": { queued::ACCOUNT: account } });
        model.queue_pod(&json!({ "metadata": metadata }));
        let plan = model.plan_with(|it| grants.iter().for_each(|(a, ns)| grant(it, a, ns)));
        let submitted = plan.steps.iter().find_map(|step| match &step.action {
            Action::SubmitPlaceholder(job) => job.account.clone(),
            _ => None,
        });
        submitted.unwrap_or_else(|| events(&plan))
    };
    assert_eq!(outcome(None, &[("a", "team"), ("b", "other")]), "a");
    assert_eq!(outcome(Some("b"), &[("a", "team"), ("b", "team")]), "b");
    assert!(outcome(None, &[("a", "team"), ("b", "team")]).ends_with("one of a, b"));
    assert!(outcome(Some("b"), &[("a", "team"), ("b", "other")]).contains("not been granted"));
    assert!(outcome(None, &[]).contains("not been granted"));
}

#[test]
fn a_stranger_cannot_hold_a_worker_by_copying_an_assignment() {
    let mut model = lab(json!({}));
    let own = model.queue_pod(&json!({}));
    model.run_loans();
    let mut copy = model.queued_pods.remove(&own).unwrap();
    copy["metadata"]["namespace"] = json!("stranger");
    let stranger = Arc::new((&copy).into());
    for _ in 0..10 {
        let plan = model.plan_with(|it| it.queued_pods.push(Arc::clone(&stranger)));
        assert!(events(&plan).contains("Evicted"));
        plan.steps.iter().for_each(|step| model.perform(&step.action));
        model.advance_pod("lab-worker-cpu-0");
        model.advance_loans();
    }
    assert!(!model.pods["lab-worker-cpu-0"].stands_in() && model.placeholders.is_empty());
}

#[test]
fn a_pod_gets_a_worker_on_a_node_that_suits_it_and_that_workers_tolerations() {
    let toleration = json!({ "key": "gpu", "operator": "Exists" });
    let template = json!({ "spec": { "tolerations": [toleration] } });
    let mut model = running(json!({}), json!({ "replicas": 2, "podTemplate": template }));
    model.edit_pod("lab-worker-cpu-1", |pod| pod.node = Some(NODES[1].into()));
    let instance = &mut model.records.get_mut("cpu-1").unwrap().instance_id;
    *instance = instance.replace(NODES[0], NODES[1]);
    let pod = model.queue_pod(&json!({ "spec": { "nodeSelector": { "fast": "yes" } } }));
    model.run_loans();
    assert!(events(&model.plan_with(|_| {})).contains("on a Node that suits"));

    let node = Arc::make_mut(&mut model.nodes).get_mut(NODES[1]).unwrap();
    node.labels.insert("fast".into(), "yes".into());
    node.taints.push(Taint { key: "gpu".into(), effect: "NoSchedule".into(), ..Taint::default() });
    model.run_loans();
    assert_eq!(model.lent(), ["cpu-1"]);
    assert_eq!(model.queued_pods[&pod]["spec"]["tolerations"], json!([toleration]));
}

#[test]
fn no_worker_is_lent_where_slurm_could_share_it() {
    for spec in [
        json!({ "settings": { "PreemptMode": "suspend,gang" } }),
        json!({ "partitions": { "all": { "settings": { "oversubscribe": "FORCE:2" } } } }),
    ] {
        let mut model = lab(spec);
        model.queue_pod(&json!({}));
        model.run_loans();
        assert!(model.placeholders.is_empty());
        assert!(events(&model.plan_with(|_| {})).contains("lends no worker"));
    }
}

#[test]
fn a_loan_outlasts_a_scale_in_and_a_namespace_that_is_not_listed_yet() {
    let mut model = lab(json!({}));
    model.queue_pod(&json!({}));
    model.run_loans();
    let plan = model.plan_with(|it| {
        (it.queued_pods, it.unlisted_namespaces) = (Vec::new(), ["ns".into()].into())
    });
    assert_eq!(plan.steps, []);
    model.put_set("cpu", json!({ "replicas": 0 }));
    let mut memory = Default::default();
    for _ in 0..6 {
        let plan = model.plan_with(|it| it.memory = memory);
        plan.steps.iter().for_each(|step| model.perform(&step.action));
        memory = plan.memory;
    }
    assert!(says(&model.plan_with(|_| {}), "scaling in"));
    assert_eq!((model.lent().len(), model.breach), (1, None));
}
