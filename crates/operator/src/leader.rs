//! Leader election by Lease.
//!
//! Each side measures time on its own clock. A rival takes over when it has seen the Lease
//! unchanged for [`LEASE`]. The leader stops [`MANDATE`] after it began its last renewal that
//! succeeded, which is sooner.

use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use jiff::Timestamp;
use parking_lot::Mutex;
use serde_json::{Value, json};
use slurmyard_api::names;
use slurmyard_client::kubernetes::{Error, Kubernetes};
use slurmyard_plan::input::text;
use tokio::time::{Instant, sleep, timeout, timeout_at};

const LEASE: Duration = Duration::from_secs(20);
const MANDATE: Duration = Duration::from_secs(15);
const RENEW_EVERY: Duration = Duration::from_secs(3);
const ASK_EVERY: Duration = Duration::from_secs(1);

/// Until when this process may act. It is checked before each write, as a process can be frozen and
/// thawed.
#[derive(Clone)]
pub struct Mandate(Arc<Mutex<Instant>>);

impl Mandate {
    fn ends(&self) -> Instant {
        *self.0.lock()
    }

    fn end_at(&self, time: Instant) {
        *self.0.lock() = time;
    }

    pub fn is_valid(&self) -> bool {
        Instant::now() < self.ends()
    }
}

pub struct Elector {
    kubernetes: Kubernetes,
    leases: String,
    name: String,
    /// The pod's name. A restarted container may carry on at once, as the process before it is
    /// surely dead.
    identity: String,
    mandate: Mandate,
}

impl Elector {
    pub fn new(
        kubernetes: Kubernetes,
        namespace: &str,
        installation: &str,
        identity: String,
    ) -> Self {
        Self {
            kubernetes,
            leases: format!("/apis/coordination.k8s.io/v1/namespaces/{namespace}/leases"),
            name: names::leader_lease(installation),
            identity,
            mandate: Mandate(Arc::new(Mutex::new(Instant::now()))),
        }
    }

    pub fn mandate(&self) -> Mandate {
        self.mandate.clone()
    }

    pub async fn acquire(&self) {
        let mut last_change = (Value::Null, Instant::now());
        loop {
            let expired = |lease: &Value| {
                if last_change.0 != lease["spec"] {
                    last_change = (lease["spec"].clone(), Instant::now());
                }
                last_change.1.elapsed() > LEASE
            };
            match self.claim(expired).await {
                Ok(true) => return tracing::info!("leading, as {}", self.identity),
                Ok(false) | Err(Error { code: Some(409), .. }) => {}
                Err(error) => tracing::warn!("cannot take Lease {}: {error}", self.name),
            }
            sleep(ASK_EVERY).await;
        }
    }

    /// Returns only when leadership is lost.
    pub async fn hold(&self) -> anyhow::Error {
        loop {
            let renewal = async {
                sleep(RENEW_EVERY).await;
                timeout(RENEW_EVERY * 2, self.claim(|_| false)).await
            };
            match timeout_at(self.mandate.ends(), renewal).await {
                Ok(Ok(Ok(true))) => {}
                Ok(Ok(Ok(false))) => {
                    return anyhow!("another replica has taken Lease {}", self.name);
                }
                Ok(Ok(Err(error))) => tracing::warn!("cannot renew Lease {}: {error}", self.name),
                Ok(Err(_)) => tracing::warn!("cannot renew Lease {}: no answer", self.name),
                Err(_) => {
                    return anyhow!(
                        "Lease {} was not renewed in time, so this replica stops",
                        self.name
                    );
                }
            }
        }
    }

    /// Lets the next replica start at once.
    pub async fn resign(&self) {
        self.mandate.end_at(Instant::now());
        let release = async {
            let mut lease = self.read().await.ok()??;
            (lease["spec"]["holderIdentity"] == self.identity).then_some(())?;
            lease["spec"]["holderIdentity"] = Value::Null;
            self.kubernetes.replace(&self.path(), &lease).await.ok()
        };
        let _ = timeout(RENEW_EVERY, release).await;
    }

    fn path(&self) -> String {
        format!("{}/{}", self.leases, self.name)
    }

    async fn read(&self) -> Result<Option<Value>, Error> {
        self.kubernetes.get(&self.path()).await
    }

    /// Takes or renews the Lease, unless it is another's and has not `expired`.
    async fn claim(&self, expired: impl FnOnce(&Value) -> bool) -> Result<bool, Error> {
        let began = Instant::now();
        let spec = json!({
            "holderIdentity": self.identity,
            "leaseDurationSeconds": LEASE.as_secs(),
            "renewTime": format!("{:.6}", Timestamp::now()),
        });
        match self.read().await? {
            None => {
                self.kubernetes
                    .create(
                        &self.leases,
                        &json!({ "metadata": { "name": self.name }, "spec": spec }),
                    )
                    .await?
            }
            Some(mut lease) => {
                if !["", &self.identity].contains(&text(&lease["spec"]["holderIdentity"]))
                    && !expired(&lease)
                {
                    return Ok(false);
                }
                // Its resourceVersion makes this fail if a rival has written since.
                lease["spec"] = spec;
                self.kubernetes.replace(&self.path(), &lease).await?
            }
        };
        self.mandate.end_at(began + MANDATE);
        Ok(true)
    }
}
