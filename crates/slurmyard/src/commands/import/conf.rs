//! Reading slurm.conf's syntax, in a file or in a field.

use serde_json::Value;

use super::field::Field;

#[derive(Clone)]
pub struct Pair {
    pub key: String,
    pub value: String,
    pub field: Field,
}

impl Pair {
    pub fn is(&self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key)
    }

    /// The value, which then counts as carried.
    pub fn take(&self) -> &str {
        self.field.take();
        &self.value
    }

    pub fn assumed(key: &str, value: &str) -> Self {
        Self { key: key.to_owned(), value: value.to_owned(), field: Field::default() }
    }
}

/// The last pair with one of these keys, which is the one that Slurm goes by.
pub fn find<'a>(pairs: &'a [Pair], keys: &[&str]) -> Option<&'a Pair> {
    pairs.iter().rfind(|pair| keys.iter().any(|key| pair.is(key)))
}

pub fn leave(pairs: &[Pair], why: &str) {
    pairs.iter().for_each(|pair| pair.field.leave(why));
}

/// Text that was copied from a web page has spaces that only look like one, or like none.
fn plain_spaces(text: &str) -> String {
    text.replace(['\u{a0}', '\u{2007}', '\u{202f}'], " ").replace(['\u{200b}', '\u{2060}'], "")
}

pub fn is_conf(text: &str) -> bool {
    let text = plain_spaces(text);
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    first.is_some_and(|line| included(line).is_some() || split(line).is_some())
}

/// The pairs of each line. `Include FILE` is a pair too.
pub fn lines(field: &Field) -> Vec<Vec<Pair>> {
    let (mut lines, mut line) = (Vec::new(), Vec::<Pair>::new());
    let (mut pending, mut first) = (String::new(), None);
    let text = plain_spaces(&field.text().unwrap_or_default());
    for (text, number) in text.lines().chain([""]).zip(1..) {
        let number = *first.get_or_insert(number);
        if unescape(text, &mut pending) {
            continue;
        }
        let mut rest = pending.trim();
        while !rest.is_empty() {
            let include =
                included(rest).filter(|_| line.is_empty()).map(|file| ("Include", file, ""));
            let Some((key, value, after)) = include.or_else(|| split(rest)) else {
                // What is wrong may be part of a password, so only keys are quoted.
                let word = rest.split_whitespace().next().unwrap_or_default();
                let name = match (word.split_once('='), line.last()) {
                    (Some((key, _)), _) => format!("{key}="),
                    (None, Some(last)) => format!("what follows {}", last.key),
                    (None, None) => word.to_owned(),
                };
                field.part(number, &name, word).refuse(
                    "is not Key=value: a value that is empty or has spaces needs double quotes",
                );
                break;
            };
            let head = line.first().filter(|head| is_section(head));
            let name =
                head.map_or(key.to_owned(), |head| format!("{}={} {key}", head.key, head.value));
            let part = field.part(number, &name, value);
            if value.contains(char::REPLACEMENT_CHARACTER) {
                part.refuse("is not UTF-8 or UTF-16 text: save the file as UTF-8");
            }
            line.push(Pair { key: key.into(), value: value.into(), field: part });
            rest = after.trim_start();
        }
        lines.extend((!line.is_empty()).then(|| std::mem::take(&mut line)));
        (pending, first) = (String::new(), None);
    }
    lines
}

/// Whether the rest of a line that starts with this pair describes it, and is not further settings.
pub fn is_section(head: &Pair) -> bool {
    ["NodeName", "NodeSet", "PartitionName", "DownNodes", "FrontendName"]
        .iter()
        .any(|key| head.is(key))
}

/// A chart's way to write pairs: a map of scalars, or of lists of them.
pub fn of_map(map: &Field) -> Vec<Pair> {
    let pair = |(key, field): (&str, &Field)| {
        let word = |value: &Value| match value {
            Value::String(text) => text.clone(),
            // YAML takes Slurm's bare words for booleans.
            Value::Bool(false) if key.eq_ignore_ascii_case("PreemptMode") => "OFF".to_owned(),
            Value::Bool(flag) => if *flag { "YES" } else { "NO" }.to_owned(),
            Value::Number(number) => number.to_string(),
            _ => {
                field.refuse("must be a word, a number or a list of those");
                String::new()
            }
        };
        let value = match field.take() {
            Value::Array(items) => Vec::from_iter(items.iter().map(word)).join(","),
            value => word(&value),
        };
        let mut key = key.to_owned();
        key.get_mut(..1).map(str::make_ascii_uppercase);
        Pair { key, value, field: field.clone() }
    };
    map.entries().filter(|(_, field)| !field.is_blank()).map(pair).collect()
}

/// Adds a line without its comment and escapes. Returns whether the next line continues it.
fn unescape(line: &str, to: &mut String) -> bool {
    let mut rest = line.chars();
    while let Some(c) = rest.next().filter(|c| *c != '#') {
        let after = rest.as_str().trim_start();
        match c {
            '\\' if after.is_empty()
                || (after.starts_with('#') && !rest.as_str().starts_with('#')) =>
            {
                return true;
            }
            '\\' => to.extend(rest.next()),
            c => to.push(c),
        }
    }
    false
}

fn included(line: &str) -> Option<&str> {
    let (word, file) = line.split_once(char::is_whitespace)?;
    word.eq_ignore_ascii_case("include").then(|| file.trim())
}

/// The first key and value, and what follows them.
fn split(text: &str) -> Option<(&str, &str, &str)> {
    let (key, rest) = text.split_once('=')?;
    // Slurm would take the next pair for the value that is missing.
    let next =
        rest.strip_prefix(char::is_whitespace).and_then(|rest| rest.split_whitespace().next());
    if key == key.trim_end() && next.is_some_and(|next| next.contains('=')) {
        return None;
    }
    let (key, rest) = (key.trim_end(), rest.trim_start());
    let (value, rest) = match rest.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"')?,
        None => rest.split_once(char::is_whitespace).unwrap_or((rest, "")),
    };
    is_key(key).then_some((key, value, rest))
}

pub fn is_key(key: &str) -> bool {
    key.starts_with(|c: char| c.is_ascii_alphabetic())
        && key.len() <= 64
        && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}
