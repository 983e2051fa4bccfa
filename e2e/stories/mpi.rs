//! An ordinary user compiles an MPI program in their home, and runs it across two workers.

use slurmyard_e2e::{SLURM_26_05, Story, cluster, node_set, resource};

const WORKERS: &str =
    "replicas: 2, resources: {requests: {cpu: 0.1}, limits: {cpu: 2, memory: 1Gi}}";
const MPIRUN: &str = "salloc --quiet -N2 -n4 mpirun ./ring";

fn runs_four_ranks(name: &str, spec: &str, launchers: &[&str]) {
    let s = Story::new(name);
    let lab = cluster("lab", spec);
    let ada = resource("SlurmUser", "ada", "cluster: lab, uid: 2001");
    s.start(&[lab, ada, node_set("cpu", WORKERS)].concat());
    // Warnings count as output, as a user would see them.
    let as_ada =
        |script: &str| s.try_with("slurmyard shell ada 2>&1", &format!("set -e\n{script}"));
    s.until("ada's home", || as_ada("test $PWD = /home/ada"));
    let compile = format!(
        "cat > ring.c <<'END'\n{}END\nmpicc ring.c -o ring; \
        mpicc.openmpi ring.c -o older
         printf 'use mpi\\ncall MPI_Init(i)\\ncall MPI_Finalize(i)\\nend\\n' > nothing.f90; \
             mpifort nothing.f90; srun -n2 ./a.out",
        include_str!("ring.c")
    );
    assert_eq!(as_ada(&compile).as_deref(), Ok(""));

    for launcher in launchers {
        let printed = as_ada(launcher).unwrap_or_else(|failure| failure);
        let either = ["6 from cpu-0 cpu-0 cpu-1 cpu-1", "6 from cpu-1 cpu-1 cpu-0 cpu-0"];
        assert!(either.contains(&printed.as_str()), "`{launcher}` printed:\n{printed}");
    }
}

#[test]
fn ranks_talk_across_workers_under_srun_and_mpirun() {
    runs_four_ranks("mpi", "", &["srun -N2 -n4 ./ring", "srun --mpi=pmix -N2 -n4 ./ring", MPIRUN]);
}

/// Debian builds 26.05 without PMIx, so MPICH is the default there. What was built with Open MPI
/// still runs.
#[test]
fn neither_needs_a_privilege_on_26_05() {
    runs_four_ranks(
        "mpirun",
        &format!("security: Restricted, image: '{SLURM_26_05}'"),
        &["srun -N2 -n4 ./ring", MPIRUN, &MPIRUN.replace("ring", "older")],
    );
}
