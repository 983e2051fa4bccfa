//! One task for each cluster: observe, plan, act, wait. A slow or broken cluster delays no other.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures::{FutureExt, StreamExt, stream};
use jiff::Timestamp;
use slurmyard_client::cache::{Cache, ClusterId};
use slurmyard_client::kubernetes::Kubernetes;
use slurmyard_client::observe::Observer;
use slurmyard_client::pods::Route;
use slurmyard_plan::input::{Failure, Kind, Memory, Reading, Slurm, Subject};
use slurmyard_plan::output::{StatusWrite, Step};
use slurmyard_plan::{Action, Observed, Plan, plan};
use slurmyard_slurm::rest::Client;
use tokio::sync::Notify;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};
use tracing::Instrument;

use crate::accounting_db::AccountingReader;
use crate::execute::{Executor, Written};
use crate::leader::Mandate;
use crate::logging;
use crate::metrics::{Metrics, Passes};
use crate::notifications::Listener;
use crate::sources::Sources;

/// Between two readings of Slurm: at rest, while something is under way, and at the least.
const AT_REST: Duration = Duration::from_secs(5);
const IN_A_HURRY: Duration = Duration::from_millis(300);
const AT_LEAST: Duration = Duration::from_millis(50);
/// Between two passes over a large cluster in which nothing has changed and no reading is due.
const LARGE_AT_REST: Duration = Duration::from_secs(20);
/// A failed action is tried again for ever, at most this long after the last try.
const MAX_BACKOFF: Duration = Duration::from_secs(8);
/// How long to wait for a watch to show the operator's own writes.
const CATCH_UP: Duration = Duration::from_secs(2);
pub const CONCURRENT_WRITES: usize = 16;
const STATUSES_AT_ONCE: usize = 500;

/// Never returns. Dropping it stops every reconciler.
pub async fn all(kubernetes: Kubernetes, cache: Arc<Cache>, mandate: Mandate, metrics: &Metrics) {
    let (mut tasks, mut running, route) = (JoinSet::new(), BTreeSet::new(), Route::direct());
    loop {
        tokio::select! {
            id = cache.next_cluster(&running) => {
                running.insert(id.clone());
                let span = logging::span(&id);
                let passes = metrics.follow(&id, &span);
                let reconciler = Reconciler {
                    id: id.clone(),
                    kubernetes: kubernetes.clone(),
                    cache: Arc::clone(&cache),
                    mandate: mandate.clone(),
                    observer: Observer::new(kubernetes.clone(), route.clone()),
                    route: route.clone(),
                    listener: Listener::default(),
                    accounting_reader: AccountingReader::default(),
                    sources: Sources::default(),
                    memory: Memory::default(),
                    setbacks: BTreeMap::new(),
                    slurm_changed_at: None,
                    passes: passes.clone(),
                };
                tasks.spawn(async move {
                    if AssertUnwindSafe(reconciler.run()).catch_unwind().await.is_err() {
                        tracing::error!(
                            "this cluster's reconciler has crashed, and will start again"
                        );
                        passes.failed();
                        sleep(MAX_BACKOFF).await;
                    }
                    id
                }.instrument(span));
            }
            Some(Ok(id)) = tasks.join_next() => {
                running.remove(&id);
                if cache.snapshot(&id).is_none() {
                    metrics.forget(&id);
                }
            }
        }
    }
}

struct Reconciler {
    id: ClusterId,
    kubernetes: Kubernetes,
    cache: Arc<Cache>,
    mandate: Mandate,
    observer: Observer,
    route: Route,
    listener: Listener,
    accounting_reader: AccountingReader,
    sources: Sources,
    memory: Memory,
    setbacks: BTreeMap<Subject, Setback>,
    slurm_changed_at: Option<Timestamp>,
    passes: Passes,
}

struct Setback {
    failure: Failure,
    backoff: Duration,
    retry_at: Instant,
}

impl Reconciler {
    async fn run(mut self) {
        while let Some((observed, wake)) = self.cache.snapshot(&self.id) {
            let begun = Instant::now();
            let pause = self.pass(observed, &wake).await;
            self.passes.finished(begun, self.setbacks.len());
            sleep(AT_LEAST).await;
            let _ = timeout(pause, wake.notified()).await;
        }
    }

    /// Returns how long to wait if nothing is seen to change.
    async fn pass(&mut self, mut observed: Observed, wake: &Arc<Notify>) -> Duration {
        observed.memory = self.memory.clone();
        observed.slurm_changed_at = self.slurm_changed_at;
        observed.failures = self
            .setbacks
            .iter()
            .map(|(subject, setback)| (subject.clone(), setback.failure.clone()))
            .collect();
        observed.sources = self
            .sources
            .read(&self.kubernetes, &self.id.namespace, observed.wanted_sources(), wake)
            .await;
        self.listener.follow(&observed, &self.route, wake);
        let mut slurm = self.observer.complete(&mut observed).await;
        self.accounting_reader.look(
            &mut observed,
            &self.route,
            slurm.as_ref().map(Client::dialect),
            wake,
        );
        let mut planned = plan(&observed, Timestamp::now());
        let (wants_jobs, wants_queue) = (planned.memory.needs.jobs, planned.memory.needs.queue);
        if let Slurm::Read(Reading { jobs, reservations, partial_read: None, .. }) = &observed.slurm
            && (wants_jobs && jobs.is_none() || wants_queue && reservations.is_none())
        {
            (observed.memory.needs.jobs, observed.memory.needs.queue) = (wants_jobs, wants_queue);
            slurm = self.observer.read_slurm(&mut observed).await;
            planned = plan(&observed, Timestamp::now());
        }
        self.memory = planned.memory.clone();

        let read_at = if let Slurm::Read(reading) = &observed.slurm {
            reading.taken_at
        } else {
            Timestamp::now()
        };
        let cost = Timestamp::now().duration_since(read_at).unsigned_abs();
        let (kubernetes, cluster) = (self.kubernetes.clone(), self.id.clone());
        let (accounting_db, queue) =
            (self.accounting_reader.client(), self.observer.queue(&observed));
        let executor = Executor {
            kubernetes: &kubernetes,
            slurm: slurm.as_ref(),
            queue: queue.as_ref(),
            accounting_db: accounting_db.as_deref(),
            cluster: &cluster,
        };
        let acted = self.carry_out(&executor, &planned, read_at).await;

        let next_retry = self
            .setbacks
            .values()
            .map(|setback| setback.retry_at)
            .chain(self.accounting_reader.next_reading())
            .map(|due| due.saturating_duration_since(Instant::now()).max(IN_A_HURRY))
            .min();
        let needs = &planned.memory.needs;
        let left = needs.by.map_or(Duration::MAX, |by| {
            let left = Duration::try_from(by.duration_since(Timestamp::now()));
            left.unwrap_or_default().saturating_sub(AT_LEAST)
        });
        let poll = |at_rest| left.min(if needs.hurry { IN_A_HURRY } else { at_rest });
        let poll = match self.observer.next_reading(&self.memory) {
            Some(due) => poll(LARGE_AT_REST).min(due.saturating_duration_since(Instant::now())),
            // A Slurm that is slow to answer is asked less often.
            None => poll(AT_REST).max(cost * 2),
        };
        if acted { Duration::ZERO } else { poll.min(next_retry.unwrap_or(poll)) }
    }

    /// Returns whether any action was tried.
    async fn carry_out(
        &mut self,
        executor: &Executor<'_>,
        plan: &Plan,
        read_at: Timestamp,
    ) -> bool {
        let subjects: BTreeSet<_> = plan.steps.iter().map(|step| step.action.subject()).collect();
        self.setbacks.retain(|subject, _| subjects.contains(subject));
        let is_due = |step: &&Step| {
            self.setbacks
                .get(&step.action.subject())
                .is_none_or(|setback| setback.retry_at <= Instant::now())
        };
        let mut due: Vec<_> = plan.steps.iter().filter(is_due).collect();
        let is_edit = |step: &&Step| matches!(step.action, Action::EditAccountingDb(_));
        let may_edit = self.accounting_reader.may_edit(due.iter().any(is_edit))
            && executor.accounting_db.is_some();
        due.retain(|step| may_edit || !is_edit(step));
        due.sort_by_key(|step| !step.action.rests_on_reading());

        let mandate = &self.mandate;
        // What is not begun in time is left to the next plan.
        let attempts = due.into_iter().map(|step| async move {
            if !step.action.is_in_time(Timestamp::now().duration_since(read_at))
                || !mandate.is_valid()
            {
                return None;
            }
            let outcome = executor.act(&step.action).await;
            if let (Ok(_), Some(event)) = (&outcome, &step.event) {
                executor.record(event).await;
            }
            Some((step, outcome))
        });
        let outcomes: Vec<_> = stream::iter(Vec::from_iter(attempts))
            .buffer_unordered(CONCURRENT_WRITES)
            .collect()
            .await;

        let (mut written, mut edits, mut acted) = (Vec::new(), Vec::new(), false);
        for (step, mut outcome) in outcomes.into_iter().flatten() {
            acted = true;
            if let Action::EditAccountingDb(edit) = &step.action {
                if outcome.is_ok() && self.accounting_reader.is_repeated(edit) {
                    outcome =
                        Err(Failure::Slurm("Slurm accepts it, and does not carry it out".into()));
                }
                edits.push(edit.clone());
            }
            // Even a request that failed may have arrived.
            if step.action.changes_slurm() {
                self.slurm_changed_at = Some(Timestamp::now());
            }
            written.extend(self.note(step.action.subject(), outcome));
        }
        if let Some(client) = executor.accounting_db.filter(|_| self.mandate.is_valid()) {
            crate::accounting_db::reload_after(&edits, client).await;
        }
        self.accounting_reader.note(edits);
        // A node set's goes before its cluster's, which sums it up. Thousands of users' take
        // several passes.
        let (members, own): (Vec<_>, Vec<_>) = plan
            .statuses
            .iter()
            .partition(|write| matches!(write.key.kind, Kind::SlurmUser | Kind::SlurmAccount));
        acted |= members.len() > STATUSES_AT_ONCE;
        for (writes, at_once) in
            [(&members[..members.len().min(STATUSES_AT_ONCE)], CONCURRENT_WRITES), (&own[..], 1)]
        {
            let attempts = Vec::from_iter(
                writes.iter().map(|write| write_status(executor, write, &self.mandate)),
            );
            written.extend(
                stream::iter(attempts)
                    .buffered(at_once)
                    .collect::<Vec<_>>()
                    .await
                    .into_iter()
                    .flatten(),
            );
        }
        let catch_up = async {
            for (feed, namespace, version) in written {
                self.cache.until_seen(feed, &namespace, version).await;
            }
        };
        let _ = timeout(CATCH_UP, catch_up).await;
        acted
    }

    fn note(&mut self, subject: Subject, outcome: Result<Written, Failure>) -> Written {
        self.passes.acted(&subject, outcome.is_ok());
        let before = self.setbacks.remove(&subject);
        let failure = match outcome {
            Ok(written) => {
                tracing::debug!("changed {subject}");
                return written;
            }
            Err(failure) => failure,
        };
        if before.as_ref().is_none_or(|before| before.failure != failure) {
            tracing::warn!("cannot change {subject}: {failure}");
        }
        let backoff = before
            .map_or(Duration::from_millis(500), |before| (before.backoff * 2).min(MAX_BACKOFF));
        self.setbacks
            .insert(subject, Setback { failure, backoff, retry_at: Instant::now() + backoff });
        None
    }
}

async fn write_status(executor: &Executor<'_>, write: &StatusWrite, mandate: &Mandate) -> Written {
    let outcome =
        if mandate.is_valid() { executor.write_status(write).await } else { return None };
    let written = outcome
        .inspect_err(|failure| {
            tracing::warn!("cannot write the status of {}: {failure}", write.key)
        })
        .ok()?;
    stream::iter(&write.events).for_each(|event| executor.record(event)).await;
    written
}
