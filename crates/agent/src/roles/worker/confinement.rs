//! Gives each job a cgroup, where the container can write to its own and Slurm does not use it.
//!
//! slurm.conf is the same for all workers, whatever their runtime, so Slurm's own plugins cannot do
//! this. slurmstepd stays outside, and so outlives a job that the kernel kills.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use parking_lot::Mutex;

use super::allocation::{self, Allocation};
use super::{cgroup, out_of_memory, settings};
use crate::log::log;
use crate::os::processes::Step;

/// The kernel's default period for a quota of CPU time, in microseconds.
const PERIOD: usize = 100_000;

pub struct Confinement {
    worker: String,
    /// How many CPUs Slurm gives out here.
    cpus: usize,
    container: PathBuf,
    jobs: Mutex<BTreeMap<u32, Job>>,
}

#[derive(Default)]
struct Job {
    /// Unknown until Slurm has answered.
    allocation: Option<Allocation>,
    /// How many of its processes the kernel is known to have killed.
    kills: u64,
}

impl Confinement {
    pub fn new(worker: String, cpus: usize, container: PathBuf) -> Self {
        Self { worker, cpus, container, jobs: Mutex::default() }
    }

    fn folder(&self, job: u32) -> PathBuf {
        self.container.join(format!("job_{job}"))
    }

    /// The jobs that the kernel holds to their memory.
    pub fn held(&self) -> BTreeSet<u32> {
        let (is_enforced, jobs) = (settings::enforces_memory(), self.jobs.lock());
        let is_limited = |job: &Job| job.allocation.as_ref().is_some_and(|it| it.memory.is_some());
        jobs.iter().filter(|(_, job)| is_enforced && is_limited(job)).map(|(id, _)| *id).collect()
    }

    /// Moves these steps' new tasks to their jobs' cgroups, and removes those of other jobs.
    pub fn follow(&self, steps: &[Step]) {
        if settings::uses_cgroups() {
            return;
        }
        let is_over = |job: &u32| {
            steps.iter().all(|step| step.job != *job)
                && (fs::remove_dir(self.folder(*job)).is_ok() || !self.folder(*job).exists())
        };
        self.jobs.lock().retain(|job, _| !is_over(job));

        let free = fs::read_to_string(self.container.join(cgroup::DAEMONS).join("cgroup.procs"));
        let free = BTreeSet::<i32>::from_iter(
            free.iter().flat_map(|ids| ids.lines()).flat_map(str::parse),
        );
        // Tasks wait meanwhile, so a controller that does not answer is asked only once.
        let mut may_ask = true;
        for step in steps.iter().filter(|step| !step.tasks.is_empty()) {
            let folder = self.folder(step.job);
            let _ = fs::create_dir(&folder);
            let is_unknown = self.jobs.lock().entry(step.job).or_default().allocation.is_none();
            if is_unknown && may_ask {
                may_ask = self.limit(step.job).inspect_err(|it| log!("{it:#}")).is_ok();
            }
            for task in step.tasks.iter().filter(|task| free.contains(&task.id.as_raw())) {
                // It may have ended.
                let _ = fs::write(folder.join("cgroup.procs"), task.id.to_string());
            }
        }
    }

    fn limit(&self, job: u32) -> anyhow::Result<()> {
        let mut allocation = Allocation::read(job, &self.worker)?;
        let usable = fs::read_to_string(self.container.join("cpuset.cpus.effective"));
        let usable = usable.ok().and_then(|list| allocation::numbers(list.trim()));
        let memory = allocation.memory.filter(|_| settings::enforces_memory());
        let mut limits = limits(memory, &allocation.cpus, self.cpus, &usable.unwrap_or_default());
        // A job that had them all would keep slurmd and the other jobs from starting any.
        let processes = cgroup::number(&self.container.join("pids.max"));
        limits.extend(processes.map(|all| ("pids.max", (all * 3 / 4).to_string())));
        for (file, value) in limits {
            if let Err(error) = write(&self.folder(job).join(file), &value) {
                log!("cannot set {file} of job {job}: {error}");
                allocation.memory.take_if(|_| file == "memory.max");
            }
        }
        self.jobs.lock().entry(job).or_default().allocation = Some(allocation);
        Ok(())
    }

    /// At a task's end, of which Slurm has yet to hear.
    pub fn report_kills(&self) {
        let mut killed = Vec::new();
        for (id, job) in self.jobs.lock().iter_mut() {
            let events = fs::read_to_string(self.folder(*id).join("memory.events"));
            let kills = cgroup::counter(&events.unwrap_or_default(), "oom_kill");
            if std::mem::replace(&mut job.kills, kills) < kills {
                killed.push((*id, job.allocation.as_ref().and_then(|it| it.memory)));
            }
        }
        for (job, limit) in killed {
            // The kernel's kill for memory misses what is forked meanwhile, and this one does not.
            let _ = fs::write(self.folder(job).join("cgroup.kill"), "1");
            let limit = limit.map_or("the worker's".into(), |bytes| format!("{} MiB", bytes >> 20));
            out_of_memory::report(job, &format!("exceeded memory limit ({limit})"));
        }
    }
}

/// A kernel that keeps no account of swap has no file for it.
fn write(file: &Path, value: &str) -> io::Result<()> {
    if file.ends_with("memory.swap.max") && !file.exists() {
        Ok(())
    } else {
        fs::write(file, value)
    }
}

/// The files of a job's cgroup. `given` are its own among the worker's `cpus`, and `usable` are
/// those of the Node that the container may run on.
fn limits(
    memory: Option<u64>,
    given: &BTreeSet<usize>,
    cpus: usize,
    usable: &BTreeSet<usize>,
) -> Vec<(&'static str, String)> {
    let mut limits = vec![("memory.oom.group", "1".into())];
    if let Some(bytes) = memory {
        limits.extend([("memory.max", bytes.to_string()), ("memory.swap.max", "0".into())]);
    }
    // A job that has the whole worker needs no limit beside the container's.
    if (1..cpus).contains(&given.len()) {
        // Workers that share CPUs would all bind their jobs to the first few.
        limits.push(if usable.len() == cpus {
            let own = usable.iter().enumerate().filter(|(index, _)| given.contains(index));
            ("cpuset.cpus", Vec::from_iter(own.map(|(_, cpu)| cpu.to_string())).join(","))
        } else {
            ("cpu.max", format!("{} {PERIOD}", given.len() * PERIOD))
        });
    }
    limits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_is_bound_only_to_cpus_that_are_the_workers_own() {
        let cpu_limit = |given: &[usize], usable: &[usize]| {
            let (given, usable) =
                (given.iter().copied().collect(), usable.iter().copied().collect());
            let limits = limits(None, &given, 4, &usable);
            String::from_iter(limits[1..].iter().map(|(file, value)| format!("{file}={value}")))
        };
        assert_eq!(cpu_limit(&[1, 3], &[8, 9, 40, 41]), "cpuset.cpus=9,41");
        assert_eq!(cpu_limit(&[1, 3], &[0, 1, 2, 3, 4, 5]), "cpu.max=200000 100000");
        assert_eq!(cpu_limit(&[1], &[]), "cpu.max=100000 100000");
        assert_eq!(cpu_limit(&[0, 1, 2, 3], &[0, 1, 2, 3, 4, 5]), "");
        assert_eq!(cpu_limit(&[], &[0, 1, 2, 3]), "");
    }
}
