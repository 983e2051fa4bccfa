//! What every page has, and the small pieces that several share.

use axum::http::{HeaderValue, header};
use axum::response::Response;
use maud::{DOCTYPE, Markup, html};
use slurmyard_jobs::Job;
use slurmyard_jobs::units::{count, moment, size};

/// `head` and `header` are a page's own parts of those.
pub fn document(title: &str, head: Markup, header: Markup, main: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · Slurmyard" }
                link rel="icon" href="/icon.svg";
                link rel="stylesheet" href="/console.css";
                script src="/console.js" defer {}
                (head)
            }
            body {
                a.skip href="#main" { "Skip to the content" }
                header { (header) }
                p #lost role="alert" hidden {}
                main #main tabindex="-1" { (main) }
            }
        }
    }
}

pub fn state(job: &Job) -> Markup {
    let kind = match &*job.state {
        "RUNNING" => "busy",
        "COMPLETED" => "good",
        "CANCELLED" => "off",
        _ if job.is_over() => "bad",
        _ => "wait",
    };
    let words = if job.is_waiting() { "waiting".into() } else { job.state.to_lowercase() };
    html! { span.badge.(kind) { (words.replace('_', " ")) } }
}

/// What of an array has yet to start is shown under the array's own number.
pub fn link(job: &Job) -> Markup {
    let id = if job.id.contains('[') { job.number.to_string() } else { job.id.clone() };
    html! { a id={ "job-" (id) } href={ "/jobs/" (id) } { (job.id) } }
}

pub fn resources(job: &Job) -> String {
    let all = job.resources;
    let gpus = (all.gpus > 0).then(|| count(all.gpus, "GPU"));
    let workers = (all.workers > 1).then(|| count(all.workers, "worker"));
    let parts = [Some(count(all.cpus, "CPU")), Some(size(all.memory)), gpus, workers];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

/// The script shows it in the reader's own time zone.
pub fn time(second: Option<i64>) -> Markup {
    html! { @if let Some(second) = second { time data-second=(second) { (moment(second)) } } }
}

/// On a narrow screen, each row becomes a card whose cells carry their headings.
pub fn table<const N: usize>(
    headings: [&str; N],
    rows: impl Iterator<Item = [Markup; N]>,
) -> Markup {
    html! {
        table {
            thead { tr { @for heading in headings { th scope="col" { (heading) } } } }
            tbody {
                @for row in rows {
                    tr {
                        @for (cell, heading) in row.iter().zip(headings) {
                            td data-heading=(heading) { (cell) }
                        }
                    }
                }
            }
        }
    }
}

pub fn text(words: impl AsRef<str>) -> Markup {
    html! { (words.as_ref()) }
}

/// Keeps a response of ours from loading anything of another host, and from being cached.
pub fn confine(mut response: Response) -> Response {
    for (name, value) in [
        (
            header::CONTENT_SECURITY_POLICY,
            "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
        ),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
