//! The API reference, as Markdown.

use serde_json::Value;

use crate::schema;

pub fn page(crds: &[Value]) -> String {
    let mut page = String::from(
        "# API reference\n\nEvery kind is namespaced, in `slurmyard.dev/v1`, and listed by \
         `kubectl get slurmyard`. `kubectl explain` shows the same text.\nA field is optional \
         unless it is marked as required. In a field's path, `[]` is an item of a list and `*` a \
         key of a map.\n",
    );
    for crd in crds {
        let (names, properties) = (&crd["spec"]["names"], &schema(crd)["properties"]);
        let (kind, short) = (text(&names["kind"]), text(&names["shortNames"][0]));
        page += &format!(
            "\n## {kind}\n\n{}\n\nShort name: `{short}`.\n",
            text(&properties["spec"]["description"])
        );
        for part in ["spec", "status"] {
            page += &format!("\n| Field of `{part}` | Type | Meaning |\n| --- | --- | --- |\n");
            rows(&properties[part], "", &mut page);
        }
    }
    page
}

fn rows(schema: &Value, prefix: &str, page: &mut String) {
    for (name, field) in schema["properties"].as_object().into_iter().flatten() {
        let required = schema["required"]
            .as_array()
            .is_some_and(|required| required.iter().any(|field| field == name));
        let note = if required { ", required" } else { "" };
        let meaning = text(&field["description"]).replace('|', r"\|");
        *page += &format!("| `{prefix}{name}` | {}{note} | {meaning} |\n", type_name(field));
        // Conditions have the fields that they have everywhere in Kubernetes.
        if name != "conditions" {
            rows(field, &format!("{prefix}{name}."), page);
            rows(&field["items"], &format!("{prefix}{name}[]."), page);
            rows(&field["additionalProperties"], &format!("{prefix}{name}.*."), page);
        }
    }
}

fn type_name(field: &Value) -> String {
    match (field["enum"].as_array(), field["type"].as_str()) {
        (Some(variants), _) => {
            Vec::from_iter(variants.iter().map(|variant| format!("`{}`", text(variant))))
                .join(" / ")
        }
        (_, Some("array")) => format!("list of {}", type_name(&field["items"])),
        (_, Some("object")) if field["additionalProperties"].is_object() => {
            format!("map of {}", type_name(&field["additionalProperties"]))
        }
        (_, Some(name)) => name.to_owned(),
        _ if field["x-kubernetes-int-or-string"] == true => "integer or string".to_owned(),
        _ => "quantity".to_owned(),
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
