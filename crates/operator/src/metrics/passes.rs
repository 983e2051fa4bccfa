//! What a cluster's reconciler counts as it works.

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::Mutex;
use prometheus_client::metrics::histogram::Histogram;
use slurmyard_plan::input::Subject;
use tokio::time::Instant;

use super::page::Page;

const TARGETS: [&str; 3] = ["kubernetes", "slurm", "accounting"];
const SECONDS: [f64; 9] = [0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 2.5, 10.0, 30.0];

#[derive(Clone)]
pub struct Passes(Arc<Mutex<Counts>>);

struct Counts {
    durations: Histogram,
    failures: u64,
    /// When the last whole pass ended, or else when counting began.
    whole_at: Instant,
    /// By target, and by whether they succeeded.
    actions: BTreeMap<(&'static str, bool), u64>,
    failing_actions: usize,
}

impl Passes {
    pub(super) fn new() -> Self {
        Self(Arc::new(Mutex::new(Counts {
            durations: Histogram::new(SECONDS),
            failures: 0,
            whole_at: Instant::now(),
            actions: BTreeMap::new(),
            failing_actions: 0,
        })))
    }

    pub fn finished(&self, begun: Instant, failing_actions: usize) {
        let mut counts = self.0.lock();
        counts.durations.observe(begun.elapsed().as_secs_f64());
        (counts.whole_at, counts.failing_actions) = (Instant::now(), failing_actions);
    }

    pub fn failed(&self) {
        self.0.lock().failures += 1;
    }

    pub fn acted(&self, subject: &Subject, succeeded: bool) {
        let target = match subject {
            Subject::Object(_) | Subject::Node(_) => "kubernetes",
            Subject::AccountingDb(_) => "accounting",
            _ => "slurm",
        };
        *self.0.lock().actions.entry((target, succeeded)).or_default() += 1;
    }

    pub(super) fn write(&self, page: &mut Page) {
        let counts = self.0.lock();
        page.add(
            ("pass_duration_seconds", "How long whole passes took."),
            &[],
            counts.durations.clone(),
        );
        page.counter(("pass_failures", "Passes that broke off."), &[], counts.failures as f64);
        let age = counts.whole_at.elapsed().as_secs_f64();
        page.gauge(("pass_age_seconds", "Time since the last whole pass."), &[], age);
        let failing = counts.failing_actions as f64;
        page.gauge(
            ("failing_actions", "Changes that failed, and will be tried again."),
            &[],
            failing,
        );
        for target in TARGETS {
            for (outcome, succeeded) in [("success", true), ("failure", false)] {
                let count = counts.actions.get(&(target, succeeded)).copied().unwrap_or_default();
                let labels = [("target", target), ("outcome", outcome)];
                page.counter(
                    ("actions", "Changes that the operator tried."),
                    &labels,
                    count as f64,
                );
            }
        }
    }
}
