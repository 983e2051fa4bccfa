//! `slurmyard restore`: checks first, then the volumes, then the objects, and the SlurmCluster
//! last.
//!
//! Each step finds what an earlier run did, so an interrupted restore is finished by running it
//! again.

mod blueprint;
mod objects;
mod site;
mod source;
mod unlock;
mod volumes;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use slurmyard_api::names::Names;
use slurmyard_api::{labels, time};
use slurmyard_client::kubernetes::{Error, path};
use slurmyard_doctor::printable::printable;
use slurmyard_plan::input::{Key, Kind, data, text};
use slurmyard_view::object::{condition, is_observed};

use self::blueprint::Blueprint;
use self::objects::{Objects, RESTORING};
use self::site::Site;
use self::unlock::Keys;
use super::backup::archive::Archive;
use super::backup::format::{Manifest, Part};
use crate::support::interrupt::unless_interrupted;
use crate::support::target::{Target, program};
use crate::support::{manifest, output, progress};

/// Slurm's default `MaxJobId`.
const MAX_JOB_ID: i64 = 67_043_328;

#[derive(clap::Args)]
pub struct Args {
    /// The backup, or - for standard input. With --claim, a name on it [default there: the newest]
    #[arg(value_name = "BACKUP", required_unless_present = "claim")]
    backup: Option<PathBuf>,
    /// Read it from the PersistentVolumeClaim that a schedule writes to
    #[arg(long, value_name = "NAME")]
    claim: Option<String>,
    /// An image with a shell, to read that claim with [default: the one that the schedule recorded]
    #[arg(long, requires = "claim")]
    image: Option<String>,
    /// A file with the private key that opens it; may be repeated [default:
    /// ~/.config/slurmyard/backup-key.txt, and the cluster's key if its Secret is left]
    #[arg(short, long, value_name = "FILE")]
    identity: Vec<PathBuf>,
    /// Only check that the backup is whole, and say what it holds
    #[arg(long, conflicts_with_all = ["skip", "first_job_id"])]
    check: bool,
    /// Manifests to use in place of the saved ones, as for another registry or StorageClass
    #[arg(short, long = "filename", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Leave out a part, such as one whose volume has survived
    #[arg(long, value_name = "PART", value_delimiter = ',')]
    skip: Vec<Skip>,
    /// Give new jobs no ID below this, by setting FirstJobId
    #[arg(long, value_name = "ID", value_parser = clap::value_parser!(u32).range(1..MAX_JOB_ID))]
    first_job_id: Option<u32>,
    /// How long to wait for each pod, and for the cluster to be Ready
    #[arg(long, value_name = "DURATION", default_value = "10m", value_parser = progress::duration)]
    timeout: time::Duration,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Skip {
    /// The controller's volume stays as it is
    State,
    /// The database's volume stays as it is
    Database,
    /// The cluster gets a new key, so that it cannot disturb an original that still runs
    AuthKey,
}

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    let replacements =
        if args.files.is_empty() { Vec::new() } else { manifest::read_whole(&args.files)? };
    let keys = Keys::read(target, &args.identity)?;
    let local = match args.backup.as_deref().filter(|_| args.claim.is_none()) {
        Some(path) => Some(source::local(path, &keys).await?),
        None => None,
    };
    if let Some(archive) = local.as_ref().filter(|_| args.check) {
        return check(archive, &replacements).map(|()| ExitCode::SUCCESS);
    }
    let site = Site::connect(target, args.timeout).await?;
    let outcome = unless_interrupted(async {
        let mut archive = match local {
            Some(archive) => archive,
            None => {
                let cluster = replacements
                    .iter()
                    .find(|it| it["kind"] == "SlurmCluster")
                    .unwrap_or(&Value::Null);
                let claim = args.claim.as_deref().unwrap_or_default();
                source::on_claim(
                    &site,
                    claim,
                    args.backup.as_deref(),
                    args.image.as_deref(),
                    cluster,
                    &keys,
                )
                .await?
            }
        };
        if args.check {
            check(&archive, &replacements)
        } else {
            restore(&site, args, &mut archive, &replacements).await
        }
    })
    .await;
    site.abandon().await;
    outcome.map(|()| ExitCode::SUCCESS)
}

fn check(archive: &Archive, replacements: &[Value]) -> Result<()> {
    let manifest = &archive.manifest;
    let objects = Objects::new(manifest, &archive.objects, replacements)?;
    let slurm = manifest.slurm_version.iter().map(|version| format!("State of Slurm {version}"));
    let held = objects.others.iter().map(|(key, _)| key.to_string());
    let lacked = manifest.left_out.iter().map(|name| format!("It lacks {name}"));
    let bare = (!archive.is_encrypted).then(|| "It is not encrypted".to_owned());
    let lines: String = slurm
        .chain(held)
        .chain(lacked)
        .chain(bare)
        .map(|line| format!("  {}\n", printable(line)))
        .collect();
    output::print(&format!("The backup is whole: {manifest}\n{lines}"))
}

async fn restore(
    site: &Site,
    args: &Args,
    archive: &mut Archive,
    replacements: &[Value],
) -> Result<()> {
    let manifest = archive.manifest.clone();
    let (key, namespace) = (Kind::SlurmCluster.named(&manifest.cluster), &site.namespace);
    let mut objects = Objects::new(&manifest, &archive.objects, replacements)?;
    output::note(format_args!("Restoring {manifest} into the namespace {namespace}"));
    match site.get(&key).await? {
        Some(live) => ensure!(
            live["metadata"]["annotations"][RESTORING] == manifest.id()
                && live["spec"]["paused"] == true,
            "{key} exists in the namespace {namespace}, and a living cluster is never overwritten: \
             restore into another with -n, or delete it and its claims first"
        ),
        None => make(site, args, archive, &mut objects).await?,
    }
    objects.restore_statuses(site).await?;
    let paused = &objects.cluster["spec"]["paused"];
    let release =
        json!({ "metadata": { "annotations": { RESTORING: null } }, "spec": { "paused": paused } });
    site.kubernetes
        .patch(&site.path(&key), &release)
        .await
        .with_context(|| format!("cannot start {key}"))?;
    if *paused == true {
        return output::print(&format!(
            "{key} is restored. It has spec.paused, so it starts when you unset that.\n"
        ));
    }
    until_ready(site, &key).await?;
    output::print(&format!("{key} is restored and Ready.\n"))
}

async fn make(
    site: &Site,
    args: &Args,
    archive: &mut Archive,
    objects: &mut Objects,
) -> Result<()> {
    let manifest = archive.manifest.clone();
    let key = Kind::SlurmCluster.named(&manifest.cluster);
    let is_wanted =
        |(part, skip): &(Part, Skip)| manifest.origin(*part).is_some() && !args.skip.contains(skip);
    let parts = [(Part::State, Skip::State), (Part::Database, Skip::Database)];
    let parts = Vec::from_iter(parts.into_iter().filter(is_wanted).map(|(part, _)| part));
    let has_two_sources = objects.cluster["spec"]["accounting"].is_object()
        && manifest.state.is_some()
        && parts != Part::ALL;
    ensure!(
        !has_two_sources || args.first_job_id.is_some(),
        "the state and the accounting database will not both come from this backup, so new jobs \
         could get IDs that the database has. Add --first-job-id with a number above `SELECT \
         MAX(id_job) FROM {}_job_table`, and see that no other cluster of this name uses that \
         database",
        manifest.cluster
    );
    args.first_job_id.into_iter().for_each(|id| objects.set_first_job_id(id));
    if args.skip.contains(&Skip::AuthKey) || original_may_run(site, &manifest).await? {
        withhold_auth_key(site, &manifest, objects).await?;
    }

    let cluster = objects.paused_cluster(&manifest);
    site.try_out(&key, &cluster).await?;
    let is_for_pulling =
        |(_, object): &&(Key, Value)| text(&object["type"]).starts_with("kubernetes.io/docker");
    let (pull_secrets, rest): (Vec<_>, Vec<_>) =
        objects.missing(site).await?.into_iter().partition(is_for_pulling);
    let blueprint =
        Blueprint::new(&manifest, &objects.cluster, &site.namespace, site.annotations().await?);
    warn_of_gaps(&manifest, &objects.cluster, &blueprint);
    until_old_pods_are_gone(site, &manifest).await?;

    objects::create(site, &pull_secrets).await?;
    for (part, pod) in volumes::prepare(site, &manifest, &blueprint, &parts).await? {
        let filled = volumes::fill(site, archive, part, &pod).await;
        filled.with_context(|| {
            format!("cannot restore {part}; run this again once that is mended")
        })?;
    }
    site.close().await?;
    objects::create(site, &rest).await?;
    site.create(&key, &cluster).await.map(drop)
}

async fn original_may_run(site: &Site, manifest: &Manifest) -> Result<bool> {
    match site
        .kubernetes
        .get(&path(&manifest.namespace, &Kind::SlurmCluster.named(&manifest.cluster)))
        .await
    {
        Err(Error { code: Some(403), .. }) => Ok(true),
        original => Ok(original?.is_some()),
    }
}

/// The state has the addresses of the original's workers. With its key too, the copy would end
/// their jobs.
async fn withhold_auth_key(site: &Site, manifest: &Manifest, objects: &mut Objects) -> Result<()> {
    let key = Kind::Secret.named(Names { cluster: &manifest.cluster }.auth_key());
    let danger = "the original cluster may still run, and a copy with its key would end its jobs";
    ensure!(
        objects.cluster["spec"]["keys"]["auth"].is_null(),
        "{danger}: with -f, give the SlurmCluster no keys.auth"
    );
    let saved = objects.others.extract_if(.., |(other, _)| *other == key).next();
    let both = site.get(&key).await?.zip(saved);
    ensure!(
        both.is_none_or(|(live, (_, saved))| data(&live) != data(&saved)),
        "{danger}: delete {key} here"
    );
    output::note(format_args!("{key} is made anew, as {danger}"));
    Ok(())
}

fn warn_of_gaps(manifest: &Manifest, cluster: &Value, blueprint: &Blueprint) {
    for name in &manifest.left_out {
        output::warn(printable(format!("the backup lacks {name}: make it yourself")));
    }
    let before = manifest.state.as_ref().and_then(|origin| origin.run_as_user);
    let now = blueprint
        .volume(Part::State)
        .and_then(|it| it.pod["securityContext"]["runAsUser"].as_i64());
    if let Some((before, now)) = before.zip(now)
        && before != now
        && cluster["spec"]["security"] == "Restricted"
    {
        output::warn(format_args!(
            "the queued jobs are UID {before}'s, and only {now} can run any here: submit them again"
        ));
    }
}

async fn until_old_pods_are_gone(site: &Site, manifest: &Manifest) -> Result<()> {
    let selector = format!("{}={}", labels::CLUSTER, manifest.cluster);
    let (query, wait) =
        (format!("{}?labelSelector={selector}", site.collection(Kind::Pod)), site.wait());
    while !site.kubernetes.list(&query).await.context("cannot list pods")?.is_empty() {
        wait.pause(
            "the deleted cluster's pods to end",
            &format!("see `kubectl get pods -l {selector}`"),
        )
        .await?;
    }
    Ok(())
}

async fn until_ready(site: &Site, key: &Key) -> Result<()> {
    let advice = format!(
        "the restore is complete, and `{} status -n {}` shows the rest",
        program(),
        site.namespace
    );
    let wait = site.wait();
    loop {
        let cluster = site.get(key).await?.with_context(|| format!("{key} has been deleted"))?;
        let ready = condition(&cluster, "Ready");
        if is_observed(&cluster) && ready["status"] == "True" {
            return Ok(());
        }
        wait.pause(&format!("{key} to be Ready ({})", printable(text(&ready["message"]))), &advice)
            .await?;
    }
}
