//! A webhook configuration is live, and the new manifests no longer have it.

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::model::Answer;
use crate::model::world::World;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "webhook-leftover",
    summary: "A webhook configuration is live, and the new manifests no longer have it.",
    page: r"The manifests replace its server, which may have dropped the webhook. `kubectl apply`
removes nothing, and Helm removes only what the same release made, so the configuration stays and
calls a path that is gone.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    for (hook, backend) in world.served_hooks().filter(|(hook, _)| hook.config.is_live) {
        let Some(server) = backend.servers.iter().find(|server| !server.is_live) else { continue };
        // A server that may write webhook configurations is taken to look after its own.
        let registers = ["create", "update"].iter().all(|verb| {
            world.may(server, verb, "admissionregistration.k8s.io", &hook.config.plural(), "")
                == Answer::Yes
        });
        let is_still_called = world.served_hooks().any(|(new, new_backend)| {
            !new.config.is_live
                && new_backend.reference.node.node().contains(backend.reference.node.node())
        });
        if registers || is_still_called || out.is_explained(&hook.config) {
            continue;
        }
        let message = format!(
            "the manifests replace its server, {server}, and no longer have this configuration"
        );
        let finding = Finding::new(Severity::Warning, &hook.config, hook.node.name(), message)
            .because([
                hook.describe(),
                format!(
                    "no webhook in the manifests calls {} at {}",
                    backend.reference, backend.reference.path
                ),
            ])
            .affects(&hook.victims(world));
        out.add(
            finding.fix(
                Fix::new("delete it as part of the upgrade, unless Helm or a pruning sync will")
                    .delete(&hook.config),
            ),
        );
    }
}

#[test]
fn example() {
    use super::fixture::*;
    Case::new([SERVICE, &server(1), "#"], [SERVICE, &server(1), &webhook(WIDGETS, "")])
        .assert_cured_by(&RULE, "#", &webhook(WIDGETS, ""));
}
