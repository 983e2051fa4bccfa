//! A pod that is not a StatefulSet's has the name that one of its pods needs.

use super::cause::{self, finding};
use super::rule::Rule;
use crate::finding::Finding;
use crate::fix::Fix;
use crate::kinds::Workload;
use crate::model::item::Item;
use crate::model::trouble::Trouble;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "pod-not-adopted",
    summary: "A pod that is not a StatefulSet's has the name that one of its pods needs.",
    page: r"A StatefulSet was deleted with `--cascade=orphan` and made again with another selector.
The old pods lack its labels, so it neither adopts them nor can make its own. Give them the labels,
or delete them one at a time. Their claims stay either way.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let set = Some(&trouble.item).filter(|it| it.kind() == "StatefulSet" && it.lacks_pods())?;
    let is_in_the_way = |pod: &&Item<'a>| {
        let (name, ordinal) = pod.name().rsplit_once('-').unwrap_or_default();
        name == set.name() && ordinal.parse::<u32>().is_ok() && !world.top(pod).is(set)
    };
    let pod = world.live.within("Pod", set.namespace).find(is_in_the_way)?;
    let wanted = set.view::<Workload>().selector().match_labels().entries();
    let lacking = Vec::from_iter(wanted.filter(|(key, value)| pod.labels()[*key] != **value));
    let labels =
        Vec::from_iter(lacking.iter().map(|(key, value)| format!("{key}={value}"))).join(", ");
    let patch = serde_json::Map::from_iter(
        lacking.iter().map(|(key, value)| ((*key).to_owned(), value.text().into())),
    );
    let fix = Fix::new("give the pod those labels, or delete it; keep its claims");
    let message = format!("it cannot make {pod}, which is there and lacks the labels {labels}");
    (!lacking.is_empty()).then(|| {
        finding(trouble, message)
            .fix(fix.patch(pod, serde_json::json!({ "metadata": { "labels": patch } })))
    })
}

#[test]
fn example() {
    use super::fixture::*;
    let set = server(0).replace("Deployment", "StatefulSet");
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: server-0, namespace: op, labels: {app: \
        old}}}";
    Case::dump([&set, pod]).assert_cured_by(&RULE, "app: old", "app: server");
}
