//! The doctor against a folder of labelled cases and other projects' manifests, which is not part
//! of this project.
//!
//! `cases/*/` and `open-cases/*/` each have `case.json`, as those in `crates/doctor/cases` do, and
//! `faulty/` and `healthy/`, each with `apply.yaml`, `dump.yaml` or both. `manifests/healthy/` and
//! `manifests/faulty/` have upstream releases.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::cargo::{self, Profile};
use crate::files;
use crate::json::items;

const MAX_WARNINGS: usize = 3;

/// The doctor's arguments in `manifests/faulty`, and the rule that must report.
const KNOWN_FAULTS: [(&str, &str); 9] = [
    ("-f kfserving-0.2.0.yaml", "role-missing"),
    ("-f kfserving-0.3.0.yaml", "webhook-deadlock"),
    ("-f kruise-1.5.2-no-namespace.yaml", "webhook-deadlock"),
    ("-f kserve-0.8.0-rc0.yaml", "crd-missing"),
    ("-f kserve-0.8.0-rc0.yaml", "crd-conversion"),
    (
        "-f scylla-operator-1.3.0.yaml -f scylla-cluster-1.3.0.yaml --platform openshift",
        "owner-finalizers",
    ),
    (
        "-f slinky-slurm-operator-1.0.0.yaml -f slinky-slurm-1.0.0.yaml --dump \
         slinky-slurm-operator-0.4.1.yaml",
        "webhook-leftover",
    ),
    ("-f soperator-slurm-cluster-pr2228-dangling-DERIVED.yaml", "dangling-reference"),
    (
        "-f soperator-slurm-cluster-pr2228-dangling-DERIVED.yaml --dump \
         soperator-slurm-cluster-pr2228-base.yaml",
        "dangling-reference",
    ),
];

fn has(text: &Value, words: &Value) -> bool {
    words
        .as_str()
        .is_some_and(|words| text.to_string().to_lowercase().contains(&words.to_lowercase()))
}

pub fn run(corpus: &Path) -> Result<()> {
    let built = cargo::build_binaries(Profile::Dev)?;
    let doctor = |folder: &Path, arguments: &str| -> Result<Vec<Value>> {
        let mut command = Command::new(built.get("slurmyard")?);
        let output = command
            .args(["doctor", "-o", "json"])
            .args(arguments.split_whitespace())
            .current_dir(folder)
            .output()?;
        let report: Value = serde_json::from_slice(&output.stdout)
            .with_context(|| String::from_utf8_lossy(&output.stderr).into_owned())?;
        Ok(items(&report["findings"])
            .iter()
            .filter(|finding| finding["severity"] != "note")
            .cloned()
            .collect())
    };
    let (mut passed, mut failed) = (0, 0);
    let mut judge = |what: &dyn std::fmt::Display, holds: bool, findings: &[Value]| {
        *(if holds { &mut passed } else { &mut failed }) += 1;
        if !holds {
            eprintln!("FAILED {what}: {:#}", Value::from(findings));
        }
    };
    let has_no_error =
        |findings: &[Value]| findings.iter().all(|finding| finding["severity"] != "error");

    let cases = [files::list(&corpus.join("cases"))?, files::list(&corpus.join("open-cases"))?];
    for case in cases.iter().flatten().filter(|case| case.is_dir()) {
        let labels: Value = serde_json::from_str(&files::read(case.join("case.json"))?)?;
        let is_culprit = |finding: &Value| {
            items(&labels["culprits"]).iter().any(|culprit| {
                ["kind", "name"].iter().all(|field| culprit[field] == finding["object"][field])
            }) && (labels["mentions"].is_null() || finding["severity"] == "error")
                && items(&labels["mentions"]).iter().all(|words| has(finding, words))
        };
        let harms =
            |finding: &Value| items(&labels["forbids"]).iter().any(|it| has(&finding["fix"], it));
        for side in [case.join("faulty"), case.join("healthy")] {
            let inputs = [("-f", "apply.yaml"), ("--dump", "dump.yaml")]
                .into_iter()
                .filter(|(_, file)| side.join(file).exists());
            let arguments =
                inputs.chain(labels["platform"].as_str().map(|platform| ("--platform", platform)));
            let findings = doctor(
                &side,
                &arguments.map(|(flag, value)| format!("{flag} {value} ")).collect::<String>(),
            )?;
            judge(
                &side.display(),
                if side.ends_with("faulty") {
                    findings.iter().any(is_culprit) && !findings.iter().any(harms)
                } else {
                    has_no_error(&findings)
                },
                &findings,
            );
        }
    }
    let healthy = corpus.join("manifests/healthy");
    for file in files::list(&healthy)? {
        let findings =
            doctor(&healthy, &format!("-f {}", file.file_name().unwrap_or_default().display()))?;
        judge(
            &file.display(),
            has_no_error(&findings) && findings.len() <= MAX_WARNINGS,
            &findings,
        );
    }
    for (arguments, rule) in KNOWN_FAULTS {
        let findings = doctor(&corpus.join("manifests/faulty"), arguments)?;
        judge(&arguments, findings.iter().any(|finding| finding["rule"] == rule), &findings);
    }
    println!("corpus: {passed} passed, {failed} failed");
    ensure!(failed == 0, "the doctor misjudges the corpus");
    Ok(())
}
