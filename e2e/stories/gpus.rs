//! GPUs are scheduled, accounted and confined, with stand-ins for the devices.

use slurmyard_e2e::{SLURM_24_11, SLURM_26_05, Story, assert_has, cluster, node_set};

/// A node set with these limits, whose pods get stand-in devices at these paths.
fn gpu_set(s: &Story, name: &str, limits: &str, devices: &[&str], more: &str) -> String {
    let pod = s.pod_with_gpus(devices);
    node_set(
        name,
        &format!(
            "resources: {{requests: {{cpu: 0.1}}, limits: {{cpu: 2, {limits}}}}}, podTemplate: \
             {{spec: {pod}}}, {more}"
        ),
    )
}

fn are_scheduled_and_accounted(name: &str, image: &str) {
    let s = Story::new(name);
    s.offer_gpus();
    s.start(
        &(cluster("lab", &format!("image: '{image}', accounting: {{}}")) + &node_set("cpu", "")),
    );
    let bystander = s.hold_job("");
    let two = ["nvidia3", "nvidia5"];
    s.start(
        &(gpu_set(&s, "green", "nvidia.com/gpu: 2", &two, "gpuType: h100")
            + &gpu_set(&s, "red", "amd.com/gpu: 1", &["dri/renderD129"], "")),
    );
    assert_eq!(
        s.login("sinfo -hN -p all -o '%N %G' | xargs"),
        "cpu-0 (null) green-0 gpu:h100:2 red-0 gpu:amd:1"
    );

    let seen = |gpus: &str| {
        s.login(&format!(
            "srun --gpus {gpus} sh -c 'echo $(hostname) \
             $CUDA_VISIBLE_DEVICES/$ROCR_VISIBLE_DEVICES'"
        ))
    };
    assert_eq!((seen("2"), seen("amd:1")), ("green-0 0,1/".into(), "red-0 /0".into()));
    assert_eq!(s.login("srun -w green-0 sh -c 'echo \"[${CUDA_VISIBLE_DEVICES-all}]\"'"), "[]");
    for job in ["nvidia-smi", "sh -c nvidia-smi", "--export=NONE /bin/sh -c nvidia-smi"] {
        assert_has(&s.login(&format!("srun --gpus h100:1 {job}")), &["GPU-a"]);
    }
    let first = s.hold_job("--gpus h100:1");
    assert_eq!(seen("h100:1"), "green-0 1/");
    s.until_login(
        &format!("sacct -nXP -j {first} -o alloctres | grep -o 'gres/[^,]*' | xargs"),
        "gres/gpu:h100=1 gres/gpu=1",
    );
    assert_eq!(
        s.login("srun -w green-0 df --output=size -m /dev/shm | awk 'END {print ($1 > 1000)}'"),
        "1"
    );
    assert_eq!(
        s.login("ulimit -n 99; srun -w green-0 sh -c '[ $(ulimit -n) -gt 1024 ] && echo raised'"),
        "raised"
    );

    // The old pod has two GPUs for as long as its job runs, and its successor lacks one of three.
    s.apply(&gpu_set(&s, "green", "nvidia.com/gpu: 3", &two, "gpuType: h100"));
    s.until_nodes("cpu-0 allocated, green-0 draining, red-0 idle");
    s.release(&first);
    s.until_condition("slurmnodeset/green", "Ready", &["False PodFailing", "has 2 of the 3 GPUs"]);
    s.until_nodes("cpu-0 allocated, red-0 idle");
    s.start(&gpu_set(
        &s,
        "green",
        "nvidia.com/gpu: 3, rdma/hca: 1",
        &["nvidia0", "nvidia1", "nvidia2"],
        "gpuType: h100",
    ));
    assert_eq!(seen("3"), "green-0 0,1,2/");
    let is_limited = s.login("srun -w green-0 bash -c 'ulimit -l'") != "unlimited";
    s.until_condition(
        "slurmnodeset/green",
        "Degraded",
        if is_limited { &["True", "LimitMEMLOCK"] } else { &["False"] },
    );

    s.start(&gpu_set(&s, "late", "nvidia.com/gpu: 2", &two, "gpuType: a100, elastic: {max: 2}"));
    assert_eq!(s.login("sinfo -h -p late -o '%D %T %G'"), "2 idle~ gpu:a100:2");
    assert_eq!(seen("a100:2"), "late-0 0,1/");

    let queued = s.login("sbatch --parsable --hold -p all --gpus 1 --wrap true");
    s.sh("kubectl delete slurmnodeset green red late");
    s.until_nodes("cpu-0 allocated");
    s.until_login("sinfo -h -o %R | xargs", "all cpu");
    assert_has(
        &s.login(&format!("scontrol show job {queued}")),
        &["JobState=PENDING", "TresPerJob=gres/gpu:1"],
    );
    s.release(&bystander);
}

#[test]
fn are_scheduled_on_24_11() {
    are_scheduled_and_accounted("gpus", SLURM_24_11);
}

#[test]
fn are_scheduled_on_26_05() {
    are_scheduled_and_accounted("gpus-new", SLURM_26_05);
}

#[test]
fn privileged_keeps_a_job_from_the_others() {
    let s = Story::new("gpu-cgroup");
    s.offer_gpus();
    let set = gpu_set(&s, "green", "nvidia.com/gpu: 2, memory: 1Gi", &["nvidia0", "nvidia1"], "");
    s.start(&(cluster("lab", "security: Privileged") + &set));
    // With no driver, a device that may be opened says that it is not there.
    let opened = s.login("srun --gpus 1 sh -c 'cat /dev/nvidia0 /dev/nvidia1 2>&1 || true'");
    assert_has(&opened, &["nvidia0: No such device", "nvidia1: Operation not permitted"]);

    s.apply(&gpu_set(&s, "green", "nvidia.com/gpu: 1, memory: 1Gi", &["nvidia0", "nvidia1"], ""));
    s.until_condition(
        "slurmnodeset/green",
        "Ready",
        &["False PodFailing", "sees 2 GPUs and cannot tell"],
    );
}
