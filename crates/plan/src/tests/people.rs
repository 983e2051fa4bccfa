//! Whole plans for users and accounting.

use std::sync::Arc;

use serde_json::{Value, json};
use slurmyard_api::settings::Setting;
use slurmyard_slurm::accounting::{AccountingDb, Association};

use super::model::Model;
use super::plans::{running, slurm_conf, summary};
use crate::input::{Kind, Parsed, text};

pub fn user(name: &str, mut spec: Value) -> Parsed<slurmyard_api::SlurmUser> {
    spec["cluster"] = json!("lab");
    Parsed::new(Kind::SlurmUser, json!({ "metadata": { "name": name }, "spec": spec }))
}

pub fn identities(model: &Model) -> &str {
    text(&model.children[&Kind::ConfigMap.named("lab-identities")]["data"]["identities.json"])
}

#[test]
fn a_user_changes_one_config_map() {
    let mut model = running(json!({}), json!({ "replicas": 2 }));
    model.users.push(user("ada", json!({ "uid": 2001 })));
    assert_eq!(summary(&model.plan_with(|_| {})), ["write ConfigMap lab-identities"]);
    model.settle();

    model.users.push(user("bo", json!({ "uid": 2002 })));
    let written =
        Vec::from_iter(model.plan_with(|_| {}).statuses.into_iter().map(|write| write.key.name));
    assert_eq!(written, ["bo"]);
}

#[test]
fn a_pod_of_the_last_release_is_replaced_after_its_jobs() {
    let mut model = running(json!({}), json!({ "replicas": 1 }));
    let current = model.pods["lab-worker-cpu-0"].revision.clone();
    model.edit_pod("lab-worker-cpu-0", |pod| pod.revision = "ac57cf54fa".into());
    model.start_job(&["cpu-0".into()]).unwrap();
    model.settle();
    assert!(model.records["cpu-0"].drain);
    model.jobs.clear();
    model.settle();
    assert_eq!(model.pods["lab-worker-cpu-0"].revision, current);
}

#[test]
fn a_user_that_cannot_be_read_is_not_a_deleted_one() {
    let mut model = running(json!({}), json!({ "replicas": 0 }));
    model.users.push(user("ada", json!({ "uid": 2001 })));
    model.settle();
    let before = identities(&model).to_owned();
    assert!(before.contains("ada"));
    model.users = vec![user("ada", json!({ "uid": "two" })), user("thief", json!({ "uid": 2001 }))];
    assert_eq!(summary(&model.plan_with(|_| {})), [""; 0]);
}

#[test]
fn a_token_is_renewed_after_half_of_its_hour() {
    let mut model = running(json!({}), json!({ "replicas": 0 }));
    model.users.push(user("ada", json!({ "uid": 2001, "token": true })));
    model.settle();
    model.pass_time(29 * 60_000);
    assert_eq!(summary(&model.plan_with(|_| {})), [""; 0]);
    model.pass_time(60_000);
    assert_eq!(summary(&model.plan_with(|_| {})), ["write Secret lab-token-ada"]);
}

#[test]
fn a_service_of_the_users_own_under_our_name_stops_nothing() {
    let mut model = running(json!({}), json!({ "replicas": 0 }));
    model.set_child(Kind::Service.named("lab-login"), None);
    model.put_set("cpu", json!({ "replicas": 1 }));
    assert!(summary(&model.plan_with(|_| {})).contains(&"write Pod lab-worker-cpu-0".to_owned()));
}

#[test]
fn accounting_comes_in_steps_and_does_not_go_with_its_database() {
    let mut model = running(json!({}), json!({ "replicas": 0 }));
    Arc::make_mut(&mut model.cluster).spec.accounting = Some(Default::default());
    let conf = |plan: crate::Plan| {
        ["Type", "Enforce"].map(|key| {
            plan.outlook.config["slurm.conf"].contains(&format!("AccountingStorage{key}="))
        })
    };
    assert_eq!(conf(model.plan_with(|_| {})), [false, false]);
    model.settle();
    assert_eq!(conf(model.plan_with(|_| {})), [true, false]);

    let accounting_db = AccountingDb { is_registered: true, ..AccountingDb::default() };
    let plan =
        model.plan_with(|observed| observed.accounting_db = Some(Ok(Arc::new(accounting_db))));
    plan.steps.iter().for_each(|step| model.perform(&step.action));
    assert!(slurm_conf(&model).contains("AccountingStorageEnforce="));
    model.pods.remove("lab-accounting-0");
    assert_eq!(conf(model.plan_with(|_| {})), [true, true]);
}

#[test]
fn the_database_is_not_written_while_slurmctld_may_be_reconfiguring() {
    let mut model = running(json!({ "accounting": {} }), json!({ "replicas": 0 }));
    model.users.push(user("ada", json!({ "uid": 2001 })));
    model.settle();
    let edits = |model: &mut Model| {
        let root =
            Association { account: "root".into(), lineage: "/".into(), ..Association::default() };
        let accounting_db = AccountingDb {
            is_registered: true,
            associations: vec![root],
            ..AccountingDb::default()
        };
        let plan =
            model.plan_with(|observed| observed.accounting_db = Some(Ok(Arc::new(accounting_db))));
        plan.steps
            .iter()
            .filter(|step| matches!(step.action, crate::Action::EditAccountingDb(_)))
            .count()
    };
    assert_eq!(edits(&mut model), 1);
    Arc::make_mut(&mut model.cluster)
        .spec
        .settings
        .insert("MaxArraySize".into(), Setting::Integer(5));
    assert_eq!(edits(&mut model), 0);
}

#[test]
fn the_login_service_is_of_any_type_and_keeps_our_selector() {
    let spec =
        json!({ "loadBalancerSourceRanges": ["192.0.2.0/24"], "selector": { "app": "other" } });
    let service =
        json!({ "type": "LoadBalancer", "port": 2200, "annotations": { "a": "b" }, "spec": spec });
    let model = running(json!({ "login": { "service": service } }), json!({ "replicas": 0 }));
    let made = &model.children[&Kind::Service.named("lab-login")];
    let expected = json!({
        "type": "LoadBalancer",
        "loadBalancerSourceRanges": ["192.0.2.0/24"],
        "ports": [{ "name": "ssh", "port": 2200, "targetPort": 2222 }],
        "selector": { "slurmyard.dev/cluster": "lab", "app.kubernetes.io/component": "login" },
    });
    assert_eq!((&made["spec"], text(&made["metadata"]["annotations"]["a"])), (&expected, "b"));
}

#[test]
fn a_node_sets_service_account_comes_before_the_clusters_and_brings_no_token() {
    let mut model = running(json!({ "serviceAccountName": "shared" }), json!({ "replicas": 0 }));
    model.put_set("cpu", json!({ "replicas": 1, "serviceAccountName": "own" }));
    let pod = model.plan_with(|_| {}).steps.into_iter().find_map(|step| match step.action {
        crate::Action::Create(pod) => Some(pod.body),
        _ => None,
    });
    let spec = &pod.unwrap()["spec"];
    assert_eq!(
        (text(&spec["serviceAccountName"]), &spec["automountServiceAccountToken"]),
        ("own", &json!(false))
    );
}

#[test]
fn a_login_set_has_its_own_image_and_resources() {
    let team = json!({ "image": "team:1", "resources": { "limits": { "cpu": "3" } } });
    let model = running(json!({ "loginSets": { "ml": team } }), json!({ "replicas": 1 }));
    let [own, usual] =
        ["lab-login-ml", "lab-login"].map(|name| {
            let main = &model.children[&Kind::StatefulSet.named(name)]["spec"]["template"]["spec"]
                ["containers"][0];
            (main["image"] == "team:1", main["resources"]["limits"]["cpu"] == "3")
        });
    assert_eq!([own, usual], [(true, true), (false, false)]);
}
