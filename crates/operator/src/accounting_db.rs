//! Reads a cluster's accounting database beside its passes, so that a slow one holds up no drain.

use std::sync::Arc;
use std::time::Duration;

use slurmyard_client::observe::token;
use slurmyard_client::pods::{Endpoint, Route};
use slurmyard_plan::Observed;
use slurmyard_protocol::port;
use slurmyard_slurm::accounting::{AccountingDb, Edit};
use slurmyard_slurm::rest::{Client, Dialect, Error};
use tokio::sync::{Notify, oneshot};
use tokio::time::Instant;

/// Between two readings: at rest, where they only find an administrator's changes, and while the
/// cluster is new to it.
const AT_REST: Duration = Duration::from_secs(10);
const EAGERLY: Duration = Duration::from_secs(1);
/// A slurmrestd or slurmdbd that is being replaced fails a reading or two, which is nobody's
/// concern.
const TOLERATED: Duration = Duration::from_secs(5);

/// For one request. slurmdbd takes writes one after the other, and nothing else waits for a
/// reading.
const TIMEOUT: Duration = Duration::from_secs(30);
/// At rest, at most one part in so many of the time goes into reading.
const SHARE: u32 = 10;

type Outcome = Result<(Arc<AccountingDb>, Arc<Client<Endpoint>>), Error>;

#[derive(Default)]
pub struct AccountingReader {
    /// With the time at which it was begun.
    newest: Option<(Instant, Outcome)>,
    under_way: Option<(Instant, oneshot::Receiver<Outcome>)>,
    /// How long that took.
    cost: Duration,
    failing_since: Option<Instant>,
    /// When edits were last sent, and which.
    edited: Option<(Instant, Vec<Edit>)>,
    /// Since when there have been edits to send.
    wanted_since: Option<Instant>,
}

impl AccountingReader {
    /// Sets `observed.accounting_db`, and starts the next reading if one is due. `wake` is told
    /// when that is done.
    pub fn look(
        &mut self,
        observed: &mut Observed,
        route: &Route,
        dialect: Option<&Dialect>,
        wake: &Arc<Notify>,
    ) {
        if !observed.has_accounting_db() {
            *self = Self::default();
            return;
        }
        if let Some((begun, mut receiver)) = self.under_way.take() {
            match receiver.try_recv() {
                Ok(outcome) => {
                    self.failing_since =
                        outcome.is_err().then(|| self.failing_since.unwrap_or(begun));
                    self.cost = if outcome.is_ok() { begun.elapsed() } else { Duration::ZERO };
                    self.newest = Some((begun, outcome));
                }
                Err(oneshot::error::TryRecvError::Empty) => {
                    self.under_way = Some((begun, receiver))
                }
                Err(oneshot::error::TryRecvError::Closed) => {}
            }
        }
        if self.under_way.is_none() && self.next_reading().is_none_or(|due| due <= Instant::now()) {
            self.under_way = dialect
                .and_then(|dialect| begin(observed, route, dialect.clone(), Arc::clone(wake)));
        }
        observed.accounting_db = match &self.newest {
            Some((_, Ok((accounting_db, _)))) => Some(Ok(Arc::clone(accounting_db))),
            Some((_, Err(error)))
                if self.failing_since.is_some_and(|since| since.elapsed() > TOLERATED) =>
            {
                Some(Err(error.to_string()))
            }
            _ => None,
        };
    }

    /// When `look` should next be called, unless a reading is under way.
    pub fn next_reading(&self) -> Option<Instant> {
        let (begun, outcome) = self.newest.as_ref().filter(|_| self.under_way.is_none())?;
        Some(match outcome {
            _ if !self.shows_edits() || outcome.is_ok() && self.wanted_since > Some(*begun) => {
                *begun
            }
            // Edits that were put off need a reading that is fresh.
            Ok(_) if self.wanted_since.is_some() => *begun + self.cost + AT_REST,
            Ok((accounting_db, _)) if accounting_db.is_registered => {
                *begun + AT_REST.max(self.cost * SHARE)
            }
            _ => *begun + EAGERLY,
        })
    }

    fn shows_edits(&self) -> bool {
        self.edited.as_ref().map(|(when, _)| when) < self.newest.as_ref().map(|(begun, _)| begun)
    }

    /// The client to edit with, while the newest reading can be acted on.
    pub fn client(&self) -> Option<Arc<Client<Endpoint>>> {
        let (begun, outcome) = self.newest.as_ref()?;
        let is_fresh = self.shows_edits() && begun.elapsed() < self.cost + AT_REST * 2;
        outcome.as_ref().ok().filter(|_| is_fresh).map(|(_, client)| Arc::clone(client))
    }

    /// Whether the edits that are due may be sent. They wait for a reading taken since they came
    /// up, as an older one would have them undo what an administrator has just done.
    pub fn may_edit(&mut self, are_due: bool) -> bool {
        self.wanted_since = are_due.then(|| self.wanted_since.unwrap_or_else(Instant::now));
        self.newest.as_ref().is_some_and(|(begun, _)| self.wanted_since <= Some(*begun))
    }

    /// Whether Slurm was sent this very edit last time too, and so has not carried it out.
    pub fn is_repeated(&self, edit: &Edit) -> bool {
        self.edited
            .as_ref()
            .is_some_and(|(when, edits)| when.elapsed() < AT_REST && edits.contains(edit))
    }

    pub fn note(&mut self, edits: Vec<Edit>) {
        if !edits.is_empty() {
            self.edited = Some((Instant::now(), edits));
        }
    }
}

/// Has slurmctld read the database anew, if one of these edits, which have all ended, calls for
/// that.
pub async fn reload_after(edits: &[Edit], client: &Client<Endpoint>) {
    if edits.iter().any(|edit| matches!(edit, Edit::SetAccount { reload: true, .. }))
        && let Err(error) = client.reconfigure().await
    {
        tracing::warn!(
            "slurmctld may not follow a changed account until its next reconfigure: {error}"
        );
    }
}

fn begin(
    observed: &Observed,
    route: &Route,
    dialect: Dialect,
    wake: Arc<Notify>,
) -> Option<(Instant, oneshot::Receiver<Outcome>)> {
    let endpoint =
        route.to(&observed.namespace, observed.rest_pod()?, port::USERS_SLURMRESTD, TIMEOUT);
    let (token, cluster, (sender, receiver)) =
        (token(observed)?, observed.name.clone(), oneshot::channel());
    let read = async move {
        let client = Client::connect(endpoint, token, Some(dialect)).await?;
        Ok((Arc::new(client.accounting_db(&cluster).await?), Arc::new(client)))
    };
    let begun = Instant::now();
    tokio::spawn(async move {
        let _ = sender.send(read.await);
        wake.notify_one();
    });
    Some((begun, receiver))
}
