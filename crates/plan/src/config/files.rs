//! The Secret that carries a component's `files`. Pods mount only this, so entries come and go
//! without a restart.

use std::collections::BTreeMap;

use k8s_openapi::ByteString;
use serde_json::json;
use slurmyard_api::cluster::Partition;
use slurmyard_api::names::Component;
use slurmyard_api::time::Duration;
use slurmyard_protocol::checks::Check;
use slurmyard_protocol::{Cloud, FileEntry, FileIndex, Members, Relay, Watchdog, key};

use crate::context::{Context, source};
use crate::input::Kind;
use crate::manifests::metadata::{MAX_BYTES, owned};
use crate::output::{Object, Reason};

/// What reaches the agents beside the files.
#[derive(Default)]
pub struct ForAgents {
    pub cloud: Option<Cloud>,
    pub checks: Vec<Check>,
    pub dump: Option<String>,
    pub mail: Option<Relay>,
}

pub fn secret(cx: &Context, component: Component, extras: &ForAgents) -> Result<Object, Reason> {
    let (mut index, mut data) = (FileIndex::default(), BTreeMap::new());
    match component {
        Component::Controller => {
            (index.cloud, index.mail) = (extras.cloud.clone(), extras.mail.clone())
        }
        Component::Worker => {
            (index.checks, index.watchdogs) = (extras.checks.clone(), watchdogs(cx))
        }
        Component::Database => index.dump = extras.dump.clone(),
        Component::LoginSet => index.members = Some(members(cx)),
        _ => {}
    }
    for file in &cx.spec.files {
        let goes_to = |it: Component| {
            if file.components.is_empty() {
                it.hosts_people()
            } else {
                file.components.contains(&it)
                    || (it.is_login() && file.components.contains(&Component::Login))
            }
        };
        if !goes_to(component) {
            if cx.spec.shared_root.is_some()
                && component.hosts_people()
                && file.components.iter().any(|it| it.hosts_people())
            {
                index.elsewhere.push(file.path.clone());
            }
            continue;
        }
        if index.files.iter().any(|entry| entry.path == file.path) {
            return Err(Reason::Invalid(format!(
                "spec.files has {} twice for the {component}: keep one",
                file.path
            )));
        }
        let name = file.path.rsplit('/').next().unwrap_or_default();
        let content = source::bytes(cx, &file.source, file.secret.as_deref(), name)?;
        data.insert(index.files.len().to_string(), ByteString(content.to_vec()));
        let mode =
            file.mode.map_or(if file.secret.is_some() { 0o600 } else { 0o644 }, i32::unsigned_abs);
        index.files.push(FileEntry { path: file.path.clone(), mode });
    }
    with_index(cx, component, &index, data)
}

pub fn with_index(
    cx: &Context,
    component: Component,
    index: &FileIndex,
    mut data: BTreeMap<String, ByteString>,
) -> Result<Object, Reason> {
    if matches!(component, Component::Console | Component::Login) {
        let secret = cx.owned(&Kind::Secret.named(cx.names.console_key()));
        let key = secret.and_then(|it| it.entry(key::PASSWORD)).unwrap_or_default();
        // Written over, and not left out, once the console is off.
        if cx.has(Component::Console) || cx.has_given_console_key() {
            let key = if cx.has(Component::Console) { key } else { &[] };
            data.insert(key::CONSOLE.to_owned(), ByteString(key.to_vec()));
        }
    }
    let token = cx
        .observed
        .agent_token()
        .ok_or_else(|| cx.why_missing(&Kind::Secret.named(cx.names.agent_token())))?;
    data.insert(key::AGENT_TOKEN.to_owned(), ByteString(token.to_vec()));
    data.insert(key::FILE_INDEX.to_owned(), ByteString(json!(index).to_string().into_bytes()));
    if data.values().map(|content| content.0.len()).sum::<usize>() > MAX_BYTES {
        return Err(Reason::Invalid(format!(
            "spec.files and health checks are over 1 MB for the {component}: \
             mount the large ones through its podTemplate"
        )));
    }
    Ok(owned(cx, Kind::Secret.named(cx.names.files(component)), json!({ "data": data })))
}

fn watchdogs(cx: &Context) -> BTreeMap<String, Watchdog> {
    let seconds = |time: Option<Duration>| time.map(|it| it.0.unsigned_abs().as_secs());
    let of = |(name, partition): (&String, &Partition)| {
        let wanted = partition.watchdog.as_ref()?;
        let (no_output, idle_gpus) = (seconds(wanted.no_output), seconds(wanted.idle_gpus));
        Some((name.clone(), Watchdog { no_output, idle_gpus, requeue: wanted.requeue }))
    };
    cx.spec.partitions.iter().filter_map(of).collect()
}

fn members(cx: &Context) -> BTreeMap<String, Members> {
    let sets = cx.spec.login_sets.iter().map(|(name, set)| {
        (cx.names.login_set(name), Members { users: set.users.clone(), groups: set.groups.clone() })
    });
    sets.collect()
}
