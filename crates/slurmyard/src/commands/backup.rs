//! `slurmyard backup`: a running cluster's keys, state, database and resources in one encrypted
//! file.

pub mod archive;
pub mod default_keys;
pub mod encryption;
pub mod folder;
pub mod format;
pub mod keys;
pub mod objects;
pub mod pod;
mod recipients;
pub mod schedule;

use std::cell::RefCell;
use std::io::{IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use serde_json::Value;
use slurmyard_client::kubernetes::path;
use slurmyard_plan::input::{Kind, Pod, items, text};
use slurmyard_protocol::{DATABASE_NAME, SLURM_USER};
use slurmyard_view::object::has_managed_database;
use tokio::sync::Notify;

use self::archive::Writer;
use self::encryption::Encryption;
use self::folder::Draft;
use self::format::{FORMAT, Manifest, Origin, Part};
use self::pod::SOURCES;
use self::recipients::Recipients;
use self::schedule::INCOMPLETE;
use crate::support::cluster::{Choice, Cluster};
use crate::support::interrupt::unless_interrupted;
use crate::support::output;
use crate::support::remote::Shell;
use crate::support::target::Target;

/// slurmctld saves a change within five seconds, and cannot be told to.
const SAVE_DELAY: Duration = Duration::from_secs(6);
const DUMP: &str = concat!(
    r#"mariadb-dump --no-defaults --user="$1" --single-transaction --routines"#,
    r#" --max-allowed-packet=1G --databases "$2""#
);
/// The dump's header is printed before its transaction begins, and is shorter than this.
const DUMP_HEADER: usize = 4096;
pub const SLURM_VERSION: &str = r#"set -- "$(slurmctld -V)"; echo "${1##* }""#;

#[derive(clap::Args)]
pub struct Args {
    /// A new file, a folder for CLUSTER-TIME.tar.gz.age, or - for standard output [default: the
    /// current folder]
    #[arg(value_name = "PATH")]
    place: Option<PathBuf>,
    /// Then delete all but the newest N backups of this cluster in the folder [default with
    /// --schedule: 7]
    #[arg(long, value_name = "N")]
    keep: Option<NonZeroUsize>,
    #[command(flatten)]
    choice: Choice,
    /// Take no backup, but print the cluster's private key for backups, which follows from its JWT
    /// key
    #[arg(long, conflicts_with_all = ["place", "keep", "schedule", "encryption"])]
    print_cluster_key: bool,
    #[command(flatten)]
    encryption: recipients::Options,
    #[command(flatten)]
    schedule: schedule::Options,
}

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    let cluster = args.choice.find(target).await?;
    if args.print_cluster_key {
        return output::print(&recipients::cluster_key(&cluster).await?.as_file())
            .map(|()| ExitCode::SUCCESS);
    }
    if args.schedule.schedule.is_some() {
        schedule::run(&cluster, &args.schedule, args.keep, &args.encryption).await?;
        return Ok(ExitCode::SUCCESS);
    }
    let place = args.place.as_deref().unwrap_or(Path::new("."));
    ensure!(
        args.keep.is_none() || place.is_dir(),
        "--keep needs a folder, and {} is none",
        place.display()
    );
    let recipients = args.encryption.choose()?;
    let encryption = recipients.encryption(&cluster).await?;
    let manifest = unless_interrupted(take(&cluster, place, &encryption)).await?;
    if let Some(count) = args.keep {
        let needs_the_cluster = matches!(recipients, Recipients::OnlyTheCluster);
        let pruned = folder::prune(place, &manifest, count.get(), needs_the_cluster);
        pruned.context("the backup is saved, and old ones are left")?;
    }
    if manifest.left_out.is_empty() {
        return Ok(ExitCode::SUCCESS);
    }
    output::warn(format_args!(
        "the backup lacks {}, for want of the right to read it. For a schedule, \
         run `slurmyard backup --schedule` again",
        manifest.left_out.join(", ")
    ));
    Ok(INCOMPLETE.into())
}

async fn take(cluster: &Cluster, place: &Path, encryption: &Encryption) -> Result<Manifest> {
    let (spec, is_piped) = (&cluster.object["spec"], place == "-");
    ensure!(
        !(is_piped && std::io::stdout().is_terminal()),
        "a backup is no text: redirect it, or name a file"
    );
    let has_state = spec["controller"]["external"].is_null();
    let has_database = has_managed_database(spec);
    if spec["accounting"].is_object() && !has_database {
        output::warn(
            "the accounting database is not Slurmyard's, and is left out: \
             back it up by its own means",
        );
    }
    let (controller, state) = source(cluster, Part::State, has_state).await?.unzip();
    let (mariadb, database) = source(cluster, Part::Database, has_database).await?.unzip();
    let [controller, mariadb] =
        [&controller, &mariadb].map(|pod| pod.as_ref().map(|pod| Shell::of(cluster, pod)));
    let (objects, left_out) = objects::collect(cluster).await?;
    let manifest = Manifest {
        format: FORMAT,
        written_by: env!("CARGO_PKG_VERSION").into(),
        taken_at: Timestamp::now(),
        namespace: cluster.namespace.clone(),
        cluster: cluster.name.clone(),
        cluster_uid: text(&cluster.object["metadata"]["uid"]).into(),
        slurm_version: match controller {
            Some(shell) => Some(shell.read(SLURM_VERSION, &[]).await?),
            None => None,
        },
        state,
        database,
        left_out,
    };

    let draft = (!is_piped).then(|| Draft::new(place, &manifest, encryption)).transpose()?;
    let file: Box<dyn Write> = match &draft {
        Some(draft) => Box::new(draft.file.as_file()),
        None => Box::new(std::io::stdout()),
    };
    copy(Writer::new(file, encryption, &manifest, &objects)?, controller, mariadb).await?;
    let saved = draft.map(Draft::publish).transpose()?;
    output::note(format_args!("Saved {manifest}"));
    if let Some(path) = saved {
        output::print(&format!("{}\n", path.display()))?;
    }
    Ok(manifest)
}

/// A running pod that has the part, if it is wanted. Its daemon need not be well.
async fn source(cluster: &Cluster, part: Part, is_wanted: bool) -> Result<Option<(Pod, Origin)>> {
    if !is_wanted {
        return Ok(None);
    }
    let mut pods = Vec::new();
    for (_, index) in SOURCES.into_iter().filter(|(of, _)| *of == part) {
        let key = Kind::Pod.named(cluster.names().replica(part.component(), index));
        let object = cluster.kubernetes.get(&path(&cluster.namespace, &key)).await?;
        pods.extend(object.map(|object| (Pod::from(&object), origin(&object["spec"]))));
    }
    let best = pods
        .into_iter()
        .filter(|(pod, _)| pod.running)
        .min_by_key(|(pod, _)| (pod.terminating, !pod.ready));
    best.map(Some).with_context(|| cluster.not_ready(&format!("no pod with {part} is running")))
}

fn origin(spec: &Value) -> Origin {
    Origin {
        image: pod::image(spec).into(),
        pull_secrets: items(&spec["imagePullSecrets"])
            .iter()
            .map(|it| text(&it["name"]).into())
            .collect(),
        run_as_user: spec["securityContext"]["runAsUser"].as_i64(),
    }
}

/// The state is copied just after the moment that the dump shows. Any earlier, and the restored
/// controller would give out job IDs that the database has. Any later, and the database would lack
/// more of the jobs that ended in between.
async fn copy(
    writer: Writer<impl Write>,
    controller: Option<Shell<'_>>,
    mariadb: Option<Shell<'_>>,
) -> Result<()> {
    let (writer, begun) = (RefCell::new(writer), Notify::new());
    let database = async {
        if let Some(shell) = mariadb {
            let mut size = 0;
            let take = |bytes: &[u8]| {
                size += bytes.len();
                if size > DUMP_HEADER {
                    begun.notify_one();
                }
                writer.borrow_mut().write(Part::Database, bytes)
            };
            let dumped = shell.pipe(DUMP, &[SLURM_USER, DATABASE_NAME], [], take).await;
            dumped.with_context(|| format!("cannot copy {}", Part::Database))?;
        }
        begun.notify_one();
        anyhow::Ok(())
    };
    let state = async {
        let Some(shell) = controller else { return Ok(()) };
        begun.notified().await;
        tokio::time::sleep(SAVE_DELAY).await;
        let folders = [slurmyard_protocol::path::STATE, slurmyard_protocol::path::RUN];
        let take = |bytes: &[u8]| writer.borrow_mut().write(Part::State, bytes);
        let copied = shell.pipe(include_str!("backup/state.sh"), &folders, [], take).await;
        copied.with_context(|| format!("cannot copy {}", Part::State))
    };
    tokio::try_join!(database, state)?;
    writer.into_inner().finish()
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::io::Read;
    use std::path::Path;
    use std::process::{Command, Output};

    /// `stand_ins` are shell functions that take the place of programs.
    fn copy_state(stand_ins: &str, volume: &Path, scratch: &Path) -> Output {
        let script = format!("{stand_ins}\n{}", include_str!("backup/state.sh"));
        Command::new("sh").args(["-euc", &script, "sh"]).args([volume, scratch]).output().unwrap()
    }

    #[test]
    fn the_states_copy_has_each_file_once_and_none_that_is_half_written() {
        let (volume, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        fs::create_dir_all(volume.path().join("slurmctld/hash.7/job.7")).unwrap();
        for name in
            ["job_state", "job_state.old", "job_state.new", "node_state.old", "hash.7/job.7/script"]
        {
            fs::write(volume.path().join("slurmctld").join(name), name).unwrap();
        }
        let output = copy_state("", volume.path(), scratch.path());
        assert!(output.status.success(), "{output:?}");

        let mut files = Vec::new();
        for mut entry in
            tar::Archive::new(&output.stdout[..]).entries().unwrap().map(Result::unwrap)
        {
            let mut line = format!("{} ", entry.path().unwrap().display());
            files.extend((entry.read_to_string(&mut line).unwrap() > 0).then_some(line));
        }
        files.sort();
        let expected = [
            "slurmctld/hash.7/job.7/script hash.7/job.7/script",
            "slurmctld/job_state job_state",
            "slurmctld/node_state node_state.old",
        ];
        assert_eq!(files, expected);
        assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);
    }

    #[test]
    fn a_read_that_breaks_off_is_begun_again_and_then_fails_the_copy() {
        let (volume, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        fs::create_dir(volume.path().join("slurmctld")).unwrap();
        fs::write(volume.path().join("slurmctld/job_state"), "whole").unwrap();
        let broken = "cat() { printf half; false; }";

        let output = copy_state(
            &format!("{broken}; sleep() {{ unset -f cat; }}"),
            volume.path(),
            scratch.path(),
        );
        let printed = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && printed.contains("whole") && !printed.contains("half"));

        let output =
            copy_state(&format!("{broken}; sleep() {{ :; }}"), volume.path(), scratch.path());
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    }
}
