//! The reasons behind an object's three conditions.

use crate::output::Reason;

/// In one message.
const MAX_REASONS: usize = 3;

#[derive(Default)]
pub struct Verdict {
    /// Why it is not Ready.
    pub blockers: Vec<Reason>,
    pub progress: Vec<Reason>,
    pub faults: Vec<Reason>,
}

impl Verdict {
    pub fn blocked(reason: &Reason) -> Self {
        Self { blockers: vec![reason.clone()], ..Self::default() }
    }

    /// Adds reasons that leave it Ready.
    pub fn add<'a>(&mut self, reasons: impl IntoIterator<Item = &'a Reason>) {
        for reason in reasons {
            let list = if reason.is_fault() { &mut self.faults } else { &mut self.progress };
            if list.len() < MAX_REASONS && !list.contains(reason) {
                list.push(reason.clone());
            }
        }
    }

    pub fn blocker(&self) -> Option<&Reason> {
        foremost(&self.blockers)
    }
}

/// A fault explains more than something that is merely starting.
pub fn foremost(reasons: &[Reason]) -> Option<&Reason> {
    reasons.iter().find(|reason| reason.is_fault()).or(reasons.first())
}
