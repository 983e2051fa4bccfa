//! Which Nodes a pod may run on: reading that from its spec as the scheduler does, and narrowing
//! it.

use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::{NodeSelectorRequirement, NodeSelectorTerm, Toleration};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::input::{Node, Taint, items};

const TERMS: &str =
    "/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms";

#[derive(Default)]
pub struct Placement {
    pub node_selector: BTreeMap<String, String>,
    terms: Option<Vec<NodeSelectorTerm>>,
    pub tolerations: Vec<Toleration>,
}

impl Placement {
    pub fn of(spec: &Value) -> Self {
        Self {
            node_selector: BTreeMap::deserialize(&spec["nodeSelector"]).unwrap_or_default(),
            terms: spec.pointer(TERMS).map(|terms| Vec::deserialize(terms).unwrap_or_default()),
            tolerations: Vec::deserialize(&spec["tolerations"]).unwrap_or_default(),
        }
    }

    /// Whether the node selector and the required node affinity choose this Node.
    pub fn selects(&self, name: &str, node: &Node) -> bool {
        let label = |key: &str| node.labels.get(key).map(String::as_str);
        let matches = |term: &NodeSelectorTerm| {
            let labels =
                term.match_expressions.iter().flatten().map(|rule| (label(&rule.key), rule));
            let fields = term.match_fields.iter().flatten().map(|rule| (Some(name), rule));
            let mut rules = labels.chain(fields).peekable();
            rules.peek().is_some() && rules.all(|(value, rule)| satisfies(value, rule))
        };
        self.node_selector.iter().all(|(key, value)| label(key) == Some(value))
            && self.terms.as_ref().is_none_or(|terms| terms.iter().any(matches))
    }

    /// Whether the Node's taints let a new pod in.
    pub fn tolerates(&self, node: &Node) -> bool {
        self.tolerates_with(&Self::default(), node)
    }

    /// The same for a pod that also has the tolerations of `other`.
    pub fn tolerates_with(&self, other: &Self, node: &Node) -> bool {
        let unset_or = |field: &Option<String>, value: &str| {
            ["", value].contains(&field.as_deref().unwrap_or_default())
        };
        let is_tolerated = |taint: &Taint| {
            self.tolerations.iter().chain(&other.tolerations).any(|it| {
                unset_or(&it.key, &taint.key)
                    && unset_or(&it.effect, &taint.effect)
                    && (it.operator.as_deref() == Some("Exists")
                        || it.value.as_deref().unwrap_or_default() == taint.value)
            })
        };
        node.taints.iter().all(|taint| taint.effect == "PreferNoSchedule" || is_tolerated(taint))
    }
}

fn satisfies(value: Option<&str>, rule: &NodeSelectorRequirement) -> bool {
    let values = rule.values.as_deref().unwrap_or_default();
    let listed = values.iter().any(|listed| Some(listed.as_str()) == value);
    let numbers = || Some((value?.parse::<i64>().ok()?, values.first()?.parse::<i64>().ok()?));
    match rule.operator.as_str() {
        "In" => listed,
        "NotIn" => !listed,
        "Exists" => value.is_some(),
        "DoesNotExist" => value.is_none(),
        "Gt" => numbers().is_some_and(|(value, bound)| value > bound),
        "Lt" => numbers().is_some_and(|(value, bound)| value < bound),
        _ => false,
    }
}

/// Demands, on top of what the pod already asks, that its Node's name is (`In`) or is not (`NotIn`)
/// this one.
pub fn restrict(spec: &mut Value, operator: &str, node: &str) {
    let mut terms =
        spec.pointer(TERMS).map_or_else(|| vec![json!({})], |terms| items(terms).to_vec());
    for term in terms.iter_mut().filter(|term| term.is_object()) {
        let mut fields = items(&term["matchFields"]).to_vec();
        fields.push(json!({ "key": "metadata.name", "operator": operator, "values": [node] }));
        term["matchFields"] = json!(fields);
    }
    let affinity = &mut spec["affinity"]["nodeAffinity"];
    affinity["requiredDuringSchedulingIgnoredDuringExecution"]["nodeSelectorTerms"] = json!(terms);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gpu_node() -> Node {
        let taint = Taint { key: "gpu".into(), value: "yes".into(), effect: "NoSchedule".into() };
        Node {
            labels: [("gpus".to_owned(), "8".to_owned())].into(),
            taints: vec![taint],
            ..Node::default()
        }
    }

    #[test]
    fn narrowing_keeps_the_users_own_affinity() {
        let more_than = |count: &str| {
            let rule = json!({ "key": "gpus", "operator": "Gt", "values": [count] });
            let required = json!({ "nodeSelectorTerms": [{ "matchExpressions": [rule] }] });
            let mut spec = json!({
                "affinity": {
                    "nodeAffinity": { "requiredDuringSchedulingIgnoredDuringExecution": required }
                }
            });
            restrict(&mut spec, "In", "a");
            spec
        };
        let selects = |spec: &Value, name, node: &Node| Placement::of(spec).selects(name, node);
        assert!(selects(&more_than("4"), "a", &gpu_node()));
        assert!(!selects(&more_than("4"), "b", &gpu_node()));
        assert!(!selects(&more_than("8"), "a", &gpu_node()));
        assert!(!selects(&json!({ "nodeSelector": { "gpus": "4" } }), "a", &gpu_node()));
    }

    #[test]
    fn tolerations() {
        let with = |toleration: Value| {
            Placement::of(&json!({ "tolerations": [toleration] })).tolerates(&gpu_node())
        };
        assert!(with(json!({ "operator": "Exists" })));
        assert!(with(json!({ "key": "gpu", "value": "yes" })));
        assert!(!with(json!({ "key": "gpu", "value": "no" })));
        assert!(!with(json!({ "key": "gpu", "operator": "Exists", "effect": "NoExecute" })));
    }
}
