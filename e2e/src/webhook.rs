//! An admission webhook that denies what it is sent until it relents, as a policy engine with a stale cache does.

use std::error::Error;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use rustls::pki_types::PrivateKeyDer;
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use serde_json::{Value, json};

use crate::sandbox_variable;

pub struct Webhook {
    pub url: String,
    /// Its certificate, in PEM.
    pub certificate: String,
    denying: Arc<AtomicBool>,
}

impl Webhook {
    /// Listens inside the sandbox until the process ends.
    pub fn denying(message: &'static str) -> Self {
        let address = sandbox_variable("SLURMYARD_SANDBOX_ADDRESS");
        let identity = rcgen::generate_simple_self_signed([address.clone()]).expect("a certificate");
        let key = PrivateKeyDer::Pkcs8(identity.signing_key.serialize_der().into());
        #[expect(deprecated, reason = "ring is the provider that the operator is built with")]
        let config = ServerConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()))
            .with_safe_default_protocol_versions()
            .expect("TLS")
            .with_no_client_auth()
            .with_single_cert(vec![identity.cert.der().clone()], key);
        let config = Arc::new(config.expect("a TLS configuration"));
        let listener = TcpListener::bind((address, 0)).expect("a port");
        let url = format!("https://{}/validate", listener.local_addr().expect("an address"));

        let denying = Arc::new(AtomicBool::new(true));
        let switch = Arc::clone(&denying);
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (config, switch) = (Arc::clone(&config), Arc::clone(&switch));
                thread::spawn(move || answer(stream, config, &switch, message).ok());
            }
        });
        Self { url, certificate: identity.cert.pem(), denying }
    }

    pub fn relent(&self) {
        self.denying.store(false, Ordering::SeqCst);
    }
}

fn answer(
    stream: TcpStream,
    config: Arc<ServerConfig>,
    denying: &AtomicBool,
    message: &str,
) -> Result<(), Box<dyn Error>> {
    let mut stream = BufReader::new(StreamOwned::new(ServerConnection::new(config)?, stream));
    let head: Vec<_> =
        stream.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let length =
        head.iter().find_map(|line| line.strip_prefix("Content-Length: ")).ok_or("no length")?.parse()?;
    let review: Value = serde_json::from_reader(stream.by_ref().take(length))?;

    let response = json!({ "uid": review["request"]["uid"], "allowed": !denying.load(Ordering::SeqCst), "status": { "message": message } });
    let body =
        json!({ "apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "response": response })
            .to_string();
    let head = format!(
        "HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: {}\r\nConnection: close",
        body.len()
    );
    write!(stream.get_mut(), "{head}\r\n\r\n{body}")?;
    Ok(stream.get_mut().flush()?)
}
