//! Who Slurm's own user is.

use slurmyard_api::SlurmClusterSpec;
use slurmyard_api::names::Component;

use crate::input::{Key, Observed};

/// Debian's UID for Slurm.
const DEFAULT_UID: i64 = 64030;

#[derive(Clone, Copy)]
pub struct Identity {
    pub uid: i64,
    pub gid: i64,
    pub fs_group: i64,
    pub is_on_openshift: bool,
}

impl Identity {
    pub fn of(observed: &Observed, spec: &SlurmClusterSpec, has_run: bool) -> Self {
        // OpenShift writes a range as `1000710000/10000` or `1000710000-1000719999`.
        let range_start = |annotation: &str| {
            let range = observed.namespace_annotations.get(annotation)?;
            range.split(['/', '-']).next()?.parse::<i64>().ok()
        };
        let openshift_uid = range_start("openshift.io/sa.scc.uid-range");
        // Once Slurm has run, its state has an owner, whatever becomes of the namespace's
        // annotations.
        let controller = Key::of_workload(observed.names(), Component::Controller);
        let settled = observed.children.workloads.get(&controller).filter(|_| has_run);
        let settled = settled.and_then(|workload| workload.task.as_ref());
        let (settled_uid, settled_gid) =
            settled.map(|task| (task.uid.into(), task.gid.into())).unzip();
        let uid = spec.run_as_user.or(settled_uid).or(openshift_uid).unwrap_or(DEFAULT_UID);
        let groups = range_start("openshift.io/sa.scc.supplemental-groups");
        Self {
            uid,
            gid: spec.run_as_group.or(settled_gid).unwrap_or(openshift_uid.map_or(uid, |_| 0)),
            fs_group: groups.or(openshift_uid).unwrap_or(uid),
            is_on_openshift: openshift_uid.is_some(),
        }
    }
}
