//! The fields of a Kubernetes object that may hold a secret, found by their shape so that any kind
//! is covered.

use serde_json::{Map, Value};

use crate::known::Known;
use crate::mark::{REDACTED, replace};
use crate::names::{is_password, is_reference, is_sensitive, may_be_sensitive};
use crate::shapes;

/// By these, objects find each other. A schema has fields that are named like secrets, and no
/// values.
const STRUCTURE: [&str; 5] =
    ["labels", "matchLabels", "selector", "nodeSelector", "openAPIV3Schema"];
const IDENTIFIERS: [&str; 5] = ["name", "namespace", "generateName", "resourceNames", "image"];
const LONGEST_CHOICE: usize = 12;

/// Which of an object's emptied values are then looked for in text.
#[derive(Clone, Copy, PartialEq)]
pub enum Suspect {
    /// Every variable, argument and file, as in a resource that a person wrote.
    All,
    /// Those that are named like secrets. The others, as in a pod, are mostly words that logs are
    /// full of.
    Named,
}

/// Something that is emptied unless the caller needs it.
#[derive(Clone, Copy)]
pub enum Entry<'a> {
    Annotation {
        key: &'a str,
        value: &'a str,
    },
    /// A flag with its dashes, or a variable. A bare flag has an empty value.
    Flag {
        name: &'a str,
        value: &'a str,
    },
    /// A value of a Secret, as it is stored, or of a ConfigMap.
    Data(&'a str),
}

pub struct Stripper<'a> {
    pub known: &'a mut Known,
    pub suspect: Suspect,
    pub is_needed: &'a dyn Fn(Entry) -> bool,
}

impl Stripper<'_> {
    pub fn object(&mut self, object: &mut Value) {
        self.walk("", object, false);
    }

    /// `key` is the field that has the value, or a list of such. In a field named like a secret,
    /// `is_inside` is set.
    fn walk(&mut self, key: &str, value: &mut Value, is_inside: bool) {
        match value {
            Value::Object(fields) => self.fields(key, fields, is_inside || is_sensitive(key)),
            Value::Array(items) => {
                items.iter_mut().for_each(|item| self.walk(key, item, is_inside))
            }
            Value::Null | Value::Bool(_) => {}
            _ if may_be_sensitive(key) || (is_inside && !is_reference(key)) => {
                self.hide(key, value, false)
            }
            Value::String(text) if !IDENTIFIERS.contains(&key) || text.contains("://") => {
                *text = replace(text, shapes::find(text));
            }
            _ => {}
        }
    }

    fn fields(&mut self, parent: &str, fields: &mut Map<String, Value>, is_inside: bool) {
        // These repeat the whole object.
        fields.retain(|key, _| key != "managedFields" && !key.contains("last-applied"));
        // A variable, a header or a parameter. A toleration has a `key` too, and is no secret.
        let label = |key: &str| fields.get(key).and_then(Value::as_str);
        let pair =
            label("name").or(label("key").filter(|key| is_sensitive(key))).map(str::to_owned);
        let is_users = self.suspect == Suspect::All;
        for (key, field) in fields {
            let (key, lower) = (key.as_str(), key.to_ascii_lowercase());
            let ends = |endings: &[&str]| endings.iter().any(|end| lower.ends_with(end));
            let text = field.as_str().unwrap_or_default();
            match (parent, key) {
                _ if field.is_null() => {}
                ("data" | "stringData" | "binaryData", _)
                    if (self.is_needed)(Entry::Data(text)) => {}
                ("data" | "stringData" | "binaryData", _) => *field = REDACTED.into(),
                ("annotations", _)
                    if key.starts_with("slurmyard.dev/")
                        || (self.is_needed)(Entry::Annotation { key, value: text }) =>
                {
                    self.walk("", field, false)
                }
                ("annotations" | "volumeAttributes" | "options", _) => self.hide(key, field, false),
                ("files", "text") => self.hide("", field, is_users),
                _ if STRUCTURE.contains(&key) => {}
                (_, "value") if pair.is_some() => {
                    self.variable(pair.as_deref().unwrap_or_default(), field)
                }
                _ if ends(&["args", "arguments", "command", "flags"]) => self.words(field),
                _ if ends(&["env", "envs", "envvars", "environment", "headers"]) => {
                    self.variables(field)
                }
                // Scripts, files, and copies of whole objects or of a chart's values.
                (_, "text" | "script" | "content" | "contents" | "patch" | "data")
                    if field.is_string() =>
                {
                    self.hide("", field, false)
                }
                _ if key == "sshKeys" || key.contains("original") => *field = REDACTED.into(),
                (_, "values" | "valuesObject" | "valuesContent" | "valuesInline")
                    if !field.is_array() =>
                {
                    self.walk("", field, false);
                    *field = REDACTED.into();
                }
                _ => self.walk(key, field, is_inside),
            }
        }
    }

    fn needs(&self, name: &str, value: &str) -> bool {
        !is_sensitive(name)
            && (self.is_needed)(Entry::Flag { name, value })
            && shapes::find(value).is_empty()
    }

    fn variable(&mut self, name: &str, value: &mut Value) {
        if !value.as_str().is_some_and(|text| self.needs(name, text)) {
            self.hide(name, value, self.suspect == Suspect::All);
        }
    }

    /// As a map, or as a list of pairs or of `NAME=value`.
    fn variables(&mut self, variables: &mut Value) {
        match variables {
            Value::Object(map) => {
                map.iter_mut().for_each(|(name, value)| self.variable(name, value))
            }
            Value::Array(items) => items.iter_mut().for_each(|item| match item {
                Value::Object(pair) if pair.contains_key("name") => self.fields("", pair, false),
                _ => self.variables(item),
            }),
            _ => self.variable("", variables),
        }
    }

    /// Of a command line only the names of flags stay, as any other word may be a password or a
    /// script.
    fn words(&mut self, words: &mut Value) {
        let Value::Array(words) = words else { return self.variables(words) };
        let mut previous = String::new();
        for word in words {
            let text = word.as_str().map_or_else(|| word.to_string(), str::to_owned);
            let (name, value) =
                text.split_once('=').map_or((&*text, None), |(name, value)| (name, Some(value)));
            // After one dash, a value may follow at once, as in `-phunter2`.
            let is_dashed = name.starts_with('-')
                && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
            let is_needed = is_dashed && self.needs(name, value.unwrap_or_default());
            let may_be_value =
                is_password(&previous) || (is_sensitive(&previous) && value.is_none());
            match value {
                _ if is_needed => {}
                Some(value) if is_dashed && name.starts_with("--") && !may_be_value => {
                    self.hide(name, &mut value.into(), self.suspect == Suspect::All);
                    *word = format!("{name}={REDACTED}").into();
                }
                None if is_dashed && name.starts_with("--") && !may_be_value => {}
                // It keeps a dash, or it would read as the value of the flag before it. Logs name
                // flags, so it is not looked for in them.
                _ if is_dashed => {
                    self.known.learn_shapes(&text);
                    *word = format!("-{REDACTED}").into();
                }
                _ if previous.is_empty() => self.hide("", word, self.suspect == Suspect::All),
                _ => self.variable(&previous, word),
            }
            previous = if is_dashed && value.is_none() { text } else { String::new() };
        }
    }

    /// Empties a field. Its value is looked for in text if it `is_secret`, or if its name says so.
    fn hide(&mut self, name: &str, field: &mut Value, is_secret: bool) {
        let old = std::mem::replace(field, REDACTED.into());
        let text = old.as_str().map_or_else(|| old.to_string(), str::to_owned);
        // `auth: webhook` is a choice, and `secret: site-keys` names a Secret. Messages about
        // either must stay legible.
        let lower = name.to_ascii_lowercase();
        let is_choice = self.suspect == Suspect::Named
            && !lower.ends_with("token")
            && text.len() <= LONGEST_CHOICE
            && (text.chars().all(|c| c.is_ascii_alphabetic())
                || text.chars().all(|c| c.is_ascii_digit()));
        let is_name = lower.ends_with("secret")
            && !name.contains('_')
            && text
                .chars()
                .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-./".contains(c));
        if is_secret || is_password(name) || (is_sensitive(name) && !is_choice && !is_name) {
            self.known.learn(name, &text);
        } else if self.suspect == Suspect::All {
            self.known.learn_parts(&text);
        } else {
            self.known.learn_shapes(&text);
        }
    }
}
