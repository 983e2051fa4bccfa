//! What Slurm needs for elastic node sets: power saving, and a record for each worker that has no
//! pod.
//!
//! Slurm only says which workers to wake. The operator starts and ends their pods, and keeps the
//! idle time.

use std::collections::{BTreeMap, BTreeSet};

use slurmyard_api::names::{self, Component, SET_FEATURE_PREFIX};
use slurmyard_protocol::{Cloud, Declaration, Replacement, field_of, hook, path};
use slurmyard_slurm::conf::Pairs;
use slurmyard_slurm::hostlist;
use slurmyard_slurm::model::{Node, Power};

use super::gpus;
use crate::context::Context;
use crate::sets::{Sets, stored_holds};

/// The names of the two hooks among the configuration's files.
const NOTIFY: &str = "slurmyard-ring";
pub(super) const AWAIT: &str = "slurmyard-await-workers";
/// Power saving is on only with a `SuspendTime`, and this one is ten years.
const NEVER: u32 = 315_360_000;
/// Seconds after a set's `startTimeout` at which Slurm gives up by itself, as it must if the
/// operator is away.
const RESUME_MARGIN: i64 = 300;

/// No record that is asleep, or was made in advance, is ever out of scope.
fn our_records<'a>(cx: &Context<'a>) -> impl Iterator<Item = &'a Node> {
    let is_ours = |record: &&Node| {
        record.features.iter().any(|feature| feature.starts_with(SET_FEATURE_PREFIX))
    };
    cx.scope.records.iter().copied().filter(is_ours)
}

fn is_stored(cx: &Context) -> bool {
    cx.stored_config().is_some_and(|stored| stored.entry(AWAIT).is_some())
}

/// Adds to slurm.conf and its companions. Power saving stays on until no record is asleep, as Slurm
/// would otherwise take those for idle workers.
pub fn configure(
    cx: &Context,
    sets: &Sets,
    conf: &mut Pairs,
    files: &mut BTreeMap<String, String>,
) {
    let elastic = sets.active.values().filter_map(|set| set.object.spec.elastic.as_ref());
    let longest = elastic.map(|elastic| elastic.start_timeout().as_secs()).max();
    let is_in_use =
        is_stored(cx) && (cx.slurm.is_none() || our_records(cx).any(|it| it.power != Power::On));
    if !is_in_use && longest.is_none() {
        return;
    }
    files.extend([
        (NOTIFY.into(), hook::script(hook::NOTIFY)),
        (AWAIT.into(), hook::script(hook::AWAIT_WORKERS)),
    ]);
    for program in ["ResumeProgram", "SuspendProgram"] {
        conf.set(program, path::in_conf(NOTIFY));
    }
    conf.repeat("PrologSlurmctld", path::in_conf(AWAIT));
    conf.set("SuspendTime", NEVER);
    conf.set("SuspendTimeout", 1);
    conf.set("ResumeTimeout", (longest.unwrap_or(0) + RESUME_MARGIN).min(65_533));
    conf.or_set("ResumeRate", 0);
    conf.or_set("SuspendRate", 0);
    conf.include("SlurmctldParameters", "power_save_interval=0");
}

/// What the controller's agent is told.
pub fn plan(cx: &Context, sets: &Sets) -> Option<Cloud> {
    let Some(reading) = cx.slurm else { return cx.stored_files(Component::Controller)?.cloud };
    let with_gpus = our_records(cx).filter(|record| record.is_cloud && !record.gres.is_empty());
    let mut gres = BTreeMap::from_iter(with_gpus.map(|it| (it.name.clone(), it.gres.clone())));
    let mut missing = Vec::new();
    let is_ready =
        is_stored(cx) && (cx.config_is_active() || our_records(cx).any(|it| it.power != Power::On));
    let elastic = sets.active.iter().filter_map(|(name, set)| {
        Some((name, set.object, set.object.spec.elastic.as_ref()?, set.blueprint.as_ref().ok()?))
    });
    for (slurm_name, set, elastic, blueprint) in elastic.filter(|_| is_ready) {
        if blueprint.gpus.is_some() && !gpus::are_configured(cx) {
            continue;
        }
        let pods = cx.pods_of(Component::Worker).map(|pod| pod.worker.as_str());
        let present: BTreeSet<_> =
            reading.nodes.iter().map(|record| record.name.as_str()).chain(pods).collect();
        let (shape, holds) = (blueprint.shape(None).in_advance(), stored_holds(set));
        let all = (0..elastic.max()).map(|index| names::worker(slurm_name, index));
        let absent = Vec::from_iter(all.filter(|worker| !present.contains(worker.as_str())));
        gres.extend(absent.iter().filter_map(|worker| Some((worker.clone(), shape.gres()?))));
        let by_hold = hostlist::compress_groups(absent.iter().map(|it| (holds.get(it), it)));
        missing.extend(by_hold.map(|(hold, workers)| Declaration {
            workers,
            conf: shape.conf(),
            hold: hold.map(|it| it.to_string()),
        }));
    }
    let replacements = cx.observed.memory.replacements.iter();
    for Replacement { new, .. } in replacements.clone().filter(|it| it.instance_type.is_none()) {
        gres.remove(&new.workers);
        gres.extend(field_of(&new.conf, "Gres=").map(|it| (new.workers.clone(), it.to_owned())));
    }
    let by_gres = hostlist::compress_groups(gres.iter().map(|(worker, gres)| (gres, worker)));
    let gres = by_gres.filter_map(|(gres, workers)| gres_line(gres, &workers)).collect();
    // Without power saving, a reconfigure takes a sleeping record for one whose address is lost,
    // and drops it.
    let replacements =
        replacements.filter(|it| is_ready || it.instance_type.is_some()).cloned().collect();
    Some(Cloud { gres, missing, replacements }).filter(|cloud| *cloud != Cloud::default())
}

/// The devices as these workers' agents will lay them out.
fn gres_line(gres: &str, workers: &str) -> Option<String> {
    let (model, count) = gres.strip_prefix("gpu:")?.rsplit_once(':')?;
    let last = count.parse::<u32>().ok()?.checked_sub(1)?;
    Some(format!("NodeName={workers} Name=gpu Type={model} File={}/[0-{last}]\n", path::GPUS))
}
