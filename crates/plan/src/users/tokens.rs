//! The Secrets with users' tokens for the REST API.

use jiff::{SignedDuration, Timestamp};
use k8s_openapi::ByteString;
use serde_json::json;
use slurmyard_api::labels;
use slurmyard_protocol::key;
use slurmyard_slurm::keys;

use super::Users;
use crate::action::Object;
use crate::context::Context;
use crate::objects::{annotation, owned};
use crate::observed::{Kind, data};

const LIFETIME: SignedDuration = SignedDuration::from_hours(1);
const RENEW_AFTER: SignedDuration = SignedDuration::from_mins(30);

/// A token is signed again for the time that it was issued, so it changes only when it is due or
/// the key does.
pub fn secrets(cx: &Context, users: &Users) -> Vec<Object> {
    let signing = cx.observed.children.get(&Kind::Secret.named(cx.names.jwt_key()));
    let Some(signing) = signing.and_then(|secret| data(secret).remove(key::JWT)) else {
        return Vec::new();
    };
    let secret = |user: &slurmyard_api::SlurmUser| {
        let name = Kind::Secret.named(cx.names.token(user.name()));
        let last = cx
            .owned(&name)
            .and_then(|old| annotation(old, labels::ISSUED).parse::<Timestamp>().ok());
        let is_fresh = |issued: &Timestamp| cx.now.duration_since(*issued).abs() < RENEW_AFTER;
        let issued = last.filter(is_fresh).unwrap_or(cx.now);
        let token = keys::token(&signing, user.slurm_name(), issued, LIFETIME);
        let content = json!({
            "metadata": { "annotations": { labels::ISSUED: format!("{issued:.0}") } },
            "data": { key::TOKEN: ByteString(token.into_bytes()) },
        });
        owned(cx, name, content)
    };
    users
        .accepted
        .iter()
        .filter(|(user, _)| user.spec.token)
        .map(|(user, _)| secret(user))
        .collect()
}
