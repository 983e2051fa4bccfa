//! Whole plans for GPUs, topology and elastic sets.

use std::sync::Arc;

use serde_json::json;
use slurmyard_slurm::model::Power;

use super::model::{Model, NODES};
use super::plans::{running, slurm_conf, summary};
use crate::input::{Kind, text};

fn file<'a>(model: &'a Model, name: &str) -> &'a str {
    text(&model.children[&Kind::ConfigMap.named("lab-config")]["data"][name])
}

#[test]
fn slurm_knows_of_gpus_after_the_last_such_worker_so_that_queued_jobs_keep_their_request() {
    let mut model = running(json!({}), json!({ "replicas": 0 }));
    model.put_set("gpu", json!({ "resources": { "limits": { "nvidia.com/gpu": 8 } } }));
    assert!(!summary(&model.plan_with(|_| {})).iter().any(|step| step.contains("Pod")));
    model.settle();
    assert_eq!(model.records["gpu-0"].instance_type, "cpu1-gpu8-nvidia");

    model.start_job(&["gpu-0".into()]).unwrap();
    model.sets.remove("gpu");
    model.settle();
    assert!(slurm_conf(&model).contains("GresTypes=gpu"));
    model.jobs.clear();
    model.settle();
    assert!(model.records.is_empty() && slurm_conf(&model).contains("GresTypes=gpu"));
}

#[test]
fn gpus_that_the_users_own_gres_conf_deals_with_are_left_to_it() {
    let cluster = json!({ "configFiles": { "gres.conf": { "text": "AutoDetect=nvml" } } });
    let model = running(cluster, json!({ "resources": { "limits": { "nvidia.com/gpu": 8 } } }));
    assert_eq!(
        (file(&model, "gres.conf"), &*model.records["cpu-0"].instance_type),
        ("AutoDetect=nvml", "cpu1")
    );
}

#[test]
fn the_controllers_scripts_run_in_turn_and_the_wait_for_workers_comes_last() {
    let script = json!({ "text": "#!/bin/sh\n" });
    let cluster = json!({
        "settings": { "prologslurmctld": "/opt/my site/$prolog" },
        "scripts": { "prologSlurmctld": [script], "epilogSlurmctld": [script, script] },
    });
    let model = running(cluster, json!({ "replicas": null, "elastic": { "max": 1 } }));
    let conf = slurm_conf(&model);
    assert_eq!(
        Vec::from_iter(conf.lines().filter(|line| line.to_lowercase().contains("logslurmctld="))),
        [
            "PrologSlurmctld=/run/slurm/conf/slurmyard-prologslurmctld",
            "EpilogSlurmctld=/run/slurm/conf/slurmyard-epilogslurmctld"
        ]
    );
    assert_eq!(
        file(&model, "slurmyard-prologslurmctld"),
        "#!/bin/sh\nstatus=0\n'/opt/my site/$prolog' || exit\n\
         /run/slurm/conf/prologslurmctld-0 || exit\n\
         /run/slurm/conf/slurmyard-await-workers || exit\nexit $status\n"
    );
    assert_eq!(
        file(&model, "slurmyard-epilogslurmctld"),
        "#!/bin/sh\nstatus=0\n/run/slurm/conf/epilogslurmctld-0 || status=$?\n\
         /run/slurm/conf/epilogslurmctld-1 || status=$?\nexit $status\n"
    );
}

/// Runs the planner with its memory, lets one pod come up in each pass, and counts the
/// configurations.
fn reconfigures(model: &mut Model) -> usize {
    let (mut memory, mut count) = (Default::default(), 0);
    for _ in 0..60 {
        let plan = model.plan_with(|observed| observed.memory = memory);
        count += summary(&plan).iter().filter(|step| *step == "write ConfigMap lab-config").count();
        plan.steps.iter().for_each(|step| model.perform(&step.action));
        let placed = file(model, "topology.conf")
            .split("Nodes=")
            .skip(1)
            .flat_map(|rest| rest.lines().next());
        let placed = Vec::from_iter(
            placed.flat_map(|list| slurmyard_slurm::hostlist::expand(list).unwrap()),
        );
        let mut open = model
            .records
            .values()
            .filter(|record| !record.is_closed() && record.power == Power::On);
        assert!(open.all(|record| placed.contains(&record.name)));
        let next =
            model.workers().find(|pod| !pod.running || pod.terminating).map(|pod| pod.name.clone());
        if let Some(pod) = next {
            (0..2).for_each(|_| model.advance_pod(&pod));
        }
        memory = plan.memory;
    }
    count
}

#[test]
fn a_burst_of_workers_costs_few_reconfigures_and_none_opens_outside_the_topology() {
    let mut model =
        running(json!({ "topology": { "labels": ["zone", "leaf"] } }), json!({ "replicas": 0 }));
    Arc::make_mut(&mut model.nodes)
        .get_mut(NODES[0])
        .unwrap()
        .labels
        .insert("zone".into(), "west".into());
    model.put_set("cpu", json!({ "replicas": 40 }));
    assert_eq!(reconfigures(&mut model), 3);
    assert!(model.records.values().all(|record| !record.is_closed()));
    let expected = "SwitchName=west._node-a Nodes=cpu-[0-39]\nSwitchName=_all Switches=west\n\
        SwitchName=west Switches=west._node-a\n";
    assert_eq!(file(&model, "topology.conf").split_once('\n').unwrap().1, expected);

    // A new pod in the same place needs none, and a new record needs one.
    model.kill_container("lab-worker-cpu-3");
    assert_eq!(reconfigures(&mut model), 0);
    model.pods.remove("lab-worker-cpu-3");
    model.records.remove("cpu-3");
    assert_eq!(reconfigures(&mut model), 1);
    assert!(!model.records["cpu-3"].is_closed());
}

#[test]
fn a_sleeping_worker_has_its_gpus_and_a_place_and_changes_shape_without_a_drain() {
    let set = |gpus: u32| {
        json!({
            "elastic": { "max": 2 },
            "resources": { "limits": { "nvidia.com/gpu": gpus } }
        })
    };
    let mut model = running(json!({ "topology": { "labels": ["leaf"] } }), set(8));
    reconfigures(&mut model);
    assert!(file(&model, "topology.conf").contains("SwitchName=_nodeset_cpu Nodes=cpu-[0-1]\n"));

    model.start_job(&["cpu-0".into()]).unwrap();
    model.settle();
    model.put_set("cpu", set(4));
    model.settle();
    let line = |worker, last| {
        format!("NodeName={worker} Name=gpu Type=nvidia File=/run/slurmyard/gpus/[0-{last}]\n")
    };
    assert_eq!(model.cloud.clone().unwrap().gres, line("cpu-1", 3) + &line("cpu-0", 7));
    assert_eq!((model.jobs.len(), model.records["cpu-1"].is_closed()), (1, false));
}

#[test]
fn a_new_elastic_set_is_not_ready_before_the_topology_has_its_workers() {
    let mut model = running(json!({ "topology": { "labels": ["leaf"] } }), json!({}));
    model.put_set("late", json!({ "elastic": { "max": 1 } }));
    let (mut memory, mut is_ready) = (Default::default(), false);
    for _ in 0..20 {
        let is_placed = file(&model, "topology.conf").contains("late-0");
        let plan = model.plan_with(|observed| observed.memory = memory);
        model.follow(&plan);
        let conditions = &model.sets["late"].status.as_ref().unwrap().conditions;
        is_ready = conditions.iter().any(|it| it.type_ == "Ready" && it.status == "True");
        assert!(is_placed || !is_ready);
        memory = plan.memory;
    }
    assert!(is_ready);
}

#[test]
fn a_job_that_wakes_a_worker_as_its_memory_is_raised_gets_the_new_pod() {
    let set = |memory: &str| json!({ "elastic": { "max": 1 }, "resources": { "limits": { "memory": memory } } });
    for (memory, step) in [("3Gi", "Create"), ("1Gi", "FailWorker")] {
        let mut model = running(json!({}), set("2Gi"));
        model.start_job(&["cpu-0".into()]).unwrap();
        model.advance_power();
        model.put_set("cpu", set(memory));
        let steps = model.plan_with(|_| {}).steps;
        let actions = Vec::from_iter(steps.iter().map(|it| format!("{:?}", it.action)));
        let of_worker = actions.iter().filter(|it| it.contains("lab-worker-cpu-0"));
        let kinds = of_worker.filter_map(|it| it.split([' ', '(']).next());
        assert_eq!(Vec::from_iter(kinds), [step], "{memory}");
    }
}

#[test]
fn power_saving_stays_on_until_no_record_is_asleep() {
    let mut model = running(json!({}), json!({ "elastic": { "max": 2 } }));
    model.sets.clear();
    let plan = model.plan_with(|_| {});
    assert!(plan.outlook.config["slurm.conf"].contains("SuspendTime="));
    model.settle();
    assert!(model.records.is_empty() && !slurm_conf(&model).contains("SuspendTime="));
}
