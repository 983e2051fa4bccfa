//! A name or a label is not one that Kubernetes accepts.

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::model::world::World;
use crate::object::is_built_in;
use crate::view::{Text, View};

pub const RULE: Rule = Rule {
    name: "invalid-name",
    summary: "A name or a label is not one that Kubernetes accepts.",
    page: r"This covers objects' names, label values, and two that fail only later. A leader
election's ID names a Lease, and with an invalid one the controller runs and never leads. A
StatefulSet's name may have 52 characters, or its pods' revision label overflows and none is made.",
    check,
};

fn is_label(name: &str) -> bool {
    let is_alphanumeric = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    name.starts_with(is_alphanumeric)
        && name.ends_with(is_alphanumeric)
        && name.chars().all(|c| is_alphanumeric(c) || c == '-')
}

fn is_subdomain(name: &str) -> bool {
    name.len() <= 253 && name.split('.').all(is_label)
}

fn check(world: &World, out: &mut Findings) {
    for item in &world.after.all {
        let (name, at) = (item.name(), item.metadata().name());
        let limit = match item.kind() {
            "StatefulSet" | "CronJob" => 52,
            "Service" | "Namespace" | "Job" => 63,
            _ => 253,
        };
        let mut report = |at: &Text, message: String, fix: String| {
            let symptoms = world
                .symptoms()
                .of(item)
                .filter(|symptom| symptom.message.contains("Invalid value"))
                .take(1);
            out.add(
                Finding::new(Severity::Error, item, at, message)
                    .because(symptoms)
                    .fix(Fix::new(fix)),
            );
        };
        if is_built_in(item.group())
            && name.len() > limit
            && (!item.is_live || item.lacks_pods() && item.kind() == "StatefulSet")
        {
            report(
                at,
                format!(
                    "its name has {} characters, and that of a {} may have {limit}",
                    name.len(),
                    item.kind()
                ),
                "shorten the name, or the release's".into(),
            );
        }
        if let Some((id, at)) = item
            .is_workload()
            .then(|| item.election_id())
            .flatten()
            .filter(|(id, _)| !is_subdomain(id) && world.top(item).is(item))
        {
            let valid = id
                .to_ascii_lowercase()
                .replace(|c: char| !c.is_ascii_alphanumeric() && c != '.', "-");
            let valid = Vec::from_iter(
                valid.split('.').map(|part| part.trim_matches('-')).filter(|part| !part.is_empty()),
            )
            .join(".");
            report(
                at,
                format!(
                    "its leader election's ID, {id}, is not a valid name for a Lease, \
                     so it can never lead"
                ),
                format!("make the ID {valid}"),
            );
        }
        if item.is_live {
            continue;
        }
        let is_valid = match item.kind() {
            _ if name.is_empty()
                || item.group() == "rbac.authorization.k8s.io"
                || item.kind() == "CertificateSigningRequest" =>
            {
                true
            }
            "APIService" | "IPAddress" | "Event" => true,
            "Service" | "Namespace" if is_built_in(item.group()) => is_label(name),
            _ => {
                is_subdomain(name)
                    || !(is_built_in(item.group()) || world.crd_of(item.object).is_some())
            }
        };
        if !is_valid {
            report(
                at,
                "its name is not a valid one".into(),
                "use lower-case letters, digits and '-', with none of the last at either end"
                    .into(),
            );
        }
        let pod_labels =
            if item.is_workload() { item.pod().metadata().labels() } else { View::null() };
        for (key, value) in
            item.labels().entries().chain(pod_labels.entries()).filter(|(_, value)| value.is_set())
        {
            let is_edge = |c: char| c.is_ascii_alphanumeric();
            let is_valid = |text: &str| {
                text.is_empty()
                    || (text.len() <= 63
                        && text.starts_with(is_edge)
                        && text.ends_with(is_edge)
                        && text.chars().all(|c| is_edge(c) || "-_.".contains(c)))
            };
            match value.as_text() {
                None => report(
                    value,
                    format!("the label {key} is not a string"),
                    "put its value in quotes".into(),
                ),
                Some(text) if !is_valid(text) => report(
                    value,
                    format!("the label {key} has an invalid value"),
                    "use at most 63 letters, digits, '-', '_' and '.', \
                    beginning and ending with a letter or digit"
                        .into(),
                ),
                Some(_) => {}
            }
        }
    }
}

#[test]
fn example() {
    use super::fixture::*;
    Case::apply([
        &server(1).replace("args: []", "args: [--leader-election-id, Night_Shift.example.]")
    ])
    .assert_cured_by(&RULE, "Night_Shift.example.", "night.example");
}
