//! What the common complaints of programs, runtimes and the API server mean, wherever they are
//! quoted: in a log, an event or a condition.

use std::sync::LazyLock;

use regex::bytes::{Regex, RegexBuilder};

use super::signs::{OF_A_PEER, OF_ITS_OWN};

/// Blind to case, and of ASCII alone, which is far quicker to compile.
#[expect(clippy::expect_used, reason = "the patterns are constants, and the tests use them")]
pub fn pattern(text: &str) -> Regex {
    RegexBuilder::new(text).unicode(false).case_insensitive(true).build().expect("a pattern")
}

pub fn is_fatal(line: &str) -> bool {
    let line = line.to_ascii_lowercase();
    line.contains("fatal") || line.contains("panic")
}

pub struct Sign<'a> {
    /// Equal for two complaints of one kind.
    pub kind: usize,
    pub line: &'a str,
    pub meaning: String,
    pub fix: String,
}

impl<'a> Sign<'a> {
    pub fn read(line: &'a str) -> Option<Self> {
        static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
            OF_ITS_OWN.iter().chain(OF_A_PEER).map(|[text, ..]| pattern(text)).collect()
        });
        let mut known = PATTERNS.iter().zip(OF_ITS_OWN.iter().chain(OF_A_PEER)).enumerate();
        known.find_map(|(kind, (pattern, [_, meaning, fix]))| {
            let found = pattern.captures(line.as_bytes())?;
            let word = found.iter().skip(1).flatten().next().map(|word| word.as_bytes());
            let fill =
                |text: &str| text.replace("{}", &String::from_utf8_lossy(word.unwrap_or_default()));
            Some(Self { kind, line, meaning: fill(meaning), fix: fill(fix) })
        })
    }

    /// The first that tells of a fault of the program's own, or else the first of any.
    pub fn among(lines: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let read = Vec::from_iter(lines.into_iter().map(|line| Self::read(line).ok_or(line)));
        let has_other_cause = read.iter().any(|it| it.as_ref().is_err_and(|line| is_fatal(line)));
        // That it cannot reach itself follows from whatever has ended its server.
        let is_an_effect =
            |it: &Self| has_other_cause && it.is_of_a_peer() && it.line.contains("127.0.0.1");
        read.into_iter().flatten().filter(|it| !is_an_effect(it)).min_by_key(Self::is_of_a_peer)
    }

    /// The host whose name it cannot resolve.
    pub fn unresolved(&self) -> Option<&str> {
        self.meaning.strip_prefix("it cannot resolve ")
    }

    /// Whether it may only be the effect of another workload's fault.
    pub fn is_of_a_peer(&self) -> bool {
        self.kind >= OF_ITS_OWN.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_complaint_is_read_with_the_word_that_it_is_about() {
        for (line, expected) in [
            ("flag provided but not defined: -metrics-addr", "the flag -metrics-addr"),
            ("error: unknown long flag '--web.old', try --help", "the flag --web.old"),
            ("exec /manager: exec format error", "another CPU architecture"),
            ("tls: x509: certificate signed by unknown authority", "does not trust"),
            ("x509: certificate is valid for a.svc, not b.svc", "another name"),
            ("mkdir /data/db: permission denied", "may not use /data/db"),
            ("listen tcp :80: bind: permission denied", "port below 1024"),
            (r#"failed to acquire lease: node "a" pod cidr not assigned"#, "podCIDR"),
            ("cat: etc/a.conf: No such file or directory", "needs etc/a.conf"),
            ("open /tmp/x: read-only file system", "/tmp/x"),
            ("listen tcp :9100: bind: address already in use", "port 9100"),
            ("dial tcp: lookup db.old.svc on 10.0.0.10:53: no such host", "db.old.svc"),
            ("dial tcp 10.0.0.7:5432: connect: connection refused", "10.0.0.7:5432"),
            (
                concat!(
                    r#"Deployment.apps "a" is invalid: spec.selector: Invalid value: x: field"#,
                    r#" is immutable"#,
                ),
                "selector of a",
            ),
        ] {
            let meaning = Sign::read(line).map(|sign| sign.meaning).unwrap_or_default();
            assert!(meaning.contains(expected), "{line}: {meaning}");
        }
        assert!(Sign::read("starting the manager").is_none());
    }
}
