//! The Services through which users come in, and the NetworkPolicies that keep others out.

use serde_json::{Value, json};
use slurmyard_api::access::{NetworkPolicies, Service};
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
    let services = [ssh_service(cx, None, &cx.spec.login.service), rest_service(cx)].into_iter();
    let of_sets =
        cx.spec.login_sets.iter().map(|(name, it)| ssh_service(cx, Some(name), &it.service));
    services.chain(of_sets).chain(policies).chain(database).collect()
}

fn ssh_service(cx: &Context, login_set: Option<&str>, wanted: &Service) -> Object {
    let (name, mut pods) = match login_set {
        Some(set) => (cx.names.login_set(set), selector(cx, Component::LoginSet)),
        None => (cx.names.component(Component::Login), selector(cx, Component::Login)),
    };
    merge(&mut pods, &json!({ labels::LOGIN_SET: login_set }));
    service(cx, name, pods, wanted, json!({ "name": "ssh", "port": 22, "targetPort": port::SSH }))
}

/// The one for browsers, and the one through which the console reaches the login pods.
pub fn console_services(cx: &Context, wanted: &Service) -> [Object; 2] {
    let (console, login) = (selector(cx, Component::Console), selector(cx, Component::Login));
    let http = json!({ "name": "http", "port": 80, "targetPort": port::CONSOLE });
    let agent = json!({ "name": "agent", "port": port::AGENT });
    [
        service(cx, cx.names.component(Component::Console), console, wanted, http),
        service(cx, cx.names.console_login(), login, &Service::default(), agent),
    ]
}

fn service(cx: &Context, name: String, pods: Value, wanted: &Service, mut port: Value) -> Object {
    wanted.port.into_iter().for_each(|number| port["port"] = json!(number));
    merge(&mut port, &json!({ "nodePort": wanted.node_port }));
    let mut spec = json!(wanted.spec.clone().unwrap_or_default());
    (spec["type"], spec["selector"], spec["ports"]) = (json!(wanted.kind), pods, json!([port]));
    let content = json!({ "metadata": { "annotations": wanted.annotations }, "spec": spec });
    exact(cx, Kind::Service.named(name), content)
}

fn rest_service(cx: &Context) -> Object {
    let http =
        json!({ "name": "http", "port": port::SLURMRESTD, "targetPort": port::USERS_SLURMRESTD });
    let spec = json!({ "selector": selector(cx, Component::Rest), "ports": [http] });
    exact(cx, Kind::Service.named(cx.names.component(Component::Rest)), json!({ "spec": spec }))
}

fn policy(cx: &Context, wanted: &NetworkPolicies, to: Component) -> Object {
    use Component::{Accounting, Console, Controller, Database, Login, LoginSet, Rest, Worker};
    let ours = |components: &[Component]| {
        let sets = (components.contains(&Login) && cx.has(LoginSet)).then_some(&LoginSet);
        let components = Vec::from_iter(components.iter().chain(sets));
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
        Console => ingress.push(rule(json!(wanted.console_from), &[port::CONSOLE])),
        Login | LoginSet => {
            ingress.extend([every_port, rule(json!(wanted.ssh_from), &[port::SSH])])
        }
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
    match to {
        Login if cx.has(Console) => ingress.push(rule(ours(&[Console]), &[port::AGENT])),
        // A notebook listens on any port.
        Worker if cx.has(Console) => ingress.push(rule(ours(&[Console]), &[])),
        _ => {}
    }
    if !wanted.slurm_from.is_empty() && !matches!(to, Console | Database | Rest) {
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
