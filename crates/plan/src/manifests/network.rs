//! The Services through which users come in, and the NetworkPolicies that keep others out.

use serde_json::{Value, json};
use slurmyard_api::access::NetworkPolicies;
use slurmyard_api::labels;
use slurmyard_api::names::Component;
use slurmyard_protocol::port;

use super::merge::merge;
use super::metadata::{exact, selector};
use crate::context::Context;
use crate::input::Kind;
use crate::output::Object;

pub fn objects(cx: &Context) -> Vec<Object> {
    let policies = cx
        .spec
        .network_policies
        .iter()
        .flat_map(|wanted| cx.components().map(|to| policy(cx, wanted, to)));
    let is_open = cx.spec.network_policies.is_none() && cx.has(Component::Database);
    let database = is_open.then(|| policy(cx, &NetworkPolicies::default(), Component::Database));
    [login_service(cx), rest_service(cx)].into_iter().chain(policies).chain(database).collect()
}

fn login_service(cx: &Context) -> Object {
    let wanted = &cx.spec.login.service;
    let mut ssh =
        json!({ "name": "ssh", "port": wanted.port.unwrap_or(22), "targetPort": port::SSH });
    merge(&mut ssh, &json!({ "nodePort": wanted.node_port }));
    let mut spec = json!(wanted.spec.clone().unwrap_or_default());
    (spec["type"], spec["selector"], spec["ports"]) =
        (json!(wanted.kind), selector(cx, Component::Login), json!([ssh]));
    let content = json!({ "metadata": { "annotations": wanted.annotations }, "spec": spec });
    exact(cx, Kind::Service.named(cx.names.component(Component::Login)), content)
}

fn rest_service(cx: &Context) -> Object {
    let http =
        json!({ "name": "http", "port": port::SLURMRESTD, "targetPort": port::USERS_SLURMRESTD });
    let spec = json!({ "selector": selector(cx, Component::Rest), "ports": [http] });
    exact(cx, Kind::Service.named(cx.names.component(Component::Rest)), json!({ "spec": spec }))
}

fn policy(cx: &Context, wanted: &NetworkPolicies, to: Component) -> Object {
    use Component::{Accounting, Controller, Database, Login, Rest, Worker};
    let ours = |components: &[Component]| {
        let among = json!({ "key": labels::COMPONENT, "operator": "In", "values": components });
        json!([{
            "podSelector": {
                "matchLabels": { labels::CLUSTER: cx.names.cluster },
                "matchExpressions": [among]
            }
        }])
    };
    let operator = json!([{
        "namespaceSelector": {
            "matchLabels": { "kubernetes.io/metadata.name": cx.observed.installation.namespace }
        },
        "podSelector": { "matchLabels": { "app.kubernetes.io/name": "slurmyard" } },
    }]);
    // srun listens on any port, for workers and for the controller, and so does MPI.
    let every_port = rule(ours(&[Controller, Login, Worker]), &[]);

    // Only the database has a policy that nobody asked for, and that one leaves its agent as open
    // as the others.
    let askers = if cx.spec.network_policies.is_some() { operator.clone() } else { json!([]) };
    let mut ingress = vec![rule(askers, &[port::AGENT])];
    match to {
        Controller => ingress.push(rule(
            ours(&[Accounting, Controller, Login, Rest, Worker]),
            &[port::SLURMCTLD, port::AGENT],
        )),
        Login => ingress.extend([every_port, rule(json!(wanted.ssh_from), &[port::SSH])]),
        Worker => ingress.push(every_port),
        Rest => {
            ingress.push(rule(operator, &[port::SLURMRESTD, port::USERS_SLURMRESTD]));
            ingress.push(rule(ours(&[Login, Worker]), &[port::USERS_SLURMRESTD]));
            ingress.extend(
                (!wanted.rest_from.is_empty())
                    .then(|| rule(json!(wanted.rest_from), &[port::USERS_SLURMRESTD])),
            );
        }
        Accounting => {
            ingress.push(rule(ours(&[Controller, Login, Rest, Worker]), &[port::SLURMDBD]))
        }
        Database => ingress.push(rule(ours(&[Accounting]), &[port::DATABASE])),
    }
    if !wanted.slurm_from.is_empty() && !matches!(to, Rest | Database) {
        ingress.push(rule(json!(wanted.slurm_from), &[]));
    }
    let spec = json!({
        "podSelector": { "matchLabels": selector(cx, to) },
        "policyTypes": ["Ingress"],
        "ingress": ingress
    });
    exact(cx, Kind::NetworkPolicy.named(cx.names.component(to)), json!({ "spec": spec }))
}

/// No peers means anyone, and no ports every port.
fn rule(from: Value, ports: &[u16]) -> Value {
    let ports: Value = ports.iter().map(|port| json!({ "port": port })).collect();
    [("from", from), ("ports", ports)].into_iter().filter(|(_, list)| *list != json!([])).collect()
}
