//! Webhooks, and the Services that the API server calls.

use std::fmt;

use super::Answer;
use super::item::Item;
use crate::kinds::{ServiceReference, Webhook};

/// What a webhook, an APIService or a CRD's conversion calls.
#[derive(Clone, Copy)]
pub struct ServiceRef<'a> {
    pub namespace: &'a str,
    pub name: &'a str,
    pub port: i64,
    pub path: &'a str,
    pub node: &'a ServiceReference,
}

impl<'a> ServiceRef<'a> {
    pub fn parse(node: &'a ServiceReference) -> Option<Self> {
        let (namespace, path) = (node.namespace().text(), node.path().filled().unwrap_or("/"));
        Some(Self {
            namespace,
            name: node.name().filled()?,
            port: node.port().int().unwrap_or(443),
            path,
            node,
        })
    }

    /// The name that its certificate must carry.
    pub fn host(&self) -> String {
        format!("{}.{}.svc", self.name, self.namespace)
    }
}

impl fmt::Display for ServiceRef<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Service {}/{}", self.namespace, self.name)
    }
}

pub struct Backend<'a> {
    pub reference: ServiceRef<'a>,
    pub exists: Answer,
    pub service: Option<Item<'a>>,
    /// The workloads that the Service selects or, if it is missing, that seem meant to serve it.
    pub servers: Vec<Item<'a>>,
    /// Whether it has a ready endpoint in the cluster now.
    pub is_up: Answer,
}

pub struct Hook<'a> {
    pub config: Item<'a>,
    pub index: usize,
    pub node: &'a Webhook,
    pub name: &'a str,
    pub fails_closed: bool,
    /// `None` for one that is called by URL.
    pub backend: Option<Backend<'a>>,
}
