//! The values of Slinky's chart `slurm`.

use serde_json::json;

use super::older;
use super::parts::{self, KEYS, SCRIPTS};
use crate::commands::import::conf::Pair;
use crate::commands::import::draft::{Draft, TURNED_OFF};
use crate::commands::import::edit::put;
use crate::commands::import::field::Field;
use crate::commands::import::input::Input;
use crate::commands::import::options::Options;

pub fn convert<'a>(input: &Input, options: &'a Options) -> Option<Draft<'a>> {
    let given = input.values.iter().cloned().reduce(|earlier, later| later.patching(&earlier))?;
    // Only defaults that every release of the chart has.
    let mut defaults = json!({
        "accounting": {
            "storageConfig": { "host": "mariadb", "passwordKeyRef": { "name": "mariadb-password" } }
        },
        "loginsetDefaults": { "service": { "spec": { "type": "LoadBalancer" } } },
    });
    let is_older = older::is_older(&given);
    let given = if is_older { older::rearrange(&given) } else { given };
    if is_older {
        defaults["accounting"].take();
    } else if !given.get("partitions.all").is_blank() {
        let settings = json!({ "Default": "YES", "MaxTime": "UNLIMITED" });
        defaults["partitions"]["all"] =
            json!({ "enabled": true, "nodesets": ["ALL"], "configMap": settings });
    }
    let values = given.over(&Field::assumed(defaults));
    let name = values.get("clusterName").or(&values.get("fullnameOverride")).text();
    let namespace = values.get("namespaceOverride").text().unwrap_or_default();
    let mut draft = parts::new_draft(options, name.as_deref().unwrap_or("slurm"), &namespace);
    draft.remarks.push(
        "The chart's own node sets and partitions differ between its releases, and are imported \
         only if the values name them: `helm get values --all` does"
            .to_owned(),
    );

    values.leave_each("slurmKey jwtKey jwksKeys slurmKeyRef jwtHs256KeyRef", KEYS);
    values.get("extraObjects").leave("They are no part of Slurm: apply them by themselves");
    put(&mut draft.spec, "imagePullSecrets", values.get("imagePullSecrets").objects());
    let class = values.get("priorityClass");
    let class = if class.get("enabled").flag() == Some(true) {
        class.get("name").or(&Field::assumed("slurm-system-critical".into()))
    } else {
        class.leave(TURNED_OFF);
        values.get("priorityClassName")
    };
    put(&mut draft.spec, "priorityClassName", class.text());
    values
        .get("configFiles")
        .entries()
        .for_each(|(name, content)| draft.add_config_file(name, content));
    for kind in SCRIPTS {
        let references = values.get(&format!("{kind}ScriptRefs"));
        let maps = references.items().iter().map(|it| parts::config_map(input, &namespace, it));
        parts::add_scripts(
            &mut draft,
            kind,
            &Vec::from_iter(maps.chain([values.get(&format!("{kind}Scripts"))])),
        );
    }
    parts::add_controller(&mut draft, &values.get("controller"));
    parts::add_rest(&mut draft, &values.get("restapi"));
    if values.get("accounting.enabled").flag() == Some(true) {
        parts::add_accounting(&mut draft, &values.get("accounting"));
    } else {
        values.get("accounting").leave(TURNED_OFF);
    }

    let inline =
        "It may hold a password: put it in a Secret as sssd.conf, and write spec.directory";
    values.get("sssd.conf").leave(inline);
    parts::add_directory(&mut draft, input, &namespace, &values.get("sssd.secretRef"));
    for (index, (_, own, login)) in enabled(&values, "loginset").into_iter().enumerate() {
        if index == 0 {
            login.get("sssdConf").leave(inline);
            parts::add_login(&mut draft, &login);
        } else {
            own.leave("A cluster has one kind of login pod, which is the first");
        }
    }
    for (name, _, set) in enabled(&values, "nodeset") {
        parts::add_node_set(&mut draft, &name, &set);
    }
    for (name, partition) in values.get("partitions").entries() {
        if partition.get("enabled").flag() != Some(true) {
            partition.leave(TURNED_OFF);
            continue;
        }
        let field = partition.get("nodesets");
        let value = Vec::from_iter(field.items().iter().filter_map(Field::text)).join(",");
        let head = Pair { field: partition.get("enabled"), ..Pair::assumed("PartitionName", name) };
        let settings = parts::lines(partition, "config", "configMap").concat();
        draft.add_partition(head, Pair { key: "Nodes".to_owned(), value, field }, settings);
    }
    Some(draft)
}

/// The name of each set that is turned on, its own values, and those laid over its kind's defaults.
fn enabled(values: &Field, kind: &str) -> Vec<(String, Field, Field)> {
    let (defaults, mut sets) = (values.get(&format!("{kind}Defaults")), Vec::new());
    for (name, own) in values.get(&format!("{kind}s")).entries() {
        if own.get("enabled").or(&defaults.get("enabled")).flag() == Some(false) {
            own.leave(TURNED_OFF);
        } else {
            sets.push((name.to_owned(), own.clone(), own.over(&defaults)));
        }
    }
    if sets.is_empty() {
        defaults.leave("No set uses these defaults");
    }
    sets
}
