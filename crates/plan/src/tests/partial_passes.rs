//! Random histories in which each pass is planned twice: leaving settled workers out, and in full.

use std::collections::BTreeSet;
use std::sync::Arc;

use fastrand::Rng;
use jiff::{SignedDuration, Timestamp};
use serde_json::json;
use slurmyard_api::SlurmHealthCheck;
use slurmyard_protocol::Status;
use slurmyard_protocol::checks::Finding;
use slurmyard_slurm::rest::Change;

use super::health::checked;
use super::model::{Model, NODES};
use super::people::user;
use crate::input::{Memory, Observed, PartialRead, Slurm};
use crate::{Plan, plan};

const HISTORIES: u64 = 20;
const PASSES: u64 = 100;

fn disturb(model: &mut Model, random: &mut Rng) {
    let pod = random.choice(Vec::from_iter(model.workers().cloned())).unwrap_or_default();
    match random.u8(..70) {
        0 | 1 => model.kill_container(&pod.name),
        2 => _ = model.pods.remove(&pod.name),
        3 => model.change(&pod.worker, &Change::Drain { reason: "repair".into() }),
        4 => _ = model.records.remove(&pod.worker),
        5..=9 => _ = model.start_job(std::slice::from_ref(&pod.worker)),
        10..=16 => model.jobs.clear(),
        17 => model.put_set("cpu", json!({ "replicas": random.u8(11..14) })),
        18 => {
            let spec = &mut Arc::make_mut(model.sets.get_mut("cpu").unwrap()).spec;
            spec.features = vec![format!("f{}", random.u8(..))];
            spec.update.max_unavailable = serde_json::from_value(json!("25%")).ok();
        }
        19 => Arc::make_mut(&mut model.nodes).get_mut(NODES[0]).unwrap().cordoned ^= true,
        20 | 21 => {
            let finding = Some(Finding { words: "no GPU".into(), ..Finding::default() });
            model.findings.insert(pod.uid.clone(), [("gpu".into(), finding)].into());
        }
        22 => model.findings.clear(),
        23 => _ = model.queue_pod(&json!({})),
        24 | 25 => model.queued_pods.clear(),
        26 => {
            let (name, uid) = (format!("u{}", model.users.len()), 2000 + model.users.len());
            model.users.push(user(&name, json!({ "uid": uid })));
        }
        27 => {
            let conditions =
                &mut Arc::make_mut(&mut model.nodes).get_mut(NODES[0]).unwrap().conditions;
            if conditions.remove("Hot").is_none() {
                conditions.insert("Hot".into(), "too hot".into());
            }
        }
        28 if model.checks.remove("heat").is_none() => {
            let spec = json!({ "cluster": "lab", "nodeConditions": ["Hot"] });
            let check = SlurmHealthCheck::new("heat", serde_json::from_value(spec).unwrap());
            model.checks.insert("heat".into(), Arc::new(check));
        }
        _ => {}
    }
}

/// As the operator's caches would have it: what has not changed is the very same object.
fn observe(model: &Model, before: &Observed, memory: Memory, has_cgroups: bool) -> Observed {
    let mut observed = Observed { memory, ..model.observe() };
    if let (Slurm::Read(new), Slurm::Read(old)) = (&mut observed.slurm, &before.slurm) {
        new.partial_read = Some(PartialRead::default());
        // Only one pass in three sees Slurm's news.
        if model.now.as_second() % 3 > 0 {
            new.nodes.clone_from(&old.nodes);
            new.partial_read =
                Some(PartialRead { confirmed: Some([].into()), ..Default::default() });
        }
        for record in &mut new.nodes {
            *record = Arc::clone(old.nodes.iter().find(|it| *it == record).unwrap_or(record));
        }
    }
    let asked = BTreeSet::from_iter(observed.agents_to_ask().iter().map(|pod| pod.name.clone()));
    let failing = model.workers().filter(|pod| model.findings.contains_key(&pod.uid));
    let callers = Vec::from_iter(failing.map(|pod| pod.worker.clone()));
    observed.agents.retain(|pod, _| asked.contains(pod) || !pod.contains("worker"));
    for agent in observed.agents.values_mut().flatten() {
        *agent = Status { callers: callers.clone(), has_cgroups, ..agent.clone() };
    }
    observed
}

fn describe(Plan { steps, statuses, memory, outlook }: &Plan) -> String {
    let memory = Memory { settled: None, has_cgroups: Default::default(), ..memory.clone() };
    format!("{steps:?}\n{statuses:?}\n{memory:?}\n{outlook:?}")
}

/// Whether the pass was partial. If so, a full one must give the same plan.
#[track_caller]
fn check(observed: &Observed, now: Timestamp, planned: &Plan, which: &str) -> bool {
    let settled = planned.memory.settled.as_ref().zip(observed.memory.settled.as_ref());
    let is_partial = settled.is_some_and(|(new, old)| Arc::ptr_eq(new, old));
    if is_partial {
        let nodes = Arc::new((*observed.nodes).clone());
        let full = plan(&Observed { nodes, ..observed.clone() }, now);
        assert_eq!(describe(planned), describe(&full), "{which}");
    }
    is_partial
}

#[test]
fn a_partial_pass_sees_a_loan_that_no_record_shows_yet() {
    let mut model = checked(12, json!({}));
    let (mut observed, mut memory) = (model.observe(), Memory::default());
    // The first worker's agent is asked, and the second stands for the others.
    (0..3).for_each(|_| _ = model.queue_pod(&json!({})));
    // No pass falls on a second in which the records are read.
    model.now += SignedDuration::from_secs(4 - model.now.as_second() % 3);
    for pass in 0..10 {
        let now = model.pass_time(3000);
        observed = observe(&model, &observed, memory, true);
        let planned = plan(&observed, now);
        let is_partial = check(&observed, now, &planned, &format!("pass {pass}"));
        assert_eq!(is_partial, pass > 1);
        model.follow(&planned);
        memory = planned.memory;
    }
    assert_eq!(model.queued_views().filter(|pod| pod.assignment.is_some()).count(), 3);
}

#[test]
fn a_partial_pass_plans_what_a_full_pass_would() {
    let (start, mut partial_passes) = (checked(12, json!({})), 0);
    for seed in 0..HISTORIES {
        let (mut model, mut random) = (start.clone(), Rng::with_seed(seed));
        let (mut observed, mut memory) = (model.observe(), Memory::default());
        for pass in 0..PASSES {
            disturb(&mut model, &mut random);
            let now = model.pass_time(1000);
            observed = observe(&model, &observed, memory, seed % 2 == 0);
            let planned = plan(&observed, now);
            let which = format!("seed {seed}, pass {pass}");
            partial_passes += u64::from(check(&observed, now, &planned, &which));
            // Sometimes every write fails.
            if random.u8(..6) > 0 {
                model.follow(&planned);
            }
            memory = planned.memory;
        }
    }
    assert!(partial_passes > HISTORIES * PASSES / 3, "only {partial_passes} were partial");
}
