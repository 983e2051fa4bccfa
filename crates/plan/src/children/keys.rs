//! Slurm's key and the JWT key: making them, taking the user's own, and rotating them while jobs
//! run.
//!
//! A key's Secret holds what it is to become beside it. Each step is taken only when every daemon
//! has the last.

use jiff::SignedDuration;
use k8s_openapi::ByteString;
use serde_json::json;
use slurmyard_api::common::KeyOf;
use slurmyard_api::names::Component;
use slurmyard_protocol::key;
use slurmyard_slurm::keys::fingerprint;
use slurmyard_slurm::keys::set::{self, KeySet};

use super::foundation::{Foundation, existing_secret};
use crate::context::{Context, source};
use crate::effects::Effects;
use crate::input::{Child, Kind, Pod, Timer};
use crate::manifests::support;
use crate::output::{Action, KeyKind, Reason};
use crate::refresh;

/// Time for what was signed with an old key to arrive, before that is dropped.
const IN_FLIGHT: SignedDuration = SignedDuration::from_secs(15);

struct Key<'a> {
    kind: KeyKind,
    secret: String,
    file: &'static str,
    own: Option<&'a KeyOf>,
    holders: &'static [Component],
}

/// The next step of one.
enum Rotation {
    /// An entry of the Secret, or its removal.
    Write(&'static str, Option<Vec<u8>>),
    Wait(String),
}

impl Foundation {
    pub(super) fn keep_slurm_keys(&mut self, cx: &Context) {
        use Component::{Accounting, Controller, Login, LoginSet, Worker};
        let (names, own) = (cx.names, &cx.spec.keys);
        let in_use = cx.workload(Controller).is_some();
        for (kind, secret, file, own, holders) in [
            (
                KeyKind::Auth,
                names.auth_key(),
                key::AUTH,
                &own.auth,
                &[Accounting, Controller, Login, LoginSet, Worker][..],
            ),
            (KeyKind::Jwt, names.jwt_key(), key::JWT, &own.jwt, &[Accounting, Controller][..]),
        ] {
            let mut secret = support::key(cx, secret);
            let key =
                Key { kind, secret: secret.key.name.clone(), file, own: own.as_ref(), holders };
            match (existing_secret(cx, &secret), key.read_own(cx)) {
                (Some(existing), Ok(own)) => {
                    let rotation = key.rotate(cx, existing, own);
                    let wait = rotation.map_or_else(Some, |rotation| self.effects.take(rotation));
                    self.warnings.extend(cx.refusal(&secret.key).or(wait));
                }
                (Some(_), Err(reason)) => self.stale.push(reason),
                (None, Err(reason)) => self.missing.push(reason),
                (None, Ok(Some(own))) => {
                    secret.body["data"] = json!({ file: ByteString(own) });
                    self.make(cx, Action::Create, secret);
                }
                (None, Ok(None)) if in_use => self.missing.push(Reason::KeyMissing(key.secret)),
                (None, Ok(None)) => self.keep_key(cx, key.secret, kind),
            }
        }
    }
}

impl Key<'_> {
    fn complain(&self, error: set::Error) -> Reason {
        let object = Kind::Secret.named(self.own.map_or(&self.secret, |own| &own.secret));
        Reason::SourceMissing { object, problem: error.to_string() }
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
        secret: &Child,
        own: Option<Vec<u8>>,
    ) -> Result<(Option<Reason>, Effects), Reason> {
        let (current, next) =
            (secret.entry(self.file).unwrap_or_default(), secret.entry(key::NEXT));
        let mut effects = Effects::default();
        let step = match (own.filter(|own| own != next.unwrap_or(current)), next) {
            (Some(own), _) => Rotation::Write(key::NEXT, Some(own)),
            (None, None) => return Ok((None, effects)),
            (None, Some(next)) => effects.take(self.toward(cx, current, next)?),
        };
        let what = match step {
            Rotation::Wait(what) => what,
            Rotation::Write(name, content) => {
                // A stale cache must not take a step back.
                let metadata = json!({ "resourceVersion": secret.meta.version });
                let data = json!({ name: content.map(ByteString) });
                effects.push(secret.meta.patch(json!({ "metadata": metadata, "data": data })));
                "its next step".into()
            }
        };
        Ok((Some(Reason::RotatingKey { secret: self.secret.clone(), what }), effects))
    }

    fn toward(
        &self,
        cx: &Context,
        current: &[u8],
        next: &[u8],
    ) -> Result<(Rotation, Effects), Reason> {
        let (mut effects, version) = (Effects::default(), fingerprint(current));
        let write = |content: &[u8]| Rotation::Write(self.file, Some(content.to_vec()));
        effects.hurry_if(true);
        // An external controller's key changes when its administrator says, and nothing works until
        // ours has too.
        if cx.observed.has_external_controller() && current != next {
            return Ok((write(next), effects));
        }
        let behind = effects.take(self.behind(cx, &version));
        let step = if let Some(pod) = behind.first() {
            let more = (behind.len() > 1).then(|| format!(" and {} more", behind.len() - 1));
            Rotation::Wait(format!("pod {}{} to read it", pod.name, more.unwrap_or_default()))
        } else if current == next {
            Rotation::Write(key::NEXT, None)
        } else if self.kind == KeyKind::Auth {
            let read = |bytes| KeySet::read(bytes).map_err(|error| self.complain(error));
            let (current, target) = (read(current)?, read(next)?);
            match current.toward(&target).map_err(|error| self.complain(error))? {
                step if step != target => write(&step.to_bytes()),
                _ if effects.run_timer(cx, Timer::Keys, &version) < IN_FLIGHT => {
                    Rotation::Wait("the last messages that the old key has signed".into())
                }
                _ => write(next),
            }
        } else {
            write(next)
        };
        Ok((step, effects))
    }

    /// The pods that are not known to have this version. One that has yet to start will have it by
    /// itself.
    fn behind<'a>(&self, cx: &Context<'a>, version: &str) -> (Vec<&'a Pod>, Effects) {
        let pods = self.holders.iter().flat_map(|component| cx.pods_of(*component));
        let mut pods = Vec::from_iter(pods.filter(|pod| pod.is_up()));
        let mut effects = Effects::default();
        pods.iter().for_each(|pod| effects.need_answer(cx, pod));
        let theirs = |pod: &Pod| cx.agent(pod).and_then(|agent| agent.keys.get(self.file));
        pods.retain(|pod| theirs(pod).is_none_or(|theirs| theirs != version));
        effects.extend(refresh::pods(
            cx,
            pods.iter().copied().filter(|pod| theirs(pod).is_some()),
            "keys",
        ));
        (pods, effects)
    }
}
