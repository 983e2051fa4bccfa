//! A custom resource is in a namespace that its operator does not watch.

use super::cause::{self, finding};
use super::rule::Rule;
use crate::finding::Finding;
use crate::fix::Fix;
use crate::model::trouble::Trouble;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "not-watched",
    summary: "A custom resource is in a namespace that its operator does not watch.",
    page: r"It gets no status, no event and no pod, and nothing reports an error. Many operators
watch only their own namespace unless they are told otherwise. The signs are a flag or a variable
such as `WATCH_NAMESPACE`, or what the operator logs as it starts.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let item =
        Some(&trouble.item).filter(|it| world.is_unanswered(it) && trouble.logged.is_empty())?;
    let (controller, sign) = world.blind_spot(item, &trouble.controllers)?;
    let namespace = item.namespace;
    let fix = format!(
        "add {namespace} to the namespaces that {controller} watches and has rights in, or make \
         this resource in one of those"
    );
    let found = finding(trouble, format!("its operator does not watch the namespace {namespace}"));
    Some(found.because([format!("{controller} serves it, and {sign}")]).fix(Fix::new(fix)))
}

#[test]
fn example() {
    use super::fixture::*;
    let operator = server(1).replace("args: []", "env: [{name: WATCH_NAMESPACE, value: other}]");
    let role = role("{apiGroups: [example.com], resources: [widgets], verbs: [patch]}");
    Case::dump([WIDGET, &operator, BINDING, &role]).assert_cured_by(&RULE, "other", "'other,op'");
}
