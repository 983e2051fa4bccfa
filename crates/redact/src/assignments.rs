//! Values that text gives to a secret's name: `name=value`, `name: value`, `--name value` and
//! `<name>value`.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::names::{is_password, is_sensitive};
use crate::pattern::pattern;

/// With these, the next link of an error's chain begins, as in `cannot make secret: admission
/// webhook … denied`.
const PROSE: &str = "admission cannot context could dial error failed internal unable";
const SCHEMES: [&str; 5] = ["Bearer ", "bearer ", "Basic ", "Token ", "token "];

pub fn find(text: &str) -> Vec<Range<usize>> {
    static ASSIGNMENT: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"([A-Za-z0-9_.-]+)([\\"'\]]*[ \t]*(?:=>|:=|[=:])[ \t]*)"#));
    static FLAG: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r#"(--?[A-Za-z][A-Za-z0-9_.-]*)(?:[\\"']*,?[ \t]+|[\\"']+,)(?:\\\r?\n[ \t]*)?"#)
    });
    static ELEMENT: LazyLock<Regex> = LazyLock::new(|| pattern("<([A-Za-z0-9_.:-]+)>([^<]+)<"));
    // A variable as a patch or an error quotes it.
    static PAIR: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r#"[Nn]ame[\\"]*: ?[\\"]*([A-Za-z0-9_.-]+)[\\"]*,?\s*[\\"]*[Vv]alue[\\"]*: ?"#)
    });
    let named = |pattern: &'static Regex| {
        let found = pattern
            .captures_iter(text)
            .filter_map(|found| Some((found.get(1)?, found.get(0)?.end())));
        found.filter(|(name, _)| is_sensitive(name.as_str()))
    };
    let mut found = Vec::from_iter(
        named(&ASSIGNMENT).filter_map(|(name, at)| assigned(text, name.range(), at)),
    );
    let flags = named(&FLAG).filter(|(name, at)| {
        !text[..name.start()].ends_with(char::is_alphanumeric) && !text[*at..].starts_with("--")
    });
    found.extend(
        flags.chain(named(&PAIR)).map(|(_, at)| quoted(text, at).unwrap_or(word(text, at))),
    );
    found.extend(named(&ELEMENT).map(|(name, end)| name.end() + 1..end - 1));
    found.retain(|range| !range.is_empty());
    found
}

/// The value that begins `at`, unless this is no assignment after all.
fn assigned(text: &str, name: Range<usize>, at: usize) -> Option<Range<usize>> {
    let (before, between, name) = (&text[..name.start], &text[name.end..at], &text[name]);
    let lead = &before[before.rfind('\n').map_or(0, |newline| newline + 1)..];
    let begins_line = lead.chars().all(|c| " \t-".contains(c));
    let (first, line) = (word(text, at), until(text, at, |c| "\r\n".contains(c)));
    let (value, rest) = (&text[first.clone()], &text[first.end..line.end]);
    let has_colon = between.trim_end().ends_with(':');

    // As in an image's name, a host and its port, or
    // `system:serviceaccount:external-secrets:default`.
    let is_in_a_name =
        between == ":" && (lead.ends_with(['/', ':', '@']) || name.ends_with("secrets"));
    // As in a kubelet's `for volume "a-key" : failed`, and in `cannot get secret: secrets "a" is
    // forbidden`.
    let is_prose = has_colon
        && (between.starts_with("\" :")
            || (rest.starts_with(" \"")
                && value.chars().all(|c| c.is_ascii_lowercase() || c == '.'))
            || (!rest.is_empty() && PROSE.split(' ').any(|word| value.eq_ignore_ascii_case(word))));
    // Slurm shows what is unset as `(null)`, and `jwt_key` is its key's path. `==` is a comparison
    // or base64's end.
    let is_harmless = value == "(null)"
        || (name == "jwt_key" && value.starts_with('/'))
        || (!value.is_empty() && value.chars().all(|c| c == '='));
    if let Some(quoted) = quoted(text, at) {
        return Some(quoted);
    } else if is_in_a_name || is_prose || is_harmless {
        return None;
    }
    let scheme =
        SCHEMES.into_iter().find(|scheme| text[at..].starts_with(scheme)).unwrap_or_default();
    let is_header =
        ["authorization", "cookie"].iter().any(|end| name.to_ascii_lowercase().ends_with(end));
    Some(match value {
        "|" | "|-" | "|+" | ">" | ">-" | ">+" if rest.trim().is_empty() => {
            at..indented(text, lead.len(), line.end)
        }
        "" if begins_line && has_colon => at..indented(text, lead.len(), line.end),
        _ if is_header || !scheme.is_empty() => at + scheme.len()..line.end,
        _ if has_colon && (begins_line || is_password(name)) => line,
        // In a file of settings, a value runs to the next setting.
        _ if begins_line => {
            let words = rest.split_inclusive(' ').take_while(|word| !word.contains('='));
            at..at + text[at..first.end + words.map(str::len).sum::<usize>()].trim_end().len()
        }
        _ => first,
    })
}

fn until(text: &str, start: usize, ends: impl Fn(char) -> bool) -> Range<usize> {
    start..text[start..].find(ends).map_or(text.len(), |length| start + length)
}

fn word(text: &str, start: usize) -> Range<usize> {
    until(text, start, char::is_whitespace)
}

/// The inside of the string that begins `at`, if one does.
fn quoted(text: &str, at: usize) -> Option<Range<usize>> {
    let opening = until(text, at, |c| c != '\\');
    let quote = text[opening.end..].chars().next().filter(|c| "\"'".contains(*c))?;
    let line = until(text, opening.end + 1, |c| c == '\n');
    // In a text that is itself quoted, the closing quote has the backslashes of the opening one.
    // YAML doubles a `'`.
    let closes = |end: &usize| {
        end - text[..*end].trim_end_matches('\\').len() == opening.len()
            && (quote == '"'
                || !(text[end + 1..].starts_with('\'') || text[line.start..*end].ends_with('\'')))
    };
    let end =
        text[line.clone()].match_indices(quote).map(|(length, _)| line.start + length).find(closes);
    Some(line.start..end.map_or(line.end, |end| end - opening.len()))
}

/// The end of the lines after `end` that are indented by more than `depth`, as a block of YAML is.
fn indented(text: &str, depth: usize, end: usize) -> usize {
    let mut lines = text[end..].split_inclusive('\n');
    let first = lines.next().map_or(0, str::len);
    let inside = lines
        .take_while(|line| line.trim().is_empty() || line.len() - line.trim_start().len() > depth);
    end + text[end..end + first + inside.map(str::len).sum::<usize>()].trim_end().len()
}
