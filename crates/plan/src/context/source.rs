//! Reading content that the spec holds or refers to.

use slurmyard_api::common::{KeyOf, Source};

use super::Context;
use crate::input::{Key, Kind};
use crate::output::Reason;

/// `name` is the file's own, which is the default key.
pub fn bytes<'a>(
    cx: &Context<'a>,
    source: &'a Source,
    secret: Option<&str>,
    name: &str,
) -> Result<&'a [u8], Reason> {
    let object: Key = match (&source.config_map, secret) {
        (Some(config_map), _) => Kind::ConfigMap.named(config_map),
        (None, Some(secret)) => Kind::Secret.named(secret),
        (None, None) => return Ok(source.text.as_deref().unwrap_or_default().as_bytes()),
    };
    let missing = |problem: String| Reason::SourceMissing { object: object.clone(), problem };
    let data = cx
        .observed
        .sources
        .get(&object)
        .ok_or_else(|| missing("does not exist in this namespace".into()))?
        .as_ref()
        .map_err(|error| Reason::Unreadable { what: object.to_string(), error: error.clone() })?;
    let only = data.keys().next().filter(|_| data.len() == 1);
    let key = source.key.as_ref().or(only).map_or(name, String::as_str);
    data.get(key).map(Vec::as_slice).ok_or_else(|| {
        missing(format!(
            "has no key {key} (it has: {})",
            Vec::from_iter(data.keys().map(String::as_str)).join(", ")
        ))
    })
}

pub fn secret(cx: &Context, entry: &KeyOf, name: &str) -> Result<Vec<u8>, Reason> {
    let source = Source { key: entry.key.clone(), ..Source::default() };
    bytes(cx, &source, Some(&entry.secret), name).map(<[u8]>::to_vec)
}

/// `echo` and editors end a file with a line break, which is never meant.
pub fn password(cx: &Context, entry: &KeyOf, name: &str) -> Result<String, Reason> {
    let text = String::from_utf8(secret(cx, entry, name)?).map_err(|_| Reason::SourceMissing {
        object: Kind::Secret.named(&entry.secret),
        problem: "is not UTF-8 text".into(),
    })?;
    Ok(text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).to_owned())
}

/// Content for Slurm or a shell, neither of which reads a byte order mark or Windows line ends.
pub fn text<'a>(cx: &Context<'a>, source: &'a Source, name: &str) -> Result<String, Reason> {
    let text = str::from_utf8(bytes(cx, source, None, name)?)
        .map_err(|_| Reason::Invalid(format!("{name} is not UTF-8 text: save it as that")))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// A text that is to be run. `what` names it for people.
pub fn script<'a>(
    cx: &Context<'a>,
    source: &'a Source,
    name: &str,
    what: &str,
) -> Result<String, Reason> {
    let script = text(cx, source, name)?;
    if !script.starts_with("#!") {
        return Err(Reason::Invalid(format!("start {what} with a line such as #!/bin/sh")));
    }
    Ok(script)
}
