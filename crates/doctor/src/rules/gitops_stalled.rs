//! Flux or Argo CD has given up on a release.

use jiff::Timestamp;
use serde_json::json;

use super::cause::{self, finding};
use super::rule::Rule;
use crate::finding::Finding;
use crate::fix::Fix;
use crate::model::item::Item;
use crate::model::sign::Sign;
use crate::model::trouble::Trouble;
use crate::model::world::World;
use crate::printable::printable;

pub const RULE: Rule = Rule {
    name: "gitops-stalled",
    summary: "Flux or Argo CD has given up on a release.",
    page: r"A HelmRelease that has used up its retries stays failed after the cause has gone, and
Argo CD does not sync a revision again once that has failed. The fix makes it try again. To have
Flux never give up, set `remediation.retries: -1`.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let item = Some(&trouble.item).filter(|item| has_given_up(item))?;
    let (said, fix) = (world.said_of(trouble), retry(item, world.now));
    let message = "it has failed, and will not be tried again by itself";
    let found = match Sign::among(said.iter().map(String::as_str)) {
        Some(sign) => finding(trouble, format!("{message}: {}", sign.meaning))
            .because(Some(sign.line).filter(|line| !trouble.words.contains(line)))
            .fix(Fix {
                summary: printable(format_args!("{}; then {}", sign.fix, fix.summary)),
                ..fix
            }),
        None => finding(trouble, message).fix(fix),
    };
    Some(found.because(said.iter().filter(|line| !trouble.words.contains(*line)).take(3)))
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
    let (fix, now) = (Fix::new("have it try again, once the cause has gone"), format!("{now:.0}"));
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
