//! The report for people, in the manner of rustc.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::Report;
use crate::finding::{Finding, Severity};
use crate::printable::printable;

/// Victims, and things that were not checked, that are named before the rest are counted.
const MAX_NAMED: usize = 8;

pub fn render(report: &Report, colour: bool) -> String {
    let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
    let mut text: String =
        report.findings.iter().map(|finding| one(finding, &renderer) + "\n\n").collect();
    if !report.not_checked.is_empty() {
        let reasons: Vec<_> = report.not_checked.iter().map(|entry| entry.reason.clone()).collect();
        text += &format!("not checked:\n  - {}\n\n", abridge(reasons).join("\n  - "));
    }
    let count = |severity, word: &str| match report.count(severity) {
        0 => None,
        1 => Some(format!("1 {word}")),
        count => Some(format!("{count} {word}s")),
    };
    let counts = [
        count(Severity::Error, "error"),
        count(Severity::Warning, "warning"),
        count(Severity::Note, "note"),
    ];
    text + &match report.findings.first() {
        Some(first) => format!(
            "{}. For a rule's page: slurmyard doctor --explain {}\n",
            Vec::from_iter(counts.into_iter().flatten()).join(", "),
            first.rule
        ),
        None => "Nothing to report.\n".to_owned(),
    }
}

fn abridge(mut list: Vec<String>) -> Vec<String> {
    if list.len() > MAX_NAMED + 1 {
        let more = list.split_off(MAX_NAMED).len();
        list.push(format!("and {more} more (-o json has all)"));
    }
    list
}

fn one(finding: &Finding, renderer: &Renderer) -> String {
    let level = match finding.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let mut group = Group::with_title(
        level.primary_title(format!("{}: {}", finding.object, finding.message)).id(finding.rule),
    );
    if let Some(location) = &finding.location {
        let path = printable(&location.file);
        group = match &location.excerpt {
            Some((before, after)) => {
                let (before, after) = (printable(before), printable(after));
                let span = before.len()..before.len() + after.trim_end().len();
                group.element(
                    Snippet::source(before + &after)
                        .line_start(location.line)
                        .path(path)
                        .annotation(AnnotationKind::Primary.span(span)),
                )
            }
            None => {
                group.element(Origin::path(path).line(location.line).char_column(location.column))
            }
        };
    }
    if !finding.chain.is_empty() {
        group = group.element(Level::NOTE.with_name("chain").message(finding.chain_in_words()));
    }
    for evidence in &finding.evidence {
        group = group.element(Level::NOTE.with_name("because").message(evidence));
    }
    if !finding.affected.is_empty() {
        let victims = abridge(finding.affected.iter().map(ToString::to_string).collect());
        group = group.element(Level::NOTE.with_name("affects").message(victims.join(", ")));
    }
    let lines =
        Vec::from_iter([finding.fix.summary.clone()].into_iter().chain(finding.fix.commands()));
    renderer.render(&[group.element(Level::HELP.with_name("fix").message(lines.join("\n")))])
}
