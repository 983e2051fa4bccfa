//! Closing a user's association and setting its limits, in ways that can be told from an
//! administrator's.
//!
//! The REST API cannot change a comment, so the mark is a `GrpJobsAccrue` that limits nothing.

use slurmyard_slurm::accounting::{Association, Limits};

/// Beside `GrpSubmitJobs=0`.
pub const CLOSED_BY_US: u32 = 2_000_000_000;
const LIMITED_BY_US: u32 = CLOSED_BY_US + 1;
const BOTH: u32 = CLOSED_BY_US + 2;

pub fn is_closed(association: &Association) -> bool {
    association.limits.grp_submit_jobs == Some(0)
}

pub fn is_closed_by_us(association: &Association) -> bool {
    is_closed(association) && matches!(association.grp_jobs_accrue, Some(CLOSED_BY_US | BOTH))
}

fn is_limited_by_us(association: &Association) -> bool {
    matches!(association.grp_jobs_accrue, Some(LIMITED_BY_US | BOTH))
}

/// The association, closed by a limit of 0 or opened by none.
pub fn with_door(association: &Association, limit: Option<u32>) -> Association {
    let mut changed = association.clone();
    changed.limits.grp_submit_jobs = limit;
    changed.grp_jobs_accrue = match (limit, is_limited_by_us(association)) {
        (Some(_), true) => Some(BOTH),
        (Some(_), false) => Some(CLOSED_BY_US),
        (None, is_limited) => is_limited.then_some(LIMITED_BY_US),
    };
    changed
}

/// An open association with its user's limits, if that changes it. For a user with none, what an
/// administrator has set stays.
pub fn with_limits(association: &Association, wanted: Option<&Limits>) -> Option<Association> {
    if wanted.is_none() && !is_limited_by_us(association) {
        return None;
    }
    let Limits { grp_jobs, grp_submit_jobs, .. } = association.limits;
    let changed = Association {
        limits: Limits { grp_jobs, grp_submit_jobs, ..wanted.cloned().unwrap_or_default() },
        grp_jobs_accrue: wanted.map(|_| LIMITED_BY_US),
        ..association.clone()
    };
    (changed != *association).then_some(changed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_limits_go_when_they_are_dropped_and_an_administrators_stay() {
        let two = Limits { max_jobs_per_user: Some(2), ..Limits::default() };
        assert_eq!(
            with_limits(&Association { limits: two.clone(), ..Default::default() }, None),
            None
        );

        let limited = with_limits(&Association::default(), Some(&two)).unwrap();
        assert_eq!((&limited.limits, with_limits(&limited, Some(&two))), (&two, None));
        let closed = with_door(&limited, Some(0));
        assert!(is_closed_by_us(&closed));
        assert_eq!(with_limits(&with_door(&closed, None), None), Some(Association::default()));
    }
}
