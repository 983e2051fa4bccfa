//! `slurmyard report`: all that a bug report needs of one cluster, and none of its secrets, in one
//! archive.

mod bundle;
mod collect;
mod logs;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use jiff::Timestamp;

use self::bundle::Bundle;
use self::logs::Limits;
use crate::support::cluster::Choice;
use crate::support::interrupt::unless_interrupted;
use crate::support::output;
use crate::support::target::Target;

#[derive(clap::Args)]
pub struct Args {
    /// The archive to make [default: slurmyard-report-CLUSTER-TIME.tar.gz]
    file: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    choice: Choice,
}

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    let cluster = args.choice.find(target).await?;
    let now = Timestamp::now();
    let name = format!("slurmyard-report-{}-{}", cluster.name, now.strftime("%Y%m%d-%H%M%S"));
    let path = args.file.clone().unwrap_or_else(|| format!("{name}.tar.gz").into());
    ensure!(!path.exists(), "{} is there already: name a new file", path.display());
    let cannot_write = || format!("cannot write {}", path.display());
    let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    let file = tempfile::NamedTempFile::new_in(folder).with_context(cannot_write)?;

    let Bundle { files, missing } =
        unless_interrupted(async { Ok(collect::all(&cluster, &args.limits, now).await) }).await?;
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::default()));
    for (file, text) in &files {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.len() as u64);
        header.set_mode(0o644);
        header.set_mtime(now.as_second().unsigned_abs());
        archive
            .append_data(&mut header, format!("{name}/{file}"), text.as_bytes())
            .with_context(cannot_write)?;
    }
    let file = archive.into_inner().and_then(GzEncoder::finish).with_context(cannot_write)?;
    file.persist_noclobber(&path).with_context(cannot_write)?;

    missing.iter().for_each(|line| output::warn(format_args!("not collected: {line}")));
    output::print(&format!("{}\n", path.display()))?;
    output::note(format_args!(
        "It has {} files. Secrets are taken out, but names of users, hosts and images are not: \
         look through it before you share it.",
        files.len()
    ));
    Ok(ExitCode::SUCCESS)
}
