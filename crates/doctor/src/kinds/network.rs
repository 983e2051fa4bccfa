//! Services, their endpoints, Ingresses and NetworkPolicies.

use super::meta::Selector;
use crate::node::Node;
use crate::view::{Flag, Int, List, Map, Text, views};

views! {
    Service {
        kind: Text = "spec"."type",
        selector: Map<Text> = "spec"."selector",
        ports: List<ServicePort> = "spec"."ports",
        cluster_ip: Text = "spec"."clusterIP",
        publishes_not_ready: Flag = "spec"."publishNotReadyAddresses",
        load_balancer_class: Text = "spec"."loadBalancerClass",
        addresses: List<Node> = "status"."loadBalancer"."ingress",
    }
    /// A GatewayClass or an IngressClass.
    Class {
        controller: Text = "spec"."controllerName" | "spec"."controller",
    }
    /// The target is a number or a name.
    ServicePort {
        port: Int = "port",
        target_port: Node = "targetPort" | "port",
    }
    Ingress {
        class: Text = "spec"."ingressClassName"
            | "metadata"."annotations"."kubernetes.io/ingress.class",
        rules: List<HostRule> = "spec"."rules",
        addresses: List<Node> = "status"."loadBalancer"."ingress",
    }
    HostRule {
        host: Text = "host",
        paths: List<HostPath> = "http"."paths",
    }
    HostPath {
        service: Text = "backend"."service"."name",
    }
    EndpointSlice {
        endpoints: List<Endpoint> = "endpoints",
    }
    Endpoint {
        ready: Flag = "conditions"."ready",
    }
    Endpoints {
        subsets: List<Subset> = "subsets",
    }
    Subset {
        addresses: List<Node> = "addresses",
    }
    NetworkPolicy {
        policy_types: List<Text> = "spec"."policyTypes",
        pod_selector: Selector = "spec"."podSelector",
        ingress: List<IngressRule> = "spec"."ingress",
    }
    IngressRule {
        ports: List<PolicyPort> = "ports",
        from: List<Peer> = "from",
    }
    /// The port is a number or a name.
    PolicyPort {
        protocol: Text = "protocol",
        port: Node = "port",
        end_port: Int = "endPort",
    }
    Peer {
        ip_block: Node = "ipBlock",
    }
}
