//! What researchers' jobs do, over SSH, on clusters with nothing set: each works as on bare metal,
//! and harms no other.

use slurmyard_e2e::{SLURM_26_05, Story, assert_has, cluster, node_set};

use crate::support::batch::{batch, outcome, prints, submit};

const WORKER: &str = "replicas: 1, resources: {requests: {cpu: 0.05}, \
    limits: {cpu: 2, memory: 1200Mi, ephemeral-storage: 400Mi}}";
/// 150 MiB, which four forks share and read. They stay for as long as the file `hold` is there.
const FORKS: &str = r#"
import multiprocessing, os, time
data = bytearray(b"x") * (150 << 20)
def count(_):
    time.sleep(7)
    while os.path.exists("hold"):
        open("held", "w").close()
        time.sleep(0.2)
    return data.count(b"x") >> 20
with multiprocessing.get_context("fork").Pool(4) as pool:
    print(sum(pool.map(count, range(4), 1)))
"#;
/// Takes 300 MiB in a process that has left its parent, under the name that it is given.
const GREEDY: &str = r#"
import ctypes, os, sys, time
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0:
        ctypes.CDLL(None).prctl(15, os.fsencode(sys.argv[1]))
        data = bytearray(b"x") * (300 << 20)
        time.sleep(100)
    os._exit(0)
time.sleep(100)
"#;

fn jobs_get_their_environment(s: &Story) {
    s.ssh("ada", "echo 'echo Welcome; export FROM_PROFILE=yes' >> .profile");
    let show = "echo $FROM_PROFILE ${FOO-none} $USER $HOME ${LD_PRELOAD-clean}";
    prints(s, "--export=ALL,FOO=1", show, "yes 1 ada /home/ada clean");
    prints(s, "--export=NONE", show, "yes none ada /home/ada clean");
    prints(s, "--get-user-env", "sbcast /bin/echo /tmp/copy && /tmp/copy $FROM_PROFILE", "yes");
    assert_eq!(
        s.ssh("ada", "srun -c1 nproc; srun -c2 nproc; srun printf %s $'\\xff' | wc -c"),
        "1\n2\n1"
    );
    assert_has(&s.try_ssh("ada", "srun ./absent").expect_err("a refusal"), &["No such file"]);
}

fn jobs_are_charged_as_the_kernel_would(s: &Story) {
    s.ssh("ada", &format!("cat > forks.py <<'END'{FORKS}END\ncat > greedy.py <<'END'{GREEDY}END"));
    prints(s, "--mem=500M", "python3 forks.py", "600");
    for name in ["slurmstepd", "$'a\\377'"] {
        assert_eq!(
            batch(s, "ada", "-J greedy --mem=100M", &format!("timeout 8 python3 greedy.py {name}"))
                .0,
            "OUT_OF_MEMORY",
            "{name}"
        );
    }
}

/// Slurm counts a page twice if a fork comes or goes during its poll, so forks are measured while
/// they stay, and the record of the peak on a job that has none.
fn slurm_measures_memory(s: &Story) {
    let assert_150_mib = |measured: String| {
        let (memory, cpu) = measured.split_once('|').expect("two fields");
        let mebibytes = memory.trim_end_matches('K').parse::<u64>().expect("a size")
            >> if memory.ends_with('K') { 10 } else { 20 };
        assert!((150..250).contains(&mebibytes) && cpu.starts_with("00:00:"), "{measured}");
    };
    let hold = "python3 -c 'import os, time\ndata = bytearray(b\"x\") * (150 << 20)
open(\"filled\", \"w\")\nwhile os.path.exists(\"hold\"): time.sleep(0.2)'";
    s.ssh("ada", "touch hold");
    let [forks, single] = ["python3 forks.py", hold].map(|it| submit(s, "ada", "--mem=500M", it));
    s.until_ssh("ada", "ls filled held | xargs", "filled held");
    for job in [&forks, &single] {
        assert_150_mib(
            s.ssh("ada", &format!("sstat -nP --noconvert -j {job}.batch -o AveRSS,AveCPU")),
        );
    }
    s.ssh("ada", "rm hold");
    for job in [&forks, &single] {
        assert_eq!(outcome(s, "ada", job).0, "COMPLETED");
    }
    let record = format!("sacct -nP --noconvert -j {single}.batch");
    assert_150_mib(s.until("the job's record", || {
        let measured = s.ssh("ada", &format!("{record} -o MaxRSS,AveCPU"));
        if measured.starts_with(char::is_numeric) { Ok(measured) } else { Err(measured) }
    }));
}

fn a_job_is_not_charged_for_the_file_of_one_that_ran_beside_it(s: &Story) {
    let small =
        submit(s, "ada", "--mem=50M", "until [ -e /dev/shm/other ]; do sleep 0.1; done; sleep 5");
    s.until_job(&small, "RUNNING 0");
    prints(s, "--mem=500M", "sleep 1.5; head -c 200M /dev/zero > /dev/shm/other", "");
    assert_eq!(outcome(s, "ada", &small), ("COMPLETED".into(), String::new()));
}

fn nothing_outlives_a_job(s: &Story, next_user: &str) {
    let litter = "until [ -e go ]; do sleep 0.1; done; mkdir -m 555 /tmp/secret
        cp /bin/sleep slurmstepd; setsid ./slurmstepd 4321 &> /dev/null &
        setsid sleep 4321 &> /dev/null & head -c 700M /dev/zero > /dev/shm/big";
    let look = "python3 -c 'data = bytearray(b\"x\") * (700 << 20)'; ls /dev/shm; \
        pgrep -f ' 432[1]'; ls /tmp | grep secret; true";
    // The second waits for the first one's memory, and starts the moment that it ends.
    let first = submit(s, "ada", "--mem=1000M", litter);
    s.until_job(&first, "RUNNING 0");
    let second = submit(s, next_user, "--mem=1000M", look);
    s.ssh("ada", "touch go");
    for (user, job) in [(next_user, second), ("ada", first)] {
        assert_eq!(outcome(s, user, &job), ("COMPLETED".into(), String::new()), "{user}");
    }
    // Slurm's times are too coarse to tell which of these two wrote the file.
    assert_eq!(
        s.ssh("ada", "srun -Q touch {/dev/shm,/tmp}/mine; srun -Q find /dev/shm /tmp -name mine"),
        ""
    );
}

fn a_job_that_requeues_itself_starts_again_at_once(s: &Story) {
    let script = "[ -n \"$SLURM_RESTART_COUNT\" ] && echo again && exit; scontrol requeue \
        $SLURM_JOB_ID; sleep 100";
    // Slurm's own wait is longer than a script may take here.
    prints(s, "--open-mode=truncate", script, "again");
}

fn work_in_any_mode(s: &Story, next_user: &str) {
    jobs_get_their_environment(s);
    jobs_are_charged_as_the_kernel_would(s);
    nothing_outlives_a_job(s, next_user);
    a_job_that_requeues_itself_starts_again_at_once(s);
    s.until_condition("slurmcluster/lab", "Degraded", &["False Healthy"]);
}

#[test]
fn in_baseline_with_accounting() {
    let s = Story::new("real");
    s.enforce("baseline");
    let spec = "accounting: {}, sshToWorkers: true, settings: {PreemptType: \
        preempt/partition_prio, PreemptMode: REQUEUE, ScronParameters: enable},
                partitions: {low: {default: true}, high: {settings: {PriorityTier: 2}}}";
    s.start_with_users(&(cluster("lab", spec) + &node_set("cpu", WORKER)), &["ada", "bo"]);
    s.ssh("bo", "echo $'#SCRON --mem=10M -o /dev/null\\n* * * * * echo $USER > ~/cron' | scrontab");
    work_in_any_mode(&s, "bo");
    s.until_ssh("bo", "cat cron; scrontab -r", "bo");

    slurm_measures_memory(&s);
    assert_eq!(
        s.ssh("ada", "sacct -nXP --name greedy -o State,ExitCode | uniq"),
        "OUT_OF_MEMORY|0:125"
    );

    // Two users share a worker, and one who fills its memory as fast as they can harms only their
    // own job.
    let ada = s.ssh(
        "ada",
        "sbatch --parsable --comment=mine --mem=600M --wrap \"python3 -c \
        'import time; data = b\\\"x\\\" * (500 << 20); time.sleep(999)'\"",
    );
    s.until_job(&ada, "RUNNING 0");
    let flood = batch(
        &s,
        "bo",
        "--mem=100M",
        "sleep 2; python3 -c 'all = [b\"x\" * (20 << 20) for _ in range(999)]'",
    );
    assert_eq!((&*flood.0, &*s.job(&ada)), ("OUT_OF_MEMORY", "RUNNING 0"), "{}", flood.1);
    assert_has(&flood.1, &["exceeded memory limit"]);
    // The same for its disk, which the kubelet would evict it for.
    let fill =
        "for piece in {1..60}; do head -c 10M /dev/zero > /tmp/$piece; sleep 0.1; done; sleep 90";
    let flood = batch(&s, "bo", "--mem=100M", fill);
    assert_eq!((&*flood.0, &*s.job(&ada)), ("FAILED", "RUNNING 0"), "{}", flood.1);
    assert_has(&flood.1, &["is filling the worker's disk"]);

    // One user's job preempts another's, and her session on the worker ends with it.
    s.sh("ssh -F $DIR/ssh -J ada@lab -p 2222 ada@cpu-0 'echo > /tmp/note; \
        nohup sleep 4321 &> /dev/null &'");
    assert_eq!(
        s.ssh("bo", "srun -Q -p high -c2 sh -c 'pgrep -u ada; ls /tmp | grep note; echo alone'"),
        "alone"
    );
    s.until_job(&ada, "RUNNING 1");
    s.ssh("ada", &format!("scancel {ada}"));
    s.until_ssh("ada", &format!("sacct -nXP -j {ada} -o Comment"), "mine");
}

#[test]
fn in_restricted_on_26_05() {
    let s = Story::new("real-restricted");
    s.enforce("restricted");
    let spec = format!("security: Restricted, image: '{SLURM_26_05}'");
    s.start_with_users(&(cluster("lab", &spec) + &node_set("cpu", WORKER)), &["ada"]);
    work_in_any_mode(&s, "ada");
    a_job_is_not_charged_for_the_file_of_one_that_ran_beside_it(&s);

    // The same from a worker that is replaced as soon as the job has left it.
    let script = "[ -n \"$SLURM_RESTART_COUNT\" ] && echo again && exit
        until [ -e leave ]; do sleep 0.1; done; scontrol requeue $SLURM_JOB_ID; sleep 100";
    let job = submit(&s, "ada", "--open-mode=truncate", script);
    s.until_job(&job, "RUNNING 0");
    s.apply(&node_set(
        "cpu",
        &format!("{WORKER}, podTemplate: {{metadata: {{labels: {{v: b}}}}}}"),
    ));
    s.until_login("sinfo -h -o %T", "draining");
    s.ssh("ada", "touch leave");
    s.until_ssh("ada", &format!("cat slurm-{job}.out"), "again");
}

#[test]
fn in_privileged() {
    let s = Story::new("real-privileged");
    s.start_with_users(
        &(cluster("lab", "security: Privileged") + &node_set("cpu", WORKER)),
        &["ada", "bo"],
    );
    work_in_any_mode(&s, "bo");
}
