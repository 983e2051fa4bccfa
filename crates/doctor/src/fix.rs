//! A finding's fix: words, and steps that can be printed as commands or carried out.

use std::fmt::Display;

use serde::ser::{Serialize, SerializeStruct, Serializer};
use serde_json::Value;

use crate::model::item::Item;
use crate::object::Target;
use crate::printable::printable;

#[derive(Clone, Debug, Default)]
pub struct Fix {
    pub summary: String,
    /// In order.
    pub steps: Vec<Step>,
    /// Whether the cause is certain, and the steps lose nothing that the saved objects cannot bring
    /// back.
    pub safe: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Delete(Target),
    /// A JSON patch if it is a list, and otherwise a merge patch.
    Patch(Target, Value),
    /// Something to run by hand.
    Run(Vec<String>),
    /// An object to make.
    Create(Value),
}

impl Fix {
    pub(crate) fn new(summary: impl Display) -> Self {
        Self { summary: printable(summary), ..Self::default() }
    }

    pub(crate) fn delete(mut self, item: &Item) -> Self {
        self.steps.push(Step::Delete(item.target()));
        self
    }

    /// For an object in a manifest this adds nothing, as it is the file that must change.
    pub(crate) fn patch(mut self, item: &Item, patch: Value) -> Self {
        self.steps.extend(item.is_live.then(|| Step::Patch(item.target(), patch)));
        self
    }

    pub(crate) fn run(mut self, words: &[impl AsRef<str>]) -> Self {
        self.steps.push(Step::Run(words.iter().map(|word| word.as_ref().to_owned()).collect()));
        self
    }

    pub(crate) fn create(mut self, object: Value) -> Self {
        self.steps.push(Step::Create(object));
        self
    }

    pub(crate) fn safe_if(mut self, safe: bool) -> Self {
        self.safe = safe
            && !self.steps.is_empty()
            && self.steps.iter().all(|step| matches!(step, Step::Delete(_) | Step::Patch(..)));
        self
    }

    /// Takes in the fix for another fault of the same object.
    pub(crate) fn absorb(&mut self, other: Self) {
        // Each right that a role lacks is a step of its own.
        let is_grant = |fix: &Self| fix.summary.contains(" this rule");
        if other.summary == self.summary || (is_grant(self) && is_grant(&other)) {
            let new: Vec<_> =
                other.steps.into_iter().filter(|step| !self.steps.contains(step)).collect();
            self.safe &= other.safe || new.is_empty();
            self.steps.extend(new);
        }
    }

    pub fn commands(&self) -> Vec<String> {
        self.steps.iter().map(Step::command).collect()
    }
}

impl Step {
    /// For a POSIX shell.
    pub fn command(&self) -> String {
        let kubectl = |verb: &str, target: &Target, more: &[&str]| {
            let group = target
                .api_version
                .split_once('/')
                .map(|(group, _)| format!(".{group}"))
                .unwrap_or_default();
            // Written this way, no name can be taken for an option.
            let object =
                format!("{}{group}/{}", target.plural.trim_start_matches('-'), target.name);
            let namespace =
                (!target.namespace.is_empty()).then(|| format!("--namespace={}", target.namespace));
            line(
                ["kubectl", verb, &object]
                    .into_iter()
                    .chain(namespace.as_deref())
                    .chain(more.iter().copied()),
            )
        };
        match self {
            Self::Delete(target) => kubectl("delete", target, &[]),
            Self::Patch(target, patch) => kubectl(
                "patch",
                target,
                &[
                    if patch.is_array() { "--type=json" } else { "--type=merge" },
                    "--patch",
                    &patch.to_string(),
                ],
            ),
            Self::Run(words) => line(words.iter().map(String::as_str)),
            Self::Create(object) => {
                format!(
                    "{} | kubectl apply -f -",
                    line(["printf", "%s", &object.to_string()].into_iter())
                )
            }
        }
    }
}

fn line<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let quote = |word: &str| {
        // In pieces, as `printable` shortens long text, and a command must stay whole.
        let word: String = word.chars().map(printable).collect();
        let is_plain = !word.is_empty()
            && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_./:=,@%".contains(c));
        if is_plain { word } else { format!("'{}'", word.replace('\'', r"'\''")) }
    };
    Vec::from_iter(words.map(quote)).join(" ")
}

impl Serialize for Fix {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fix = serializer.serialize_struct("Fix", 3)?;
        fix.serialize_field("summary", &self.summary)?;
        fix.serialize_field("commands", &self.commands())?;
        fix.serialize_field("safe", &self.safe)?;
        fix.end()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shell_reads_back_each_word_as_it_was() {
        let words = ["a b", "$(id)", "`id`", "it's", "x;y|z&", "*", "", "~", "\\"];
        let command = Step::Run(
            ["printf", "%s\\n"].iter().chain(&words).map(|word| (*word).to_owned()).collect(),
        )
        .command();
        let output = std::process::Command::new("sh").args(["-c", &command]).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), words.join("\n") + "\n");
    }
}
