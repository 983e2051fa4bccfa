//! Answers for every simulated pod, which it tells by the address that was called.

use std::net::{IpAddr, Ipv4Addr};

use http::{Request, Response};
use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use serde_json::json;
use slurmyard_protocol::Status;
use tokio::net::TcpListener;
use tokio::task::JoinSet;

use super::slurm;
use super::world::Shared;

pub async fn serve(port: u16, world: Shared) {
    let listener = TcpListener::bind((Ipv4Addr::UNSPECIFIED, port)).await.expect("a free port");
    let mut connections = JoinSet::new();
    loop {
        let (stream, _) = listener.accept().await.expect("a connection to a simulated pod");
        while connections.try_join_next().is_some() {}
        let Ok(IpAddr::V4(address)) = stream.local_addr().map(|address| address.ip()) else {
            continue;
        };
        let world = world.clone();
        let service = service_fn(move |request| answer(world.clone(), address, request));
        connections.spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
    }
}

async fn answer(
    world: Shared,
    address: Ipv4Addr,
    request: Request<Incoming>,
) -> hyper::Result<Response<Full<Bytes>>> {
    let (head, body) = request.into_parts();
    let body = serde_json::from_slice(&body.collect().await?.to_bytes()).unwrap_or_default();
    let answer = {
        let mut world = world.lock();
        let found =
            world.pods.get(&address).filter(|(cluster, _)| !world.unreachable.contains(cluster));
        found.cloned().map(|(cluster, pod)| match head.uri.path() {
            "/status" => {
                let active = world.revisions.get(&cluster).cloned();
                json!(Status {
                    pod_uid: pod.uid,
                    ready: true,
                    has_pmix: true,
                    logged_in: Some(Vec::new()),
                    candidate: active.clone(),
                    active,
                    ..Status::default()
                })
            }
            "/job-states" => json!(slurmyard_slurm::model::JobStates::default()),
            path => slurm::answer(&mut world, &cluster, &head.method, path, &body),
        })
    };
    match answer {
        Some(answer) => Ok(Response::new(answer.to_string().into())),
        None => std::future::pending().await,
    }
}
