//! Asks the provider again and again about everybody who has signed in, so that the sessions of
//! somebody who has left come to an end. A provider that is down ends nobody's.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use jiff::Timestamp;
use openidconnect::core::CoreErrorResponseType;
use openidconnect::{OAuth2TokenResponse, RefreshToken, RequestTokenError};

use super::provider::Provider;
use crate::app::App;

/// For how many seconds after their last sign-in somebody is asked about. They then count as gone.
const FOLLOWED: i64 = 30 * 24 * 3600;

pub async fn run(app: Arc<App>) {
    let mut last = None::<Instant>;
    loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        let every =
            app.files.get().settings.sign_in.as_ref().map(|it| it.check_every.unsigned_abs());
        if every.is_none_or(|every| last.is_some_and(|it| it.elapsed().as_secs() < every)) {
            continue;
        }
        last = Some(Instant::now());
        let Ok(provider) = Provider::find(&app).await else { continue };
        let subjects = Vec::from_iter(app.people.all.lock().keys().cloned());
        let mut fault = None;
        for subject in subjects {
            fault =
                check(&app, &provider, &subject).await.err().map(|it| format!("{it:#}")).or(fault);
        }
        app.people.post("asking the OpenID provider who has left", fault);
    }
}

async fn check(app: &App, provider: &Provider, subject: &str) -> Result<()> {
    let known = app.people.all.lock().get(subject).cloned().unwrap_or_default();
    let Some(token) = known.refresh_token.filter(|_| known.client == provider.client_name()) else {
        return Ok(());
    };
    let (now, token) = (Timestamp::now().as_second(), RefreshToken::new(token));
    let tokens =
        match provider.client.exchange_refresh_token(&token)?.request_async(&provider.http).await {
            Err(RequestTokenError::ServerResponse(it))
                if *it.error() == CoreErrorResponseType::InvalidGrant =>
            {
                None
            }
            answer => Some(answer?).filter(|_| now < known.signed_in + FOLLOWED),
        };
    let word = match &tokens {
        Some(tokens) => Some(provider.read(tokens, None, Some(subject)).await),
        None => None,
    };
    let mut all = app.people.all.lock();
    // They may have signed in again meanwhile.
    let Some(current) =
        all.get_mut(subject).filter(|it| it.refresh_token.as_ref() == Some(token.secret()))
    else {
        return Ok(());
    };
    // The old token may be spent, whatever has become of the rest.
    let next = tokens.map(|it| it.refresh_token().unwrap_or(&token).secret().clone());
    let has_new_token = next.as_ref() != Some(token.secret());
    current.refresh_token = next;
    match &word {
        Some(Ok(word)) => current.person = word.person.clone(),
        Some(Err(_)) => {}
        None => {
            tracing::info!("the provider no longer vouches for {subject:?}");
            (current.person.refused, current.refused_at) = (true, now);
        }
    }
    let has_changed = has_new_token || current.person != known.person;
    drop(all);
    if has_changed {
        app.people.save();
    }
    word.transpose().map(drop)
}
