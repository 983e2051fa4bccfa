//! Completes an observation with what no watch shows: Slurm, the agents, and a few direct look-ups.

use std::collections::BTreeMap;
use std::time::Duration;

use futures::{StreamExt, stream};
use http::Request;
use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;
use serde_json::Value;
use slurmyard_plan::Observed;
use slurmyard_plan::input::{Kind, Memory, Parsed, Reading, Slurm, text};
use slurmyard_protocol::{SLURM_USER, Status, port};
use slurmyard_slurm::keys;
use slurmyard_slurm::rest::{Client, Dialect, Error, Transport};
use tokio::time::Instant;

use crate::kubernetes::{Kubernetes, path};
use crate::partial_read::{LARGE, LONG_QUEUE, SlurmCache};
use crate::pods::{Endpoint, Route};
use crate::queue::Queue;

const AGENT_TIMEOUT: Duration = Duration::from_secs(2);
/// Every pass waits this long for a lost Node, and it takes several to requeue its jobs.
const DOUBTED_AGENT_TIMEOUT: Duration = Duration::from_secs(1);
pub const SLURM_TIMEOUT: Duration = Duration::from_secs(8);
/// A list of thousands of nodes, or of a very long queue, takes longer.
const LARGE_SLURM_TIMEOUT: Duration = Duration::from_secs(45);
/// Long enough to cover a pass, and Nodes whose clocks differ.
const TOKEN_LIFETIME: SignedDuration = SignedDuration::from_mins(5);

/// Looks at one cluster, pass after pass.
pub struct Observer {
    kubernetes: Kubernetes,
    route: Route,
    namespace_annotations: Option<BTreeMap<String, String>>,
    /// With the UID of the pod that it was learnt from.
    dialect: Option<(String, Dialect)>,
    /// For a large cluster. A failure discards it, as anything may have happened meanwhile.
    cache: Option<SlurmCache>,
}

impl Observer {
    pub fn new(kubernetes: Kubernetes, route: Route) -> Self {
        Self { kubernetes, route, namespace_annotations: None, dialect: None, cache: None }
    }

    /// Returns the client that Slurm was read with, if it could be.
    pub async fn complete(&mut self, observed: &mut Observed) -> Option<Client<Endpoint>> {
        if !matches!(observed.cluster, Some(Parsed::Valid(_))) {
            return None;
        }
        self.look_up(observed).await;
        // Agents come first, so that the jobs are those from after a configuration was seen to be
        // active.
        observed.agents = self.ask_agents(observed).await;
        self.read_slurm(observed).await
    }

    async fn look_up(&mut self, observed: &mut Observed) {
        let namespace = observed.namespace.clone();
        // OpenShift gives a namespace its UID range a moment after it is made.
        if self.namespace_annotations.is_none() || observed.pods.is_empty() {
            match self.kubernetes.get(&format!("/api/v1/namespaces/{namespace}")).await {
                Ok(object) => {
                    let annotations = BTreeMap::deserialize(
                        &object.unwrap_or_default()["metadata"]["annotations"],
                    );
                    self.namespace_annotations = Some(annotations.unwrap_or_default());
                }
                Err(error) => observed.namespace_error = Some(error.message),
            }
        }
        observed.namespace_annotations = self.namespace_annotations.clone().unwrap_or_default();

        for name in observed.unlisted_sets() {
            if let Ok(None) =
                self.kubernetes.get(&path(&namespace, &Kind::SlurmNodeSet.named(&name))).await
            {
                observed.absent_sets.insert(name);
            }
        }
        let mut warnings = BTreeMap::new();
        for uid in observed.stuck_objects(Timestamp::now()) {
            let query = format!(
                "/api/v1/namespaces/{namespace}/events?fieldSelector=involvedObject.uid={uid}"
            );
            let events = self.kubernetes.list(&query).await.unwrap_or_default();
            warnings.extend(standing_warning(&events).map(|it| (uid.to_owned(), it.to_owned())));
        }
        observed.warnings = warnings;
    }

    async fn ask_agents(&self, observed: &Observed) -> BTreeMap<String, Option<Status>> {
        let questions = observed.agents_to_ask().into_iter().map(|pod| {
            let timeout =
                if observed.node_in_doubt(pod) { DOUBTED_AGENT_TIMEOUT } else { AGENT_TIMEOUT };
            let (name, endpoint) = (pod.name.clone(), self.route.to_agent(observed, pod, timeout));
            async move { (name, status(endpoint).await) }
        });
        stream::iter(Vec::from_iter(questions)).buffer_unordered(256).collect().await
    }

    /// Sets `observed.slurm`.
    pub async fn read_slurm(&mut self, observed: &mut Observed) -> Option<Client<Endpoint>> {
        let mut cache = self.cache.take().filter(SlurmCache::is_large);
        let (token, pod, taken_at) = (token(observed)?, observed.rest_pod()?, Timestamp::now());
        let queue = self.queue(observed)?;
        // slurmrestd would keep trying a controller that is not there for longer than the timeout.
        if observed.controller_is_down() {
            observed.slurm = Slurm::Failed("slurmctld is not running".into());
            self.dialect = None;
            return None;
        }
        let known =
            self.dialect.take().filter(|(uid, _)| *uid == pod.uid).map(|(_, dialect)| dialect);
        let connect = |timeout, dialect| {
            let endpoint = self.route.to(&observed.namespace, pod, port::SLURMRESTD, timeout);
            Client::connect(endpoint, token.clone(), dialect)
        };
        let read = async {
            let (client, memory) = (connect(SLURM_TIMEOUT, known).await?, &observed.memory);

            let cache = match &mut cache {
                Some(cache) => cache,
                None => {
                    let (begun, nodes) = (Instant::now(), client.nodes().await?);
                    let is_small = nodes.len() < LARGE;
                    let length =
                        if is_small && memory.needs.jobs { queue.states().await?.total } else { 0 };
                    if is_small && length < LONG_QUEUE {
                        let jobs = match length {
                            0 => memory.needs.jobs.then(Vec::new),
                            _ => Some(queue.jobs().await?),
                        };
                        let reservations = if memory.needs.queue {
                            Some(client.reservations().await?)
                        } else {
                            None
                        };
                        let release = client.dialect().release.clone();
                        return Ok((
                            Reading {
                                taken_at,
                                release,
                                nodes: nodes.into_iter().map(Into::into).collect(),
                                jobs,
                                reservations,
                                placeholders: Vec::new(),
                                partial_read: None,
                            },
                            client,
                        ));
                    }
                    cache.insert(SlurmCache::new(nodes, length, begun))
                }
            };
            let patient = connect(LARGE_SLURM_TIMEOUT, Some(client.dialect().clone())).await?;
            Ok::<_, Error>((
                cache.read(&patient, &queue, memory, observed.slurm_changed_at).await?,
                client,
            ))
        };
        let read = async {
            let (mut reading, client) = read.await?;
            if observed.may_have_loans() {
                reading.placeholders = queue.placeholders().await?;
            }
            Ok::<_, Error>((reading, client))
        };
        match read.await {
            Ok((reading, client)) => {
                (self.dialect, self.cache) =
                    (Some((pod.uid.clone(), client.dialect().clone())), cache);
                observed.slurm = Slurm::Read(reading);
                Some(client)
            }
            Err(error) => {
                observed.slurm = Slurm::Failed(error.to_string());
                None
            }
        }
    }

    pub fn queue(&self, observed: &Observed) -> Option<Queue<Endpoint>> {
        let agent = self.route.to_agent(observed, observed.rest_pod()?, LARGE_SLURM_TIMEOUT);
        Some(Queue { agent, token: token(observed)? })
    }

    /// When a large cluster next has something to be read.
    pub fn next_reading(&self, memory: &Memory) -> Option<Instant> {
        self.cache.as_ref().map(|cache| cache.next_due(memory))
    }
}

/// A token of Slurm's own user, or of root where that user is not ours to name.
pub fn token(observed: &Observed) -> Option<String> {
    let user = if observed.has_external_controller() { "root" } else { SLURM_USER };
    Some(keys::token(observed.jwt_key()?, user, Timestamp::now(), TOKEN_LIFETIME))
}

/// The message of an object's newest event, if that is a warning.
fn standing_warning(events: &[Value]) -> Option<&str> {
    // A claim gets these at each new try, whatever came of the last.
    const TRYING: [&str; 4] =
        ["ExternalProvisioning", "Provisioning", "WaitForFirstConsumer", "WaitForPodScheduled"];
    let news = events.iter().filter(|event| !TRYING.contains(&text(&event["reason"])));
    let newest = news
        .max_by_key(|event| (text(&event["lastTimestamp"]), crate::cache::resource_version(event)));
    // A probe fails at every start, and the agent tells more of why.
    let warning = newest.filter(|it| it["type"] == "Warning" && it["reason"] != "Unhealthy")?;
    Some(text(&warning["message"]))
}

async fn status(agent: Endpoint) -> Option<Status> {
    let response = agent.send(Request::get("/status").body(Vec::new()).ok()?).await.ok()?;
    serde_json::from_slice(response.body()).ok().filter(|_| response.status().is_success())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_provisioners_refusal_stands_until_it_has_made_the_volume() {
        for (later, expected) in [
            ("WaitForPodScheduled", Some("no")),
            ("WaitForFirstConsumer", Some("no")),
            ("ExternalProvisioning", Some("no")),
            ("ProvisioningSucceeded", None),
        ] {
            let events = [("Warning", "ProvisioningFailed", "1"), ("Normal", later, "2")].map(
                |(kind, reason, time)| {
                    json!({ "type": kind, "reason": reason, "lastTimestamp": time,
                            "message": "no" })
                },
            );
            assert_eq!(standing_warning(&events), expected, "{later}");
        }
    }
}
