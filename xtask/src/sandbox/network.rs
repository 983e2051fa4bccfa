//! The network: a bridge in the sandbox's own namespace, a veth to each node, and no way out.
//!
//! Nothing has a default route, so a connection to the outside fails at once.

use anyhow::{Context, Result};

use super::layout::{HUB_ADDRESS, NODES, Node, SERVICE_SUBNET};
use crate::files;
use crate::process::{Run, command};

pub fn create_hub() -> Result<()> {
    ip("link set lo up")?;
    // Left to itself, a bridge changes its hardware address as ports join.
    ip("link add hub address 02:00:00:00:00:01 type bridge")?;
    configure("hub", HUB_ADDRESS, NODES)?;
    // Traffic between nodes crosses the bridge untouched by the kube-proxy that runs here.
    sysctl("ipv4/ip_forward", "0")?;
    filter_bridges("0")
}

/// Joins the caller's new network namespace to the hub, where its veth bears the node's name.
pub fn join_hub(node: Node) -> Result<()> {
    let name = node.name();
    ip("link set lo up")?;
    ip(&format!("link add eth0 type veth peer name {name} netns 1"))?;
    command(&format!("nsenter --target 1 --net ip link set {name} master hub up")).run()?;
    configure("eth0", &node.address(), NODES.into_iter().filter(|other| *other != node))?;
    sysctl("ipv4/ip_forward", "1")?;
    sysctl("ipv4/icmp_ratelimit", "0")?;
    // A Service's reply from a pod on the same bridge must pass through NAT on its way back.
    filter_bridges("1")
}

fn configure(device: &str, address: &str, peers: impl IntoIterator<Item = Node>) -> Result<()> {
    ip(&format!("address add {address}/24 dev {device}"))?;
    ip(&format!("link set {device} up"))?;
    // A Service's address must have a route before kube-proxy's rules can replace it.
    ip(&format!("route add {SERVICE_SUBNET} dev {device}"))?;
    peers
        .into_iter()
        .try_for_each(|peer| ip(&format!("route add {} via {}", peer.pod_subnet(), peer.address())))
}

fn filter_bridges(value: &str) -> Result<()> {
    const SETTING: &str = "bridge/bridge-nf-call-iptables";
    sysctl(SETTING, value).or_else(|_| {
        command("modprobe br_netfilter")
            .run()
            .context("the sandbox needs the kernel's br_netfilter")?;
        sysctl(SETTING, value)
    })
}

fn ip(arguments: &str) -> Result<()> {
    command(&format!("ip {arguments}")).run()
}

fn sysctl(name: &str, value: &str) -> Result<()> {
    files::write(format!("/proc/sys/net/{name}"), value)
}
