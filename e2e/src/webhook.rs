//! A real admission webhook server, whose verdicts a story decides.

use std::error::Error;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use serde_json::{Value, json};

use crate::story::sandbox_variable;

/// The one path that the server has.
pub const PATH: &str = "/validate";

/// A certificate that is its own CA, and its key, in PEM.
pub fn identity(host: &str) -> (String, String) {
    let identity = rcgen::generate_simple_self_signed([host.to_owned()]).expect("a certificate");
    (identity.cert.pem(), identity.signing_key.serialize_pem())
}

/// Never returns. `judge` is given each admission request, and returns the words of a denial.
pub fn serve(
    listener: &TcpListener,
    identity: (String, String),
    judge: impl Fn(&Value) -> Option<String> + Sync,
) {
    respond(listener, identity, |request| {
        let denial = judge(request);
        json!({ "allowed": denial.is_none(), "status": { "message": denial } })
    });
}

fn respond(
    listener: &TcpListener,
    (certificate, key): (String, String),
    judge: impl Fn(&Value) -> Value + Sync,
) {
    #[expect(deprecated, reason = "ring is the provider that the operator is built with")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let chain =
        vec![CertificateDer::from_pem_slice(certificate.as_bytes()).expect("a certificate")];
    let config = ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .expect("TLS");
    let config = config
        .with_no_client_auth()
        .with_single_cert(chain, PrivateKeyDer::from_pem_slice(key.as_bytes()).expect("a key"));
    let config = Arc::new(config.expect("a TLS configuration"));
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            scope.spawn(|| answer(stream, Arc::clone(&config), &judge).ok());
        }
    });
}

fn answer(
    stream: TcpStream,
    config: Arc<ServerConfig>,
    judge: &impl Fn(&Value) -> Value,
) -> Result<(), Box<dyn Error>> {
    let mut stream = BufReader::new(StreamOwned::new(ServerConnection::new(config)?, stream));
    let head: Vec<_> =
        stream.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let length = head
        .iter()
        .find_map(|line| line.strip_prefix("Content-Length: "))
        .unwrap_or("0")
        .parse()?;
    let review = serde_json::from_reader::<_, Value>(stream.by_ref().take(length));

    let (status, body) = match review {
        _ if head.first().ok_or("no request")?.split([' ', '?']).nth(1) != Some(PATH) => {
            ("404 Not Found", "404 page not found".to_owned())
        }
        Err(error) => ("400 Bad Request", error.to_string()),
        Ok(review) => {
            let mut response = judge(&review["request"]);
            response["uid"] = review["request"]["uid"].clone();
            (
                "200 OK",
                json!({
                    "apiVersion": "admission.k8s.io/v1",
                    "kind": "AdmissionReview",
                    "response": response
                })
                .to_string(),
            )
        }
    };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: application/json\r\nContent-Length: {}\r\nConnection: \
         close",
        body.len()
    );
    write!(stream.get_mut(), "{head}\r\n\r\n{body}")?;
    Ok(stream.get_mut().flush()?)
}

/// A webhook in the story's own process.
pub struct Webhook {
    pub url: String,
    pub certificate: String,
    is_active: Arc<AtomicBool>,
}

impl Webhook {
    /// Denies everything until it relents.
    pub fn denying(message: &str) -> Self {
        Self::answering(json!({ "allowed": false, "status": { "message": message } }))
    }

    /// Changes everything by this JSON patch until it relents.
    pub fn patching(patch: &Value) -> Self {
        let patch = k8s_openapi::ByteString(patch.to_string().into_bytes());
        Self::answering(json!({ "allowed": true, "patchType": "JSONPatch", "patch": patch }))
    }

    fn answering(response: Value) -> Self {
        let address = sandbox_variable("SLURMYARD_SANDBOX_ADDRESS");
        let (identity, listener) =
            (identity(&address), TcpListener::bind((address, 0)).expect("a port"));
        let url = format!("https://{}{PATH}", listener.local_addr().expect("an address"));
        let webhook = Self {
            url,
            certificate: identity.0.clone(),
            is_active: Arc::new(AtomicBool::new(true)),
        };
        let is_active = Arc::clone(&webhook.is_active);
        thread::spawn(move || {
            respond(&listener, identity, |_| {
                if is_active.load(Ordering::SeqCst) {
                    response.clone()
                } else {
                    json!({ "allowed": true })
                }
            })
        });
        webhook
    }

    pub fn relent(&self) {
        self.is_active.store(false, Ordering::SeqCst);
    }
}
