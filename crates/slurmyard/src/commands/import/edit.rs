//! Writing into the manifests that are being put together.

use serde::Serialize;
use serde_json::{Value, json};
use slurmyard_api::names::MAX_LENGTH;
use slurmyard_plan::input::items;

/// Sets the field at a dotted path, unless the value is empty.
pub fn put(object: &mut Value, path: &str, value: impl Serialize) {
    let value = json!(value);
    if !(value.is_null() || value == "" || value == json!([]) || value == json!({})) {
        *path.split('.').fold(object, |object, key| &mut object[key]) = value;
    }
}

/// Adds to the list at a dotted path what it does not have yet.
pub fn append(object: &mut Value, path: &str, more: &Value) {
    let mut list = items(path.split('.').fold(&*object, |object, key| &object[key])).to_vec();
    for item in items(more) {
        list.extend((!list.contains(item)).then(|| item.clone()));
    }
    put(object, path, list);
}

/// The nearest name that a cluster or node set may have.
pub fn label(name: &str) -> String {
    let name = name.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    let name = name.trim_start_matches('-');
    let mut name =
        if name.starts_with(char::is_alphabetic) { name.to_owned() } else { format!("n{name}") };
    name.truncate(MAX_LENGTH);
    name.trim_end_matches('-').to_owned()
}
