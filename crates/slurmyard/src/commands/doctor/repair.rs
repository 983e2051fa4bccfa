//! `doctor --fix`: carries out the fixes that are safe.

use std::fs::{DirBuilder, File};
use std::io::{IsTerminal, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use serde_json::json;
use slurmyard_client::kubernetes::Kubernetes;
use slurmyard_doctor::finding::Severity;
use slurmyard_doctor::fix::Step;
use slurmyard_doctor::live::collection;
use slurmyard_doctor::report::Report;

use crate::support::{output, rollout};

/// Returns how many errors were fixed. It speaks on standard error, as standard output has the
/// report.
pub async fn run(kubernetes: &Kubernetes, report: &Report, yes: bool) -> Result<usize> {
    let safe: Vec<_> = report
        .findings
        .iter()
        .filter(|finding| finding.severity == Severity::Error && finding.fix.safe)
        .collect();
    let mut steps: Vec<&Step> = Vec::new();
    for step in safe.iter().flat_map(|finding| &finding.fix.steps) {
        if !steps.contains(&step) {
            steps.push(step);
        }
    }
    if steps.is_empty() {
        output::note("No fix is safe to apply unattended.");
        return Ok(0);
    }
    output::note("\nThese fixes are safe:");
    steps.iter().for_each(|step| output::note(format_args!("  {}", step.command())));
    if !yes && !confirm()? {
        output::note("Nothing was changed.");
        return Ok(0);
    }

    let backups =
        PathBuf::from(format!("slurmyard-backup-{}", Timestamp::now().strftime("%Y%m%d-%H%M%S")));
    DirBuilder::new()
        .mode(0o700)
        .create(&backups)
        .with_context(|| format!("cannot make {}, so nothing was changed", backups.display()))?;
    output::note(format_args!("Each object's previous YAML goes to {}/", backups.display()));
    for (number, step) in steps.iter().enumerate() {
        carry_out(kubernetes, step, &backups, number + 1)
            .await
            .with_context(|| format!("stopped at: {}", step.command()))?;
    }
    output::note("Done. Run the install again, or wait for it to retry.");
    Ok(safe.len())
}

fn confirm() -> Result<bool> {
    ensure!(
        std::io::stdin().is_terminal(),
        "there is no terminal to ask on: add --yes to apply these fixes"
    );
    eprint!("Apply them? [y/N] ");
    let mut answer = String::new();
    std::io::stdin().read_line(&mut answer)?;
    Ok(["y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}

async fn carry_out(
    kubernetes: &Kubernetes,
    step: &Step,
    backups: &Path,
    number: usize,
) -> Result<()> {
    let (Step::Delete(target) | Step::Patch(target, _)) = step else { return Ok(()) };
    let path = format!(
        "{}/{}",
        collection(&target.api_version, &target.namespace, &target.plural),
        target.name
    );
    let Some(mut object) = kubernetes.get(&path).await? else { return Ok(()) };

    // Without these, `kubectl replace` or `kubectl create` takes the file as it is.
    let uid = object["metadata"]["uid"].clone();
    for field in ["managedFields", "resourceVersion", "uid"] {
        object["metadata"].as_object_mut().map(|metadata| metadata.remove(field));
    }
    let mut backup = File::create_new(
        backups.join(format!("{number:02}-{}-{}.yaml", target.plural, target.name)),
    )?;
    backup.write_all(serde_saphyr::to_string(&object)?.as_bytes())?;
    backup.sync_all()?;

    match step {
        Step::Patch(_, patch) => {
            kubernetes.patch(&path, patch).await?;
            if patch["spec"]["template"].is_object() {
                rollout::wait(kubernetes, &path).await?;
            }
        }
        _ => _ = kubernetes.delete(&path, &json!({ "preconditions": { "uid": uid } })).await?,
    }
    Ok(())
}
