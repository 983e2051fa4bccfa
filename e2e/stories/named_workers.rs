//! Queued jobs and reservations that name workers last through every change to those, and so does
//! the operator.

use slurmyard_e2e::{SLURM_26_05, Story, assert_has, cluster, node_set};

fn outlast_changes(name: &str, spec: &str) {
    let s = Story::new(name);
    let lab = |array_size: u32| {
        cluster("lab", &format!("settings: {{MaxArraySize: {array_size}}}, {spec}"))
    };
    let cpu = |count: &str, resources: &str| {
        node_set("cpu", &format!("{count}, resources: {{limits: {{{resources}}}}}"))
    };
    s.start(&(lab(10) + &cpu("replicas: 3", "memory: 512Mi")));
    let queued = s.login("sbatch --parsable --hold -w cpu-2 --wrap hostname");
    s.login(
        "scontrol create reservation=now start=now duration=60 nodes=cpu-0 users=$(whoami)
         scontrol create reservation=later start=now+1day duration=60 nodes=cpu-[1-2] \
             users=$(whoami)",
    );
    let reserved = "scontrol -o show reservation | grep -oE '(Name|Nodes)=[^ (]+' | xargs";
    let before = s.login(reserved);

    // No text in Slurm blinds the operator, or reaches a terminal through it.
    s.login("scontrol update node=cpu-1 state=drain reason=\"$(printf 'd\\351faut\\033[2J')\"");
    s.until_condition("slurmnodeset/cpu", "Degraded", &["Held", "d\u{fffd}faut [2J"]);
    s.login("scontrol update node=cpu-1 state=resume");

    // A typo costs no worker.
    let lives =
        || s.sh("kubectl get pods -l slurmyard.dev/worker -o jsonpath={.items[*].metadata.uid}");
    let workers = lives();
    for (resources, complaint) in
        [("cpus: 2", "must be a standard resource"), ("memory: 512m", "less than 6Mi")]
    {
        let typo = cpu("replicas: 3", resources);
        assert_has(
            &s.try_with("slurmyard diff -f -", &typo).expect_err("a problem"),
            &["Problem", complaint],
        );
        s.apply(&typo);
        s.until_condition("slurmnodeset/cpu", "Degraded", &["True", complaint]);
    }
    s.until_nodes("cpu-0 reserved, cpu-1 idle, cpu-2 idle");
    assert_eq!(lives(), workers);

    s.start(&cpu("replicas: 3, update: {maxUnavailable: 3}", "memory: 640Mi"));
    assert_eq!(s.login("sinfo -hN -p all -o %m | xargs"), "576 576 576");
    assert_eq!(s.login(reserved), before);

    s.apply(&cpu("replicas: 2", "memory: 640Mi"));
    s.until_condition(
        "slurmnodeset/cpu",
        "Degraded",
        &["StillNamed", &format!("job {queued}"), "cpu-2"],
    );
    s.start(&lab(11));
    assert_eq!((s.job(&queued), s.login(reserved)), ("PENDING 0".into(), before.clone()));

    // The same for records that have no pod.
    s.start(&cpu("elastic: {max: 3, idleTimeout: 1s}", "memory: 768Mi"));
    s.until_login("sinfo -hN -p all -o '%m %t' | sed 's/ .*~$/~/' | xargs", "704~ 704~ 704~");
    s.start(&lab(12));
    assert_eq!(s.login(reserved), before);
    s.login(&format!("scontrol update job={queued} TimeLimit=5; scontrol release {queued}"));
    s.until_login(&format!("squeue -h -t all -j {queued} -o '%T %N'"), "COMPLETED cpu-2");
}

#[test]
fn on_24_11() {
    outlast_changes("named", "");
}

#[test]
fn on_26_05() {
    outlast_changes("named-newer", &format!("image: '{SLURM_26_05}'"));
}
