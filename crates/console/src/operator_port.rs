//! Answers the kubelet and the operator as an agent does.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::routing::get;
use axum::{Json, Router};
use jiff::Timestamp;
use slurmyard_protocol::{Status, env, header};
use slurmyard_slurm::keys::sha256;

use crate::app::App;

pub fn routes(app: Arc<App>) -> Router {
    let ready = async |State(app): State<Arc<App>>| match app.files.get().key.is_empty() {
        true => StatusCode::SERVICE_UNAVAILABLE,
        false => StatusCode::OK,
    };
    Router::new().route("/ready", get(ready)).route("/status", get(status)).with_state(app)
}

async fn status(State(app): State<Arc<App>>, headers: HeaderMap) -> Json<Status> {
    let (files, identities) = (app.files.get(), app.identities.get());
    let pod_uid = std::env::var(env::POD_UID).unwrap_or_default();
    let public = Status { pod_uid, ready: !files.key.is_empty(), ..Status::default() };
    let offered = headers.get(header::TOKEN).map(|token| sha256(token.as_bytes()));
    if files.agent_token.is_empty() || offered != Some(sha256(&files.agent_token)) {
        return Json(public);
    }
    Json(Status {
        identities: Some(identities.revision.clone()),
        arrivals: app.people.arrivals(&identities, Timestamp::now().as_second()),
        failing: app.people.faults.lock().clone(),
        ..public
    })
}
