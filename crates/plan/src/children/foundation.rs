//! A group of objects that pods depend on, and what is wrong with it.

use serde_json::Value;

use crate::claims;
use crate::context::Context;
use crate::effects::Effects;
use crate::input::{Child, Claim, Key, Kind};
use crate::manifests::merge::contains;
use crate::manifests::metadata::kept;
use crate::manifests::support;
use crate::output::{Action, KeyKind, Object, Reason};

/// An object by its name, or why it cannot be made just now.
pub type Wanted = (Key, Result<Object, Reason>);

#[derive(Default)]
pub struct Foundation {
    /// Why objects are not there. No pod is made until all are, or it could mount another's Secret
    /// or be evicted before its budget exists.
    pub missing: Vec<Reason>,
    /// Why objects that are there are not as wanted.
    pub stale: Vec<Reason>,
    pub warnings: Vec<Reason>,
    /// Why the controller's or the database's claim has no volume.
    pub(super) unbound: Option<Reason>,
    pub(super) effects: Effects,
}

impl Foundation {
    pub fn of(cx: &Context, wanted: Vec<Wanted>) -> Self {
        let mut foundation = Self::default();
        for (key, object) in wanted {
            match (cx.owned(&key), object) {
                (Some(existing), Ok(object)) if contains(&existing.json, &object.body) => {}
                (Some(_), Ok(object)) => {
                    foundation.stale.extend(cx.refusal(&key));
                    foundation.effects.push(Action::Apply(object));
                }
                (None, Ok(object)) => foundation.make(cx, Action::Apply, object),
                (Some(_), Err(reason)) => foundation.stale.push(reason),
                (None, Err(reason)) => foundation.missing.push(reason),
            }
        }
        foundation
    }

    pub fn is_laid(&self) -> bool {
        self.missing.is_empty()
    }

    pub fn blockers(&self) -> impl Iterator<Item = Reason> {
        self.missing.iter().chain(&self.stale).chain(&self.unbound).cloned()
    }

    pub(super) fn make(
        &mut self,
        cx: &Context,
        how: impl FnOnce(Object) -> Action,
        object: Object,
    ) {
        self.missing.push(cx.why_missing(&object.key));
        self.effects.push(how(object));
    }

    /// Makes a Secret with a new key, unless it is there.
    pub(super) fn keep_key(&mut self, cx: &Context, name: String, kind: KeyKind) {
        let secret = support::key(cx, name);
        if existing_secret(cx, &secret).is_none() {
            self.make(cx, |secret| Action::CreateKey(secret, kind), secret);
        }
    }

    pub(super) fn keep_claim(&mut self, cx: &Context, name: String, content: Value) {
        let wanted = kept(cx, Kind::PersistentVolumeClaim.named(name), content);
        let Some(claim) = existing_claim(cx, &wanted) else {
            return self.make(cx, Action::Create, wanted);
        };
        self.warnings.extend(self.effects.take(claims::update(cx, &wanted, claim)));
        self.unbound = self.unbound.take().or(cx.why_unbound(claim));
    }
}

pub fn existing_secret<'a>(cx: &Context<'a>, wanted: &Object) -> Option<&'a Child> {
    cx.observed.children.secret(&wanted.key.name).filter(|it| it.meta.is_same_child(&wanted.body))
}

pub fn existing_claim<'a>(cx: &Context<'a>, wanted: &Object) -> Option<&'a Claim> {
    let claim = cx.observed.children.claims.get(&wanted.key.name)?;
    claim.meta.is_same_child(&wanted.body).then_some(claim)
}
