//! Requests to the API server, whose failures are findings and so are kept as text.

use std::time::Duration;

use http::{Method, Request};
use http_body_util::BodyExt;
use serde_json::Value;

/// How many requests are open at once.
pub const CONCURRENCY: usize = 8;
const TIMEOUT: Duration = Duration::from_secs(40);

pub struct Api<'a>(pub &'a kube::Client);

pub struct Reply {
    pub code: u16,
    pub body: String,
}

impl Reply {
    /// The API server's own `Status`, as opposed to whatever a proxied server sent.
    pub fn refusal(&self) -> Option<String> {
        let status: Value = serde_json::from_str(&self.body)
            .ok()
            .filter(|status: &Value| status["kind"] == "Status" && self.code >= 400)?;
        status["message"].as_str().map(str::to_owned)
    }

    pub fn json(self) -> Result<Value, String> {
        let parsed = serde_json::from_str(&self.body).ok().filter(|_| self.code < 400);
        parsed.ok_or_else(|| self.refusal().unwrap_or_else(|| format!("HTTP status {}", self.code)))
    }
}

impl Api<'_> {
    pub async fn call(
        &self,
        method: Method,
        uri: &str,
        headers: &[(&str, &str)],
        body: Option<String>,
    ) -> Result<Reply, String> {
        let exchange = async {
            let request = headers
                .iter()
                .fold(Request::builder().method(method).uri(uri), |request, (name, value)| {
                    request.header(*name, *value)
                });
            let (head, body) = self
                .0
                .send(request.body(body.unwrap_or_default().into_bytes().into())?)
                .await?
                .into_parts();
            let body = String::from_utf8_lossy(&body.collect().await?.to_bytes()).into_owned();
            Ok::<_, Box<dyn std::error::Error>>(Reply { code: head.status.as_u16(), body })
        };
        let root_cause = |error: Box<dyn std::error::Error>| {
            std::iter::successors(Some(&*error), |error| error.source())
                .last()
                .map(ToString::to_string)
                .unwrap_or_default()
        };
        tokio::time::timeout(TIMEOUT, exchange)
            .await
            .map_err(|_| "timeout: the API server did not answer".to_owned())?
            .map_err(root_cause)
    }
}

/// The path of a kind's objects, in a namespace unless that is empty.
pub fn collection(api_version: &str, namespace: &str, plural: &str) -> String {
    let root = if api_version.contains('/') { "apis" } else { "api" };
    let scope =
        if namespace.is_empty() { String::new() } else { format!("/namespaces/{namespace}") };
    format!("/{root}/{api_version}{scope}/{plural}")
}

/// Whether text from the input can stand in a URL's path without changing where it leads.
pub fn is_path_safe(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_alphanumeric() || "-_.:/~".contains(c))
        && !text.split('/').any(|part| part == ".." || part == ".")
}
