//! What a rule reports.

use std::collections::BTreeSet;
use std::fmt::Display;

use serde::Serialize;

use crate::fix::Fix;
use crate::model::item::Item;
use crate::object::Id;
use crate::printable::printable;
use crate::source::Location;
use crate::view::View;

/// Lists, separated by commas, the rules that are not to report this object.
pub const IGNORE_ANNOTATION: &str = "doctor.slurmyard.dev/ignore";
pub(crate) const MAX_EVIDENCE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// It does or will fail.
    Error,
    /// It may fail, or the input cannot settle it.
    Warning,
    Note,
}

impl Severity {
    pub(crate) fn error_if(certain: bool) -> Self {
        if certain { Self::Error } else { Self::Warning }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    pub rule: &'static str,
    pub severity: Severity,
    /// The cause.
    pub object: Id,
    pub message: String,
    pub evidence: Vec<String>,
    /// From what the user waits for down to the cause. Empty if nothing is known to wait for it.
    pub chain: Vec<Id>,
    /// Its victims.
    pub affected: BTreeSet<Id>,
    pub fix: Fix,
    pub location: Option<Location>,
    #[serde(skip)]
    pub(crate) ignored_rules: String,
}

impl Finding {
    /// `at` is the field to point at.
    pub(crate) fn new(
        severity: Severity,
        item: &Item,
        at: &impl View,
        message: impl Display,
    ) -> Self {
        let at = at.node().at().or(item.metadata().name().node().at());
        let mut location = item.source.as_ref().zip(at).map(|(source, at)| source.locate(at));
        if let Some(location) = location.as_mut().filter(|_| item.kind() == "Secret") {
            location.excerpt = None;
        }
        Self {
            ignored_rules: item.annotation(IGNORE_ANNOTATION).text().to_owned(),
            ..Self::about(severity, item.id(), location, message)
        }
    }

    pub(crate) fn about(
        severity: Severity,
        object: Id,
        location: Option<Location>,
        message: impl Display,
    ) -> Self {
        let (evidence, chain, affected, fix) = Default::default();
        Self {
            rule: "",
            severity,
            object,
            message: printable(message),
            evidence,
            chain,
            affected,
            fix,
            location,
            ignored_rules: String::new(),
        }
    }

    pub(crate) fn chain_in_words(&self) -> String {
        Vec::from_iter(self.chain.iter().map(Id::to_string)).join(" -> ")
    }

    pub(crate) fn because(mut self, evidence: impl IntoIterator<Item = impl Display>) -> Self {
        for line in evidence.into_iter().take(MAX_EVIDENCE).map(printable) {
            if !self.evidence.contains(&line) && self.evidence.len() < MAX_EVIDENCE {
                self.evidence.push(line);
            }
        }
        self
    }

    pub(crate) fn affects<'a, 'b: 'a>(
        mut self,
        victims: impl IntoIterator<Item = &'a Item<'b>>,
    ) -> Self {
        self.affected.extend(victims.into_iter().map(Item::id).filter(|id| *id != self.object));
        self
    }

    pub(crate) fn fix(mut self, fix: Fix) -> Self {
        self.fix = fix;
        self
    }
}
