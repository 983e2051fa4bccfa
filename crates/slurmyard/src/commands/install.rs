//! `slurmyard install`: the doctor's check, then the chart's manifests from inside this binary,
//! then a wait.

pub mod release;

use std::process::ExitCode;

use anyhow::{Context, Result};
use serde_json::json;
use slurmyard_doctor::finding::Severity;
use slurmyard_doctor::load::Input;
use slurmyard_doctor::report::Report;
use slurmyard_doctor::{Options, diagnose, live};

use self::release::Release;
use super::doctor;
use crate::support::target::Target;
use crate::support::{output, rollout};

#[derive(clap::Args)]
pub struct Args {
    /// Where `cargo xtask images --registry` pushed the images
    #[arg(long)]
    registry: String,
    /// The operator image's tag
    #[arg(long, default_value = env!("CARGO_PKG_VERSION"))]
    tag: String,
    /// Keep the operator and Slurm's pods on such Nodes, if the images are of only one kind
    #[arg(long, value_parser = ["amd64", "arm64"])]
    architecture: Option<String>,
    /// Install even if the doctor finds an error in the way
    #[arg(long)]
    force: bool,
}

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    let (kubernetes, _) = target.connect().await?;
    let mut release = Release::new(target.namespace.as_deref(), &args.registry, &args.tag)?;
    if let Some(architecture) = &args.architecture {
        release.keep_to(architecture);
    }
    release.refuse_if_helms(&kubernetes).await?;

    output::note("Checking the cluster");
    let (mut manifests, options) = (Input::default(), Options::default());
    manifests.add("slurmyard", json!(release.objects).to_string().into_bytes());
    let cluster = live::survey(&kubernetes.client, Some(&manifests), &options).await?;
    // What is wrong elsewhere in the cluster is not this command's business.
    let is_ours = |id: &slurmyard_doctor::object::Id| {
        release.objects.iter().any(|object| {
            object["kind"] == *id.kind
                && object["metadata"]["name"] == *id.name
                && object["metadata"]["namespace"].as_str().unwrap_or_default() == id.namespace
        })
    };
    let mut findings = diagnose(Some(&manifests), Some(&cluster), &options).findings;
    findings.retain(|finding| is_ours(&finding.object) || finding.affected.iter().any(is_ours));
    findings.iter_mut().for_each(|finding| finding.location = None);
    let report = Report { findings, ..Report::default() };
    if !report.findings.is_empty() {
        output::print(&doctor::as_text(&report))?;
    }
    if report.count(Severity::Error) > 0 && !args.force {
        output::note("Nothing was installed. Apply the fix, or add --force.");
        return Ok(ExitCode::FAILURE);
    }

    output::note(format_args!("Installing into namespace {}", release.namespace));
    for object in &release.objects {
        let path = release::path(object);
        // A namespace that is there may be somebody's, with labels of its own.
        if object["kind"] != "Namespace" || kubernetes.get(&path).await?.is_none() {
            kubernetes.apply(&path, object).await.with_context(|| {
                format!(
                    "cannot apply {}; run this again once that is mended",
                    release::describe(object)
                )
            })?;
        }
    }
    output::note("Waiting for the operator");
    rollout::wait(&kubernetes, &release.deployment())
        .await
        .context("the operator is installed, and not running")?;
    output::print("Slurmyard is ready. Apply a SlurmCluster and a SlurmNodeSet to run jobs.\n")?;
    Ok(ExitCode::SUCCESS)
}
