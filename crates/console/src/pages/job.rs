//! One job: the verdict, what it has used, and its output.

mod output;
mod plot;

use std::time::{Duration, Instant};

use axum::extract::Path;
use axum::response::{Redirect, Response};
use maud::{Markup, html};
use slurmyard_jobs::inquiry::{self, History, Slurm, words};
use slurmyard_jobs::notebook::{self, Kind};
use slurmyard_jobs::{Job, Report};

use crate::html::{self, text};
use crate::live::{self, Parts, Source};
use crate::problem::Problem;
use crate::session::Viewer;
use crate::slurm;

/// How long after a job's end its last figures and output may still arrive.
const SETTLING: Duration = Duration::from_secs(20);
const OUTPUT_EVERY: Duration = Duration::from_secs(2);

/// It asks slurmctld nothing for a job of the viewer's own, which the shared reading has.
struct Watched {
    id: String,
    history: History,
    /// What that was read for, and when that was first seen.
    state: Option<(String, Instant)>,
    history_read: Option<Instant>,
    output_read: Option<Instant>,
    is_live: bool,
}

impl Watched {
    fn new(id: &str) -> Result<Self, Problem> {
        Ok(Self {
            id: inquiry::check_id(id).map_err(Problem::not_found)?.to_owned(),
            history: History::default(),
            state: None,
            history_read: None,
            output_read: None,
            is_live: false,
        })
    }
}

pub async fn page(viewer: Viewer, Path(id): Path<String>) -> Result<Markup, Problem> {
    let mut watched = Watched::new(&id)?;
    let parts = watched.parts(&viewer).await?;
    let address = watched.is_live.then(|| format!("/live/jobs/{id}"));
    Ok(viewer.page("", &format!("Job {id}"), live::show(address.as_deref(), parts)))
}

pub async fn live(viewer: Viewer, Path(id): Path<String>) -> Result<Response, Problem> {
    Ok(live::events(viewer, Watched { is_live: true, ..Watched::new(&id)? }))
}

pub async fn cancel(viewer: Viewer, Path(id): Path<String>) -> Result<Redirect, Problem> {
    viewer.name()?;
    viewer
        .slurm
        .run(words(&["scancel", &Watched::new(&id)?.id]))
        .await
        .map_err(Problem::forbidden)?;
    viewer.app().queue.forget().await;
    Ok(Redirect::to(&format!("/jobs/{id}")))
}

impl Source for Watched {
    async fn parts(&mut self, viewer: &Viewer) -> Result<Parts, Problem> {
        let (id, queue) = (&self.id, slurm::queue(viewer.app()).await.map_err(Problem::of_slurm)?);
        let is_part = |job: &Job| {
            job.id.strip_prefix(id).is_some_and(|it| it.is_empty() || it.starts_with(['_', '+']))
        };
        let is_meant =
            |job: &&Job| viewer.owns(job) && (is_part(job) || job.number.to_string() == *id);
        let mut queued = Vec::from_iter(queue.iter().filter(is_meant).cloned());
        match (queued.is_empty(), self.is_live) {
            (true, true) => return Ok(Vec::new()),
            // Slurm decides what may be seen of another's.
            (true, false) => queued = inquiry::queued(&viewer.slurm, id).await?,
            (false, _) => self.is_live = true,
        }
        let state = String::from_iter(
            queued.iter().take(1).map(|it| format!("{} {}", it.state, it.restarts)),
        );
        self.state.take_if(|(old, _)| *old != state);
        let is_settling = self.state.get_or_insert((state, Instant::now())).1.elapsed() < SETTLING;
        let is_due = |read: Option<Instant>, every| read.is_none_or(|it| it.elapsed() >= every);
        let has_past = queued.iter().any(|it| it.is_over() || it.restarts > 0);
        if self.history_read.is_none()
            || (is_settling && has_past && is_due(self.history_read, SETTLING / 5))
        {
            (self.history, self.history_read) =
                (inquiry::history(&viewer.slurm, id).await, Some(Instant::now()));
        }
        let report = inquiry::combine(id, &queued, &self.history).map_err(Problem::not_found)?;
        let mut parts = vec![("verdict", verdict(viewer, id, &report)), ("use", usage(&report))];
        if (is_settling || !report.job.is_over()) && is_due(self.output_read, OUTPUT_EVERY) {
            parts.push(("output", output::of(viewer, &report).await));
            self.output_read = Some(Instant::now());
        }
        Ok(parts)
    }
}

fn verdict(viewer: &Viewer, id: &str, report: &Report) -> Markup {
    let job = &report.job;
    let is_notebook = Kind::named(&job.name).is_some();
    let question = if job.id == id {
        format!("Cancel job {id}?")
    } else {
        format!("Cancel every part of job {id}?")
    };
    html! {
        h1 { "Job " (job.id) " " span.faint { (job.name) } " " (html::state(job)) }
        p.lead { (report.verdict) }
        @for note in &report.notes { p.note { (note) } }
        p.faint {
            (job.user) ", in partition " (job.partition)
            @if !job.account.is_empty() { " and account " (job.account) }
            ". Submitted " (html::time(job.submitted)) "."
        }
        div.actions {
            @if viewer.owns(job) && is_notebook && !job.is_over() {
                a.button #open href=(notebook::base_url(job.number)) { "Open" }
            }
            @if viewer.owns(job) && job.is_batch && !is_notebook {
                a.button.quiet #again href={ "/submit?again=" (job.number) } { "Run again" }
            }
            @if (viewer.owns(job) || (viewer.is_admin && viewer.uid.is_some())) && !job.is_over() {
                form method="post" action={ "/jobs/" (id) "/cancel" } data-confirm=(question) {
                    button.danger #cancel { "Cancel" }
                }
            }
        }
    }
}

fn usage(report: &Report) -> Markup {
    let rows = report.uses.iter().map(|it| {
        let share = html! {
            @if let Some(percent) = it.percent {
                progress max="100" value=(percent) aria-hidden="true" {} " " (percent) "%"
            }
        };
        [text(it.resource), text(&it.asked), text(it.used.as_deref().unwrap_or_default()), share]
    });
    html! {
        h2 { "What it has used" }
        (html::table(["Resource", "Asked for", "Used", "Share"], rows))
        @match &report.summary {
            Some(summary) => (plot::all(summary, &report.job.resources)),
            None if report.job.state == "RUNNING" => p.faint {
                "Plots appear after half a minute."
            },
            None => {},
        }
        @if !report.advice.is_empty() {
            h2 { "Next time" }
            ul { @for line in &report.advice { li { (line) } } }
        }
    }
}
