//! The agent's HTTP server. What names people or jobs is only for a caller with the cluster's
//! token.

mod jobs;

use std::convert::Infallible;
use std::net::{IpAddr, TcpListener};
use std::path::Path;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result};
use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use slurmyard_protocol::{Status, header, key, path, port};
use slurmyard_slurm::keys::sha256;
use tokio::time::{sleep, timeout};

use self::jobs::Answer;
use super::notifications::Notifications;
use super::orders;
use super::registration_limit::RegistrationLimit;
use crate::os::{closing, process};
use crate::status::SharedStatus;

/// How long a caller may take to ask, and how long a connection may last in all.
const TO_ASK: Duration = Duration::from_secs(5);
const IN_ALL: Duration = Duration::from_secs(90);
/// Connections from one address at a time, so that one caller cannot shut out the others.
const PER_ADDRESS: usize = 64;

struct Server {
    shared: SharedStatus,
    notifications: Notifications,
    limit: RegistrationLimit,
    lists_jobs: bool,
}

pub fn start(shared: SharedStatus, lists_jobs: bool) -> Result<()> {
    let listener = TcpListener::bind(&port::on_any_address(port::AGENT)[..]);
    serve(
        listener.with_context(|| format!("cannot listen on port {}", port::AGENT))?,
        shared,
        lists_jobs,
    )
}

fn serve(listener: TcpListener, shared: SharedStatus, lists_jobs: bool) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    listener.set_nonblocking(true)?;
    let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    let server = Arc::new(Server {
        shared,
        notifications: Notifications::default(),
        limit: RegistrationLimit::default(),
        lists_jobs,
    });
    thread::spawn(move || runtime.block_on(accept(listener, server)));
    Ok(())
}

async fn accept(listener: tokio::net::TcpListener, server: Arc<Server>) {
    let mut open: Vec<(IpAddr, Weak<()>)> = Vec::new();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        open.retain(|(_, connection)| connection.strong_count() > 0);
        if open.iter().filter(|(address, _)| *address == peer.ip()).count() >= PER_ADDRESS {
            continue;
        }
        let (server, is_open) = (Arc::clone(&server), Arc::new(()));
        open.push((peer.ip(), Arc::downgrade(&is_open)));
        tokio::spawn(async move {
            let service = service_fn(|request| Arc::clone(&server).respond(request));
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new())
                .header_read_timeout(TO_ASK)
                .keep_alive(false)
                .max_buf_size(16 << 10);
            let _ = timeout(IN_ALL, http.serve_connection(TokioIo::new(stream), service)).await;
            drop(is_open);
        });
    }
}

impl Server {
    async fn respond(
        self: Arc<Self>,
        request: Request<Incoming>,
    ) -> Result<Response<Full<Bytes>>, Infallible> {
        let (status, body) = match request.uri().path() {
            "/order" => orders::answer(request).await,
            _ => self.answer(&request).await,
        };
        let mut response = Response::new(Full::from(body));
        *response.status_mut() = status;
        Ok(response)
    }

    async fn answer(self: Arc<Self>, request: &Request<Incoming>) -> Answer {
        let (ok, only) = (|body: String| (StatusCode::OK, body), |status| (status, String::new()));
        let is_trusted =
            request.headers().get(header::TOKEN).map(|token| is_the_token(token.as_bytes()));
        match Vec::from_iter(request.uri().path().split('/').skip(1))[..] {
            _ if is_trusted == Some(false) => {
                (StatusCode::FORBIDDEN, "that is not this cluster's token".into())
            }
            ["status"] => {
                let all = Status {
                    callers: self.notifications.callers(),
                    ..self.shared.update(|status| status.clone())
                };
                ok(serde_json::json!(if is_trusted.is_some() { all } else { public(all) })
                    .to_string())
            }
            ["ready"]
                if self.shared.update(|status| status.ready || status.standby)
                    && closing::closes_at().is_none() =>
            {
                only(StatusCode::OK)
            }
            ["registration-delay"] => ok(self.limit.next(Instant::now()).as_millis().to_string()),
            ["notify", workers] => {
                self.notifications.add(workers);
                only(StatusCode::OK)
            }
            ["notifications", known] if is_trusted.is_some() && self.notifications.admit() => {
                let known = known.parse().unwrap_or_default();
                ok(tokio::task::spawn_blocking(move || self.notifications.listen(known))
                    .await
                    .unwrap_or(known)
                    .to_string())
            }
            ["listeners", port] if is_trusted.is_some() => {
                ok(serde_json::json!(process::listeners(port.parse().unwrap_or(0))).to_string())
            }
            ["usage", job] if is_trusted.is_some() => {
                let usage = self.shared.usage.lock();
                ok(serde_json::json!(job.parse().ok().and_then(|job| usage.get(&job))).to_string())
            }
            ["ready"] | ["notifications", _] => only(StatusCode::SERVICE_UNAVAILABLE),
            _ if self.lists_jobs && is_trusted.is_some() => jobs::answer(request).await,
            _ => only(StatusCode::NOT_FOUND),
        }
    }
}

/// Hashes are compared, so that the time it takes says nothing of the token.
fn is_the_token(offered: &[u8]) -> bool {
    let token = fs::read(Path::new(path::FILES_MOUNT).join(key::AGENT_TOKEN)).unwrap_or_default();
    !token.is_empty() && sha256(&token) == sha256(offered)
}

/// What the other pods go by.
fn public(Status { pod_uid, ready, active, standby, .. }: Status) -> Status {
    Status { pod_uid, ready, active, standby, ..Status::default() }
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpStream;

    use super::*;

    #[test]
    fn slow_callers_silence_nobody_and_strangers_learn_no_names() {
        let (listener, shared) =
            (TcpListener::bind("127.0.0.1:0").unwrap(), SharedStatus::default());
        let address = listener.local_addr().unwrap();
        shared.update(|status| {
            (status.ready, status.groups) =
                (true, [("staff".into(), Some(vec!["ada".into()]))].into())
        });
        serve(listener, shared, true).unwrap();
        let begin = |words: &str| {
            let mut stream = TcpStream::connect(address).unwrap();
            stream.write_all(words.as_bytes()).unwrap();
            stream
        };
        let ask = |head: &str| {
            let mut reply = String::new();
            begin(&format!("{head}\r\n\r\n")).read_to_string(&mut reply).unwrap();
            reply
        };
        let _slow = Vec::from_iter((0..30).map(|_| begin("GET /sta")));
        let status = ask("GET /status HTTP/1.0");
        assert!(status.contains(r#""ready":true"#) && !status.contains("ada"), "{status}");
        assert!(ask(&format!("GET /status HTTP/1.0\r\n{}: guess", header::TOKEN)).contains("403"));
        assert!(ask("GET /jobs HTTP/1.0").contains("404"));
    }
}
