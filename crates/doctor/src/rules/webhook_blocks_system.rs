//! A fail-closed webhook is sent the pods of kube-system.

use super::rule::Rule;
use super::webhook_deadlock::exempt;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::model::Answer;
use crate::model::item::Item;
use crate::model::request::Request;
use crate::model::world::World;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "webhook-blocks-system",
    summary: "A fail-closed webhook is sent the pods of kube-system.",
    page: r"Its server needs the network plugin and DNS, which run there. When all Nodes are
replaced, neither those nor the server can start. It is an error if the server is down and system
pods are being refused.",
    check,
};

fn check<'a>(world: &World<'a>, out: &mut Findings) {
    for (hook, backend) in world.served_hooks().filter(|(hook, _)| hook.fails_closed) {
        let is_refused = |workload: &&Item<'a>| {
            workload.lacks_pods()
                && backend.is_up == Answer::No
                && hook.matches(world, &Request::pod_of(workload)) == Answer::Yes
        };
        let refused: Vec<_> =
            world.workloads_in(&world.live, "kube-system").filter(is_refused).collect();
        let request = Request {
            operation: "CREATE",
            group_version: ("", "v1"),
            kind: "Pod",
            resource: "pods".into(),
            namespace: "kube-system",
            object: View::null(),
            controller: Some("daemon-set-controller"),
        };
        // A server that is gone is not waiting for system pods.
        let is_stuck = !refused.is_empty() && !backend.servers.is_empty();
        if !is_stuck
            && (hook.matches(world, &request) != Answer::Yes
                || backend.service.is_none()
                || out.is_accounted_for(&hook.config))
        {
            continue;
        }
        let (severity, message) = match is_stuck {
            true => (
                Severity::Error,
                "its server is down, and it refuses the system pods that the server needs",
            ),
            false => (
                if hook.config.is_live { Severity::Note } else { Severity::Warning },
                "it is sent the pods of kube-system, so the cluster could not recover from losing \
                 its server",
            ),
        };
        let victims = if is_stuck { hook.victims(world) } else { Vec::new() };
        let finding = Finding::new(severity, &hook.config, hook.node.name(), message)
            .because([hook.describe()])
            .because(hook.failures(world).take(1));
        out.add(
            finding
                .affects(victims.iter().chain(backend.servers.iter().filter(|_| is_stuck)))
                .fix(exempt(hook, "kube-system").safe_if(is_stuck)),
        );
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let hook = webhook(
        "'', resources: [pods]",
        "namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: \
         NotIn, values: [op]}]}",
    );
    let network =
        server(0).replace("name: server, namespace: op", "name: network, namespace: kube-system");
    Case::dump([SERVICE, &hook, &server(0), &network]).assert_cured_by(
        &RULE,
        "values: [op]",
        "values: [op, kube-system]",
    );
}
