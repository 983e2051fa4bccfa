//! The example of training on GPUs, with stand-ins for those and for `torchrun`.

use serde_json::json;
use slurmyard_e2e::{SLURM_24_11, Story};

use super::manifests::objects;

/// Says what it was given. In a job's first life it takes a while to save a checkpoint when it is
/// told to stop, and in the next it ends at once.
const TORCHRUN: &str = r#"#!/bin/bash
echo "$(hostname) $CUDA_VISIBLE_DEVICES $(getent hosts "${8%:*}" | cut -d' ' -f1) $*"
[ ! -e "$CHECKPOINTS/$(hostname)" ] || exec echo "$(hostname) resumed"
trap 'sleep 3; touch "$CHECKPOINTS/$(hostname)"; exit' TERM
echo "$(hostname) trains"
# Slurm's signal may reach the child first, and the script must not end with it.
while true; do sleep 3000 & wait; done
"#;

#[test]
fn training_spans_two_workers_and_resumes_after_losing_one() {
    let s = Story::new("training");
    s.offer_gpus();
    let pod = s.pod_with_gpus(&Vec::from_iter((0..8).map(|n| format!("nvidia{n}"))));
    for mut object in objects(&s, "examples/gpu-training/cluster.yaml") {
        if object["kind"] == "SlurmCluster" {
            object["spec"]["files"] =
                json!([{ "path": "/usr/local/bin/torchrun", "mode": 0o755, "text": TORCHRUN }]);
        } else if object["kind"] == "PersistentVolumeClaim" {
            object["spec"]["storageClassName"] = json!("shared");
        } else if object["kind"] == "SlurmNodeSet" {
            let spec = &mut object["spec"];
            spec["image"] = json!(SLURM_24_11);
            spec["resources"]["requests"] = json!({ "cpu": "10m", "memory": "64Mi" });
            spec["resources"]["limits"]["cpu"] = json!(2);
            for field in ["volumes", "containers"] {
                spec["podTemplate"]["spec"][field] = pod[field].clone();
            }
        }
        s.apply(&object.to_string());
    }
    s.settle();

    s.sh("kubectl exec -i lab-login-0 -- tee /home/train.sbatch < \
        examples/gpu-training/train.sbatch");
    let job = s.login("cd /home; sbatch --parsable train.sbatch train.py --epochs 90");
    let lines_with = |word: &str| format!("grep {word} /home/slurm-{job}.out | sort");
    s.until_login(&lines_with("trains"), "gpu-0 trains\ngpu-1 trains");
    let first = s.worker_of(&job);
    let address =
        s.sh(&format!("kubectl get pod lab-worker-{first} -o jsonpath={{.status.podIP}}"));
    let given = format!(
        "0,1,2,3,4,5,6,7 {address} --nnodes 2 --nproc-per-node 8 --rdzv-backend c10d \
         --rdzv-endpoint {first}:29500 --rdzv-id {job}-0 train.py --epochs 90"
    );
    assert_eq!(s.login(&lines_with("rdzv")), format!("gpu-0 {given}\ngpu-1 {given}"));

    s.sh(&format!(
        "kubectl delete pods -l slurmyard.dev/nodeset=gpu,slurmyard.dev/worker!={first} \
         --wait=false"
    ));
    s.until_job(&job, "COMPLETED 1");
    assert_eq!(s.login(&lines_with("resumed")), "gpu-0 resumed\ngpu-1 resumed");
}
