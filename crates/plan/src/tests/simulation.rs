//! Random histories, in which the planner sees stale caches and readings, its writes fail, and it
//! restarts. In a quarter of them Slurm is read piece by piece, as a large cluster's is.
//!
//! In each, no busy worker is removed, no update passes its budget or lets a job span two
//! revisions, no administrator's drain is undone, no job that waits for an elastic worker is
//! requeued without cause, no record goes that a queued job or a reservation names, and when the
//! disturbances end everything settles. Among the jobs are arrays' tasks and heterogeneous jobs.
//! In two of five, pods wait in the queue too: no worker's capacity is had twice, and no pod is
//! evicted while its job runs.
//!
//! `SLURMYARD_SEED=n` runs one history and prints it.

mod disturbances;
mod view;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use fastrand::Rng;
use serde_json::json;
use slurmyard_api::node_set::{Hold, StartFailure, Strategy};
use slurmyard_protocol::{REASON_LENDING, REASON_RETURNING};
use slurmyard_slurm::model::Power;
use slurmyard_slurm::rest::Change;

use super::model::{BROKEN, MISTYPED, Model};
use super::plans::running;
use crate::config::cloud;
use crate::context::Context;
use crate::effects::Contents;
use crate::input::{Observed, Parsed};
use crate::output::{Action, Leave, Plan};
use crate::{loans, sets, workers};

/// Unless `SLURMYARD_HISTORIES` asks for another number.
const HISTORIES: u64 = 2_000;
/// One history in this many runs the whole planner. The others run the part that decides about
/// workers, as most of the time of a small plan goes into objects that these histories never
/// change.
const WHOLE_EVERY: u64 = 100;
const STORMY_PASSES: usize = 30;
const SET: &str = "cpu";

struct History {
    model: Model,
    random: Rng,
    /// What the operator has in its caches and memory.
    view: Observed,
    /// The administrator's drains, by worker.
    holds: BTreeMap<String, String>,
    strategy: Strategy,
    /// Whether the set is elastic for most of the time.
    elastic: bool,
    whole: bool,
    has_loans: bool,
    /// If Slurm is read as a large cluster's is: the workers whose records the operator owes the
    /// planner.
    owed: Option<BTreeSet<String>>,
    /// Breaks the drain check, by showing the planner no job.
    blind: bool,
    verbose: bool,
}

struct Stored {
    status: Option<(Vec<Hold>, Option<StartFailure>)>,
    cloud: Option<Option<slurmyard_protocol::Cloud>>,
}

impl History {
    fn run(starts: &[Model; 2], seed: u64, blind: bool, verbose: bool) -> Result<(), String> {
        let mut random = Rng::with_seed(seed);
        let elastic = seed.is_multiple_of(3);
        let strategy =
            if random.u8(..4) == 0 && !elastic { Strategy::AllAtOnce } else { Strategy::Rolling };
        let (model, whole) =
            (starts[usize::from(elastic)].clone(), seed.is_multiple_of(WHOLE_EVERY));
        let mut history = Self {
            view: model.observe(),
            model,
            random,
            holds: BTreeMap::new(),
            strategy,
            elastic,
            whole,
            has_loans: seed % 5 < 2,
            owed: (seed % 4 == 1).then(BTreeSet::new),
            blind,
            verbose,
        };
        history.edit_set(|_| {});
        for _ in 0..STORMY_PASSES {
            history.disturb();
            history.pass(true)?;
        }
        history.calm_down()
    }

    fn one_in(&mut self, n: u8) -> bool {
        self.random.u8(..n) == 0
    }

    fn edit_set(&mut self, edit: impl FnOnce(&mut slurmyard_api::SlurmNodeSetSpec)) {
        if !self.model.sets.contains_key(SET) {
            self.model.put_set(SET, json!({ "replicas": 2 }));
        }
        let spec = &mut Arc::make_mut(self.model.sets.get_mut(SET).unwrap()).spec;
        spec.update.strategy = self.strategy;
        edit(spec);
    }

    /// Returns the plan, and for a partial one what the rest of the planner would store.
    fn plan(&self) -> (Plan, Option<Stored>) {
        if self.whole {
            return (crate::plan(&self.view, self.model.now), None);
        }
        let mut cx = Context::new(&self.view, &self.model.cluster, self.model.now);
        let sets = sets::resolve(&cx);
        let (loans, of_loans) = loans::plan(&cx, &sets);
        workers::settled::leave_out(&mut cx, &sets, &loans);
        let (evicting, of_sentinels) = crate::sentinels::plan(&cx);
        let leeway = workers::Leeway {
            evicting: &evicting,
            loans: &loans,
            may_create: true,
            is_covered: true,
            may_update: true,
            unplaced: &BTreeSet::new(),
            unfit_images: &BTreeSet::new(),
        };
        let ((reports, _), mut effects) = workers::plan(&cx, &sets, &Default::default(), leeway);
        effects.add(of_loans);
        effects.add(of_sentinels);
        effects.add(crate::trial::prune(&cx, &effects.trials));
        let Contents { steps, memory, .. } = effects.into_contents();
        let plan = Plan { steps, memory, ..Plan::default() };
        let status = reports
            .into_iter()
            .find(|report| report.set.is_some())
            .map(|it| (it.holds, it.start_failure));
        (plan, Some(Stored { status, cloud: cx.slurm.map(|_| cloud::plan(&cx, &sets)) }))
    }

    /// Returns whether the plan was empty.
    fn pass(&mut self, stormy: bool) -> Result<bool, String> {
        self.model.pass_time(1);
        self.look(stormy);
        let (mut plan, stored) = self.plan();
        self.view.memory = std::mem::take(&mut plan.memory);
        self.world_moves(stormy);

        self.random.shuffle(&mut plan.steps);
        let crashes_at = if stormy && self.one_in(20) {
            self.random.usize(..=plan.steps.len())
        } else {
            usize::MAX
        };
        for step in plan.steps.iter().take(crashes_at) {
            if !stormy || !self.one_in(8) {
                if self.verbose {
                    println!("  {:.160}", format!("{:?}", step.action));
                }
                let closes_for_update = self.closes_for_update(&step.action);
                self.model.perform(&step.action);
                self.check(closes_for_update)?;
            }
            if step.action.changes_slurm() {
                self.view.slurm_changed_at = Some(self.model.now);
            }
        }
        if crashes_at != usize::MAX {
            self.restart();
        } else if !stormy || !self.one_in(8) {
            plan.statuses.iter().for_each(|write| self.model.write_status(write));
            stored.into_iter().for_each(|stored| self.store(stored));
        }
        self.check(false)?;
        Ok(plan.steps.is_empty()
            && self.view.memory.needs.to_confirm.is_empty()
            && self.view.memory.replacements.is_empty())
    }

    fn store(&mut self, Stored { status, cloud }: Stored) {
        self.model.cloud = cloud.unwrap_or(self.model.cloud.take());
        if let Some((holds, failure)) =
            status.filter(|_| self.model.sets.contains_key(SET) && self.sees_the_set())
        {
            let set = self.model.sets.get_mut(SET).unwrap();
            if set
                .status
                .as_ref()
                .is_none_or(|old| old.holds != holds || old.start_failure != failure)
            {
                let status = Arc::make_mut(set).status.get_or_insert_default();
                (status.holds, status.start_failure) = (holds, failure);
            }
        }
    }

    /// Whether an action takes a worker that is in service out of it, for a rolling update.
    fn closes_for_update(&self, action: &Action) -> bool {
        let Action::ChangeWorkers { workers, change: Change::Drain { reason } } = action else {
            return false;
        };
        let seen_running = |worker: &String, uid: &String| {
            self.view.pods.values().any(|pod| pod.worker == *worker && pod.uid == *uid)
        };
        let in_service = |worker| {
            self.model
                .records
                .get(worker)
                .is_some_and(|record| !record.is_closed() && seen_running(worker, &record.address))
        };
        self.strategy == Strategy::Rolling
            && *reason == Leave::Update.reason()
            && workers.iter().any(in_service)
    }

    fn check(&self, closed_for_update: bool) -> Result<(), String> {
        if let Some(breach) = &self.model.breach {
            return Err(breach.clone());
        }
        for (worker, reason) in &self.holds {
            let is_new = |reason: &str| reason == slurmyard_protocol::REASON_STARTING;
            if self.model.records.get(worker).is_some_and(|record| {
                !record.drain || (record.reason != *reason && !is_new(&record.reason))
            }) {
                return Err(format!("the administrator's drain of {worker} was undone"));
            }
        }
        if let ([Parsed::Valid(set)], true) =
            (&self.view.node_sets[..], closed_for_update && !self.elastic)
        {
            let replicas = set.spec.replicas.unwrap() as usize;
            // One that the administrator has drained is out for another cause, even while its
            // record is made again.
            let standing = self.model.records.values().filter(|record| {
                !record.is_closed()
                    || record.reason.starts_with("repair")
                    || [REASON_LENDING, REASON_RETURNING].contains(&&*record.reason)
                    || self.model.placeholder_on(&record.name).is_some()
            });
            let standing =
                BTreeSet::from_iter(standing.map(|record| &record.name).chain(self.holds.keys()))
                    .len();
            if standing + set.spec.update.budget(replicas) < replicas {
                return Err(format!("an update left {standing} of {replicas} workers in service"));
            }
        }
        Ok(())
    }

    fn calm_down(&mut self) -> Result<(), String> {
        Arc::make_mut(&mut self.model.nodes).values_mut().for_each(|node| node.cordoned = false);
        if self.model.sets.contains_key(SET) {
            self.edit_set(|spec| {
                spec.pod.image =
                    spec.pod.image.take().filter(|image| image != BROKEN && image != MISTYPED)
            });
        }

        self.model.queued_pods.clear();
        let mut quiet = 0;
        for _ in 0..150 {
            quiet = if self.pass(false)? { quiet + 1 } else { 0 };
            if quiet > 1 && self.is_as_wanted() {
                return Ok(());
            }
            // Nothing is happening, so it is a timer that is being waited for.
            if quiet > 2 {
                // Only the record of a worker that has been removed may be waiting for these.
                let is_kept = |name: &String| self.view.memory.named_by.contains_key(name);
                self.model.queued.retain(|job| !job.required_nodes.iter().any(is_kept));
                self.model.reservations.retain(|it| !it.nodes.iter().any(is_kept));
                self.model.pass_time(2000 * quiet);
            }
        }
        let Model { records, jobs, waiting, .. } = &self.model;
        Err(format!(
            "it never settles:\n{records:#?}\n{jobs:#?}\nwaiting: {waiting:?}\n{:#?}",
            self.plan().0.outlook
        ))
    }

    fn is_as_wanted(&self) -> bool {
        let Model { records, jobs, sets, .. } = &self.model;
        let (cx, set) =
            (Context::new(&self.view, &self.model.cluster, self.model.now), sets.get(SET));
        let blueprint = set.map(|set| crate::manifests::worker::Blueprint::new(&cx, set).unwrap());
        let elastic = set.and_then(|set| set.spec.elastic.as_ref());
        let replicas =
            elastic.map(|it| it.max).or(set.and_then(|set| set.spec.replicas)).unwrap_or(0)
                as usize;
        let usable = records.values().filter(|record| !record.reason.starts_with("repair")).count();
        let awake = elastic.map_or(replicas, |elastic| elastic.min().min(usable));
        // An administrator's drain of an updated worker counts against the budget, and may hold a
        // rollout up.
        let is_held_up = records.values().any(|record| record.reason.starts_with("repair"))
            && self.strategy == Strategy::Rolling;
        let is_well = |pod: &Arc<crate::input::Pod>| {
            let Some((record, blueprint)) = records.get(&pod.worker).zip(blueprint.as_ref()) else {
                return false;
            };
            let shape = blueprint.shape(None);
            let fits = shape.matches(record, false)
                || (shape.is_declared_by(record) && shape.has_features_of(record));
            let is_current = pod.revision == blueprint.revision && fits;
            pod.running
                && !pod.stands_in()
                && record.address == pod.uid
                && (is_current || is_held_up)
                && (!record.is_closed() || record.reason.starts_with("repair"))
        };
        let sleeps_well = |record: &&slurmyard_slurm::model::Node| {
            let fits = blueprint.as_ref().is_some_and(|it| it.shape(None).is_declared_by(record));
            record.power == Power::Asleep
                && (record.reason.starts_with("repair") || (fits && !record.is_closed()))
        };
        jobs.is_empty()
            && self.model.placeholders.is_empty()
            && records.values().filter(sleeps_well).count() + awake == replicas
            && records.len() == replicas
            && self.model.workers().count() == awake
            && self.model.standby_pods().len()
                == elastic.map_or(0, |it| it.standby().saturating_sub(awake))
            && self.model.workers().all(is_well)
    }
}

fn start() -> [Model; 2] {
    [json!({ "replicas": 3 }), json!({ "elastic": { "max": 3, "idleTimeout": "3s" } })].map(|set| {
        // Its first pod gives a cluster the hooks for loans.
        let mut model = running(json!({}), set);
        model.queue_pod(&json!({ "spec": { "nodeSelector": { "no": "such" } } }));
        model.settle();
        model.queued_pods.clear();
        model.settle();
        model
    })
}

#[test]
fn every_history_is_safe_and_settles() {
    let start = start();
    if let Ok(seed) = std::env::var("SLURMYARD_SEED") {
        return History::run(&start, seed.parse().unwrap(), false, true)
            .unwrap_or_else(|breach| panic!("{breach}"));
    }
    let count =
        std::env::var("SLURMYARD_HISTORIES").map_or(HISTORIES, |count| count.parse().unwrap());
    let (next, breaches) = (AtomicU64::new(0), Mutex::new(Vec::new()));
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let seed = next.fetch_add(1, Ordering::Relaxed)
                    && seed < count
                {
                    if let Err(breach) = History::run(&start, seed, false, false) {
                        breaches.lock().unwrap().push(format!(
                            "SLURMYARD_SEED={seed}: {}",
                            breach.lines().next().unwrap()
                        ));
                    }
                }
            });
        }
    });
    let breaches = breaches.into_inner().unwrap();
    assert!(breaches.is_empty(), "{}", breaches.join("\n"));
}

#[test]
fn a_broken_drain_check_is_caught() {
    let start = start();
    let breaches: Vec<_> =
        (1..100).filter_map(|seed| History::run(&start, seed, true, false).err()).collect();
    assert!(
        breaches.iter().filter(|breach| breach.ends_with("was deleted while it ran a job")).count()
            > 20,
        "{breaches:#?}"
    );
}
