//! The rules that several kinds have, and how one is put into a schema.

use serde_json::{Value, json};

use crate::names::{MAX_LENGTH, PATTERN};
use crate::settings::Owned;

/// The schema at a dotted path, in which `*` stands for the items of a list or the values of a map.
pub fn at<'a>(schema: &'a mut Value, path: &str) -> &'a mut Value {
    path.split('.').fold(schema, |schema, step| {
        let child = match step {
            "*" if schema["type"] == "array" => &mut schema["items"],
            "*" => &mut schema["additionalProperties"],
            field => &mut schema["properties"][field],
        };
        assert!(child.is_object(), "a rule names {path}, which is not in the schema");
        child
    })
}

pub fn push(schema: &mut Value, validation: Value) {
    match &mut schema["x-kubernetes-validations"] {
        Value::Array(rules) => rules.push(validation),
        none => *none = json!([validation]),
    }
}

pub fn rule(schema: &mut Value, rule: &str, message: &str) {
    push(schema, json!({ "rule": rule, "message": message }));
}

pub fn name(schema: &mut Value, value: &str, what: &str) {
    rule(
        schema,
        &format!("size({value}) <= {MAX_LENGTH}"),
        &format!("{what} is too long: write at most {MAX_LENGTH} characters"),
    );
    rule(
        schema,
        &format!("{value}.matches('{PATTERN}')"),
        &format!("write {what} in lower-case letters, digits and '-', starting with a letter"),
    );
}

pub fn path(schema: &mut Value) {
    rule(
        schema,
        "self.matches('^(/[^/]+)+$') && !(self + '/').contains('/../') && !(self + \
         '/').contains('/./')",
        "write an absolute path, with no '.' or '..' and no '/' at its end",
    );
}

pub fn not_zero(duration: &mut Value) {
    rule(duration, "self.matches('[1-9]')", "write a length of time of at least 1s");
}

pub fn source(schema: &mut Value) {
    rule(schema, "has(self.text) != has(self.configMap)", "write either text or configMap");
}

pub fn immutable(parent: &mut Value, field: &str, instead: &str) {
    let rule = format!(
        "has(self.{field}) ? has(oldSelf.{field}) && self.{field} == oldSelf.{field} : \
         !has(oldSelf.{field})"
    );
    let message = format!("{field} cannot change: {instead}");
    push(parent, json!({ "rule": rule, "message": message, "fieldPath": format!(".{field}") }));
}

pub fn settings(schema: &mut Value, owned: &[Owned]) {
    rule(
        schema,
        "self.all(k, k.matches('^[A-Za-z][A-Za-z0-9_]{0,63}$'))",
        "write each key as a single word, as in MaxTime: \"2-00:00:00\"",
    );
    rule(
        schema,
        "self.all(a, self.exists_one(b, a.lowerAscii() == b.lowerAscii()))",
        "keys ignore case, so write each one once",
    );
    for Owned { keys, instead } in owned {
        for key in *keys {
            let is_absent = format!("self.all(k, k.lowerAscii() != '{}')", key.to_lowercase());
            rule(schema, &is_absent, &format!("the operator owns the setting {key}: {instead}"));
        }
    }
    // Before Kubernetes 1.34 a CEL rule on an integer-or-string is too costly to be installed, and
    // no rule ever sees a boolean. So each check is a schema, beside an `enum` of examples that
    // pass it anyway, which is what the API server then quotes.
    let check = |examples: &[&str], check: Value| json!({ "anyOf": [{ "enum": examples }, check] });
    schema["additionalProperties"]["allOf"] = json!([
        { "anyOf": [{ "type": "integer" }, { "type": "string" }] },
        check(&["YES", "NO", "any value in quotes"], json!({ "not": { "enum": [true, false] } })),
        check(
            &["text on one line, with no line break and no double quote inside it"],
            json!({ "not": { "pattern": "[\\x00-\\x1f\"]", "minimum": 1, "maximum": 0 } }),
        ),
    ]);
}
