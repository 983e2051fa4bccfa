//! An object is too large for client-side `kubectl apply`.

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::model::crd::CRD;
use crate::model::world::World;
use crate::node::NULL;

pub const RULE: Rule = Rule {
    name: "too-large-to-apply",
    summary: "An object is too large for client-side `kubectl apply`.",
    page: r"That keeps a copy of the object in an annotation, and annotations may total 256 KiB.
Server-side apply and Helm have no such limit, so this is a warning unless the refusal has been
seen, and a note for what Helm rendered.",
    check,
};

const LIMIT: usize = 262_144;

fn check(world: &World, out: &mut Findings) {
    let mut large = world
        .manifests
        .all
        .iter()
        .filter(|item| matches!(item.kind(), CRD | "ConfigMap" | "Secret"))
        .map(|item| (item, item.node.to_string().len()))
        .filter(|(_, size)| *size > LIMIT);
    let seen: Vec<_> = world
        .symptoms()
        .all()
        .filter(|symptom| symptom.message.contains("metadata.annotations: Too long"))
        .collect();
    let fix = || {
        Fix::new(
            "use `kubectl apply --server-side`; in Argo CD, the sync option ServerSideApply=true",
        )
    };
    if let Some((item, size)) = large.next() {
        let is_spared = item.template.is_some()
            || item.annotation("argocd.argoproj.io/sync-options").contains("=true");
        let severity = if is_spared && seen.is_empty() {
            Severity::Note
        } else {
            Severity::error_if(seen.iter().any(|symptom| symptom.is_current))
        };
        let finding = Finding::new(
            severity,
            item,
            &NULL,
            format!("it is {size} bytes as JSON, and client-side apply can record {LIMIT}"),
        );
        out.add(
            finding
                .because(seen.first())
                .affects(
                    large.map(|(item, _)| item).chain(seen.iter().map(|symptom| &symptom.subject)),
                )
                .fix(fix()),
        );
    } else if let Some(symptom) = seen.first() {
        let finding = Finding::new(
            Severity::error_if(symptom.is_current),
            &symptom.subject,
            &NULL,
            "it applies an object that is too large for client-side apply",
        );
        out.add(finding.because([symptom]).fix(fix()));
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let long = "x".repeat(LIMIT);
    Case::apply([
        &CRD_V1.replace("type: integer", &format!("type: integer,\n description: {long}"))
    ])
    .assert_cured_by(&RULE, &long, "short");
}
