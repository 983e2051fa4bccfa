//! The API server cannot reach a webhook's pods, though they are ready.

use super::rule::Rule;
use crate::finding::Finding;
use crate::findings::Findings;
use crate::fix::Fix;
use crate::kinds::{KubernetesNode, Service};
use crate::model::Answer;
use crate::model::world::World;
use crate::node::NULL;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "webhook-unreachable",
    summary: "The API server cannot reach a webhook's pods, though they are ready.",
    page: r"Calls time out or are refused. On a private GKE cluster, the firewall lets the control
plane reach only ports 443 and 10250 of the Nodes. On EKS with a network plugin other than
Amazon's, the control plane has no route to pods at all, so the server needs `hostNetwork`. A
refusal means that nothing listens on the Service's target port.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    let has_label = |prefix: &str| {
        world
            .live
            .of("Node")
            .any(|node| node.labels().entries().any(|(key, _)| key.starts_with(prefix)))
    };
    let is_eks = has_label("eks.amazonaws.com/")
        || world
            .live
            .of("Node")
            .any(|node| node.view::<KubernetesNode>().kubelet_version().contains("-eks-"));
    let runs = |name: &str| {
        world
            .live
            .of("DaemonSet")
            .any(|daemon| daemon.name().starts_with(name) && daemon.counts().0 > 0)
    };
    let has_overlay = is_eks
        && !runs("aws-node")
        && ["calico-node", "cilium", "weave-net", "kube-flannel", "canal", "antrea-agent"]
            .into_iter()
            .any(runs);

    for (hook, backend) in world.served_hooks().filter(|(_, backend)| backend.is_up != Answer::No) {
        let probe = world.probe(&backend.reference);
        let Some(server) = backend.servers.first().filter(|_| !out.is_explained(&hook.config))
        else {
            continue;
        };
        let is_network = |message: &str| {
            ["deadline exceeded", "imeout", "refused", "no route", "not allowed", "EOF"]
                .iter()
                .any(|sign| message.contains(sign))
        };
        let seen = hook
            .failures(world)
            .find(|symptom| is_network(symptom.message.rsplit("\": ").next().unwrap_or_default()))
            .map(ToString::to_string);
        let words = matches!(probe.result().text(), "unreachable" | "tls")
            .then(|| format!("a call through the API server met: {}", probe.message()))
            .or(seen);
        let is_cut_off = has_overlay && !server.pod().spec().host_network().is_true();
        let port = backend.target_port(server).map_or(backend.reference.port, |(port, _)| port);
        // Ports need not be declared, but a server that declares some and never mentions this one
        // hardly has it.
        let mut declared =
            server.containers().flat_map(|container| container.ports().iter()).peekable();
        let is_undeclared = backend.port().is_some()
            && declared.peek().is_some()
            && !declared.any(|declared| declared.container_port().int() == Some(port))
            && !server.flags().iter().any(|(_, value, _)| value.ends_with(&port.to_string()));
        if probe.result() == "answers"
            || probe.result() == "not-found"
            || (words.is_none() && !is_cut_off && !is_undeclared)
        {
            continue;
        }
        if let Some(service) =
            backend.service.filter(|_| is_undeclared && (words.is_some() || !is_cut_off))
        {
            let message =
                format!("it sends webhook calls to port {port}, which {server} does not declare");
            let is_certain = hook.failures(world).any(|symptom| symptom.is_current)
                || probe.result() == "unreachable";
            let finding = Finding::new(
                hook.severity(is_certain),
                &service,
                service.view::<Service>().ports(),
                message,
            )
            .because(
                [format!("{} calls it: {}", hook.config, hook.describe())].into_iter().chain(words),
            )
            .affects(hook.failures(world).map(|symptom| &symptom.subject).chain([&hook.config]));
            out.add(finding.fix(Fix::new(
                "set targetPort to the port that the server listens on; \
                or, if it no longer has a webhook, delete the configuration",
            )));
            continue;
        }
        let says = |sign: &str| words.as_ref().is_some_and(|words| words.contains(sign));
        let (cause, fix) = match () {
            () if probe.result() == "tls" => (
                "does not speak TLS there",
                "have the server use TLS on that port, or point the Service at the port that does"
                    .to_owned(),
            ),
            () if says("refused") => (
                "does not listen there",
                "set the Service's targetPort to the port that the server listens on".to_owned(),
            ),
            () if is_cut_off => (
                "is on an overlay network, to which EKS's control plane has no route",
                "set hostNetwork: true on the server, with a port that is free on the Nodes (not \
                 10250)"
                    .to_owned(),
            ),
            () if has_label("cloud.google.com/gke-") => (
                "is behind the firewall of a private GKE cluster",
                format!("allow TCP port {port} from the control plane's range to the Nodes"),
            ),
            () => (
                "does not answer there",
                format!("open TCP port {port} from the control plane to the pods"),
            ),
        };
        let message = format!("the API server cannot call it at port {port}: it {cause}");
        // A probe goes the same way as a real call only where the control plane has no special
        // route for webhooks.
        let is_certain = hook.failures(world).any(|symptom| symptom.is_current)
            || probe.result() == "tls"
            || (says("refused") && probe.is_set());
        let victims = hook.victims(world);
        let finding = Finding::new(hook.severity(is_certain), server, &NULL, message).because(
            [format!("{} calls it: {}", hook.config, hook.describe())].into_iter().chain(words),
        );
        out.add(finding.affects(victims.iter().chain([&hook.config])).fix(Fix::new(fix)));
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let widget = failing_widget(concat!(
        r#"failed calling webhook "guard.example.com":"#,
        r#" Post "https://hooks.op.svc:443/check?timeout=10s": context deadline exceeded"#
    ));
    Case::dump([SERVICE, &webhook(WIDGETS, ""), &server(1), &widget])
        .assert_cured_by(&RULE, "'False'", "'True'");
}
