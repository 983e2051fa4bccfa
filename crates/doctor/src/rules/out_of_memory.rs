//! The kernel kills a container for its memory.

use super::cause::{self, change, container, finding};
use super::rule::Rule;
use crate::finding::Finding;
use crate::model::trouble::Trouble;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "out-of-memory",
    summary: "The kernel kills a container for its memory.",
    page: r"The container ends as `OOMKilled`, usually with no word in its log. An operator caches
the objects that it watches, so a limit that does for a small cluster is too low for a large one.
The fix doubles the limit, as nothing shows how much more it would have taken.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let failing = container(world, trouble)?;
    let is_killed = failing.end().reason() == "OOMKilled"
        || (failing.end().reason() == "StartError"
            && failing.end().message().contains("OOM-killed"));
    let (name, limit) = (failing.name(), &failing.spec.limits()["memory"]);
    if !is_killed || !failing.has_ended(world) {
        return None;
    }
    let restarts = format!(
        "it has been restarted {} times",
        failing.status.restart_count().int().unwrap_or(0)
    );
    let found = if limit.is_null() {
        let what = format!(
            "give {name} a memory request of what it uses, so that it gets a Node with room"
        );
        finding(
            trouble,
            format!("its container {name} is OOMKilled, with no limit: its Node ran out of memory"),
        )
        .fix(change(world, &trouble.item, what))
    } else {
        let own = trouble.item.containers().find(|it| it.name() == name);
        let limits = world.live.within("LimitRange", trouble.item.namespace).next();
        let default = limits.filter(|_| own.is_some_and(|it| it.limits()["memory"].is_null()));
        let fix = change(
            world,
            &trouble.item,
            format!("raise the memory limit of {name}, or have it watch or hold less"),
        );
        let fix = doubled(&limit.to_string()).into_iter().fold(fix, |fix, more| {
            cause::set(world, fix, trouble, name, "resources/limits/memory", more.into())
        });
        finding(
            trouble,
            format!("its container {name} is OOMKilled at its memory limit of {limit}"),
        )
        .because(default.map(|range| format!("that limit is the default of {range}")))
        .fix(fix)
    };
    Some(found.because([restarts]).because(failing.quote(world, None).into_iter().take(2)))
}

fn doubled(quantity: &str) -> Option<String> {
    let number = quantity.trim_end_matches(char::is_alphabetic);
    Some(format!("{}{}", number.parse::<f64>().ok()? * 2.0, &quantity[number.len()..]))
}

#[test]
fn example() {
    use super::fixture::*;
    let killed = "lastState: {terminated: {reason: OOMKilled, exitCode: 137}}, restartCount: 4, \
        state: {waiting: {reason: CrashLoopBackOff}}";
    Case::dump([&failing_server("resources: {limits: {memory: 64Mi}}", killed)]).assert_cured_by(
        &RULE,
        "OOMKilled",
        "Error",
    );
}
