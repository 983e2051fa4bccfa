//! Signing in from a browser, by the authorization code flow with PKCE.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Context;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::Redirect;
use axum_extra::extract::CookieJar;
use jiff::{SignedDuration, Timestamp};
use openidconnect::core::{CoreAuthPrompt, CoreAuthenticationFlow};
use openidconnect::{AuthorizationCode, CsrfToken, Nonce, PkceCodeChallenge, PkceCodeVerifier};
use serde::{Deserialize, Serialize};
use slurmyard_protocol::seal::Sealed;

use super::provider::Provider;
use crate::app::App;
use crate::problem::Problem;
use crate::session::{self, COOKIES, Session};

const TO_SIGN_IN: SignedDuration = SignedDuration::from_mins(15);

/// In a cookie, while the person is at the provider.
#[derive(Serialize, Deserialize)]
struct Attempt {
    state: String,
    nonce: Nonce,
    verifier: String,
    has_consent: bool,
    then: String,
}

impl Sealed for Attempt {
    const PURPOSE: &str = "sign-in";
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Parameters {
    then: String,
    state: String,
    code: String,
    error: String,
}

fn attempt_name() -> String {
    format!("{COOKIES}.sign-in")
}

fn failed(status: StatusCode, error: anyhow::Error) -> Problem {
    let words = format!("Signing in has failed: {error:#}. Your jobs are not affected.");
    let title = if status.is_server_error() {
        "Your company's login does not answer"
    } else {
        "You are not signed in"
    };
    Problem { link: Some(("Try again", "/sign-in".into())), ..Problem::new(status, title, words) }
}

fn down(error: anyhow::Error) -> Problem {
    failed(StatusCode::BAD_GATEWAY, error)
}

/// A page of our own, so that a link cannot lead on to another site.
fn local(path: &str) -> &str {
    let is_plain = path.bytes().all(|it| it.is_ascii_alphanumeric() || b"/_+-.".contains(&it));
    if is_plain && path.starts_with('/') && !path.starts_with("//") { path } else { "/" }
}

pub async fn begin(
    State(app): State<Arc<App>>,
    Query(asked): Query<Parameters>,
    jar: CookieJar,
) -> Result<(CookieJar, Redirect), Problem> {
    let provider = Provider::find(&app).await.map_err(down)?;
    let (challenge, verifier) = PkceCodeChallenge::new_random_sha256();
    let mut request = provider
        .client
        .authorize_url(
            CoreAuthenticationFlow::AuthorizationCode,
            CsrfToken::new_random,
            Nonce::new_random,
        )
        .add_scopes(provider.scopes.clone())
        .set_pkce_challenge(challenge);
    let has_consent = app.people.needs_consent.load(Relaxed);
    if has_consent {
        request = request.add_prompt(CoreAuthPrompt::Consent);
    }
    let (url, state, nonce) = request.url();
    let (state, verifier) = (state.into_secret(), verifier.into_secret());
    let attempt =
        Attempt { state, nonce, verifier, has_consent, then: local(&asked.then).to_owned() };
    let sealed = attempt.seal(&app.files.get().key, TO_SIGN_IN);
    let cookie =
        session::cookie(attempt_name(), sealed, provider.settings.url.starts_with("https:"));
    Ok((jar.add(cookie), Redirect::to(url.as_str())))
}

pub async fn finish(
    State(app): State<Arc<App>>,
    Query(answer): Query<Parameters>,
    jar: CookieJar,
) -> Result<(CookieJar, Redirect), Problem> {
    let (key, refused) =
        (app.files.get().key.clone(), |error| failed(StatusCode::FORBIDDEN, error));
    let attempt = jar.get(&attempt_name()).and_then(|it| Attempt::open(&key, it.value()).ok());
    let attempt = attempt.filter(|attempt| attempt.state == answer.state);
    let attempt = attempt
        .context("it took too long, or was begun in another tab or browser")
        .map_err(refused)?;
    if !answer.error.is_empty() {
        return Err(refused(anyhow::anyhow!("the provider says {}", answer.error)));
    }
    let provider = Provider::find(&app).await.map_err(down)?;
    let word = async {
        let request = provider.client.exchange_code(AuthorizationCode::new(answer.code))?;
        let request = request.set_pkce_verifier(PkceCodeVerifier::new(attempt.verifier));
        provider
            .read(&request.request_async(&provider.http).await?, Some(&attempt.nonce), None)
            .await
    };
    let word = word.await.map_err(down)?;
    // Some providers give a refresh token only if consent is asked for, and others then refuse
    // whoever may not give it.
    if word.refresh_token.is_none() && !attempt.has_consent {
        app.people.needs_consent.store(true, Relaxed);
        return Ok((
            jar,
            Redirect::to(&format!("/sign-in?then={}", attempt.then.replace('+', "%2B"))),
        ));
    }
    let subject = provider.admit(&app, word).map_err(refused)?;
    let session = Session::Person { subject, since: Timestamp::now().as_second() };
    let sealed = session.seal(&key, SignedDuration::from_secs(provider.settings.lifetime));
    let cookie =
        |name, value| session::cookie(name, value, provider.settings.url.starts_with("https:"));
    let jar = jar
        .remove(cookie(attempt_name(), String::new()))
        .add(cookie(session::cookie_name(&app), sealed));
    Ok((jar, Redirect::to(&attempt.then)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn signing_in_leads_on_only_to_our_own_pages() {
        let paths =
            ["/jobs/7_1", "//evil.example", "/\\evil.example", "https://evil.example", "/\t/e", ""];
        assert_eq!(paths.map(super::local), ["/jobs/7_1", "/", "/", "/", "/", "/"]);
    }
}
