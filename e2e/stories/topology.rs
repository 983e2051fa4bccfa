//! Jobs are placed by the labels of the Nodes that their workers are on.

use slurmyard_e2e::{SLURM_24_11, SLURM_26_05, Story, assert_has, cluster, node_set};

/// Four node sets, on the two Nodes in turn.
fn sets(replicas: u32) -> String {
    let on = |(name, node)| {
        node_set(
            name,
            &format!(
                "replicas: {replicas}, podTemplate: {{spec: {{nodeSelector: \
                 {{kubernetes.io/hostname: {node}}}}}}}"
            ),
        )
    };
    [("a", "node-1"), ("b", "node-2"), ("c", "node-1"), ("d", "node-2")].map(on).concat()
}

fn start(name: &str, image: &str, more: &str) -> Story {
    let s = Story::new(name);
    s.afterwards("kubectl label nodes --all $NS/zone- $NS/leaf-");
    s.sh("kubectl label node node-1 $NS/zone=west $NS/leaf=one; kubectl label node node-2 \
        $NS/zone=west $NS/leaf=two");
    let topology =
        format!("labels: [{0}/zone, {0}/leaf], features: [{0}/leaf], {more}", s.namespace);
    s.start(&(cluster("lab", &format!("image: '{image}', topology: {{{topology}}}")) + &sets(0)));
    s
}

fn reconfigures(s: &Story) -> usize {
    s.sh("kubectl logs lab-controller-0").matches("applying configuration").count()
}

fn nodes_of(s: &Story, job: &str) -> String {
    s.login(&format!("scontrol show hostnames $(squeue -h -j {job} -o %N) | sort | xargs"))
}

#[test]
fn a_tree_follows_pods_and_labels() {
    let s = start("tree", SLURM_24_11, "");
    let before = reconfigures(&s);
    s.start(&sets(1));
    assert!(
        reconfigures(&s) - before < 4,
        "four workers cost {} reconfigures",
        reconfigures(&s) - before
    );
    assert_has(
        &s.login("scontrol show topology"),
        &["west.one Level=0 LinkSpeed=1 Nodes=a-0,c-0", "Switches=west.one,west.two"],
    );

    let bystander = s.hold_job("-w a-0");
    let pair = s.hold_job("-N2");
    assert_eq!(nodes_of(&s, &pair), "b-0 d-0");
    assert_eq!(s.login("srun --constraint one hostname"), "c-0");

    s.sh("kubectl label node node-2 $NS/leaf-");
    s.until_login("scontrol show topology | grep -c '=west._node-2 .*Nodes=b-0,d-0'", "1");
    s.until_login("sinfo -hN -p b -o %f", "nodeset_b");
    s.release(&pair);

    s.start(&node_set(
        "d",
        "podTemplate: {spec: {nodeSelector: {kubernetes.io/hostname: node-1}}}",
    ));
    assert_has(&s.login("scontrol show topology"), &["Nodes=a-0,c-0,d-0"]);
    assert_eq!(s.login("srun -N2 --constraint one hostname | sort | xargs"), "c-0 d-0");
    // New resources mean a new record, in the same place.
    s.start(&node_set(
        "b",
        "resources: {limits: {memory: 1Gi}}, podTemplate: {spec: {nodeSelector: \
        {kubernetes.io/hostname: node-2}}}",
    ));
    assert_eq!(s.login("srun -N3 hostname | sort | xargs"), "b-0 c-0 d-0");

    s.sh(r#"kubectl patch slurmcluster lab --type merge --patch \
            '{"spec": {"topology": {"blockSizes": [2]}}}'"#);
    s.until_condition("slurmcluster/lab", "Degraded", &["True NoBlocks"]);
    s.release(&bystander);
}

#[test]
fn a_job_waits_for_a_whole_block() {
    let s = start("blocks", SLURM_26_05, "blockSizes: [2]");
    s.start(&sets(1));
    let (first, second) = (s.hold_job("-w a-0"), s.hold_job("-w b-0"));
    let pair = s.login("sbatch --parsable -N2 --wrap 'sleep 3000'");
    s.until_login(
        &format!("squeue -h -j {pair} -o '%T %r'"),
        "PENDING No suitable topology unit found",
    );
    s.release(&second);
    s.until_job(&pair, "RUNNING 0");
    assert_eq!(nodes_of(&s, &pair), "b-0 d-0");

    // A block that is short of workers must not keep the controller from starting.
    s.start(&node_set("c", "replicas: 0"));
    s.sh("kubectl delete pod lab-controller-0");
    s.release(&first);
}
