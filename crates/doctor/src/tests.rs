//! What holds for every rule: one finding for a cause, ignoring, safe output, and caution with
//! partial input.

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
