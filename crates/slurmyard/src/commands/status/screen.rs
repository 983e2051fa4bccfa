//! The report as one screen of text.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};
use std::io::Write;

use console::{Alignment, Style, pad_str, style, truncate_str};
use serde::Serialize;
use slurmyard_doctor::printable::printable;
use slurmyard_view::report::Report;
use slurmyard_view::slurm::Job;
use tabwriter::TabWriter;

use crate::support::terminal;

/// Rows of one table, or conditions, so that a large cluster fits too. `-o yaml` has them all.
const MAX_ROWS: usize = 8;
/// The widest cell but a row's last.
const MAX_CELL: usize = 32;
/// Where a sentence is wrapped when there is no terminal to ask.
const WIDTH: usize = 100;

#[derive(Serialize)]
pub struct Screen(pub Report);

impl Display for Screen {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(report) = self;
        summary(f, report)?;
        waits(f, report)?;
        let sets = report.node_sets.iter().map(|set| {
            let in_service = fraction(set.in_service, set.wanted);
            let [up_to_date, draining] = [set.up_to_date, set.draining].map(|it| it.to_string());
            let confinement = printable(set.confinement.as_deref().unwrap_or_default());
            [set.name.clone(), in_service, up_to_date, draining, confinement]
        });
        let titles = ["NODE SET", "IN SERVICE", "UP TO DATE", "DRAINING", "CONFINEMENT"];
        table(f, titles, sets.collect())?;
        let nodes = report.nodes.iter().map(|nodes| {
            let reason = printable(nodes.reason.as_deref().unwrap_or_default());
            [state(&nodes.state), nodes.count.to_string(), printable(&nodes.names), reason]
        });
        table(f, ["STATE", "NODES", "NAMES", "REASON"], nodes.collect())?;
        report.jobs.iter().try_for_each(|jobs| queue(f, jobs))
    }
}

fn summary(f: &mut Formatter<'_>, report: &Report) -> fmt::Result {
    let verdict = if report.ready {
        style("Ready".to_owned()).green()
    } else {
        style(format!("Not ready ({})", report.reason)).red()
    };
    let version = report
        .slurm_version
        .as_ref()
        .map(|version| format!("Slurm {version}, "))
        .unwrap_or_default();
    let title = style(format!("{}/{}", report.namespace, report.name)).bold();
    writeln!(f, "{title}: {}. {version}{} security.", verdict.bold(), report.security)?;

    let pods = report
        .components
        .iter()
        .map(|pods| format!("{} {}", pods.component, fraction(pods.ready, pods.wanted)));
    fact(f, "Pods", pods)?;
    let members = [("users", &report.users), ("accounts", &report.accounts)].into_iter();
    let members = members.filter(|(_, count)| count.total > 0);
    fact(
        f,
        "Ready",
        members.map(|(what, count)| format!("{what} {}", fraction(count.ready, count.total))),
    )?;
    let Some(jobs) = &report.jobs else { return Ok(()) };
    let mut states = BTreeMap::<&str, u64>::new();
    jobs.iter().for_each(|job| *states.entry(&job.state).or_default() += job.count);
    let states = states.iter().rev().map(|(state, count)| format!("{count} {}", printable(state)));
    fact(f, "Queue", states.chain(jobs.is_empty().then(|| "empty".to_owned())))
}

fn waits(f: &mut Formatter<'_>, report: &Report) -> fmt::Result {
    if report.conditions.len() + report.missing.len() > 0 {
        writeln!(f)?;
    }
    for condition in report.conditions.iter().take(MAX_ROWS) {
        let label = match condition.kind {
            "Ready" => style("Not ready").red(),
            "Degraded" => style("Degraded").red(),
            _ => style("Waiting").yellow(),
        };
        paragraph(f, label, &format!("{}: {}", condition.object, condition.message))?;
    }
    more(f, report.conditions.len().saturating_sub(MAX_ROWS))?;
    report.missing.iter().try_for_each(|lack| paragraph(f, style("Missing").yellow(), lack))
}

/// As many pending jobs as running ones, if there is no room for all.
fn queue(f: &mut Formatter<'_>, jobs: &[Job]) -> fmt::Result {
    let (pending, running): (Vec<_>, Vec<_>) = jobs.iter().partition(|job| job.reason.is_some());
    let (first, rest) =
        running.split_at(running.len().min(MAX_ROWS - pending.len().min(MAX_ROWS / 2)));
    let rows = first.iter().chain(&pending).chain(rest).map(|job| {
        let (time, place) = match &job.reason {
            Some(reason) => (String::new(), format!("({reason})")),
            None if job.time_limit == "UNLIMITED" => (job.time.clone(), job.nodes.clone()),
            None => (format!("{} of {}", job.time, job.time_limit), job.nodes.clone()),
        };
        let [id, name, user, partition, time, place] =
            [&job.id, &job.name, &job.user, &job.partition, &time, &place].map(printable);
        [id, name, user, partition, state(&job.state), time, place]
    });
    table(
        f,
        ["JOB", "NAME", "USER", "PARTITION", "STATE", "TIME", "NODES (REASON)"],
        rows.collect(),
    )
}

fn fraction<T: Display + PartialOrd>(have: T, want: T) -> String {
    let colour = if have >= want { Style::new().green() } else { Style::new().yellow() };
    colour.apply_to(format!("{have}/{want}")).to_string()
}

fn state(name: &str) -> String {
    let colour = match name {
        "idle" | "mixed" | "allocated" | "completing" | "running" => Style::new().green(),
        _ if name.starts_with("down") || name.ends_with('*') => Style::new().red(),
        _ => Style::new().yellow(),
    };
    colour.apply_to(printable(name)).to_string()
}

fn fact(f: &mut Formatter<'_>, label: &str, parts: impl Iterator<Item = String>) -> fmt::Result {
    match Vec::from_iter(parts).join(", ") {
        parts if parts.is_empty() => Ok(()),
        parts => writeln!(f, "{label:10} {parts}"),
    }
}

/// A sentence, wrapped to the right of its label.
fn paragraph(f: &mut Formatter<'_>, label: impl Display, sentence: &str) -> fmt::Result {
    const INDENT: usize = 10;
    let width = terminal::size().map_or(WIDTH, |(_, columns)| usize::from(columns) - 1);
    let (label, indent) = (label.to_string(), " ".repeat(INDENT + 1));
    let label = format!("{} ", pad_str(&label, INDENT, Alignment::Left, None));
    let options = textwrap::Options::new(width).initial_indent(&label).subsequent_indent(&indent);
    // A name or a command stays whole.
    let options = options.break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation);
    writeln!(f, "{}", textwrap::fill(&printable(sentence), options))
}

/// Columns as kubectl sets them. With no rows it is left out.
fn table<const N: usize>(
    f: &mut Formatter<'_>,
    header: [&str; N],
    mut rows: Vec<[String; N]>,
) -> fmt::Result {
    if rows.is_empty() {
        return Ok(());
    }
    let left_out = rows.len().saturating_sub(MAX_ROWS);
    rows.truncate(MAX_ROWS);
    rows.insert(0, header.map(|title| style(title).bold().to_string()));
    let mut columns = TabWriter::new(Vec::new()).ansi(true);
    for row in &mut rows {
        row[..N - 1].iter_mut().for_each(|cell| *cell = truncate_str(cell, MAX_CELL, "…").into());
        writeln!(columns, "{}", row.join("\t")).map_err(|_| fmt::Error)?;
    }
    let text = columns.into_inner().map_err(|_| fmt::Error)?;
    writeln!(f)?;
    String::from_utf8_lossy(&text)
        .lines()
        .try_for_each(|line| writeln!(f, "{}", line.trim_end()))?;
    more(f, left_out)
}

fn more(f: &mut Formatter<'_>, count: usize) -> fmt::Result {
    match count {
        0 => Ok(()),
        _ => writeln!(f, "{}", style(format!("and {count} more, which `-o yaml` shows")).dim()),
    }
}
