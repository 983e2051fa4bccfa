//! The features and GPUs on a node's line in slurm.conf, as fields of a node set.

use serde_json::{Value, json};
use slurmyard_api::names::SET_FEATURE_PREFIX;

use super::conf::Pair;
use super::edit::{append, put};
use super::field::Field;

pub const GRES: &str =
    "GRES comes from a node set's nvidia.com/gpu or amd.com/gpu, and its gpuType";

/// What a feature or a type of GPU may be called.
fn is_word(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
}

/// Adds to a node set's spec. `from` is where the features were written.
pub fn add_features(set: &mut Value, features: &str, from: &Field) {
    for feature in features.split(',').filter(|feature| !feature.is_empty()) {
        if is_word(feature) && !feature.starts_with(SET_FEATURE_PREFIX) {
            append(set, "features", &json!([feature]));
        } else {
            from.remark(format!(
                "The feature {feature} is left out: one is a letter, then letters, digits and -_."
            ));
        }
    }
}

/// The type and count of the GPUs in `Gres=`, if that is all it has.
pub fn gpus(gres: &Pair) -> Option<(Option<&str>, u32)> {
    let mut found = None;
    for entry in gres.take().split(',').filter(|entry| !entry.is_empty()) {
        let without_sockets = entry.split('(').next().unwrap_or_default();
        let parsed = match Vec::from_iter(without_sockets.split(':'))[..] {
            ["gpu"] => Some((None, 1)),
            ["gpu", name] if is_word(name) => Some((Some(name), 1)),
            ["gpu", count] => count.parse().ok().map(|count| (None, count)),
            ["gpu", name, count] if is_word(name) => {
                count.parse().ok().map(|count| (Some(name), count))
            }
            _ => None,
        };
        match parsed.filter(|_| found.is_none()) {
            Some(gpus) => found = Some(gpus),
            None => gres.field.remark(format!(
                "{entry} is left out: a worker has GPUs of one type, and no other GRES"
            )),
        }
    }
    if found.is_none() {
        gres.field.leave(GRES);
    }
    found
}

/// What another operator adds to the node line of a set whose `resources` are known.
pub fn add_settings(set: &mut Value, pairs: &[Pair]) {
    for pair in pairs {
        if pair.is("Feature") || pair.is("Features") {
            add_features(set, pair.take(), &pair.field);
        } else if !pair.is("Gres") {
            pair.field
                .leave("Slurm's view of a worker comes from its resources and features alone");
        } else if let Some((kind, count)) = gpus(pair) {
            let limit =
                |name: &str| set["resources"]["limits"][name].to_string().trim_matches('"').parse();
            if ["nvidia.com/gpu", "amd.com/gpu"].into_iter().any(|name| limit(name) == Ok(count)) {
                put(set, "gpuType", kind);
            } else {
                pair.field.leave(GRES);
            }
        }
    }
}
