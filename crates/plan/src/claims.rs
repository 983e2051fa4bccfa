//! Changing a volume claim.

use serde_json::json;
use slurmyard_api::quantity::Quantity;

use crate::context::Context;
use crate::effects::Effects;
use crate::input::Claim;
use crate::output::{Object, Reason};

/// Brings a claim as close to what is wanted as loses nothing, and says what remains.
pub fn update(cx: &Context, wanted: &Object, have: &Claim) -> (Option<Reason>, Effects) {
    let want = Claim::from(&wanted.body);
    let other_class = want.class.is_some() && want.class != have.class;
    if have.is_unused {
        // It has never held anything, so it is made again with the right class and access mode.
        let no_such_class =
            matches!(cx.why_unbound(have), Some(Reason::NoStorageClass { class: Some(_), .. }));
        let is_wrong = other_class
            || want.is_shared != have.is_shared
            || (no_such_class && want.class.is_none());
        return (None, Effects::from_iter(have.meta.delete().filter(|_| is_wrong)));
    }
    if want.size.as_ref().map(Quantity::value) > have.size.as_ref().map(Quantity::value) {
        let patch = json!({ "spec": { "resources": { "requests": { "storage": want.size } } } });
        return (cx.refusal(&wanted.key), Effects::from_iter([have.meta.patch(patch)]));
    }
    let (claim, class) = (want.meta.key.name, have.class.clone().unwrap_or_default());
    (other_class.then_some(Reason::ClaimUnchanged { claim, class }), Effects::default())
}
