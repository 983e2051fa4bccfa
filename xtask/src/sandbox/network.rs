//! The network: a bridge in the sandbox's own namespace, a veth to each node, and no way out.
//!
//! Nothing has a default route, so a connection to the outside fails at once.

use anyhow::{Context, Result};

use super::layout::{Node, by_family, hub_address, is_ipv6, possible_nodes, service_subnet};
use crate::files;
use crate::process::{Run, command};

pub fn create_hub() -> Result<()> {
    ip("link set lo up")?;
    // Left to itself, a bridge changes its hardware address as ports join.
    ip("link add hub address 02:00:00:00:00:01 type bridge")?;
    configure("hub", hub_address(), possible_nodes())?;
    // Traffic between nodes crosses the bridge untouched by the kube-proxy that runs here.
    forward("0")?;
    filter_bridges("0")
}

/// Joins the caller's new network namespace to the hub, where its veth bears the node's name.
pub fn join_hub(node: Node) -> Result<()> {
    let name = node.name();
    ip("link set lo up")?;
    ip(&format!("link add eth0 type veth peer name {name} netns 1"))?;
    command(&format!("nsenter --target 1 --net ip link set {name} master hub up")).run()?;
    configure("eth0", &node.address(), possible_nodes().filter(|other| *other != node))?;
    forward("1")?;
    sysctl("ipv4/icmp_ratelimit", "0")?;
    // A Service's reply from a pod on the same bridge must pass through NAT on its way back.
    filter_bridges("1")
}

fn configure(device: &str, address: &str, peers: impl IntoIterator<Item = Node>) -> Result<()> {
    if is_ipv6() {
        // Looking for a duplicate would keep each new address unusable for a second or two.
        for devices in ["default", device] {
            sysctl(&format!("ipv6/conf/{devices}/accept_dad"), "0")?;
        }
    }
    ip(&format!("address add {address}/{} dev {device}", by_family(24, 64)))?;
    ip(&format!("link set {device} up"))?;
    // A Service's address must have a route before kube-proxy's rules can replace it.
    ip(&format!("route add {} dev {device}", service_subnet()))?;
    peers
        .into_iter()
        .try_for_each(|peer| ip(&format!("route add {} via {}", peer.pod_subnet(), peer.address())))
}

fn forward(value: &str) -> Result<()> {
    sysctl(by_family("ipv4/ip_forward", "ipv6/conf/all/forwarding"), value)
}

fn filter_bridges(value: &str) -> Result<()> {
    let setting = by_family("bridge/bridge-nf-call-iptables", "bridge/bridge-nf-call-ip6tables");
    sysctl(setting, value).or_else(|_| {
        command("modprobe br_netfilter")
            .run()
            .context("the sandbox needs the kernel's br_netfilter")?;
        sysctl(setting, value)
    })
}

fn ip(arguments: &str) -> Result<()> {
    command(&format!("ip {arguments}")).run()
}

fn sysctl(name: &str, value: &str) -> Result<()> {
    files::write(format!("/proc/sys/net/{name}"), value)
}
