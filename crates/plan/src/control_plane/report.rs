//! What there is to say about the control plane, or about a part of it.

use crate::effects::Effects;
use crate::output::Reason;

#[derive(Default)]
pub struct Report {
    /// Why jobs cannot run, or the configuration is not accepted.
    pub blockers: Vec<Reason>,
    pub progress: Vec<Reason>,
    pub warnings: Vec<Reason>,
    /// Whether what comes after waits with its updates. The controller goes first, then the login
    /// pods, and then the workers. Only a new release of Slurm reaches the login pods last.
    pub is_updating: bool,
    /// Whether the controller runs the spec's image, so that the other pods may have it.
    pub has_image: bool,
    pub(super) effects: Effects,
}

impl Report {
    pub(super) fn add(&mut self, part: Self) {
        self.blockers.extend(part.blockers);
        self.progress.extend(part.progress);
        self.warnings.extend(part.warnings);
        self.is_updating |= part.is_updating;
        self.effects.add(part.effects);
    }

    /// For a part that jobs run without.
    pub(super) fn on_the_side(mut self) -> Self {
        let (faults, waits): (Vec<_>, Vec<_>) = self.blockers.drain(..).partition(Reason::is_fault);
        self.warnings.extend(faults);
        self.progress.extend(waits);
        Self { is_updating: false, ..self }
    }

    /// Whether slurmctld may be told to reconfigure at any moment.
    pub fn may_reconfigure(&self) -> bool {
        let mut reasons = self.blockers.iter().chain(&self.progress).chain(&self.warnings);
        reasons.any(|it| matches!(it, Reason::ConfigPending(_) | Reason::RotatingKey { .. }))
    }
}
