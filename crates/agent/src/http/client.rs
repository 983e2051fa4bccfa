//! The agent's own calls to other pods and hosts.

use std::io::{self, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::Duration;

use slurmyard_protocol::{Status, port};

const PATIENCE: Duration = Duration::from_secs(1);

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

/// Sends a method and a path to the agent on `host`, and returns the body of its answer.
pub fn request(host: &str, what: &str) -> Option<String> {
    let address = (host, port::AGENT).to_socket_addrs().ok()?.next()?;
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE).ok()?;
    stream.set_read_timeout(Some(PATIENCE)).ok()?;
    stream.write_all(format!("{what} HTTP/1.0\r\n\r\n").as_bytes()).ok()?;
    let mut reply = String::new();
    stream.take(MAX_REPLY).read_to_string(&mut reply).ok()?;
    Some(reply.split_once("\r\n\r\n")?.1.to_owned())
}

pub fn of_agent(host: &str) -> Option<Status> {
    serde_json::from_str(&request(host, "GET /status")?).ok()
}

/// Keeps name lookups to what is built into a static glibc. It would crash on loading any other
/// module that the image's nsswitch.conf names.
#[allow(unsafe_code)]
pub fn resolve_without_modules() {
    #[cfg(target_env = "gnu")]
    {
        unsafe extern "C" {
            fn __nss_configure_lookup(
                database: *const libc::c_char,
                services: *const libc::c_char,
            ) -> libc::c_int;
        }
        // SAFETY: both strings are static and end in NUL, and no other thread has started.
        unsafe { __nss_configure_lookup(c"hosts".as_ptr(), c"files dns".as_ptr()) };
    }
}
