//! Keeps the objects that pods depend on, and prunes what the cluster owns and no longer names.

mod budgets;
mod console;
mod foundation;
mod homes;
mod keys;

use std::collections::BTreeSet;
use std::mem::take;

use serde_json::json;
use slurmyard_api::names::Component;
use slurmyard_api::pod::Storage;

pub use self::foundation::Foundation;
use self::foundation::Wanted;
use crate::config::{Config, accounting, files};
use crate::context::Context;
use crate::effects::Effects;
use crate::input::{Children, Key, Kind, Meta};
use crate::manifests::metadata::owned;
use crate::manifests::{network, support};
use crate::output::{Action, KeyKind, Object, Reason};
use crate::users::{Users, tokens};

const TWO_NEED_SHARING: &str = "; two controllers need a controller.storage.storageClassName that \
    offers ReadWriteMany, so name one, or write one replica";

pub struct Foundations {
    pub slurm: Foundation,
    /// Its faults must not stop a running Slurm.
    pub accounting: Foundation,
    pub console: Foundation,
    /// Whether the disruption budget would cover another worker.
    pub covers_more_workers: bool,
}

pub fn plan(cx: &Context, config: &Config, users: &Users) -> (Foundations, Effects) {
    let (names, mut effects) = (cx.names, Effects::default());
    let certain = |object: Object| (object.key.clone(), Ok(object));
    let of_components = |components: &[Component]| {
        let mut wanted = Vec::<Wanted>::new();
        for &component in components.iter().filter(|it| cx.has(**it)) {
            let secret = files::secret(cx, component, &config.for_agents);
            wanted.push((Kind::Secret.named(names.files(component)), secret));
            wanted.extend(support::daemon_services(cx, component).into_iter().map(certain));
        }
        wanted
    };
    let mut for_slurm =
        Vec::from_iter(config.object.clone().map(|it| (Kind::ConfigMap.named(names.config()), it)));
    for_slurm.extend(of_components(&Component::ALL));
    for_slurm.extend(of_components(&[Component::LoginSet]));
    let (budget, covers_more_workers) = effects.take(budgets::of_workers(cx));
    for_slurm.extend([support::hosts_service(cx), budget].map(certain));
    for_slurm.extend(users.config_maps(cx).into_iter().map(certain));
    let mut for_accounting = of_components(&Component::OPTIONAL);
    if let Some(wanted) = cx.spec.accounting.as_ref().filter(|_| cx.has(Component::Accounting)) {
        for_accounting
            .push((Kind::Secret.named(names.accounting_config()), accounting::secret(cx, wanted)));
    }
    let tokens = tokens::secrets(cx, users.accepted.iter().map(|(user, _)| *user));
    let logins = cx.components().filter(|it| it.is_login());
    let budgets = logins.map(|it| effects.take(budgets::of_login_pods(cx, it)));
    let extras = network::objects(cx).into_iter().chain(tokens).chain(budgets);
    let extras = extras.chain(cx.is_paired.then(|| support::controller_budget(cx)));
    let extras = Vec::from_iter(extras.map(certain));

    let token = owned(cx, Kind::Secret.named(names.agent_token()), json!({ "type": "Opaque" }));
    let named = for_slurm.iter().chain(&for_accounting).chain(&extras).map(|(key, _)| key);
    let (mut console, of_console) = console::plan(cx, users);
    effects.add(prune(cx, &named.chain([&token.key]).chain(&of_console).collect()));
    effects.add(take(&mut console.effects));
    if cx.owned(&token.key).is_none() {
        effects.push(Action::CreateKey(token, KeyKind::Password));
    }

    let [mut slurm, mut accounting, extras] =
        [for_slurm, for_accounting, extras].map(|wanted| Foundation::of(cx, wanted));
    slurm.warnings.extend(extras.missing.into_iter().chain(extras.stale));
    // The namespace may dictate which user the pods run as.
    if let Some(error) = cx.observed.namespace_error.clone() {
        let what = format!("the namespace {}", cx.observed.namespace);
        slurm.missing.insert(0, Reason::Unreadable { what, error });
    }
    keep_lasting(cx, &mut slurm);
    keep_lasting_of_accounting(cx, &mut accounting);
    [take(&mut slurm.effects), take(&mut accounting.effects), extras.effects]
        .into_iter()
        .for_each(|it| effects.add(it));
    (Foundations { slurm, accounting, console, covers_more_workers }, effects)
}

/// The keys and claims, which outlive the cluster.
fn keep_lasting(cx: &Context, foundation: &mut Foundation) {
    foundation.keep_slurm_keys(cx);
    foundation.keep_homes(cx);
    // Running pods take a new one of these.
    foundation.keep_key(cx, cx.names.ssh_host_key(), KeyKind::SshHost);
    if cx.has(Component::Controller) {
        let mut content = support::claim(&cx.spec.controller.storage);
        if cx.is_paired {
            content["spec"]["accessModes"] = json!(["ReadWriteMany"]);
        } else if cx.spec.controller.replicas == Some(2) {
            foundation.warnings.push(Reason::StateNotShared(cx.names.state_claim()));
        }
        foundation.keep_claim(cx, cx.names.state_claim(), content);
        if cx.is_paired
            && let Some(Reason::ClaimPending { message, .. }) = &mut foundation.unbound
        {
            message.push_str(TWO_NEED_SHARING);
        }
    }
}

fn keep_lasting_of_accounting(cx: &Context, foundation: &mut Foundation) {
    let mariadb = cx.spec.accounting.as_ref().and_then(|it| it.mariadb.as_ref());
    let storage = mariadb.map(|it| it.storage.clone()).unwrap_or_default();
    if cx.has(Component::Database) {
        foundation.keep_key(cx, cx.names.database_password(), KeyKind::Password);
        foundation.keep_claim(cx, cx.names.database_claim(), support::claim(&storage));
    }
    if cx.has_archive() {
        let class =
            storage.storage_class_name.or(cx.spec.controller.storage.storage_class_name.clone());
        let content = support::claim(&Storage { size: None, storage_class_name: class });
        foundation.keep_claim(cx, cx.names.archive_claim(), content);
    }
}

/// Claims are left to their workers.
fn prune(cx: &Context, wanted: &BTreeSet<&Key>) -> Effects {
    let single = cx.components().filter(|it| *it != Component::LoginSet);
    let mut workloads = Vec::from_iter(single.map(|it| Key::of_workload(cx.names, it)));
    let removed = cx.removed_login_sets().map(|(name, _)| name);
    for set in cx.spec.login_sets.keys().map(|name| &**name).chain(removed) {
        workloads
            .extend([Kind::StatefulSet, Kind::Service].map(|it| it.named(cx.names.login_set(set))));
    }
    let Children { others, workloads: existing, .. } = &cx.observed.children;
    let all = others.values().map(|it| &it.meta).chain(existing.values().map(|it| &it.meta));
    all.filter(|it| cx.owns(&it.owner) && !wanted.contains(&it.key) && !workloads.contains(&it.key))
        .filter_map(Meta::delete)
        .collect()
}
