//! Writing slurm.conf.

use std::fmt::Display;

/// `Key=value` pairs in order, whose keys ignore case.
#[derive(Clone, Debug, Default)]
pub struct Pairs(Vec<(String, String)>);

impl Pairs {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.all(key).next()
    }

    /// Each value of a key that may be repeated.
    pub fn all(&self, key: &str) -> impl Iterator<Item = &str> {
        let pairs = self.0.iter().filter(move |(name, _)| name.eq_ignore_ascii_case(key));
        pairs.map(|(_, value)| value.as_str())
    }

    pub fn remove(&mut self, key: &str) {
        self.0.retain(|(name, _)| !name.eq_ignore_ascii_case(key));
    }

    /// Sets a key, in place of any value that it had.
    pub fn set(&mut self, key: &str, value: impl Display) {
        match self.0.iter_mut().find(|(name, _)| name.eq_ignore_ascii_case(key)) {
            Some((_, old)) => *old = value.to_string(),
            None => self.repeat(key, value),
        }
    }

    /// Sets a key that has no value yet.
    pub fn or_set(&mut self, key: &str, value: impl Display) {
        if self.get(key).is_none() {
            self.repeat(key, value);
        }
    }

    /// Adds a pair even if the key is there already, as for a second `Prolog`.
    pub fn repeat(&mut self, key: &str, value: impl Display) {
        self.0.push((key.to_owned(), value.to_string()));
    }

    /// Puts an entry in a key's comma-separated list, in place of any entry of the same name.
    pub fn include(&mut self, key: &str, entry: &str) {
        let others = self.entries(key).filter(|old| !have_one_name(old, entry));
        let list = others.chain([entry]).collect::<Vec<_>>().join(",");
        self.set(key, list);
    }

    /// Puts an entry in a key's list, unless that has one of the same name.
    pub fn or_include(&mut self, key: &str, entry: &str) {
        if !self.entries(key).any(|old| have_one_name(old, entry)) {
            self.include(key, entry);
        }
    }

    fn entries(&self, key: &str) -> impl Iterator<Item = &str> {
        self.get(key).unwrap_or_default().split(',').filter(|entry| !entry.is_empty())
    }

    /// The pairs as Slurm reads them, joined by `separator`: a line break in a file, a space in a
    /// line.
    pub fn join(&self, separator: &str) -> String {
        self.0
            .iter()
            .map(|(key, value)| format!("{key}={}", quote(value)))
            .collect::<Vec<_>>()
            .join(separator)
    }
}

fn have_one_name(a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(|entry| entry.split('=').next().unwrap_or_default().trim());
    a.eq_ignore_ascii_case(b)
}

/// Makes a value mean only itself: no comment, no continued line, and no second setting on its
/// line. Slurm has no escape for double quotes and line breaks, so those become spaces.
fn quote(value: &str) -> String {
    let escaped = value
        .replace('\\', r"\\")
        .replace('#', r"\#")
        .replace(|c: char| c == '"' || c.is_control(), " ");
    if escaped.is_empty() || escaped.contains(' ') { format!("\"{escaped}\"") } else { escaped }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_ignore_case_and_lists_merge() {
        let mut pairs = Pairs::default();
        pairs.set("maxarraysize", 5);
        pairs.or_set("MaxArraySize", 1);
        pairs.set("AuthAltParameters", "JWT_KEY=/mine,max_token_lifespan=60");
        pairs.include("authaltparameters", "jwt_key=/ours");
        assert_eq!(
            pairs.join("\n"),
            "maxarraysize=5\nAuthAltParameters=max_token_lifespan=60,jwt_key=/ours"
        );
    }

    #[test]
    fn a_value_cannot_reach_beyond_itself() {
        assert_eq!(quote("1 SlurmUser=root"), r#""1 SlurmUser=root""#);
        assert_eq!(quote("x\" SlurmUser=root\nInclude y"), r#""x  SlurmUser=root Include y""#);
        assert_eq!(quote(r"a#b\"), r"a\#b\\");
        assert_eq!(quote(""), r#""""#);
    }
}
