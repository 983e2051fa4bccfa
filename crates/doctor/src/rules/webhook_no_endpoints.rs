//! A webhook's Service has no pod that is ready.

use serde_json::json;

use super::rule::Rule;
use crate::finding::Finding;
use crate::findings::Findings;
use crate::fix::Fix;
use crate::kinds::Service;
use crate::model::Answer;
use crate::model::world::World;
use crate::node::NULL;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "webhook-no-endpoints",
    summary: "A webhook's Service has no pod that is ready.",
    page: r"Either its selector chooses nothing, or the server is down. While that lasts, a
webhook that fails closed refuses all that it matches. Where another rule knows why the server is
down, the webhook's victims are listed there.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    for (hook, backend) in world.served_hooks() {
        let Some(service) =
            backend.service.filter(|service| service.view::<Service>().selector().is_set())
        else {
            continue;
        };
        let will_come = backend.servers.iter().any(|server| !server.is_live);
        let is_down =
            world.live.twin(&service).is_some() && backend.is_up == Answer::No && !will_come;
        if out.is_explained(&hook.config)
            || !(is_down
                || (backend.servers.is_empty() && !service.is_live && backend.is_up != Answer::Yes))
        {
            continue;
        }
        let victims = hook.victims(world);
        if let Some(server) = backend.servers.iter().find(|server| out.is_explained(server)) {
            victims.iter().chain([&hook.config]).for_each(|victim| out.share_fate(victim, server));
            continue;
        }
        let reference = backend.reference;
        let others = world.workloads_in(&world.after, service.namespace).any(|workload| {
            workload.release() == service.release() && !matches!(workload.kind(), "Job" | "Pod")
        });
        let finding = match backend.servers.first() {
            Some(server) => {
                let has_stopped = server.counts().0 == 0;
                let fix = if has_stopped {
                    Fix::new("scale it up, or delete the webhook's configuration")
                        .patch(server, json!({ "spec": { "replicas": 1 } }))
                } else {
                    Fix::new("get its pods running and ready")
                };
                let state = if has_stopped { "is scaled to zero" } else { "has no ready pod" };
                Finding::new(
                    hook.severity(true),
                    server,
                    &NULL,
                    format!("it {state}, and it serves the webhooks of {}", hook.config),
                )
                .because(world.symptoms().of(server).take(2))
                .fix(fix)
            }
            None if others || !service.is_live => Finding::new(
                hook.severity(is_down),
                &service,
                service.view::<Service>().selector(),
                format!("it selects no pod, and {} calls it", hook.config),
            )
            .fix(Fix::new(
                "make the selector match the labels of the server's pods; or, \
                    if there is no server, delete the webhook's configuration",
            )),
            None => Finding::new(
                hook.severity(true),
                &hook.config,
                reference.node,
                format!("it calls {reference}, whose server is gone"),
            )
            .fix(
                Fix::new("if the server is not coming back, delete this one configuration")
                    .delete(&hook.config)
                    .safe_if(
                        hook.fails_closed
                            && world.coverage.has_all("Deployment", service.namespace),
                    ),
            ),
        };
        let state = format!("{reference} has no ready endpoint");
        out.add(
            finding
                .because([hook.describe(), state])
                .because(hook.failures(world).take(1))
                .affects(victims.iter().chain([&hook.config]).chain(&backend.servers)),
        );
    }
}

#[test]
fn example() {
    use super::fixture::*;
    Case::new([WIDGET], [SERVICE, &webhook(WIDGETS, ""), &server(0)]).assert_cured_by(
        &RULE,
        "readyReplicas: 0",
        "readyReplicas: 1",
    );
}
