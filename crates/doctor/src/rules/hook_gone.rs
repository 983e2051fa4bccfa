//! An operation waits for a hook that is gone.

use super::cause::{self, finding};
use super::helm_release_stuck::recover;
use super::rule::Rule;
use crate::finding::Finding;
use crate::fix::Fix;
use crate::model::item::Item;
use crate::model::trouble::Trouble;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "hook-gone",
    summary: "An operation waits for a hook that is gone.",
    page: r"Argo CD, Helm or Flux has started a hook, and never saw it end. Usually
`ttlSecondsAfterFinished` had the Job deleted the moment that it was done, or somebody deleted it.
The operation then waits for ever, and no other can begin.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let item = &trouble.item;
    let is_gone = |kind: &'a str, namespace: &'a str, name: &'a str| {
        world.live.get(kind, namespace, name).is_none_or(|it: &Item| it.is_deleted())
    };
    let keep = "remove ttlSecondsAfterFinished from the hook, or raise it";
    if item.helm_record().is_some_and(|record| record.is_under_way()) {
        let mut running =
            world.outcome_of(item)?.hooks.iter().filter(|it| it.last_run.phase == "Running");
        let hook = running.find(|it| is_gone(&it.kind, item.namespace, &it.name))?;
        let fix = recover(world, item);
        let message = format!(
            "Helm waits for the {} hook {} {}, which is gone",
            hook.events.join(", "),
            hook.kind,
            hook.name
        );
        return Some(
            finding(trouble, message)
                .fix(Fix { summary: format!("{keep}; and {}", fix.summary), ..fix }),
        );
    }
    let operation =
        Some(item.object.status().operation_state()).filter(|it| it.phase() == "Running")?;
    let mut running = operation
        .results()
        .iter()
        .filter(|it| it.hook_phase() == "Running" && it.hook_type().filled().is_some());
    let listed = running
        .find(|it| is_gone(it.kind(), it.namespace(), it.name()))
        .map(|it| (it.kind().text(), it.name().text()));
    let (kind, name) = listed.or_else(|| {
        let mut path = operation.message().split_once("of hook ")?.1.split(' ').next()?.rsplit('/');
        let (name, kind) = (path.next()?, path.next()?);
        world.live.of(kind).all(|it| it.name() != name || it.is_deleted()).then_some((kind, name))
    })?;
    let fix = Fix::new(format!("{keep}; and terminate the operation, and sync again"));
    let stop = serde_json::json!({ "status": { "operationState": { "phase": "Terminating" } } });
    Some(
        finding(trouble, format!("its sync waits for the hook {kind} {name}, which is gone"))
            .fix(fix.patch(item, stop)),
    )
}

#[test]
fn example() {
    use super::fixture::*;
    let application =
        "{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: app, \
        namespace: op},
 status: {operationState: {phase: Running, message: waiting for completion of hook \
     batch/Job/migrate}}}";
    Case::dump([application]).assert_cured_by(&RULE, "Running", "Succeeded");
}
