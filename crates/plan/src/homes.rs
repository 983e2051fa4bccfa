//! Where users' homes are: on a volume of the user's choosing, on one of ours, or nowhere that
//! lasts.
//!
//! Nothing tells whether a StorageClass can share a volume but asking it for one, and some answer
//! only once a pod waits for it. So pods mount the claim until it has been refused.

use std::path::Path;

use jiff::SignedDuration;
use serde_json::{Value, json};
use slurmyard_api::cluster::SlurmClusterSpec;
use slurmyard_api::labels;
use slurmyard_api::names::{Component, Names};
use slurmyard_protocol::LEVEL;

use crate::action::{Action, Failure, Plan, Subject};
use crate::children::{Foundation, update_claim, why_unbound};
use crate::context::Context;
use crate::memory::Timer;
use crate::objects::{self, annotation, kept, support};
use crate::observed::{Kind, Observed, items, text};
use crate::reason::Reason;

pub const PATH: &str = "/home";
/// A cloud takes minutes to make a file server.
const PATIENCE: SignedDuration = SignedDuration::from_mins(10);

/// The codes with which a CSI driver says that it is still at work.
const UNFINISHED: [&str; 3] = ["DeadlineExceeded", "Unavailable", "Aborted"];

#[derive(Clone, Debug, PartialEq)]
pub enum Homes {
    UsersOwn,
    Shared,
    /// With the cause.
    NotShared(String),
}

/// Where the spec has the login pods mount something.
fn mounted_paths(spec: &SlurmClusterSpec) -> Vec<String> {
    let template = json!(spec.login.pod.pod_template);
    let mounts =
        items(&template["spec"]["containers"]).iter().flat_map(|it| items(&it["volumeMounts"]));
    mounts
        .map(|it| text(&it["mountPath"]).to_owned())
        .chain(spec.volumes.iter().map(|it| it.path.clone()))
        .collect()
}

impl Homes {
    pub fn of(observed: &Observed, spec: &SlurmClusterSpec) -> Self {
        if mounted_paths(spec).iter().any(|path| Path::new(path) == Path::new(PATH)) {
            return Self::UsersOwn;
        }
        let key =
            Kind::PersistentVolumeClaim.named(Names { cluster: &observed.name }.homes_claim());
        match (observed.children.get(&key), observed.failures.get(&Subject::Object(key.clone()))) {
            (Some(claim), _) if claim["status"]["phase"] == "Bound" => Self::Shared,
            (Some(claim), _) if !annotation(claim, labels::NO_VOLUME).is_empty() => {
                Self::NotShared(annotation(claim, labels::NO_VOLUME).to_owned())
            }
            (None, Some(Failure::Refused(why))) => Self::NotShared(why.clone()),
            (None, Some(Failure::Conflict)) => {
                Self::NotShared(format!("{key} exists and is not this cluster's"))
            }
            _ => Self::Shared,
        }
    }
}

/// Whether a component's pods mount our claim. Workers do only once the login pods do, which make
/// the homes there.
pub fn are_mounted(cx: &Context, component: Component) -> bool {
    let are_made = || {
        !cx.uses_ssh() || cx.observed.pods_of(Component::Login).all(|pod| pod.agent_level >= LEVEL)
    };
    cx.homes == Homes::Shared
        && (component == Component::Login || (component == Component::Worker && are_made()))
}

/// Says of a home what is to be said before anybody writes there.
pub fn judge(cx: &Context) -> impl Fn(&str) -> Option<Reason> {
    let paths = mounted_paths(cx.spec);
    move |home| match &cx.homes {
        _ if paths.iter().any(|path| Path::new(home).starts_with(path)) => None,
        _ if !Path::new(home).starts_with(PATH) => Some(Reason::HomeNotShared(home.to_owned())),
        Homes::NotShared(why) => Some(Reason::HomesNotShared(why.clone())),
        Homes::Shared | Homes::UsersOwn => None,
    }
}

pub fn plan(cx: &Context, foundation: &mut Foundation, plan: &mut Plan) {
    if cx.homes == Homes::UsersOwn {
        return;
    }
    let mut content = support::claim(&cx.spec.homes);
    content["spec"]["accessModes"] = json!(["ReadWriteMany"]);
    let claim = kept(cx, Kind::PersistentVolumeClaim.named(cx.names.homes_claim()), content);
    match cx.existing(&claim) {
        Some(existing) => {
            foundation.warnings.extend(update_claim(cx, &claim, existing, plan));
            if let Some(why) = refusal(cx, existing, plan) {
                let note = json!({ "metadata": { "annotations": { labels::NO_VOLUME: why } } });
                plan.push(objects::patch(&claim.key, existing, note));
            }
        }
        None => {
            foundation
                .missing
                .extend((cx.homes == Homes::Shared).then(|| cx.why_missing(&claim.key)));
            plan.push(Action::Create(claim));
        }
    }
    let is_lived_in = cx.spec.directory.is_some()
        || cx
            .observed
            .users
            .iter()
            .filter_map(|user| user.valid())
            .any(|user| user.spec.home.is_none());
    foundation.warnings.extend(judge(cx)(&format!("{PATH}/anyone")).filter(|_| is_lived_in));
}

/// An event does not last, so what it says is written on the claim.
fn refusal(cx: &Context, claim: &Value, plan: &mut Plan) -> Option<String> {
    if claim["status"]["phase"] == "Bound" || cx.homes != Homes::Shared {
        return None;
    }

    let is_awaited = cx.observed.pods_of(Component::Login).any(|pod| !pod.running);
    let is_late = is_awaited && cx.elapsed(Timer::Homes, "", plan) > PATIENCE;
    let late = || format!("claim {} got no volume within {PATIENCE:#}", cx.names.homes_claim());
    why_unbound(cx, claim)
        .map(|reason| reason.to_string())
        .filter(|why| !UNFINISHED.iter().any(|code| why.contains(code)))
        .or(is_late.then(late))
}
