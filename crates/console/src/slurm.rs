//! Running commands on a login pod, as a user or as Slurm's administrator.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use axum::body::Body;
use axum::http::{Request, StatusCode};
use jiff::SignedDuration;
use slurmyard_jobs::Job;
use slurmyard_jobs::inquiry::Slurm;
use slurmyard_jobs::listing::Listing;
use slurmyard_protocol::console::Order;
use slurmyard_protocol::port;
use slurmyard_protocol::seal::Sealed;
use tokio::sync::Semaphore;

use crate::app::App;
use crate::app::cache::Reading;

/// How long an order is good for, which allows for clocks that differ.
const IN_FLIGHT: SignedDuration = SignedDuration::from_secs(30);
const PATIENCE: Duration = Duration::from_secs(50);
const FOR_ONE_USER: usize = 4;
/// How many seconds a new user may take to reach a login pod after they have reached the console.
const NEW_USER: u32 = 10;

#[derive(Clone)]
pub struct As {
    pub app: Arc<App>,
    /// Unset for the administrator, who only reads.
    pub user: Option<String>,
}

impl Slurm for As {
    async fn run(&self, command: Vec<String>) -> Result<String> {
        self.order(Order { command, ..Order::default() }).await
    }
}

impl As {
    pub fn administrator(app: &Arc<App>) -> Self {
        Self { app: app.clone(), user: None }
    }

    pub async fn order(&self, order: Order) -> Result<String> {
        let order = Order { user: self.user.clone(), ..order };
        let late = "the login pod has not answered in time";
        for _ in 0..NEW_USER {
            match tokio::time::timeout(PATIENCE, self.send(&order)).await.context(late)? {
                Err(error) if self.is_on_their_way(&error.to_string()) => {}
                outcome => return outcome,
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
        bail!("the login pods do not have this user: an administrator can look at their SlurmUser")
    }

    /// The agent says this before it runs anything.
    fn is_on_their_way(&self, complaint: &str) -> bool {
        let users = &self.app.identities.get().users;
        users.iter().filter(|it| Some(&it.name) == self.user.as_ref() && !it.locked).any(|it| {
            complaint.ends_with(&format!("this cluster has no user {}", it.name))
                || complaint.ends_with(&format!("the user {} is locked", it.name))
        })
    }

    async fn send(&self, order: &Order) -> Result<String> {
        let own = {
            let mut all = self.app.orders_of.lock();
            let new = || Arc::new(Semaphore::new(FOR_ONE_USER));
            all.entry(self.user.clone().unwrap_or_default()).or_insert_with(new).clone()
        };
        let _turns = (own.acquire().await?, self.app.orders.acquire().await?);
        let files = self.app.files.get();
        let request =
            Request::post(format!("http://{}:{}/order", files.settings.login, port::AGENT))
                .body(Body::from(order.seal(&files.key, IN_FLIGHT)))?;
        let response = self.app.http.request(request).await;
        let response =
            response.ok().context("no login pod answers, and the console works through those")?;
        let status = response.status();
        let body = axum::body::to_bytes(Body::new(response.into_body()), usize::MAX).await?;
        let text = String::from_utf8_lossy(&body).into_owned();
        match status {
            StatusCode::OK => Ok(text),
            _ => bail!("{}", text.trim()),
        }
    }
}

/// Every job that slurmctld remembers. A caller passes on only what its viewer may see.
pub async fn queue(app: &Arc<App>) -> Reading<Vec<Job>> {
    let slurm = As::administrator(app);
    let read = async move {
        let listing = Listing::new()?;
        let output = slurm.run(listing.squeue(&[])).await?;
        tokio::task::spawn_blocking(move || listing.read_squeue(&output)).await?
    };
    app.queue.get(read).await
}
