//! The planner: from what is observed of one cluster to objects, actions and status.
//!
//! It has no client, clock or random source. Every decision is made here, and the operator only
//! gathers the input and carries out the output.

pub mod accounting_db;
mod accounts;
pub mod action;
mod checks;
mod children;
mod cloud;
mod config;
mod context;
mod control_plane;
mod gpus;
mod homes;
mod keys;
pub mod memory;
mod objects;
pub mod observed;
pub mod reason;
mod sets;
mod status;
#[cfg(test)]
mod tests;
mod topology;
mod trial;
mod users;
mod workers;

use jiff::Timestamp;

use crate::action::Outlook;
pub use crate::action::{Action, Plan};
use crate::config::accounting::Stage;
use crate::context::Context;
pub use crate::observed::Observed;
use crate::observed::Parsed;
use crate::reason::Reason;
pub use crate::workers::Leave;

pub fn plan(observed: &Observed, now: Timestamp) -> Plan {
    let mut plan = Plan::default();
    let cluster = match &observed.cluster {
        Some(Parsed::Valid(cluster)) if cluster.metadata.deletion_timestamp.is_none() => cluster,
        Some(Parsed::Invalid(invalid)) => {
            status::of_invalid(invalid, now, &mut plan);
            status::of_stranded(
                observed,
                &Reason::ClusterInvalid(observed.name.clone()),
                now,
                &mut plan,
            );
            return plan;
        }
        _ => {
            status::of_stranded(
                observed,
                &Reason::NoSuchCluster(observed.name.clone()),
                now,
                &mut plan,
            );
            return plan;
        }
    };

    let cx = Context::new(observed, cluster, now);
    let sets = sets::resolve(&cx);
    let users = users::resolve(&cx, &sets);
    let accounts = accounts::plan(&cx, &users, &mut plan);
    let (checks, topology) = (checks::resolve(&cx, &sets), topology::plan(&cx, &sets, &mut plan));
    let stage = Stage::of(&cx, accounts.is_enforceable());
    let config = config::plan(&cx, &sets, &checks, stage, &topology.layout, &mut plan);
    let foundations = children::plan(&cx, &config, &users, &mut plan);
    let mut control_plane = control_plane::plan(&cx, &config, &foundations, &mut plan);
    accounts::wait_for_configuration(
        &[&control_plane.blockers[..], &control_plane.progress, &control_plane.warnings].concat(),
        &mut plan,
    );
    control_plane.warnings.extend(accounts.reasons());
    let (workers, health) = workers::plan(
        &cx,
        &sets,
        &checks,
        foundations.0.is_laid(),
        control_plane.is_updating,
        &topology.unplaced,
        &mut plan,
    );
    control_plane.warnings.extend(checks::report::plan(&cx, &checks, &health, &mut plan));
    trial::prune(&cx, &mut plan);
    if cluster.spec.paused {
        plan.memory.replacements.clear();
        plan.steps.clear();
        plan.memory.to_confirm.clear();
        plan.memory.being_deleted = observed.memory.being_deleted.clone();
    }
    accounts.write_statuses(&cx, &mut plan);
    users::report::plan(&cx, &users, &accounts, !control_plane.blockers.is_empty(), &mut plan);
    status::plan(&cx, &sets, &config, &control_plane, &workers, &mut plan);
    let replacements = std::mem::take(&mut plan.outlook.replacements);
    let oversized = std::mem::take(&mut plan.outlook.problems);
    plan.outlook = Outlook { replacements, ..outlook(config, control_plane, workers, &sets) };
    plan.outlook.problems.extend(oversized);
    plan.outlook.problems.extend(users.refused.into_iter().map(|(_, reason)| reason));
    plan.outlook.problems.extend(checks.refused.into_iter().map(|(_, reason)| reason));
    plan
}

fn outlook(
    config: config::Config,
    control_plane: control_plane::Report,
    workers: Vec<workers::Report>,
    sets: &sets::Sets,
) -> Outlook {
    let of_sets = workers
        .iter()
        .flat_map(|report| &report.blockers)
        .chain(sets.shadowed.iter().map(|(_, reason)| reason));
    let reasons = control_plane.blockers.iter().chain(&config.warnings).chain(of_sets);
    Outlook {
        config: config.files,
        sizes: workers
            .iter()
            .filter_map(|report| Some((report.set?.name().to_owned(), report.wanted)))
            .collect(),
        problems: reasons.filter(|reason| reason.is_about_spec()).cloned().collect(),
        departures: control_plane
            .departures
            .into_iter()
            .chain(workers.into_iter().flat_map(|report| report.departures))
            .collect(),
        ..Outlook::default()
    }
}
