//! The command, from an empty namespace to a user at work, with each verb used as
//! docs/reference/command.md tells.

use serde_json::{Value, json};
use slurmyard_e2e::{ON_SHARED_STORAGE, Story, assert_has, cluster};

#[track_caller]
fn fails(s: &Story, script: &str, parts: &[&str]) {
    assert_has(&s.try_sh(script).expect_err(script), parts);
}

fn status(s: &Story) -> Value {
    serde_json::from_str(&s.sh("slurmyard status -o json")).expect("JSON")
}

/// The path of a kubeconfig that has only these rights, which include that to list pods.
pub fn kubeconfig_with(s: &Story, verbs: &str, resources: &str) -> String {
    s.sh(&format!(
        "kubectl create serviceaccount guest; kubectl create role guest --verb {verbs} --resource \
         {resources}
        kubectl create rolebinding guest --role guest --serviceaccount $NS:guest
        token=$(kubectl create token guest); cp $KUBECONFIG $DIR/guest; export KUBECONFIG=$DIR/guest
        kubectl config set-credentials guest --token $token; kubectl config set-context --current \
            --user guest"
    ));
    s.until_prints("kubectl --kubeconfig $DIR/guest auth can-i list pods", "yes");
    "$DIR/guest".into()
}

/// Runs a script on a pseudo-terminal, on which `keys` are typed.
fn on_terminal(s: &Story, script: &str, keys: &str) -> Result<String, String> {
    std::fs::write(s.folder().join("session"), script).expect("a script");
    s.try_with("env -u NO_COLOR TERM=xterm script -qec 'bash $DIR/session' /dev/null", keys)
}

#[test]
fn needs_no_running_cluster_to_start_from_and_to_complete() {
    let s = Story::new("starter");
    fails(
        &s,
        "slurmyard status",
        &["there is no SlurmCluster", "slurmyard init", "exit status: 2"],
    );
    fails(&s, "kubectl slurm exec -- sinfo", &["kubectl slurm init"]);
    fails(&s, "slurmyard init Lab", &["cannot name a cluster"]);

    // The starter is accepted as it is, with each option switched on, and with all of them.
    let starter = s.sh("slurmyard init no -n $NS");
    let is_option = |line: &str| line.trim_start().starts_with("# ");
    let switch_on = |paragraph: &str| {
        let lines =
            paragraph.lines().map(|line| line.replacen("# ", "", usize::from(is_option(line))));
        Vec::from_iter(lines).join("\n")
    };
    let options =
        Vec::from_iter(starter.split("\n\n").filter(|paragraph| paragraph.lines().any(is_option)));
    assert!(options.len() >= 10, "{starter}");
    let mut files = vec![starter.clone(), switch_on(&starter)];
    files.extend(options.iter().map(|option| starter.replace(option, &switch_on(option))));
    let accepted =
        s.try_with("kubectl apply --dry-run=server -f -", &files.join("\n---\n")).unwrap();
    assert_eq!(
        accepted.matches("slurmcluster.slurmyard.dev/no created").count(),
        files.len(),
        "{accepted}"
    );

    s.apply(&(cluster("east", "paused: true") + &cluster("west", "paused: true")));
    fails(&s, "slurmyard logs", &["choose from east, west with --cluster"]);
    fails(&s, "slurmyard status north", &["no SlurmCluster north", "choose from east, west"]);
    fails(
        &s,
        "slurmyard drain cpu-0 -r fan -M west",
        &["not running", "`slurmyard status --cluster west`"],
    );
    s.until_condition("syc/west", "Progressing", &["Paused"]);
    assert_has(
        &s.sh("SLURMYARD_CLUSTER=west slurmyard status | tr -s ' \\n' ' '"),
        &["/west: Not ready", "controller 0/1", "spec.paused is true", "slurmctld is not running"],
    );

    let complete = "source <(slurmyard completions bash); complete -p slurmyard >/dev/null
        COMP_WORDS=(slurmyard status --wa) COMP_CWORD=2; _slurmyard slurmyard --wa status; \
            echo $COMPREPLY";
    assert_eq!(s.sh(&format!("set +eu; {complete}")), "--watch");
    s.sh("ln -s $(command -v slurmyard) $DIR/kubectl_complete-slurm");
    assert_eq!(s.sh("PATH=$DIR:$PATH kubectl __complete slurm dr 2>/dev/null"), "drain\n:0");
}

#[test]
fn serves_an_administrator_and_a_user() {
    let s = Story::new("command");
    s.start(&s.sh(&format!(
        "slurmyard init | sed -E 's/# (networkPolicies|volumes)/\\1/; \
         /^## For .volumes/,/^$/s/^# //' | {ON_SHARED_STORAGE}"
    )));
    let ssh = adds_a_user(&s);
    s.until_workers_know("ada");
    logs_in(&s, &ssh);
    runs_programs(&s);
    gives_tokens(&s);
    drains(&s);
}

/// Returns the line with which they log in.
fn adds_a_user(s: &Story) -> String {
    s.sh("for key in ada other; do ssh-keygen -q -t ed25519 -N '' -f $DIR/$key; done; \
        sed -i 's/$/\\r/' $DIR/ada.pub");
    fails(s, "slurmyard user add ada --key $DIR/ada", &["PRIVATE key"]);
    fails(s, "slurmyard user add root --key $DIR/ada.pub", &["one of the system's own"]);
    let manifest = s.sh(
        "slurmyard user add ada --key $DIR/ada.pub --dry-run | kubectl create --dry-run=server -o \
         yaml -f -",
    );
    assert_has(&manifest, &["uid: 2001"]);
    assert_eq!(s.sh("kubectl get slurmusers -o name"), "");

    let added = s.sh("kubectl slurm user add ada --key $DIR/ada.pub --token");
    assert_has(&s.sh("slurmyard user add ada --key $DIR/ada.pub --token"), &["was there already"]);
    fails(
        s,
        "slurmyard user add ada --key $DIR/other.pub --token",
        &["other sshKeys", "slurmyard user set ada"],
    );
    assert_has(&s.sh("slurmyard user add bo_b --key - < $DIR/other.pub"), &["UID 2002"]);
    added.lines().last().expect("a line").to_owned()
}

fn logs_in(s: &Story, ssh: &str) {
    assert_eq!(s.sh(&format!("{ssh} srun id -un 2>&1")), "ada");
    fails(s, &format!("{ssh} -o ConnectTimeout=60 exit 3"), &["exit status: 3"]);
    fails(
        s,
        "slurmyard ssh ada -i $DIR/other true",
        &["Permission denied", "with -i", "exit status: 255"],
    );
    fails(s, "slurmyard ssh ada@cpu-0 true", &["spec.sshToWorkers"]);
    s.sh("slurmyard ssh ada -i $DIR/ada --config > $DIR/config; cd $DIR; head -c 3000000 \
        /dev/urandom > sent
        unset KUBECONFIG; scp -F config sent lab.$NS.slurm:; ssh -F config lab.$NS.slurm cat sent \
            | cmp - sent");
    let other_host = "sed \"s|ssh-ed25519 .*|$(cat $DIR/other.pub)|\" $DIR/config > $DIR/wrong";
    fails(
        s,
        &format!("{other_host}; ssh -F $DIR/wrong lab.$NS.slurm true"),
        &["Host key verification failed"],
    );

    // The window changes once the shell has seen its first size, and the terminal is then as it
    // was.
    let script = "stty rows 31 cols 111; before=$(stty -g)
        (until slurmyard exec -T -- test -e /tmp/sized < /dev/null; do sleep 0.2; done; \
            stty -F /dev/tty cols 99) &
        slurmyard shell bo_b; status=$?; [ $(stty -g) = $before ] && echo restored; exit $status";
    let keys = "until [ \"$(stty size)\" = '31 111' ]; do sleep 0.1; done; touch /tmp/sized; \
        until [ \"$(stty size)\" = '31 99' ]; do sleep 0.1; done; echo $(id -un) in $PWD; exit 5\n";
    assert_has(
        &on_terminal(s, script, keys).expect_err("the shell's status"),
        &["bo_b in /home/bo_b", "restored", "exit status: 5"],
    );
    fails(s, "slurmyard shell nobody-here", &["knows no user", "user add"]);
}

fn runs_programs(s: &Story) {
    assert_eq!(s.sh("kubectl slurm exec -- sinfo -ho %N"), "cpu-[0-1]");
    let filter = "echo in | slurmyard exec -u ada -- sh -c 'cat; echo \"$USER  err\" >&2; \
        exit 7' 2> $DIR/err || echo $?";
    assert_eq!(s.sh(&format!("{filter}; cat $DIR/err")), "in\n7\nada  err");
    assert_eq!(
        s.sh("head -c 20000000 /dev/zero | slurmyard exec --on cpu-1 -- cat | wc -c"),
        "20000000"
    );
    assert_eq!(s.sh("slurmyard exec -- head -1 < <(yes)"), "y");

    assert_has(&s.sh("slurmyard logs"), &["slurmctld"]);
    assert_eq!(s.sh("slurmyard logs worker --tail 1 | cut -d' ' -f1"), "[cpu-0]\n[cpu-1]");
    assert_has(
        &s.sh("head -1 <(exec slurmyard logs cpu-1 -f --tail 1); kill $! || true"),
        &["slurm"],
    );
    fails(s, "slurmyard logs cpu-7", &["choose from controller, login, rest, worker, cpu-[0-1]"]);
}

fn gives_tokens(s: &Story) {
    let stored = s.sh("kubectl get secret lab-token-ada -o jsonpath={.data.SLURM_JWT} | base64 -d");
    assert_eq!(s.sh("slurmyard token ada"), format!("SLURM_JWT={stored}"));
    let job = json!({
        "script": "#!/bin/sh\n",
        "hold": true,
        "environment": ["A=b"],
        "current_working_directory": "/tmp"
    });
    let submit = |token: &str| s.try_submit_by_rest(token, &json!({ "job": job }).to_string());
    submit("$(slurmyard token bo_b --lifespan 10m | cut -d= -f2-)").expect("a job");
    submit("$(slurmyard token bo_b | cut -d= -f2-)x").expect_err("a spoilt token");
    assert_eq!(s.login("squeue -ho %u; scancel -u bo_b"), "bo_b");
    fails(s, "slurmyard token eve", &["has no user"]);
}

fn drains(s: &Story) {
    let (job, other) = (s.hold_job("-w cpu-0"), s.hold_job("-w cpu-1"));
    s.login("sbatch --hold --array 1-20 --wrap true");
    fails(s, "slurmyard drain cpu-0 -r 'slurmyard: mine'", &["would undo the drain"]);
    fails(s, "slurmyard drain 'cpu-[0-2]' -r fan", &["no worker cpu-2", "nothing was changed"]);
    fails(
        s,
        "slurmyard drain cpu-0 -r '\"bad\" DIMM' --wait --timeout 1s",
        &[&format!("still waiting for job {job}")],
    );
    s.sh("kubectl scale syn/cpu --replicas 0");
    s.until_condition("syn/cpu", "Progressing", &["draining cpu-[0-1]", &format!("job {other}")]);
    s.until_nodes("cpu-0 draining, cpu-1 draining");
    fails(
        s,
        "slurmyard resume cpu-1",
        &["the operator has taken cpu-1 out of service", "slurmyard status"],
    );

    let screen = s.sh("slurmyard status --watch | sed '/JobHeldUser/q'");
    assert_has(
        &screen,
        &["users 2/2", "2 running, 20 pending", "slurmnodeset/cpu: draining", "\"bad\" DIMM"],
    );
    assert!(!screen.contains('\x1b'), "{screen}");
    assert_has(&on_terminal(s, "slurmyard status", "").expect("a screen"), &["\x1b[32m"]);
    assert!(!on_terminal(s, "NO_COLOR=1 slurmyard status", "").expect("a screen").contains('\x1b'));

    // Somebody who may not `exec` is told what Kubernetes knows, and can log in.
    let viewer =
        kubeconfig_with(s, "get,list,create", "pods,pods/portforward,slurmclusters,slurmnodesets");
    let view = s.sh(&format!("slurmyard status --kubeconfig {viewer} | tr -s ' \\n' ' '"));
    assert_has(
        &view,
        &["draining 2 cpu-[0-1]", "the queue is unknown", "pods/exec", "cannot list SlurmUsers"],
    );
    fails(
        s,
        &format!("slurmyard exec --kubeconfig {viewer} -- sinfo"),
        &["forbidden", "Ask an administrator"],
    );
    s.sh(&format!("slurmyard ssh --kubeconfig {viewer} ada -i $DIR/ada true"));

    s.sh("kubectl scale syn/cpu --replicas 2");
    s.until_nodes("cpu-0 draining, cpu-1 allocated");
    s.release(&job);
    assert_has(&s.sh("slurmyard drain cpu-0 -r fan --wait"), &["Drained cpu-0"]);
    s.until_condition("syn/cpu", "Degraded", &["True Held", "fan"]);
    assert_eq!(
        status(s)["nodes"][1],
        json!({ "state": "drained", "count": 1, "names": "cpu-0", "reason": "fan" })
    );
    assert_eq!(s.sh("slurmyard resume 'cpu-[0-1]'"), "Resumed cpu-0.\nAlready in service: cpu-1.");
    s.until_nodes("cpu-0 idle, cpu-1 allocated");
}
