//! The first moment of each task, as its own user: it tells the program what the job was given, and
//! becomes it.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, ExitCode};

use slurmyard_protocol::path;

use crate::os::{disk, driver};

/// By which libraries, languages and `nproc` learn how many CPUs there are, where no CPU set tells
/// them.
const THREADS: [&str; 7] = [
    "GOMAXPROCS",
    "JULIA_CPU_THREADS",
    "LOKY_MAX_CPU_COUNT",
    "NUMBA_NUM_THREADS",
    "OMP_NUM_THREADS",
    "PYTHON_CPU_COUNT",
    "RAYON_NUM_THREADS",
];
/// What those were set to here, so that a step or a job which inherits them can tell them from the
/// user's own.
const OURS: &str = "SLURMYARD_THREADS";
/// Open MPI's `mpirun` would bind the ranks of every job on a Node to its first cores.
const BINDING: &str = "PRTE_MCA_hwloc_default_binding_policy";

/// `arguments` start with the program's own name.
pub fn run(program: &Path, arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    super::steps::announce_task();
    let (mut command, mut arguments) =
        (Command::new(Path::new(".").join(program)), arguments.into_iter());
    if program.is_absolute() || program.starts_with(".") {
        command = Command::new(program);
    }
    command.arg0(arguments.next().unwrap_or_default()).args(arguments);
    command.envs(driver::search_paths());
    let cpus = nix::sched::sched_getaffinity(nix::unistd::Pid::from_raw(0)).map_or(0, |set| {
        (0..nix::sched::CpuSet::count()).filter(|cpu| set.is_set(*cpu) == Ok(true)).count()
    });
    let gres = disk::text(path::GRES_CONF);
    for (name, value) in changes(&|name| env::var(name).ok(), cpus, &gres) {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    let error = command.exec();
    let cause = if error.kind() == std::io::ErrorKind::NotFound {
        "bad interpreter"
    } else {
        "cannot run it"
    };
    eprintln!("slurmstepd: error: execve(): {}: {cause}: {error}", program.display());
    ExitCode::from(error.raw_os_error().unwrap_or(1) as u8)
}

/// The variables to set or remove, for a task that may run on this many CPUs and a worker with this
/// gres.conf.
fn changes(
    variable: &dyn Fn(&str) -> Option<String>,
    cpus: usize,
    gres: &str,
) -> BTreeMap<&'static str, Option<String>> {
    let number = |name| variable(name)?.parse::<usize>().ok();
    let (on_node, per_task) =
        (number("SLURM_CPUS_ON_NODE").unwrap_or(cpus), number("SLURM_CPUS_PER_TASK"));
    let given = match variable("SLURM_STEP_NUM_TASKS") {
        Some(_) => per_task
            .unwrap_or(on_node / variable("SLURM_GTIDS").map_or(1, |ids| ids.split(',').count())),
        // A script has all of the job's CPUs, unless it has said what each of its tasks is to have.
        None => per_task.filter(|_| number("SLURM_NTASKS") > Some(1)).unwrap_or(on_node),
    };
    // A task with several GPUs starts a process for each, as `torchrun` does.
    let each = given
        / number("SLURM_GPUS_ON_NODE")
            .filter(|_| number("SLURM_NTASKS") <= number("SLURM_NNODES"))
            .unwrap_or(1)
            .max(1);
    // With most of the Node, programs do best left to themselves.
    let threads = (given * 2 <= cpus).then(|| each.max(1).to_string());
    let is_free = |name: &&str| variable(name).is_none() || variable(name) == variable(OURS);
    let mut changes = BTreeMap::from_iter(
        THREADS.into_iter().filter(is_free).chain([OURS]).map(|it| (it, threads.clone())),
    );
    changes.retain(|name, value| *value != variable(name));
    if on_node < cpus && variable(BINDING).is_none() {
        changes.insert(BINDING, Some("none".into()));
    }
    for (flag, name, none) in [
        ("nvidia_gpu_env", "CUDA_VISIBLE_DEVICES", ""),
        ("amd_gpu_env", "ROCR_VISIBLE_DEVICES", "-1"),
    ] {
        if gres.contains(flag) && variable(name).is_none() {
            changes.insert(name, Some(none.into()));
        }
    }
    changes
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What becomes of one variable, on a Node with 64 CPUs.
    fn after(name: &str, before: &str, gres: &str) -> Option<String> {
        let variable = |name: &str| {
            before.split(' ').find_map(|it| Some(it.strip_prefix(name)?.strip_prefix('=')?.into()))
        };
        changes(&variable, 64, gres).remove(name).unwrap_or(variable(name))
    }

    #[test]
    fn a_task_starts_as_many_threads_as_it_has_cpus() {
        for (before, expected) in [
            ("SLURM_CPUS_ON_NODE=8", Some("8")),
            ("SLURM_CPUS_ON_NODE=8 SLURM_NTASKS=4 SLURM_CPUS_PER_TASK=2", Some("2")),
            ("SLURM_CPUS_ON_NODE=8 SLURM_STEP_NUM_TASKS=4 SLURM_GTIDS=0,1,2,3", Some("2")),
            ("SLURM_CPUS_ON_NODE=16 SLURM_GPUS_ON_NODE=4 SLURM_NTASKS=2 SLURM_NNODES=2", Some("4")),
            ("SLURM_CPUS_ON_NODE=8 OMP_NUM_THREADS=3", Some("3")),
            (
                "SLURM_CPUS_ON_NODE=1 SLURM_STEP_NUM_TASKS=1 OMP_NUM_THREADS=8 SLURMYARD_THREADS=8",
                Some("1"),
            ),
            ("SLURM_CPUS_ON_NODE=63 OMP_NUM_THREADS=8 SLURMYARD_THREADS=8", None),
        ] {
            assert_eq!(after("OMP_NUM_THREADS", before, "").as_deref(), expected, "{before}");
        }
    }

    #[test]
    fn a_job_sees_only_the_gpus_that_it_asked_for() {
        let (name, gres) = ("CUDA_VISIBLE_DEVICES", "Name=gpu Flags=nvidia_gpu_env");
        assert_eq!(after(name, "", gres).as_deref(), Some(""));
        assert_eq!(after(name, "CUDA_VISIBLE_DEVICES=1", gres).as_deref(), Some("1"));
        assert_eq!(after(name, "", ""), None);
    }
}
