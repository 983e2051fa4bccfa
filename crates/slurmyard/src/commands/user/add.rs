//! `slurmyard user add`: makes a SlurmUser, and waits until they can log in.

use std::fmt;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use serde_json::{Value, json};
use slurmyard_api::time::Duration;
use slurmyard_api::{API_VERSION, SlurmUserSpec};
use slurmyard_client::kubernetes::Error;
use slurmyard_view::object::{name, slurm_name};

use super::shared::{KIND, ensure_accounts, until_ready};
use super::{keys, uid};
use crate::support::cluster::{Choice, Cluster, custom};
use crate::support::output::{self, Format};
use crate::support::progress;
use crate::support::target::Target;

#[derive(clap::Args)]
pub struct Args {
    /// The login name
    name: String,
    /// A file of public keys, such as ~/.ssh/id_ed25519.pub, or - for standard input; may be
    /// repeated
    #[arg(short, long = "key", value_name = "FILE", required_unless_present = "token")]
    keys: Vec<PathBuf>,
    /// The UID, which cannot be changed later [default: the next free one, from 2001]
    #[arg(long)]
    uid: Option<u32>,
    /// An account that the user may charge; may be repeated, and the first is the default
    #[arg(short = 'A', long = "account", value_name = "NAME", value_delimiter = ',')]
    accounts: Vec<String>,
    /// Let the user become root, and with that Slurm's administrator
    #[arg(long)]
    sudo: bool,
    /// Keep a token for the REST API in a Secret
    #[arg(long)]
    token: bool,
    /// Only check the SlurmUser and print it, as for a Git repository
    #[arg(long)]
    dry_run: bool,
    /// Do not wait until the user can log in
    #[arg(long)]
    no_wait: bool,
    /// How long to wait
    #[arg(long, value_name = "TIME", default_value = "2m", value_parser = progress::duration)]
    timeout: Duration,
    #[arg(short, long, value_enum, default_value_t)]
    output: Format,
    #[command(flatten)]
    choice: Choice,
}

/// The manifest for programs, and a few words for people.
#[derive(Serialize)]
struct Added {
    #[serde(flatten)]
    manifest: Value,
    #[serde(skip)]
    words: String,
}

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    let ssh_keys = keys::read(&args.keys)?;
    let cluster = args.choice.find(target).await?;
    if !args.dry_run {
        ensure_accounts(&cluster, &args.accounts).await?;
    }
    let users = cluster.list(KIND).await?;
    let existing = users.iter().find(|user| cluster.has(user) && slurm_name(user) == args.name);
    let uid = match (args.uid, existing.and_then(|user| user["spec"]["uid"].as_i64())) {
        (Some(uid), _) => uid.into(),
        (None, Some(uid)) => uid,
        (None, None) => uid::choose(&cluster, &users, &args.name).await,
    };
    let object_name = existing
        .map_or_else(|| object_name(&cluster.name, &args.name, &users), |user| name(user).into());
    let spec = SlurmUserSpec {
        cluster: cluster.name.clone(),
        slurm_name: (object_name != args.name).then(|| args.name.clone()),
        uid,
        ssh_keys,
        sudo: args.sudo,
        accounts: args.accounts.clone(),
        token: args.token,
        ..SlurmUserSpec::default()
    };
    let metadata = json!({ "name": object_name, "namespace": cluster.namespace });
    let manifest =
        json!({ "apiVersion": API_VERSION, "kind": KIND, "metadata": metadata, "spec": spec });
    match existing {
        Some(user) => ensure_same(&cluster, user, &manifest)?,
        None => {
            ensure_room(&cluster, &users, uid)?;
            create(&cluster, &manifest, args.dry_run).await?;
        }
    }
    if args.dry_run {
        let format = if args.output == Format::Text { Format::Yaml } else { args.output };
        format.print(&Added { manifest, words: String::new() })?;
        return Ok(ExitCode::SUCCESS);
    }
    if !args.no_wait {
        until_ready(&cluster, &object_name, args.timeout).await?;
    }
    let state = if existing.is_some() { "was there already" } else { "is added" };
    let uid = if cluster.is_restricted() { String::new() } else { format!(", with UID {uid}") };
    args.output.print(&Added {
        manifest,
        words: format!("{} {state}{uid}. {}", args.name, next_step(&cluster, args)),
    })?;
    Ok(ExitCode::SUCCESS)
}

/// The login name, unless Kubernetes does not allow it or another cluster's user has it.
fn object_name(cluster: &str, login: &str, users: &[Value]) -> String {
    let words = login.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let plain = Vec::from_iter(words).join("-").to_lowercase();
    let is_free = |wanted: &String| users.iter().all(|user| name(user) != wanted);
    Some(plain.clone()).filter(is_free).unwrap_or_else(|| format!("{cluster}-{plain}"))
}

/// Running the same command again is no error.
fn ensure_same(cluster: &Cluster, user: &Value, wanted: &Value) -> Result<()> {
    let fields = ["uid", "sshKeys", "accounts", "sudo", "token"].into_iter();
    let is_unset = |value: &Value| value.is_null() || *value == false || *value == json!([]);
    let differs = |field: &&str| {
        let (old, new) = (&user["spec"][field], &wanted["spec"][field]);
        old != new && !(is_unset(old) && is_unset(new))
    };
    let different = Vec::from_iter(fields.filter(differs)).join(" and ");
    ensure!(
        different.is_empty(),
        "{} exists, with other {different}, and is left as it is: change it with `{}`",
        slurm_name(user),
        cluster.command(&format!("user set {}", slurm_name(user)))
    );
    Ok(())
}

/// Refuses now what the operator would refuse once the object was made.
fn ensure_room(cluster: &Cluster, users: &[Value], uid: i64) -> Result<()> {
    for user in users.iter().filter(|user| cluster.has(user)) {
        ensure!(
            !cluster.is_restricted(),
            "a Restricted cluster has one user, and {} is it: add the key with `{}`",
            slurm_name(user),
            cluster.command(&format!("user set {} --add-key FILE", slurm_name(user)))
        );
        ensure!(
            user["spec"]["uid"] != uid,
            "{} has the UID {uid}: choose another, or leave out --uid",
            slurm_name(user)
        );
    }
    Ok(())
}

async fn create(cluster: &Cluster, manifest: &Value, dry_run: bool) -> Result<()> {
    let dry = if dry_run { "&dryRun=All" } else { "" };
    let query =
        format!("{}?fieldManager=slurmyard-user-add{dry}", custom(KIND, &cluster.namespace));
    match cluster
        .kubernetes
        .send(http::Method::POST, &query, "application/json", Some(manifest))
        .await
    {
        Ok(_) => {}
        Err(error @ Error { code: Some(403), .. }) if dry_run => {
            output::warn(format_args!("the API server has not checked this: {error}"));
        }
        Err(Error { code: Some(404), .. }) => {
            bail!("the operator here knows no SlurmUser: upgrade it")
        }
        Err(error) => return Err(error).context("the user was refused"),
    }
    Ok(())
}

fn next_step(cluster: &Cluster, args: &Args) -> String {
    let Some(file) = args.keys.first() else {
        return format!("For a token:\n  {}", cluster.command(&format!("token {}", args.name)));
    };
    let private =
        Some(file.with_extension("")).filter(|private| private != file && private.is_file());
    let identity =
        private.map(|file| format!(" -i {}", output::quoted([&*file.to_string_lossy()])));
    format!(
        "To log in:\n  {}{}",
        cluster.command(&format!("ssh {}", args.name)),
        identity.unwrap_or_default()
    )
}

impl fmt::Display for Added {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.words)
    }
}
