//! Keeps the objects that pods depend on, and prunes what the cluster owns and no longer names.

use serde::Deserialize;
use serde_json::{Value, json};
use slurmyard_api::names::Component;
use slurmyard_api::quantity::Quantity;

use crate::action::{Action, KeyKind, Object, Plan, Subject};
use crate::config::{self, Config};
use crate::context::Context;
use crate::objects::merge::contains;
use crate::objects::{self, kept, support};
use crate::observed::{Key, Kind, owner, text};
use crate::reason::Reason;

#[derive(Default)]
pub struct Foundation {
    /// Why objects are not there. No pod is made until all are, or it could mount another's Secret or be
    /// evicted before its budget exists.
    pub missing: Vec<Reason>,
    /// Why objects that are there are not as wanted.
    pub stale: Vec<Reason>,
    pub warnings: Vec<Reason>,
    /// Why the controller's claim has no volume.
    pub unbound: Option<Reason>,
}

impl Foundation {
    pub fn is_laid(&self) -> bool {
        self.missing.is_empty()
    }
}

pub fn plan(cx: &Context, config: &Config, plan: &mut Plan) -> Foundation {
    let names = cx.names;
    let mut foundation = Foundation::default();
    let mut wanted = vec![(Kind::ConfigMap.named(names.config()), config.object.clone())];
    wanted.extend(
        Component::ALL.map(|component| {
            (Kind::Secret.named(names.files(component)), config::files::secret(cx, component))
        }),
    );
    let fixed = [support::controller_service(cx), support::hosts_service(cx), support::disruption_budget(cx)];
    wanted.extend(fixed.map(|object| (object.key.clone(), Ok(object))));
    prune(cx, &wanted.iter().map(|(key, _)| key).collect::<Vec<_>>(), plan);

    for (key, object) in wanted {
        match (cx.owned(&key), object) {
            (Some(existing), Ok(object)) if contains(existing, &object.body) => {}
            (Some(_), Ok(object)) => {
                foundation.stale.extend(cx.failure(&Subject::Object(key)));
                plan.push(Action::Apply(object));
            }
            (None, Ok(object)) => {
                foundation.missing.push(cx.why_missing(&key));
                plan.push(Action::Apply(object));
            }
            (Some(_), Err(reason)) => foundation.stale.push(reason),
            (None, Err(reason)) => foundation.missing.push(reason),
        }
    }

    let in_use = cx.owned(&Kind::StatefulSet.named(names.component(Component::Controller))).is_some();
    for (name, kind) in [(names.auth_key(), KeyKind::Auth), (names.jwt_key(), KeyKind::Jwt)] {
        let secret = support::key(cx, name);
        match cx.existing(&secret) {
            Some(_) => {}
            None if in_use => foundation.missing.push(Reason::KeyMissing(secret.key.name)),
            None => {
                foundation.missing.push(cx.why_missing(&secret.key));
                plan.push(Action::CreateKey(secret, kind));
            }
        }
    }

    let claim = kept(
        cx,
        Kind::PersistentVolumeClaim.named(names.state_claim()),
        support::claim(&cx.spec.controller.storage),
    );
    match cx.existing(&claim) {
        Some(existing) => {
            foundation.warnings.extend(update_claim(cx, &claim, existing, plan));
            foundation.unbound = why_unbound(cx, existing);
        }
        None => {
            foundation.missing.push(cx.why_missing(&claim.key));
            plan.push(Action::Create(claim));
        }
    }
    foundation
}

fn prune(cx: &Context, wanted: &[&Key], plan: &mut Plan) {
    let is_workload = |key: &Key| match key.kind {
        Kind::StatefulSet => {
            [Component::Controller, Component::Login].iter().any(|c| cx.names.component(*c) == key.name)
        }
        Kind::Deployment => cx.names.component(Component::Rest) == key.name,
        _ => false,
    };
    for (key, child) in &cx.observed.children {
        // Claims go with their workers.
        let named = wanted.contains(&key) || is_workload(key) || key.kind == Kind::PersistentVolumeClaim;
        if !named && owner(child) == Some(cx.uid) {
            objects::delete(key, child).into_iter().for_each(|action| plan.push(action));
        }
    }
}

/// Brings a claim as close to what is wanted as loses nothing, and says what remains.
pub fn update_claim(cx: &Context, wanted: &Object, existing: &Value, plan: &mut Plan) -> Option<Reason> {
    let (want, have) = (&wanted.body["spec"], &existing["spec"]);
    let other_class =
        want["storageClassName"].is_string() && want["storageClassName"] != have["storageClassName"];
    if existing["status"]["phase"] == "Pending" && have["volumeName"].is_null() {
        // It has never held anything, so it is made again with the right class.
        let no_such_class =
            matches!(why_unbound(cx, existing), Some(Reason::NoStorageClass { class: Some(_), .. }));
        if other_class || (no_such_class && want["storageClassName"].is_null()) {
            objects::delete(&wanted.key, existing).into_iter().for_each(|action| plan.push(action));
        }
        return None;
    }
    let size = |spec: &Value| {
        Quantity::deserialize(&spec["resources"]["requests"]["storage"]).map_or(0.0, |size| size.value())
    };
    if size(want) > size(have) {
        plan.push(objects::patch(
            &wanted.key,
            existing,
            json!({ "spec": { "resources": want["resources"] } }),
        ));
        return cx.failure(&Subject::Object(wanted.key.clone()));
    }
    other_class.then(|| Reason::ClaimUnchanged {
        claim: wanted.key.name.clone(),
        class: text(&have["storageClassName"]).to_owned(),
    })
}

pub fn why_unbound(cx: &Context, claim: &Value) -> Option<Reason> {
    if claim["status"]["phase"] == "Bound" {
        return None;
    }
    let (classes, name) = (&cx.observed.storage_classes, text(&claim["metadata"]["name"]).to_owned());
    match claim["spec"]["storageClassName"].as_str() {
        Some(class) if !class.is_empty() && !classes.contains_key(class) => {
            Some(Reason::NoStorageClass { claim: name, class: Some(class.to_owned()) })
        }
        None if !classes.values().any(|is_default| *is_default) => {
            Some(Reason::NoStorageClass { claim: name, class: None })
        }
        _ => {
            let message = cx.observed.warnings.get(text(&claim["metadata"]["uid"]))?.clone();
            Some(Reason::ClaimPending { claim: name, message })
        }
    }
}
