//! People are added, log in by SSH, work, and are removed.

use slurmyard_e2e::{
    SLURM_26_05, Story, assert_has, cluster, node_set, resource, shared_claim, sorted,
};

const HOME: &str = "volumes: [{path: /home, claim: home}]";

#[test]
fn come_and_go_with_no_pod_restarted() {
    let s = Story::new("users");
    s.enforce("baseline");
    let lab =
        format!("{HOME}, sshToWorkers: true, login: {{replicas: 2, service: {{type: NodePort}}}}");
    s.start(&(shared_claim("home") + &cluster("lab", &lab) + &node_set("cpu", "replicas: 2")));
    s.trust_login();
    let lives = s.pod_lives();

    s.apply(
        &(s.user("ada", 2001, "groups: [{name: optics, gid: 3000}], token: true")
            + &s.user("bo", 2002, "shell: /bin/nosuch")),
    );
    s.until_ready("slurmuser/ada");
    s.until_condition(
        "slurmuser/bo",
        "Degraded",
        &["True UserIncomplete", "the image has no /bin/nosuch"],
    );
    s.until_ssh(
        "ada",
        "srun -N2 id",
        &["uid=2001(ada) gid=2001(ada) groups=2001(ada),3000(optics)"; 2].join("\n"),
    );
    copy_files(&s);
    only_keys_open_the_door(&s);
    sudo_is_given_and_taken(&s);
    workers_admit_the_owners_of_their_jobs(&s);
    a_job_is_submitted_with_curl(&s);

    s.sh("kubectl delete slurmuser ada");
    s.until_locked_out("ada");
    s.until_prints("kubectl get secret lab-token-ada --ignore-not-found -o name", "");
    s.until_prints(
        "for pod in lab-login-{0,1}; do kubectl exec $pod -- getent passwd ada || true; done",
        "",
    );
    assert_eq!(s.login("stat -c '%u %a' /home/ada; cat /home/ada/data"), "2001 700\nnumbers");
    assert_eq!(s.pod_lives(), lives);

    // The configuration that trusts the old pods' key is not written again.
    s.sh("kubectl delete pods lab-login-0 lab-login-1");
    s.until_ssh("bo", "id -un", "bo");

    s.sh("kubectl delete secret lab-ssh-host-key");
    s.until("the new host key", || {
        let is_new = s
            .try_ssh("bo", "true")
            .is_err_and(|refusal| refusal.contains("IDENTIFICATION HAS CHANGED"));
        is_new.then_some(()).ok_or("the old one".into())
    });
    s.trust_login();
    s.until_ssh("bo", "id -un", "bo");
    sshd_takes_settings_and_outlives_a_bad_one(&s, &lab);
}

fn sshd_takes_settings_and_outlives_a_bad_one(s: &Story, lab: &str) {
    let with = |text: &str| {
        cluster(
            "lab",
            &format!("{lab}, files: [{{path: /etc/ssh/sshd_config.d/site.conf, text: '{text}'}}]"),
        )
    };
    s.apply(&with("ForceCommand echo closed for today"));
    s.until_ssh("bo", "id -un", "closed for today");
    s.apply(&with("NoSuchOption yes"));
    s.until_condition("slurmcluster/lab", "Degraded", &["True PartFailing", "NoSuchOption"]);
    s.until_ssh("bo", "id -un", "closed for today");
}

fn copy_files(s: &Story) {
    s.sh("echo numbers > $DIR/data; scp -F $DIR/ssh $DIR/data ada@lab:; echo \"get data \
        $DIR/back\" | sftp -F $DIR/ssh -b - ada@lab");
    assert_eq!(s.sh("cat $DIR/back"), "numbers");
    assert_eq!(s.ssh("ada", "srun cat data"), "numbers");
    let by_node_port = "port=$(kubectl get service lab-login -o jsonpath={..nodePort})
        node=$(kubectl get node node-2 -o jsonpath={.status.addresses[0].address})
        ssh -F $DIR/ssh -p $port ada@$node id -un";
    assert_eq!(s.sh(by_node_port), "ada");
}

fn only_keys_open_the_door(s: &Story) {
    let refusal =
        s.try_sh("cp $DIR/bo $DIR/root; ssh -F $DIR/ssh root@lab id").expect_err("a refusal");
    assert_has(&refusal, &["Permission denied (publickey)"]);
    // Slurm's own user has /tmp for a home, where anybody can write.
    let key = s.public_key("slurm");
    s.sh(&format!(
        "for pod in lab-login-{{0,1}}; do kubectl exec $pod -- sh -c 'mkdir /tmp/.ssh; \
        echo {key} > /tmp/.ssh/authorized_keys'; done"
    ));
    s.until_locked_out("slurm");

    let second = "mkdir -p $DIR/other; cp $DIR/laptop $DIR/other/key; sed s,%r,other/key, \
        $DIR/ssh > $DIR/other/ssh; ssh -F $DIR/other/ssh ada@lab id -un";
    let laptop = s.public_key("laptop");
    assert!(s.try_sh(second).is_err());
    s.ssh("ada", &format!("umask 077; mkdir .ssh; echo {laptop} > .ssh/authorized_keys"));
    assert_eq!(s.sh(second), "ada");
}

fn sudo_is_given_and_taken(s: &Story) {
    let may = "sudo -n id -u 2> /dev/null || echo no";
    assert_eq!(s.ssh("bo", may), "no");
    for (sudo, expected) in [(true, "0"), (false, "no")] {
        s.apply(&s.user("bo", 2002, &format!("sudo: {sudo}")));
        s.until_ready("slurmuser/bo");
        assert_eq!(s.ssh("bo", may), expected);
    }
}

fn workers_admit_the_owners_of_their_jobs(s: &Story) {
    let job = s.ssh("ada", "sbatch --parsable -w cpu-0 --wrap 'sleep 3000'");
    s.until_job(&job, "RUNNING 0");
    let jump = |user: &str, worker: &str| {
        s.try_sh(&format!("ssh -F $DIR/ssh -J {user}@lab -p 2222 {user}@{worker} hostname"))
    };
    assert_eq!(jump("ada", "cpu-0").as_deref(), Ok("cpu-0"));
    for (user, worker) in [("ada", "cpu-1"), ("bo", "cpu-0")] {
        assert_has(&jump(user, worker).expect_err("a refusal"), &["Permission denied"]);
    }
    // From the login pod it takes no port and no question, and the session ends with the job.
    s.ssh(
        "ada",
        "ssh-keygen -q -t ed25519 -N '' -f .ssh/id_ed25519; cat .ssh/id_ed25519.pub >> \
         .ssh/authorized_keys",
    );
    let session = s.try_ssh(
        "ada",
        &format!("ssh -o BatchMode=yes cpu-0 'hostname; scancel {job}; sleep 3000'"),
    );
    assert_has(&session.expect_err("a refusal"), &["cpu-0\n", "255"]);
}

fn a_job_is_submitted_with_curl(s: &Story) {
    let job = r##"{"job": {"script": "#!/bin/sh\nid -un > by-rest",
        "current_working_directory": "/home/ada", "environment": ["PATH=/usr/bin"]}}"##;
    let submit = |token: &str| s.try_submit_by_rest(token, job);
    assert!(submit("guess").is_err());
    let token = || {
        s.sh(
            "kubectl get secret $(kubectl get slurmuser ada -o jsonpath={.status.tokenSecret}) -o \
            jsonpath={.data.SLURM_JWT} | base64 -d",
        )
    };
    let first = token();
    assert_has(&submit(&first).expect("success"), &["job_id"]);
    s.until_ssh("ada", "cat by-rest", "ada");

    s.sh(
        "kubectl annotate secret lab-token-ada --overwrite slurmyard.dev/issued=$(date -u -d '31 \
        minutes ago' +%FT%TZ)",
    );
    s.until("a new token", || {
        Some(token()).filter(|token| *token != first).ok_or("the same".into())
    });
    assert_has(&submit(&token()).expect("success"), &["job_id"]);
}

#[test]
fn a_taken_name_or_uid_is_refused() {
    let s = Story::new("taken");
    s.apply(&s.user("ada", 2001, "groups: [{name: optics, gid: 3000}]"));
    s.until_condition("slurmuser/ada", "Ready", &["False NoSuchCluster"]);
    let user =
        |name: &str, spec: &str| resource("SlurmUser", name, &format!("cluster: lab, {spec}"));
    for (manifest, words) in [
        (user("root", "uid: 2005"), "one of the system's own"),
        (user("cy", "uid: 2005, slurmName: slurm"), "one of the system's own"),
        (user("cy", "uid: 0"), "write one from 1000 up"),
        (user("cy", "uid: 65534"), "write one from 1000 up"),
        (user("cy", "uid: 2005, gid: 0"), "one of the system's own"),
        (user("cy", "uid: 2005, groups: [{name: sudo, gid: 3001}]"), "write sudo: true"),
        (user("cy", "uid: 2005, slurmName: 'a:b'"), "a login name is"),
        (user("cy", "uid: 2005, home: '/home/a:b'"), "write a path of letters"),
        (
            user("cy", "uid: 2005, sshKeys: ['-----BEGIN OPENSSH PRIVATE KEY-----']"),
            "write one public key",
        ),
        (
            user("cy", r#"uid: 2005, sshKeys: ["ssh-ed25519 AAAA a\nssh-ed25519 AAAA b"]"#),
            "write one public key",
        ),
        (user("ada", "uid: 2009"), "uid cannot change"),
        (cluster("lab", "security: Restricted, sharedRoot: {claim: x}"), "sharedRoot needs root"),
        (cluster("lab", "security: Restricted, directory: {secret: x}"), "directory needs root"),
        (cluster("lab", "volumes: [{path: /home}]"), "write either claim or source"),
        (cluster("lab", "volumes: [{path: /run, claim: x}]"), "write another path"),
        (
            cluster("lab", "accounting: {settings: {StoragePass: x}}"),
            "write spec.accounting.database",
        ),
        (resource("SlurmAccount", "root", "cluster: lab"), "choose another name"),
    ] {
        assert_has(&s.try_apply(&manifest).expect_err(&manifest), &[words]);
    }

    let pasted = format!(r#"uid: 2020, sshKeys: ["{0}\n", "{0}\r\n"]"#, s.public_key("pasted"));
    s.start(&(cluster("lab", "") + &user("pasted", &pasted)));
    s.until_ready("slurmuser/pasted");
    s.until_condition("slurmuser/pasted", "Degraded", &["False"]);
    s.sh("kubectl delete slurmuser pasted");
    s.login("useradd --uid 2100 local");
    let late = [
        ("same-uid", "uid: 2001", "False Conflict: the older SlurmUser ada already has UID 2001"),
        (
            "same-name",
            "uid: 2002, slurmName: ada",
            "False Conflict: the older SlurmUser ada already has the login name",
        ),
        ("slurms-uid", "uid: 64030", "False UserRefused"),
        ("images-uid", "uid: 2100", "the image already has the user local"),
    ];
    s.apply(&late.iter().map(|(name, spec, _)| user(name, spec)).collect::<String>());
    for (name, _, words) in late {
        s.until_condition(&format!("slurmuser/{name}"), "Ready", &[words]);
    }
    s.apply(&user(
        "other-gid",
        "uid: 2003, groups: [{name: optics, gid: 3001}], accounts: [physics]",
    ));
    s.until_condition(
        "slurmuser/other-gid",
        "Degraded",
        &["gives the ID 3000", "no effect without accounting"],
    );
    s.until_ready("slurmuser/other-gid");
    assert_eq!(
        sorted(&s.login("getent passwd | awk -F: '$3 > 2000 && $3 < 3000 {print $1}'")),
        "ada local other-gid"
    );
}

#[test]
fn have_homes_on_storage_that_squashes_root() {
    let s = Story::new("squash");
    s.sh("kubectl apply -f images/fixtures/squashed.yaml && kubectl rollout status ds/squashed");
    s.sh("kubectl create serviceaccount cloud");
    let volume = format!(
        "{{path: /home, source: {{hostPath: {{path: /var/lib/squashed/{}, type: Directory}}}}}}",
        s.namespace
    );
    // As a cloud's webhook would, and as an administrator might.
    let variables = "{name: AWS_ROLE_ARN, value: role}, {name: LICENCE_KEY, value: secret}";
    let login = format!(
        "login: {{podTemplate: {{spec: {{containers: [{{name: login, env: [{variables}]}}]}}}}}}"
    );
    let lab = cluster(
        "lab",
        &format!("image: '{SLURM_26_05}', volumes: [{volume}], serviceAccountName: cloud, {login}"),
    );
    s.start(
        &(lab
            + &node_set("cpu", "replicas: 1")
            + &s.user("ada", 2001, "")
            + &s.user("bo", 2002, "home: /home/closed/bo")),
    );
    s.until_ready("slurmuser/ada");
    s.trust_login();

    assert_eq!(
        s.ssh("ada", "echo mine > notes; stat -c '%U %a' .; srun cat notes; ls .profile"),
        "ada 700\nmine\n.profile"
    );
    assert!(s.try_login("cat /home/ada/notes").is_err(), "this storage does not squash root");
    assert_eq!(s.ssh("bo", "id -un"), "bo");
    s.until_condition(
        "slurmuser/bo",
        "Degraded",
        &["cannot make the home /home/closed/bo", "mode 1777"],
    );
    assert_eq!(s.login("ls /home/closed"), "");

    assert_eq!(
        s.ssh(
            "ada",
            "srun sh -c 'echo $AWS_ROLE_ARN$LICENCE_KEY; ls /var/run/secrets 2> /dev/null || true'"
        ),
        "role"
    );
    let accounts =
        "kubectl get pods lab-{controller,login,worker-cpu}-0 -o jsonpath={..serviceAccountName}";
    assert_eq!(s.sh(accounts), "default cloud cloud");
    s.sh("kubectl delete slurmcluster lab --cascade=foreground");
}
