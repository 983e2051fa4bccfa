//! Applies each object of the manifests with `dryRun=All`, which runs validation and admission and
//! stores nothing.

use http::Method;
use serde_json::{Value, json};

use super::api::{Api, collection, is_path_safe};
use crate::model::item::Item;
use crate::model::world::World;

pub struct Trial {
    subject: Value,
    path: String,
    body: String,
}

/// An object is left out if it depends on something else in the manifests, as a dry run of that
/// changes nothing.
pub fn trials<'a>(world: &World<'a>) -> Vec<Trial> {
    let stands_alone = |item: &&Item<'a>| {
        let changes_schema = world.crd_of(item.object).is_some_and(|crd| {
            !crd.is_live
                && world.live.twin(crd).is_none_or(|live| !live.spec().contains(crd.spec()))
        });
        !item.is_hook()
            && !changes_schema
            && !item.name().is_empty()
            && (item.namespace.is_empty()
                || world.live.get("Namespace", "", item.namespace).is_some())
    };
    let trials = world.manifests.all.iter().filter(stands_alone).map(|item| {
        let api_version = item.api_version().text();
        let subject = json!({
            "apiVersion": api_version,
            "kind": item.kind(),
            "namespace": item.namespace,
            "name": item.name()
        });
        Trial {
            subject,
            path: format!(
                "{}/{}",
                collection(api_version, item.namespace, &item.plural()),
                item.name()
            ),
            body: item.to_json().to_string(),
        }
    });
    trials.filter(|trial| is_path_safe(&trial.path)).collect()
}

/// Returns the refusal, or null; or why it could not be tried.
pub async fn attempt(api: &Api<'_>, Trial { subject, path, body }: Trial) -> Result<Value, String> {
    let uri =
        format!("{path}?dryRun=All&force=true&fieldManager=slurmyard-doctor&fieldValidation=Warn");
    let reply = api
        .call(Method::PATCH, &uri, &[("Content-Type", "application/apply-patch+yaml")], Some(body))
        .await?;
    let Some(message) = reply.refusal().filter(|_| reply.code != 404) else {
        return Ok(Value::Null);
    };
    // Who runs the doctor need not be who installs, and what is named may be yet to come from the
    // same manifests.
    let is_no_verdict =
        ["is forbidden: User", "not currently held", "does not support dry run", "\" not found"]
            .iter()
            .any(|sign| message.contains(sign));
    if is_no_verdict && !message.contains("failed calling") {
        return Err(format!(
            "cannot try {} {} in a dry run: {message}",
            subject["kind"].as_str().unwrap_or_default(),
            subject["name"].as_str().unwrap_or_default()
        ));
    }
    Ok(json!({ "object": subject, "message": message }))
}
