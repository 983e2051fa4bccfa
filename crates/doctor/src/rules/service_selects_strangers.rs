//! A webhook's Service also selects the pods of an unrelated workload.

use super::rule::Rule;
use crate::finding::Finding;
use crate::findings::Findings;
use crate::fix::Fix;
use crate::kinds::Service;
use crate::model::item::Item;
use crate::model::workload::split_image;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "service-selects-strangers",
    summary: "A webhook's Service also selects the pods of an unrelated workload.",
    page: r"A selector as common as `control-plane: controller-manager` chooses other operators'
pods in the same namespace. Some calls then reach a server with another certificate, or with
nothing on that port, and requests fail now and then.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    for (hook, backend) in world.served_hooks() {
        // A port that is named reaches only the pods that have it.
        let reached: Vec<_> = backend
            .servers
            .iter()
            .filter(|server| {
                backend.target_port(server).is_some() && !matches!(server.kind(), "Job" | "CronJob")
            })
            .collect();
        let repositories = |item: &Item| {
            Vec::from_iter(
                item.containers()
                    .map(|container| split_image(container.image().text()).0.to_owned()),
            )
        };
        let Some((service, first)) = backend.service.zip(reached.first()) else { continue };
        let Some(second) =
            reached.iter().find(|other| repositories(other).first() != repositories(first).first())
        else {
            continue;
        };
        let is_certain = hook.failures(world).any(|symptom| symptom.is_current);
        let finding = Finding::new(
            hook.severity(is_certain),
            &service,
            service.view::<Service>().selector(),
            format!(
                "it selects the pods of both {first} and {second}, which run different programs"
            ),
        )
        .because([format!("{} calls it: {}", hook.config, hook.describe())])
        .because(hook.failures(world).take(1))
        .affects(hook.failures(world).map(|symptom| &symptom.subject).chain([&hook.config]));
        out.add(
            finding
                .fix(Fix::new("add to the selector a label that only the webhook's own pods have")),
        );
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let stranger = server(1)
        .replace("name: server", "name: other")
        .replace("example/server", "example/other")
        .replace("{app: server}", "{app: server, x: y}");
    Case::apply([SERVICE, &webhook(WIDGETS, ""), &server(1), &stranger]).assert_cured_by(
        &RULE,
        "{app: server, x: y}",
        "{app: other}",
    );
}
