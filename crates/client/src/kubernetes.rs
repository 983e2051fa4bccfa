//! Requests to the API server, on objects as JSON, so that one object of an odd shape spoils no
//! other.

use std::time::Duration;

use anyhow::{Context, Result};
use http::{Method, Request};
use kube::api::{ApiResource, DynamicObject, GroupVersionKind};
use serde_json::Value;
use slurmyard_plan::input::{Failure, Key, Kind, items};

/// A little more than an admission webhook may take, so that its failure is what gets quoted.
const TIMEOUT: Duration = Duration::from_secs(35);
/// Strict, so that a mistyped field in a `podTemplate` is reported and not dropped.
const WRITER: &str = "fieldManager=slurmyard&fieldValidation=Strict";

#[derive(Clone)]
pub struct Kubernetes {
    pub client: kube::Client,
}

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    /// The HTTP status, if the API server answered.
    pub code: Option<u16>,
    pub message: String,
}

impl From<Error> for Failure {
    fn from(Error { code, message }: Error) -> Self {
        match code {
            Some(403) => Self::Forbidden(message),
            Some(400 | 413 | 422) => Self::Invalid(message),
            _ => Self::Unavailable(message),
        }
    }
}

pub fn resource(api_version: &str, kind: &str) -> ApiResource {
    let (group, version) = api_version.split_once('/').unwrap_or(("", api_version));
    ApiResource::from_gvk(&GroupVersionKind::gvk(group, version, kind))
}

pub fn resource_of(kind: Kind) -> ApiResource {
    resource(kind.api_version(), &kind.to_string())
}

pub fn collection(resource: &ApiResource, namespace: Option<&str>) -> String {
    <DynamicObject as kube::Resource>::url_path(resource, namespace)
}

pub fn path(namespace: &str, key: &Key) -> String {
    format!("{}/{}", collection(&resource_of(key.kind), Some(namespace)), key.name)
}

impl Kubernetes {
    pub fn connect(mut config: kube::Config) -> Result<Self> {
        // A request that is sent again much later rests on a plan that is no longer true.
        config.default_retry = false;
        Ok(Self {
            client: kube::Client::try_from(config).context("cannot set up a Kubernetes client")?,
        })
    }

    pub async fn get(&self, path: &str) -> Result<Option<Value>, Error> {
        match self.send(Method::GET, path, "application/json", None).await {
            Err(Error { code: Some(404), .. }) => Ok(None),
            other => other.map(Some),
        }
    }

    /// `path` may end in a query.
    pub async fn list(&self, path: &str) -> Result<Vec<Value>, Error> {
        Ok(items(&self.send(Method::GET, path, "application/json", None).await?["items"]).to_vec())
    }

    pub async fn create(&self, collection: &str, body: &Value) -> Result<Value, Error> {
        self.send(Method::POST, &format!("{collection}?{WRITER}"), "application/json", Some(body))
            .await
    }

    pub async fn replace(&self, path: &str, body: &Value) -> Result<Value, Error> {
        self.send(Method::PUT, &format!("{path}?{WRITER}"), "application/json", Some(body)).await
    }

    pub async fn apply(&self, path: &str, body: &Value) -> Result<Value, Error> {
        self.send(
            Method::PATCH,
            &format!("{path}?{WRITER}&force=true"),
            "application/apply-patch+yaml",
            Some(body),
        )
        .await
    }

    /// A list is a JSON patch, and anything else a merge patch.
    pub async fn patch(&self, path: &str, patch: &Value) -> Result<Value, Error> {
        let content_type = if patch.is_array() {
            "application/json-patch+json"
        } else {
            "application/merge-patch+json"
        };
        self.send(
            Method::PATCH,
            &format!("{path}?fieldManager=slurmyard"),
            content_type,
            Some(patch),
        )
        .await
    }

    pub async fn delete(&self, path: &str, options: &Value) -> Result<Value, Error> {
        self.send(Method::DELETE, path, "application/json", Some(options)).await
    }

    pub async fn send(
        &self,
        method: Method,
        uri: &str,
        content_type: &str,
        body: Option<&Value>,
    ) -> Result<Value, Error> {
        let unanswered = |message| Error { code: None, message };
        let request = Request::builder()
            .method(method)
            .uri(uri)
            .header("Content-Type", content_type)
            .body(body.map(|body| body.to_string().into_bytes()).unwrap_or_default())
            .map_err(|error| unanswered(error.to_string()))?;
        match tokio::time::timeout(TIMEOUT, self.client.request(request)).await {
            Ok(Ok(value)) => Ok(value),
            Ok(Err(kube::Error::Api(status))) => {
                Err(Error { code: Some(status.code), message: status.message })
            }
            Ok(Err(error)) => {
                Err(unanswered(format!("cannot reach the API server: {}", root_cause(&error))))
            }
            Err(_) => Err(unanswered("the API server did not answer in time".into())),
        }
    }
}

/// HTTP clients wrap an error in layers that add nothing.
pub fn root_cause(error: &dyn std::error::Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
