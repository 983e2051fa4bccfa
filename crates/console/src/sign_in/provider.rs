//! The OpenID provider: finding it, and what its tokens say of a person.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use base64::Engine;
use jiff::Timestamp;
use openidconnect::core::{
    CoreAuthDisplay, CoreClaimName, CoreClaimType, CoreClient, CoreClientAuthMethod,
    CoreGenderClaim, CoreGrantType, CoreJsonWebKey, CoreJweContentEncryptionAlgorithm,
    CoreJweKeyManagementAlgorithm, CoreResponseMode, CoreResponseType, CoreSubjectIdentifierType,
    CoreTokenResponse,
};
use openidconnect::{
    AdditionalClaims, AdditionalProviderMetadata, AsyncHttpClient, ClientId, ClientSecret,
    DeviceAuthorizationUrl, EndpointMaybeSet, EndpointNotSet, EndpointSet, HttpRequest,
    HttpResponse, IssuerUrl, Nonce, OAuth2TokenResponse, ProviderMetadata, RedirectUrl, Scope,
    SubjectIdentifier, TokenResponse, UserInfoClaims,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use slurmyard_protocol::console::{Person, SignIn};

use crate::app::App;
use crate::app::people::Known;

const USUAL_SCOPES: [&str; 4] = ["profile", "email", "groups", "offline_access"];

#[derive(Clone, Debug, Deserialize, Serialize)]
struct DeviceEndpoint {
    device_authorization_endpoint: Option<DeviceAuthorizationUrl>,
}

impl AdditionalProviderMetadata for DeviceEndpoint {}

#[derive(Debug, Deserialize, Serialize)]
struct OtherClaims(Map<String, Value>);

impl AdditionalClaims for OtherClaims {}

type Metadata = ProviderMetadata<
    DeviceEndpoint,
    CoreAuthDisplay,
    CoreClientAuthMethod,
    CoreClaimName,
    CoreClaimType,
    CoreGrantType,
    CoreJweContentEncryptionAlgorithm,
    CoreJweKeyManagementAlgorithm,
    CoreJsonWebKey,
    CoreResponseMode,
    CoreResponseType,
    CoreSubjectIdentifierType,
>;

type Client = CoreClient<
    EndpointSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointMaybeSet,
    EndpointMaybeSet,
>;

pub struct Http(reqwest::Client);

impl<'c> AsyncHttpClient<'c> for Http {
    type Error = reqwest::Error;
    type Future = futures::future::BoxFuture<'c, reqwest::Result<HttpResponse>>;

    fn call(&'c self, request: HttpRequest) -> Self::Future {
        Box::pin(async move {
            let answer = self.0.execute(request.try_into()?).await?;
            let mut response = HttpResponse::default();
            (*response.status_mut(), *response.headers_mut()) =
                (answer.status(), answer.headers().clone());
            *response.body_mut() = answer.bytes().await?.into();
            Ok(response)
        })
    }
}

pub struct Provider {
    pub settings: SignIn,
    pub http: Http,
    pub client: Client,
    pub scopes: Vec<Scope>,
    pub device_endpoint: Option<DeviceAuthorizationUrl>,
}

/// What the provider has said of somebody.
pub struct Word {
    pub name: Option<String>,
    pub person: Person,
    pub refresh_token: Option<String>,
}

impl Provider {
    /// It is asked anew each time, so that its keys are never out of date.
    pub async fn find(app: &App) -> Result<Self> {
        let settings = app.files.get().settings.sign_in.clone();
        let settings = settings.context("this cluster has no OpenID provider")?;
        let issuer = settings.issuer.clone();
        let found =
            Self::discover(settings).await.with_context(|| format!("{issuer} cannot be reached"));
        app.people
            .post("the OpenID provider", found.as_ref().err().map(|error| format!("{error:#}")));
        found
    }

    async fn discover(settings: SignIn) -> Result<Self> {
        let public = webpki_root_certs::TLS_SERVER_ROOT_CERTS.iter();
        let own = reqwest::Certificate::from_pem_bundle(
            settings.ca.as_deref().unwrap_or_default().as_bytes(),
        )?;
        let http = reqwest::Client::builder()
            .tls_certs_only(public.flat_map(|it| reqwest::Certificate::from_der(it)).chain(own))
            .redirect(reqwest::redirect::Policy::none())
            .timeout(Duration::from_secs(10));
        let http = Http(http.build()?);
        let metadata =
            Metadata::discover_async(IssuerUrl::new(settings.issuer.clone())?, &http).await?;
        let is_listed = |name: &&str| {
            metadata.scopes_supported().is_none_or(|all| all.iter().any(|it| **it == *name))
        };
        let usual =
            USUAL_SCOPES.into_iter().filter(is_listed).filter(|_| settings.scopes.is_empty());
        let scopes =
            usual.map(String::from).chain(settings.scopes.clone()).map(Scope::new).collect();
        let device_endpoint = metadata.additional_metadata().device_authorization_endpoint.clone();
        let (id, secret) =
            (ClientId::new(settings.client_id.clone()), settings.client_secret.clone());
        let client =
            CoreClient::from_provider_metadata(metadata, id, secret.map(ClientSecret::new))
                .set_redirect_uri(RedirectUrl::new(format!("{}/sign-in/done", settings.url))?);
        Ok(Self { settings, http, client, scopes, device_endpoint })
    }

    /// Tells whose tokens can be used here.
    pub fn client_name(&self) -> String {
        format!("{} {}", self.settings.issuer, self.settings.client_id)
    }

    /// An ID token may be missing only after a refresh, when the `subject` is known.
    pub async fn read(
        &self,
        tokens: &CoreTokenResponse,
        nonce: Option<&Nonce>,
        subject: Option<&str>,
    ) -> Result<Word> {
        let mut claims = Map::new();
        if let Some(token) = tokens.id_token() {
            let verifier = self.client.id_token_verifier();
            let verified = match nonce {
                Some(nonce) => token.claims(&verifier, nonce),
                None => token.claims(&verifier, |_: Option<&Nonce>| Ok(())),
            };
            verified.context("the provider's token is not valid")?;
            let text = token.to_string();
            let payload = base64::prelude::BASE64_URL_SAFE_NO_PAD
                .decode(text.split('.').nth(1).unwrap_or_default())?;
            claims = serde_json::from_slice(&payload)?;
        }
        let said = claims.get("sub").and_then(Value::as_str);
        ensure!(
            said.zip(subject).is_none_or(|(said, known)| said == known),
            "the token is another person's"
        );
        let subject = said.or(subject).context("the provider has sent no ID token")?.to_owned();
        let SignIn { username_claim, groups_claim, .. } = &self.settings;
        let is_whole = [username_claim, groups_claim].iter().all(|it| claims.contains_key(*it));
        if !is_whole && (claims.is_empty() || self.client.user_info_url().is_some()) {
            let request = self.client.user_info(
                tokens.access_token().clone(),
                Some(SubjectIdentifier::new(subject.clone())),
            )?;
            let more: UserInfoClaims<OtherClaims, CoreGenderClaim> = request
                .request_async(&self.http)
                .await
                .context("the provider does not describe the person")?;
            for (name, value) in serde_json::from_value::<Map<_, _>>(serde_json::json!(more))? {
                claims.entry(name).or_insert(value);
            }
        }
        ensure!(
            claims.contains_key(groups_claim)
                || claims.get("_claim_names").is_none_or(|it| it[groups_claim].is_null()),
            "the person is in too many groups for a token: have the provider send only the \
             cluster's"
        );
        let refresh_token = tokens.refresh_token().map(|token| token.secret().clone());
        Ok(Word { refresh_token, ..describe(&self.settings, subject, &claims) })
    }

    /// Takes note of somebody who has just signed in. An error says why they may not.
    pub fn admit(&self, app: &App, word: Word) -> Result<String> {
        let (subject, claim) = (word.person.subject.clone(), &self.settings.username_claim);
        let mut all = app.people.all.lock();
        if word.person.groups.is_empty() {
            // Somebody who has left their groups is locked out at once.
            all.get_mut(&subject).into_iter().for_each(|known| known.person.groups.clear());
            return Err(anyhow!("you are in none of the groups that may use this cluster"));
        }
        let name = word
            .name
            .with_context(|| format!("the provider has sent no {claim} to name you by"))?;
        let lack = "it gives no refresh token, so somebody who leaves keeps their sessions until \
         they expire";
        app.people.post("the OpenID client", word.refresh_token.is_none().then(|| lack.into()));
        let known = all.entry(subject.clone()).or_default();
        *known = Known {
            name,
            person: word.person,
            refresh_token: word.refresh_token,
            client: self.client_name(),
            signed_in: Timestamp::now().as_second(),
            refused_at: known.refused_at,
            has_had_user: false,
        };
        tracing::info!("{} has signed in, as {subject:?}", slurmyard_slurm::printable(&known.name));
        drop(all);
        app.people.save();
        Ok(subject)
    }
}

fn describe(settings: &SignIn, subject: String, claims: &Map<String, Value>) -> Word {
    let name = claims.get(&settings.username_claim).and_then(Value::as_str);
    let name = name.and_then(|it| it.split('@').next()).map(str::to_lowercase);
    let listed = match claims.get(&settings.groups_claim) {
        Some(Value::Array(all)) => Vec::from_iter(all.iter().filter_map(Value::as_str)),
        one => Vec::from_iter(one.and_then(Value::as_str)),
    };
    let groups =
        settings.groups.iter().filter(|it| listed.contains(&it.as_str())).cloned().collect();
    Word { name, person: Person { subject, groups, refused: false }, refresh_token: None }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_the_named_groups_count() {
        let settings = SignIn {
            username_claim: "upn".into(),
            groups_claim: "roles".into(),
            groups: ["hpc".into(), "ops".into()].into(),
            ..SignIn::default()
        };
        for (roles, expected) in [
            (json!(["x", "ops", 3]), "ops"),
            (json!("hpc"), "hpc"),
            (json!("hpc-old"), ""),
            (json!(null), ""),
        ] {
            let claims = json!({ "upn": "Ada.L@Example.com", "roles": roles });
            let word = describe(&settings, "s".into(), claims.as_object().unwrap());
            assert_eq!(
                (word.name.unwrap(), word.person.groups.concat()),
                ("ada.l".into(), expected.into())
            );
        }
    }
}
