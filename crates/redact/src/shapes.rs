//! What has the shape of a secret, in text of any kind.

use std::ops::Range;
use std::sync::LazyLock;

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use regex::Regex;

use crate::assignments;
use crate::pattern::pattern;

/// The one group of each is the secret.
const SHAPES: [&str; 12] = [
    // A private key, up to its end or to that of a text which was cut short.
    r"(?s)-----BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----(.*?-----END [A-Z0-9 ]*-----|.+)",
    // The rest of one, in a log's tail.
    r"(?m)((?:^(?:\S+Z )?[A-Za-z0-9+/=]+\r?\n)+)(?:\S+Z )?-----END [A-Z0-9 ]*PRIVATE KEY",
    // A login in a URL, and one whose password has a slash and so is no port.
    r"://([^\s/]+)@",
    r"://([^\s/:@]*:[0-9]*[^\s/@0-9][^\s@]*)@",
    // A login for Go's MySQL driver, and for curl.
    r"[A-Za-z0-9_]:(\S+)@(?:tcp|unix)\(",
    r#"(?:^|\s)(?:-u|--user|--proxy-user)[ =]["']?[^\s:]+:(\S+)"#,
    r"(?-u:\b)(?:mysql|mariadb|sshpass)[a-z-]* (?:[^\n]* )?-p ?(\S+)",
    r#"(?-u:\b)(?:[Bb]earer|BEARER|Basic) +([A-Za-z0-9._~+/=-]{12,})"#,
    // JSON in base64, as in a JWT or a registry's login, and gzip in base64, as in a Helm release.
    r"(?-u:\b)(eyJ[A-Za-z0-9_-]*\.[A-Za-z0-9._-]+|(?:eyJ|H4sI|SDRzS)[A-Za-z0-9+/=_-]{16,})",
    // Tokens that say who issued them.
    concat!(
        r"(?-u:\b)((?:gh[opsur]_|github_pat_|glpat-|xox[abeprs]-|hv[bs]\.|AKIA|ASIA|AIza)",
        r"[A-Za-z0-9_-]{16,})"
    ),
    r"(AGE-SECRET-KEY-[A-Z0-9-]+)",
    r"(?:hooks\.slack\.com/services|discord\.com/api/webhooks)/([A-Za-z0-9/_-]+)",
];

/// Where a text has a secret. The ranges may overlap.
pub fn find(text: &str) -> Vec<Range<usize>> {
    static PATTERNS: LazyLock<[Regex; SHAPES.len()]> = LazyLock::new(|| SHAPES.map(pattern));
    let shapes = PATTERNS.iter().flat_map(|shape| shape.captures_iter(text));
    let shapes = shapes.filter_map(|found| Some(found.get(1)?.range()));
    shapes.chain(encoded_keys(text)).chain(assignments::find(text)).collect()
}

/// PEM in base64, unless it is only certificates and the like.
fn encoded_keys(text: &str) -> impl Iterator<Item = Range<usize>> {
    static PEM: LazyLock<Regex> = LazyLock::new(|| pattern("LS0tLS1CRUdJTi[A-Za-z0-9+/]*"));
    let has_key = |encoded: &str| {
        let decoded =
            BASE64_STANDARD_NO_PAD.decode(&encoded[..encoded.len() / 4 * 4]).unwrap_or_default();
        String::from_utf8_lossy(&decoded).contains("PRIVATE KEY")
    };
    PEM.find_iter(text).filter(move |found| has_key(found.as_str())).map(|found| found.range())
}
