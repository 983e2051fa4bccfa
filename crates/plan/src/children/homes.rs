//! The claim for users' homes.
//!
//! Nothing tells whether a StorageClass can share a volume but asking it for one, and some answer
//! only once a pod waits for it. So pods mount the claim until it has been refused.

use jiff::SignedDuration;
use serde_json::json;
use slurmyard_api::labels;
use slurmyard_api::names::Component;

use super::foundation::{Foundation, existing_claim};
use crate::claims;
use crate::context::Context;
use crate::context::homes::{PATH, Place};
use crate::effects::Effects;
use crate::input::{Claim, Kind, ParsedList, Timer};
use crate::manifests::metadata::kept;
use crate::manifests::support;
use crate::output::Action;

/// A cloud takes minutes to make a file server.
const PATIENCE: SignedDuration = SignedDuration::from_mins(10);
/// The codes with which a CSI driver says that it is still at work.
const UNFINISHED: [&str; 3] = ["DeadlineExceeded", "Unavailable", "Aborted"];

impl Foundation {
    pub(super) fn keep_homes(&mut self, cx: &Context) {
        if cx.homes.place == Place::UsersOwn {
            return;
        }
        let mut content = support::claim(&cx.spec.homes);
        content["spec"]["accessModes"] = json!(["ReadWriteMany"]);
        let wanted = kept(cx, Kind::PersistentVolumeClaim.named(cx.names.homes_claim()), content);
        let is_relied_on = cx.homes.place == Place::Shared;
        match existing_claim(cx, &wanted) {
            Some(claim) => {
                self.warnings.extend(self.effects.take(claims::update(cx, &wanted, claim)));
                if is_relied_on && !claim.is_bound {
                    self.effects.add(note_refusal(cx, claim));
                }
            }
            None if is_relied_on => self.make(cx, Action::Create, wanted),
            None => self.effects.push(Action::Create(wanted)),
        }
        if cx.spec.directory.is_some() || cx.observed.users.valid().any(|it| it.spec.home.is_none())
        {
            self.warnings.extend(cx.homes.fault(&format!("{PATH}/anyone")));
        }
    }
}

/// An event does not last, so what it says is written on the claim.
fn note_refusal(cx: &Context, claim: &Claim) -> Effects {
    let mut effects = Effects::default();
    let is_awaited = cx.pods_of(Component::Login).any(|pod| !pod.running);
    let is_late = is_awaited && effects.run_timer(cx, Timer::Homes, "") > PATIENCE;
    let late = || format!("claim {} got no volume within {PATIENCE:#}", claim.meta.key.name);
    let why = (cx.why_unbound(claim).map(|reason| reason.to_string()))
        .filter(|why| !UNFINISHED.iter().any(|code| why.contains(code)))
        .or(is_late.then(late));
    let note = |why| json!({ "metadata": { "annotations": { labels::NO_VOLUME: why } } });
    effects.extend(why.map(|why| claim.meta.patch(note(why))));
    effects
}
