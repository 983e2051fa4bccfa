//! Replaces and removes login pods without cutting anybody off.
//!
//! A spare pod of the new template comes up first, beyond the wanted number. The old pod then takes
//! no new logins, and goes once its users have left, or at the timeout. No timeout ends an `srun`
//! or `salloc`. When the pod of that name is back, the spare goes in the same way.

mod closing;
mod pod;

use slurmyard_api::login::LoginSet;

use self::closing::Closing;
use self::pod::Login;
use super::report::Report;
use super::sync::sync;
use crate::context::Context;
use crate::input::Workload;
use crate::manifests::workload::{self, Wanted};
use crate::output::{Departure, Leave, Reason};

pub fn plan(cx: &Context, mut wanted: Wanted, may_update: bool) -> Report {
    let mut report = Report::default();
    if let Some(existing) = cx.workload_of(&wanted.key) {
        (wanted.replicas, report) = roll(cx, &wanted, existing);
    }
    report.add(sync(cx, &wanted, may_update));
    report
}

/// The cluster works without them, so their faults are warnings, and nothing waits for them.
pub fn plan_sets(cx: &Context, kept_image: Option<&str>, may_update: bool) -> Report {
    let mut report = Report::default();
    for (name, set) in &cx.spec.login_sets {
        match workload::login_set(cx, name, set, kept_image) {
            Ok(wanted) => report.add(plan(cx, wanted, may_update)),
            Err(reason) => report.blockers.push(reason),
        }
    }
    for (name, existing) in cx.removed_login_sets() {
        let none = LoginSet { replicas: Some(0), ..LoginSet::default() };
        if let Ok(mut wanted) = workload::login_set(cx, name, &none, None) {
            wanted.revision = existing.meta.revision().to_owned();
            report.add(plan(cx, wanted, false));
        }
    }
    report.on_the_side()
}

/// Returns the replicas that cover the spares and the pods that are in use.
fn roll(cx: &Context, wanted: &Wanted, existing: &Workload) -> (usize, Report) {
    let mut report = Report::default();
    // A pod that is made any sooner is of the old template.
    let template_is_live = existing.meta.revision() == wanted.revision && existing.is_live;
    let mut all = Vec::from_iter(wanted.pods(cx).map(|pod| Login::new(cx, pod, wanted, existing)));
    all.sort_by_key(|login| login.index);
    let taken = Vec::from_iter(all.iter().map(|login| login.index));
    // A StatefulSet would wait for the Node to come back.
    report
        .effects
        .extend(all.extract_if(.., |it| cx.is_lost(it.pod)).map(|it| it.pod.delete(true)));
    all.retain(|login| !login.pod.terminating);

    let Closing { mut replicas, indices } =
        Closing::choose(&all, &taken, wanted.replicas, template_is_live);
    let mut unused = Vec::new();
    for login in &all {
        let (is_surplus, closes) = (login.index >= wanted.replicas, indices.contains(&login.index));
        let why = if is_surplus { closes.then_some(Leave::ScaleIn) } else { login.unfit };
        if let Some(why) = why {
            let (jobs, users) = (login.jobs(cx), login.users.unwrap_or_default().to_vec());
            // Workers wait only for an outdated pod that nobody is on.
            report.is_updating |=
                why == Leave::Update && jobs.is_empty() && users.is_empty() && !login.is_opaque;
            report.effects.outlook.departures.push(Departure {
                jobs,
                users,
                ..Departure::new(login.pod, why, !is_surplus)
            });
            report.effects.need_jobs();
        }
        let wait = match why {
            Some(_) if !login.pod.running => None,
            // Deleted any sooner, it would come back as it was.
            Some(_) if login.is_opaque && !template_is_live => Some(Reason::LOGIN_PODS),
            Some(_) if login.is_opaque => Some(Reason::LoginUnknown(login.pod.name.clone())),
            Some(_) if closes => report.effects.take(login.awaited(cx)),
            None if !is_surplus => None,
            _ => Some(Reason::Starting("a new login pod".into())),
        };
        report
            .effects
            .add(login.mark(cx, closes && (wait.is_some() || login.pod.closes_at.is_some())));
        match wait {
            Some(reason) => {
                replicas = replicas.max((login.index + 1).min(existing.replicas));
                report.effects.hurry_if(reason == Reason::LOGIN_PODS);
                report.progress.push(reason);
            }
            None => unused.extend(why.map(|_| login)),
        }
    }
    for login in unused {
        // The StatefulSet itself removes those beyond its replicas.
        if login.index < replicas && login.unfit.is_some() && template_is_live {
            report.effects.push(login.pod.delete(false));
        }
        report.progress.push(Reason::LOGIN_PODS);
    }
    (replicas, report)
}
