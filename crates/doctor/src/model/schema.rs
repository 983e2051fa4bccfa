//! A custom resource against its CRD's OpenAPI schema, as the API server judges it. CEL rules are
//! not run.

use regex::Regex;

use crate::kinds::Schema;
use crate::node::Node;
use crate::view::View;

pub struct Violation<'a> {
    pub at: &'a Node,
    pub message: String,
    pub kind: ViolationKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ViolationKind {
    Invalid,
    /// A mutating webhook may yet fill it in.
    Missing,
    /// kubectl refuses it, and Helm and Flux have it dropped.
    Unknown,
}

pub fn check<'a>(resource: &'a Node, schema: &Schema) -> Vec<Violation<'a>> {
    let mut violations = Vec::new();
    walk(resource, schema, "", &mut violations);
    violations
}

fn walk<'a>(value: &'a Node, schema: &Schema, path: &str, out: &mut Vec<Violation<'a>>) {
    if !schema.node().is_map() || value.is_null() {
        return;
    }
    if let Some(problem) = scalar_problem(value, schema) {
        return out.push(Violation {
            at: value,
            message: format!("{path} {problem}"),
            kind: ViolationKind::Invalid,
        });
    }
    for (index, item) in value.items().enumerate() {
        walk(item, schema.items(), &format!("{path}[{index}]"), out);
    }
    if !value.is_map() {
        return;
    }
    let child = |key: &str| if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") };
    let is_resource = path.is_empty() || schema.embedded_resource().is_true();
    let is_exempt = |key: &str| {
        (is_resource && ["apiVersion", "kind", "metadata"].contains(&key))
            || (path.is_empty() && key == "status")
    };
    for key in schema.required().texts().filter(|key| !is_exempt(key)) {
        let field = &schema.properties()[key];
        let is_nullable =
            field.nullable().is_true() && value.entries().any(|(name, _)| name == key);
        if value[key].is_null() && field.default().is_null() && !is_nullable {
            out.push(Violation {
                at: value,
                message: format!("{} is required", child(key)),
                kind: ViolationKind::Missing,
            });
        }
    }
    for (key, field) in value.entries().filter(|(key, field)| field.is_set() && !is_exempt(key)) {
        match schema.properties()[key].or(schema.additional_properties()) {
            known if known.is_set() => walk(field, known, &child(key), out),
            _ if schema.preserve_unknown_fields().is_true() => {}
            _ => out.push(Violation {
                at: field,
                message: format!("{} is not a field of this kind", child(key)),
                kind: ViolationKind::Unknown,
            }),
        }
    }
}

fn scalar_problem(value: &Node, schema: &Schema) -> Option<String> {
    let actual = match value {
        Node::Bool(..) => "boolean",
        Node::Int(..) => "integer",
        Node::Float(..) => "number",
        Node::Text(..) => "string",
        Node::List(..) => "array",
        Node::Map(..) | Node::Null(_) => "object",
    };
    let wanted =
        if schema.int_or_string().is_true() { "integer or string" } else { schema.kind().text() };
    if !(wanted.is_empty() || wanted.contains(actual) || (wanted, actual) == ("number", "integer"))
    {
        return Some(format!("must be of type {wanted}, and is of type {actual}"));
    }
    if !schema.allowed().is_empty() && !schema.allowed().iter().any(|allowed| allowed == value) {
        return Some(format!("must be one of {}", schema.allowed()));
    }
    let pattern = schema.pattern().filled().zip(value.as_text());
    if pattern
        .is_some_and(|(pattern, text)| Regex::new(pattern).is_ok_and(|regex| !regex.is_match(text)))
    {
        return Some(format!("must match {}", schema.pattern()));
    }
    let (size, least, most) = match value {
        Node::Text(text, _) => (text.chars().count() as f64, "minLength", "maxLength"),
        Node::List(items, _) => (items.len() as f64, "minItems", "maxItems"),
        Node::Map(entries, _) => (entries.len() as f64, "", "maxProperties"),
        _ => (value.number()?, "minimum", "maximum"),
    };
    let is_past = |bound: &str, exclusive: &str, past: fn(f64, f64) -> bool| {
        schema.node()[bound].number().is_some_and(|limit| {
            past(size, limit) || (size == limit && schema.node()[exclusive].is_true())
        })
    };
    let broken = [
        (least, is_past(least, "exclusiveMinimum", |a, b| a < b)),
        (most, is_past(most, "exclusiveMaximum", |a, b| a > b)),
    ];
    broken
        .iter()
        .find(|(_, is_broken)| *is_broken)
        .map(|(bound, _)| format!("is past its {bound} of {}", schema.node()[*bound]))
}
