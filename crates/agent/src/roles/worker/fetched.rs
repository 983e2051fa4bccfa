//! Whether slurmd has missed a configuration.
//!
//! slurmctld sends a new one to the workers that it knows of. That leaves out one which has fetched
//! the old and has yet to register.

use std::time::Duration;

/// How long after its start slurmd may have missed one.
const NEWLY_STARTED: Duration = Duration::from_secs(15);

/// The controller's revision when slurmd was started, until any newer one is sure to have been
/// sent here.
#[derive(Default)]
pub struct Fetched(pub Option<String>);

impl Fetched {
    pub fn is_in_doubt(&mut self, uptime: Option<Duration>) -> bool {
        self.0.take_if(|_| uptime > Some(NEWLY_STARTED));
        self.0.is_some()
    }

    /// Given the revisions that the controller and slurmd have now. It is true once at most.
    pub fn has_missed(
        &mut self,
        active: Option<&str>,
        own: impl FnOnce() -> Option<String>,
    ) -> bool {
        let outdated = self.0.take_if(|fetched| active.is_some_and(|active| active != fetched));
        outdated.is_some_and(|fetched| own() == Some(fetched))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_slurmd_has_missed_a_configuration_if_only_the_controller_has_moved_on() {
        let mut fetched = Fetched(Some("old".into()));
        assert!(!fetched.has_missed(Some("old"), || Some("old".into())));
        assert!(!fetched.has_missed(None, || Some("old".into())));
        assert!(fetched.is_in_doubt(Some(NEWLY_STARTED / 2)));
        assert!(fetched.has_missed(Some("new"), || Some("old".into())));
        assert!(!fetched.has_missed(Some("new"), || Some("old".into())));

        assert!(!Fetched(Some("old".into())).has_missed(Some("new"), || Some("new".into())));
        assert!(!Fetched(Some("old".into())).is_in_doubt(Some(NEWLY_STARTED * 2)));
    }
}
