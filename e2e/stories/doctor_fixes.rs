//! Installs that are really broken, many at once in one namespace. The doctor names each cause, its
//! fixes are applied as printed, and each install is cured.

use serde_json::Value;
use slurmyard_e2e::{SLURM_24_11, Story, assert_has, webhook};

use crate::doctor::{apply, install_crd, install_engine, register, write_certificate};

const IDLE: &str = "command: [sleep, '900']";

/// `container` and `pod` are more fields of those.
fn template(name: &str, container: &str, pod: &str) -> String {
    format!(
        "template: {{metadata: {{labels: {{app: {name}}}}}, spec: {{
    terminationGracePeriodSeconds: 0, containers: [{{name: main, image: '{SLURM_24_11}', \
        {container}}}],
    {pod}}}}}"
    )
}

fn workload(kind: &str, name: &str, container: &str, pod: &str) -> String {
    let deadline = if kind == "Deployment" { "progressDeadlineSeconds: 5," } else { "" };
    format!(
        "---\n{{apiVersion: apps/v1, kind: {kind}, metadata: {{name: {name}}}, spec: {{{deadline}
  selector: {{matchLabels: {{app: {name}}}}}, {}}}}}\n",
        template(name, container, pod)
    )
}

fn deployment(name: &str, container: &str, pod: &str) -> String {
    workload("Deployment", name, container, pod)
}

fn hook(name: &str, event: &str, container: &str) -> String {
    format!(
        "---\n{{apiVersion: batch/v1, kind: Job,
 metadata: {{name: {name}, annotations: {{helm.sh/hook: {event}}}}}, spec: {{backoffLimit: 0, \
     {}}}}}\n",
        template(name, container, "restartPolicy: Never")
    )
}

fn write_chart(s: &Story, name: &str, objects: &str) {
    let script = format!(
        "mkdir -p $DIR/{name}/templates; cd $DIR/{name}; cat > templates/all.yaml
        echo '{{apiVersion: v2, name: {name}, version: 1.0.0}}' > Chart.yaml"
    );
    let own = format!("\n---\n{{apiVersion: v1, kind: ConfigMap, metadata: {{name: {name}}}}}\n");
    s.try_with(&script, &(objects.to_owned() + &own)).expect("a chart");
}

/// Waits for a finding of each rule about the object of that name, with those words in it.
fn findings(s: &Story, arguments: &str, expected: &[(&str, &str, &[&str])]) -> Vec<Value> {
    s.until("the doctor to name each cause", || {
        let output = s.sh(&format!("slurmyard doctor {arguments} -o json || [ $? = 1 ]"));
        let report: Value = serde_json::from_str(&output).expect("JSON");
        let all = report["findings"].as_array().into_iter().flatten();
        let own = Vec::from_iter(all.filter(|it| it.to_string().contains(&s.namespace)));
        let found = expected.iter().map(|(rule, name, words)| {
            let is_it = |it: &&&Value| {
                it["rule"] == *rule
                    && it["object"]["name"] == *name
                    && words.iter().all(|word| it.to_string().contains(word))
            };
            let missing = || format!("no {rule} of {name} in {}", serde_json::json!(own));
            own.iter().find(is_it).map(|it| (*it).clone()).ok_or_else(missing)
        });
        found.collect()
    })
}

fn run_commands(s: &Story, findings: &[Value]) {
    let commands = findings.iter().flat_map(|it| it["fix"]["commands"].as_array()).flatten();
    commands.filter_map(Value::as_str).for_each(|command| _ = s.sh(command));
}

fn until_cured(s: &Story) {
    let errors = r#"slurmyard doctor -o json | python3 -c 'import json, sys
print(*(it for it in json.load(sys.stdin)["findings"] if it["severity"] != "note"
        and it["object"]["namespace"] == sys.argv[1]), sep="\n")' $NS"#;
    s.until_prints(&format!("set +o pipefail; {errors}"), "");
}

#[test]
fn containers_that_fail() {
    let s = Story::new("fix-containers");
    let kubectl = s.sh("realpath $(command -v kubectl)");
    let with_kubectl = |script: &str| {
        format!(
            "command: [sh, -c, '{script}'], volumeMounts: [{{name: k, mountPath: /bin/kubectl}}]"
        )
    };
    let volume = format!("volumes: [{{name: k, hostPath: {{path: '{kubectl}'}}}}]");
    let kind =
        format!("{{apiVersion: {}.example/v1, kind: Widget, metadata: {{name: w}}}}", s.namespace);
    let reads = "kubectl get configmap kube-root-ca.crt && exec sleep 900";
    let lists = "kubectl get services && exec sleep 900";
    s.sh("kubectl create serviceaccount unbound; kubectl create role lister --verb list,watch \
        --resource services
        kubectl create rolebinding lister --role lister --serviceaccount elsewhere:unbound");
    let broken = [
        workload(
            "StatefulSet",
            "hungry",
            "command: [python3, -c, 'import time; data = b\"x\" * (45 << 20); time.sleep(900)'],
             resources: {limits: {memory: 40Mi}}",
            "",
        ),
        deployment(
            "deaf",
            "command: [python3, -m, http.server, '8081'], ports: [{containerPort: 8081}],
             readinessProbe: {tcpSocket: {port: 9440}, periodSeconds: 1}",
            "",
        ),
        deployment(
            "flagged",
            "command: [sh, -c, 'echo using $DB_PASSWORD; exec sleep \"$@\" 900', sh], args: \
             [--fast],
             env: [{name: DB_PASSWORD, value: hunter2}]",
            "",
        ),
        deployment("refused", &with_kubectl(reads), &volume),
        deployment(
            "unbound",
            &with_kubectl(lists),
            &format!("{volume}, serviceAccountName: unbound"),
        ),
        deployment(
            "early",
            &with_kubectl(&format!(
                "echo \"{}\" | kubectl create --dry-run=client -f - && exec sleep 900",
                format_args!(" {kind}")
            )),
            &volume,
        ),
    ];
    s.apply(&broken.concat());
    let expected: [(_, _, &[_]); 6] = [
        ("rbac-forbidden", "lister", &["RoleBinding"]),
        ("out-of-memory", "hungry", &["OOMKilled", "40Mi"]),
        ("probe-failing", "deaf", &["9440", "listens on 8081"]),
        ("container-failed", "flagged", &["exit code 1", "does not know the flag --fast"]),
        ("rbac-forbidden", "refused", &["resourceNames", "kube-root-ca.crt"]),
        ("kind-not-served", "early", &["Widget"]),
    ];
    let found = s.until("each to be an error", || {
        let found = findings(&s, "--save $DIR/saved.yaml", &expected);
        if found.iter().all(|it| it["severity"] == "error") {
            Ok(found)
        } else {
            Err(format!("{found:?}"))
        }
    });
    findings(&s, "--dump $DIR/saved.yaml", &expected);
    let saved = s.sh("cat $DIR/saved.yaml");
    assert!(saved.contains("using (redacted)") && !saved.contains("hunter2"));

    run_commands(&s, &found);
    assert_eq!(
        s.sh(
            "kubectl auth can-i get configmap/other --as system:serviceaccount:$NS:default || true"
        ),
        "no"
    );
    s.sh(r#"kubectl patch deploy/flagged --type json -p \
        '[{"op": "remove", "path": "/spec/template/spec/containers/0/args"}]'"#);
    install_crd(&s);
    // Not to wait out the kubelet's back-off.
    s.sh("kubectl delete pods -l 'app in (refused, unbound, early)'");
    until_cured(&s);
    s.until_prints("kubectl get deploy,sts -o jsonpath={..readyReplicas}", "1 1 1 1 1 1");
}

#[test]
fn pods_that_are_not_made_or_placed_and_objects_that_do_not_go() {
    let s = Story::new("fix-pods");
    install_crd(&s);
    s.sh("kubectl create quota team --hard \
         requests.example.com/seat=0,count/services.loadbalancers=9");
    apply(
        &s,
        "apiVersion: $NS.example/v1\nkind: Widget\nmetadata: {name: w, finalizers: \
         [example.com/gone]}",
    );
    s.sh("kubectl delete widgets.$NS.example w --wait=false");
    let claim = |class: &str| {
        format!(
            "---\n{{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {{name: data}}, spec: {{
  storageClassName: {class}, accessModes: [ReadWriteOnce], resources: {{requests: {{storage: \
      64Mi}}}}}}}}\n"
        )
    };
    let seat = format!("{IDLE}, resources: {{limits: {{example.com/seat: 1}}}}");
    let broken = [
        deployment("picky", IDLE, "nodeSelector: {disk: gold}"),
        deployment("greedy", &seat, ""),
        deployment(
            "stored",
            IDLE,
            "volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]",
        ),
        claim("fast"),
        workload("StatefulSet", "renamed", IDLE, ""),
    ];
    s.apply(&broken.concat());
    s.sh("kubectl create service loadbalancer front --tcp 80");
    s.until_prints("kubectl get sts renamed -o jsonpath={..readyReplicas}", "1");
    let new = broken[4].replace("app: renamed", "app: renamed, tier: data");
    s.try_with("cat > $DIR/new.yaml", &new).expect("a file");
    let expected: [(_, _, &[_]); 6] = [
        ("unschedulable", "picky", &["disk=gold"]),
        ("pod-refused", "greedy", &["ResourceQuota team"]),
        ("claim-pending", "data", &["StorageClass fast does not exist", "stored"]),
        ("load-balancer-pending", "front", &["no address"]),
        ("stuck-finalizer", "w", &["example.com/gone"]),
        ("immutable-field", "renamed", &["--cascade=orphan"]),
    ];
    let pod = s.uid("pod/renamed-0");
    run_commands(&s, &findings(&s, "--live -f $DIR/new.yaml", &expected));
    s.apply(&new);
    assert_eq!(s.uid("pod/renamed-0"), pod);
    run_commands(&s, &findings(&s, "", &[("pod-not-adopted", "renamed", &["tier=data"])]));

    s.sh(concat!(
        r#"kubectl delete pvc data; kubectl patch service front -p '{"spec": {"type":"#,
        r#" "ClusterIP"}}'"#,
    ));
    s.apply(
        &[
            claim("standard"),
            deployment("picky", IDLE, "nodeSelector: {}"),
            deployment("greedy", &format!("{IDLE}, resources: {{limits: {{}}}}"), ""),
        ]
        .concat(),
    );
    until_cured(&s);
    s.until_prints("kubectl get deploy,sts -o jsonpath={..readyReplicas}", "1 1 1 1");
    assert_eq!(s.sh("kubectl get widgets.$NS.example -o name"), "");
}

#[test]
fn pods_that_wait_for_what_never_comes() {
    let s = Story::new("fix-waits");
    let member = "command: [sh, -c, 'until getent hosts bus-1.bus; \
        do echo ERROR cannot reach bus-1.bus; sleep 1; done; exec python3 -m http.server 8081'],
        readinessProbe: {tcpSocket: {port: 8081}, periodSeconds: 1}";
    let bus = |policy: &str| {
        let fields = format!("replicas: 2, serviceName: bus, podManagementPolicy: {policy},");
        workload("StatefulSet", "bus", member, "")
            .replace("selector:", &format!("{fields} selector:"))
    };
    let peers = "---\n{apiVersion: v1, kind: Service, metadata: {name: bus},
        spec: {clusterIP: None, publishNotReadyAddresses: true, selector: {app: bus}}}\n";
    let waiter = format!("initContainers: [{{name: wait, image: '{SLURM_24_11}', {IDLE}}}]");
    let seed = hook("shop-seed", "post-install", "command: [sh, -c, 'ls /schema.sql || true']");
    s.apply(&[&bus("OrderedReady"), peers, &deployment("shop", IDLE, &waiter), &seed].concat());
    let expected: [(_, _, &[_]); 2] = [
        ("ordered-start", "bus", &["bus-1.bus", "--cascade=orphan"]),
        ("job-hid-failure", "shop", &["shop-seed", "/schema.sql"]),
    ];
    findings(&s, "", &expected);

    let pod = s.uid("pod/bus-0");
    s.sh("kubectl delete sts bus --cascade=orphan");
    s.apply(&bus("Parallel"));
    s.until_prints("kubectl get sts bus -o jsonpath={..readyReplicas}", "2");
    assert_eq!(s.uid("pod/bus-0"), pod);
}

#[test]
fn calls_to_pods_that_are_not_ready_yet() {
    let s = Story::new("fix-early");
    let service = |name: &str, more: &str| {
        format!(
            "---\n{{apiVersion: v1, kind: Service, metadata: {{name: {name}}},
             spec: {{selector: {{app: {name}}}, ports: [{{port: 8081}}], {more}}}}}\n"
        )
    };
    let server = |first: &str| {
        format!(
            "command: [sh, -c, '{first}; exec python3 -m http.server 8081'],
             readinessProbe: {{tcpSocket: {{port: 8081}}, periodSeconds: 1}}"
        )
    };
    let seeks = "until getent hosts grid; do echo no member is at grid; sleep 1; done";
    let calls = "command: [sh, -c, 'timeout 3 bash -c \"echo > /dev/tcp/late/8081\" \
        || ! echo ERROR late:8081 connection refused']";
    let setup = hook("setup", "post-install", calls);
    let grid = [service("grid", "clusterIP: None"), deployment("grid", &server(seeks), "")];
    s.apply(&[grid.concat(), service("late", ""), setup.clone()].concat());
    s.sh("kubectl wait job/setup --for condition=Failed --timeout 120s");
    s.apply(&deployment("late", &server("true"), ""));
    let expected: [(_, _, &[_]); 2] = [
        ("peers-not-published", "grid", &["no member is at grid"]),
        ("called-too-early", "setup", &["late was ready"]),
    ];
    run_commands(&s, &findings(&s, "", &expected));
    s.sh("kubectl delete job setup");
    s.apply(&setup);
    s.sh("kubectl wait job/setup --for condition=Complete --timeout 120s");
    until_cured(&s);
}

/// The record is rewritten to what an install on an older Kubernetes would have left.
#[test]
fn a_release_that_records_a_removed_api() {
    let s = Story::new("fix-removed");
    let budget = "---\napiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata: {name: old}\n\
        spec: {maxUnavailable: 1}\n";
    write_chart(&s, "old", budget);
    s.sh(r#"cd $DIR; helm install old ./old; record=secret/sh.helm.release.v1.old.v1
        release=$(kubectl get $record -o jsonpath={.data.release} | base64 -d | base64 -d | gunzip |
            sed 's#policy/v1#&beta1#' | gzip | base64 -w0 | base64 -w0)
        kubectl patch $record -p "{\"data\": {\"release\": \"$release\"}}""#);
    assert_has(&s.sh("cd $DIR; ! helm upgrade old ./old 2>&1"), &["policy/v1beta1"]);
    let words = ["PodDisruptionBudget of policy/v1beta1", "mapkubeapis"];
    let expected = [("removed-api", "sh.helm.release.v1.old.v1", &words[..])];
    findings(&s, "--save $DIR/saved.yaml", &expected);
    findings(&s, "--dump $DIR/saved.yaml", &expected);
}

/// The operator is a stand-in, which only logs. Every pod is ready.
#[test]
fn an_operator_that_gets_no_answer() {
    let s = Story::new("fix-calls");
    install_crd(&s);
    let logs = |line: &str| {
        format!(
            "command: [sh, -c, 'while sleep 1; do echo ERROR {line}; done'],
             ports: [{{containerPort: 5432}}]"
        )
    };
    let call = format!("Widget w dial tcp db.{}.svc:5432: i/o timeout", s.namespace);
    let operator = deployment(&format!("{}-operator", s.namespace), &logs(&call), "");
    let service = |selector: &str| {
        format!(
            "---\n{{apiVersion: v1, kind: Service, metadata: {{name: db}},
             spec: {{selector: {{{selector}}}, ports: [{{port: 5432}}]}}}}\n"
        )
    };
    let db = deployment("db", &logs("the journal is locked"), "");
    s.apply(&[operator, db, service("app: db, tier: old")].concat());
    s.sh(r#"kubectl apply -f $DIR/widget.yaml
        kubectl patch widgets.$NS.example w --subresource status --type merge -p \
            '{"status": {"conditions": [{"type": "Ready", "status": "False"}]}}'"#);
    findings(&s, "", &[("service-selects-nothing", "db", &["tier=old"])]);

    s.apply(&service("app: db"));
    findings(&s, "", &[("not-ready", "w", &["which it calls", "the journal is locked"])]);
}

#[test]
fn helm_releases_that_are_stuck() {
    let s = Story::new("fix-helm");
    let sidecar = format!("command: ['true']}}, {{name: proxy, image: '{SLURM_24_11}', {IDLE}");
    let refusal = "command: [sh, -c, 'echo FATAL the option allow-removal is off; exit 1']";
    let claim = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: kept-data,
  annotations: {helm.sh/hook: 'pre-install,pre-upgrade'}},
 spec: {storageClassName: shared, accessModes: [ReadWriteMany], resources: {requests: {storage: \
     64Mi}}}}\n";
    let user = deployment(
        "kept",
        IDLE,
        "volumes: [{name: data, persistentVolumeClaim: {claimName: kept-data}}]",
    );
    write_chart(&s, "meshed", &hook("meshed-migrate", "post-install", &sidecar));
    write_chart(&s, "guarded", &hook("guarded-check", "pre-delete", refusal));
    write_chart(&s, "killed", &hook("killed-prepare", "pre-install", IDLE));
    write_chart(&s, "kept", &format!("---\n{claim}{user}"));
    s.sh("cd $DIR; helm install kept ./kept; helm install guarded ./guarded
        ! helm uninstall guarded && ! helm install meshed ./meshed --timeout 3s
        helm install killed ./killed --timeout 10m &> /dev/null & helm=$!
        until kubectl get job killed-prepare &> /dev/null; do sleep 0.3; done
        kill -KILL $helm; kubectl delete job killed-prepare");
    s.until_prints("kubectl get deploy kept -o jsonpath={..readyReplicas}", "1");
    // Helm 3 times out here, and Helm 4 goes on.
    s.sh("cd $DIR; helm upgrade kept ./kept --timeout 3s || true");
    let found = findings(
        &s,
        "",
        &[
            ("hook-sidecar", "meshed-migrate", &["proxy", "post-install", "v1.meshed.v1"]),
            ("container-failed", "guarded-check", &["allow-removal", "`helm rollback guarded 1`"]),
            ("hook-gone", "sh.helm.release.v1.killed.v1", &["killed-prepare"]),
            ("claim-in-use", "kept-data", &["Deployment", "still uses it"]),
        ],
    );
    let volume = s.sh("kubectl get pvc kept-data -o jsonpath={.spec.volumeName}");
    let erase = r#"{"spec": {"persistentVolumeReclaimPolicy": "Delete"}}"#;
    s.afterwards(&format!("kubectl patch pv {volume} -p '{erase}'"));
    run_commands(&s, &found);
    s.sh("cd $DIR; helm rollback guarded 1; kubectl delete job guarded-check; \
        helm upgrade meshed ./meshed
        kubectl delete deploy kept; kubectl wait pvc/kept-data --for delete; \
            helm upgrade kept ./kept");
    s.until_prints(&format!("kubectl get pv {volume} -o jsonpath={{.status.phase}}"), "Released");
    until_cured(&s);
    assert_eq!(s.sh("helm list --deployed -q | xargs"), "guarded kept killed meshed");
    assert_has(&s.sh("kubectl get configmaps -o name"), &["guarded", "killed"]);
}

#[test]
fn admission_that_refuses() {
    let s = Story::new("fix-admission");
    s.enforce("restricted");
    install_crd(&s);
    install_engine(&s);
    run_commands(&s, &findings(&s, "", &[("pod-security", "server", &["hostPath"])]));
    // Not to wait out the ReplicaSet's back-off.
    s.sh("kubectl delete replicasets --all; kubectl rollout status deploy/server");
    register(&s, "Validating", webhook::PATH, "apiGroups: [$NS.example], resources: [widgets]");
    let works = || {
        s.until("the webhook to answer", || {
            s.try_sh("kubectl apply --dry-run=server -f $DIR/widget.yaml")
        })
    };
    works();

    s.sh("kubectl scale deploy/server --replicas 0");
    run_commands(&s, &findings(&s, "", &[("webhook-no-endpoints", "server", &["scaled to zero"])]));
    works();

    // A new certificate from a new authority, which neither the webhook nor the server knows of.
    s.sh("rm $DIR/tls.*");
    write_certificate(&s);
    s.sh(
        "cd $DIR; kubectl create secret generic tls --type kubernetes.io/tls --from-file tls.crt \
        --from-file tls.key --from-file ca.crt=tls.crt --dry-run=client -o yaml | \
        kubectl replace -f -",
    );
    let live = "--live -f $DIR/widget.yaml";
    run_commands(&s, &findings(&s, live, &[("webhook-tls", &s.namespace, &["did not sign"])]));
    run_commands(&s, &findings(&s, live, &[("webhook-tls", "server", &["restart"])]));
    works();

    s.apply(
        "{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: closed},
        spec: {podSelector: {}}}",
    );
    // The sandbox enforces no policy, which a live call would show.
    let dump = "--dump <(kubectl get netpol,deploy,svc -o yaml) --dump <(kubectl get \
        validatingwebhookconfiguration $NS -o yaml)";
    run_commands(&s, &findings(&s, dump, &[("webhook-network-policy", "closed", &["9443"])]));
    assert!(!s.sh(&format!("slurmyard doctor {dump}")).contains("webhook-network-policy"));
}
