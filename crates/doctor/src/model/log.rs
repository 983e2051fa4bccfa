//! Containers' logs, without their secrets, and the lines in them that tell of a failure.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use regex::bytes::Regex;
use serde_json::Value;
use slurmyard_redact::{Redactor, Suspect};

use super::sign::{Sign, is_fatal, pattern};
use crate::kinds::Log;
use crate::load::{Input, logs};
use crate::object::{LOG_KIND, Object};

/// A complaint that this many others have followed is old news.
const MAX_COMPLAINTS: usize = 8;
const MAX_DETAILS: usize = 3;
/// Fields of a structured line that say nothing of the cause.
const NOISE: [&str; 9] = [
    "ts",
    "time",
    "timestamp",
    "@timestamp",
    "caller",
    "stacktrace",
    "stack",
    "errorVerbose",
    "reconcileID",
];

pub struct ContainerLog {
    pub container: String,
    /// Whether it is of the run before the current one.
    pub previous: bool,
    pub lines: Vec<String>,
}

/// By namespace and pod.
#[derive(Default)]
pub struct Logs(HashMap<(String, String), Vec<ContainerLog>>);

impl Logs {
    pub fn of(input: &Input) -> Self {
        let place = |object: &Object| {
            (object.metadata().namespace().text().to_owned(), object.name().to_owned())
        };
        let objects = input.objects.iter().filter(|object| object.kind() == LOG_KIND);
        let (pods, mut all) =
            (HashSet::<_>::from_iter(objects.clone().map(place)), Self::default());
        if pods.is_empty() {
            return all;
        }
        let mut redactor =
            Redactor::new(input.objects.iter().flat_map(|it| <[_; 2]>::from(place(it))));
        for object in &input.objects {
            match object.kind() {
                "Secret" => redactor.learn_secret(&object.to_json()),
                "Pod" if pods.contains(&place(object)) => {
                    redactor.strip(&mut object.to_json(), Suspect::Named, &|_| false)
                }
                _ => {}
            }
        }
        for object in objects {
            let log = object.view::<Log>();
            all.0.entry(place(object)).or_default().push(ContainerLog {
                container: log.container().text().to_owned(),
                previous: log.previous().is_true(),
                lines: lines(&redactor.text(&logs::tail(log.text()))),
            });
        }
        all
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn all(&self) -> impl Iterator<Item = &ContainerLog> {
        self.0.values().flatten()
    }

    pub fn of_pod(&self, namespace: &str, pod: &str) -> &[ContainerLog] {
        self.0.get(&(namespace.to_owned(), pod.to_owned())).map_or(&[], Vec::as_slice)
    }
}

/// One line for each thing that was said, in plain text. What is indented is a stack or a usage
/// text, unless it ends a sentence or is among the first details of an exception. A database's
/// `DETAIL` and `HINT` belong to the complaint before them.
pub fn lines(text: &str) -> Vec<String> {
    static COLOUR: LazyLock<Regex> = LazyLock::new(|| pattern(r"\x1b\[[0-9;]*m"));
    static THROWN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\w(?:Exception|Error): "));
    static DETAIL: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?-i)\b(?:DETAIL|HINT)\b"));
    let (mut lines, mut details_left) = (Vec::<String>::new(), 0);
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let line = String::from_utf8_lossy(&COLOUR.replace_all(line.as_bytes(), b"")).into_owned();
        if let Some(last) = lines.last_mut().filter(|last| is_complaint(last))
            && let Some(detail) = DETAIL.find(line.as_bytes())
        {
            *last = format!("{last} {}", line[detail.start()..].trim());
            continue;
        }
        let is_indented = line.starts_with([' ', '\t']);
        let is_detail =
            details_left > 0 && !line.trim().starts_with("at ") && !is_frame(line.trim());
        details_left = match is_indented {
            true if is_detail => details_left - 1,
            true => 0,
            false => MAX_DETAILS * usize::from(THROWN.is_match(line.as_bytes())),
        };
        match lines.last_mut().filter(|_| is_indented) {
            Some(last) if is_detail || (last.ends_with(':') && is_complaint(last)) => {
                *last = format!("{last} {}", line.trim())
            }
            Some(_) if !has_error_level(&line) => {}
            _ => lines.push(flatten(line.trim()).replace("\\\"", "\"")),
        }
    }
    lines
}

fn flatten(line: &str) -> String {
    let Ok(Value::Object(mut fields)) = serde_json::from_str(line) else { return line.to_owned() };
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let first = ["level", "severity", "log.level", "msg", "message", "error", "err"];
    let mut words =
        Vec::from_iter(first.iter().filter_map(|key| Some(text(&fields.remove(*key)?))));
    let others = fields.iter().filter(|(key, _)| !NOISE.contains(&key.as_str()));
    words.extend(others.map(|(key, value)| format!("{key}={}", text(value))));
    words.join(" ")
}

/// The first word that names a level, which is the line's own: those after it are quoted.
fn level(line: &str) -> Option<bool> {
    static LEVEL: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r"(^[EF]\d{4} |\b(?:error|erro|err|fatal|fata|panic|crit|critical|severe|emerg)\b)",
            r"|^[IW]\d{4} |\b(?:info|debug|trace|notice|warn|warning)\b"
        ))
    });
    LEVEL.captures(line.as_bytes()).map(|found| found.get(1).is_some())
}

fn has_error_level(line: &str) -> bool {
    line.contains("ERROR") || line.contains("FATAL")
}

/// Without its times and counts.
pub fn gist(line: &str) -> String {
    line.replace(|c: char| c.is_ascii_digit(), "")
}

/// Whether it is a line of a Go program's stack.
pub fn is_frame(line: &str) -> bool {
    let is_call =
        line.ends_with(')') && line.split_once('(').is_some_and(|(name, _)| !name.contains(' '));
    line.starts_with("goroutine ") || is_call
}

pub fn is_warning(line: &str) -> bool {
    static WARNING: LazyLock<Regex> = LazyLock::new(|| pattern(r"^W\d{4} |\bwarn(?:ing)?\b"));
    WARNING.is_match(line.as_bytes())
}

pub fn is_complaint(line: &str) -> bool {
    static WORDS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r"\b(?:fail(?:ed|ure|s)?|cannot|can't|could ?not|couldn't|unable|invalid|refus\w+",
            concat!(
                r"|denied|missing|not found|must|required|unsupported|timed out)\b",
                r"|\w(?:Exception|Error)\b",
            )
        ))
    });
    let is_frame = is_frame(line);
    match level(line) {
        Some(true) => !is_frame || has_error_level(line),
        // client-go tells of a watch that it may not make, or cannot, as a warning or as news.
        Some(false) => ["is forbidden: ", "failed to list ", "no matches for "]
            .iter()
            .any(|words| line.contains(words)),
        None => !is_frame && (WORDS.is_match(line.as_bytes()) || Sign::read(line).is_some()),
    }
}

impl ContainerLog {
    /// Whether it has said next to nothing since this line.
    pub fn ends_with(&self, line: &str) -> bool {
        self.lines.iter().rev().take(2).any(|it| it == line)
    }

    /// Those about one object, newest first, unless it has since had better news of that. Between
    /// the start of an attempt and its failure, lines need not name it.
    pub fn complaints_about(&self, is_about_it: impl Fn(&&str) -> bool) -> Vec<&str> {
        let all = self.lines.iter().map(String::as_str).enumerate().rev();
        let own = Vec::from_iter(all.filter(|(_, line)| is_about_it(line)).take(4));
        let attempt = match own[..] {
            [(end, last), (start, first), ..] if is_complaint(last) && !is_complaint(first) => {
                &self.lines[start..end]
            }
            _ => &[],
        };
        let fatal = attempt.iter().map(String::as_str).filter(|line| is_fatal(line));
        // It says that it begins again before each failure.
        let has_recovered = !own.iter().take(2).any(|(_, line)| is_complaint(line));
        fatal
            .chain(own.iter().map(|it| it.1))
            .filter(|line| is_complaint(line) && !has_recovered)
            .collect()
    }

    /// The reasons for putting off work on one object that it keeps giving, at any level, newest
    /// first. A reason may be in the line after the one that names the object.
    pub fn excuses_about(&self, is_about_it: impl Fn(&&str) -> bool) -> Vec<&str> {
        static WAITS: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r"\b(?:wait|retry|until|put off|postpon|defer|need|cannot|not yet|blocked|skipping)",
            )
        });
        let tail =
            Vec::from_iter(self.lines.iter().rev().take(MAX_COMPLAINTS * 2).map(String::as_str));
        let own = tail.windows(2).filter(|pair| pair.iter().any(&is_about_it)).map(|pair| pair[0]);
        let is_repeated = |line: &&str| tail.iter().filter(|it| gist(it) == gist(line)).count() > 1;
        let is_recent = |line: &&str| tail.iter().take(4).any(|it| it == line);
        own.filter(|line| is_recent(line) && WAITS.is_match(line.as_bytes()) && is_repeated(line))
            .collect()
    }

    /// The last of them, newest first, and each once however often it was repeated.
    pub fn complaints(&self) -> impl Iterator<Item = &str> {
        let (lines, mut seen) = (self.lines.iter().rev().map(String::as_str), HashSet::new());
        lines.filter(move |line| is_complaint(line) && seen.insert(gist(line))).take(MAX_COMPLAINTS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn complaints(text: &str) -> Vec<String> {
        let log = ContainerLog { container: String::new(), previous: false, lines: lines(text) };
        log.complaints().map(str::to_owned).collect()
    }

    #[test]
    fn a_complaint_is_found_among_news_stacks_and_usage_texts() {
        for (log, expected) in [
            (
                "flag provided but not defined: -old\nUsage of /manager:\n  -level string\n    \
                 \tone of info or error",
                "flag provided but not defined: -old",
            ),
            (
                "{\"level\":\"info\",\"msg\":\"no error\"}\n{\"level\":\"error\",\"ts\":1,\
                 \"msg\":\"setup\",\"error\":\"no \\\"x\\\"\",\"stacktrace\":\"main.main\"}",
                "error setup no \"x\"",
            ),
            (
                "panic: no region\n\ngoroutine 1 [running]:\nmain.(*Error).must(0x1)\n\t/main.go:9",
                "panic: no region",
            ),
            (
                "Error: yaml: unmarshal errors:\n  line 4: no",
                "Error: yaml: unmarshal errors: line 4: no",
            ),
            (
                "a.NoException: 2 unmet\n  needs b 2\n  needs c\n  at a.B",
                "a.NoException: 2 unmet needs b 2 needs c",
            ),
            ("09:00 FATAL: no\n09:00 DETAIL: of 15", "09:00 FATAL: no DETAIL: of 15"),
            ("a.NoException: unmet\n  at a.B.c(B.java:1)", "a.NoException: unmet"),
            ("\x1b[31mFATA\x1b[0m no key\nW0102 03:04:05 a.go:1] cannot be", "FATA no key"),
        ] {
            assert_eq!(complaints(log), [expected]);
        }
    }
}
