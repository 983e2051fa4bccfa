//! `slurmyard rotate-keys`: puts a new key beside each old one, and waits for the operator to take
//! the cluster there.

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use k8s_openapi::ByteString;
use serde_json::json;
use slurmyard_api::time::Duration;
use slurmyard_client::kubernetes::path;
use slurmyard_plan::input::{Kind, text};
use slurmyard_protocol::key;
use slurmyard_slurm::keys;
use slurmyard_view::object::condition;

use crate::support::cluster::{Choice, Cluster};
use crate::support::output;
use crate::support::progress::{self, Wait};
use crate::support::target::Target;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    choice: Choice,
    /// Rotate this key alone [default: both]
    #[arg(long, value_enum)]
    only: Option<Which>,
    /// Stop waiting after this long; the rotation goes on
    #[arg(long, value_parser = progress::duration)]
    timeout: Option<Duration>,
}

/// Named as under `spec.keys`.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Which {
    /// The key with which Slurm's daemons know each other
    Auth,
    /// The key that signs tokens for the REST API
    Jwt,
}

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    let mut cluster = args.choice.find(target).await?;
    let mut rotations = Vec::new();
    for (which, field, secret, new) in [
        (Which::Auth, "auth", cluster.names().auth_key(), keys::new_auth_key()?),
        (Which::Jwt, "jwt", cluster.names().jwt_key(), keys::new_jwt_key()?),
    ] {
        if args.only.is_none_or(|only| only == which) {
            let own = &cluster.object["spec"]["keys"][field]["secret"];
            ensure!(
                own.is_null(),
                "the {field} key is your own: put a new one in Secret {}, \
                 and the operator rotates to it; --only names the other",
                text(own)
            );
            rotations.push((secret, new));
        }
    }
    for (secret, new) in &rotations {
        if is_rotating(&cluster, secret).await? {
            output::note(format_args!("The key in Secret {secret} is being rotated already"));
            continue;
        }
        let patch = json!({ "data": { key::NEXT: ByteString(new.clone().into_bytes()) } });
        let written = cluster
            .kubernetes
            .patch(&path(&cluster.namespace, &Kind::Secret.named(secret)), &patch)
            .await;
        written.with_context(|| cluster.not_ready(&format!("cannot change Secret {secret}")))?;
    }

    let wait = Wait::new(args.timeout);
    for (secret, _) in &rotations {
        while is_rotating(&cluster, secret).await? {
            cluster.refresh().await?;
            let progress = text(&condition(&cluster.object, "Progressing")["message"]);
            let awaited = progress
                .split("; ")
                .find_map(|part| part.split_once(secret)?.1.split_once("waits for "));
            let advice = format!("the rotation goes on, as `{}` shows", cluster.command("status"));
            wait.pause(awaited.map_or("the operator", |(_, what)| what), &advice).await?;
        }
        output::note(format_args!("Rotated the key in Secret {secret}"));
    }
    Ok(ExitCode::SUCCESS)
}

async fn is_rotating(cluster: &Cluster, secret: &str) -> Result<bool> {
    let next = cluster.secret(secret, key::NEXT).await;
    Ok(next.with_context(|| format!("cannot read Secret {secret}"))?.is_some())
}
