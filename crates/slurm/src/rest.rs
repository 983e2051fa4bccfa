//! A client for slurmrestd.

mod answer;
mod error;

use std::io::Read;

use http::{Method, Request, Response, StatusCode};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use self::answer::{check, read_list};
pub use self::error::Error;
use self::error::VERSIONS;
use crate::model::{Allocation, Node, Reservation};
use crate::{hostlist, wire};

/// Carries a request, whose URI is only a path, to slurmrestd. It must give up after some time.
pub trait Transport {
    fn send(
        &self,
        request: Request<Vec<u8>>,
    ) -> impl Future<Output = Result<Response<Vec<u8>>, String>> + Send;

    /// For an answer that may be too long to hold. A transport that can, lets `take` read it while
    /// it arrives.
    fn stream<R: Send + 'static>(
        &self,
        request: Request<Vec<u8>>,
        take: Take<R>,
    ) -> impl Future<Output = Result<R, String>> + Send {
        let sent = self.send(request);
        async move { sent.await.map(|response| take(response.status(), &mut &response.body()[..])) }
    }
}

/// Reads an answer, and may block.
pub type Take<R> = fn(StatusCode, &mut dyn Read) -> R;

/// A change of state that may be asked of nodes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// Take no new job.
    Drain { reason: String },
    /// Requeue every job. Without a reason, the one that the node has stays.
    Down { reason: Option<String> },
    /// Back to service: at once if it is known to be `empty`, and otherwise when slurmd has
    /// answered a ping. `note` takes the old reason's place where Slurm would leave that standing.
    Open { empty: bool, note: String },
    /// Be reached at another address.
    Address(String),
    /// Have these features, and no others.
    Features(Vec<String>),
    /// Get jobs only after the nodes of a lower weight.
    Weight(u32),
    /// Be woken, as if for a job.
    PowerUp,
    /// Go to sleep once there is no job. Slurm then undoes a drain.
    PowerDown,
    /// Have this comment, or none if it is empty.
    Comment(String),
}

/// The daemon that slurmrestd passes a request to.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Plugin {
    Controller,
    Database,
}

/// What slurmrestd was found to offer.
#[derive(Clone, Debug)]
pub struct Dialect {
    version: u8,
    /// Slurm's release, such as `24.11.5`.
    pub release: String,
}

pub struct Client<T> {
    transport: T,
    token: String,
    dialect: Dialect,
}

impl<T: Transport> Client<T> {
    /// Finds the newest version of the API that both sides know, unless an earlier client has.
    pub async fn connect(
        transport: T,
        token: String,
        known: Option<Dialect>,
    ) -> Result<Self, Error> {
        if let Some(dialect) = known {
            return Ok(Self { transport, token, dialect });
        }
        let mut client =
            Self { transport, token, dialect: Dialect { version: 0, release: String::new() } };
        for version in VERSIONS.rev() {
            client.dialect.version = version;
            let response = client.send(Plugin::Controller, Method::GET, "ping/", None).await?;
            if response.status() != StatusCode::NOT_FOUND {
                client.dialect.release = check(&response)?.meta.slurm.release;
                return Ok(client);
            }
        }
        Err(Error::NoCommonVersion)
    }

    pub fn dialect(&self) -> &Dialect {
        &self.dialect
    }

    pub async fn nodes(&self) -> Result<Vec<Node>, Error> {
        Ok(self.stream::<wire::Node>("nodes/").await?.into_iter().map(Node::from).collect())
    }

    pub async fn node(&self, name: &str) -> Result<Option<Node>, Error> {
        // That Slurm has no such node is an error without a number.
        let response =
            self.send(Plugin::Controller, Method::GET, &format!("node/{name}"), None).await?;
        let envelope =
            serde_json::from_slice::<wire::Envelope>(response.body()).unwrap_or_default();
        if matches!(&envelope.errors[..], [failure] if failure.error_number == Some(0)) {
            return Ok(None);
        }
        let nodes = read_list::<wire::Node>(response.status(), &mut &response.body()[..])?;
        Ok(nodes.into_iter().map(Node::from).find(|node| node.name == name))
    }

    pub async fn reservations(&self) -> Result<Vec<Reservation>, Error> {
        let all = self
            .stream::<wire::Reservation>("reservations/")
            .await?
            .into_iter()
            .map(Reservation::try_from);
        all.collect::<Result<_, _>>().map_err(|error| Error::Unreadable(error.to_string()))
    }

    pub async fn change_nodes(&self, nodes: &[String], change: &Change) -> Result<(), Error> {
        let mut body = match change {
            Change::Drain { reason } => json!({ "state": ["DRAIN"], "reason": reason }),
            Change::Down { reason: Some(reason) } => json!({ "state": ["DOWN"], "reason": reason }),
            Change::Down { reason: None } => json!({ "state": ["DOWN"] }),
            Change::Open { empty, note } => {
                json!({ "state": [if *empty { "IDLE" } else { "RESUME" }], "reason": note })
            }
            Change::Address(address) => json!({ "address": [address] }),
            Change::Features(features) => json!({ "features": features, "features_act": features }),
            Change::Weight(weight) => json!({ "weight": weight }),
            Change::PowerUp => json!({ "state": ["POWER_UP"] }),
            Change::PowerDown => json!({ "state": ["POWER_DOWN"] }),
            Change::Comment(comment) => json!({ "comment": comment }),
        };
        body["name"] = json!([hostlist::compress(nodes.iter())]);
        self.write(Plugin::Controller, Method::POST, "nodes/", Some(body)).await
    }

    /// Slurm refuses this while the node has jobs or is in a reservation.
    pub async fn delete_node(&self, name: &str) -> Result<(), Error> {
        self.write(Plugin::Controller, Method::DELETE, &format!("node/{name}"), None).await
    }

    /// Returns once slurmctld serves again. An edit of the accounting database meanwhile can
    /// deadlock it with slurmdbd.
    pub async fn reconfigure(&self) -> Result<(), Error> {
        self.write(Plugin::Controller, Method::GET, "reconfigure/", None).await
    }

    /// Lets a pending job start without further delay.
    pub async fn hasten_job(&self, id: u32) -> Result<(), Error> {
        // Slurm takes a time in the past to mean now.
        let body = json!({ "begin_time": { "set": true, "number": 1 } });
        self.write(Plugin::Controller, Method::POST, &format!("job/{id}"), Some(body)).await
    }

    /// A plain slurmrestd would answer only once the nodes were granted. The operator's has a
    /// library that makes it answer at once.
    pub async fn allocate(&self, wanted: &Allocation) -> Result<(), Error> {
        let number = |number: u64| json!({ "set": true, "number": number });
        let mut job = json!({
            "name": wanted.name,
            "comment": wanted.comment,
            "account": wanted.account,
            "partition": wanted.partition,
            "qos": wanted.qos,
            "time_limit": wanted.minutes.map(|minutes| number(minutes.into())),
            "minimum_nodes": wanted.nodes,
            "maximum_nodes": wanted.nodes,
            "minimum_cpus_per_node": wanted.cpus,
            "memory_per_node": (wanted.memory > 0).then(|| number(wanted.memory)),
            "tres_per_node": (wanted.gpus > 0).then(|| format!("gres/gpu:{}", wanted.gpus)),
            "excluded_nodes": (!wanted.excluded.is_empty()).then_some([&wanted.excluded]),
            "shared": ["none"],
            "current_working_directory": "/",
        });
        job.as_object_mut().into_iter().for_each(|job| job.retain(|_, value| !value.is_null()));
        let body = json!({ "job": job });
        self.write(Plugin::Controller, Method::POST, "job/allocate", Some(body)).await
    }

    /// Gives a pending job the comment and the excluded nodes of `wanted`.
    pub async fn exclude_nodes(&self, id: u32, wanted: &Allocation) -> Result<(), Error> {
        let body = json!({ "comment": wanted.comment, "excluded_nodes": [wanted.excluded] });
        self.write(Plugin::Controller, Method::POST, &format!("job/{id}"), Some(body)).await
    }

    pub async fn cancel_job(&self, id: u32) -> Result<(), Error> {
        self.write(Plugin::Controller, Method::DELETE, &format!("job/{id}"), None).await
    }

    pub(crate) async fn get<R: DeserializeOwned>(
        &self,
        plugin: Plugin,
        path: &str,
    ) -> Result<R, Error> {
        let response = self.send(plugin, Method::GET, path, None).await?;
        check(&response)?;
        Ok(serde_json::from_slice(response.body())?)
    }

    /// A list, of which only the fields that are wanted are held.
    pub(crate) async fn stream<I: DeserializeOwned + Send + 'static>(
        &self,
        path: &str,
    ) -> Result<Vec<I>, Error> {
        let request = self.request(Plugin::Controller, Method::GET, path, None)?;
        self.transport.stream(request, read_list).await.map_err(Error::Unreachable)?
    }

    pub(crate) async fn write(
        &self,
        plugin: Plugin,
        method: Method,
        path: &str,
        body: Option<Value>,
    ) -> Result<(), Error> {
        let response = self.send(plugin, method, path, body).await?;
        // The database had nothing to change, and such an answer has no body.
        if plugin == Plugin::Database && response.status() == StatusCode::NOT_MODIFIED {
            return Ok(());
        }
        check(&response).map(drop)
    }

    async fn send(
        &self,
        plugin: Plugin,
        method: Method,
        path: &str,
        body: Option<Value>,
    ) -> Result<Response<Vec<u8>>, Error> {
        let response = self.transport.send(self.request(plugin, method, path, body)?).await;
        // Slurm passes on whatever bytes a person gave it.
        Ok(response
            .map_err(Error::Unreachable)?
            .map(|body| String::from_utf8_lossy(&body).into_owned().into()))
    }

    fn request(
        &self,
        plugin: Plugin,
        method: Method,
        path: &str,
        body: Option<Value>,
    ) -> Result<Request<Vec<u8>>, Error> {
        let root = if plugin == Plugin::Database { "slurmdb" } else { "slurm" };
        Request::builder()
            .method(method)
            .uri(format!("/{root}/v0.0.{}/{path}", self.dialect.version))
            .header("X-SLURM-USER-TOKEN", &self.token)
            .header("Accept", "application/json")
            .header("Content-Type", "application/json")
            .body(body.map(|body| body.to_string().into_bytes()).unwrap_or_default())
            .map_err(|error| Error::Unreachable(error.to_string()))
    }
}
