//! Slinky's custom resources.

mod older;
mod parts;
mod template;
pub mod values;

use self::parts::{
    KEYS, SCRIPTS, add_accounting, add_controller, add_directory, add_login, add_node_set,
    add_rest, add_scripts, config_map, new_draft,
};
use super::draft::Draft;
use super::field::Field;
use super::input::{Input, Object};
use super::options::Options;

const GROUP: &str = "slinky.slurm.net";

pub fn resources<'a>(input: &Input, options: &'a Options) -> Vec<Draft<'a>> {
    for token in input.of_kind(GROUP, "Token") {
        token.root.leave("A token comes with its user: write `token: true` in a SlurmUser");
    }
    input
        .of_kind(GROUP, "Controller")
        .map(|controller| cluster(input, options, controller))
        .collect()
}

fn cluster<'a>(input: &Input, options: &'a Options, controller: &Object) -> Draft<'a> {
    let (spec, namespace) = (controller.spec(), controller.namespace.as_str());
    let name = spec.get("clusterName").text().unwrap_or_else(|| controller.name.clone());
    let mut draft = new_draft(options, &name, namespace);
    let is_named_by = |object: &Object, reference: &Field| {
        let is_it = reference.get("name").peek() == object.name && object.namespace == namespace;
        is_it && !reference.take().is_null()
    };
    let members = |kind| {
        let of_kind = input.of_kind(GROUP, kind).filter(|object| object.namespace == namespace);
        of_kind.filter(|object| is_named_by(controller, &object.root.get("spec.controllerRef")))
    };
    spec.leave_each("slurmKeyRef jwtHs256KeyRef jwtKeyRef jwksKeyRef", KEYS);
    add_controller(&mut draft, &spec);
    for reference in spec.get("configFileRefs").items() {
        let files = config_map(input, namespace, reference);
        files.entries().for_each(|(name, content)| draft.add_config_file(name, content));
    }
    for kind in SCRIPTS {
        let references = spec.get(&format!("{kind}ScriptRefs"));
        let maps = references.items().iter().map(|it| config_map(input, namespace, it));
        add_scripts(&mut draft, kind, &Vec::from_iter(maps));
    }
    let reference = spec.get("accountingRef");
    match input.of_kind(GROUP, "Accounting").find(|object| is_named_by(object, &reference)) {
        Some(accounting) => add_accounting(&mut draft, &accounting.spec()),
        None => reference.leave("That Accounting is not in the input: add it"),
    }
    for set in members("NodeSet") {
        let spec = set.spec();
        let host = spec.get("template.spec.hostname").text();
        add_node_set(
            &mut draft,
            host.as_deref().map_or(&set.name, |host| host.trim_matches('-')),
            &spec,
        );
        add_directory(&mut draft, input, namespace, &spec.get("ssh.sssdConfRef"));
    }
    for (index, login) in members("LoginSet").enumerate() {
        if index == 0 {
            add_login(&mut draft, &login.spec());
            add_directory(&mut draft, input, namespace, &login.spec().get("sssdConfRef"));
        } else {
            login.root.leave("A cluster has one kind of login pod, which is the first");
        }
    }
    members("RestApi").take(1).for_each(|rest| add_rest(&mut draft, &rest.spec()));
    draft
}
