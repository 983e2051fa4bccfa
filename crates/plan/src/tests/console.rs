//! Whole plans for the console, and for people who sign in.

use serde_json::{Value, json};
use slurmyard_protocol::console::{Arrival, Person};
use slurmyard_protocol::{FileIndex, Status};

use super::model::Model;
use super::people::{identities, user};
use super::plans::{running, summary};
use crate::Action;
use crate::input::{Kind, Pod, data};
use crate::output::Plan;

fn with_sign_in() -> Model {
    let groups = json!({ "hpc": { "accounts": ["physics"] } });
    let sign_in = json!({ "issuer": "https://id", "clientId": "slurm", "groups": groups });
    running(
        json!({ "console": { "url": "https://c", "signIn": sign_in } }),
        json!({ "replicas": 0 }),
    )
}

/// The plan when the console reports these people, each by name and subject, and the ConfigMap has
/// these UIDs.
fn on_arrival(model: &mut Model, people: &[(&str, &str)], uids: Value) -> Plan {
    let arrival = |(name, subject): &(&str, &str)| Arrival {
        name: name.to_string(),
        person: Person { subject: subject.to_string(), groups: vec!["hpc".into()], refused: false },
    };
    model.plan_with(|observed| {
        let labels = json!({ "app.kubernetes.io/component": "console" });
        let pod = Pod::from(&json!({ "metadata": { "name": "lab-console-x", "labels": labels } }));
        let status = Status {
            ready: true,
            arrivals: people.iter().map(arrival).collect(),
            ..Status::default()
        };
        observed.agents.insert(pod.name.clone(), Some(status));
        observed.pods.insert(pod.name.clone(), pod.into());
        let uids = json!({ "metadata": { "name": "lab-uids" }, "data": uids });
        observed.children.set(Kind::ConfigMap.named("lab-uids"), Some(uids));
    })
}

fn holder(name: &str, subject: &str) -> String {
    json!({ "name": name, "subject": subject }).to_string()
}

/// What it writes to UIDs and users, and whom it refuses.
fn outcome(plan: &Plan) -> Vec<String> {
    let line = |action: &Action| match action {
        Action::Patch { key, patch, .. } if key.name == "lab-uids" => {
            Some(format!("reserve {}", patch["data"]))
        }
        Action::Patch { key, .. } if key.kind == Kind::SlurmUser => {
            Some(format!("bind {}", key.name))
        }
        Action::Create(it) if it.key.kind == Kind::SlurmUser => {
            Some(format!("make {} {}", it.body["spec"]["slurmName"], it.body["spec"]["uid"]))
        }
        Action::Apply(it) if it.key.name == "lab-console-files" => {
            let index: FileIndex = serde_json::from_slice(&data(&it.body)["index.json"]).unwrap();
            let refused = Vec::from_iter(index.console?.refusals.into_keys());
            (!refused.is_empty()).then(|| format!("refuse {}", refused.join(" ")))
        }
        _ => None,
    };
    plan.steps.iter().filter_map(|step| line(&step.action)).collect()
}

#[test]
fn a_uid_is_stored_before_it_is_used_and_goes_to_nobody_else() {
    let (mut model, uids) = (with_sign_in(), json!({ "100000": holder("gone", "0") }));
    let reserved = format!("reserve {}", json!({ "100001": holder("ada", "1") }));
    assert_eq!(
        outcome(&on_arrival(&mut model, &[("ada", "1"), ("bo", "2")], uids.clone())),
        [reserved]
    );
    assert_eq!(
        outcome(&on_arrival(&mut model, &[("renamed", "0")], uids.clone())),
        ["make \"gone\" 100000"]
    );
    let others = [("gone", "1"), ("root", "2"), ("a b", "3")];
    assert_eq!(outcome(&on_arrival(&mut model, &others, uids)), ["refuse 1 2 3"]);
}

#[test]
fn a_name_alone_gives_nobody_an_existing_user_unless_that_says_so() {
    let mut model = with_sign_in();
    model.users.push(user("ada", json!({ "uid": 2001, "sudo": true })));
    model.users.push(user("bo", json!({ "uid": 2002, "signIn": {} })));
    model.users.push(user("cy", json!({ "uid": 2003, "signIn": { "subject": "9" } })));
    let people = [("ada", "1"), ("bo", "2"), ("cy", "3")];
    assert_eq!(outcome(&on_arrival(&mut model, &people, json!({}))), ["bind bo", "refuse 1 3"]);
}

#[test]
fn somebody_in_none_of_the_groups_is_locked_and_keeps_their_name() {
    for (known, is_locked) in [
        (json!({ "subject": "1", "groups": ["hpc"] }), false),
        (json!({ "subject": "1", "groups": ["hpc"], "refused": true }), true),
        (json!({ "subject": "1", "groups": ["dropped"] }), true),
        (json!({}), false),
    ] {
        let mut model = with_sign_in();
        model.users.push(user("ada", json!({ "uid": 2001, "signIn": known })));
        model.settle();
        let stored: Value = serde_json::from_str(identities(&model)).unwrap();
        assert_eq!(
            (&stored["users"][0]["name"], stored["users"][0]["locked"] == true),
            (&json!("ada"), is_locked)
        );
    }
}

#[test]
fn the_console_holds_no_key_of_slurms_and_is_at_rest() {
    let mut model = with_sign_in();
    let pod = model.children[&Kind::Deployment.named("lab-console")]["spec"]["template"]["spec"]
        .to_string();
    assert!(
        ["lab-auth-key", "lab-jwt-key", "lab-homes"].iter().all(|it| !pod.contains(it)),
        "{pod}"
    );
    assert_eq!(summary(&model.plan_with(|_| {})), [""; 0]);
}
