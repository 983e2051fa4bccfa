//! Helm's record of a release, which is a Secret.

use std::collections::BTreeSet;
use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use slurmyard_redact::Redactor;

use crate::kinds::Secret;
use crate::node::Node;
use crate::object::Object;

/// Where a survey or a saved dump keeps the [`Outcome`], in the place of the record's data.
pub const OUTCOME: &str = "doctor.slurmyard.dev/release";
const MAX_BYTES: u64 = 64 << 20;

/// All that is kept of a release. Its values and manifests hold secrets, and are not.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Outcome {
    pub info: Info,
    pub hooks: Vec<Hook>,
    /// The `apiVersion` and kind of what its manifest has in a beta version.
    pub betas: BTreeSet<(String, String)>,
    #[serde(skip_serializing)]
    manifest: String,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Info {
    pub description: String,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Hook {
    pub kind: String,
    pub name: String,
    pub events: Vec<String>,
    pub last_run: Run,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Run {
    pub phase: String,
}

pub struct Record<'a>(&'a Object);

impl Object {
    pub(crate) fn helm_record(&self) -> Option<Record<'_>> {
        (self.kind() == "Secret" && self.labels()["owner"] == "helm").then_some(Record(self))
    }
}

impl<'a> Record<'a> {
    pub fn release(&self) -> &'a str {
        self.0.labels()["name"].text()
    }

    pub fn status(&self) -> &'a str {
        self.0.labels()["status"].text()
    }

    pub fn revision(&self) -> u64 {
        self.0.labels()["version"].parse().unwrap_or_default()
    }

    pub fn is_under_way(&self) -> bool {
        self.status().starts_with("pending") || self.status() == "uninstalling"
    }

    pub fn is_troubled(&self) -> bool {
        self.is_under_way() || self.status() == "failed"
    }

    pub fn changed(&self) -> Option<Timestamp> {
        let second = self.0.labels()["modifiedAt"].parse().ok();
        let modified = second.and_then(|second| Timestamp::from_second(second).ok());
        modified.or(self.0.metadata().creation_timestamp().time())
    }

    /// `None` for a record that a later one has replaced.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.status() == "superseded" {
            return None;
        }
        if let Some(kept) = self.0.annotation(OUTCOME).filled() {
            return serde_json::from_str(kept).ok();
        }
        let stored = self.0.view::<Secret>().data()["release"].filled()?;
        let packed = BASE64_STANDARD.decode(BASE64_STANDARD.decode(stored).ok()?).ok()?;
        let mut json = Vec::new();
        flate2::read::GzDecoder::new(&packed[..]).take(MAX_BYTES).read_to_end(&mut json).ok()?;
        let mut outcome: Outcome = serde_json::from_slice(&json).ok()?;
        outcome.info.description = Redactor::new([]).text(&outcome.info.description);
        outcome.betas = betas(&std::mem::take(&mut outcome.manifest));
        Some(outcome)
    }
}

fn betas(manifest: &str) -> BTreeSet<(String, String)> {
    let field = |document: &str, key: &str| {
        let value = document.lines().find_map(|line| line.strip_prefix(key))?;
        Some(value.split_whitespace().next()?.trim_matches(['"', '\'']).to_owned())
    };
    let kinds = manifest.split("\n---").map(|it| field(it, "apiVersion:").zip(field(it, "kind:")));
    kinds.flatten().filter(|(version, _)| version.contains("beta")).collect()
}

/// Notes the outcome in an annotation of a record, whose data is then dropped.
pub fn keep_outcome(secret: &mut Value) {
    let object = Object { node: Node::from(&*secret), source: None, template: None };
    if let Some(outcome) = object.helm_record().and_then(|it| it.outcome()) {
        let annotations = &mut secret["metadata"]["annotations"];
        if annotations.is_object() || annotations.is_null() {
            annotations[OUTCOME] = json!(outcome).to_string().into();
        }
    }
}
