//! Certificates in caBundles and Secrets. Keys are never read.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use jiff::Timestamp;
use serde_json::Value;
use x509_parser::extensions::{GeneralName, ParsedExtension};
use x509_parser::pem::Pem;

use super::item::Item;
use super::world::World;
use crate::kinds::Secret;
use crate::node::Node;
use crate::view::{Text, View};

pub struct Certificate {
    pub subject: String,
    pub issuer: String,
    pub names: Vec<String>,
    pub not_before: Timestamp,
    pub not_after: Timestamp,
    pub is_ca: bool,
    der: Vec<u8>,
}

impl Certificate {
    pub fn covers(&self, host: &str) -> bool {
        let wildcard = host.split_once('.').map(|(_, rest)| format!("*.{rest}"));
        self.names
            .iter()
            .any(|name| name.eq_ignore_ascii_case(host) || Some(name) == wildcard.as_ref())
    }

    /// A CA that is made again keeps its name, so only the signature tells.
    pub fn vouches_for(&self, other: &Self) -> bool {
        let verify = || {
            let ((_, ca), (_, child)) = (
                x509_parser::parse_x509_certificate(&self.der).ok()?,
                x509_parser::parse_x509_certificate(&other.der).ok()?,
            );
            // An algorithm that cannot be checked here is no evidence of a fault.
            Some(!matches!(
                child.verify_signature(Some(ca.public_key())),
                Err(x509_parser::error::X509Error::SignatureVerificationError)
            ))
        };
        self.der == other.der || (self.subject == other.issuer && verify().unwrap_or(true))
    }
}

pub fn decode(base64: &Text) -> Vec<u8> {
    BASE64_STANDARD.decode(base64.replace(char::is_whitespace, "")).unwrap_or_default()
}

pub fn is_only_certificates(base64: &Text) -> bool {
    let text = String::from_utf8_lossy(&decode(base64)).into_owned();
    text.starts_with("-----BEGIN")
        && text.trim_end().ends_with("-----END CERTIFICATE-----")
        && text.matches("-----BEGIN").count() == parse(base64).len()
}

/// Drops every other value of a Secret.
pub fn keep_only_certificates(secret: &mut Value) {
    if let Some(data) = secret["data"].as_object_mut() {
        data.retain(|_, value| is_only_certificates(Text::of(&Node::from(&*value))));
    }
    secret.as_object_mut().map(|fields| fields.remove("stringData"));
}

/// The certificates in base64 of PEM.
pub fn parse(base64: &Text) -> Vec<Certificate> {
    let one = |pem: Pem| {
        let parsed = pem.parse_x509().ok()?;
        let alternatives =
            parsed.extensions().iter().filter_map(|extension| match extension.parsed_extension() {
                ParsedExtension::SubjectAlternativeName(names) => Some(&names.general_names),
                _ => None,
            });
        Some(Certificate {
            subject: parsed.subject().to_string(),
            issuer: parsed.issuer().to_string(),
            names: alternatives
                .flatten()
                .filter_map(|name| {
                    if let GeneralName::DNSName(name) = name {
                        Some((*name).to_owned())
                    } else {
                        None
                    }
                })
                .collect(),
            not_before: Timestamp::from_second(parsed.validity().not_before.timestamp()).ok()?,
            not_after: Timestamp::from_second(parsed.validity().not_after.timestamp())
                .unwrap_or(Timestamp::MAX),
            is_ca: parsed.is_ca(),
            der: pem.contents.clone(),
        })
    };
    Pem::iter_from_buffer(&decode(base64))
        .map_while(Result::ok)
        .filter(|pem| pem.label == "CERTIFICATE")
        .filter_map(one)
        .collect()
}

/// The names of the Secrets that a workload mounts.
pub fn mounted_secrets(workload: &crate::object::Object) -> impl Iterator<Item = &str> {
    workload.pod().spec().volumes().iter().flat_map(|volume| {
        let projected =
            volume.projected_sources().iter().filter_map(|source| source.secret_name().filled());
        volume.secret_name().filled().into_iter().chain(projected)
    })
}

/// The chains, leaf first, that a workload could serve, each with its Secret.
pub fn mounted<'s, 'a>(
    world: &'s World<'a>,
    workload: &Item<'a>,
) -> impl Iterator<Item = (Item<'a>, Vec<Certificate>)> + use<'s, 'a> {
    let namespace = workload.namespace;
    mounted_secrets(workload.object)
        .filter_map(move |name| world.after.get("Secret", namespace, name))
        .flat_map(chains)
}

pub fn chains<'a>(secret: &Item<'a>) -> Vec<(Item<'a>, Vec<Certificate>)> {
    let chains = secret.view::<Secret>().data().entries().map(|(_, value)| parse(value));
    chains
        .filter(|chain| chain.first().is_some_and(|leaf| !leaf.is_ca || !leaf.names.is_empty()))
        .map(|chain| (*secret, chain))
        .collect()
}
