//! Finding a user, checking their accounts, and waiting for a change to take effect.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use slurmyard_api::account::ROOT;
use slurmyard_api::names::Component;
use slurmyard_api::time::Duration;
use slurmyard_plan::input::text;
use slurmyard_view::object::{condition, is_observed, name, slurm_name};

use crate::support::cluster::{Cluster, custom};
use crate::support::output;
use crate::support::progress::Wait;
use crate::support::remote;

pub const KIND: &str = "SlurmUser";

/// The SlurmUser with a login name, and its path in the API.
pub async fn find(cluster: &Cluster, login: &str) -> Result<(Value, String)> {
    let user = cluster.members(KIND).await?.into_iter().find(|user| slurm_name(user) == login);
    let user = user.with_context(|| {
        format!(
            "{} has no user {login:?}: `{}` lists them",
            cluster.name,
            cluster.command("user list")
        )
    })?;
    let path = format!("{}/{}", custom(KIND, &cluster.namespace), name(&user));
    Ok((user, path))
}

/// Each must be a SlurmAccount, or one that was made with `sacctmgr`.
pub async fn ensure_accounts(cluster: &Cluster, wanted: &[String]) -> Result<()> {
    if wanted.is_empty() || !cluster.object["spec"]["accounting"].is_object() {
        return Ok(());
    }
    let objects = cluster.members("SlurmAccount").await?;
    let mut known =
        Vec::from_iter(objects.iter().flat_map(|it| [name(it), slurm_name(it)]).chain([ROOT]));
    let list = ["sacctmgr", "-nP", "show", "account", "format=Account"];
    let in_slurm = match cluster.ready(Component::Controller).await {
        Ok(Some(pod)) if !wanted.iter().all(|it| known.contains(&it.as_str())) => {
            remote::capture(cluster, &pod, &list).await.map(|it| it.stdout).unwrap_or_default()
        }
        _ => String::new(),
    };
    known.extend(in_slurm.lines());
    known.sort_unstable();
    known.dedup();
    for account in wanted {
        ensure!(
            known.contains(&account.as_str()),
            "{} has no account {account:?}, so nothing was changed: make a SlurmAccount, or \
             choose from {}",
            cluster.name,
            known.join(", ")
        );
    }
    Ok(())
}

pub async fn until_ready(cluster: &Cluster, name: &str, timeout: Duration) -> Result<()> {
    let (path, wait) =
        (format!("{}/{name}", custom(KIND, &cluster.namespace)), Wait::new(Some(timeout)));
    let advice =
        format!("the SlurmUser stays, and `{}` shows what holds it up", cluster.command("status"));
    loop {
        let user = cluster
            .kubernetes
            .get(&path)
            .await?
            .context("the SlurmUser has been deleted: add it again")?;
        let (ready, degraded) = (condition(&user, "Ready"), condition(&user, "Degraded"));
        if !is_observed(&user) {
            wait.pause("the operator", &advice).await?;
        } else if ready["status"] == "True" || ready["reason"] == "UserLocked" {
            drop(wait);
            if degraded["status"] == "True" {
                output::warn(text(&degraded["message"]));
            }
            return Ok(());
        } else if ["Conflict", "Invalid", "UserRefused"].contains(&text(&ready["reason"])) {
            bail!("SlurmUser {name} is stored, and cannot log in: {}", text(&ready["message"]));
        } else {
            wait.pause(&format!("{name}: {}", text(&ready["message"])), &advice).await?;
        }
    }
}
