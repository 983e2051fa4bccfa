//! References to other objects, found by their shape, so that those inside custom resources are
//! found too.

use super::item::Item;
use crate::node::Node;
use crate::view::View;

pub struct Reference<'a> {
    pub kind: &'static str,
    pub namespace: &'a str,
    pub name: &'a str,
    pub at: &'a Node,
}

pub fn within<'a>(item: &Item<'a>) -> Vec<Reference<'a>> {
    let mut found = Vec::new();
    walk(
        if item.is_workload() { item.object.pod().spec().node() } else { item.object.spec() },
        item,
        &mut found,
    );
    // Every namespace has these, and a name with a placeholder is for its operator to fill in.
    let is_given = |name: &str| {
        ["default", "kube-root-ca.crt", "openshift-service-ca.crt"].contains(&name)
            || name.contains(['{', '$'])
    };
    found.retain(|reference| !is_given(reference.name) && !reference.namespace.is_empty());
    found
}

fn walk<'a>(node: &'a Node, item: &Item<'a>, found: &mut Vec<Reference<'a>>) {
    node.items().for_each(|child| walk(child, item, found));
    for (key, value) in node.entries() {
        let (kind, at) = match key {
            "configMap" | "configMapRef" | "configMapKeyRef" => ("ConfigMap", &value["name"]),
            "secret" | "secretRef" | "secretKeyRef" => {
                ("Secret", value["secretName"].or(&value["name"]))
            }
            "persistentVolumeClaim" => ("PersistentVolumeClaim", &value["claimName"]),
            // An operator usually makes the ServiceAccount that its resource names.
            "serviceAccountName" if item.is_workload() => ("ServiceAccount", value),
            _ if key.ends_with("ConfigMapRef") => ("ConfigMap", &value["name"]),
            _ if key == "configMapName"
                || key.ends_with("ConfigMapName")
                || key.ends_with("ConfigMap") =>
            {
                ("ConfigMap", value["name"].or(value))
            }
            _ if key.ends_with("SecretRef") && key != "privateKeySecretRef" => {
                ("Secret", &value["name"])
            }
            // A chart's values, or a patch, are about objects that are not these.
            "values" | "valuesObject" | "patches" => continue,
            _ => ("", value),
        };
        match at.filled().filter(|_| !kind.is_empty()) {
            Some(_) if value["optional"].is_true() => {}
            Some(name) => found.push(Reference {
                kind,
                namespace: value["namespace"].filled().unwrap_or(item.namespace),
                name,
                at,
            }),
            None => walk(value, item, found),
        }
    }
}
