//! For administrators: the workers, what the cluster waits for, pods in the queue, and idle GPUs.

mod map;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use axum::response::Response;
use maud::{Markup, PreEscaped, html};
use slurmyard_jobs::Job;

use crate::html::{self, text};
use crate::live::{self, Parts, Source};
use crate::problem::Problem;
use crate::session::Viewer;
use crate::slurm::{self, As};

const NAMED_JOBS: usize = 10;
const SHOWN_PODS: usize = 200;

struct Whole;

pub async fn page(viewer: Viewer) -> Result<Markup, Problem> {
    let parts = live::show(Some("/live/cluster"), Whole.parts(&viewer).await?);
    Ok(viewer.page("/cluster", "Cluster", html! { h1 { "The cluster" } (parts) }))
}

pub async fn live(viewer: Viewer) -> Response {
    live::events(viewer, Whole)
}

impl Source for Whole {
    async fn parts(&mut self, viewer: &Viewer) -> Result<Parts, Problem> {
        if !viewer.is_admin {
            return Err(Problem::forbidden("This page is for administrators."));
        }
        let (app, files) = (viewer.app(), viewer.app().files.get());
        let (map, queue) =
            tokio::join!(app.map.get(map::read(As::administrator(app))), slurm::queue(app));
        let waits =
            files.settings.waits.iter().map(|it| [&it.object, &it.reason, &it.message].map(text));
        let waits = html! {
            h2 { "What is being waited for" }
            @if files.settings.waits.is_empty() {
                p { "Nothing: no rollout or drain is under way." }
            }
            @else { (html::table(["Object", "Reason", "Detail"], waits)) }
        };
        // When Slurm is down, the waits are what says why.
        let unread = |why: String| html! { p.note { "Slurm cannot be read: " (why) } };
        let map = map.map_or_else(unread, |map| PreEscaped(map.to_string()));
        Ok(vec![
            ("waits", waits),
            ("map", map),
            ("pods", queue.as_ref().map_or(html! {}, |it| pods(it))),
            ("gpus", queue.map_or(html! {}, |it| idle_gpus(&it))),
        ])
    }
}

fn pods(queue: &[Job]) -> Markup {
    let of_pods = queue.iter().filter(|job| !job.is_over()).filter_map(|it| Some((it, it.pods()?)));
    let mut jobs = Vec::from_iter(of_pods);
    jobs.sort_by_key(|(job, _)| (job.is_waiting(), job.number));
    let rows = jobs.iter().take(SHOWN_PODS).map(|(job, pods)| {
        let detail = if job.is_waiting() { job.why_waiting() } else { job.workers.clone() };
        [html::link(job), text(pods), text(&job.account), html::state(job), text(detail)]
    });
    html! {
        @if !jobs.is_empty() {
            h2 { "Pods in the queue" }
            (html::table(["Job", "Pods of", "Account", "State", "Where or why"], rows))
            @if jobs.len() > SHOWN_PODS { p.faint { "Of " (jobs.len()) " in all." } }
        }
    }
}

fn idle_gpus(queue: &[Job]) -> Markup {
    // By user: how many they have, how many of those are idle, and in which jobs.
    let mut users = BTreeMap::<&str, (u64, u64, Vec<&Job>)>::new();
    let mut unmeasured = 0;
    for job in queue.iter().filter(|job| job.state == "RUNNING" && job.resources.gpus > 0) {
        let (all, idle, jobs) = users.entry(&job.user).or_default();
        *all += job.resources.gpus;
        match job.summary().and_then(|it| it.gpu.last().copied()) {
            Some(0) => {
                *idle += job.resources.gpus;
                jobs.push(job);
            }
            Some(_) => {}
            None => unmeasured += job.resources.gpus,
        }
    }
    let mut users = Vec::from_iter(users.into_iter().filter(|(_, (_, idle, _))| *idle > 0));
    users.sort_by_key(|(_, (_, idle, _))| Reverse(*idle));
    let rows = users.iter().map(|(user, (all, idle, jobs))| {
        let links = html! { @for job in jobs.iter().take(NAMED_JOBS) { (html::link(job)) " " } };
        [text(user), text(format!("{idle} of {all}")), links]
    });
    html! {
        h2 { "Idle GPUs that jobs hold" }
        @if users.is_empty() { p { "No running job was last found with all of its GPUs idle." } }
        @else { (html::table(["User", "Idle GPUs", "Jobs"], rows)) }
        @if unmeasured > 0 { p.faint { "Not measured yet: " (unmeasured) "." } }
    }
}
