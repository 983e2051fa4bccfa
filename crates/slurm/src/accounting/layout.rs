//! Where slurmrestd's JSON keeps each limit: elsewhere in each of its three forms.

use super::{Limits, Tres};

/// JSON pointers, in the order of [`Limits::counts`] and [`Limits::amounts`].
pub struct Layout {
    pub counts: [&'static str; 5],
    pub amounts: [&'static str; 3],
}

pub const QOS: Layout = Layout {
    counts: [
        "/limits/max/active_jobs/count",
        "/limits/max/jobs/count",
        "/limits/max/jobs/active_jobs/per/user",
        "/limits/max/jobs/per/user",
        "/limits/max/wall_clock/per/job",
    ],
    amounts: [
        "/limits/max/tres/total",
        "/limits/max/tres/minutes/total",
        "/limits/max/tres/per/job",
    ],
};

pub const ASSOCIATION: Layout = Layout {
    counts: [
        "/max/jobs/per/count",
        "/max/jobs/per/submitted",
        "/max/jobs/active",
        "/max/jobs/total",
        "/max/jobs/per/wall_clock",
    ],
    amounts: ["/max/tres/total", "/max/tres/group/minutes", "/max/tres/per/job"],
};

pub const NEW_ASSOCIATION: Layout = Layout {
    counts: ["/grpjobs", "/grpsubmitjobs", "/maxjobs", "/maxsubmitjobs", "/maxwalldurationperjob"],
    amounts: ["/grptres", "/grptresmins", "/maxtresperjob"],
};

pub const GRP_JOBS_ACCRUE: &str = "/max/jobs/per/accruing";

/// An association's GrpTRESRunMins, MaxTRESRunMins, MaxTRESMinsPerJob and MaxTRESPerNode.
pub const OTHER_TRES: [&str; 4] = [
    "/max/tres/group/active",
    "/max/tres/minutes/total",
    "/max/tres/minutes/per/job",
    "/max/tres/per/node",
];

impl Limits {
    pub(super) fn counts(&self) -> [Option<u32>; 5] {
        [
            self.grp_jobs,
            self.grp_submit_jobs,
            self.max_jobs_per_user,
            self.max_submit_jobs_per_user,
            self.max_wall,
        ]
    }

    pub(super) fn amounts(&self) -> [&Tres; 3] {
        [&self.grp_tres, &self.grp_tres_mins, &self.max_tres_per_job]
    }
}
