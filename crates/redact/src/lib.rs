//! Takes secrets out of Kubernetes objects and of text, and errs on the side of hiding.
//!
//! It works in three ways. Fields that may hold a secret are emptied. Whatever has the shape of a
//! secret is replaced in any text. The values that it has seen in Secrets and in such fields are
//! replaced where they show again.
//!
//! ```
//! use slurmyard_redact::{Redactor, Suspect};
//!
//! let mut object = serde_json::json!({ "spec": { "settings": { "JobCompPass": "hunter2" } } });
//! let mut redactor = Redactor::new([]);
//! redactor.strip(&mut object, Suspect::Named, &|_| false);
//! assert_eq!(object["spec"]["settings"]["JobCompPass"], "(redacted)");
//! let hidden = redactor.text("hunter2 failed: --token=abc");
//! assert_eq!(hidden, "(redacted) failed: --token=(redacted)");
//! ```

mod assignments;
mod fields;
mod known;
mod mark;
mod names;
mod pattern;
mod shapes;
#[cfg(test)]
mod tests;

use serde_json::Value;

pub use crate::fields::{Entry, Suspect};
use crate::known::Known;
pub use crate::mark::REDACTED;
use crate::mark::replace;

/// Show it every Secret and object first, and then have it clear the text.
pub struct Redactor {
    known: Known,
}

impl Redactor {
    /// `public` has words that are all over the output anyway, such as names. They are never looked
    /// for in text.
    pub fn new(public: impl IntoIterator<Item = String>) -> Self {
        Self { known: Known::new(public) }
    }

    /// Has each value of a Secret looked for, and each line of one.
    pub fn learn_secret(&mut self, secret: &Value) {
        self.known.learn_secret(secret, Known::learn);
    }

    /// For a Secret that holds a configuration file, of which only the passwords and keys are
    /// secret.
    pub fn learn_configuration(&mut self, secret: &Value) {
        self.known.learn_secret(secret, |known, _, text| known.learn_parts(text));
    }

    /// Empties the fields that may hold a secret, and replaces what has the shape of one in the
    /// others. An entry that `is_needed` is not emptied, unless it is named like a secret.
    pub fn strip(
        &mut self,
        object: &mut Value,
        suspect: Suspect,
        is_needed: &dyn Fn(Entry) -> bool,
    ) {
        fields::Stripper { known: &mut self.known, suspect, is_needed }.object(object);
    }

    /// A text without the known values, and without what has the shape of a secret.
    pub fn text(&self, text: &str) -> String {
        let mut shaped = shapes::find(text);
        shaped.retain(|range| !self.known.is_reference(&text[range.clone()]));
        replace(text, [self.known.find(text), shaped].concat())
    }

    /// Applies [`Self::text`] to every string.
    pub fn strings(&self, value: &mut Value) {
        match value {
            Value::String(text) => *text = self.text(text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.strings(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.strings(field)),
            _ => {}
        }
    }

    /// Applies [`Self::text`] to prose alone. This is for objects that a program will read, where a
    /// password such as `postgres` must not take an API group with it.
    pub fn messages(&self, value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| self.messages(item)),
            Value::Object(fields) => {
                fields.iter_mut().for_each(|(key, field)| match names::is_prose(key) {
                    true => self.strings(field),
                    false => self.messages(field),
                })
            }
            _ => {}
        }
    }
}
