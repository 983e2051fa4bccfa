//! `slurmyard doctor`: why an operator's install is stuck, and the smallest fix.

mod repair;

use std::io::Write;
use std::os::unix::fs::OpenOptionsExt;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use slurmyard_doctor::finding::Severity;
use slurmyard_doctor::load::Input;
use slurmyard_doctor::report::{Report, sarif, text};
use slurmyard_doctor::{Options, diagnose, dump, live, rules};

use crate::support::target::Target;
use crate::support::{manifest, output};

#[derive(clap::Args)]
pub struct Args {
    /// Manifests that are about to be applied: a file, a folder, or - for standard input; may be
    /// repeated
    #[arg(short, long = "filename", value_name = "PATH")]
    files: Vec<PathBuf>,
    /// A cluster's state, from `kubectl get -o yaml|json` or `kubectl cluster-info dump`; may be
    /// repeated
    #[arg(long, value_name = "PATH", conflicts_with = "live")]
    dump: Vec<PathBuf>,
    /// Check the manifests against the live cluster
    #[arg(long)]
    live: bool,
    /// Check as for this platform, even if the input does not show it
    #[arg(long, value_enum)]
    platform: Option<Platform>,
    /// Leave out a rule; may be repeated
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    ignore: Vec<String>,
    /// Print a rule's page
    #[arg(long, value_name = "RULE")]
    explain: Option<String>,
    /// Write the cluster's state to a file, without secret values, for `--dump` and for bug reports
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Apply the fixes that are safe, after showing them, asking, and saving each object's YAML
    #[arg(long, conflicts_with = "dump")]
    fix: bool,
    /// With --fix: do not ask
    #[arg(long, requires = "fix")]
    yes: bool,
    #[arg(short, long, value_enum, default_value_t)]
    output: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Platform {
    Openshift,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Yaml,
    Sarif,
}

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    if let Some(name) = &args.explain {
        let rule = rule(name)?;
        output::print(&format!("{}: {}\n\n{}\n", rule.name, rule.summary, rule.page))?;
        return Ok(ExitCode::SUCCESS);
    }
    args.ignore.iter().try_for_each(|name| rule(name).map(drop))?;
    let is_live = args.live || (args.files.is_empty() && args.dump.is_empty());
    ensure!(is_live || !args.fix, "--fix changes a cluster: add --live");
    ensure!(
        is_live || !args.dump.is_empty() || args.save.is_none(),
        "--save writes a cluster's state: add --live"
    );
    ensure!(
        args.files.iter().chain(&args.dump).filter(|path| *path == "-").count() < 2,
        "standard input can be read only once"
    );

    let read = |paths: &[PathBuf]| (!paths.is_empty()).then(|| manifest::read(paths)).transpose();
    let (manifests, mut cluster) = (read(&args.files)?, read(&args.dump)?);
    let options = Options {
        namespace: target.namespace.clone(),
        openshift: args.platform.is_some(),
        ignore: args.ignore.clone(),
        now: None,
    };
    let (options, kubernetes) = if is_live {
        let (kubernetes, namespace) = target.connect().await?;
        // As kubectl would, objects that name no namespace go to the context's.
        let options = Options { namespace: Some(namespace), ..options };
        cluster = Some(live::survey(&kubernetes.client, manifests.as_ref(), &options).await?);
        (options, Some(kubernetes))
    } else {
        (options, None)
    };

    if let Some((file, cluster)) = args.save.as_ref().zip(cluster.as_ref()) {
        save(file, cluster).with_context(|| format!("cannot write {}", file.display()))?;
        output::note(format_args!(
            "Saved {}. Secret values are left out, but names and messages are not: \
             look through it before you share it.",
            file.display()
        ));
    }
    let report = diagnose(manifests.as_ref(), cluster.as_ref(), &options);
    output::print(&render(&report, args.output)?)?;
    let fixed = match kubernetes.filter(|_| args.fix) {
        Some(kubernetes) => repair::run(&kubernetes, &report, args.yes).await?,
        None => 0,
    };
    // Freeing a large input piece by piece takes longer than checking it.
    std::mem::forget((manifests, cluster));
    Ok(if report.count(Severity::Error) > fixed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn rule(name: &str) -> Result<&'static rules::Rule> {
    let Some(rule) = rules::named(name) else {
        let mut names: Vec<_> = rules::ALL.iter().map(|rule| rule.name).collect();
        names.sort_unstable();
        bail!("there is no rule named {name:?}: choose from {}", names.join(", "));
    };
    Ok(rule)
}

fn save(file: &PathBuf, cluster: &Input) -> Result<()> {
    let dump = dump::redacted(cluster)?;
    Ok(std::fs::File::options()
        .write(true)
        .create(true)
        .truncate(true)
        .mode(0o600)
        .open(file)?
        .write_all(dump.as_bytes())?)
}

pub fn as_text(report: &Report) -> String {
    text::render(report, console::colors_enabled())
}

fn render(report: &Report, format: Format) -> Result<String> {
    Ok(match format {
        Format::Text => as_text(report),
        Format::Json => serde_json::to_string_pretty(report)? + "\n",
        Format::Yaml => serde_saphyr::to_string(report)?,
        Format::Sarif => format!("{:#}\n", sarif::render(report)),
    })
}
