//! What holds for every rule: one finding for a cause, ignoring, safe output, and caution with
//! partial input.

mod cases;

use crate::diagnose;
use crate::finding::Severity;
use crate::load::Input;
use crate::options::Options;
use crate::report::{Report, sarif, text};
use crate::rules::fixture::*;

fn on_dump(documents: &[&str], options: &Options) -> Report {
    let mut dump = Input::default();
    dump.add(
        "a dump.yaml",
        documents.join("\n---\n").replace("metadata: {name", "metadata: {uid: u, name").into(),
    );
    diagnose(None, Some(&dump), options)
}

fn errors(documents: &[&str]) -> Vec<&'static str> {
    let findings = on_dump(documents, &Options::default()).findings;
    findings
        .iter()
        .filter(|finding| finding.severity == Severity::Error)
        .map(|finding| finding.rule)
        .collect()
}

fn pod_webhook(more: &str) -> String {
    webhook("'', resources: [pods]", more)
}

#[test]
fn thirty_blocked_workloads_are_one_finding() {
    let others = (0..30).map(|n| server(0).replace("server", &format!("app{n}")));
    let documents =
        Vec::from_iter([SERVICE.to_owned(), pod_webhook(""), server(0)].into_iter().chain(others));
    let report =
        on_dump(&Vec::from_iter(documents.iter().map(String::as_str)), &Options::default());
    assert!(
        matches!(
            &report.findings[..],
            [one] if one.rule == "webhook-deadlock" && one.affected.len() == 31
        ),
        "{report:#?}"
    );
}

#[test]
fn a_webhook_matches_as_in_kubernetes() {
    let deadlocks =
        |hook: &str| errors(&[NAMESPACE, SERVICE, hook, &server(0)]).contains(&"webhook-deadlock");
    let condition = |expression: &str| {
        pod_webhook(&format!("matchConditions: [{{name: c, expression: \"{expression}\"}}]"))
    };
    let matching = [
        webhook("'*', resources: ['*/*']", ""),
        webhook("'', resources: [pods], scope: Namespaced", ""),
        pod_webhook("objectSelector: {matchLabels: {app: server}}"),
        condition("!('system:nodes' in request.userInfo.groups)"),
    ];
    let sparing = [
        webhook("'', resources: [pods/exec]", ""),
        webhook("'*', resources: ['*'], scope: Cluster", ""),
        pod_webhook("").replace("CREATE", "DELETE"),
        pod_webhook("failurePolicy: Ignore"),
        pod_webhook("").replace("k8s.io/v1", "k8s.io/v1beta1"),
        pod_webhook(
            "objectSelector: {matchExpressions: [{key: app, operator: NotIn, values: [server]}]}",
        ),
        pod_webhook("namespaceSelector: {matchLabels: {inject: enabled}}"),
        condition("request.namespace != 'op'"),
        condition("!has(object.metadata.labels.app)"),
        // These cannot be known, and so are no error.
        condition("authorizer.group('').resource('pods').check('create').allowed()"),
        condition("not ( CEL"),
    ];
    matching.iter().for_each(|hook| assert!(deadlocks(hook), "{hook}"));
    sparing.iter().for_each(|hook| assert!(!deadlocks(hook), "{hook}"));
}

#[test]
fn what_a_dump_leaves_out_is_no_error() {
    let elsewhere = SERVICE.replace("namespace: op", "namespace: other");
    for rest in ["", NAMESPACE, &server(1), &elsewhere] {
        assert_eq!(errors(&[&webhook(WIDGETS, ""), rest]), [""; 0], "{rest}");
    }
}

#[test]
fn a_webhook_is_not_safe_to_delete_while_its_service_may_only_be_misnamed() {
    let is_safe = |service: &str| {
        on_dump(&[&webhook(WIDGETS, ""), service], &Options::default()).findings[0].fix.safe
    };
    assert!(is_safe(&SERVICE.replace("hooks", "dns")));
    assert!(!is_safe(&SERVICE.replace("hooks", "acme-hooks")));
    let never_called = webhook(WIDGETS, "").replace("rules:", "unused:");
    assert_eq!(errors(&[&never_called, &SERVICE.replace("hooks", "dns")]), [""; 0]);
}

#[test]
fn a_rule_is_ignored_by_flag_or_annotation_and_its_victims_stay_quiet() {
    let (hook, server) = (pod_webhook(""), server(0));
    let options = Options { ignore: vec!["webhook-deadlock".into()], ..Options::default() };
    assert_eq!(on_dump(&[SERVICE, &hook, &server], &options).findings.len(), 0);
    let annotated = hook.replace(
        "{name: guard}",
        "{name: guard, annotations: {doctor.slurmyard.dev/ignore: 'not-ready, webhook-deadlock'}}",
    );
    assert_eq!(errors(&[SERVICE, &annotated, &server]), [""; 0]);
}

#[test]
fn the_input_cannot_reach_the_terminal_or_the_shell() {
    let hook =
        webhook(WIDGETS, "").replace("{name: guard}", r#"{name: "x'; `id` \e[2J\u009b\u202e\n"}"#);
    let report = on_dump(&[&hook, &SERVICE.replace("hooks", "dns")], &Options::default());
    for output in [
        text::render(&report, false),
        serde_json::to_string(&report).unwrap(),
        sarif::render(&report).to_string(),
    ] {
        assert!(
            !output.contains(['\u{1b}', '\u{9b}', '\u{202e}']) && !output.contains(r"\u001b"),
            "{output}"
        );
    }
    let expected = concat!(
        r"kubectl delete 'validatingwebhookconfigurations.admissionregistration.k8s.io",
        r"/x'\''; `id` �[2J�� '"
    );
    assert_eq!(report.findings[0].fix.commands(), [expected]);
}

/// Programs depend on these two shapes.
#[test]
fn json_and_sarif() {
    let report = on_dump(&[SERVICE, &pod_webhook(""), &server(0)], &Options::default());
    let mut both = serde_json::json!({
        "json": report,
        "sarif": sarif::render(&report)["runs"][0]["results"]
    });
    both.sort_all_objects();
    insta::assert_snapshot!(format!("{both:#}"));
}

#[test]
fn a_stuck_object_is_an_error_once_it_has_lasted_whatever_its_kind() {
    let node = "{apiVersion: v1, kind: Node, metadata: {name: only}, status: {conditions: [
 {type: Ready, status: 'True', lastHeartbeatTime: '2026-01-01T12:00:00Z'}]}}";
    let since = |time: &str| {
        let condition = format!(
            "{{type: ShardsAvailable, status: 'False', lastTransitionTime: \
             '2026-01-01T{time}:00Z'}}"
        );
        let widget =
            WIDGET.replace("spec: {size: 1}", &format!("status: {{conditions: [{condition}]}}"));
        Vec::from_iter(
            on_dump(&[node, &widget], &Options::default()).findings.iter().map(|it| it.severity),
        )
    };
    assert_eq!([since("11:00"), since("11:59")], [[Severity::Error], [Severity::Warning]]);
}

#[test]
fn a_chain_is_one_finding_about_its_end() {
    let server = failing_server("", "state: {waiting: {reason: ContainerCreating}}")
        .replacen("namespace: op", "namespace: op, labels: {release: op}", 1)
        .replace(
            " spec: {containers",
            " spec: {volumes: [{persistentVolumeClaim: {claimName: data}}], containers",
        );
    let claim =
        "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: op},
 status: {phase: Pending}}";
    let release = helm_release("timed out").replace("name: app", "name: op");
    let report =
        on_dump(&[&release, &helm_record(1, "failed"), &server, claim], &Options::default());
    let [finding] = &report.findings[..] else { panic!("{report:#?}") };
    let kinds = Vec::from_iter(finding.chain.iter().map(|id| id.kind.as_str()));
    assert_eq!(kinds, ["HelmRelease", "Secret", "Deployment", "PersistentVolumeClaim"]);
}

#[test]
fn a_secret_in_a_log_is_neither_shown_nor_saved() {
    let server = failing_server("env: [{name: DB_PASSWORD, value: hunter2}]", CRASHING);
    let log = log("FATAL hunter2 is refused at postgres://me:hunter3@db/x, token=hunter4");
    let mut dump = Input::default();
    dump.add("f", format!("{server}\n---\n{log}").into());
    let shown = text::render(&diagnose(None, Some(&dump), &Options::default()), false);
    for output in [shown, crate::dump::redacted(&dump).unwrap()] {
        assert!(output.contains("is refused at") && !output.contains("hunter"), "{output}");
    }
}

#[test]
fn a_crd_stays_in_its_folder_after_an_extra_marker() {
    let other = CRD_V1.replace("idget", "adget");
    let rendered = format!(
        "---\n# Source: op/crds/all.yaml\n# A licence.\n---\n{other}\n---\n{CRD_V1}\n\
         ---\n# Source: op/templates/widget.yaml\n{WIDGET}"
    );
    let missing = |text: &str| {
        Case::apply([text]).findings(crate::rules::named("crd-missing").unwrap()).len()
    };
    assert_eq!([missing(&rendered), missing(&rendered.replace("/crds/", "/templates/"))], [0, 1]);
}

#[test]
fn a_failed_attempt_is_no_error_once_its_owner_has_come_to_work() {
    let request =
        "{apiVersion: example.com/v1, kind: Request, metadata: {name: first, namespace: op,
  ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: w}]}, status: {conditions: [
 {type: Ready, status: 'False', reason: Failed, lastTransitionTime: '2026-01-02T00:00:00Z'}]}}";
    let with_owner_ready_since = |day: &str| {
        let ready = format!(
            "{{type: Ready, status: 'True', lastTransitionTime: '2026-01-{day}T00:00:00Z'}}"
        );
        errors(&[
            request,
            &WIDGET.replace("spec: {size: 1}", &format!("status: {{conditions: [{ready}]}}")),
        ])
        .len()
    };
    assert_eq!(["01", "03"].map(with_owner_ready_since), [1, 0]);
}
