//! A model of a network plugin: it enforces one namespace's ingress NetworkPolicies as they are
//! now.
//!
//! The rules go into each pod's own network namespace, so they end with the pod and never meet an
//! address that has been reused.

mod rules;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use self::rules::Objects;
use super::layout::Node;
use super::presence;
use crate::json::text;
use crate::process::{Run, command};

pub fn enforce(namespace: &str) -> Result<()> {
    presence::require_inside()?;
    let objects = Objects {
        namespaces: list(&["namespaces"])?,
        pods: list(&["pods", "--all-namespaces", "--field-selector=status.phase=Running"])?,
        policies: list(&["networkpolicies", "--namespace", namespace])?,
    };
    ensure!(
        objects.namespaces.iter().any(|known| known["metadata"]["name"] == namespace),
        "there is no namespace {namespace}"
    );
    let ours = objects.pods.iter().filter(|pod| pod["metadata"]["namespace"] == namespace);
    for pod in ours.filter(|pod| pod["spec"]["hostNetwork"] != true) {
        let name = text(&pod["metadata"]["name"]);
        let Some(process) = process_at(text(&pod["status"]["podIP"]))? else {
            ensure!(
                !pod["metadata"]["deletionTimestamp"].is_null(),
                "cannot find the network of pod {name}"
            );
            continue;
        };
        let admitted = objects.admitted_to(pod)?;
        let node = Node::named(text(&pod["spec"]["nodeName"]))?;
        command(&format!("nsenter --target {process} --net iptables-restore"))
            .input(&table(node, admitted.as_deref()))?
            .run()
            .with_context(|| format!("cannot set the rules of pod {name}"))?;
        println!("{name} {}", if admitted.is_some() { "isolated" } else { "open" });
    }
    Ok(())
}

fn list(arguments: &[&str]) -> Result<Vec<Value>> {
    let mut list: Value =
        serde_json::from_str(&command("kubectl get --output json").args(arguments).read()?)?;
    Ok(serde_json::from_value(list["items"].take())?)
}

/// A process whose network namespace has this address.
fn process_at(address: &str) -> Result<Option<u32>> {
    let local = format!("|-- {address} /32 host LOCAL");
    let has_address = |process: &u32| {
        let routes =
            std::fs::read_to_string(format!("/proc/{process}/net/fib_trie")).unwrap_or_default();
        routes.split_whitespace().collect::<Vec<_>>().join(" ").contains(&local)
    };
    let entries = std::fs::read_dir("/proc").context("cannot list /proc")?;
    Ok(entries.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok()).find(has_address))
}

/// A pod's whole filter table.
fn table(node: Node, admitted: Option<&[String]>) -> String {
    let mut lines = vec!["*filter".to_owned()];
    if let Some(admitted) = admitted {
        let always = [
            "-i lo".to_owned(),
            "-m conntrack --ctstate ESTABLISHED,RELATED".to_owned(),
            // Connections that are older than the rules are unknown to conntrack.
            "-p tcp ! --syn".to_owned(),
            format!("-s {},{}", node.address(), node.pod_gateway()),
        ];
        lines
            .extend(always.iter().chain(admitted).map(|rule| format!("-A INPUT {rule} -j ACCEPT")));
        // Unlike a drop this needs no timeout, and unlike a reset it differs from a closed port.
        lines.push("-A INPUT -j REJECT --reject-with icmp-admin-prohibited".to_owned());
    }
    lines.join("\n") + "\nCOMMIT\n"
}
