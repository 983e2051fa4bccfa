//! Slurm's key and the JWT key: making them, taking the user's own, and rotating them while jobs
//! run.
//!
//! A key's Secret holds what it is to become beside it. Each step is taken only when every daemon
//! has the last.

use jiff::SignedDuration;
use k8s_openapi::ByteString;
use serde_json::{Value, json};
use slurmyard_api::common::KeyOf;
use slurmyard_api::names::Component;
use slurmyard_protocol::key;
use slurmyard_slurm::keys::fingerprint;
use slurmyard_slurm::keys::set::{self, KeySet};

use crate::action::{Action, KeyKind, Plan, Subject};
use crate::children::Foundation;
use crate::config::source;
use crate::context::Context;
use crate::control_plane::refresh;
use crate::memory::Timer;
use crate::objects::{self, support};
use crate::observed::{Kind, Pod, data};
use crate::reason::Reason;

/// Time for what was signed with an old key to arrive, before that is dropped.
const IN_FLIGHT: SignedDuration = SignedDuration::from_secs(15);

struct Key<'a> {
    kind: KeyKind,
    secret: String,
    file: &'static str,
    own: Option<&'a KeyOf>,
    holders: &'static [Component],
}

/// Makes a key that is not there, and says that it is not.
pub fn generate(cx: &Context, name: String, kind: KeyKind, plan: &mut Plan) -> Option<Reason> {
    let secret = support::key(cx, name);
    cx.existing(&secret).is_none().then(|| {
        let reason = cx.why_missing(&secret.key);
        plan.push(Action::CreateKey(secret, kind));
        reason
    })
}

pub fn plan(cx: &Context, foundation: &mut Foundation, plan: &mut Plan) {
    use Component::{Accounting, Controller, Login, Worker};
    let (names, own) = (cx.names, &cx.spec.keys);
    let in_use = cx.owned(&Kind::StatefulSet.named(names.component(Controller))).is_some();
    for (kind, secret, file, own, holders) in [
        (
            KeyKind::Auth,
            names.auth_key(),
            key::AUTH,
            &own.auth,
            &[Accounting, Controller, Login, Worker][..],
        ),
        (KeyKind::Jwt, names.jwt_key(), key::JWT, &own.jwt, &[Accounting, Controller][..]),
    ] {
        let mut secret = support::key(cx, secret);
        let key = Key { kind, secret: secret.key.name.clone(), file, own: own.as_ref(), holders };
        match (cx.existing(&secret), key.read_own(cx)) {
            (Some(existing), Ok(own)) => {
                let rotation = key.rotate(cx, existing, own, plan).unwrap_or_else(Some);
                foundation.warnings.extend(cx.failure(&Subject::Object(secret.key)).or(rotation));
            }
            (Some(_), Err(reason)) => foundation.stale.push(reason),
            (None, Err(reason)) => foundation.missing.push(reason),
            (None, Ok(Some(own))) => {
                foundation.missing.push(cx.why_missing(&secret.key));
                secret.body["data"] = json!({ file: ByteString(own) });
                plan.push(Action::Create(secret));
            }
            (None, Ok(None)) if in_use => foundation.missing.push(Reason::KeyMissing(key.secret)),
            (None, Ok(None)) => foundation.missing.extend(generate(cx, key.secret, kind, plan)),
        }
    }
}

impl Key<'_> {
    fn complain(&self, error: set::Error) -> Reason {
        let source = Kind::Secret.named(self.own.map_or(&self.secret, |own| &own.secret));
        Reason::SourceMissing { source, problem: error.to_string() }
    }

    /// The user's key, in the form that the pods take.
    fn read_own(&self, cx: &Context) -> Result<Option<Vec<u8>>, Reason> {
        let Some(own) = self.own else { return Ok(None) };
        let bytes = source::secret(
            cx,
            own,
            if self.kind == KeyKind::Auth { "slurm.key" } else { self.file },
        )?;
        let checked = match self.kind {
            KeyKind::Auth => KeySet::read(&bytes).map(|set| set.to_bytes()),
            _ if bytes.len() < set::MIN_BYTES => Err(set::Error::TooShort),
            _ => Ok(bytes),
        };
        checked.map(Some).map_err(|error| self.complain(error))
    }

    /// Returns what a rotation is waiting for.
    fn rotate(
        &self,
        cx: &Context,
        secret: &Value,
        own: Option<Vec<u8>>,
        plan: &mut Plan,
    ) -> Result<Option<Reason>, Reason> {
        let mut entries = data(secret);
        let (current, next) =
            (entries.remove(self.file).unwrap_or_default(), entries.remove(key::NEXT));
        let waits =
            |what: String| Ok(Some(Reason::RotatingKey { secret: self.secret.clone(), what }));
        let write = |name: &str, content: Option<Vec<u8>>, plan: &mut Plan| {
            // A stale cache must not take a step back.
            let metadata = json!({ "resourceVersion": secret["metadata"]["resourceVersion"] });
            let patch = json!({ "metadata": metadata, "data": { name: content.map(ByteString) } });
            plan.push(objects::patch(&Kind::Secret.named(&self.secret), secret, patch));
            waits("its next step".into())
        };
        if let Some(own) = own.filter(|own| own != next.as_ref().unwrap_or(&current)) {
            return write(key::NEXT, Some(own), plan);
        }
        let Some(next) = next else { return Ok(None) };
        plan.hurry = true;
        // An external controller's key changes when its administrator says, and nothing works until
        // ours has too.
        if cx.observed.has_external_controller() && current != next {
            return write(self.file, Some(next), plan);
        }
        let behind = self.behind(cx, &fingerprint(&current), plan);
        if let Some(pod) = behind.first() {
            let more = (behind.len() > 1).then(|| format!(" and {} more", behind.len() - 1));
            return waits(format!("pod {}{} to read it", pod.name, more.unwrap_or_default()));
        }
        if current == next {
            return write(key::NEXT, None, plan);
        }
        if self.kind == KeyKind::Auth {
            let read = |bytes| KeySet::read(bytes).map_err(|error| self.complain(error));
            let (current_set, target) = (read(&current)?, read(&next)?);
            let step = current_set.toward(&target).map_err(|error| self.complain(error))?;
            if step != target {
                return write(self.file, Some(step.to_bytes()), plan);
            }
            if cx.elapsed(Timer::Keys, &fingerprint(&current), plan) < IN_FLIGHT {
                return waits("the last messages that the old key has signed".into());
            }
        }
        write(self.file, Some(next), plan)
    }

    /// The pods that are not known to have this version. One that has yet to start will have it by
    /// itself.
    fn behind<'a>(&self, cx: &Context<'a>, version: &str, plan: &mut Plan) -> Vec<&'a Pod> {
        let pods = self.holders.iter().flat_map(|component| cx.observed.pods_of(*component));
        let mut pods = Vec::from_iter(pods.filter(|pod| pod.running && !pod.terminating));
        plan.memory.to_ask.extend(pods.iter().map(|pod| pod.name.clone()));
        let theirs = |pod: &Pod| cx.agent(pod).and_then(|agent| agent.keys.get(self.file));
        pods.retain(|pod| theirs(pod).is_none_or(|theirs| theirs != version));
        refresh::keys(cx, pods.iter().copied().filter(|pod| theirs(pod).is_some()), plan);
        pods
    }
}
