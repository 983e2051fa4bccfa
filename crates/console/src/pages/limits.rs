//! The viewer's accounts, with their fair share and the limits that hold for them.

use std::collections::BTreeSet;

use anyhow::Result;
use maud::{Markup, html};
use slurmyard_jobs::inquiry::{Slurm, words};

use super::history::NO_ACCOUNTING;
use crate::html::{self, text};
use crate::problem::Problem;
use crate::session::Viewer;

/// sacctmgr's name for each limit, and the words for it.
const LIMITS: [(&str, &str); 8] = [
    ("MaxJobs", "Your running jobs"),
    ("MaxSubmitJobs", "Your running and waiting jobs"),
    ("MaxWall", "The time of one job"),
    ("MaxTRES", "The resources of one job"),
    ("GrpJobs", "All running jobs"),
    ("GrpSubmitJobs", "All running and waiting jobs"),
    ("GrpTRES", "All resources in use at once"),
    ("GrpTRESMins", "The budget, in resources times minutes"),
];

pub async fn page(viewer: Viewer) -> Result<Markup, Problem> {
    let name = viewer.name()?;
    let content = match viewer.app().files.get().settings.has_accounting {
        true => content(&viewer, name).await?,
        false => html! { p.note { (NO_ACCOUNTING) } },
    };
    Ok(viewer.page("/limits", "Limits", html! { h1 { "My limits and fair share" } (content) }))
}

fn rows(output: &str) -> impl Iterator<Item = Vec<&str>> {
    output.lines().map(|line| line.split('|').map(str::trim).collect())
}

async fn content(viewer: &Viewer, name: &str) -> Result<Markup> {
    let run = async |line: &[&str]| viewer.slurm.run(words(line)).await;
    let (limits, cluster) =
        (LIMITS.map(|(it, _)| it).join(","), viewer.app().files.get().settings.cluster.clone());
    let shares =
        run(&["sshare", "-nP", "--Users", "--users", name, "-o", "Account,FairShare,RawUsage"])
            .await?;
    let accounts = BTreeSet::from_iter(rows(&shares).map(|row| row[0].to_owned()));
    let fields = format!("format=Account,User,QOS,{limits}");
    let show = async |which: String| {
        run(&["sacctmgr", "show", "assoc", &format!("cluster={cluster}"), &which, &fields, "-nP"])
            .await
    };
    let own = show(format!("user={name}")).await?;
    let common = show(format!("account={}", Vec::from_iter(accounts).join(","))).await?;
    let allowed = BTreeSet::from_iter(
        rows(&own).flat_map(|row| row.get(2).copied().unwrap_or_default().split(',')),
    );
    let of_qos = format!("format=Name,{}", limits.replace("Jobs,Max", "JobsPerUser,Max"));
    let qos = run(&["sacctmgr", "show", "qos", &of_qos, "-nP"]).await?;

    // Who each holds for, and its values in the order of `LIMITS`.
    let mut all = Vec::<(String, Vec<&str>)>::new();
    all.extend(
        rows(&own)
            .filter(|row| row.len() > 3)
            .map(|row| (format!("You, in {}", row[0]), row[3..].to_vec())),
    );
    for row in rows(&common).filter(|row| row.len() > 7 && row[1].is_empty()) {
        all.push((format!("Everybody in {}", row[0]), [&[""; 4], &row[7..]].concat()));
    }
    all.extend(
        rows(&qos)
            .filter(|row| allowed.contains(row[0]))
            .map(|row| (format!("The QOS {}", row[0]), row[1..].to_vec())),
    );
    let set = all.iter().flat_map(|(whose, values)| {
        let set = LIMITS.iter().zip(values).filter(|(_, value)| !value.is_empty());
        set.map(move |((_, words), value)| [text(whose), text(words), text(value)])
    });
    let set = Vec::from_iter(set);
    let share = |row: Vec<&str>| {
        let [account, factor, seconds] = row[..] else { return None };
        let share = format!("{:.2}", factor.parse::<f64>().ok()?);
        let meter = html! { progress max="1" value=(factor) aria-hidden="true" {} " " (share) };
        Some([text(account), meter, text(format!("{:.1}", seconds.parse::<f64>().ok()? / 3600.0))])
    };
    Ok(html! {
        h2 { "Fair share" }
        p.faint {
            "The higher it is, the sooner your jobs start. It falls as you use the cluster, and \
             recovers with time."
        }
        @let headings = ["Account", "Fair share", "Recent use, in CPU hours"];
        (html::table(headings, rows(&shares).filter_map(share)))
        h2 { "Limits" }
        @if set.is_empty() { p { "Your accounts set none." } }
        @else { (html::table(["For", "On", "Limit"], set.into_iter())) }
    })
}
