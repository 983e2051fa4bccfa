//! `slurmyard uninstall`: removes what `install` made, but for the CRDs, the namespace and the
//! Slurm pods' PriorityClass.

use std::process::ExitCode;

use anyhow::{Context, Result};
use serde_json::json;

use super::install::release::{self, MANAGED_BY, Release};
use crate::support::output;
use crate::support::target::Target;

pub async fn run(target: &Target) -> Result<ExitCode> {
    let (kubernetes, _) = target.connect().await?;
    // Only names are used, and those depend on no image.
    let release = Release::new(target.namespace.as_deref(), "any", "any")?;
    release.refuse_if_helms(&kubernetes).await?;

    let mut removed = 0;
    // The operator goes first, while it still has the right to give up its Lease.
    for object in release
        .objects
        .iter()
        .rev()
        .filter(|object| object["metadata"]["labels"][MANAGED_BY] == "slurmyard")
    {
        let (path, name) = (release::path(object), release::describe(object));
        if kubernetes
            .get(&path)
            .await?
            .is_some_and(|live| live["metadata"]["labels"][MANAGED_BY] == "slurmyard")
        {
            kubernetes
                .delete(&path, &json!({}))
                .await
                .with_context(|| format!("cannot delete {name}"))?;
            removed += 1;
        }
    }
    output::print(&match removed {
        0 => format!(
            "Slurmyard is not installed in {}. If it is elsewhere, name that namespace with -n.\n",
            release.namespace
        ),
        _ => "The operator is removed. Its CRDs and your Slurm clusters stay, and jobs run on.\n"
            .to_owned(),
    })?;
    Ok(ExitCode::SUCCESS)
}
