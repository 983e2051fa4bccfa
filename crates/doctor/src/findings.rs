//! The findings so far, in which causes keep their victims from being reported again.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Display;

use crate::finding::{Finding, MAX_EVIDENCE, Severity};
use crate::model::item::Item;
use crate::object::Id;
use crate::printable::printable;
use crate::report::{NotChecked, Report};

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

    /// Lets `amend` add to the finding that explains an object.
    pub fn amend(&mut self, item: &Item, amend: impl FnOnce(&mut Finding)) {
        if let Some(index) = self.known.get(&item.id()) {
            amend(&mut self.list[*index]);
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
