//! A webhook calls a Service, or a port, that does not exist.

use super::rule::Rule;
use super::shared::{meant_service, not_found};
use crate::finding::Finding;
use crate::findings::Findings;
use crate::fix::Fix;
use crate::model::Answer;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "webhook-service-missing",
    summary: "A webhook calls a Service, or a port, that does not exist.",
    page: r"Webhook configurations are cluster-scoped, so they outlive a deleted namespace, and an
uninstall leaves those that the server made at run time. If one fails closed, every request that
it matches is refused. Delete that one configuration, and no other.

In manifests alone it is a warning, as another release may bring the Service.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    for (hook, backend) in world.served_hooks() {
        let reference = backend.reference;
        if out.is_explained(&hook.config) {
            continue;
        }
        if let Some((_, problem)) = backend.dead_end() {
            let finding = Finding::new(
                hook.severity(true),
                &hook.config,
                reference.node,
                format!("it calls {reference}, which {problem}"),
            );
            out.add(
                finding.because([hook.describe()]).affects(&hook.victims(world)).fix(Fix::new(
                    "make the webhook's port, the Service's and the container's agree",
                )),
            );
        }
        let is_gone = backend.exists == Answer::No
            || hook.failures(world).any(|symptom| {
                symptom.message.ends_with(&format!("service \"{}\" not found", reference.name))
            });
        if backend.service.is_some() {
            continue;
        }
        if !is_gone
            && hook.config.is_live
            && !world.coverage.has_any_in(reference.namespace)
            && !world.coverage.has_all("Namespace", "")
        {
            out.not_checked(format!(
                "the dump has nothing of namespace {}, where the webhooks of {} are served",
                reference.namespace, hook.config
            ));
            continue;
        }
        let is_ours = |other: &&crate::model::callee::Hook| other.config.is(&hook.config);
        let all_are_gone =
            world.hooks().iter().filter(is_ours).all(|other| {
                other.backend.as_ref().is_some_and(|backend| backend.service.is_none())
            });
        let fix = match meant_service(world, &hook.config, backend) {
            Some(meant) => Fix::new(format!(
                "name {meant} in clientConfig.service; or, if this configuration is left over, \
                 delete it"
            )),
            _ if !is_gone && hook.config.is_live => {
                Fix::new("see whether the Service exists; if not, delete this one configuration")
            }
            _ if !hook.config.is_live => {
                Fix::new("add the Service, or correct clientConfig.service")
            }
            _ if all_are_gone => {
                Fix::new("if its server is not coming back, delete this one configuration")
                    .delete(&hook.config)
                    .safe_if(hook.fails_closed && backend.servers.is_empty())
            }
            _ => Fix::new(format!("remove the webhook {} from it", hook.name)),
        };
        let finding = Finding::new(
            hook.severity(is_gone),
            &hook.config,
            reference.node.name(),
            format!("it calls {reference}, which {}", not_found(is_gone)),
        );
        out.add(
            finding
                .because([hook.describe()])
                .because(hook.failures(world).take(1))
                .affects(&hook.victims(world))
                .fix(fix),
        );
    }
}

#[test]
fn example() {
    use super::fixture::*;
    Case::new([WIDGET], [&SERVICE.replace("name: hooks", "name: dns"), &webhook(WIDGETS, "")])
        .assert_cured_by(&RULE, "name: dns", "name: hooks");
}
