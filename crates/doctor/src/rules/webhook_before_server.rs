//! Manifests hold both a fail-closed webhook and objects that it must admit.

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::model::Answer;
use crate::model::item::Item;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "webhook-before-server",
    summary: "Manifests hold both a fail-closed webhook and objects that it must admit.",
    page: r"Neither Helm nor kubectl waits for the server between the two, so on a first install
those objects may be refused. A Helm post-install hook, a later Argo CD sync wave, or a release of
their own puts them after it.",
    check,
};

fn check<'a>(world: &World<'a>, out: &mut Findings) {
    let wave = |item: &Item| {
        item.annotation("argocd.argoproj.io/sync-wave").to_string().parse::<i64>().unwrap_or(0)
    };
    for (hook, backend) in world.served_hooks().filter(|(hook, backend)| {
        hook.fails_closed && !hook.config.is_live && backend.is_up != Answer::Yes
    }) {
        let Some(server) = backend.servers.iter().find(|server| !server.is_live) else { continue };
        let is_early = |item: &&Item<'a>| {
            !crate::object::is_built_in(item.group())
                && !item.is_hook()
                && wave(item) <= wave(server)
                && hook.matches(world, &world.applying(item)) == Answer::Yes
        };
        let early: Vec<_> = world.manifests.all.iter().filter(is_early).collect();
        if let Some(first) = early.first().filter(|_| !out.is_explained(&hook.config)) {
            let finding = Finding::new(
                Severity::Warning,
                &hook.config,
                hook.node.name(),
                format!(
                    "the same manifests hold {first}, which it must admit before {server} can be up"
                ),
            );
            out.add(
                finding
                    .because([hook.describe()])
                    .affects(early)
                    .fix(Fix::new("apply those objects in a later step, once the server is ready")),
            );
        }
    }
}

#[test]
fn example() {
    use super::fixture::*;
    Case::apply([SERVICE, &webhook(WIDGETS, ""), &server(1), WIDGET]).assert_cured_by(
        &RULE,
        "{name: w,",
        "{name: w, annotations: {helm.sh/hook: post-install},",
    );
}
