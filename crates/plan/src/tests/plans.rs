//! Whole plans for single situations.

use std::sync::Arc;

use serde_json::{Value, json};

use super::model::{Model, NODES};
use crate::input::{Kind, Observed, Parsed, Slurm, Trouble, text};
use crate::output::{Action, Plan};
use crate::plan;

impl Model {
    pub fn plan_with(&mut self, spoil: impl FnOnce(&mut Observed)) -> Plan {
        let now = self.pass_time(1000);
        let mut observed = self.observe();
        spoil(&mut observed);
        plan(&observed, now)
    }

    /// Carries a plan out, and lets Kubernetes and Slurm take their next steps.
    pub fn follow(&mut self, plan: &Plan) {
        plan.steps.iter().for_each(|step| self.perform(&step.action));
        plan.statuses.iter().for_each(|write| self.write_status(write));
        for pod in Vec::from_iter(self.workers().map(|pod| pod.name.clone())) {
            self.advance_pod(&pod);
        }
        self.advance_power();
        self.advance_loans();
    }

    /// Plans and acts until planning again changes nothing.
    pub fn settle(&mut self) {
        for _ in 0..50 {
            let (plan, before) = (self.plan_with(|_| {}), self.pods.clone());
            let powers =
                |model: &Self| Vec::from_iter(model.records.values().map(|record| record.power));
            let asleep = powers(self);
            let loans = (self.placeholders.clone(), self.queued_pods.clone());
            self.follow(&plan);
            if plan.steps.is_empty()
                && plan.statuses.is_empty()
                && before == self.pods
                && asleep == powers(self)
                && loans == (self.placeholders.clone(), self.queued_pods.clone())
            {
                return assert_eq!(self.breach, None);
            }
        }
        panic!("it never settles: {:#?}", self.plan_with(|_| {}));
    }
}

pub fn running(cluster: Value, set: Value) -> Model {
    let mut model = Model::new(cluster);
    model.put_set("cpu", set);
    model.settle();
    model
}

pub fn says(plan: &Plan, words: &str) -> bool {
    plan.statuses.iter().any(|write| write.status.to_string().contains(words))
}

pub fn summary(plan: &Plan) -> Vec<String> {
    let line = |action: &Action| match action {
        Action::Apply(object) | Action::Create(object) => format!("write {}", object.key),
        Action::Delete { key, .. } => format!("delete {key}"),
        Action::Try { pod, .. } => format!("try {}", pod.key),
        Action::ChangeWorkers { workers, change } => format!("{change:?} {}", workers.join(",")),
        other => format!("{other:?}"),
    };
    plan.steps
        .iter()
        .filter(|step| !matches!(step.action, Action::Patch { .. }))
        .map(|step| line(&step.action))
        .collect()
}

pub fn slurm_conf(model: &Model) -> &str {
    text(&model.children[&Kind::ConfigMap.named("lab-config")]["data"]["slurm.conf"])
}

/// Names, selectors and revisions in here are what released clusters have stored.
#[test]
fn the_objects_of_the_minimal_cluster() {
    let mut model = running(json!({}), json!({ "replicas": 0 }));
    model.put_set("cpu", json!({ "replicas": 1 }));
    let worker = model.plan_with(|_| {}).steps.into_iter().find_map(|step| match step.action {
        Action::Create(pod) => Some(pod.body),
        _ => None,
    });
    let mut objects = json!([worker, Vec::from_iter(model.children.values().map(AsRef::as_ref))]);
    objects.sort_all_objects();
    insta::assert_snapshot!(serde_saphyr::to_string(&objects).unwrap());
}

#[test]
fn a_new_operator_restarts_nothing() {
    let mut model = running(json!({}), json!({ "replicas": 2 }));
    let installation = Arc::make_mut(&mut model.installation);
    (installation.agent_image, installation.slurm_image) = ("agent:2".into(), "slurm:2".into());
    let plan = model.plan_with(|_| {});
    assert_eq!((plan.steps, plan.statuses), (vec![], vec![]));
}

#[test]
fn a_drained_worker_is_removed_only_on_a_reading_that_can_be_trusted() {
    let mut model = running(json!({}), json!({ "replicas": 2 }));
    model.put_set("cpu", json!({ "replicas": 1 }));
    let first = model.plan_with(|_| {});
    assert_eq!(summary(&first), [r#"Drain { reason: "slurmyard: scaling in" } cpu-1"#]);
    model.perform(&first.steps[0].action);

    let doubts: [fn(&mut Observed); 5] = [
        |observed| observed.slurm = Slurm::NotAsked,
        |observed| observed.slurm = Slurm::Failed("timeout".into()),
        |observed| observed.slurm_changed_at = Some(jiff::Timestamp::MAX),
        |observed| edit_reading(observed, |reading| reading.taken_at = jiff::Timestamp::UNIX_EPOCH),
        |observed| edit_reading(observed, |reading| reading.jobs = None),
    ];
    for doubt in doubts {
        assert_eq!(summary(&model.plan_with(doubt)), [""; 0]);
    }
    assert_eq!(summary(&model.plan_with(|_| {})), ["delete Pod lab-worker-cpu-1"]);
}

fn edit_reading(observed: &mut Observed, edit: impl FnOnce(&mut crate::input::Reading)) {
    if let Slurm::Read(reading) = &mut observed.slurm {
        edit(reading);
    }
}

#[test]
fn a_set_that_is_unreadable_or_not_yet_listed_is_not_a_deleted_one() {
    let mut model = running(json!({ "partitions": { "all": {} } }), json!({ "replicas": 2 }));
    let broken =
        json!({ "metadata": { "name": "cpu" }, "spec": { "cluster": "lab", "replicas": "two" } });
    let unreadable = model
        .plan_with(|observed| observed.node_sets = vec![Parsed::new(Kind::SlurmNodeSet, broken)]);
    assert_eq!(summary(&unreadable), [""; 0]);
    assert_eq!(summary(&model.plan_with(|observed| observed.node_sets.clear())), [""; 0]);

    model.sets.clear();
    assert_eq!(
        summary(&model.plan_with(|_| {})),
        [r#"Drain { reason: "slurmyard: node set deleted" } cpu-0,cpu-1"#]
    );
}

#[test]
fn a_node_that_slurmyard_did_not_make_is_never_touched() {
    let mut model = running(json!({}), json!({ "replicas": 1 }));
    model.records.insert(
        "cpu-7".into(),
        slurmyard_slurm::model::Node { name: "cpu-7".into(), ..Default::default() },
    );
    assert_eq!(summary(&model.plan_with(|_| {})), [""; 0]);
}

#[test]
fn a_silent_node_costs_no_job_while_its_workers_answer() {
    let mut model = running(json!({}), json!({ "replicas": 1 }));
    model.start_job(&["cpu-0".into()]).unwrap();
    let pod_uid = model.pods["lab-worker-cpu-0"].uid.clone();
    let answer = Some(slurmyard_protocol::Status { pod_uid, ..Default::default() });
    let well: fn(&mut Observed) = |_| {};
    let not_ready: fn(&mut Observed) = |observed| {
        Arc::make_mut(&mut observed.nodes).values_mut().for_each(|node| node.ready = false)
    };
    let silent: fn(&mut Observed) =
        |observed| observed.silent_nodes = NODES.map(str::to_owned).into();
    for (node, answer, is_requeued) in [
        (well, &None, false),
        (not_ready, &answer, false),
        (silent, &answer, false),
        (not_ready, &None, true),
        (silent, &None, true),
    ] {
        let mut plan = Plan::default();
        for _ in 0..5 {
            plan = model.plan_with(|observed| {
                node(observed);
                observed.memory = plan.memory;
                observed.agents.insert("lab-worker-cpu-0".into(), answer.clone());
            });
        }
        assert_eq!(
            plan.steps.iter().any(|step| matches!(step.action, Action::FailWorker { .. })),
            is_requeued
        );
    }
}

#[test]
fn a_pod_that_keeps_off_a_silent_node_is_made_again_if_only_that_node_would_do() {
    let mut model = running(json!({}), json!({ "replicas": 0 }));
    model.put_set("cpu", json!({ "replicas": 1 }));
    let silent = |observed: &mut Observed| observed.silent_nodes = [NODES[0].to_owned()].into();
    model.plan_with(silent).steps.iter().for_each(|step| model.perform(&step.action));
    assert_eq!(model.pods["lab-worker-cpu-0"].avoids, [NODES[0]]);
    model.edit_pod("lab-worker-cpu-0", |pod| {
        pod.trouble = Some(Trouble::Unschedulable("no room".into()))
    });
    assert_eq!(summary(&model.plan_with(silent)), [""; 0]);
    assert_eq!(summary(&model.plan_with(|_| {})), ["delete Pod lab-worker-cpu-0"]);
}

#[test]
fn a_rolling_update_gives_workers_back_when_its_window_closes() {
    let window = json!({ "window": { "start": "00:00", "duration": "1h" } });
    let mut model = running(json!({}), json!({ "replicas": 1 }));
    model.start_job(&["cpu-0".into()]).unwrap();
    model.put_set("cpu", json!({ "replicas": 1, "image": "slurm:2", "update": window }));
    model.settle();
    assert!(model.records["cpu-0"].drain);
    model.pass_time(3_600_000);
    assert_eq!(
        summary(&model.plan_with(|_| {})),
        [r#"Open { empty: false, note: "slurmyard: in service" } cpu-0"#]
    );
}

#[test]
fn a_removed_partition_is_closed_before_it_is_dropped() {
    let mut model =
        running(json!({ "partitions": { "all": {}, "old": {} } }), json!({ "replicas": 1 }));
    Arc::make_mut(&mut model.cluster).spec.partitions.remove("old");
    let first = model.plan_with(|_| {});
    assert!(
        first.outlook.config["slurm.conf"]
            .ends_with("PartitionName=old Nodes=nodeset_cpu State=DRAIN\n")
    );

    // A job gets in just before it closes.
    model.start_job(&["cpu-0".into()]).unwrap();
    model.jobs[0].0.partitions = vec!["old".into()];
    model.settle();
    assert!(slurm_conf(&model).contains("PartitionName=old"));
    model.jobs.clear();
    model.settle();
    assert!(!slurm_conf(&model).contains("PartitionName=old"));
}

#[test]
fn what_the_cluster_owns_and_no_longer_names_is_pruned() {
    let mut model = running(json!({}), json!({ "replicas": 0 }));
    for (from, to) in [
        (Kind::Service.named("lab-hosts"), "lab-renamed"),
        (Kind::Secret.named("lab-auth-key"), "lab-kept"),
    ] {
        let mut copy = Value::clone(&model.children[&from]);
        copy["metadata"]["name"] = json!(to);
        model.set_child(from.kind.named(to), Some(copy));
    }
    assert_eq!(summary(&model.plan_with(|_| {})), ["delete Service lab-renamed"]);
}

#[test]
fn a_claim_with_no_default_storage_class_says_so() {
    let mut model = running(json!({}), json!({ "replicas": 0 }));
    let claim = Kind::PersistentVolumeClaim.named("lab-controller-state");
    model.patch_child(&claim, &json!({ "status": { "phase": "Pending" } }));
    let plan = model.plan_with(|_| {});
    let ready = &plan.statuses.last().unwrap().status["conditions"][0];
    assert_eq!(ready["reason"], "NoStorageClass");
    assert!(text(&ready["message"]).contains("there is no default one"));
}

#[test]
fn a_young_worker_that_its_kubelet_warns_of_is_still_on_its_way() {
    let mut model = running(json!({}), json!({ "replicas": 1 }));
    model.put_set("cpu", json!({ "replicas": 2 }));
    model.plan_with(|_| {}).steps.iter().for_each(|step| model.perform(&step.action));
    let uid = model.pods["lab-worker-cpu-1"].uid.clone();
    for (wait, is_progressing) in [(0, "True"), (60_000, "False")] {
        model.pass_time(wait);
        let plan = model
            .plan_with(|observed| _ = observed.warnings.insert(uid.clone(), "not bound".into()));
        let conditions = &plan.statuses[0].status["conditions"];
        assert_eq!(
            (text(&conditions[1]["status"]), text(&conditions[2]["reason"])),
            (is_progressing, "PodFailing")
        );
    }
}

#[test]
fn only_a_default_for_every_job_takes_the_place_of_ours_for_memory() {
    let has_ours = |key: &str| {
        let resources = json!({ "limits": { "cpu": 2, "memory": "2Gi" } });
        let model = running(
            json!({ "settings": { key: 100 } }),
            json!({ "replicas": 1, "resources": resources }),
        );
        slurm_conf(&model)
            .lines()
            .any(|it| it.starts_with("PartitionName") && it.contains("DefMemPerCPU"))
    };
    assert_eq!(
        ["DefMemPerGPU", "defmempernode", "DefMemPerCPU"].map(has_ours),
        [true, false, false]
    );
}

#[test]
fn slurm_has_room_for_every_worker_and_keeps_it() {
    let mut model = running(json!({}), json!({ "replicas": 1 }));
    let mut room_with = |max: u32| {
        model.put_set("many", json!({ "elastic": { "max": max } }));
        let plan = model.plan_with(|_| {});
        plan.steps.iter().for_each(|step| model.perform(&step.action));
        let conf = &plan.outlook.config["slurm.conf"];
        conf.lines().find_map(|line| line.strip_prefix("MaxNodeCount=")).unwrap().to_owned()
    };
    assert_eq!([8191, 8192, 1].map(&mut room_with), ["8192", "16384", "16384"]);
}

#[test]
fn a_batch_job_is_scheduled_within_a_second_unless_the_settings_say_otherwise() {
    for (asked, expected) in [
        ("bf_continue", "bf_continue,batch_sched_delay=1"),
        ("Batch_Sched_Delay=20,defer", "Batch_Sched_Delay=20,defer"),
    ] {
        let cluster = json!({ "settings": { "SchedulerParameters": asked } });
        let plan = running(cluster, json!({ "replicas": 1 })).plan_with(|_| {});
        let mut lines = plan.outlook.config["slurm.conf"].lines();
        let written = lines.find_map(|line| line.strip_prefix("SchedulerParameters="));
        assert_eq!(written.map(|it| it.trim_matches('"')), Some(expected));
    }
}
