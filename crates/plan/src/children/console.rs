//! What the console's pod stands on: its keys, its settings, its Services and its claim.

use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::Condition;
use serde_json::json;
use slurmyard_api::console::{self as api, Console};
use slurmyard_api::names::Component;
use slurmyard_api::pod::Storage;
use slurmyard_api::quantity::Quantity;
use slurmyard_protocol::console::{Settings, SignIn, Wait};
use slurmyard_protocol::{FileIndex, key};

use super::foundation::Foundation;
use crate::config::files;
use crate::context::{Context, source};
use crate::input::{Key, Kind, ParsedList};
use crate::manifests::metadata::owned;
use crate::manifests::{network, support};
use crate::output::{Action, KeyKind, Reason};
use crate::users::Users;

const LIFETIME: i64 = 12 * 3600;
const CHECK_EVERY: i64 = 300;

/// Also returns the names of what the cluster is to own for it.
pub fn plan(cx: &Context, users: &Users) -> (Foundation, Vec<Key>) {
    let Some(console) = &cx.spec.console else { return Default::default() };
    let secret = settings(cx, console, users).and_then(|settings| {
        let index = FileIndex { console: Some(settings), ..FileIndex::default() };
        files::with_index(cx, Component::Console, &index, BTreeMap::new())
    });
    let mut wanted = vec![(Kind::Secret.named(cx.names.files(Component::Console)), secret)];
    wanted
        .extend(network::console_services(cx, &console.service).map(|it| (it.key.clone(), Ok(it))));
    let mut names = Vec::from_iter(wanted.iter().map(|(key, _)| key.clone()));
    let mut foundation = Foundation::of(cx, wanted);

    // Without these, people only have to sign in again, so they go with the console.
    let authority = cx.sign_in().map(|_| (cx.names.ssh_authority(), KeyKind::SshHost));
    for (name, kind) in [(cx.names.console_key(), KeyKind::Password)].into_iter().chain(authority) {
        let secret = owned(cx, Kind::Secret.named(name), json!({ "type": "Opaque" }));
        names.push(secret.key.clone());
        if cx.owned(&secret.key).is_none() {
            foundation.make(cx, |secret| Action::CreateKey(secret, kind), secret);
        }
    }
    if cx.sign_in().is_some() {
        let storage = Storage {
            size: Some(Quantity::from_mebibytes(1024)),
            ..cx.spec.controller.storage.clone()
        };
        foundation.keep_claim(cx, cx.names.console_claim(), support::claim(&storage));
    }
    (foundation, names)
}

fn settings(cx: &Context, console: &Console, users: &Users) -> Result<Settings, Reason> {
    let installation = &cx.observed.installation;
    let domain = format!("{}.svc.{}.", cx.observed.namespace, installation.cluster_domain);
    Ok(Settings {
        cluster: cx.names.cluster.to_owned(),
        login: format!("{}.{domain}", cx.names.console_login()),
        hosts: format!("{}.{domain}", cx.names.hosts()),
        has_accounting: cx.spec.accounting.is_some() || cx.observed.has_external_controller(),
        sign_in: console.sign_in.as_ref().map(|it| sign_in(cx, console, it)).transpose()?,
        waits: waits(cx),
        refusals: users.refused_people.clone(),
    })
}

fn sign_in(cx: &Context, console: &Console, wanted: &api::SignIn) -> Result<SignIn, Reason> {
    let entry = |secret: String, name| {
        let bytes = cx.observed.children.secret(secret).and_then(|it| it.entry(name));
        String::from_utf8_lossy(bytes.unwrap_or_default()).into_owned()
    };
    let secret = wanted.client_secret.as_ref().map(|it| source::password(cx, it, "clientSecret"));
    let admins = wanted.groups.iter().filter(|(_, group)| group.admin);
    Ok(SignIn {
        url: console.url.as_deref().unwrap_or_default().trim_end_matches('/').to_owned(),
        issuer: wanted.issuer.clone(),
        client_id: wanted.client_id.clone(),
        client_secret: secret.transpose()?,
        ca: wanted.ca.as_ref().map(|ca| source::text(cx, ca, "ca.crt")).transpose()?,
        scopes: wanted.scopes.clone(),
        username_claim: wanted.username_claim.clone().unwrap_or("preferred_username".into()),
        groups_claim: wanted.groups_claim.clone().unwrap_or("groups".into()),
        groups: wanted.groups.keys().cloned().collect(),
        admin_groups: admins.map(|(name, _)| name.clone()).collect(),
        lifetime: wanted.lifetime.map_or(LIFETIME, |it| it.0.as_secs()),
        check_every: wanted.check_every.map_or(CHECK_EVERY, |it| it.0.as_secs()),
        authority: entry(cx.names.ssh_authority(), key::SSH_HOST),
        ssh: ssh_address(cx, wanted),
        host_key: entry(cx.names.ssh_host_key(), key::SSH_HOST_PUBLIC),
    })
}

fn ssh_address(cx: &Context, wanted: &api::SignIn) -> Option<(String, u16)> {
    if let Some(address) = &wanted.ssh_address {
        let (host, port) = address.split_once(':').unwrap_or((address, "22"));
        return Some((host.to_owned(), port.parse().ok()?));
    }
    let service = &cx.owned(&Kind::Service.named(cx.names.component(Component::Login)))?.json;
    let balancer = &service["status"]["loadBalancer"]["ingress"][0];
    let host = balancer["hostname"].as_str().or(balancer["ip"].as_str())?;
    Some((host.to_owned(), service["spec"]["ports"][0]["port"].as_u64()?.try_into().ok()?))
}

/// From the statuses that the last pass has written.
fn waits(cx: &Context) -> Vec<Wait> {
    let of_sets = cx.observed.node_sets.valid().filter_map(|set| {
        Some((Kind::SlurmNodeSet.named(set.name()), &set.status.as_ref()?.conditions))
    });
    let is_news = |it: &&Condition| (it.type_ == "Ready") != (it.status == "True");
    let mut waits = Vec::<Wait>::new();
    let own = (Kind::SlurmCluster.named(cx.names.cluster), &cx.status.conditions);
    for (object, conditions) in of_sets.chain([own]) {
        for Condition { reason, message, .. } in conditions.iter().filter(is_news).cloned() {
            if waits.iter().all(|known| known.message != message) {
                waits.push(Wait { object: object.to_string(), reason, message });
            }
        }
    }
    waits
}
