//! `slurmyard job` says what became of a job, and watchdogs catch those that hang.

use serde_json::Value;
use slurmyard_e2e::{SLURM_24_11, SLURM_26_05, Story, assert_has, cluster, node_set};

/// Holds 150 MiB, and works a fifth of the time.
const WORK: &str = "import time
held, end = bytearray(b'x') * (150 << 20), time.time() + 42
while time.time() < end:
    until = time.process_time() + 0.02
    while time.process_time() < until: pass
    time.sleep(0.1)";

fn manifest(s: &Story, image: &str) -> String {
    let spec = format!(
        "image: '{image}', accounting: {{}}, console: {{}},
         partitions: {{cpu: {{nodeSets: [cpu], default: true}}, gpu: {{nodeSets: [gpu], watchdog: \
         {{idleGpus: 10s}}}}, watched: {{nodeSets: [cpu], watchdog: {{noOutput: 10s}}}}}}"
    );
    let size = "resources: {requests: {cpu: 0.05, memory: 64Mi}, limits: {cpu: 16, memory: 8Gi";
    let gpus = s.pod_with_gpus(&["nvidia0", "nvidia1"]);
    cluster("lab", &spec)
        + &node_set("cpu", &format!("replicas: 2, {size}}}}}"))
        + &node_set("gpu", &format!("{size}, nvidia.com/gpu: 2}}}}, podTemplate: {{spec: {gpus}}}"))
}

/// A job that takes 300 MiB may be stopped on its way there, and its output says where.
fn tells_of_the_kill(s: &Story, job: &str) {
    let number_before = |text: &str, words: &str| {
        text.split_once(words)?.0.rsplit([' ', '(']).next()?.parse::<u64>().ok()
    };
    s.until("the memory at the kill, and advice to match", || {
        let said = s.ssh("ada", &format!("slurmyard job {job}; cat slurm-{job}.out || true"));
        let figures = number_before(&said, " MiB > 100").zip(number_before(&said, " MiB after"));
        let (_, peak) =
            figures.filter(|(killed, peak)| (*killed..330).contains(peak)).ok_or(&said)?;
        let more = (peak * 5 / 4).max(200).next_multiple_of(100);
        let parts =
            ["ran out of memory at", "its limit was 100 MiB", &format!("Try --mem={more}M")];
        if parts.iter().all(|part| said.contains(part)) { Ok(()) } else { Err(said) }
    });
}

fn verdicts_and_watchdogs(name: &str, image: &str) {
    let s = Story::new(name);
    s.offer_gpus();
    s.start_with_users(&manifest(&s, image), &["ada"]);
    s.until_workers_know("ada");
    s.ssh("ada", &format!("cat > work.py <<'END'\n{WORK}\nEND"));
    let submit = |options: &str| s.ssh("ada", &format!("sbatch --parsable {options}"));
    let until_says = |job: &str, parts: &[&str]| {
        s.until_has(&format!("ssh -F $DIR/ssh ada@lab slurmyard job {job}"), parts)
    };
    let quiet = "--mem=50M --wrap 'echo begun; sleep 900'";
    let wide = submit("-N2 -c4 --mem=2G -t 600 --wrap 'srun python3 work.py'");
    let [busy, idle] = [(); 2].map(|()| submit(&format!("-p gpu -G1 -t 60 {quiet}")));
    let behind = submit(&format!("-p gpu -G1 -t 60 {quiet}"));
    let watched = submit(&format!("-p watched {quiet}"));
    let hung =
        submit(&format!("--comment=watchdog:no-output=10s,requeue --open-mode=append {quiet}"));
    let mistyped = submit(&format!("--comment=watchdog:no-ouptut=10s,requeue {quiet}"));
    let logging = submit(
        "--comment=watchdog:no-output=10s,requeue --mem=50M --wrap 'while date; do sleep 2; done \
         > own.log'",
    );
    let unwatched = submit(&format!("-w cpu-1 {quiet}"));
    let greedy = submit(
        "--mem=100M --wrap \"python3 -c 'import time; a = b\\\"x\\\" * (300 << 20); \
         time.sleep(99)'\"",
    );
    let failing = submit("--array=1-2 --mem=50M --wrap 'exit $SLURM_ARRAY_TASK_ID'");
    let waiting = submit(&format!("-d afterok:{unwatched} --wrap true"));

    until_says(
        &waiting,
        &[&format!("waits because it depends on another job (afterok:{unwatched}")],
    );
    until_says(&format!("{failing}_1"), &["failed after", "with exit status 1"]);
    until_says(&failing, &["several parts (2 failed)"]);
    tells_of_the_kill(&s, &greedy);
    assert_has(&s.try_ssh("ada", "seff 9999").expect_err("no job"), &["knows no job 9999"]);

    until_says(&hung, &["An earlier run", "was requeued", "the watchdog found no output for 10 s"]);
    s.ssh("ada", &format!("grep 'the watchdog found no output' slurm-{hung}.out; scancel {hung}"));
    until_says(&idle, &["has been running", "the watchdog found idle GPUs for 10 s"]);
    until_says(&watched, &["has been running", "the watchdog found no output for 10 s"]);
    let estimate = s.until("Slurm's estimate", || {
        let start = s.login(&format!("SLURM_TIME_FORMAT=%H:%M squeue -h -j {behind} -o %S"));
        if start.contains(':') { Ok(start) } else { Err(start) }
    });
    until_says(&behind, &["Slurm expects it to start by", &estimate]);
    s.ssh("ada", &format!("scancel {behind}"));
    until_says(&busy, &["90%, 3 GiB of memory at most"]);
    let mut forward = s.background("slurmyard console --port 0");
    let page = s.sh(&format!("curl -sSL --cookie none '{}'", forward.line_from("http://")));
    let (_, idlers) = page.split_once("Idle GPUs that jobs hold").expect("the cluster's page");
    assert_has(idlers, &[">ada<", ">1 of 2<", &format!("/jobs/{idle}\"")]);
    until_says(&mistyped, &["its watchdog is off, as no-ouptut"]);

    until_says(&wide, &["completed after", "Ask for 2 CPUs and not 8", "Ask for --time=0:10:00"]);
    let report = s.until("the last summary", || {
        let report: Value =
            serde_json::from_str(&s.sh(&format!("slurmyard job {wide} -o json"))).expect("JSON");
        if report["summary"]["seconds"].as_u64() >= Some(35) {
            Ok(report)
        } else {
            Err(report.to_string())
        }
    });
    let series = |name: &str| {
        Vec::from_iter(
            report["summary"][name].as_array().into_iter().flatten().flat_map(Value::as_u64),
        )
    };
    assert_eq!(report["summary"]["workers"], 2);
    assert!(series("memory").iter().max().is_some_and(|it| (150..175).contains(it)), "{report}");
    // What was sampled is near Slurm's own count, which is what the report goes by.
    let counted = s.login(&format!("sacct -nP -j {wide} -o TotalCPU | sed -n 1p"));
    let counted: f64 = counted.trim_start_matches("00:").parse().expect("seconds");
    assert_eq!(report["job"]["cpuSeconds"], counted);
    let mean = series("cpu").iter().sum::<u64>() as f64 / series("cpu").len() as f64 / 100.0;
    let sampled = mean * 2.0 * report["job"]["elapsed"].as_f64().expect("seconds");
    assert!((0.6..1.4).contains(&(sampled / counted)), "{sampled} s of {counted} s: {report}");
    for job in [&busy, &idle, &mistyped, &logging, &watched, &unwatched] {
        assert_eq!(s.job(job), "RUNNING 0", "{job}");
    }

    let node = s.node_of("cpu-1");
    s.sh("kubectl delete pod lab-worker-cpu-1");
    until_says(
        &unwatched,
        &["An earlier run", &format!("cpu-1 was lost (its pod on Node {node} is")],
    );
    until_says(&wide, &["completed after", "Ask for --mem=200M"]);
    let node = s.node_of("gpu-0");
    let _ = s.try_sh("kubectl exec lab-worker-gpu-0 -- pkill -KILL -f 'agent supervise'");
    until_says(
        &busy,
        &["was cut short", &format!("gpu-0 was lost (its pod on Node {node} is gone)")],
    );
}

#[test]
fn a_privileged_job_is_told_of_the_gpu_that_it_can_open() {
    let s = Story::new("reports-cgroup");
    s.offer_gpus();
    let set = format!(
        "resources: {{requests: {{cpu: 0.05}}, limits: {{cpu: 2, memory: 1Gi, nvidia.com/gpu: 2}}}},
         podTemplate: {{spec: {}}}",
        s.pod_with_gpus(&["nvidia0", "nvidia1"])
    );
    s.start_with_users(
        &(cluster("lab", "security: Privileged") + &node_set("gpu", &set)),
        &["ada"],
    );
    // In the pod alone, a stand-in for the driver's list, by which the busy GPU is the second.
    s.in_pod(
        "lab-worker-gpu-0",
        r#"python3 -c 'from ctypes import CDLL
assert CDLL(None).mount(b"driver", b"/proc/driver", b"tmpfs", 0, None) == 0'
           mkdir -p /proc/driver/nvidia/gpus/{a,b} && cd /proc/driver/nvidia/gpus
           printf 'GPU UUID: GPU-a\nDevice Minor: 1\n' > a/information
           printf 'GPU UUID: GPU-b\nDevice Minor: 0\n' > b/information"#,
    );
    let script = "--parsable -G1 --mem=50M --wrap 'cat /dev/nvidia1; sleep 900'";
    let [first, second] = [(); 2].map(|()| s.ssh("ada", &format!("sbatch {script}")));
    for (job, load, opened) in [(first, " 0%", "not permitted"), (second, "90%", "No such device")]
    {
        s.until_has(&format!("ssh -F $DIR/ssh ada@lab slurmyard job {job}"), &[load]);
        assert_has(&s.ssh("ada", &format!("cat slurm-{job}.out")), &[opened]);
    }
}

#[test]
fn on_slurm_24_11() {
    verdicts_and_watchdogs("reports", SLURM_24_11);
}

#[test]
#[ignore = "it is slow by nature: run `cargo xtask test --full`"]
fn on_slurm_26_05() {
    verdicts_and_watchdogs("reports-new", SLURM_26_05);
}
