//! Two installs of one operator both work on a resource.

use super::cause::{self, finding};
use super::rule::Rule;
use crate::finding::Finding;
use crate::fix::Fix;
use crate::model::item::Item;
use crate::model::trouble::Trouble;
use crate::model::workload::split_image;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "two-operators",
    summary: "Two installs of one operator both work on a resource.",
    page: r"An older install was forgotten, or came with another chart. Each has its own leader
lock, so both act, and each undoes what the other has made. It is reported where two Deployments run
the same program, and the latest lines of both their logs name a resource that is stuck.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

/// How many of a log's last lines show what its program is doing now.
const LATEST: usize = 20;

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let owner = world.owner(&trouble.item).and_then(|it| world.troubles().of(it));
    let served = owner.unwrap_or(trouble);
    let key = format!("{}/{}", served.item.namespace, served.item.name());
    let at_work = served.controllers.iter().filter(|it| it.kind() == "Deployment");
    let at_work = Vec::from_iter(at_work.filter_map(|controller| {
        let mut lines = world.latest_lines(controller).take(LATEST);
        Some((controller, lines.find(|line| line.contains(&key))?))
    }));
    let [(first, _), (second, _)] = at_work[..] else { return None };
    // One image may hold several programs of an install.
    let is_one_install = first.namespace == second.namespace && first.release() == second.release();
    if is_one_install || split_image(image(first)).0 != split_image(image(second)).0 {
        return None;
    }
    let message = format!("both {first} and {second} work on {}", served.item);
    let fix = "scale the one that is left over to zero, or have each watch its own namespaces. \
        Before you uninstall either, see that its CRDs stay, as their objects would go with them";
    Some(
        finding(trouble, message)
            .because(at_work.iter().map(|(who, line)| format!("{who} logs: {line}")))
            .because([first, second].map(|it| format!("{it} runs {}", image(it))))
            .fix(Fix::new(fix)),
    )
}

fn image<'a>(workload: &Item<'a>) -> &'a str {
    workload.object.containers().next().map_or("", |it| it.image().text())
}

#[test]
fn example() {
    use super::fixture::*;
    let install = |namespace: &str| {
        let pod = "{apiVersion: v1, kind: Pod, metadata: {name: server-1, namespace: op,
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: server}]}}";
        let log = log("replacing the StatefulSet of op/w").replace("true", "false");
        let all = [&server(1), pod, &log].join("\n---\n");
        all.replace("namespace: op", &format!("namespace: {namespace}"))
            .replace("name: server,", "name: example-operator,")
            .replace("name: server}", "name: example-operator}")
    };
    let old = install("old").replace("replacing", "deleting");
    Case::dump([&failing_widget("no pod is ready"), &install("op"), &old]).assert_cured_by(
        &RULE,
        "deleting the StatefulSet of op/w",
        "watching the namespace old",
    );
}
