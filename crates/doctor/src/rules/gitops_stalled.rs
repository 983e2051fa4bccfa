//! Flux or Argo CD has given up on a release.

use jiff::Timestamp;
use serde_json::json;

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::model::item::Item;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "gitops-stalled",
    summary: "Flux or Argo CD has given up on a release.",
    page: r"A HelmRelease that has used up its retries stays failed after the cause has gone, and
Argo CD does not sync a revision again once that has failed. The fix makes it try again. To have
Flux never give up, set `remediation.retries: -1`.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    for item in world.live.all.iter().filter(|item| has_given_up(item)) {
        if !out.is_accounted_for(item) {
            let finding = Finding::new(
                Severity::Error,
                item,
                item.status(),
                "it has failed, and will not be tried again by itself",
            );
            out.add(finding.because(world.symptoms().of(item).take(3)).fix(retry(item, world.now)));
        }
    }
}

fn has_given_up(item: &Item) -> bool {
    match (item.group(), item.kind()) {
        ("helm.toolkit.fluxcd.io", "HelmRelease") => {
            let ready = item.condition("Ready");
            ready.status() != "True"
                && (item.condition("Stalled").status() == "True"
                    || ready.message().contains("retries exhausted"))
        }
        ("argoproj.io", "Application") => {
            matches!(item.status().operation_state().phase().text(), "Failed" | "Error")
                && item.status().sync() != "Synced"
        }
        _ => false,
    }
}

/// Has no steps for what has not given up.
pub fn retry(item: &Item, now: Timestamp) -> Fix {
    let (fix, now) = (Fix::new("once the cause has gone, have it try again"), format!("{now:.0}"));
    match item.kind() {
        _ if !has_given_up(item) => fix,
        "HelmRelease" => fix.patch(
            item,
            json!({
                "metadata": {
                    "annotations": {
                        "reconcile.fluxcd.io/requestedAt": now,
                        "reconcile.fluxcd.io/resetAt": now
                    }
                }
            }),
        ),
        _ => fix.patch(item, json!({ "operation": { "sync": {} } })),
    }
}

#[test]
fn example() {
    use super::fixture::*;
    Case::dump([&helm_release("timed out waiting for the condition")]).assert_cured_by(
        &RULE,
        "type: Stalled",
        "type: Reconciling",
    );
}
