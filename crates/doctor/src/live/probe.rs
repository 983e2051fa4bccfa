//! Calls each live webhook's path through the API server's proxy, with a body that is no admission
//! request.

use http::Method;
use serde_json::{Value, json};

use super::api::{Api, is_path_safe};
use crate::model::Answer;
use crate::model::world::World;

pub fn targets(world: &World) -> Vec<Value> {
    let live = world
        .served_hooks()
        .filter(|(hook, backend)| hook.config.is_live && backend.is_up == Answer::Yes);
    let mut targets = Vec::new();
    for reference in
        live.map(|(_, backend)| backend.reference).filter(|reference| is_path_safe(reference.path))
    {
        let target = json!({
            "namespace": reference.namespace,
            "service": reference.name,
            "port": reference.port,
            "path": reference.path
        });
        if !targets.contains(&target) {
            targets.push(target);
        }
    }
    targets
}

/// Returns the target with its `result`, or why it could not be tried.
pub async fn call(api: &Api<'_>, mut target: Value) -> Result<Value, String> {
    let [namespace, service, path] =
        ["namespace", "service", "path"].map(|field| target[field].as_str().unwrap_or_default());
    let uri = format!(
        "/api/v1/namespaces/{namespace}/services/https:{service}:{}/proxy{path}",
        target["port"]
    );
    // A POST, because some servers answer a GET of a path that they have with 404.
    let reply = api
        .call(Method::POST, &uri, &[("Content-Type", "application/json")], Some(String::new()))
        .await;
    let (code, refusal) =
        reply.map_or_else(|error| (0, Some(error)), |reply| (reply.code, reply.refusal()));
    let result = match refusal.as_deref() {
        Some(message) if code == 403 && message.contains("services/proxy") => {
            return Err(format!("cannot call Service {namespace}/{service}: {message}"));
        }
        Some(message)
            if message.contains("certificate required") || message.contains("bad certificate") =>
        {
            return Ok(Value::Null);
        }
        Some(message) if message.contains("tls:") || message.contains("HTTP response to HTTPS") => {
            "tls"
        }
        Some(message)
            if message.contains("trying to reach service") && !message.contains("EOF")
                || message.starts_with("timeout") =>
        {
            "unreachable"
        }
        Some(message)
            if code == 0
                || message.contains("trying to reach service")
                || message.contains("no endpoints") =>
        {
            return Ok(Value::Null);
        }
        _ if code == 404 => "not-found",
        _ => "answers",
    };
    (target["result"], target["message"]) = (json!(result), json!(refusal));
    Ok(target)
}
