//! What the disruption budgets cover, also on OpenShift, which alerts on one that has fewer pods
//! than it wants.

use std::mem::take;
use std::sync::Arc;

use serde_json::json;
use slurmyard_slurm::model::Power;

use super::model::Model;
use super::plans::running;
use crate::input::{Kind, Memory};
use crate::output::Action;

const LARGEST: u64 = i32::MAX as u64;

struct OpenShift {
    model: Model,
    memory: Memory,
    refuses_budgets: bool,
}

impl OpenShift {
    fn with_workers(replicas: u32) -> Self {
        let model = running(json!({}), json!({ "replicas": replicas }));
        let mut cluster = Self { model, memory: Memory::default(), refuses_budgets: false };
        cluster.run(40);
        cluster
    }

    fn least(&self, component: &str) -> u64 {
        let key = Kind::PodDisruptionBudget.named(format!("lab-{component}"));
        self.model.children[&key]["spec"]["minAvailable"].as_u64().unwrap()
    }

    /// Makes a pass each second. After none may a worker be evictable.
    fn run(&mut self, seconds: u32) {
        for _ in 0..seconds {
            let mut plan = self.model.plan_with(|observed| {
                let range = ("openshift.io/sa.scc.uid-range".into(), "1000720000/10000".into());
                observed.namespace_annotations = [range].into();
                observed.memory = take(&mut self.memory);
            });
            self.memory = take(&mut plan.memory);
            plan.steps.retain(|step| match &step.action {
                Action::Apply(it) if it.key.kind == Kind::PodDisruptionBudget => {
                    !self.refuses_budgets
                }
                _ => true,
            });
            self.model.follow(&plan);
            assert!(self.model.workers().count() as u64 <= self.least("worker"));
        }
    }

    fn scale(&mut self, replicas: u32) {
        self.model.put_set("cpu", json!({ "replicas": replicas }));
    }
}

#[test]
fn at_rest_each_is_just_met_and_elsewhere_it_is_the_largest_number() {
    let mut cluster = OpenShift::with_workers(2);
    assert_eq!((cluster.least("worker"), cluster.least("login")), (2, 0));
    cluster.memory = Memory::default();
    cluster.run(1);
    assert_eq!(cluster.least("worker"), 2, "a new operator leaves it");
    cluster.model.settle();
    assert_eq!((cluster.least("worker"), cluster.least("login")), (LARGEST, LARGEST));
}

#[test]
fn no_worker_comes_before_the_budget_is_raised() {
    let mut cluster = OpenShift::with_workers(2);
    cluster.refuses_budgets = true;
    cluster.scale(4);
    cluster.run(10);
    assert_eq!(cluster.model.workers().count(), 2);
    cluster.refuses_budgets = false;
    cluster.run(10);
    assert_eq!((cluster.model.workers().count(), cluster.least("worker")), (4, LARGEST));
    cluster.run(30);
    assert_eq!(cluster.least("worker"), 4);
}

#[test]
fn a_worker_that_outstays_its_set_is_still_counted() {
    let mut cluster = OpenShift::with_workers(3);
    cluster.model.start_job(&["cpu-2".into()]).unwrap();
    cluster.scale(0);
    cluster.run(50);
    assert_eq!(cluster.least("worker"), 1);
}

#[test]
fn it_is_raised_while_a_node_is_drained() {
    let mut cluster = OpenShift::with_workers(1);
    cluster.model.start_job(&["cpu-0".into()]).unwrap();
    Arc::make_mut(&mut cluster.model.nodes).get_mut("node-a").unwrap().cordoned = true;
    for seconds in [1, 60] {
        cluster.run(seconds);
        assert_eq!(cluster.least("worker"), LARGEST);
    }
}

#[test]
fn a_login_pod_counts_from_the_pass_that_sees_a_user_on_it() {
    let mut cluster = OpenShift::with_workers(0);
    cluster.model.logged_in.insert("lab-login-0".into(), vec!["ada".into()]);
    cluster.run(1);
    assert_eq!(cluster.least("login"), LARGEST);
    cluster.run(40);
    assert_eq!(cluster.least("login"), 1);
}

#[test]
fn no_job_reaches_a_pending_pod_as_no_budget_covers_that() {
    for set in [json!({ "replicas": 1 }), json!({ "elastic": { "min": 1, "max": 1 } })] {
        let mut model = running(json!({}), json!({ "replicas": 0 }));
        model.put_set("cpu", set);
        let serves = |model: &Model| {
            model.records.get("cpu-0").is_some_and(|it| !it.is_closed() && it.power == Power::On)
        };
        for _ in 0..20 {
            model.edit_pod("lab-worker-cpu-0", |pod| pod.pending = true);
            let plan = model.plan_with(|_| {});
            model.follow(&plan);
        }
        assert!(model.pods["lab-worker-cpu-0"].running && !serves(&model));
        model.edit_pod("lab-worker-cpu-0", |pod| pod.pending = false);
        model.settle();
        assert!(serves(&model));
    }
}
