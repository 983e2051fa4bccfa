//! Reading Slurmyard's own resources from the API server. Stories ask for them so often that a kubectl for each
//! look would take a tenth of the machine.

use std::sync::LazyLock;

use serde_json::Value;
use tokio::runtime::Runtime;

use crate::Story;

/// Each kind's plural, with its short name.
const KINDS: [(&str, &str); 5] = [
    ("slurmclusters", "syc"),
    ("slurmnodesets", "syn"),
    ("slurmusers", "syu"),
    ("slurmaccounts", "sya"),
    ("slurmhealthchecks", "syh"),
];

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().expect("a runtime"));
static CLIENT: LazyLock<kube::Client> =
    LazyLock::new(|| RUNTIME.block_on(kube::Client::try_default()).expect("the sandbox's kubeconfig"));

impl Story {
    /// Reads an object such as `slurmcluster/lab` or `syc/lab`, or a list such as `slurmclusters`.
    pub(crate) fn try_read(&self, object: &str) -> Result<Value, String> {
        let (kind, name) = object.split_once(['/', ' ']).unwrap_or((object, ""));
        let found = KINDS.iter().find(|(plural, short)| plural.starts_with(kind) || *short == kind);
        let (plural, _) = found.unwrap_or_else(|| panic!("{kind} is none of Slurmyard's kinds"));
        let path = format!("/apis/slurmyard.dev/v1/namespaces/{}/{plural}/{name}", self.namespace);
        let request = http::Request::get(path.trim_end_matches('/')).body(Vec::new()).expect("a request");
        let client = &*CLIENT;
        let answer =
            RUNTIME.block_on(async { tokio::time::timeout(self.deadline, client.request(request)).await });
        answer.map_err(|error| error.to_string())?.map_err(|error| error.to_string())
    }
}
