//! What follows from how Slurm puts names into SQL.

/// Another of `names` that Slurm would remove along with `name`, because it matches with SQL's
/// `LIKE`, in which `_` stands for any character.
pub fn lookalike<'a>(name: &str, mut names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let matches = |(ours, theirs): (u8, u8)| ours == b'_' || ours.eq_ignore_ascii_case(&theirs);
    if !name.contains('_') {
        return None;
    }
    names.find(|other| {
        *other != name && other.len() == name.len() && name.bytes().zip(other.bytes()).all(matches)
    })
}

/// Whether Slurm, which puts names into SQL as they are, can take this for an account or a QOS.
pub fn is_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_.".contains(c))
}
