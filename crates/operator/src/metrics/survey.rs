//! Reads one cluster's Slurm when a scrape asks for it, and never two readings at once.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use jiff::Timestamp;
use prometheus_client::metrics::histogram::Histogram;
use slurmyard_client::observe::token;
use slurmyard_client::partial_read::LARGE;
use slurmyard_client::pods::Route;
use slurmyard_client::queue::Queue;
use slurmyard_plan::Observed;
use slurmyard_protocol::port;
use slurmyard_slurm::rest::{Client, Dialect};
use slurmyard_slurm::usage::{Start, Usage};
use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};
use tracing::Instrument;

use super::page::Page;
use super::slurm;

/// For each request. A long queue takes longer than a scrape may, and is then reported by the next.
const TIMEOUT: Duration = Duration::from_secs(30);
/// After a reading, Slurm is left alone for four times as long as that took, within these bounds.
const MIN_REST: Duration = Duration::from_secs(5);
const MAX_REST: Duration = Duration::from_secs(60);
/// A large cluster's is left alone for 95% of the time, as far as the figures' age allows.
const MAX_LARGE_REST: Duration = Duration::from_secs(200);
/// Older figures are withheld.
const MAX_AGE: Duration = Duration::from_secs(300);
const WAIT_SECONDS: [f64; 12] =
    [1.0, 5.0, 15.0, 60.0, 300.0, 900.0, 1800.0, 3600.0, 14400.0, 43200.0, 86400.0, 259200.0];

/// A dialect, with the UID of the pod that it was learnt from.
type Known = Option<(String, Dialect)>;

#[derive(Default)]
pub struct Figures {
    usage: Usage,
    known: Known,
}

#[derive(Clone, Default)]
pub struct Survey(watch::Sender<State>);

#[derive(Default)]
struct State {
    under_way_since: Option<Instant>,
    newest: Option<Reading>,
    /// Those of the last reading that succeeded.
    starts: Option<HashSet<Start>>,
    /// By partition.
    waits: BTreeMap<String, Histogram>,
}

struct Reading {
    begun: Instant,
    took: Duration,
    outcome: Result<Figures, String>,
}

impl Survey {
    /// Starts a reading if one is due, and waits for it until it is as old as `patience`. So a
    /// Slurm that hangs slows one scrape, and fails none.
    pub async fn refresh<F>(&self, patience: Duration, read: impl FnOnce(Known) -> F)
    where
        F: Future<Output = Result<Figures, String>> + Send + 'static,
    {
        let (now, mut known) = (Instant::now(), None);
        let is_due = self.0.send_if_modified(|state| {
            let is_due = state.is_due(now);
            if is_due {
                state.under_way_since = Some(now);
                known = state
                    .newest
                    .as_ref()
                    .and_then(|newest| newest.outcome.as_ref().ok()?.known.clone());
            }
            is_due
        });
        if is_due {
            let (reading, state) = (read(known), self.0.clone());
            let finish = async move {
                let outcome = reading.await;
                state.send_modify(|state| {
                    state.note(Reading { begun: now, took: now.elapsed(), outcome })
                });
            };
            tokio::spawn(finish.in_current_span());
        }
        let mut state = self.0.subscribe();
        let Some(begun) = state.borrow().under_way_since else { return };
        let _ =
            timeout_at(begun + patience, state.wait_for(|state| state.under_way_since.is_none()))
                .await;
    }

    pub fn write(&self, now: Instant, page: &mut Page) {
        let state = self.0.borrow();
        let fresh = state.newest.as_ref().filter(|newest| now - newest.begun <= MAX_AGE);
        let fresh = fresh.and_then(|newest| Some((newest, newest.outcome.as_ref().ok()?)));
        page.gauge(("slurm_up", "Whether Slurm could be read."), &[], fresh.is_some().into());
        let Some((reading, figures)) = fresh else { return };

        let (age, took) = ((now - reading.begun).as_secs_f64(), reading.took.as_secs_f64());
        page.gauge(("slurm_reading_age_seconds", "How old Slurm's figures are."), &[], age);
        page.gauge(("slurm_reading_duration_seconds", "How long they took to read."), &[], took);
        if let Some((_, dialect)) = &figures.known {
            page.gauge(("slurm_info", "Slurm's release."), &[("version", &dialect.release)], 1.0);
        }
        for (partition, waits) in &state.waits {
            let name = (
                "slurm_job_wait_seconds",
                "How long jobs waited, from being eligible to starting.",
            );
            page.add(name, &[("partition", partition)], waits.clone());
        }
        slurm::write(&figures.usage, page);
    }
}

impl State {
    fn is_due(&self, now: Instant) -> bool {
        let has_rested = |last: &Reading| {
            let nodes = last.outcome.as_ref().map(|it| it.usage.whole.nodes.values().sum::<u64>());
            let rest = match nodes {
                Ok(nodes) if nodes >= LARGE as u64 => {
                    (last.took * 19).clamp(MIN_REST, MAX_LARGE_REST)
                }
                Ok(_) => (last.took * 4).clamp(MIN_REST, MAX_REST),
                Err(_) => MIN_REST,
            };
            now >= last.begun + last.took + rest
        };
        self.under_way_since.is_none() && self.newest.as_ref().is_none_or(has_rested)
    }

    fn note(&mut self, mut reading: Reading) {
        match &mut reading.outcome {
            Ok(figures) => self.note_starts(&mut figures.usage),
            Err(error)
                if self
                    .newest
                    .as_ref()
                    .is_some_and(|last| last.outcome.as_ref().err() == Some(error)) => {}
            Err(error) => tracing::warn!("cannot read Slurm for its metrics: {error}"),
        }
        (self.under_way_since, self.newest) = (None, Some(reading));
    }

    /// The first reading counts no start, as an earlier leader may have.
    fn note_starts(&mut self, usage: &mut Usage) {
        self.waits.retain(|partition, _| usage.partitions.contains_key(partition));
        for partition in usage.partitions.keys() {
            self.waits.entry(partition.clone()).or_insert_with(|| Histogram::new(WAIT_SECONDS));
        }
        let starts = HashSet::from_iter(std::mem::take(&mut usage.starts));
        for start in self.starts.iter().flat_map(|counted| starts.difference(counted)) {
            if let Some(waits) = self.waits.get(&start.partition) {
                waits.observe(start.waited.into());
            }
        }
        self.starts = Some(starts);
    }
}

/// Asks the users' slurmrestd, and so leaves the operator's to the readings that drains wait for.
pub fn read(
    observed: &Observed,
    route: &Route,
    known: Known,
) -> impl Future<Output = Result<Figures, String>> + use<> {
    let way = match (observed.rest_pod(), token(observed)) {
        _ if observed.controller_is_down() => Err("slurmctld is not running"),
        (None, _) => Err("slurmrestd is not running"),
        (_, None) => Err("the cluster has no JWT key"),
        (Some(pod), Some(token)) => {
            let queue =
                Queue { agent: route.to_agent(observed, pod, TIMEOUT), token: token.clone() };
            Ok((
                pod.uid.clone(),
                route.to(&observed.namespace, pod, port::USERS_SLURMRESTD, TIMEOUT),
                token,
                queue,
            ))
        }
    };
    async move {
        let (pod, endpoint, token, queue) = way?;
        let dialect = known.filter(|(uid, _)| *uid == pod).map(|(_, dialect)| dialect);
        let client =
            Client::connect(endpoint, token, dialect).await.map_err(|error| error.to_string())?;
        let jobs = queue.jobs().await.map_err(|error| error.to_string())?;
        let usage =
            client.usage(&jobs, Timestamp::now()).await.map_err(|error| error.to_string())?;
        Ok(Figures { usage, known: Some((pod, client.dialect().clone())) })
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use futures::future::{join_all, pending, ready};

    use super::*;

    const UP: &str = "slurmyard_slurm_up{namespace=\"ns\",slurm_cluster=\"lab\"} 1";

    /// With these jobs started in one partition, each after ten seconds.
    fn figures(partition: &str, jobs: &[u32]) -> Result<Figures, String> {
        let start = |&job| Start {
            job,
            time: Timestamp::UNIX_EPOCH,
            partition: partition.into(),
            waited: 10,
        };
        let (partitions, starts) =
            ([(partition.into(), Default::default())].into(), jobs.iter().map(start));
        Ok(Figures {
            usage: Usage { partitions, starts: starts.collect(), ..Usage::default() },
            known: None,
        })
    }

    fn note(survey: &Survey, begun: Instant, seconds: u64, outcome: Result<Figures, String>) {
        survey.0.send_modify(|state| {
            state.note(Reading { begun, took: Duration::from_secs(seconds), outcome })
        });
    }

    fn text(survey: &Survey, now: Instant) -> String {
        let mut page = Page::default();
        page.turn_to("ns", "lab");
        survey.write(now, &mut page);
        page.render().unwrap()
    }

    #[tokio::test]
    async fn scrapes_share_one_reading_and_outlast_one_that_hangs() {
        let (survey, readings) = (Survey::default(), Cell::new(0));
        let hang = |_| {
            readings.set(readings.get() + 1);
            pending()
        };
        join_all((0..5).map(|_| survey.refresh(Duration::from_millis(10), hang))).await;
        assert_eq!(readings.get(), 1);
        assert!(!text(&survey, Instant::now()).contains(UP));

        let survey = Survey::default();
        survey.refresh(MAX_AGE, |_| ready(figures("all", &[]))).await;
        assert!(text(&survey, Instant::now()).contains(UP));
    }

    #[test]
    fn a_cluster_that_is_dear_to_read_is_read_less_often() {
        let mut large = Figures::default();
        large.usage.whole.nodes.insert("idle", 5000);
        for (seconds, outcome, due) in [
            (5, Ok(large), 100),
            (0, figures("all", &[]), 5),
            (10, figures("all", &[]), 50),
            (40, figures("all", &[]), 100),
            (30, Err("no answer".into()), 35),
        ] {
            let (survey, begun) = (Survey::default(), Instant::now());
            note(&survey, begun, seconds, outcome);
            let is_due = |seconds| survey.0.borrow().is_due(begun + Duration::from_secs(seconds));
            assert!(!is_due(due - 1) && is_due(due), "{seconds}");
        }
    }

    #[test]
    fn figures_are_withheld_when_old_or_followed_by_a_failure() {
        let (survey, now) = (Survey::default(), Instant::now());
        let is_withheld = |text: String| !text.contains(UP) && !text.contains("slurm_nodes");
        note(&survey, now, 0, figures("all", &[]));
        assert!(!is_withheld(text(&survey, now + MAX_AGE)));
        assert!(is_withheld(text(&survey, now + MAX_AGE + MIN_REST)));
        note(&survey, now, 0, Err("no answer".into()));
        assert!(is_withheld(text(&survey, now)));
    }

    #[test]
    fn each_new_start_counts_once_and_a_partition_takes_its_series_along() {
        let (survey, now) = (Survey::default(), Instant::now());
        for outcome in [
            figures("old", &[1]),
            figures("old", &[1, 2]),
            Err("x".into()),
            figures("old", &[2, 3]),
        ] {
            note(&survey, now, 0, outcome);
        }
        let count = r#"wait_seconds_count{namespace="ns",slurm_cluster="lab",partition="old"} 2"#;
        assert!(text(&survey, now).contains(count));
        note(&survey, now, 0, figures("new", &[]));
        assert!(!text(&survey, now).contains("\"old\""));
    }
}
