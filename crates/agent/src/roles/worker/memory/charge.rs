//! What the kernel would charge a job for, and which job is therefore to be killed.

use std::collections::BTreeMap;
use std::time::SystemTime;

use nix::unistd::Pid;

use crate::os::processes::Process;

/// Sizes are in bytes.
#[derive(Clone, Debug)]
pub struct Usage {
    pub job: u32,
    pub uid: u32,
    pub since: SystemTime,
    pub limit: Option<u64>,
    pub private: u64,
    /// Shared memory that it has mapped, be that a [`File`] or not.
    pub shared: u64,
}

/// One in /dev/shm.
pub struct File {
    pub uid: u32,
    pub size: u64,
    pub written: SystemTime,
}

/// The private and the shared memory of a job's processes. A page that several have counts once,
/// and a page of a file, which the kernel can take back, does not count.
pub fn measure(tasks: &[&Process]) -> (u64, u64) {
    let rollups = Vec::from_iter(tasks.iter().map(|task| task.file("smaps_rollup")));
    // The share of one that ends meanwhile passes to the others, and would count twice.
    of(tasks.iter().zip(rollups).filter_map(|(task, rollup)| {
        let now = task.again().filter(|now| now.resident > 0)?;
        Some((now.id, now.parent, now.resident, rollup))
    }))
}

/// Each process comes with its parent, its resident size and its `smaps_rollup`.
fn of(processes: impl Iterator<Item = (Pid, Pid, u64, Option<String>)>) -> (u64, u64) {
    let all = BTreeMap::from_iter(
        processes.map(|(id, parent, resident, rollup)| (id, (parent, resident, rollup))),
    );
    let (mut private, mut shared) = (0, 0);
    for (parent, resident, rollup) in all.values() {
        // Between `vfork` and `exec`, a child has its parent's very memory.
        if rollup.is_some() && all.get(parent).is_some_and(|(_, _, parents)| parents == rollup) {
            continue;
        }
        let size = |name| {
            let line = rollup.as_ref()?.lines().find_map(|line| line.strip_prefix::<&str>(name))?;
            Some(line.split_whitespace().next()?.parse::<u64>().ok()? << 10)
        };
        // Before Linux 5.3 the share is not given by kind.
        private += size("Pss_Anon:").or(size("Pss:")).unwrap_or(*resident).min(*resident);
        shared += size("Pss_Shmem:").unwrap_or(0);
    }
    (private, shared)
}

/// By job. A file is charged to the job that alone can have written it. What several of a user's
/// jobs can have written is charged only where it fits in none of them, and then to the newest.
fn charges(jobs: &[Usage], files: &[File]) -> BTreeMap<u32, u64> {
    let (mut own, mut common) = (BTreeMap::<u32, u64>::new(), BTreeMap::<u32, u64>::new());
    for file in files {
        match Vec::from_iter(
            jobs.iter().filter(|it| it.uid == file.uid && it.since <= file.written),
        )[..]
        {
            [] => {}
            [only] => *own.entry(only.job).or_default() += file.size,
            _ => *common.entry(file.uid).or_default() += file.size,
        }
    }
    let own = |job: &Usage| own.get(&job.job).copied().unwrap_or(0);
    let mut charges =
        BTreeMap::from_iter(jobs.iter().map(|it| (it.job, it.private + it.shared.max(own(it)))));
    for (uid, size) in common {
        let theirs = || jobs.iter().filter(|job| job.uid == uid);
        let room =
            |job: &Usage| job.limit.unwrap_or(u64::MAX).saturating_sub(job.private + own(job));
        if size > theirs().map(room).fold(0, u64::saturating_add)
            && let Some(newest) = theirs().max_by_key(|job| (job.since, job.job))
        {
            charges.insert(newest.job, newest.private + own(newest) + size);
        }
    }
    charges
}

/// Each job that has more than its limit, with the words for that.
pub fn over_limit(jobs: &[Usage], files: &[File]) -> BTreeMap<u32, String> {
    let charges = charges(jobs, files);
    let over = jobs.iter().filter_map(|it| {
        Some((it.job, charges[&it.job], it.limit.filter(|limit| charges[&it.job] > *limit)?))
    });
    over.map(|(job, used, limit)| {
        (
            job,
            format!("exceeded memory limit ({} MiB > {} MiB)", used.div_ceil(1 << 20), limit >> 20),
        )
    })
    .collect()
}

/// When the worker is out of memory and no job is known to be over its limit: the largest of those
/// whose limit is not known. One that is smaller than `least` is not the cause.
pub fn likeliest_cause(jobs: &[Usage], files: &[File], least: u64) -> Option<(u32, String)> {
    let charges = charges(jobs, files);
    let unlimited =
        jobs.iter().filter(|job| job.limit.is_none()).map(|it| (charges[&it.job], it.job));
    let (used, job) = unlimited.max().filter(|(used, _)| *used >= least)?;
    Some((
        job,
        format!("exceeded memory limit (the worker's is used up, {} MiB by this job)", used >> 20),
    ))
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::process::{Command, Stdio};
    use std::time::Duration;

    use super::*;
    use crate::os::processes::Table;

    const MIB: u64 = 1 << 20;

    fn at(second: u64) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_secs(second)
    }

    fn job(job: u32, uid: u32, private: u64) -> Usage {
        Usage {
            job,
            uid,
            since: at(job.into()),
            limit: Some(500 * MIB),
            private: private * MIB,
            shared: 0,
        }
    }

    fn killed(jobs: &[Usage], files: &[(u32, u64, u64)]) -> Vec<u32> {
        let files = files.iter().map(|(uid, size, written)| File {
            uid: *uid,
            size: size * MIB,
            written: at(*written),
        });
        over_limit(jobs, &Vec::from_iter(files)).into_keys().collect()
    }

    #[test]
    fn memory_that_forks_share_counts_once() {
        let process = |id: i32, parent, rollup: Option<&str>| {
            (Pid::from_raw(id), Pid::from_raw(parent), 150 * MIB, rollup.map(str::to_owned))
        };
        let share = |id: i32| {
            process(
                id,
                1,
                Some(&format!("Pss: 99999 kB\nPss_Anon: 30720 kB\nPss_Shmem: {id} kB\n")),
            )
        };
        assert_eq!(of((2..7).map(share)), (150 * MIB, 20 << 10));
        let whole = Some("Pss_Anon: 153600 kB\n");
        assert_eq!(
            of([process(2, 1, whole), process(3, 2, whole)].into_iter()),
            (150 * MIB, 0),
            "after vfork"
        );
        assert_eq!(
            of([process(2, 1, None)].into_iter()),
            (150 * MIB, 0),
            "one that cannot be looked into"
        );
    }

    #[test]
    fn a_process_that_ends_while_its_job_is_measured_counts_for_nothing() {
        let mut dd = Command::new("dd");
        let mut child = dd.args(["if=/dev/zero", "bs=8M"]).stdout(Stdio::piped()).spawn().unwrap();
        // It holds the block that it has begun to write.
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        let id = Pid::from_raw(child.id().cast_signed());
        let table = Table::read();
        let tasks = Vec::from_iter(table.iter().filter(|it| it.id == id));
        assert!(measure(&tasks).0 > 4 * MIB);
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(measure(&tasks), (0, 0));
    }

    #[test]
    fn a_file_in_memory_counts_for_the_job_that_wrote_it_and_only_once() {
        assert_eq!(killed(&[job(10, 1, 10), job(20, 2, 10)], &[(1, 700, 30)]), [10]);
        assert_eq!(killed(&[job(10, 1, 10), job(20, 1, 10)], &[(1, 700, 15)]), [10]);
        assert_eq!(killed(&[job(10, 1, 10)], &[(1, 700, 5), (2, 700, 15)]), [0; 0]);
        assert_eq!(
            killed(&[Usage { shared: 400 * MIB, ..job(10, 1, 10) }], &[(1, 400, 15)]),
            [0; 0]
        );
    }

    #[test]
    fn a_file_that_either_of_two_jobs_may_have_written_kills_only_if_it_fits_in_neither_together() {
        let jobs = [job(10, 1, 100), job(20, 1, 100)];
        assert_eq!(
            (killed(&jobs, &[(1, 700, 30)]), killed(&jobs, &[(1, 900, 30)])),
            (vec![], vec![20])
        );
    }

    #[test]
    fn a_job_within_its_limit_is_never_the_victim_of_a_full_worker() {
        let jobs = [job(10, 1, 490), Usage { limit: None, ..job(20, 2, 300) }];
        assert_eq!(likeliest_cause(&jobs, &[], 32 * MIB).map(|(job, _)| job), Some(20));
        assert_eq!(likeliest_cause(&jobs[..1], &[], 32 * MIB), None);
    }
}
