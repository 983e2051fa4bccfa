//! What NetworkPolicies admit to a pod, as iptables matches.

use std::net::Ipv4Addr;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::json::{items, text};

pub struct Objects {
    pub namespaces: Vec<Value>,
    pub pods: Vec<Value>,
    /// Those of one namespace.
    pub policies: Vec<Value>,
}

impl Objects {
    /// `None` if no policy selects the pod, which then admits everything.
    pub fn admitted_to(&self, pod: &Value) -> Result<Option<Vec<String>>> {
        let mut admitted: Option<Vec<String>> = None;
        for policy in
            self.policies.iter().filter(|policy| selects(&policy["spec"]["podSelector"], pod))
        {
            ensure!(
                items(&policy["spec"]["policyTypes"]).iter().all(|kind| kind == "Ingress"),
                "the sandbox models ingress only, and the policy {} limits egress",
                policy["metadata"]["name"]
            );
            let admitted = admitted.get_or_insert_default();
            for rule in items(&policy["spec"]["ingress"]) {
                let ports = any_of(&rule["ports"], |port| Ok(destinations(port, pod)))?;
                for source in any_of(&rule["from"], |peer| self.sources(peer, policy))? {
                    admitted.extend(
                        ports.iter().map(|port| format!("{source} {port}").trim().to_owned()),
                    );
                }
            }
        }
        Ok(admitted)
    }

    fn sources(&self, peer: &Value, policy: &Value) -> Result<Vec<String>> {
        if let Some(block) = peer.get("ipBlock") {
            return block_sources(block);
        }
        let in_scope = |name: &Value| match peer.get("namespaceSelector") {
            Some(selector) => self
                .namespaces
                .iter()
                .any(|found| found["metadata"]["name"] == *name && selects(selector, found)),
            None => *name == policy["metadata"]["namespace"],
        };
        let pods = self.pods.iter().filter(|pod| {
            pod["spec"]["hostNetwork"] != true
                && in_scope(&pod["metadata"]["namespace"])
                && selects(&peer["podSelector"], pod)
        });
        Ok(pods
            .filter_map(|pod| pod["status"]["podIP"].as_str())
            .map(|ip| format!("-s {ip}"))
            .collect())
    }
}

/// The matches for each item of a list. An empty list means everything.
fn any_of(list: &Value, matches: impl Fn(&Value) -> Result<Vec<String>>) -> Result<Vec<String>> {
    if items(list).is_empty() {
        return Ok(vec![String::new()]);
    }
    Ok(items(list).iter().map(matches).collect::<Result<Vec<_>>>()?.concat())
}

fn block_sources(block: &Value) -> Result<Vec<String>> {
    let cidr = text(&block["cidr"]);
    // The sandbox has no IPv6.
    if cidr.contains(':') {
        return Ok(Vec::new());
    }
    let mut source = format!("-s {cidr}");
    for except in items(&block["except"]) {
        let (address, length) =
            text(except).split_once('/').with_context(|| format!("{except} is no CIDR"))?;
        let hosts = u32::MAX.checked_shr(length.parse()?).unwrap_or(0);
        let first = address.parse::<Ipv4Addr>()?.to_bits() & !hosts;
        let [first, last] = [first, first | hosts].map(Ipv4Addr::from_bits);
        source += &format!(" -m iprange ! --src-range {first}-{last}");
    }
    Ok(vec![source])
}

fn destinations(port: &Value, pod: &Value) -> Vec<String> {
    let protocol = format!("-p {}", text(&port["protocol"]).to_lowercase());
    match &port["port"] {
        Value::Null => vec![protocol],
        Value::String(name) => items(&pod["spec"]["containers"])
            .iter()
            .flat_map(|container| items(&container["ports"]))
            .filter(|declared| {
                declared["name"] == *name && declared["protocol"] == port["protocol"]
            })
            .map(|declared| format!("{protocol} --dport {}", declared["containerPort"]))
            .collect(),
        first => {
            vec![format!("{protocol} --dport {first}:{}", port.get("endPort").unwrap_or(first))]
        }
    }
}

fn selects(selector: &Value, object: &Value) -> bool {
    let labels = &object["metadata"]["labels"];
    let holds = |expression: &Value| {
        let value = &labels[text(&expression["key"])];
        match text(&expression["operator"]) {
            "In" => items(&expression["values"]).contains(value),
            "NotIn" => !items(&expression["values"]).contains(value),
            "Exists" => !value.is_null(),
            _does_not_exist => value.is_null(),
        }
    };
    selector["matchLabels"]
        .as_object()
        .into_iter()
        .flatten()
        .all(|(key, value)| labels[key] == *value)
        && items(&selector["matchExpressions"]).iter().all(holds)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// What a policy in `lab` admits to the first of three pods.
    fn admitted(spec: Value) -> Result<Option<Vec<String>>> {
        let ports = json!([{"name": "ssh", "protocol": "TCP", "containerPort": 2222}]);
        let pod = |(namespace, role, ip)| {
            json!({
                "metadata": {"namespace": namespace, "labels": {"role": role}},
                "spec": {"containers": [{"ports": ports}]},
                "status": {"podIP": ip},
            })
        };
        let objects = Objects {
            namespaces: ["lab", "ops"]
                .map(|name| json!({"metadata": {"name": name, "labels": {"team": name}}}))
                .into(),
            pods: [
                ("lab", "login", "10.0.0.1"),
                ("lab", "worker", "10.0.0.2"),
                ("ops", "worker", "10.0.0.3"),
            ]
            .map(pod)
            .into(),
            policies: vec![json!({"metadata": {"name": "test", "namespace": "lab"}, "spec": spec})],
        };
        objects.admitted_to(&objects.pods[0])
    }

    fn by_rule(rule: Value) -> Vec<String> {
        admitted(json!({"ingress": [rule]})).unwrap().unwrap()
    }

    #[test]
    fn only_a_selected_pod_is_isolated() {
        assert_eq!(
            admitted(json!({"podSelector": {"matchLabels": {"role": "worker"}}})).unwrap(),
            None
        );
        assert_eq!(admitted(json!({"podSelector": {}})).unwrap(), Some(vec![]));
        assert_eq!(by_rule(json!({})), [""]);
    }

    #[test]
    fn peers_are_in_the_policys_namespace_unless_it_selects_others() {
        let role = |operator| {
            json!({
                "matchExpressions": [{"key": "role", "operator": operator, "values": ["worker"]}]
            })
        };
        for (peer, sources) in [
            (json!({"podSelector": role("In")}), "-s 10.0.0.2"),
            (json!({"podSelector": role("NotIn")}), "-s 10.0.0.1"),
            (json!({"podSelector": role("Exists")}), "-s 10.0.0.1,-s 10.0.0.2"),
            (
                json!({"podSelector": role("In"), "namespaceSelector": {}}),
                "-s 10.0.0.2,-s 10.0.0.3",
            ),
            (json!({"namespaceSelector": {"matchLabels": {"team": "ops"}}}), "-s 10.0.0.3"),
            (
                json!({"ipBlock": {"cidr": "10.0.0.0/8", "except": ["10.1.0.0/16"]}}),
                "-s 10.0.0.0/8 -m iprange ! --src-range 10.1.0.0-10.1.255.255",
            ),
        ] {
            assert_eq!(by_rule(json!({"from": [peer]})).join(","), sources, "{peer}");
        }
        assert!(by_rule(json!({"from": [{"podSelector": role("DoesNotExist")}]})).is_empty());
    }

    #[test]
    fn ports_are_numbers_ranges_or_the_pods_names() {
        let ports = json!([
            {"protocol": "TCP", "port": "ssh"},
            {"protocol": "TCP", "port": "absent"},
            {"protocol": "TCP", "port": 80, "endPort": 90},
            {"protocol": "UDP"},
        ]);
        assert_eq!(
            by_rule(json!({"ports": ports})),
            ["-p tcp --dport 2222", "-p tcp --dport 80:90", "-p udp"]
        );
    }

    #[test]
    fn egress_is_refused_and_not_ignored() {
        let error = admitted(json!({"policyTypes": ["Ingress", "Egress"]})).unwrap_err();
        assert!(error.to_string().contains("ingress only"), "{error}");
    }
}
