//! The values that are known to be secret, and where a text has them.

use std::collections::BTreeSet;
use std::ops::Range;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::Value;

use crate::mark::REDACTED;
use crate::names::is_sensitive;
use crate::shapes;

/// A shorter value is looked for only if its name says that it is a secret, and only as a whole
/// word.
const DISTINCT: usize = 8;
const SHORTEST: usize = 3;
/// A word of letters and digits that is this long is taken for a key.
const RANDOM: usize = 20;

pub struct Known {
    values: BTreeSet<String>,
    public: BTreeSet<String>,
}

impl Known {
    pub fn new(public: impl IntoIterator<Item = String>) -> Self {
        let always = [REDACTED, "true", "false"].map(String::from);
        Self { values: BTreeSet::new(), public: public.into_iter().chain(always).collect() }
    }

    /// Whether it is `namespace/name`, as in a log's `secret=`. A name alone may be a password too.
    pub fn is_reference(&self, text: &str) -> bool {
        let parts = text.split_once('/');
        parts.is_some_and(|(namespace, name)| {
            [namespace, name].iter().all(|it| self.public.contains(*it))
        })
    }

    /// `learn` is given each key and its decoded value.
    pub fn learn_secret(&mut self, secret: &Value, learn: fn(&mut Self, &str, &str)) {
        let entries = |field: &str| {
            let entries = secret[field].as_object().into_iter().flatten();
            entries.filter_map(|(key, value)| Some((key, value.as_str()?)))
        };
        for (key, encoded) in entries("data") {
            self.remember(encoded, DISTINCT);
            learn(
                self,
                key,
                &String::from_utf8_lossy(&BASE64_STANDARD.decode(encoded).unwrap_or_default()),
            );
        }
        entries("stringData").for_each(|(key, value)| learn(self, key, value));
    }

    pub fn learn(&mut self, name: &str, value: &str) {
        let least =
            if is_sensitive(name) && !value.trim().contains('\n') { SHORTEST } else { DISTINCT };
        value.lines().for_each(|line| self.remember(line, least));
        self.learn_parts(value);
    }

    /// Whatever in a text has the shape of a secret.
    pub fn learn_shapes(&mut self, text: &str) {
        for found in
            shapes::find(text).into_iter().map(|found| &text[found]).filter(|it| !it.contains('\n'))
        {
            // A value may have been taken with the words after it, and a password with its user.
            let parts =
                [Some(found), found.split(' ').next(), found.split_once(':').map(|(_, last)| last)];
            parts.into_iter().flatten().for_each(|part| self.remember(part, SHORTEST));
        }
    }

    /// The secrets inside a text that is not one as a whole: those shapes, and words that look
    /// random.
    pub fn learn_parts(&mut self, text: &str) {
        self.learn_shapes(text);
        let has = |word: &str, test: fn(&u8) -> bool| word.as_bytes().iter().any(test);
        for word in text.split(|c: char| !c.is_ascii_alphanumeric() && !"+/-_".contains(c)) {
            if has(word, u8::is_ascii_digit)
                && has(word, u8::is_ascii_alphabetic)
                && !word.starts_with('/')
            {
                self.remember(word, RANDOM);
            }
        }
    }

    fn remember(&mut self, value: &str, least: usize) {
        let value = value.trim();
        if value.len() >= least && !self.public.contains(value) {
            // A log may quote it as JSON does.
            let quoted = Value::from(value).to_string();
            self.values.extend([value, &quoted[1..quoted.len() - 1]].map(String::from));
        }
    }

    pub fn find(&self, text: &str) -> Vec<Range<usize>> {
        let mut found = Vec::new();
        for secret in self.values.iter().filter(|secret| text.contains(*secret)) {
            let ranges = text.match_indices(secret).map(|(at, _)| at..at + secret.len());
            found.extend(ranges.filter(|range| {
                let is_word = !text[..range.start].ends_with(char::is_alphanumeric)
                    && !text[range.end..].starts_with(char::is_alphanumeric);
                is_word || secret.len() >= DISTINCT
            }));
        }
        found
    }
}
