//! The doctor against stuck installs that were rebuilt from public reports. The
//! README in `cases` describes them.

use std::fs;
use std::path::Path;

use crate::load::Input;
use crate::{Options, diagnose, dump};
use serde_json::{Value, json};

fn errors(text: Vec<u8>, labels: &Value) -> Vec<Value> {
    let mut input = Input::default();
    input.add("dump.yaml", text);
    assert!(input.problems.is_empty(), "{:?}", input.problems);
    let now = "2026-12-30T14:20:00Z".parse().ok();
    let options =
        Options { openshift: labels["platform"] == "openshift", now, ..Options::default() };
    let findings = json!(diagnose(None, Some(&input), &options).findings);
    findings.as_array().unwrap().iter().filter(|it| it["severity"] == "error").cloned().collect()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn has(text: &Value, words: &Value) -> bool {
    let text = text.to_string().replace("\\\"", "\"").to_lowercase();
    words.as_str().is_some_and(|words| text.contains(&words.to_lowercase()))
}

/// What is wrong with the doctor's diagnoses of one case.
fn mistakes(case: &Path) -> Vec<String> {
    let read = |file: &str| fs::read(case.join(file)).unwrap();
    let labels: Value = serde_json::from_slice(&read("case.json")).unwrap();
    let is_right = |finding: &Value| {
        let is_it =
            |it: &Value| ["kind", "name"].iter().all(|key| it[key] == finding["object"][key]);
        list(&labels["culprits"]).iter().any(is_it)
            && list(&labels["mentions"]).iter().all(|it| has(finding, it))
    };
    let harms =
        |finding: &Value| list(&labels["forbids"]).iter().any(|it| has(&finding["fix"], it));
    let (mut original, mut wrong) = (Input::default(), Vec::new());
    original.add("dump.yaml", read("faulty/dump.yaml"));
    let saved = dump::redacted(&original).unwrap().into_bytes();
    for (form, text) in [("as it is", read("faulty/dump.yaml")), ("saved", saved)] {
        let found = errors(text, &labels);
        let is_as_labelled = found.iter().any(is_right) == labels["unsolved"].is_null();
        if found.is_empty() || !is_as_labelled || found.iter().any(harms) {
            wrong.push(format!("{}, {form}: {:#}", case.display(), json!(found)));
        }
    }
    let alarms = errors(read("healthy/dump.yaml"), &labels);
    wrong.extend(alarms.iter().map(|it| format!("{}, healthy: {it:#}", case.display())));
    wrong
}

#[test]
fn each_cause_is_named_with_a_harmless_fix_and_no_healthy_twin_has_an_error() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("cases");
    let cases = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let cases = Vec::from_iter(cases.filter(|case| case.is_dir()));
    let wrong = std::thread::scope(|scope| {
        let parts = Vec::from_iter(cases.chunks(50).map(|part| {
            scope.spawn(|| Vec::from_iter(part.iter().flat_map(|case| mistakes(case))))
        }));
        Vec::from_iter(parts.into_iter().flat_map(|part| part.join().unwrap()))
    });
    let count = cases.len();
    assert!(count >= 300 && wrong.is_empty(), "{count} cases:\n{}", wrong.join("\n"));
}
