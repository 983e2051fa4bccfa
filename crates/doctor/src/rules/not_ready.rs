//! Something is stuck, for a reason that no other rule knows.

use std::collections::BTreeSet;

use super::cause::{self, change, container, finding};
use super::container_failed;
use super::rule::Rule;
use crate::finding::Finding;
use crate::findings::Findings;
use crate::kinds::KubernetesNode;
use crate::model::crd::CRD;
use crate::model::item::Item;
use crate::model::sign::Sign;
use crate::model::symptom::LOG;
use crate::model::trouble::{Trouble, Weight};
use crate::model::world::World;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "not-ready",
    summary: "Something is stuck, for a reason that no other rule knows.",
    page: r"Whatever is at the end of a chain is reported, in its own words and in those of its
controller's log. That includes a resource of any kind, judged by the words in its conditions and
its phase, and one that has no status while its controller's log complains of it.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    cause::report(world, out, |trouble| Some(explain(world, trouble)));
    list_gaps(world, out);
}

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Finding {
    let item = &trouble.item;
    if let Some(found) =
        container(world, trouble).and_then(|it| container_failed::explain(world, trouble, &it))
    {
        return found;
    }
    let said = world.said_of(trouble);
    let own =
        world.symptoms().of(item).map(|it| it.message).filter(|it| !trouble.words.contains(it));
    let logged = trouble.logged.iter().map(|(who, line)| format!("{who} logs: {line}"));
    // What its controller complains of in general counts only where it says nothing of this one.
    let general = trouble.controllers.iter().flat_map(|it| world.symptoms().of(it));
    let general =
        general.filter(|it| it.reason == LOG && it.is_current && trouble.logged.is_empty()).take(2);
    let lines = said.iter().map(String::as_str).chain(general.clone().map(|it| it.message));
    let (message, mut fix) = match Sign::among(lines) {
        Some(sign) => (sign.meaning, change(world, item, sign.fix)),
        None => {
            let has_its_say = item
                .bad_conditions()
                .any(|own| trouble.logged.iter().any(|it| it.1.contains(own.message().text())));
            let words =
                trouble.logged.first().filter(|_| !has_its_say).map_or(&*trouble.words, |it| it.1);
            (words.to_owned(), change(world, item, advice(trouble)))
        }
    };
    for controller in trouble.controllers.iter().take(1) {
        let name = format!("{}/{}", controller.kind().to_lowercase(), controller.name());
        fix =
            fix.run(&["kubectl", "logs", &name, &format!("--namespace={}", controller.namespace)]);
    }
    let is_of_groups = message.contains("OperatorGroup");
    let groups = world.live.of("OperatorGroup.operators.coreos.com").filter(|_| is_of_groups);
    finding(trouble, &message)
        .because(own.take(4))
        .because(item.bad_parts().iter().take(3))
        .because(logged.take(2))
        .because(world.words_of_called(trouble))
        .because(general)
        .because(last_words(world, trouble))
        .because(skipped_nodes(world, item))
        .because(world.network_plugins(item).iter().filter_map(|plugin| {
            Some(format!("{plugin} logs: {}", world.latest_lines(plugin).next()?))
        }))
        .because(groups.take(4).map(|it| format!("there is {it}")))
        .fix(fix)
}

/// What a Job, or a resource's controller, has said of it last, where that is no complaint.
fn last_words<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Vec<String> {
    let running = Some(&trouble.item).filter(|it| it.kind() == "Job");
    let Some(controller) =
        trouble.controllers.first().filter(|_| trouble.logged.is_empty()).or(running)
    else {
        return Vec::new();
    };
    let logs = world.troubles().pods(controller).iter().flat_map(|pod| world.logs_of(pod));
    let lines = Vec::from_iter(
        logs.filter(|log| !log.previous).flat_map(|log| log.lines.iter().rev().take(3)),
    );
    let is_about_it =
        running.is_some() || lines.iter().any(|line| line.contains(trouble.item.name()));
    lines
        .iter()
        .filter(|_| is_about_it)
        .take(3)
        .map(|line| format!("{controller} logs: {line}"))
        .collect()
}

/// An operator may wait for every Node, while its DaemonSet is kept off some.
fn skipped_nodes<'a>(world: &World<'a>, item: &Item<'a>) -> Vec<String> {
    let own = world.live.of("DaemonSet").filter(|it| world.owner(it).is_some_and(|it| it.is(item)));
    let skipped = own.filter_map(|set| {
        let pods = world.troubles().pods(set);
        let nodes = BTreeSet::from_iter(pods.iter().map(|it| it.pod().spec().node_name().text()));
        let node = world.live.of("Node").find(|node| !nodes.contains(node.name()))?;
        let taints = node.view::<KubernetesNode>().taints().iter().map(|it| it.key().text());
        let taints =
            String::from_iter(taints.map(|key| format!(", which has the taint {key}")).take(1));
        (!pods.is_empty()).then(|| format!("its {set} has no pod on {node}{taints}"))
    });
    skipped.take(2).collect()
}

fn advice(trouble: &Trouble) -> String {
    let item = &trouble.item;
    match (item.kind(), trouble.controllers.first()) {
        ("Node", _) => "bring that Node or its kubelet back. If the machine is gone for good, \
            delete the Node, so that its pods are made elsewhere"
            .to_owned(),
        _ if trouble.weight != Weight::Stuck && item.is_workload() => {
            "give it a few minutes, as it may only be starting or standing by".to_owned()
        }
        ("Job", _) if item.counts().2 > 0 => "read its log for what it waits for".to_owned(),
        ("Job", _) if trouble.pods.is_empty() => "its pods are not in the input: \
            run it again with restartPolicy: Never, and read the log of the pod that \
            fails"
            .to_owned(),
        _ if item.is_deleted() => "bring back whatever should clean up after it, \
            and let that finish"
            .to_owned(),
        _ if item.is_workload() && item.counts().0 == 0 => "scale it up".to_owned(),
        _ if item.is_workload() => "the input does not show why: run the doctor on the live \
            cluster, or add its pods, their events and their logs to the dump"
            .to_owned(),
        (_, Some(controller)) if item.status().is_null() && trouble.logged.is_empty() => {
            format!(
                "see that {controller} watches its namespace, and that its labels and class are \
                 among those that it selects"
            )
        }
        (_, Some(controller)) => format!(
            "change the field of its spec that this is about, or provide what it says is lacking. \
             {controller} serves it, and its log has more"
        ),
        (_, None) if item.status().is_null() => "see that its operator is installed, \
            and watches its namespace"
            .to_owned(),
        (_, None) => "change the field of its spec that this is about, or provide what it says is \
            lacking"
            .to_owned(),
    }
}

fn list_gaps(world: &World, out: &mut Findings) {
    for gap in world.survey.gaps().texts() {
        out.not_checked(gap);
    }
    if world.has_cluster && world.survey.is_null() {
        let kinds = [
            "Namespace",
            "Service",
            "Pod",
            "Deployment",
            "Secret",
            "ClusterRoleBinding",
            CRD,
            "MutatingWebhookConfiguration",
            "ValidatingWebhookConfiguration",
            "APIService",
            "Event",
        ];
        let absent: Vec<_> =
            kinds.into_iter().filter(|kind| world.live.of(kind).next().is_none()).collect();
        if !absent.is_empty() {
            out.not_checked(format!("the dump has none of: {}", absent.join(", ")));
        }
    }
}

#[test]
fn example() {
    use super::fixture::*;
    Case::dump([&failing_widget("there is no StorageClass fast")])
        .assert_cured_by(&RULE, "'False'", "'True'");
}
