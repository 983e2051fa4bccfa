//! The Secrets with users' tokens for the REST API.

use jiff::{SignedDuration, Timestamp};
use k8s_openapi::ByteString;
use serde_json::json;
use slurmyard_api::{SlurmUser, labels};
use slurmyard_protocol::key;
use slurmyard_slurm::keys;

use super::sign_in::why_locked;
use crate::context::Context;
use crate::input::Kind;
use crate::manifests::metadata::owned;
use crate::output::Object;

const LIFETIME: SignedDuration = SignedDuration::from_hours(1);
const RENEW_AFTER: SignedDuration = SignedDuration::from_mins(30);

/// A token is signed again for the time that it was issued, so it changes only when it is due or
/// the key does.
pub fn secrets<'a>(cx: &Context, users: impl Iterator<Item = &'a SlurmUser>) -> Vec<Object> {
    let Some(signing) = cx.observed.jwt_key() else { return Vec::new() };
    let secret = |user: &SlurmUser| {
        let name = Kind::Secret.named(cx.names.token(user.name()));
        let last = cx
            .owned(&name)
            .and_then(|old| old.meta.annotation(labels::ISSUED).parse::<Timestamp>().ok());
        let is_fresh = |issued: &Timestamp| cx.now.duration_since(*issued).abs() < RENEW_AFTER;
        let issued = last.filter(is_fresh).unwrap_or(cx.now);
        let token = keys::token(signing, user.slurm_name(), issued, LIFETIME);
        let content = json!({
            "metadata": { "annotations": { labels::ISSUED: format!("{issued:.0}") } },
            "data": { key::TOKEN: ByteString(token.into_bytes()) },
        });
        owned(cx, name, content)
    };
    users.filter(|user| user.spec.token && why_locked(cx, user).is_none()).map(secret).collect()
}
