//! Rotating keys while jobs run, and bringing one's own.

use slurmyard_e2e::{SLURM_24_11, SLURM_26_05, Story, assert_has, cluster, node_set};

fn stored(s: &Story, secret: &str) -> String {
    s.sh(&format!(
        "kubectl get secret lab-{secret}-key -o go-template='{{{{range .data}}}}{{{{. | \
        base64decode}}}}{{{{end}}}}'"
    ))
}

fn answer_to(s: &Story, token: &str) -> String {
    let url = "http://lab-rest:6820/slurm/v0.0.42/jobs";
    s.login(&format!(
        "curl -s -o /dev/null -w '%{{http_code}}' -H 'X-SLURM-USER-TOKEN: {token}' {url}"
    ))
}

/// Runs a batch job, and an `srun` with steps coming and going, through a rotation.
fn loses_nothing(s: &Story, rotate: impl FnOnce()) {
    let token = || s.sh("slurmyard token ada | cut -d= -f2");
    let (job, old_token, old_key) = (s.hold_job(""), token(), stored(s, "auth"));
    s.login(
        "salloc bash -ec 'touch /tmp/on; until [ -e /tmp/off ]; do srun true; sleep 1; done; \
        touch /tmp/whole' > /tmp/log 2>&1 &",
    );
    s.until("the steps to begin", || s.try_login("test -e /tmp/on"));
    // The Service leads to slurmrestd only once its kubelet has called it ready.
    s.until("the REST Service to answer", || {
        s.try_login("timeout 10 bash -c ': < /dev/tcp/lab-rest/6820'")
    });
    assert_eq!(answer_to(s, &old_token), "200");
    let lives = s.pod_lives();

    rotate();
    s.settle();
    let kid =
        old_key.split(r#""kid":""#).nth(1).and_then(|rest| rest.split('"').next()).expect("a kid");
    assert!(!stored(s, "auth").contains(kid));
    assert_ne!(answer_to(s, &old_token), "200");
    assert_eq!(answer_to(s, &token()), "200");
    assert_eq!(s.pod_lives(), lives);
    s.until("every step to have run", || {
        s.try_login("touch /tmp/off; cat /tmp/log; test -e /tmp/whole")
    });
    s.release(&job);

    // This one has only ever had the new key.
    s.start(&node_set("cpu", "replicas: 3"));
    s.login("srun -N3 true");
}

fn members(s: &Story) -> String {
    node_set("cpu", "replicas: 2") + &s.user("ada", 2001, "token: true")
}

#[test]
fn one_command_rotates_both() {
    let s = Story::new("rotate");
    s.start(&(cluster("lab", &format!("image: '{SLURM_24_11}', accounting: {{}}")) + &members(&s)));
    s.until_ready("slurmuser/ada");
    loses_nothing(&s, || {
        // It waits no longer than it is told to, and run again it takes up the same rotation.
        assert_has(
            &s.try_sh("slurmyard rotate-keys --timeout 1").unwrap_err(),
            &["the rotation goes on"],
        );
        s.until_prints("kubectl get secret lab-jwt-key -o jsonpath={.data.next}", "");
        assert_has(
            &s.sh("slurmyard rotate-keys 2>&1"),
            &["Rotated the key in Secret lab-auth-key"],
        );
    });
    s.until_login("sacct -nXP -j 1 -o state", "COMPLETED");
}

#[test]
fn editing_ones_own_keys_rotates_them() {
    let s = Story::new("own-keys");
    let put = |bytes: u32| {
        s.sh(&format!(
            "cd $DIR; head -c {bytes} /dev/urandom > slurm.key; openssl rand -hex 32 | \
             tr -d '\\n' > jwt_hs256.key
             kubectl create secret generic mine --from-file slurm.key,jwt_hs256.key \
                 --dry-run=client -o yaml | kubectl apply -f -"
        ))
    };
    put(4);
    s.apply(
        &(cluster(
            "lab",
            &format!(
                "image: '{SLURM_26_05}', keys: {{auth: {{secret: mine}}, jwt: {{secret: mine}}}}"
            ),
        ) + &members(&s)),
    );
    s.until_condition(
        "slurmcluster/lab",
        "Ready",
        &["False SourceMissing", "Secret mine has a key of fewer than 16 bytes"],
    );
    put(1024);
    s.settle();
    s.until_ready("slurmuser/ada");
    assert_has(&s.try_sh("slurmyard rotate-keys").unwrap_err(), &["put a new one in Secret mine"]);
    loses_nothing(&s, || {
        put(1024);
        s.until_condition("slurmcluster/lab", "Progressing", &["True RotatingKey"]);
    });
    assert_eq!(stored(&s, "jwt"), s.sh("cat $DIR/jwt_hs256.key"));
}
