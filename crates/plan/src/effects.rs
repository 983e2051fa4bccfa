//! What a stage of the planner returns beside its findings: steps, needs and timers.

use std::ops::{Deref, DerefMut};
use std::sync::LazyLock;

use jiff::{SignedDuration, Timestamp};

use crate::context::Context;
use crate::input::{Memory, Pod, Timer};
use crate::output::{Action, Outlook, Step};

#[must_use]
#[derive(Default)]
pub struct Effects(Option<Box<Contents>>);

/// Allocated when it is first written to. Each worker has several [`Effects`] in a pass, and at
/// rest they are all empty.
#[derive(Default)]
pub struct Contents {
    pub steps: Vec<Step>,
    pub memory: Memory,
    pub outlook: Outlook,
    /// The names of the trial pods that are wanted.
    pub trials: Vec<String>,
}

impl Deref for Effects {
    type Target = Contents;

    fn deref(&self) -> &Contents {
        static EMPTY: LazyLock<Contents> = LazyLock::new(Contents::default);
        self.0.as_deref().unwrap_or(&EMPTY)
    }
}

impl DerefMut for Effects {
    fn deref_mut(&mut self) -> &mut Contents {
        self.0.get_or_insert_default()
    }
}

impl Effects {
    pub fn into_contents(self) -> Contents {
        *self.0.unwrap_or_default()
    }

    pub fn add(&mut self, other: Self) {
        let Some(other) = other.0 else { return };
        self.steps.extend(other.steps);
        self.memory.merge(other.memory);
        self.outlook.departures.extend(other.outlook.departures);
        self.outlook.replacements.extend(other.outlook.replacements);
        self.outlook.problems.extend(other.outlook.problems);
        self.trials.extend(other.trials);
    }

    /// Adds a stage's effects, and returns its findings.
    pub fn take<T>(&mut self, (findings, effects): (T, Self)) -> T {
        self.add(effects);
        findings
    }

    pub fn push(&mut self, action: Action) {
        self.steps.push(Step { action, event: None });
    }

    pub fn hurry_if(&mut self, is_under_way: bool) {
        if is_under_way {
            self.memory.needs.hurry = true;
        }
    }

    pub fn need_pass_by(&mut self, time: Timestamp) {
        self.memory.needs.by = Some(self.memory.needs.by.map_or(time, |other| other.min(time)));
    }

    pub fn need_jobs(&mut self) {
        self.memory.needs.jobs = true;
    }

    pub fn need_queue(&mut self) {
        self.need_jobs();
        self.memory.needs.queue = true;
    }

    /// Has a pod's agent asked, and soon if it was not asked this time.
    pub fn need_answer(&mut self, cx: &Context, pod: &Pod) {
        self.hurry_if(!cx.observed.memory.needs.to_ask.contains(&pod.name));
        self.memory.needs.to_ask.insert(pod.name.clone());
    }

    /// Starts a timer or keeps it running, and returns how long it has run.
    pub fn run_timer(&mut self, cx: &Context, timer: Timer, name: &str) -> SignedDuration {
        let since = cx.observed.memory.started(timer, name).unwrap_or(cx.now);
        self.memory.timers.insert((timer, name.to_owned()), since);
        cx.now.duration_since(since)
    }
}

impl Extend<Action> for Effects {
    fn extend<I: IntoIterator<Item = Action>>(&mut self, actions: I) {
        actions.into_iter().for_each(|action| self.push(action));
    }
}

impl FromIterator<Action> for Effects {
    fn from_iter<I: IntoIterator<Item = Action>>(actions: I) -> Self {
        let mut effects = Self::default();
        effects.extend(actions);
        effects
    }
}
