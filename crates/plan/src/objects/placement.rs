//! Which Nodes a pod may run on: reading that from its spec as the scheduler does, and narrowing
//! it.

use serde_json::{Value, json};

use crate::observed::{Node, Taint, items, text};

const TERMS: &str =
    "/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms";

/// Whether a pod's node selector and required node affinity choose this Node.
pub fn selects(spec: &Value, name: &str, node: &Node) -> bool {
    let label = |key: &str| node.labels.get(key).map(String::as_str);
    let term = |term: &Value| {
        let (labels, fields) = (items(&term["matchExpressions"]), items(&term["matchFields"]));
        labels.len() + fields.len() > 0
            && labels.iter().all(|rule| satisfies(label(text(&rule["key"])), rule))
            && fields.iter().all(|rule| satisfies(Some(name), rule))
    };
    spec["nodeSelector"]
        .as_object()
        .into_iter()
        .flatten()
        .all(|(key, value)| label(key) == value.as_str())
        && spec.pointer(TERMS).is_none_or(|terms| items(terms).iter().any(term))
}

fn satisfies(value: Option<&str>, rule: &Value) -> bool {
    let listed = items(&rule["values"]).iter().any(|listed| listed.as_str() == value);
    let numbers =
        || Some((value?.parse::<i64>().ok()?, text(&rule["values"][0]).parse::<i64>().ok()?));
    match text(&rule["operator"]) {
        "In" => listed,
        "NotIn" => !listed,
        "Exists" => value.is_some(),
        "DoesNotExist" => value.is_none(),
        "Gt" => numbers().is_some_and(|(value, bound)| value > bound),
        "Lt" => numbers().is_some_and(|(value, bound)| value < bound),
        _ => false,
    }
}

/// Whether the Node's taints let a new pod in.
pub fn tolerates(spec: &Value, node: &Node) -> bool {
    let tolerated = |taint: &Taint| {
        items(&spec["tolerations"]).iter().any(|toleration| {
            let unset_or =
                |field: &str, value: &str| ["", value].contains(&text(&toleration[field]));
            unset_or("key", &taint.key)
                && unset_or("effect", &taint.effect)
                && (toleration["operator"] == "Exists" || text(&toleration["value"]) == taint.value)
        })
    };
    node.taints.iter().all(|taint| taint.effect == "PreferNoSchedule" || tolerated(taint))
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
    spec["affinity"]["nodeAffinity"]["requiredDuringSchedulingIgnoredDuringExecution"]["nodeSelectorTerms"] =
        json!(terms);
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
        assert!(selects(&more_than("4"), "a", &gpu_node()));
        assert!(!selects(&more_than("4"), "b", &gpu_node()));
        assert!(!selects(&more_than("8"), "a", &gpu_node()));
        assert!(!selects(&json!({ "nodeSelector": { "gpus": "4" } }), "a", &gpu_node()));
    }

    #[test]
    fn tolerations() {
        let with =
            |toleration: Value| tolerates(&json!({ "tolerations": [toleration] }), &gpu_node());
        assert!(with(json!({ "operator": "Exists" })));
        assert!(with(json!({ "key": "gpu", "value": "yes" })));
        assert!(!with(json!({ "key": "gpu", "value": "no" })));
        assert!(!with(json!({ "key": "gpu", "operator": "Exists", "effect": "NoExecute" })));
    }
}
