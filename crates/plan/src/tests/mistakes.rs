//! Whole plans for edits and typos, which must cost nobody a job, a session, a file or their
//! access.

use std::sync::Arc;

use serde_json::{Value, json};
use slurmyard_slurm::model::Job;

use super::model::{MISTYPED, Model};
use super::people::{identities, user};
use super::plans::{running, summary};
use crate::input::{Failure, Kind, Observed, Parsed, Pod, Subject, items};
use crate::output::{Action, Step};

const KEY: &str =
    "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g";

fn with_ada(cluster: Value) -> Model {
    let mut model = Model::new(cluster);
    model.users.push(user("ada", json!({ "uid": 2001, "sshKeys": [KEY] })));
    model.settle();
    model
}

fn edit_login(model: &mut Model, login: Value) {
    Arc::make_mut(&mut model.cluster).spec.login = serde_json::from_value(login).unwrap();
    model.settle();
}

fn status_of(model: &Model, name: &str) -> String {
    json!(model.users.iter().filter_map(Parsed::valid).find(|it| it.name() == name).unwrap().status)
        .to_string()
}

fn login_spec(model: &Model) -> &Value {
    &model.children[&Kind::StatefulSet.named("lab-login")]["spec"]["template"]["spec"]
}

#[test]
fn a_login_pod_stays_for_a_typo_and_then_for_its_users_until_the_timeout() {
    let mut model = with_ada(json!({}));
    let first = model.pods["lab-login-0"].uid.clone();
    edit_login(&mut model, json!({ "image": MISTYPED }));
    assert!(model.pods["lab-login-0"].ready && model.pods["lab-login-0"].uid == first);

    model.logged_in.insert("lab-login-0".into(), vec!["ada".into()]);
    edit_login(&mut model, json!({ "image": "slurm:2" }));
    let (old, spare) = (&model.pods["lab-login-0"], &model.pods["lab-login-1"]);
    assert_eq!((&old.uid, old.ready, spare.ready), (&first, false, true));

    model.pass_time(23 * 3_600_000);
    model.settle();
    assert_eq!(model.pods["lab-login-0"].uid, first);
    model.pass_time(3_600_000);
    model.settle();
    assert!(model.pods["lab-login-0"].uid != first && !model.pods.contains_key("lab-login-1"));
}

#[test]
fn a_login_pod_that_has_not_heard_that_it_closes_is_told_again() {
    let mut model = with_ada(json!({}));
    model.logged_in.insert("lab-login-0".into(), vec!["ada".into()]);
    edit_login(&mut model, json!({ "image": "slurm:2" }));
    assert_eq!(summary(&model.plan_with(|_| {})), [""; 0]);
    model.edit_pod("lab-login-0", |pod| pod.ready = true);
    assert!(matches!(
        &model.plan_with(|_| {}).steps[..],
        [Step { action: Action::Patch { key, .. }, .. }] if key.name == "lab-login-0"
    ));
}

/// The StatefulSet fills each gap below a spare, such as that of an earlier spare that was ending.
#[test]
fn the_only_open_login_pod_is_not_closed_for_a_spare_that_is_still_starting() {
    let mut model = with_ada(json!({}));
    let plan = model.plan_with(|observed| {
        let (pod, agent) = (&observed.pods["lab-login-0"], &observed.agents["lab-login-0"]);
        let (pod, agent) = (Pod::clone(pod), agent.clone());
        for (name, up) in [("lab-login-0", false), ("lab-login-1", false), ("lab-login-2", true)] {
            let pod = Pod { name: name.into(), running: up, ready: up, ..pod.clone() };
            observed.pods.insert(name.into(), Arc::new(pod));
            observed.agents.insert(name.into(), agent.clone().filter(|_| up));
        }
    });
    for step in &plan.steps {
        assert!(!matches!(&step.action, Action::Patch { key, .. } if key.name == "lab-login-2"));
    }
}

#[test]
fn a_trial_asks_for_what_no_node_has_and_otherwise_for_next_to_nothing() {
    for (resources, expected) in [
        (
            json!({ "requests": { "cpu": 8, "memory": "16Gi" } }),
            json!({ "cpu": "10m", "memory": "16Mi" }),
        ),
        (json!({ "requests": { "cpu": 80 } }), json!({ "cpu": "80" })),
        (json!({ "limits": { "memory": "16Ti" } }), json!({ "memory": "16Ti" })),
        (json!({ "limits": { "rdma/hca": 1 } }), json!({ "rdma/hca": "1" })),
    ] {
        let mut model = running(json!({}), json!({ "replicas": 1 }));
        model.put_set("cpu", json!({ "replicas": 1, "resources": resources }));
        let plan = model.plan_with(|_| {});
        let trial = plan.steps.iter().find_map(|step| match &step.action {
            Action::Try { trial, .. } => Some(trial),
            _ => None,
        });
        let asked = &trial.unwrap().body["spec"]["containers"][0]["resources"];
        let asked = if asked["requests"].is_null() { &asked["limits"] } else { &asked["requests"] };
        assert_eq!(
            (asked, plan.outlook.problems.is_empty()),
            (&expected, expected["cpu"] == "10m")
        );
    }
}

#[test]
fn a_heterogeneous_job_is_requeued_whole_before_a_dead_worker_is_set_down() {
    for (how, expected) in [(0, 0), (1, 1)] {
        let mut model = running(json!({}), json!({ "replicas": 2 }));
        model.start_job(&["cpu-0".into(), "cpu-1".into()]).unwrap();
        model.divide_last_job(how);
        model.kill_container("lab-worker-cpu-0");
        let first = model.plan_with(|_| {}).steps.into_iter().find_map(|step| match step.action {
            Action::FailWorker { heterogeneous, .. } => Some(heterogeneous),
            _ => None,
        });
        assert_eq!(first.unwrap().len(), expected);
    }
}

#[test]
fn an_image_that_cannot_be_pulled_is_named_between_the_kubelets_tries() {
    let mut model = running(json!({}), json!({ "replicas": 0 }));
    model.edit_pod("lab-login-0", |pod| {
        (pod.running, pod.ready, pod.awaited_image) = (false, false, "nosuch:1".into())
    });
    let uid = model.pods["lab-login-0"].uid.clone();
    let plan = model.plan_with(|observed| {
        observed.warnings.insert(uid, "Error: ErrImagePull".into());
    });
    assert!(
        plan.statuses.iter().any(|write| write.status.to_string().contains("cannot pull nosuch:1"))
    );
}

#[test]
fn a_mistyped_worker_drains_no_good_one() {
    let mut model = running(json!({}), json!({ "replicas": 2 }));
    let before = model.records.clone();
    model.put_set("cpu", json!({ "replicas": 2, "image": MISTYPED }));
    model.settle();
    assert_eq!(model.records, before);
    assert!(json!(model.sets["cpu"].status).to_string().contains("cannot pull mistyped"));
}

#[test]
fn a_rollout_takes_a_worker_that_falls_idle_before_the_one_that_it_waits_for() {
    let mut model = running(json!({}), json!({ "replicas": 2 }));
    ["cpu-0", "cpu-1"]
        .iter()
        .for_each(|worker| _ = model.start_job(&[worker.to_string()]).unwrap());
    model.put_set("cpu", json!({ "replicas": 2, "features": ["new"] }));
    model.settle();
    let waited_for = model.records.values().find(|record| record.drain).unwrap().name.clone();
    model.jobs.retain(|(job, _)| job.nodes.contains(&waited_for));
    model.settle();
    let other = model.records.values().find(|record| record.name != waited_for).unwrap();
    assert!(other.features.contains(&"new".to_owned()) && !other.drain);
}

#[test]
fn a_record_that_a_queued_job_names_outlasts_its_pod() {
    let mut model = running(json!({}), json!({ "replicas": 2 }));
    model.queued = vec![Job { required_nodes: vec!["cpu-1".into()], ..Job::default() }];
    model.put_set("cpu", json!({ "replicas": 1 }));
    model.settle();
    assert_eq!((model.records.len(), model.workers().count()), (2, 1));
    model.queued.clear();
    model.settle();
    assert_eq!(model.records.len(), 1);
}

#[test]
fn a_worker_that_registers_under_a_record_of_another_size_is_made_again() {
    let mut model = running(json!({}), json!({ "replicas": 1 }));
    model.records.get_mut("cpu-0").unwrap().cpus = 2;
    model.settle();
    let record = &model.records["cpu-0"];
    assert_eq!((record.cpus, record.is_closed()), (1, false));
}

#[test]
fn a_named_record_is_put_to_sleep_only_once_slurm_saves_power() {
    let mut model = running(json!({}), json!({ "replicas": 1 }));
    model.queued = vec![Job { required_nodes: vec!["cpu-0".into()], ..Job::default() }];
    model.put_set("cpu", json!({ "replicas": 0 }));
    model.settle();
    model.put_set("cpu", json!({ "elastic": { "max": 1 } }));
    let (mut memory, mut is_ordered) = (Default::default(), Vec::new());
    for is_active in [false, false, false, true] {
        let plan = model.plan_with(|observed| {
            observed.memory = memory;
            observed
                .agents
                .values_mut()
                .flatten()
                .for_each(|it| it.active = it.active.take().filter(|_| is_active));
        });
        plan.steps.iter().for_each(|step| model.perform(&step.action));
        is_ordered.push(model.cloud.as_ref().is_some_and(|cloud| !cloud.replacements.is_empty()));
        memory = plan.memory;
    }
    assert_eq!(is_ordered, [false, false, false, true]);
}

#[test]
fn homes_are_given_up_for_a_refusal_and_not_for_a_slow_driver() {
    let mut model = with_ada(json!({}));
    let claim = Kind::PersistentVolumeClaim.named("lab-homes");
    model.patch_child(&claim, &json!({ "status": { "phase": "Pending" } }));
    for (event, is_shared) in
        [("code = DeadlineExceeded", true), ("only ReadWriteOnce is supported", false)]
    {
        let warn = |observed: &mut Observed| {
            observed.storage_classes = [("standard".to_owned(), true)].into();
            observed.warnings.insert(claim.to_string(), event.to_owned());
        };
        for _ in 0..2 {
            model.plan_with(warn).steps.iter().for_each(|step| model.perform(&step.action));
        }
        assert_eq!(login_spec(&model).to_string().contains("lab-homes"), is_shared, "{event}");
    }
    model.settle();
    assert!(status_of(&model, "ada").contains("HomesNotShared"));
}

#[test]
fn a_pod_with_a_volume_of_the_users_has_no_fs_group() {
    let volumes = json!([{ "path": "/data", "claim": "data", "readOnly": true }]);
    let model = with_ada(json!({ "security": "Restricted", "volumes": volumes }));
    let context = &login_spec(&model)["securityContext"];
    assert!(context["fsGroup"].is_null() && items(&context["supplementalGroups"]).len() == 1);
}

#[test]
fn nobody_takes_a_home_or_a_group_id_that_is_anothers() {
    let mut model = with_ada(json!({}));
    for (spec, words) in [
        (json!({ "uid": 2002, "home": "/home/ada" }), "the home /home/ada"),
        (json!({ "uid": 2002, "home": "/home/ada/below" }), "the home /home/ada/below"),
        (json!({ "uid": 2002, "home": "/home" }), "the home /home,"),
        (json!({ "uid": 2002, "gid": 2001 }), "the group ID 2001"),
    ] {
        model.users.truncate(1);
        model.users.push(user("aaron", spec));
        model.settle();
        assert!(status_of(&model, "aaron").contains(words), "{words}");
        assert!(!identities(&model).contains("aaron"));
    }
}

#[test]
fn a_key_may_end_in_a_line_break_and_may_not_be_cut_off() {
    let mut model = with_ada(json!({}));
    let clean = identities(&model).to_owned();
    model.users = vec![user(
        "ada",
        json!({ "uid": 2001, "sshKeys": [format!("{KEY}\r\n"), &KEY[..KEY.len() - 8]] }),
    )];
    model.settle();
    assert_eq!(identities(&model), clean);
    assert!(status_of(&model, "ada").contains("key 2 of sshKeys is cut off"));
}

#[test]
fn among_twenty_thousand_users_ten_more_keys_change_nobody_else() {
    let mut model = running(json!({}), json!({ "replicas": 0 }));
    let one = |n: u32, keys: u32| {
        let keys =
            Vec::from_iter((0..keys).map(|key| format!("{}{n:06}{key:02}", &KEY[..KEY.len() - 8])));
        user(&format!("user{n}"), json!({ "uid": 100_000 + n, "sshKeys": keys }))
    };
    model.users = (0..20_000).map(|n| one(n, 3)).collect();
    for keys in [3, 13] {
        model.users[0] = one(0, keys);
        let plan = model.plan_with(|_| {});
        assert!(summary(&plan).contains(&"write ConfigMap lab-identities".to_owned()));
        plan.steps.iter().for_each(|step| model.perform(&step.action));
        let plan = model.plan_with(|_| {});
        let is_ready = |status: &Value| {
            status["conditions"][0]["status"] == "True"
                && status["conditions"][2]["status"] == "False"
        };
        let users = plan.statuses.iter().filter(|write| write.key.kind == Kind::SlurmUser);
        assert_eq!(users.filter(|write| is_ready(&write.status)).count(), 20_000);
    }
}

#[test]
fn what_cannot_be_read_is_told_in_status_and_changes_nothing() {
    let mut model = running(json!({}), json!({ "replicas": 1 }));
    let files = json!({ "job_submit.lua": { "configMap": "scripts" } });
    let mut with_file = model.clone();
    Arc::make_mut(&mut with_file.cluster).spec.config_files =
        serde_json::from_value(files).unwrap();
    let of_source = with_file.plan_with(|observed| {
        observed.sources.insert(Kind::ConfigMap.named("scripts"), Err("forbidden".into()));
    });
    model.put_set("cpu", json!({ "replicas": 2 }));
    let of_namespace =
        model.plan_with(|observed| observed.namespace_error = Some("forbidden".into()));
    for (plan, what) in [(of_source, "ConfigMap scripts"), (of_namespace, "the namespace ns")] {
        let ready = &plan.statuses.last().unwrap().status["conditions"][0];
        let message =
            format!("{what} cannot be read, so what depends on it is left as it is: forbidden");
        assert_eq!((&ready["reason"], &ready["message"]), (&json!("Unreadable"), &json!(message)));
        assert_eq!(summary(&plan), [""; 0]);
    }
}

#[test]
fn homes_are_given_up_for_a_verdict_and_not_for_a_server_that_is_away() {
    let mut model = with_ada(json!({}));
    let claim = Kind::PersistentVolumeClaim.named("lab-homes");
    model.set_child(claim.clone(), None);
    for (failure, is_given_up) in [
        (Failure::Unavailable("timeout".into()), false),
        (Failure::Forbidden("quota".into()), true),
    ] {
        let plan = model.plan_with(|observed| {
            observed.failures = [(Subject::Object(claim.clone()), failure)].into()
        });
        assert_eq!(summary(&plan).contains(&"write StatefulSet lab-login".to_owned()), is_given_up);
    }
}
