//! HTTP to a pod: to slurmrestd, and to agents.

use std::error::Error;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use futures::future::BoxFuture;
use http::{HeaderName, HeaderValue, Request, Response};
use http_body_util::combinators::UnsyncBoxBody;
use http_body_util::{BodyExt, Full, Limited};
use hyper::body::Bytes;
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use slurmyard_plan::Observed;
use slurmyard_plan::input::Pod;
use slurmyard_protocol::{header, port};
use slurmyard_slurm::rest::{Take, Transport};
use tokio::sync::oneshot;
use tokio::task::spawn_blocking;
use tokio::time::sleep;
use tokio_util::io::{StreamReader, SyncIoBridge};

use crate::kubernetes::root_cause;

/// The most that is read of an answer: from a login pod or a worker, and from another pod.
const MAX_STATUS: usize = 4 << 20;
const MAX_ANSWER: usize = 256 << 20;

/// How pods are reached.
#[derive(Clone)]
pub enum Route {
    /// By their addresses, from inside the cluster.
    Direct(Box<Client<HttpConnector, Full<Bytes>>>),
    /// Through the API server, from anywhere.
    Proxy(kube::Client),
    /// By a way of the caller's, such as a port forward, which no NetworkPolicy blocks.
    Tunnel(Arc<dyn Tunnel>),
}

pub trait Tunnel: Send + Sync {
    /// The request's URI is only a path.
    fn exchange<'a>(
        &'a self,
        to: &'a Place,
        request: Request<Vec<u8>>,
    ) -> BoxFuture<'a, anyhow::Result<Response<Vec<u8>>>>;
}

/// One port of one pod.
pub struct Place {
    pub namespace: String,
    pub pod: String,
    pub port: u16,
}

impl Route {
    pub fn direct() -> Self {
        // Neither server keeps a connection open.
        Self::Direct(Box::new(
            Client::builder(TokioExecutor::new()).pool_max_idle_per_host(0).build_http(),
        ))
    }

    pub fn to(&self, namespace: &str, pod: &Pod, port: u16, timeout: Duration) -> Endpoint {
        let base = match (self, pod.ip.as_deref().unwrap_or_default()) {
            (Self::Proxy(_), _) => {
                format!("/api/v1/namespaces/{namespace}/pods/{}:{port}/proxy", pod.name)
            }
            (Self::Tunnel(_), _) => String::new(),
            (Self::Direct(_), ip) if ip.contains(':') => format!("http://[{ip}]:{port}"),
            (Self::Direct(_), ip) => format!("http://{ip}:{port}"),
        };
        let place = Place { namespace: namespace.to_owned(), pod: pod.name.clone(), port };
        Endpoint {
            route: self.clone(),
            place,
            base,
            timeout,
            token: None,
            hosts_people: pod.component.is_none_or(|it| it.hosts_people()),
        }
    }

    /// With an empty token if the cluster has none yet, so that the agent refuses and does not
    /// answer in part.
    pub fn to_agent(&self, observed: &Observed, pod: &Pod, timeout: Duration) -> Endpoint {
        let token = HeaderValue::from_bytes(observed.agent_token().unwrap_or_default());
        let endpoint = self.to(&observed.namespace, pod, port::AGENT, timeout);
        Endpoint { token: Some(token.unwrap_or(HeaderValue::from_static(""))), ..endpoint }
    }
}

/// A place, and the way to it.
pub struct Endpoint {
    route: Route,
    place: Place,
    base: String,
    timeout: Duration,
    token: Option<HeaderValue>,
    hosts_people: bool,
}

type Body = UnsyncBoxBody<Bytes, io::Error>;

fn boxed(
    body: impl BodyExt<Data = Bytes, Error: Error + Send + Sync + 'static> + Send + 'static,
) -> Body {
    body.map_err(io::Error::other).boxed_unsync()
}

impl Endpoint {
    async fn open(&self, mut request: Request<Vec<u8>>) -> anyhow::Result<Response<Body>> {
        *request.uri_mut() = format!("{}{}", self.base, request.uri()).parse()?;
        request.headers_mut().extend(
            self.token.clone().map(|token| (HeaderName::from_static(header::TOKEN), token)),
        );
        Ok(match &self.route {
            Route::Direct(client) => client.request(request.map(Full::from)).await?.map(boxed),
            Route::Proxy(client) => client.send(request.map(Into::into)).await?.map(boxed),
            Route::Tunnel(tunnel) => {
                tunnel.exchange(&self.place, request).await?.map(Full::from).map(boxed)
            }
        })
    }

    /// The time is counted in tenths, so that a pause of this process, which may be short of CPU,
    /// does not pass for the pod's silence.
    async fn in_time<R>(
        &self,
        exchange: impl Future<Output = anyhow::Result<R>>,
    ) -> Result<R, String> {
        let wait = futures::stream::iter(0..10).for_each(|_| sleep(self.timeout / 10));
        tokio::select! {
            biased;
            result = exchange => result.map_err(|error| root_cause(error.as_ref())),
            () = wait => Err(format!("nothing came within {} s", self.timeout.as_secs())),
        }
    }
}

impl Transport for Endpoint {
    async fn send(&self, request: Request<Vec<u8>>) -> Result<Response<Vec<u8>>, String> {
        self.in_time(async {
            let (head, body) = self.open(request).await?.into_parts();
            // Users' code runs in a worker or a login pod, and with `sudo` can take its agent's
            // place.
            let limit = if self.hosts_people { MAX_STATUS } else { MAX_ANSWER };
            let bytes = Limited::new(body, limit)
                .collect()
                .await
                .map_err(anyhow::Error::from_boxed)?
                .to_bytes();
            Ok(Response::from_parts(head, bytes.into()))
        })
        .await
    }

    async fn stream<R: Send + 'static>(
        &self,
        request: Request<Vec<u8>>,
        take: Take<R>,
    ) -> Result<R, String> {
        self.in_time(async {
            let (head, body) = self.open(request).await?.into_parts();
            // Giving up does not stop the thread, so it ends the thread's input.
            let (_waiting, given_up) = oneshot::channel::<()>();
            let chunks = body.into_data_stream().take_until(given_up);
            let mut reader = SyncIoBridge::new(StreamReader::new(chunks));
            Ok(spawn_blocking(move || take(head.status, &mut reader)).await?)
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncReadExt;
    use tokio::io::AsyncWriteExt;
    use tokio::net::TcpListener;
    use tokio::net::TcpStream;
    use tokio::time::timeout;

    use super::*;

    async fn listen(timeout: Duration) -> (TcpListener, Endpoint) {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let pod = Pod { ip: Some("127.0.0.1".into()), ..Pod::default() };
        let port = listener.local_addr().unwrap().port();
        (listener, Route::direct().to("lab", &pod, port, timeout))
    }

    /// Asks a server that sends half of its answer and then nothing, but keeps the connection,
    /// which is returned.
    async fn stream_half<R: Send + 'static>(
        timeout: Duration,
        take: Take<R>,
    ) -> (Result<R, String>, TcpStream) {
        let (listener, endpoint) = listen(timeout).await;
        tokio::join!(endpoint.stream(Request::default(), take), async {
            let mut peer = listener.accept().await.unwrap().0;
            assert_eq!(peer.read_u8().await.unwrap(), b'G');
            peer.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 8\r\n\r\nhalf").await.unwrap();
            peer
        })
    }

    #[tokio::test]
    async fn an_answer_is_read_before_it_has_all_come() {
        let take: Take<_> = |_, body| io::read_to_string(io::Read::take(body, 4)).unwrap();
        assert_eq!(stream_half(Duration::from_secs(60), take).await.0.unwrap(), "half");
    }

    #[tokio::test]
    async fn an_agents_answer_is_read_up_to_a_bound() {
        for (size, is_read) in [(MAX_STATUS, true), (MAX_STATUS + 1, false)] {
            let (listener, endpoint) = listen(Duration::from_secs(60)).await;
            let (answer, _peer) = tokio::join!(endpoint.send(Request::default()), async {
                let mut peer = listener.accept().await.unwrap().0;
                assert_eq!(peer.read_u8().await.unwrap(), b'G');
                let head = format!("HTTP/1.1 200 OK\r\nContent-Length: {size}\r\n\r\n");
                peer.write_all((head + &" ".repeat(size)).as_bytes()).await.unwrap();
                peer
            });
            let expected = if is_read { Ok(size) } else { Err("length limit exceeded".into()) };
            assert_eq!(answer.map(|it| it.body().len()), expected);
        }
    }

    #[tokio::test]
    async fn a_pause_of_our_own_is_not_the_pods_silence() {
        let limit = Duration::from_secs(1);
        let (listener, endpoint) = listen(limit).await;
        let (answer, _peer) = tokio::join!(endpoint.send(Request::default()), async {
            let mut peer = listener.accept().await.unwrap().0;
            std::thread::sleep(limit);
            assert_eq!(peer.read_u8().await.unwrap(), b'G');
            sleep(limit / 100).await;
            peer.write_all(b"HTTP/1.1 204 No Content\r\n\r\n").await.unwrap();
            peer
        });
        assert_eq!(answer.map(|it| it.status().as_u16()), Ok(204));
    }

    #[tokio::test]
    async fn an_answer_that_stalls_is_given_up_and_hung_up_on() {
        let take: Take<_> = |_, body| io::read_to_string(body).is_ok();
        let (result, mut peer) = stream_half(Duration::from_secs(1), take).await;
        assert_eq!(result, Err("nothing came within 1 s".into()));
        timeout(Duration::from_secs(60), peer.read_to_end(&mut Vec::new())).await.unwrap().unwrap();
    }
}
