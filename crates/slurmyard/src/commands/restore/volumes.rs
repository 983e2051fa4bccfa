//! Filling the controller's and the database's volumes, and never one that has data.

use anyhow::{Context, Result, bail, ensure};
use slurmyard_plan::input::{Meta, Pod};
use slurmyard_protocol::SLURM_USER;

use super::blueprint::{Blueprint, Volume};
use super::site::Site;
use crate::commands::backup::archive::Archive;
use crate::commands::backup::format::{Manifest, Part};
use crate::commands::backup::{SLURM_VERSION, pod};
use crate::support::output;
use crate::support::remote::Shell;

const SCRIPT: &str = include_str!("volume.sh");
/// How many releases back Slurm reads its state.
const READABLE_RELEASES: u32 = 3;

/// The name in `--skip`, the daemon's folder on the volume, and the script's step that loads it.
fn words(part: Part) -> [&'static str; 3] {
    match part {
        Part::State => ["state", "slurmctld", "unpack"],
        Part::Database => ["database", "mariadb", "import"],
    }
}

/// Returns the parts whose volumes are still empty, each with a pod that has it. No volume is
/// written to.
pub async fn prepare(
    site: &Site,
    manifest: &Manifest,
    blueprint: &Blueprint,
    parts: &[Part],
) -> Result<Vec<(Part, Pod)>> {
    let (mut existing, mut new) = (Vec::new(), Vec::new());
    for &part in parts {
        let volume = blueprint.volume(part).with_context(|| {
            format!(
                "the SlurmCluster has no valid pod for {part}: give one with -f, or add --skip {}",
                words(part)[0]
            )
        })?;
        let key = &volume.key;
        let Some(claim) = site.get(key).await? else {
            site.try_out(key, volume.claim).await?;
            new.push((part, volume));
            continue;
        };
        ensure!(
            claim["metadata"]["deletionTimestamp"].is_null(),
            "{key} is being deleted: wait until it is gone"
        );
        ensure!(
            Meta::new(key.kind, &claim).is_same_child(volume.claim),
            "{key} is not this cluster's: delete it, or label it slurmyard.dev/cluster={}",
            manifest.cluster
        );
        existing.push((part, volume));
    }
    // No claim is made until those that are there have passed.
    let mut empty = inspect_all(site, manifest, &existing).await?;
    for (_, volume) in &new {
        site.create(&volume.key, volume.claim).await?;
    }
    empty.extend(inspect_all(site, manifest, &new).await?);
    Ok(empty)
}

async fn inspect_all(
    site: &Site,
    manifest: &Manifest,
    volumes: &[(Part, Volume<'_>)],
) -> Result<Vec<(Part, Pod)>> {
    let (mut starting, mut empty) = (Vec::new(), Vec::new());
    for (_, volume) in volumes {
        starting.push(site.open(&volume.key.name, volume.pod).await?);
    }
    for ((part, volume), key) in volumes.iter().zip(starting) {
        let pod = site.until_running(&key).await?;
        if needs_filling(site.shell(&pod), manifest, *part, volume).await? {
            empty.push((*part, pod));
        }
    }
    Ok(empty)
}

async fn needs_filling(
    shell: Shell<'_>,
    manifest: &Manifest,
    part: Part,
    volume: &Volume<'_>,
) -> Result<bool> {
    let (claim, [option, folder, _]) = (&volume.key.name, words(part));
    if let Some(wrote) = manifest.slurm_version.as_ref().filter(|_| part == Part::State) {
        let reads = shell.read(SLURM_VERSION, &[]).await?;
        ensure!(
            can_read(&reads, wrote),
            "{} has Slurm {reads}, which cannot read the state of {wrote}: with -f, give the \
             SlurmCluster a spec.image of that release or one of the next {READABLE_RELEASES}",
            pod::image(volume.pod)
        );
    }
    match shell.read(SCRIPT, &[pod::MOUNT, "look", folder, &manifest.id()]).await?.as_str() {
        "empty" => Ok(true),
        "restored" => {
            output::note(format_args!("The claim {claim} has {part} from this backup already"));
            Ok(false)
        }
        _ => bail!(
            "the claim {claim} holds data, which is never overwritten. Keep it with --skip \
             {option}, or give it up with `kubectl -n {} delete pvc {claim}`",
            shell.namespace
        ),
    }
}

fn can_read(reader: &str, writer: &str) -> bool {
    // There is a release each May and November.
    let release = |version: &str| {
        let mut numbers = version.split('.').map(|number| number.parse::<u8>().ok().map(u32::from));
        Some(numbers.next()?? * 2 + numbers.next()?? / 7)
    };
    match release(reader).zip(release(writer)) {
        Some((reader, writer)) => (writer..=writer + READABLE_RELEASES).contains(&reader),
        None => reader == writer,
    }
}

pub async fn fill(site: &Site, archive: &mut Archive, part: Part, pod: &Pod) -> Result<()> {
    output::note(format_args!("Restoring {part}"));
    let (shell, id, [_, folder, load]) = (site.shell(pod), archive.manifest.id(), words(part));
    let mut reader = archive.reader()?;
    shell
        .pipe(
            SCRIPT,
            &[pod::MOUNT, load, folder, &id, SLURM_USER],
            reader.pieces(part)?,
            |_| Ok(()),
        )
        .await?;
    shell.read(SCRIPT, &[pod::MOUNT, "commit", folder, &id]).await.map(drop)
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};
    use std::process::Command;
    use std::time::{Duration, SystemTime};

    use super::*;

    #[test]
    fn state_is_read_by_its_own_release_and_the_next_three() {
        let readers = ["24.05.8", "24.11.1", "25.05.0", "26.05.5", "26.11.0", "odd"];
        assert_eq!(
            readers.map(|it| can_read(it, "24.11.5")),
            [false, true, true, true, false, false]
        );
    }

    #[test]
    fn a_volume_counts_as_restored_from_its_commit_until_its_first_use() {
        let volume = tempfile::tempdir().unwrap();
        let step = |step: &str, backup: &str| {
            let mut script = Command::new("sh");
            let output = script
                .args(["-euc", SCRIPT, "sh"])
                .arg(volume.path())
                .args([step, "data", backup])
                .output()
                .unwrap();
            output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
        };
        let stage = |content: &str| {
            fs::create_dir_all(volume.path().join("restoring/data")).unwrap();
            fs::write(volume.path().join("restoring/data/file"), content).unwrap();
        };
        stage("first");
        assert_eq!(step("look", "a").unwrap(), "empty\n");
        step("commit", "a").unwrap();
        assert_eq!(
            [step("look", "a").unwrap(), step("look", "b").unwrap()],
            ["restored\n", "used\n"]
        );

        let file = volume.path().join("data/file");
        File::open(&file)
            .unwrap()
            .set_modified(SystemTime::now() + Duration::from_secs(60))
            .unwrap();
        assert_eq!(step("look", "a").unwrap(), "used\n");
        stage("second");
        assert_eq!(step("commit", "b"), None);
        assert_eq!(fs::read_to_string(file).unwrap(), "first");
    }
}
