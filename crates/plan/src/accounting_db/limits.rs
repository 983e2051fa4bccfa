//! The API's limits in Slurm's units.

use slurmyard_api::accounting as api;
use slurmyard_api::user::UserLimits;
use slurmyard_slurm::accounting::{AccountingDb, Limits, Tres};

use crate::output::Problem;

/// Leaves out, and reports, a limit on a resource that Slurm does not track.
pub fn convert(
    limits: &api::Limits,
    named_by: &str,
    accounting_db: &AccountingDb,
    problems: &mut Vec<Problem>,
) -> Limits {
    let mut tres = |amounts: &api::Tres| {
        let mut converted = Tres::new();
        for (name, amount) in amounts {
            let is_in_bytes = name == "mem" && (amount.has_unit() || amount.value() > 1e9);
            if is_in_bytes && amount.value() > 0.0 && amount.mebibytes() == 0 {
                problems.push(Problem::TinyMemory {
                    amount: amount.to_string(),
                    named_by: named_by.to_owned(),
                });
                continue;
            }
            let amount =
                if is_in_bytes { amount.value() / f64::from(1 << 20) } else { amount.value() };
            let unknown =
                Problem::UnknownTres { name: name.clone(), named_by: named_by.to_owned() };
            if accounting_db.tres.contains(name) {
                converted.insert(name.clone(), (amount.ceil() as i64).max(0).cast_unsigned());
            } else if !problems.contains(&unknown) {
                problems.push(unknown);
            }
        }
        converted
    };
    Limits {
        grp_jobs: limits.grp_jobs.map(count),
        grp_submit_jobs: limits.grp_submit_jobs.map(count),
        max_jobs_per_user: limits.max_jobs_per_user.map(count),
        max_submit_jobs_per_user: limits.max_submit_jobs_per_user.map(count),
        max_wall: limits
            .max_wall
            .as_ref()
            .map(|wall| count((wall.0.as_secs_f64() / 60.0).ceil() as i32)),
        grp_tres: tres(&limits.grp_tres),
        grp_tres_mins: tres(&limits.grp_tres_mins),
        max_tres_per_job: tres(&limits.max_tres_per_job),
    }
}

pub fn of_user(limits: &UserLimits) -> api::Limits {
    api::Limits {
        max_jobs_per_user: limits.max_jobs,
        max_submit_jobs_per_user: limits.max_submit_jobs,
        max_wall: limits.max_wall,
        max_tres_per_job: limits.max_tres_per_job.clone(),
        grp_tres: limits.grp_tres.clone(),
        grp_tres_mins: limits.grp_tres_mins.clone(),
        ..api::Limits::default()
    }
}

pub fn count(number: i32) -> u32 {
    number.max(0).cast_unsigned()
}
