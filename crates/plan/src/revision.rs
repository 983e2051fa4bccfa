//! The hash by which an object is known to be made from some input.

use ring::digest;
use serde_json::{Value, json};

/// A short hash of some input. Null and empty values count as absent, so that a field which a later
/// release adds to the input changes no revision while it is unset.
pub fn revision(mut input: Value) -> String {
    if let Some(fields) = input.as_object_mut() {
        fields.retain(|_, value| {
            !(value.is_null() || *value == json!([]) || *value == json!({}) || *value == false)
        });
    }
    input.sort_all_objects();
    let hash = digest::digest(&digest::SHA256, input.to_string().as_bytes());
    hash.as_ref()[..5].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If this changes, upgrading the operator replaces every pod of every cluster.
    #[test]
    fn revisions_never_change() {
        assert_eq!(revision(json!({ "b": 1, "a": "x" })), "cdab067e9f");
        assert_eq!(
            revision(json!({ "a": "x", "b": 1, "later": null, "list": [], "flag": false })),
            "cdab067e9f"
        );
    }
}
