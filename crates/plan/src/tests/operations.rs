//! Whole plans for upgrades, for two controllers and for requeues.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use slurmyard_api::labels;
use slurmyard_protocol::release::{Release, Trial};
use slurmyard_protocol::{REASON_STARTING, REQUEUE_PAUSE, Status};
use slurmyard_slurm::model::Job;
use slurmyard_slurm::rest::Change;

use super::model::Model;
use super::plans::{running, says, slurm_conf, summary};
use crate::input::{Exit, Kind, Observed, Slurm, text};
use crate::output::Action;
use crate::plan;

fn is_of_24_11(observed: &mut Observed) {
    observed.agents.values_mut().flatten().for_each(|agent| agent.release = Some(Release(42)));
    if let Slurm::Read(reading) = &mut observed.slurm {
        reading.release = "24.11.5".into();
    }
}

/// A cluster of 24.11 whose new image has just had its trial.
fn tried(spec: Value, protocol: u16, complaint: Option<&str>) -> Model {
    let mut model = running(spec, json!({ "replicas": 1 }));
    Arc::make_mut(&mut model.cluster).spec.image = Some("slurm:2".into());
    let plan = model.plan_with(is_of_24_11);
    assert_eq!(summary(&plan), ["write Pod lab-controller-trial"]);
    model.perform(&plan.steps[0].action);
    let trial = Trial { release: Some(Release(protocol)), complaint: complaint.map(str::to_owned) };
    let exit = Exit { success: true, message: json!(trial).to_string() };
    model.edit_pod("lab-controller-trial", |pod| pod.exit = Some(exit));
    model
}

#[test]
fn an_upgrade_that_slurm_would_not_survive_touches_nothing() {
    for (protocol, complaint, words) in [
        (41, None, "cannot go back from 24.11 to 24.05"),
        (46, None, "only as far as 26.05"),
        (45, Some("no such plugin"), "Slurm 26.05 will not have the configuration: no such plugin"),
    ] {
        let mut model = tried(json!({ "accounting": {} }), protocol, complaint);
        model.put_set("cpu", json!({ "replicas": 2 }));
        let plan = model.plan_with(is_of_24_11);
        assert!(says(&plan, words), "{words}");
        let [Action::Create(worker)] =
            &Vec::from_iter(plan.steps.iter().map(|step| &step.action))[..]
        else {
            panic!("{:?}", summary(&plan))
        };
        assert_eq!(worker.body["spec"]["containers"][0]["image"], "slurm:1");
    }
}

#[test]
fn slurmdbd_waits_for_a_dump_and_the_controller_for_slurmdbd() {
    let mut model = tried(json!({ "accounting": {} }), 45, None);
    let plan = model.plan_with(is_of_24_11);
    assert_eq!(summary(&plan), ["write Secret lab-database-files"]);

    let dumped = [(labels::DATABASE_DUMPED.to_owned(), "26.05".to_owned())];
    Arc::make_mut(&mut model.cluster).metadata.annotations = Some(dumped.into());
    let plan = model.plan_with(is_of_24_11);
    assert_eq!(summary(&plan), ["try Pod lab-accounting-0"]);
    plan.steps.iter().for_each(|step| model.perform(&step.action));
    assert_eq!(summary(&model.plan_with(is_of_24_11)), ["write StatefulSet lab-accounting"]);
}

#[test]
fn a_second_controller_starts_only_beside_one_that_takes_the_lease() {
    let mut model = running(json!({ "controller": { "replicas": 2 } }), json!({ "replicas": 0 }));
    Arc::make_mut(&mut model.cluster).spec.controller.replicas = None;
    model.pods.remove("lab-controller-0");
    model.settle();

    Arc::make_mut(&mut model.cluster).spec.controller.replicas = Some(2);
    model.edit_pod("lab-controller-0", |pod| pod.running = false);
    let (controller, mut replicas) = (Kind::StatefulSet.named("lab-controller"), Vec::new());
    for _ in 0..4 {
        model.plan_with(|_| {}).steps.iter().for_each(|step| model.perform(&step.action));
        replicas.push((
            model.pods["lab-controller-0"].is_paired,
            model.children[&controller]["spec"]["replicas"].clone(),
        ));
    }
    replicas.dedup();
    assert_eq!(replicas[replicas.len() - 2..], [(true, json!(1)), (true, json!(2))]);
    assert!(!replicas.contains(&(false, json!(2))));
}

#[test]
fn a_worker_without_pmix_is_opened_only_once_that_is_not_the_default() {
    let mut model = running(json!({}), json!({ "replicas": 1 }));
    model.edit_pod("lab-worker-cpu-0", |pod| pod.image = "slurm:no-pmix".into());
    model.change("cpu-0", &Change::Drain { reason: REASON_STARTING.into() });
    let answer =
        Status { pod_uid: model.pods["lab-worker-cpu-0"].uid.clone(), ..Status::default() };
    for expected in ["write ConfigMap lab-config", "Open"] {
        let plan = model
            .plan_with(|it| _ = it.agents.insert("lab-worker-cpu-0".into(), Some(answer.clone())));
        let steps = summary(&plan);
        assert!(matches!(&steps[..], [only] if only.starts_with(expected)), "{steps:?}");
        plan.steps.iter().for_each(|step| model.perform(&step.action));
    }
    assert!(slurm_conf(&model).contains("MpiDefault=pmi2"));
}

#[test]
fn a_worker_registers_with_its_weight_and_another_weight_replaces_no_pod() {
    let mut model = running(json!({}), json!({ "replicas": 1, "weight": 20 }));
    let uid = model.workers().next().unwrap().uid.clone();
    model.put_set("cpu", json!({ "replicas": 1, "weight": 5 }));
    model.settle();
    let pod = model.workers().next().unwrap();
    assert!(pod.registration.as_ref().unwrap().conf.ends_with(" Weight=20"));
    assert_eq!((&pod.uid, model.records["cpu-0"].weight), (&uid, 5));
}

#[test]
fn privileged_binds_cores_only_where_each_worker_has_its_whole_node() {
    let cpus = json!({ "limits": { "cpu": 2 } });
    for (set, line) in [
        (json!({ "replicas": 1 }), "ConstrainCores=no"),
        (json!({ "perNode": {}, "resources": cpus }), "ConstrainCores=no"),
        (json!({ "perNode": {} }), "ConstrainCores=yes"),
    ] {
        let model = running(json!({ "security": "Privileged" }), set.clone());
        let files = &model.children[&Kind::ConfigMap.named("lab-config")]["data"];
        assert!(text(&files["cgroup.conf"]).lines().any(|it| it == line), "{set}");
    }
}

#[test]
fn a_requeued_job_is_let_off_its_wait_as_soon_as_that_is_safe() {
    let mut model = running(json!({}), json!({ "replicas": 1 }));
    let mut observed = model.observe();
    let Slurm::Read(reading) = &mut observed.slurm else { panic!("Slurm is down") };
    reading.jobs = Some(vec![Job { id: 7, delayed: true, ..Job::default() }]);
    let seen = model.pass_time(1);
    observed.memory.last_loss = Some(seen);
    observed.memory = plan(&observed, seen).memory;
    let due = seen + REQUEUE_PAUSE;
    assert_eq!(observed.memory.needs.by, Some(due));

    let is_let_off =
        |now| plan(&observed, now).steps.iter().any(|it| matches!(it.action, Action::HastenJob(7)));
    assert_eq!([due - Duration::from_millis(1), due].map(is_let_off), [false, true]);
}
