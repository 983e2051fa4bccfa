//! A NetworkPolicy shuts the API server out of a webhook's pods.

use serde_json::json;

use super::rule::Rule;
use crate::finding::Finding;
use crate::findings::Findings;
use crate::fix::Fix;
use crate::kinds::{IngressRule, NetworkPolicy, PolicyPort, Service};
use crate::model::item::Item;
use crate::model::selector;
use crate::model::world::World;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "webhook-network-policy",
    summary: "A NetworkPolicy shuts the API server out of a webhook's pods.",
    page: r"The API server is not a pod, so no pod or namespace selector admits it. The policy
must allow the container's port, not the Service's, from everywhere or from the control plane's
addresses. Whether policies are enforced cannot be seen from objects, so this is an error only
where calls are known to fail.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    for (hook, backend) in world.served_hooks() {
        for server in
            backend.servers.iter().filter(|server| !server.pod().spec().host_network().is_true())
        {
            let Some((number, name)) = backend.target_port(server) else { continue };
            let isolates = |policy: &&Item| {
                let types = policy.view::<NetworkPolicy>().policy_types();
                (types.is_null() || types.admits("Ingress"))
                    && selector::selects(
                        policy.view::<NetworkPolicy>().pod_selector(),
                        server.pod().metadata().labels(),
                    )
            };
            let covers = |port: &PolicyPort| {
                let range =
                    port.port().int().map(|first| first..=port.end_port().int().unwrap_or(first));
                port.protocol().filled().is_none_or(|protocol| protocol == "TCP")
                    && (port.port().is_null()
                        || *port.port() == name
                        || range.is_some_and(|range| range.contains(&number)))
            };
            let admits = |rule: &IngressRule| {
                (rule.ports().is_empty() || rule.ports().iter().any(covers))
                    && (rule.from().is_empty()
                        || rule.from().iter().any(|peer| peer.ip_block().is_set()))
            };
            let policies: Vec<_> =
                world.after.within("NetworkPolicy", server.namespace).filter(isolates).collect();
            let Some(policy) = policies.iter().max_by_key(|policy| {
                policy.view::<NetworkPolicy>().pod_selector().node().entries().count()
            }) else {
                continue;
            };
            let probe = world.probe(&backend.reference);
            if policies
                .iter()
                .any(|policy| policy.view::<NetworkPolicy>().ingress().iter().any(admits))
                || probe.result() == "answers"
            {
                continue;
            }
            // The policy that isolates them may be that of every pod in the namespace.
            let opening = json!({
                "apiVersion": "networking.k8s.io/v1",
                "kind": "NetworkPolicy",
                "metadata": {
                    "namespace": server.namespace,
                    "name": format!("{}-webhook-port", server.name())
                },
                "spec": {
                    "podSelector": {
                        "matchLabels": backend.service.map(
                            |it| it.view::<Service>().selector().node().to_json()
                        )
                    },
                    "ingress": [{ "ports": [{ "port": number }] }]
                }
            });
            let is_certain = probe.result() == "unreachable"
                || hook.failures(world).any(|symptom| symptom.is_current);
            let finding = Finding::new(
                hook.severity(is_certain),
                policy,
                policy.view::<NetworkPolicy>().ingress(),
                format!(
                    "it isolates the pods of {server}, and no policy lets the API server reach \
                     their port {number}"
                ),
            )
            .because([
                format!(
                    "{} calls {} at port {}, which leads to that port",
                    hook.config, backend.reference, backend.reference.port
                ),
                hook.describe(),
            ])
            .because(hook.failures(world).take(1))
            .affects(hook.failures(world).map(|symptom| &symptom.subject).chain([&hook.config]));
            out.add(
                finding.fix(
                    Fix::new(format!("add a policy that opens port {number} of these pods alone"))
                        .create(opening),
                ),
            );
        }
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let policy = "{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: only, \
        namespace: op}, spec: {podSelector: {}, ingress: [{ports: [{port: 443, protocol: TCP}]}]}}";
    Case::dump([SERVICE, &webhook(WIDGETS, ""), &server(1), policy]).assert_cured_by(
        &RULE,
        "443, protocol",
        "9443, protocol",
    );
}
