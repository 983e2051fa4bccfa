//! `slurmyard token`: a token for the REST API, from the user's Secret or signed here.

use std::fmt;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use serde_json::Value;
use slurmyard_api::time::Duration;
use slurmyard_protocol::{SLURM_USER, key};
use slurmyard_slurm::keys;
use slurmyard_view::object::{name, slurm_name};

use crate::support::cluster::{Choice, Cluster};
use crate::support::output::Format;
use crate::support::progress;
use crate::support::target::Target;

const LIFESPAN: SignedDuration = SignedDuration::from_hours(1);

#[derive(clap::Args)]
pub struct Args {
    /// The login name; `slurm` is the administrator
    user: String,
    /// Sign a new token that lasts this long, such as 8h; it cannot be revoked [default: the one in
    /// the user's Secret, or else a new one for 1h]
    #[arg(long, value_name = "TIME", value_parser = progress::duration)]
    lifespan: Option<Duration>,
    #[arg(short, long, value_enum, default_value_t)]
    output: Format,
    #[command(flatten)]
    choice: Choice,
}

#[derive(Serialize)]
struct Token {
    user: String,
    token: String,
    expires: Timestamp,
}

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    let cluster = args.choice.find(target).await?;
    let users = cluster.members("SlurmUser").await?;
    let user = users.iter().find(|user| slurm_name(user) == args.user);
    ensure!(
        user.is_some()
            || args.user == SLURM_USER
            || cluster.object["spec"]["directory"].is_object(),
        "{} has no user {:?}: `kubectl get slurmusers` lists the users, and `{}` makes one",
        cluster.name,
        args.user,
        cluster.command("user add NAME --token")
    );
    let stored = match user.filter(|_| args.lifespan.is_none()) {
        Some(user) => stored(&cluster, user).await?,
        None => None,
    };
    let token = match stored {
        Some(token) => token,
        None => sign(&cluster, args).await.with_context(|| match user {
            Some(_) if args.lifespan.is_some() => {
                "cannot sign a token (leave out --lifespan for a stored one)".into()
            }
            Some(user) => format!(
                "cannot sign a token, and none is stored (with `token: true` in SlurmUser {}, \
                 a running operator keeps one)",
                name(user)
            ),
            None => "cannot sign a token".to_owned(),
        })?,
    };
    args.output.print(&token)?;
    Ok(ExitCode::SUCCESS)
}

/// The token that the operator keeps, unless it has run out.
async fn stored(cluster: &Cluster, user: &Value) -> Result<Option<Token>> {
    let Some(secret) = user["status"]["tokenSecret"].as_str() else { return Ok(None) };
    let token = cluster.secret(secret, key::TOKEN).await.context("cannot read the user's token")?;
    let token =
        token.and_then(|token| Token::read(slurm_name(user), String::from_utf8(token).ok()?));
    Ok(token.filter(|token| token.expires > Timestamp::now()))
}

async fn sign(cluster: &Cluster, args: &Args) -> Result<Token> {
    let key = cluster.secret(&cluster.names().jwt_key(), key::JWT).await?;
    let key = key.with_context(|| cluster.not_ready("there is no key yet"))?;
    let token = keys::token(
        &key,
        &args.user,
        Timestamp::now(),
        args.lifespan.map_or(LIFESPAN, |span| span.0),
    );
    Token::read(&args.user, token).context("write a shorter --lifespan")
}

impl Token {
    fn read(user: &str, token: String) -> Option<Self> {
        let claims = BASE64_URL_SAFE_NO_PAD.decode(token.split('.').nth(1)?).ok()?;
        let expires = serde_json::from_slice::<Value>(&claims).ok()?["exp"].as_i64()?;
        Some(Self { user: user.to_owned(), token, expires: Timestamp::from_second(expires).ok()? })
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}={}", key::TOKEN, self.token)
    }
}
