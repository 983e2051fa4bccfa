//! The viewer's past jobs, from accounting.

use axum::extract::Query;
use maud::{Markup, html};
use serde::Deserialize;
use slurmyard_jobs::inquiry::Slurm;
use slurmyard_jobs::listing::Listing;
use slurmyard_jobs::units::{count, size, span};
use slurmyard_jobs::{Job, Summary};

use crate::html::{self, text};
use crate::problem::Problem;
use crate::session::Viewer;

const SHOWN: usize = 500;
const DAYS: [u64; 4] = [1, 7, 30, 365];
const HEADINGS: [&str; 7] =
    ["Job", "Name", "State", "Submitted", "Time", "Resources", "Most memory"];
pub const NO_ACCOUNTING: &str = "This cluster has no accounting, so it keeps no history and sets \
    no limits. An administrator can add `accounting: {}` to its spec.";

#[derive(Deserialize)]
pub struct Period {
    days: Option<u64>,
}

pub async fn page(viewer: Viewer, Query(period): Query<Period>) -> Result<Markup, Problem> {
    let (name, days) = (viewer.name()?, period.days.filter(|it| DAYS.contains(it)).unwrap_or(7));
    if !viewer.app().files.get().settings.has_accounting {
        return Ok(viewer.page(
            "/history",
            "History",
            html! { h1 { "History" } p.note { (NO_ACCOUNTING) } },
        ));
    }
    let (listing, since) = (Listing::new()?, format!("--starttime=now-{days}days"));
    let output = viewer.slurm.run(listing.sacct(&["--allocations", "--user", name, &since])).await;
    let jobs = output.and_then(|output| listing.read_sacct(&output));
    let main = html! {
        h1 { "History" }
        nav.tabs aria-label="Period" {
            @for choice in DAYS {
                @let current = (choice == days).then_some("page");
                a href={ "/history?days=" (choice) } aria-current=[current] {
                    (count(choice, "day"))
                }
            }
        }
        @match jobs {
            Err(error) => p.note {
                "This period cannot be read, so try a shorter one: " (format!("{error:#}"))
            },
            Ok(jobs) if jobs.is_empty() => p { "You have had no job in this time." },
            Ok(jobs) => {
                @if jobs.len() > SHOWN {
                    p.faint { "The newest " (SHOWN) " of " (jobs.len()) " are shown." }
                }
                (html::table(HEADINGS, jobs.iter().rev().take(SHOWN).map(row)))
            },
        }
    };
    Ok(viewer.page("/history", "History", main))
}

fn row(job: &Job) -> [Markup; 7] {
    [
        html::link(job),
        text(&job.name),
        html::state(job),
        html::time(job.submitted),
        text(span(job.elapsed)),
        text(html::resources(job)),
        text(job.summary().map(|it| size(Summary::peak(&it.memory))).unwrap_or_default()),
    ]
}
