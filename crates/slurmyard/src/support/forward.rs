//! Connections to a pod's port through the API server, as `kubectl port-forward` makes them.

use anyhow::{Context, Result};
use futures::future::BoxFuture;
use http::{HeaderValue, Request, Response};
use http_body_util::{BodyExt, Full};
use hyper::body::Bytes;
use hyper_util::rt::TokioIo;
use k8s_openapi::api::core::v1::Pod;
use kube::api::{Api, Portforwarder};
use slurmyard_client::pods::{Place, Tunnel};
use tokio::io::DuplexStream;
use tokio::net::TcpListener;

use super::{failure, output};

pub struct PortForward(pub kube::Client);

impl PortForward {
    /// The forwarder can tell why a connection ended.
    pub async fn open(&self, to: &Place) -> Result<(DuplexStream, Portforwarder)> {
        let pods = Api::<Pod>::namespaced(self.0.clone(), &to.namespace);
        let forwarder = pods.portforward(&to.pod, &[to.port]).await.map_err(failure::of_request);
        let mut forwarder =
            forwarder.with_context(|| format!("cannot forward a port of pod {}", to.pod))?;
        Ok((forwarder.take_stream(to.port).context("the port was not forwarded")?, forwarder))
    }

    /// Joins each connection that comes to a pod's port, which `find` names anew each time.
    pub async fn serve(
        &self,
        listener: TcpListener,
        find: impl AsyncFn() -> Result<Place>,
    ) -> Result<()> {
        loop {
            let (mut local, _) = listener.accept().await?;
            let (forward, to) = (Self(self.0.clone()), find().await);
            tokio::spawn(async move {
                match async { forward.open(&to?).await }.await {
                    Ok((mut pod, _forwarder)) => {
                        _ = tokio::io::copy_bidirectional(&mut local, &mut pod).await
                    }
                    Err(error) => output::warn(format_args!("{error:#}")),
                }
            });
        }
    }
}

/// On this machine alone. With no `port`, it is the `usual` one if that is free.
pub async fn listen(port: Option<u16>, usual: u16) -> Result<TcpListener> {
    match (TcpListener::bind(("127.0.0.1", port.unwrap_or(usual))).await, port) {
        (Err(_), None) => Ok(TcpListener::bind(("127.0.0.1", 0)).await?),
        (bound, _) => bound.context("cannot listen on that port: choose another with --port"),
    }
}

impl Tunnel for PortForward {
    fn exchange<'a>(
        &'a self,
        to: &'a Place,
        mut request: Request<Vec<u8>>,
    ) -> BoxFuture<'a, Result<Response<Vec<u8>>>> {
        Box::pin(async move {
            let (stream, _) = self.open(to).await?;
            let (mut sender, connection) =
                hyper::client::conn::http1::handshake(TokioIo::new(stream)).await?;
            tokio::spawn(connection);
            request.headers_mut().insert(http::header::HOST, HeaderValue::from_static("localhost"));
            let (head, body) =
                sender.send_request(request.map(Full::<Bytes>::from)).await?.into_parts();
            Ok(Response::from_parts(head, body.collect().await?.to_bytes().into()))
        })
    }
}
