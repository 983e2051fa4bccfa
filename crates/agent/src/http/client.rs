//! The agent's own calls to other pods and hosts.

use std::io::{self};
use std::net::{TcpStream, ToSocketAddrs};
use std::path::Path;
use std::time::Duration;

use slurmyard_protocol::{Status, header, key, path, port};
use ureq::Agent;
use ureq::http::request::Builder;
use ureq::http::{Method, Request};

const PATIENCE: Option<Duration> = Some(Duration::from_secs(1));
const CONNECT: Duration = Duration::from_secs(2);

/// Far more than one agent tells another.
const MAX_REPLY: u64 = 1 << 20;

/// Succeeds if any of the host's addresses accepts a connection. An error is that of the first.
pub fn reach(host: &str, port: u16) -> io::Result<()> {
    let addresses = (host, port).to_socket_addrs()?;
    let mut attempts =
        addresses.map(|address| TcpStream::connect_timeout(&address, CONNECT).map(drop));
    let first = attempts.next().unwrap_or(Err(io::ErrorKind::NotFound.into()));
    first.or_else(|error| attempts.find(Result::is_ok).unwrap_or(Err(error)))
}

/// Asks the agent on `host`, and returns the body of its answer.
pub fn request(method: Method, host: &str, path: &str) -> Option<String> {
    send(Request::builder().method(method), host, path)
}

/// The same, with the cluster's token.
pub fn ask_in_trust(host: &str, path: &str) -> Option<String> {
    let token = std::fs::read(Path::new(path::FILES_MOUNT).join(key::AGENT_TOKEN)).ok()?;
    send(Request::builder().header(header::TOKEN, token), host, path)
}

fn send(request: Builder, host: &str, path: &str) -> Option<String> {
    let address = (host, port::AGENT).to_socket_addrs().ok()?.next()?;
    let request = request.uri(format!("http://{address}{path}"));
    // A pod's environment may name a proxy, which is for its users.
    let config = Agent::config_builder().proxy(None).max_redirects(0);
    let config = config
        .timeout_connect(PATIENCE)
        .timeout_recv_response(PATIENCE)
        .timeout_recv_body(PATIENCE);
    let mut reply = config.build().new_agent().run(request.body("").ok()?).ok()?;
    reply.body_mut().with_config().limit(MAX_REPLY).read_to_string().ok()
}

pub fn of_agent(host: &str) -> Option<Status> {
    serde_json::from_str(&request(Method::GET, host, "/status")?).ok()
}
