//! Merging a partial pod over a whole one, as `kubectl patch` does.

use serde_json::Value;

use crate::input::items;

/// The field that identifies an item in each list that merges. Every other list is replaced.
fn merge_key(list: &str) -> Option<&'static str> {
    Some(match list {
        "containers" | "initContainers" | "env" | "volumes" | "imagePullSecrets"
        | "resourceClaims" => "name",
        "volumeMounts" => "mountPath",
        "volumeDevices" => "devicePath",
        "ports" => "containerPort",
        "hostAliases" => "ip",
        _ => return None,
    })
}

/// A null removes a field, and `$patch: delete` an item.
pub fn merge(base: &mut Value, patch: &Value) {
    merge_field("", base, patch);
}

fn merge_field(name: &str, base: &mut Value, patch: &Value) {
    match (base, patch, merge_key(name)) {
        (Value::Object(base), Value::Object(patch), _) => {
            for (field, value) in patch {
                match base.get_mut(field) {
                    _ if value.is_null() => _ = base.remove(field),
                    Some(old) => merge_field(field, old, value),
                    None => _ = base.insert(field.clone(), value.clone()),
                }
            }
        }
        (Value::Array(base), Value::Array(patch), Some(key)) => {
            for item in patch {
                match base.iter().position(|old| old[key] == item[key]) {
                    _ if item["$patch"] == "delete" => base.retain(|old| old[key] != item[key]),
                    // A volume or a variable has one source, so the new one takes the old one's
                    // place.
                    Some(index) if matches!(name, "volumes" | "env") => base[index] = item.clone(),
                    Some(index) => merge(&mut base[index], item),
                    None => base.push(item.clone()),
                }
            }
        }
        (base, ..) => *base = patch.clone(),
    }
}

/// Adds to a list that may not be there yet.
pub fn append(list: &mut Value, more: impl IntoIterator<Item = Value>) {
    *list = items(list).iter().cloned().chain(more).collect();
}

/// Whether everything in `part` is in `whole`, which may have defaults and other writers' fields
/// besides.
pub fn contains(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (_, Value::Object(part)) => {
            part.iter().all(|(field, value)| contains(&whole[field], value))
        }
        (Value::Array(whole), Value::Array(part)) => {
            part.iter().all(|part| whole.iter().any(|whole| contains(whole, part)))
        }
        _ => whole == part,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn merges_as_kubernetes_users_expect() {
        let mut pod = json!({
            "enableServiceLinks": true,
            "priorityClassName": "high",
            "tolerations": [{ "key": "old" }],
            "volumes": [{ "name": "run", "emptyDir": {} }, { "name": "spare", "emptyDir": {} }],
            "containers": [{
                "name": "slurmd",
                "image": "a",
                "env": [{ "name": "A", "valueFrom": {} }, { "name": "B" }]
            }],
        });
        let template = json!({
            "enableServiceLinks": false,
            "priorityClassName": null,
            "tolerations": [{ "key": "new" }],
            "volumes": [
                { "name": "run", "hostPath": { "path": "/x" } },
                { "name": "spare", "$patch": "delete" }
            ],
            "containers": [
                { "name": "sidecar" }, { "name": "slurmd", "env": [{ "name": "A", "value": "1" }] }
            ],
        });
        merge(&mut pod, &template);
        let expected = json!({
            "enableServiceLinks": false,
            "tolerations": [{ "key": "new" }],
            "volumes": [{ "name": "run", "hostPath": { "path": "/x" } }],
            "containers": [
                {
                    "name": "slurmd",
                    "image": "a",
                    "env": [{ "name": "A", "value": "1" }, { "name": "B" }]
                },
                { "name": "sidecar" },
            ],
        });
        assert_eq!(pod, expected);
    }
}
