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

use super::failure;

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
