//! What a namespace's LimitRanges do to a container's CPU, memory and disk.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use slurmyard_api::pod::Resources;
use slurmyard_api::quantity::Quantity;

use super::json::items;

const RESOURCES: [&str; 3] = ["cpu", "memory", "ephemeral-storage"];

/// One entry of the type `Container`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Entry {
    default: BTreeMap<String, Quantity>,
    default_request: BTreeMap<String, Quantity>,
    min: BTreeMap<String, Quantity>,
    max: BTreeMap<String, Quantity>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LimitRange(Vec<Entry>);

impl From<&Value> for LimitRange {
    fn from(object: &Value) -> Self {
        let all = items(&object["spec"]["limits"]).iter().filter(|it| it["type"] == "Container");
        Self(all.filter_map(|entry| Entry::deserialize(entry).ok()).collect())
    }
}

impl<'a> FromIterator<&'a Self> for LimitRange {
    fn from_iter<I: IntoIterator<Item = &'a Self>>(ranges: I) -> Self {
        Self(ranges.into_iter().flat_map(|range| range.0.clone()).collect())
    }
}

impl LimitRange {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Writes down the limits that admission would add, so that Slurm is told the real size. A
    /// request above the default limit becomes the limit, as the pod would otherwise be refused.
    pub fn fill(&self, resources: &mut Resources) {
        for name in RESOURCES {
            let entry = self.0.iter().find(|entry| entry.default.contains_key(name));
            let Some(entry) = entry.filter(|_| !resources.limits.contains_key(name)) else {
                continue;
            };
            let default = &entry.default[name];
            let request = resources
                .requests
                .entry(name.into())
                .or_insert_with(|| entry.default_request.get(name).unwrap_or(default).clone());
            let limit = if request.value() > default.value() { &*request } else { default };
            resources.limits.insert(name.into(), limit.clone());
        }
    }

    /// The amount nearest to `wanted` that a container may have.
    pub fn nearest(&self, name: &str, wanted: Quantity) -> Quantity {
        let within = |amount: Quantity, entry: &Entry| {
            let too_little = entry.min.get(name).filter(|min| min.value() > amount.value());
            let too_much = entry.max.get(name).filter(|max| max.value() < amount.value());
            too_little.or(too_much).cloned().unwrap_or(amount)
        };
        self.0.iter().fold(wanted, within)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn range() -> LimitRange {
        LimitRange::from(&json!({ "spec": { "limits": [
            { "type": "Pod", "max": { "cpu": "1m" } },
            {
                "type": "Container",
                "default": { "cpu": "2", "memory": "1Gi" },
                "defaultRequest": { "cpu": "100m", "memory": "1Gi" },
                "min": { "memory": "256Mi" },
                "max": { "cpu": "8" },
            },
        ] } }))
    }

    #[test]
    fn only_a_missing_limit_is_filled_in_and_never_below_the_request() {
        for (own, filled) in [
            (
                json!({}),
                json!({
                    "requests": { "cpu": "100m", "memory": "1Gi" },
                    "limits": { "cpu": "2", "memory": "1Gi" }
                }),
            ),
            (
                json!({ "requests": { "cpu": "4" }, "limits": { "memory": "3Gi" } }),
                json!({ "requests": { "cpu": "4" }, "limits": { "cpu": "4", "memory": "3Gi" } }),
            ),
        ] {
            let mut resources = Resources::deserialize(own).unwrap();
            range().fill(&mut resources);
            assert_eq!(json!(resources), filled);
        }
    }

    #[test]
    fn an_amount_is_brought_within_the_bounds() {
        let nearest = |name, amount: &str| range().nearest(name, amount.parse().unwrap());
        let found = [nearest("memory", "16Mi"), nearest("cpu", "9"), nearest("cpu", "1")];
        assert_eq!(json!(found), json!(["256Mi", "8", "1"]));
    }
}
