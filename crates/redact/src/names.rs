//! What the name of a field, flag, variable or setting says about its value.

const PASSWORD_WORDS: [&str; 4] = ["password", "passwd", "passphrase", "authtok"];
const PASSWORD_ENDINGS: [&str; 3] = ["pass", "pwd", "pw"];
const SECRET_WORDS: [&str; 8] = [
    "secret",
    "token",
    "credential",
    "apikey",
    "accesskey",
    "privatekey",
    "keydata",
    "connectionstring",
];
const SECRET_ENDINGS: [&str; 10] =
    ["key", "jwt", "jwks", "auth", "authorization", "creds", "cookie", "dsn", "signature", "salt"];
/// A name with one of these endings says where a secret is or what it is like, and does not hold
/// it.
const REFERENCE_ENDINGS: &str = "name names namespace ref refs file path dir type kind version \
    group uid mode seconds configmap topologykey";
/// A bare `key` is a label's or a Secret's, and a WCKey is Slurm's tag for a job.
const HARMLESS: [&str; 5] = ["key", "publickey", "wckey", "trackwckey", "bypass"];

/// Without a prefix such as an annotation's domain, punctuation, case or a number at its end.
fn plain(name: &str) -> String {
    let name = name
        .rsplit('/')
        .next()
        .unwrap_or(name)
        .trim_end_matches(|c: char| !c.is_ascii_alphabetic());
    name.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

pub fn is_reference(name: &str) -> bool {
    let name = plain(name);
    name == "key" || REFERENCE_ENDINGS.split(' ').any(|end| name.ends_with(end))
}

fn has(name: &str, words: &[&str], endings: &[&str]) -> bool {
    let plain = plain(name);
    (words.iter().any(|word| plain.contains(word))
        || endings.iter().any(|end| plain.ends_with(end)))
        && !HARMLESS.contains(&plain.as_str())
        && !is_reference(name)
}

/// Its value is one that a person chose, and may be short or several words.
pub fn is_password(name: &str) -> bool {
    has(name, &PASSWORD_WORDS, &PASSWORD_ENDINGS)
}

pub fn is_sensitive(name: &str) -> bool {
    is_password(name) || has(name, &SECRET_WORDS, &SECRET_ENDINGS)
}

/// A wider net, for fields: emptying one by mistake costs little, and spoils no sentence.
pub fn may_be_sensitive(name: &str) -> bool {
    is_sensitive(name) || has(name, &["key", "auth", "pass", "license", "licence"], &[])
}

/// Its value is a program's words, which may quote anything.
pub fn is_prose(name: &str) -> bool {
    let name = plain(name);
    ["message", "messages", "note", "error", "errors", "output"]
        .iter()
        .any(|end| name.ends_with(end))
}
