//! Real failures of another operator's install: the doctor names each, its fix is applied, and the
//! install succeeds. They run alone, because `--fix` mends the whole cluster.

use serde_json::Value;
use slurmyard_e2e::{SLURM_24_11, Story, assert_has, webhook};

const WIDGET: &str = "kubectl apply -f $DIR/widget.yaml";

/// Applies a manifest, with the shell's variables and commands expanded.
pub fn apply(s: &Story, manifest: &str) {
    s.sh(&format!("kubectl apply -f - <<END\n{manifest}\nEND"));
}

pub fn install_crd(s: &Story) {
    s.afterwards("kubectl delete crd widgets.$NS.example");
    apply(
        s,
        "apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.$NS.example}
spec:
  group: $NS.example
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions: [{name: v1, served: true, storage: true, subresources: {status: {}}, schema: \
      {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]",
    );
    s.sh("printf 'apiVersion: %s/v1\\nkind: Widget\\nmetadata: {name: w}\\n' $NS.example > \
        $DIR/widget.yaml");
    // Discovery follows `Established`, and `kubectl wait` fails on a CRD that has no conditions
    // yet.
    s.until("widgets to be served", || s.try_sh("kubectl get widgets.$NS.example"));
}

/// A Deployment named `server` that runs a script, with the sandbox's kubectl and the policy engine
/// at hand.
fn install_server(s: &Story, script: &str, more: &str) {
    let engine = env!("CARGO_BIN_EXE_policy-engine");
    s.try_with("kubectl create configmap script --from-file=run=/dev/stdin", script)
        .expect("a ConfigMap");
    apply(
        s,
        &format!(
            "apiVersion: apps/v1
kind: Deployment
metadata: {{name: server}}
spec:
  selector: {{matchLabels: {{app: server}}}}
  template:
    metadata: {{labels: {{app: server}}}}
    spec:
      terminationGracePeriodSeconds: 0
      volumes:
        - {{name: script, configMap: {{name: script}}}}
        - {{name: tls, secret: {{secretName: tls, optional: true}}}}
        - {{name: engine, hostPath: {{path: '{engine}'}}}}
        - {{name: kubectl, hostPath: {{path: '$(realpath $(command -v kubectl))'}}}}
      containers:
        - name: server
          image: {SLURM_24_11}
          command: [bash, /script/run]
          env: [{{name: NS, value: $NS}}]
          volumeMounts: [{{name: script, mountPath: /script}}, {{name: tls, mountPath: /tls}}, \
              {{name: engine, mountPath: /bin/engine}}, {{name: kubectl, mountPath: /bin/kubectl}}]
          {more}"
        ),
    );
}

/// Once for a story, so that a reinstall has the certificate that the webhook trusts.
pub fn write_certificate(s: &Story) {
    if !s.folder().join("tls.crt").exists() {
        let (certificate, key) = webhook::identity(&format!("hooks.{}.svc", s.namespace));
        for (file, content) in [("tls.crt", certificate), ("tls.key", key)] {
            std::fs::write(s.folder().join(file), content).expect("a writable folder");
        }
    }
}

pub fn install_engine(s: &Story) {
    write_certificate(s);
    s.sh("kubectl create secret tls tls --cert $DIR/tls.crt --key $DIR/tls.key");
    install_server(
        s,
        "kubectl api-resources -o name | exec engine",
        "readinessProbe: {tcpSocket: {port: 9443}, periodSeconds: 1}",
    );
    s.sh("kubectl expose deploy/server --name hooks --port 443 --target-port 9443");
}

/// A fail-closed webhook, for this story's namespace only.
pub fn register(s: &Story, kind: &str, path: &str, rule: &str) {
    s.afterwards(&format!("kubectl delete {kind}WebhookConfiguration $NS --ignore-not-found"));
    apply(
        s,
        &format!(
            "apiVersion: admissionregistration.k8s.io/v1
kind: {kind}WebhookConfiguration
metadata: {{name: $NS}}
webhooks:
  - name: {}.example.com
    clientConfig: {{service: {{namespace: $NS, name: hooks, path: {path}}}, caBundle: \
        $(base64 -w0 $DIR/tls.crt)}}
    rules: [{{apiVersions: ['*'], operations: [CREATE], {rule}}}]
    namespaceSelector: {{matchLabels: {{kubernetes.io/metadata.name: $NS}}}}
    sideEffects: None
    admissionReviewVersions: [v1]",
            kind.to_lowercase()
        ),
    );
}

fn until_refused(s: &Story, words: &str) {
    s.until(words, || {
        s.try_sh(&format!("{WIDGET} --dry-run=server"))
            .err()
            .filter(|error| error.contains(words))
            .ok_or_else(String::new)
    });
}

/// Waits until the doctor's only error is this one, and returns it.
fn diagnosis(s: &Story, arguments: &str, rule: &str, kind: &str) -> Value {
    s.until(rule, || {
        let output = s.sh(&format!("slurmyard doctor {arguments} -o json || [ $? = 1 ]"));
        let report: Value = serde_json::from_str(&output).expect("JSON");
        let errors: Vec<_> = report["findings"]
            .as_array()
            .into_iter()
            .flatten()
            .filter(|finding| finding["severity"] == "error")
            .collect();
        match errors[..] {
            [error] if error["rule"] == rule && error["object"]["kind"] == kind => {
                Ok(error.clone())
            }
            _ => Err(output),
        }
    })
}

#[test]
fn alone_a_leftover_webhook_answers_404() {
    let s = Story::alone_in_a_clean_sandbox("gone");
    install_crd(&s);
    install_engine(&s);
    s.sh("kubectl rollout status deploy/server");
    register(&s, "Validating", webhook::PATH, "apiGroups: [$NS.example], resources: [widgets]");
    register(&s, "Mutating", "/mutate", "apiGroups: [$NS.example], resources: [widgets]");
    until_refused(&s, "the server could not find the requested resource");
    diagnosis(&s, "--save $DIR/saved.yaml", "webhook-path-gone", "MutatingWebhookConfiguration");

    // What was saved gives the same finding, and has the certificate without its key.
    diagnosis(&s, "--dump $DIR/saved.yaml", "webhook-path-gone", "MutatingWebhookConfiguration");
    let saved = s.sh("cat $DIR/saved.yaml");
    assert!(
        saved.contains("tls.crt")
            && !saved.replace('"', "").contains("tls.key:")
            && !saved.contains(&s.sh("base64 -w0 $DIR/tls.key | cut -c40-90"))
    );

    assert_has(
        &s.try_sh("slurmyard doctor --fix").unwrap_err(),
        &["kubectl delete", "add --yes", "exit status: 2"],
    );
    s.sh("cd $DIR; slurmyard doctor --fix --yes");
    s.until("the install to succeed", || s.try_sh(WIDGET));
    s.sh("kubectl get validatingwebhookconfiguration $NS; kubectl create --dry-run=server -f \
        $DIR/slurmyard-backup-*; slurmyard doctor");

    // An aggregated API can be left over too.
    s.afterwards("kubectl delete apiservice v1.gone.$NS.example --ignore-not-found");
    apply(
        &s,
        "apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.gone.$NS.example}
spec: {group: gone.$NS.example, version: v1, groupPriorityMinimum: 100, versionPriority: 1,
  service: {namespace: $NS, name: uninstalled}}",
    );
    let finding = diagnosis(&s, "", "api-service-down", "APIService");
    s.sh(finding["fix"]["commands"][0].as_str().unwrap());
    s.until("discovery to work", || s.try_sh("kubectl api-resources && slurmyard doctor"));
}

#[test]
fn alone_a_call_tells_a_dead_server_from_a_tls_fault() {
    let s = Story::alone_in_a_clean_sandbox("probe");
    let plain_http = r#"perl -MIO::Socket::INET -e \
        '$s = IO::Socket::INET->new(LocalPort => 8080, Listen => 9);
        while ($c = $s->accept) { sysread $c, $_, 9999;
            print $c "HTTP/1.1 400 No\r\n\r\n"; close $c }'"#;
    install_server(&s, plain_http, "");
    s.sh("kubectl rollout status deploy/server; kubectl expose deploy/server --name hooks --port \
        443 --target-port 9443");
    write_certificate(&s);
    register(&s, "Validating", webhook::PATH, "apiGroups: [$NS.example], resources: [widgets]");

    for (port, cause) in [(9443, "does not listen there"), (8080, "does not speak TLS there")] {
        s.sh(&format!(
            r#"kubectl patch service hooks -p \
                    '{{"spec": {{"ports": [{{"port": 443, "targetPort": {port}}}]}}}}'"#
        ));
        s.until(cause, || {
            let message =
                diagnosis(&s, "", "webhook-unreachable", "Deployment")["message"].to_string();
            if message.contains(cause) { Ok(()) } else { Err(message) }
        });
    }
}

#[test]
fn alone_a_reinstall_deadlocks_on_its_own_webhook() {
    let s = Story::alone_in_a_clean_sandbox("deadlock");
    install_engine(&s);
    s.sh("kubectl rollout status deploy/server");
    register(&s, "Mutating", webhook::PATH, "apiGroups: [''], resources: [pods]");
    s.sh("kubectl delete namespace $NS; kubectl create namespace $NS");
    install_engine(&s);
    s.sh(&format!(
        "for name in a b c; do kubectl create deployment $name --image {SLURM_24_11} -- \
        timeout 600 tail -f; done"
    ));

    let finding = s.until("every workload to be a victim", || {
        Some(diagnosis(&s, "", "webhook-deadlock", "MutatingWebhookConfiguration"))
            .filter(|finding| finding["affected"].as_array().unwrap().len() == 4)
            .ok_or_else(String::new)
    });
    assert_eq!(s.sh("kubectl get pods -o name"), "");
    s.sh(finding["fix"]["commands"][0].as_str().unwrap());
    s.sh(
        "kubectl wait deployments --all --for condition=Available --timeout 100s; slurmyard doctor",
    );
}

#[test]
fn alone_a_policy_engine_has_a_stale_cache() {
    let s = Story::alone_in_a_clean_sandbox("stale");
    install_engine(&s);
    s.sh("kubectl rollout status deploy/server");
    register(&s, "Validating", webhook::PATH, "apiGroups: [$NS.example], resources: ['*']");
    install_crd(&s);
    until_refused(&s, "resource widgets not found in group");

    diagnosis(&s, "--live -f $DIR/widget.yaml", "stale-discovery", "Deployment");
    assert_eq!(s.sh("kubectl get widgets.$NS.example -o name"), "", "the dry run stored something");
    s.sh("cd $DIR; slurmyard doctor --live -f widget.yaml --fix --yes");
    s.until("the install to succeed", || s.try_sh(WIDGET));
}

#[test]
fn alone_an_operator_lacks_the_right_on_finalizers() {
    let s = Story::alone_in_a_clean_sandbox("finalizers");
    install_crd(&s);
    s.sh(WIDGET);
    s.sh("kubectl create role widgets --verb get,list,watch,update,patch --resource \
        widgets.$NS.example,widgets.$NS.example/status
          kubectl create role children --verb create,get --resource configmaps
          for role in widgets children; do kubectl create rolebinding $role --role $role \
              --serviceaccount $NS:default; done");
    let operator = r#"
        uid=$(kubectl get widget w -o jsonpath={.metadata.uid})
        report() {
            kubectl patch widget w --subresource status --type merge -p \
                "{\"status\": {\"conditions\": [{\"type\": \"Ready\",
                \"status\": \"$1\", \"message\": \"${2//\"/}\"}]}}"
        }
        widget="apiVersion: $NS.example/v1, kind: Widget, name: w"
        owner="{$widget, uid: $uid, blockOwnerDeletion: true}"
        child='apiVersion: v1\nkind: ConfigMap\nmetadata: {name: child, ownerReferences: [%s]}'
        until error=$(printf "$child" "$owner" | kubectl create -f - 2>&1); do
            report False "$error"; sleep 1
        done
        report True made; sleep 600"#;
    install_server(&s, operator, "");

    let finding = diagnosis(&s, "", "owner-finalizers", "Role");
    assert_eq!(
        (&finding["object"]["name"], &finding["affected"][0]["kind"]),
        (&"widgets".into(), &"Widget".into())
    );
    s.sh("cd $DIR; slurmyard doctor --fix --yes");
    s.sh("kubectl wait widgets.$NS.example/w --for condition=Ready --timeout 60s; \
        kubectl get configmap child; slurmyard doctor");
}

#[test]
fn has_nothing_to_report_on_slurmyard_itself() {
    let s = Story::new("self");
    for platform in ["", "--platform openshift"] {
        for values in
            ["", "--set 'watchNamespaces={a,b}',deletionProtection.enabled=true,replicas=2"]
        {
            let chart =
                format!("helm template slurmyard charts/slurmyard -n slurmyard-system {values}");
            assert_eq!(
                s.sh(&format!("{chart} | slurmyard doctor -f - {platform}")),
                "Nothing to report."
            );
        }
        let installed = "--dump charts/slurmyard/files/crds --ignore crd-missing";
        for manifests in [
            "examples",
            "<(helm template lab charts/slurmyard-cluster --set nodeSets.cpu.replicas=2)",
        ] {
            assert_has(
                &s.sh(&format!("slurmyard doctor -f {manifests} {installed} {platform}")),
                &["Nothing to report."],
            );
            assert_has(
                &s.sh(&format!("slurmyard doctor -f {manifests} {platform}")),
                &["Nothing to report."],
            );
        }
    }
}

#[test]
fn reports_a_slurm_cluster_that_is_not_ready_from_every_kind_of_dump() {
    let s = Story::new("dumps");
    s.apply(&slurmyard_e2e::node_set("cpu", ""));
    s.until_condition("syn/cpu", "Ready", &["False"]);
    s.sh("kubectl run unpulled --image localhost/nosuch:3");
    s.until_prints("kubectl get pod unpulled -o jsonpath={..waiting.reason} | grep -c Image", "1");
    for dump in ["<(kubectl get slurmyard -o yaml)", "<(kubectl get slurmyard -o json)"] {
        assert_has(
            &s.sh(&format!("slurmyard doctor --dump {dump}")),
            &["warning[not-ready]", "there is no SlurmCluster lab"],
        );
    }
    s.sh("kubectl cluster-info dump --namespaces $NS --output-directory $DIR/folder; \
        kubectl cluster-info dump --namespaces $NS > $DIR/stream");
    for dump in ["folder", "stream"] {
        let output = s.try_sh(&format!("slurmyard doctor --dump $DIR/{dump}")).unwrap_err();
        assert_has(
            &output,
            &["error[image-pull]", "localhost/nosuch:3", "1 error. ", "exit status: 1"],
        );
    }
}
