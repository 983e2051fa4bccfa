//! Keeps other sites from acting through a user's browser.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::HeaderMap;
use axum::http::header::{HOST, ORIGIN};
use axum::middleware::Next;
use axum::response::Response;

use crate::app::App;
use crate::problem::Problem;

/// A browser names the origin of every request that changes something or opens a WebSocket.
pub async fn same_origin(
    State(app): State<Arc<App>>,
    request: Request,
    next: Next,
) -> Result<Response, Problem> {
    let url = app.files.get().settings.sign_in.as_ref().map(|it| it.url.clone());
    if is_foreign(request.headers(), url.as_deref()) {
        return Err(Problem::forbidden("This request comes from another site."));
    }
    Ok(next.run(request).await)
}

fn is_foreign(headers: &HeaderMap, url: Option<&str>) -> bool {
    let text = |name| headers.get(name).map(|it| it.to_str().unwrap_or_default());
    let is_own = |origin: &str| {
        Some(origin) == url
            || origin.split_once("://").is_some_and(|(_, it)| Some(it) == text(HOST))
    };
    !text(ORIGIN).is_none_or(is_own)
}
