//! Listens for notifications at the controller's agent, so that a worker is started or drained
//! without waiting for a poll.

use std::sync::Arc;
use std::time::Duration;

use http::Request;
use slurmyard_client::pods::{Endpoint, Route};
use slurmyard_plan::Observed;
use slurmyard_slurm::rest::Transport;
use tokio::sync::Notify;
use tokio::task::JoinHandle;
use tokio::time::sleep;

/// The agent answers before this, whether or not it has a notification.
const TIMEOUT: Duration = Duration::from_secs(30);
/// Anybody in the cluster can notify it, and must not keep the operator busy by it.
const REST: Duration = Duration::from_millis(200);
const RETRY: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Listener {
    /// With the address that it listens to.
    listener: Option<(String, JoinHandle<()>)>,
}

impl Listener {
    pub fn follow(&mut self, observed: &Observed, route: &Route, wake: &Arc<Notify>) {
        let pod = observed.notifying_pod();
        let address = pod.and_then(|pod| pod.ip.as_ref());
        if self.listener.as_ref().map(|(old, _)| old) != address {
            let listener = pod.zip(address).map(|(pod, address)| {
                let agent = route.to_agent(observed, pod, TIMEOUT);
                (address.clone(), tokio::spawn(listen(agent, Arc::clone(wake))))
            });
            *self = Self { listener };
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.listener.iter().for_each(|(_, task)| task.abort());
    }
}

async fn listen(agent: Endpoint, wake: Arc<Notify>) {
    let mut known = 0;
    loop {
        match rings(&agent, known).await {
            Some(rings) if rings != known => {
                known = rings;
                wake.notify_one();
            }
            Some(_) => {}
            None => sleep(RETRY).await,
        }
        sleep(REST).await;
    }
}

async fn rings(agent: &Endpoint, known: u64) -> Option<u64> {
    let response = agent
        .send(Request::get(format!("/notifications/{known}")).body(Vec::new()).ok()?)
        .await
        .ok()?;
    str::from_utf8(response.body()).ok()?.parse().ok()
}
