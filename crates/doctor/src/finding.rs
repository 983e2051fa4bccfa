//! What a rule reports, and the collection in which causes keep their victims from being reported
//! again.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Display;

use serde::Serialize;

use crate::fix::Fix;
use crate::load::Location;
use crate::model::item::Item;
use crate::node::Node;
use crate::object::Id;
use crate::report::{NotChecked, Report};

/// Lists, separated by commas, the rules that are not to report this object.
pub const IGNORE_ANNOTATION: &str = "doctor.slurmyard.dev/ignore";
const MAX_EVIDENCE: usize = 12;
const MAX_CHARS: usize = 1500;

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
    /// Its victims.
    pub affected: BTreeSet<Id>,
    pub fix: Fix,
    pub location: Option<Location>,
    #[serde(skip)]
    ignored_rules: String,
}

impl Finding {
    /// `at` is the field to point at.
    pub(crate) fn new(severity: Severity, item: &Item, at: &Node, message: impl Display) -> Self {
        let at = at.at.or(item["metadata"]["name"].at);
        let mut location =
            item.source.as_ref().zip(at).map(|(source, at)| source.locate(at as usize));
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
        let (evidence, affected, fix) = Default::default();
        Self {
            rule: "",
            severity,
            object,
            message: printable(message),
            evidence,
            affected,
            fix,
            location,
            ignored_rules: String::new(),
        }
    }

    /// Adds links to the chain of evidence.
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

/// Text from the input, on one line, with nothing in it that a terminal would act on or that
/// reorders text.
pub fn printable(text: impl Display) -> String {
    let text = text.to_string();
    let safe = text.chars().map(|c| match c {
        '\n' | '\t' => ' ',
        '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            char::REPLACEMENT_CHARACTER
        }
        c if c.is_control() => char::REPLACEMENT_CHARACTER,
        c => c,
    });
    safe.take(MAX_CHARS).collect()
}

pub(crate) struct Findings<'a> {
    ignore: &'a [String],
    rule: &'static str,
    list: Vec<Finding>,
    /// The current rule's findings, by object.
    of_rule: HashMap<Id, usize>,
    /// For each cause and victim of an earlier rule, its gravest finding.
    known: HashMap<Id, usize>,
    not_checked: BTreeSet<NotChecked>,
}

impl<'a> Findings<'a> {
    pub fn new(ignore: &'a [String]) -> Self {
        let (list, of_rule, known, not_checked) = Default::default();
        Self { ignore, rule: "", list, of_rule, known, not_checked }
    }

    pub fn begin(&mut self, rule: &'static str) {
        self.settle();
        self.rule = rule;
    }

    /// From here on, what has been found counts as an explanation.
    pub fn settle(&mut self) {
        for index in self.of_rule.drain().map(|(_, index)| index).collect::<BTreeSet<_>>() {
            let finding = &self.list[index];
            for id in finding
                .affected
                .iter()
                .chain([&finding.object])
                .filter(|_| finding.severity != Severity::Note)
            {
                let known = self.known.entry(id.clone()).or_insert(index);
                if finding.severity < self.list[*known].severity {
                    *known = index;
                }
            }
        }
    }

    /// A rule's findings on one object become one.
    pub fn add(&mut self, mut finding: Finding) {
        finding.rule = self.rule;
        let Some(&index) = self.of_rule.get(&finding.object) else {
            self.of_rule.insert(finding.object.clone(), self.list.len());
            return self.list.push(finding);
        };
        let old = &mut self.list[index];
        if finding.severity < old.severity {
            std::mem::swap(old, &mut finding);
        }
        for line in [finding.message].into_iter().chain(finding.evidence) {
            if line != old.message
                && !old.evidence.contains(&line)
                && old.evidence.len() < MAX_EVIDENCE
            {
                old.evidence.push(line);
            }
        }
        old.affected.extend(finding.affected);
        old.fix.absorb(finding.fix);
    }

    pub fn not_checked(&mut self, reason: impl Display) {
        self.not_checked.insert(NotChecked { rule: self.rule, reason: printable(reason) });
    }

    fn about(&self, item: &Item) -> Option<&Finding> {
        self.known.get(&item.id()).map(|index| &self.list[*index])
    }

    /// Whether an earlier rule has found it to be the cause of an error, or a victim of one.
    pub fn is_explained(&self, item: &Item) -> bool {
        self.about(item).is_some_and(|finding| finding.severity == Severity::Error)
    }

    /// The same, counting warnings too.
    pub fn is_accounted_for(&self, item: &Item) -> bool {
        self.about(item).is_some()
    }

    /// Adds a victim to the finding that explains another object, as when a resource waits for its
    /// workload.
    pub fn share_fate(&mut self, victim: &Item, with: &Item) {
        if let Some(&index) =
            self.known.get(&with.id()).filter(|index| self.list[**index].object != victim.id())
        {
            self.list[index].affected.insert(victim.id());
            self.known.entry(victim.id()).or_insert(index);
        }
    }

    pub fn into_report(self) -> Report {
        let is_ignored = |rule: &str| self.ignore.iter().any(|ignored| ignored == rule);
        let is_shown = |finding: &Finding| {
            !is_ignored(finding.rule)
                && !finding.ignored_rules.split(',').any(|rule| rule.trim() == finding.rule)
        };
        let mut findings: Vec<_> = self.list.into_iter().filter(is_shown).collect();
        findings.sort_by_key(|finding| finding.severity);
        Report {
            findings,
            not_checked: self
                .not_checked
                .into_iter()
                .filter(|entry| !is_ignored(entry.rule))
                .collect(),
        }
    }
}
