//! Keeps the objects that pods depend on, and prunes what the cluster owns and no longer names.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Value, json};
use slurmyard_api::names::Component;
use slurmyard_api::pod::Storage;
use slurmyard_api::quantity::Quantity;

use crate::action::{Action, KeyKind, Object, Plan, Subject};
use crate::config::{self, Config};
use crate::context::Context;
use crate::homes;
use crate::keys;
use crate::objects::merge::contains;
use crate::objects::owned;
use crate::objects::{self, kept, network, support};
use crate::observed::{Key, Kind, owner, text};
use crate::reason::Reason;
use crate::users::{Users, tokens};

#[derive(Default)]
pub struct Foundation {
    /// Why objects are not there. No pod is made until all are, or it could mount another's Secret
    /// or be evicted before its budget exists.
    pub missing: Vec<Reason>,
    /// Why objects that are there are not as wanted.
    pub stale: Vec<Reason>,
    pub warnings: Vec<Reason>,
    /// Why the controller's or the database's claim has no volume.
    pub unbound: Option<Reason>,
}

impl Foundation {
    pub fn is_laid(&self) -> bool {
        self.missing.is_empty()
    }

    pub fn blockers(&self) -> impl Iterator<Item = Reason> {
        self.missing.iter().chain(&self.stale).chain(&self.unbound).cloned()
    }
}

/// An object by its name, or why it cannot be made just now.
type Wanted = (Key, Result<Object, Reason>);

fn certain(object: Object) -> Wanted {
    (object.key.clone(), Ok(object))
}

/// Returns the foundation of Slurm itself, and that of its accounting, whose faults must not stop a
/// running Slurm.
pub fn plan(
    cx: &Context,
    config: &Config,
    users: &Users,
    plan: &mut Plan,
) -> (Foundation, Foundation) {
    let names = cx.names;
    let of_component = |component| {
        let files = (
            Kind::Secret.named(names.files(component)),
            config::files::secret(cx, component, config),
        );
        std::iter::once(files)
            .chain(support::daemon_services(cx, component).into_iter().map(certain))
    };
    let mut core = Vec::from_iter(
        config.object.clone().map(|object| (Kind::ConfigMap.named(names.config()), object)),
    );
    core.extend(Component::ALL.into_iter().filter(|it| cx.has(*it)).flat_map(of_component));
    core.extend(
        [support::hosts_service(cx), support::disruption_budget(cx)]
            .into_iter()
            .chain(users.config_maps(cx))
            .map(certain),
    );
    let mut books = Vec::from_iter(
        Component::OPTIONAL.into_iter().filter(|it| cx.has(*it)).flat_map(of_component),
    );
    books.extend(cx.spec.accounting.iter().filter(|_| cx.has(Component::Accounting)).map(
        |wanted| {
            (Kind::Secret.named(names.accounting_config()), config::accounting::secret(cx, wanted))
        },
    ));
    let extras = Vec::from_iter(
        network::objects(cx)
            .into_iter()
            .chain(tokens::secrets(cx, users))
            .chain([support::login_budget(cx)])
            .map(certain),
    );
    let token = owned(cx, Kind::Secret.named(names.agent_token()), json!({ "type": "Opaque" }));
    prune(
        cx,
        &core.iter().chain(&books).chain(&extras).map(|(key, _)| key).chain([&token.key]).collect(),
        plan,
    );
    if cx.owned(&token.key).is_none() {
        plan.push(Action::CreateKey(token, KeyKind::Password));
    }

    let (mut core, mut books, extras) =
        (keep(cx, core, plan), keep(cx, books, plan), keep(cx, extras, plan));
    core.warnings.extend(extras.missing.into_iter().chain(extras.stale));

    keys::plan(cx, &mut core, plan);
    homes::plan(cx, &mut core, plan);
    // Running pods take a new one of these.
    core.missing.extend(keys::generate(cx, names.ssh_host_key(), KeyKind::SshHost, plan));
    if cx.has(Component::Controller) {
        let mut content = support::claim(&cx.spec.controller.storage);
        if cx.is_paired {
            content["spec"]["accessModes"] = json!(["ReadWriteMany"]);
        } else if cx.spec.controller.replicas == Some(2) {
            core.warnings.push(Reason::StateNotShared(names.state_claim()));
        }
        claim(cx, names.state_claim(), content, &mut core, plan);
    }
    if let Some(accounting) = cx.spec.accounting.as_ref().filter(|_| cx.has(Component::Database)) {
        books.missing.extend(keys::generate(
            cx,
            names.database_password(),
            KeyKind::Password,
            plan,
        ));
        claim(
            cx,
            names.database_claim(),
            support::claim(&accounting.mariadb.clone().unwrap_or_default().storage),
            &mut books,
            plan,
        );
    }
    if let Some(accounting) =
        cx.spec.accounting.as_ref().filter(|_| config::accounting::has_archive(cx))
    {
        let like = accounting
            .mariadb
            .as_ref()
            .map_or(&cx.spec.controller.storage, |mariadb| &mariadb.storage);
        let class = like.storage_class_name.clone().or(cx
            .spec
            .controller
            .storage
            .storage_class_name
            .clone());
        let content = support::claim(&Storage { size: None, storage_class_name: class });
        claim(cx, names.archive_claim(), content, &mut books, plan);
    }
    (core, books)
}

fn keep(cx: &Context, wanted: Vec<Wanted>, plan: &mut Plan) -> Foundation {
    let mut foundation = Foundation::default();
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
    foundation
}

fn claim(cx: &Context, name: String, content: Value, foundation: &mut Foundation, plan: &mut Plan) {
    let claim = kept(cx, Kind::PersistentVolumeClaim.named(name), content);
    match cx.existing(&claim) {
        Some(existing) => {
            foundation.warnings.extend(update_claim(cx, &claim, existing, plan));
            foundation.unbound = foundation.unbound.take().or(why_unbound(cx, existing));
        }
        None => {
            foundation.missing.push(cx.why_missing(&claim.key));
            plan.push(Action::Create(claim));
        }
    }
}

fn prune(cx: &Context, wanted: &BTreeSet<&Key>, plan: &mut Plan) {
    let is_workload = |key: &Key| {
        let kind = |component| {
            if component == Component::Rest { Kind::Deployment } else { Kind::StatefulSet }
        };
        cx.components().any(|component| {
            key.kind == kind(component) && key.name == cx.names.component(component)
        })
    };
    for (key, child) in &cx.observed.children {
        // Claims go with their workers.
        let named =
            wanted.contains(&key) || is_workload(key) || key.kind == Kind::PersistentVolumeClaim;
        if !named && owner(child) == Some(cx.uid) {
            objects::delete(key, child).into_iter().for_each(|action| plan.push(action));
        }
    }
}

/// Brings a claim as close to what is wanted as loses nothing, and says what remains.
pub fn update_claim(
    cx: &Context,
    wanted: &Object,
    existing: &Value,
    plan: &mut Plan,
) -> Option<Reason> {
    let (want, have) = (&wanted.body["spec"], &existing["spec"]);
    let other_class = want["storageClassName"].is_string()
        && want["storageClassName"] != have["storageClassName"];
    if existing["status"]["phase"] == "Pending" && have["volumeName"].is_null() {
        // It has never held anything, so it is made again with the right class.
        let no_such_class = matches!(
            why_unbound(cx, existing),
            Some(Reason::NoStorageClass { class: Some(_), .. })
        );
        if other_class || (no_such_class && want["storageClassName"].is_null()) {
            objects::delete(&wanted.key, existing).into_iter().for_each(|action| plan.push(action));
        }
        return None;
    }
    let size = |spec: &Value| {
        Quantity::deserialize(&spec["resources"]["requests"]["storage"])
            .map_or(0.0, |size| size.value())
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
    let (classes, name) =
        (&cx.observed.storage_classes, text(&claim["metadata"]["name"]).to_owned());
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
