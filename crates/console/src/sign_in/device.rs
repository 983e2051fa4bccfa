//! Signing in from a terminal, by the device flow, for an SSH certificate.
//!
//! The console speaks to the provider, so the terminal needs neither the client's secret nor a
//! token.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use jiff::Timestamp;
use openidconnect::core::CoreDeviceAuthorizationResponse;
use slurmyard_jobs::inquiry::{Slurm, words};
use slurmyard_protocol::console::{Credential, DeviceCode, SignIn};
use slurmyard_slurm::keys;
use ssh_key::certificate::Builder;
use ssh_key::{PrivateKey, PublicKey};

use super::provider::Provider;
use crate::app::App;
use crate::slurm::As;

const TO_SIGN_IN: Duration = Duration::from_secs(600);
/// Anybody can begin one.
const AT_ONCE: usize = 200;
const TO_GET_A_USER: u32 = 90;
/// For a login pod whose clock is behind.
const EARLY: u64 = 60;
const PERMITTED: [&str; 4] =
    ["permit-agent-forwarding", "permit-port-forwarding", "permit-pty", "permit-user-rc"];

type Refusal = (StatusCode, String);

pub async fn begin(State(app): State<Arc<App>>, key: String) -> Result<Json<DeviceCode>, Refusal> {
    let key = PublicKey::from_openssh(key.trim());
    let key =
        key.map_err(|error| (StatusCode::BAD_REQUEST, format!("that is no public key: {error}")))?;
    start(app, key).await.map(Json).map_err(|error| (StatusCode::BAD_GATEWAY, format!("{error:#}")))
}

pub async fn poll(
    State(app): State<Arc<App>>,
    Path(handle): Path<String>,
) -> Result<Json<Option<Credential>>, Refusal> {
    let mut devices = app.devices.lock();
    let (_, outcome) =
        devices.get(&handle).cloned().ok_or((StatusCode::NOT_FOUND, "it took too long".into()))?;
    if outcome.is_some() {
        devices.remove(&handle);
    }
    outcome.transpose().map(Json).map_err(|why| (StatusCode::FORBIDDEN, why))
}

async fn start(app: Arc<App>, key: PublicKey) -> Result<DeviceCode> {
    app.devices.lock().retain(|_, (began, _)| began.elapsed() < TO_SIGN_IN * 2);
    let waiting = app.devices.lock().values().filter(|(_, outcome)| outcome.is_none()).count();
    ensure!(waiting < AT_ONCE, "too many people are signing in: try again in a few minutes");
    let provider = Provider::find(&app).await?;
    let endpoint = provider.device_endpoint.clone().context("the provider has no device flow")?;
    let client = provider.client.clone().set_device_authorization_url(endpoint);
    let request = client.exchange_device_code().add_scopes(provider.scopes.clone());
    let details: CoreDeviceAuthorizationResponse = request.request_async(&provider.http).await?;
    let url = details.verification_uri_complete().map(|it| it.secret().clone());
    let code = DeviceCode {
        handle: keys::new_password()?,
        url: url.unwrap_or(details.verification_uri().to_string()),
        code: details.user_code().secret().clone(),
    };
    let handle = code.handle.clone();
    app.devices.lock().insert(handle.clone(), (Instant::now(), None));
    tokio::spawn(async move {
        let outcome =
            complete(&app, &provider, &details, key).await.map_err(|error| format!("{error:#}"));
        app.devices.lock().insert(handle, (Instant::now(), Some(outcome)));
    });
    Ok(code)
}

async fn complete(
    app: &Arc<App>,
    provider: &Provider,
    details: &CoreDeviceAuthorizationResponse,
    key: PublicKey,
) -> Result<Credential> {
    let request = provider.client.exchange_device_access_token(details)?;
    let tokens =
        request.request_async(&provider.http, tokio::time::sleep, Some(TO_SIGN_IN)).await?;
    let subject = provider.admit(app, provider.read(&tokens, None, None).await?)?;
    for _ in 0..TO_GET_A_USER {
        let (files, identities) = (app.files.get(), app.identities.get());
        let person = app.people.all.lock().get(&subject).map(|known| known.person.clone());
        match identities.users.iter().find(|user| user.person.is_some() && user.person == person) {
            Some(user) if user.locked => bail!("your user on this cluster is locked"),
            Some(user) => {
                // It returns once a login pod has them, so that `ssh` works at once.
                As { app: app.clone(), user: Some(user.name.clone()) }
                    .run(words(&["true"]))
                    .await?;
                let settings = files.settings.sign_in.as_ref().unwrap_or(&provider.settings);
                return Ok(Credential {
                    cluster: files.settings.cluster.clone(),
                    user: user.name.clone(),
                    certificate: certify(settings, &user.name, &subject, key)?,
                    host_key: settings.host_key.trim().to_owned(),
                    ssh: settings.ssh.clone(),
                });
            }
            None if let Some(why) = files.settings.refusals.get(&subject) => bail!("{why}"),
            None => tokio::time::sleep(Duration::from_secs(1)).await,
        }
    }
    bail!("your user has not been made: the cluster's operator may not be running")
}

fn certify(settings: &SignIn, user: &str, subject: &str, key: PublicKey) -> Result<String> {
    let now = Timestamp::now().as_second().unsigned_abs();
    let mut builder = Builder::new(
        keys::new_password()?,
        key,
        now - EARLY,
        now + settings.lifetime.unsigned_abs(),
    )?;
    builder.key_id(format!("{user} {subject}"))?.valid_principal(user)?;
    for extension in PERMITTED {
        builder.extension(extension, "")?;
    }
    Ok(builder.sign(&PrivateKey::from_openssh(&settings.authority)?)?.to_openssh()?)
}
