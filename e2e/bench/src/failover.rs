//! How long `sbatch` is out when a controller fails.

use jiff::Timestamp;
use slurmyard_e2e::{SLURM_24_11, Story, cluster, node_set};

use crate::figure::Figure;
use crate::reactions::{NOW, RUNS, seconds};

/// From just before the fault until a job has been accepted after it.
fn outage(s: &Story, fault: impl FnOnce()) -> f64 {
    let began = Timestamp::now();
    fault();
    let submit = format!(
        "until timeout 5 sbatch --quiet -o /dev/null --wrap true; do sleep 0.1; done 2> /dev/null; \
         {NOW}"
    );
    seconds(began, &s.login(&submit))
}

pub fn pair() -> Vec<Figure> {
    let s = Story::alone("bench-failover");
    s.prepare_to_lose_node_2();
    s.start_a_pair(SLURM_24_11, "");
    let samples = |fault: &dyn Fn(&str)| {
        Vec::from_iter((0..RUNS).map(|_| {
            let active = s.active_controller();
            outage(&s, || fault(&active))
        }))
    };
    let (killed, frozen) =
        (samples(&|pod| s.kill_controller(pod)), samples(&|pod| s.freeze_slurmctld(pod)));
    let told = samples(&|pod| _ = s.sh(&format!("kubectl delete pod {pod}")));
    let cut_off = (0..RUNS).map(|_| {
        s.make_node_2_active();
        s.settle();
        let taken = outage(&s, || s.cut_off_node_2());
        s.reconnect_node_2();
        taken
    });
    vec![
        Figure::new(
            "The active controller's pod is killed, to sbatch working",
            "s",
            Some(8.0),
            killed,
        ),
        Figure::new("Its slurmctld is frozen, to sbatch working", "s", Some(8.0), frozen),
        Figure::new("Its Node is cut off, to sbatch working", "s", Some(8.0), cut_off),
        Figure::new("It is deleted and hands over, to sbatch working", "s", None, told),
    ]
}

pub fn single() -> Vec<Figure> {
    let s = Story::alone("bench-controller");
    s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 1")));
    let samples = (0..RUNS).map(|_| {
        s.settle();
        outage(&s, || _ = s.sh("kubectl delete pod lab-controller-0"))
    });
    vec![Figure::new(
        "The only controller's pod is deleted, to sbatch working",
        "s",
        Some(15.0),
        samples,
    )]
}
