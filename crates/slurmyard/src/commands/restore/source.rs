//! Getting a backup onto this machine, from a file, a pipe or a schedule's claim.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{IsTerminal, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};
use slurmyard_client::kubernetes::{collection, resource};
use slurmyard_plan::input::Kind;

use super::blueprint::Blueprint;
use super::site::Site;
use super::unlock::Keys;
use crate::commands::backup::archive::Archive;
use crate::commands::backup::format::{Manifest, Part};
use crate::commands::backup::{folder, pod, schedule};
use crate::support::output;

pub async fn local(path: &Path, keys: &Keys<'_>) -> Result<Archive> {
    let open = || {
        if path == "-" {
            ensure!(
                !std::io::stdin().is_terminal(),
                "standard input is a terminal: pipe a backup in"
            );
            return spool(std::io::stdin());
        }
        ensure!(!path.is_dir(), "it is a folder: name one backup in it");
        let file = File::open(path)?;
        if file.metadata()?.is_file() { Ok(file) } else { spool(file) }
    };
    async { keys.open(open()?).await }
        .await
        .with_context(|| format!("cannot use {}", path.display()))
}

/// A backup is read more than once. The file has it as it came, encrypted, and no name, so it goes
/// with this process.
fn scratch() -> Result<File> {
    tempfile::tempfile()
        .context("cannot make a temporary file: set TMPDIR to a folder with room for the backup")
}

fn spool(mut pipe: impl Read) -> Result<File> {
    let mut file = scratch()?;
    std::io::copy(&mut pipe, &mut file)?;
    Ok(file)
}

/// `cluster` is the user's SlurmCluster, if they gave one.
pub async fn on_claim(
    site: &Site,
    claim: &str,
    name: Option<&Path>,
    image: Option<&str>,
    cluster: &Value,
    keys: &Keys<'_>,
) -> Result<Archive> {
    let key = Kind::PersistentVolumeClaim.named(claim);
    ensure!(
        site.get(&key).await?.is_some(),
        "there is no {key} in the namespace {}",
        site.namespace
    );
    let reader = site.open(claim, &model(site, claim, image, cluster).await?).await?;
    let reader = site.until_running(&reader).await?;
    let shell = site.shell(&reader);
    let listing = shell.read(r#"ls "$1""#, &[pod::MOUNT]).await?;
    let names =
        Vec::from_iter(listing.lines().filter(|name| folder::without_ending(name).is_some()));
    let name = choose(&names, name.map(|name| name.to_string_lossy()).as_deref())
        .with_context(|| format!("cannot choose a backup on the claim {claim}"))?;
    output::note(format_args!("The claim has {}\nReading {name}", names.join(", ")));

    let mut file = scratch()?;
    shell
        .pipe(r#"cat "$1/$2""#, &[pod::MOUNT, name], [], |bytes| Ok(file.write_all(bytes)?))
        .await?;
    site.close().await?;
    keys.open(file).await.with_context(|| format!("cannot use {name}"))
}

/// Only the user who wrote the backups can read them: the schedule's, or else Slurm's.
async fn model(site: &Site, claim: &str, image: Option<&str>, cluster: &Value) -> Result<Value> {
    let cron_jobs = collection(&resource("batch/v1", "CronJob"), Some(&site.namespace));
    let schedules =
        site.kubernetes.list(&format!("{cron_jobs}?labelSelector={}", pod::LABEL)).await?;
    let schedule = schedules.iter().find_map(|job| {
        let spec = &job["spec"]["jobTemplate"]["spec"]["template"]["spec"];
        let image = job["metadata"]["annotations"][schedule::READER_IMAGE].as_str();
        (pod::claim(spec) == claim).then(|| (spec.clone(), image))
    });
    let (spec, recorded) = schedule.unzip();
    let image =
        image.or(recorded.flatten()).or(cluster["spec"]["image"].as_str()).with_context(|| {
            format!(
                "no schedule writes to the claim {claim}, so name an image with a shell, \
            such as Slurm's, with --image"
            )
        })?;
    let mut spec = match spec {
        Some(spec) => spec,
        None => {
            let manifest = Manifest { cluster: "reader".into(), ..Manifest::default() };
            let blueprint =
                Blueprint::new(&manifest, cluster, &site.namespace, site.annotations().await?);
            blueprint
                .volume(Part::State)
                .context("the SlurmCluster of -f has no valid controller")?
                .pod
                .clone()
        }
    };
    spec["containers"][0]["image"] = json!(image);
    Ok(spec)
}

fn choose<'a>(names: &[&'a str], wanted: Option<&str>) -> Result<&'a str> {
    ensure!(!names.is_empty(), "it has none");
    let dated = names.iter().filter_map(|name| Some((folder::split_name(name)?, *name)));
    let clusters = BTreeSet::from_iter(dated.clone().map(|((cluster, _), _)| cluster));
    let chosen = match wanted {
        Some(wanted) => names.iter().copied().find(|name| *name == wanted),
        None => dated.max().filter(|_| clusters.len() == 1).map(|(_, name)| name),
    };
    let Some(chosen) = chosen else { bail!("name one of {}", names.join(", ")) };
    Ok(chosen)
}

#[cfg(test)]
mod tests {
    use super::choose;

    #[test]
    fn the_newest_is_chosen_only_among_one_clusters_backups() {
        let [old, new, other] = [
            "lab-20261224T030000Z.tar.gz",
            "lab-20261225T030000Z.tar.gz.age",
            "lab-2-20261226T030000Z.tar.gz",
        ];
        assert_eq!(choose(&[new, old, "mine.tar.gz"], None).unwrap(), new);
        assert_eq!(choose(&[new, old, other], Some(old)).unwrap(), old);
        assert!(choose(&[new, other], None).is_err());
        assert!(choose(&[new], Some("../x.tar.gz")).is_err());
    }
}
