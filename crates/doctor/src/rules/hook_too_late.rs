//! A workload waits for the work of a hook that runs only once it is ready.

use super::cause::{self, container, finding};
use super::rule::Rule;
use crate::finding::Finding;
use crate::fix::Fix;
use crate::model::trouble::Trouble;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "hook-too-late",
    summary: "A workload waits for the work of a hook that runs only once it is ready.",
    page: r"A chart migrates its database in a `post-install` hook, and its pods wait for that.
`helm --wait`, Flux and Argo CD start such a hook only when all pods are ready, so each waits for
the other. It is reported where a container says that it waits for migrations or has the wrong
schema, under an operation that waits for it, and no hook has started.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let failing = container(world, trouble).filter(|_| trouble.item.kind() != "Job")?;
    let words = failing.quote(world, None);
    let says = |any: &[&str]| {
        words.iter().any(|line| any.iter().any(|it| line.to_ascii_lowercase().contains(it)))
    };
    let (waiters, _) = world.troubles().waiting_for(trouble);
    let hooks_to_come = |waiter: &Trouble<'a>| {
        let hooks = world.outcome_of(&waiter.item).into_iter().flat_map(|it| &it.hooks);
        hooks.filter(|it| {
            it.last_run.phase.is_empty() && it.events.iter().any(|it| it.starts_with("post-"))
        })
    };
    let has_not_run = |waiter: &&&Trouble<'a>| match world.outcome_of(&waiter.item) {
        Some(_) => hooks_to_come(waiter).next().is_some(),
        None => {
            waiter.item.helm_record().is_some()
                || matches!(waiter.item.kind(), "Application" | "HelmRelease")
        }
    };
    let has_job =
        world.live.within("Job", trouble.item.namespace).any(|job| job.name().contains("migrat"));
    let waits = says(&["migrat"]) && says(&["wait", "pending", "not been", "not yet"]) && !has_job;
    // Where Helm's record has such a hook, a Job of that name is from an earlier revision.
    let hook =
        waiters.iter().flat_map(|it| hooks_to_come(it)).find(|it| it.name.contains("migrat"));
    let lacks_it = hook.is_some() && says(&["migrat", "schema"]);
    let waiter = waiters.iter().find(has_not_run).filter(|_| waits || lacks_it)?;
    let hook = hook
        .map(|it| format!("{} is a {} hook, and has not run", it.name, it.events.join(" and ")));
    let message = format!(
        "its container {} waits for migrations, whose hook {} does not start until it is ready",
        failing.name(),
        waiter.item
    );
    let fix = "have the migration run with the rest, and not as a post-install hook: \
        most charts have \
        a value for that, and Argo CD has `argocd.argoproj.io/hook: Sync`. \
        Or install without waiting";
    Some(finding(trouble, message).because(words).because(hook).fix(Fix::new(fix)))
}

#[test]
fn example() {
    use super::fixture::*;
    let server = failing_server("", CRASHING).replacen(
        "namespace: op",
        "namespace: op, labels: {release: op}",
        1,
    );
    Case::dump([&server, &log("waiting for migrations"), &helm_record(1, "pending-install")])
        .assert_cured_by(&RULE, "pending-install", "deployed");
}
