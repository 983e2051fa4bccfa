//! A fail-closed webhook is sent the pods of its own server.

use serde_json::json;

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::model::callee::{Backend, Hook};
use crate::model::item::Item;
use crate::model::request::Request;
use crate::model::world::World;
use crate::model::{Answer, selector};
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "webhook-deadlock",
    summary: "A fail-closed webhook is sent the pods of its own server.",
    page: r"While the server is down, the API server refuses every pod that the webhook matches,
so the server cannot come back. This strikes on a reinstall, or when all Nodes are replaced. The
fix exempts the server's namespace and keeps the webhook.

It is an error if the server is down now, and a warning if it is up or yet to be installed. A
webhook that is spared only by a namespace label, which a recreated namespace would lack, is
reported too.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    for (hook, backend) in world.served_hooks().filter(|(hook, _)| hook.fails_closed) {
        let answers = backend
            .servers
            .iter()
            .map(|server| (hook.matches(world, &Request::pod_of(server)), server));
        // One server that can start is enough.
        match answers.min_by_key(|(answer, _)| *answer) {
            Some((Answer::No, server)) => fragile(world, hook, server, out),
            Some((answer, server)) => out.add(deadlock(world, hook, backend, server, answer)),
            None => {}
        }
    }
}

fn deadlock<'a>(
    world: &World<'a>,
    hook: &Hook<'a>,
    backend: &Backend,
    server: &Item<'a>,
    answer: Answer,
) -> Finding {
    let was_refused = hook.failures(world).any(|symptom| symptom.subject.is(server));
    let is_registered = world.live.twin(&hook.config).is_some();
    let cannot_start = world.live.twin(server).is_none_or(|live| live.lacks_pods());
    let is_stuck = is_registered
        && backend.is_up != Answer::Yes
        && (was_refused || (answer == Answer::Yes && backend.is_up == Answer::No && cannot_start));
    let message = match (is_stuck, answer) {
        (true, _) => {
            format!("it refuses the pods of {server}, its own server, which therefore cannot start")
        }
        (_, Answer::Yes) => format!(
            "it is sent the pods of {server}, its own server: once those are all gone, \
             none can start"
        ),
        _ => format!(
            "unless namespace {} or a matchCondition exempts them, it is sent the pods of \
             {server}, its own server",
            server.namespace
        ),
    };
    let state = match (backend.exists, backend.is_up) {
        (Answer::No, _) => format!(
            "it calls {}, which does not exist, and which {server} appears to serve",
            backend.reference
        ),
        (_, Answer::No) if is_registered => {
            format!("it calls {}, which has no ready endpoint", backend.reference)
        }
        _ => format!("it calls {}, which is served by {server}", backend.reference),
    };
    Finding::new(Severity::error_if(is_stuck), &hook.config, hook.node.name(), message)
        .because([hook.describe(), state, format!("nothing in the input exempts pods of {server}")])
        .because(hook.failures(world).filter(|symptom| symptom.subject.is(server)).take(1))
        .affects(&if is_stuck { hook.victims(world) } else { Vec::new() })
        .fix(exempt(hook, server.namespace).safe_if(is_stuck))
}

/// Keeps a namespace from a webhook, by a label that cannot be lost.
pub fn exempt(hook: &Hook, namespace: &str) -> Fix {
    let rule =
        json!({ "key": "kubernetes.io/metadata.name", "operator": "NotIn", "values": [namespace] });
    let (selector, at) = (hook.node.namespace_selector(), format!("/webhooks/{}", hook.index));
    let (path, value) = match () {
        () if selector.match_expressions().is_set() => {
            ("namespaceSelector/matchExpressions/-", rule.clone())
        }
        () if selector.is_set() => ("namespaceSelector/matchExpressions", json!([rule])),
        () => ("namespaceSelector", json!({ "matchExpressions": [rule] })),
    };
    let patch = json!([
        { "op": "test", "path": format!("{at}/name"), "value": hook.name },
        { "op": "add", "path": format!("{at}/{path}"), "value": value }
    ]);
    Fix::new(format!(
        "add {rule} to the webhook's namespaceSelector.matchExpressions, in the chart too"
    ))
    .patch(&hook.config, patch)
}

fn fragile<'a>(world: &World<'a>, hook: &Hook<'a>, server: &Item<'a>, out: &mut Findings) {
    let when_bare =
        |key: &str| Some((key == "kubernetes.io/metadata.name").then_some(server.namespace));
    let selector = hook.node.namespace_selector();
    if hook.matches_apart_from_namespace(world, &Request::pod_of(server)) == Answer::Yes
        && selector::evaluate(selector, when_bare) == Answer::Yes
    {
        let message = format!(
            "only a label on namespace {} keeps it from blocking the pods of {server}, \
             its own server",
            server.namespace
        );
        let severity = if hook.config.is_live { Severity::Note } else { Severity::Warning };
        let risk = "a namespace that is made again without that label, as by `helm \
            --create-namespace`, would deadlock"
            .to_owned();
        out.add(
            Finding::new(severity, &hook.config, selector, message)
                .because([hook.describe(), risk])
                .fix(exempt(hook, server.namespace)),
        );
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let hook = webhook(
        "'', resources: [pods]",
        "namespaceSelector: {matchExpressions: [{key: skip, operator: DoesNotExist}]}",
    );
    Case::dump([NAMESPACE, SERVICE, &hook, &server(0)]).assert_cured_by(
        &RULE,
        "key: skip",
        "key: kubernetes.io/metadata.name",
    );
}
