//! All that the console holds.

pub mod cache;
pub mod people;

use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::Result;
use axum::body::Body;
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use parking_lot::Mutex;
use slurmyard_jobs::Job;
use slurmyard_jobs::notebook::Contact;
use slurmyard_protocol::console::Credential;
use slurmyard_protocol::identities::Identities;
use tokio::sync::Semaphore;

use self::cache::Cache;
use self::people::People;
use crate::mounted::{self, Files, Mounted};

/// Fewer than an agent takes from one address.
const ORDERS_AT_ONCE: usize = 48;

/// `None` while the person has yet to answer at the provider.
pub type DeviceOutcome = Option<Result<Credential, String>>;

pub struct App {
    pub files: Mounted<Files>,
    pub identities: Mounted<Identities>,
    /// For login pods and notebooks.
    pub http: Client<HttpConnector, Body>,
    pub orders: Semaphore,
    /// By user, so that one whose storage hangs does not use those up.
    pub orders_of: Mutex<BTreeMap<String, std::sync::Arc<Semaphore>>>,
    pub queue: Cache<Vec<Job>>,
    /// As HTML.
    pub map: Cache<String>,
    /// By job and its start.
    pub notebooks: Mutex<BTreeMap<(u32, Option<i64>), Contact>>,
    pub people: People,
    /// By handle.
    pub devices: Mutex<BTreeMap<String, (Instant, DeviceOutcome)>>,
}

impl App {
    pub fn new() -> Result<Self> {
        let mut connector = HttpConnector::new();
        connector.set_connect_timeout(Some(std::time::Duration::from_secs(5)));
        connector.set_nodelay(true);
        Ok(Self {
            files: mounted::files(),
            identities: mounted::identities(),
            http: Client::builder(TokioExecutor::new()).build(connector),
            orders: Semaphore::new(ORDERS_AT_ONCE),
            orders_of: Mutex::default(),
            queue: Cache::default(),
            map: Cache::default(),
            notebooks: Mutex::default(),
            people: People::load()?,
            devices: Mutex::default(),
        })
    }
}
