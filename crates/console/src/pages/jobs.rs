//! The viewer's jobs, live.

use std::cmp::Reverse;

use axum::response::{IntoResponse, Redirect, Response};
use maud::html;
use slurmyard_jobs::Job;
use slurmyard_jobs::notebook::{self, Kind};
use slurmyard_jobs::units::span;

use crate::html::{self, text};
use crate::live::{self, Parts, Source};
use crate::problem::Problem;
use crate::session::Viewer;
use crate::slurm;

const SHOWN: usize = 200;

struct Own;

pub async fn page(viewer: Viewer) -> Result<Response, Problem> {
    if viewer.uid.is_none() {
        return Ok(Redirect::to("/cluster").into_response());
    }
    let main =
        html! { h1 { "My jobs" } (live::show(Some("/live/jobs"), Own.parts(&viewer).await?)) };
    Ok(viewer.page("/", "My jobs", main).into_response())
}

pub async fn live(viewer: Viewer) -> Response {
    live::events(viewer, Own)
}

impl Source for Own {
    async fn parts(&mut self, viewer: &Viewer) -> Result<Parts, Problem> {
        let queue = slurm::queue(viewer.app()).await.map_err(Problem::of_slurm)?;
        let mut own = Vec::from_iter(queue.iter().filter(|job| viewer.owns(job)));
        own.sort_by_key(|job| (job.is_over(), job.is_waiting(), Reverse(job.number)));
        let tasks = |job: &Job| {
            job.id
                .split_once('[')
                .map_or(1, |(_, it)| slurmyard_slurm::queue::count(it.trim_end_matches(']')))
        };
        let count =
            |is: fn(&Job) -> bool| own.iter().filter(|it| is(it)).map(|it| tasks(it)).sum::<u64>();
        let rows = own.iter().take(SHOWN).map(|job| {
            let limit = job.time_limit.map(|it| format!(" of {}", span(it))).unwrap_or_default();
            let time = if job.is_waiting() { String::new() } else { span(job.elapsed) + &limit };
            let detail = html! {
                @if job.is_waiting() {
                    "Because " (job.why_waiting()) "."
                    @if job.started.is_some() { " Expected by " (html::time(job.started)) "." }
                } @else {
                    (job.workers)
                    @if job.state == "RUNNING" && Kind::named(&job.name).is_some() {
                        " · " a id={ "open-" (job.id) } href=(notebook::base_url(job.number)) {
                            "Open"
                        }
                    }
                }
            };
            [
                html::link(job),
                text(&job.name),
                html::state(job),
                text(time),
                text(html::resources(job)),
                detail,
            ]
        });
        let content = html! {
            @if own.is_empty() {
                p {
                    "You have no job in the queue. " a href="/submit" { "Submit one" } ", or "
                    a href="/notebooks" { "start a notebook" } "."
                }
            } @else {
                p.faint {
                    (count(|it| !it.is_over() && !it.is_waiting())) " running, "
                    (count(Job::is_waiting)) " waiting and "
                    (count(Job::is_over)) " lately ended."
                    @if own.len() > SHOWN { " The first " (SHOWN) " are shown." }
                }
                (html::table(["Job", "Name", "State", "Time", "Resources", "Where or why"], rows))
            }
        };
        Ok(vec![("jobs", content)])
    }
}
