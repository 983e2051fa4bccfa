//! The planner: from what is observed of one cluster to objects, actions and status.
//!
//! It has no client, clock or random source. Every decision is made here, and the operator only
//! gathers the input and carries out the output. Each stage returns its findings and its effects,
//! and [`plan`] joins them.

mod accounting_db;
mod accounts;
mod checks;
mod children;
mod claims;
mod config;
mod context;
mod control_plane;
mod effects;
pub mod input;
mod loans;
mod manifests;
pub mod output;
mod refresh;
mod revision;
mod sentinels;
mod sets;
mod status;
#[cfg(test)]
mod tests;
mod topology;
mod trial;
mod upgrade;
mod users;
mod workers;

use jiff::Timestamp;
use slurmyard_api::names::Component;

use crate::context::Context;
use crate::effects::{Contents, Effects};
pub use crate::input::Observed;
use crate::input::{Parsed, Pod, Timer};
use crate::output::Reason;
pub use crate::output::{Action, Plan};
use crate::status::findings::Findings;
use crate::workers::Leeway;

pub fn plan(observed: &Observed, now: Timestamp) -> Plan {
    let name = observed.name.clone();
    let reason = match &observed.cluster {
        Some(Parsed::Valid(cluster)) if cluster.metadata.deletion_timestamp.is_none() => {
            return plan_cluster(Context::new(observed, cluster, now));
        }
        Some(Parsed::Invalid(_)) => Reason::ClusterInvalid(name),
        _ => Reason::NoSuchCluster(name),
    };
    let Contents { steps, memory, .. } = loans::without_cluster(observed, now).into_contents();
    Plan { steps, memory, statuses: status::stranded(observed, &reason, now), ..Plan::default() }
}

fn plan_cluster(mut cx: Context) -> Plan {
    let sets = sets::resolve(&cx);
    let (loans, of_loans) = loans::plan(&cx, &sets);
    workers::settled::leave_out(&mut cx, &sets, &loans);
    let cx = &cx;
    let mut effects = watch_silent_pods(cx);
    let users = effects.take(users::resolve(cx, &sets));
    let checks = checks::resolve(cx, &sets);
    let accounts = effects.take(accounts::plan(cx, &users));
    let topology = effects.take(topology::plan(cx, &sets));
    let config =
        effects.take(config::plan(cx, &sets, &checks, accounts.is_enforceable(), &topology.layout));
    let foundations = effects.take(children::plan(cx, &config, &users));
    let control = effects.take(control_plane::plan(cx, &sets, &config, &foundations));
    // If slurmdbd commits a change while slurmctld is reconfiguring, each can end up waiting for
    // the other.
    if !control.may_reconfigure() {
        effects.extend(accounts.edits().iter().cloned().map(Action::EditAccountingDb));
    }
    let unfit_images = effects.take(config::images_awaiting_mpi(cx, &sets));
    effects.add(of_loans);
    let evicting = effects.take(sentinels::plan(cx));
    let leeway = Leeway {
        evicting: &evicting,
        loans: &loans,
        unfit_images: &unfit_images,
        may_create: foundations.slurm.is_laid(),
        is_covered: foundations.covers_more_workers,
        may_update: !control.is_updating,
        unplaced: &topology.unplaced,
    };
    let (workers, tallies) = effects.take(workers::plan(cx, &sets, &checks, leeway));
    effects.extend(checks::nodes::plan(cx, &checks, &tallies));
    effects.add(trial::prune(cx, &effects.trials));

    let found =
        Findings { sets: &sets, users, checks, tallies, accounts, config, control, workers };
    let statuses = effects.take(status::plan(cx, &found));
    let Contents { mut steps, mut memory, outlook, .. } = effects.into_contents();
    let outlook = found.complete(outlook);
    if cx.spec.paused {
        steps.retain(|step| matches!(step.action, Action::ChangeQueuedPod { change: None, .. }));
        memory.replacements.clear();
        memory.needs.to_confirm.clear();
        memory.being_deleted = cx.observed.memory.being_deleted.clone();
    }
    Plan { steps, statuses, memory, outlook }
}

/// Times the silence of the pods that the operator replaces when their Node is lost.
fn watch_silent_pods(cx: &Context) -> Effects {
    let mut effects = Effects::default();
    let is_ours = |pod: &Pod| match pod.component {
        Some(Component::Controller) => pod.is_paired,
        component => component.is_some_and(Component::hosts_people),
    };
    for pod in cx.scope.pods.iter().filter(|pod| is_ours(pod) && cx.may_be_lost(pod)) {
        effects.hurry_if(true);
        effects.run_timer(cx, Timer::Unreachable, &pod.uid);
    }
    effects
}
