//! The requests to the API server that every story makes so often that a kubectl for each would
//! take a tenth of the machine.

use std::sync::LazyLock;

use http::Method;
use serde_json::{Value, json};
use tokio::runtime::Runtime;
use tokio::time::timeout;

use crate::story::{Story, succeeded};

const CORE: &str = "/api/v1";
const OURS: &str = "/apis/slurmyard.dev/v1";
/// Each kind's group, plural and short name.
const KINDS: [(&str, &str, &str); 11] = [
    (CORE, "pods", "po"),
    (CORE, "secrets", ""),
    (CORE, "services", "svc"),
    (CORE, "serviceaccounts", "sa"),
    (CORE, "configmaps", "cm"),
    (CORE, "persistentvolumeclaims", "pvc"),
    (OURS, "slurmclusters", "syc"),
    (OURS, "slurmnodesets", "syn"),
    (OURS, "slurmusers", "syu"),
    (OURS, "slurmaccounts", "sya"),
    (OURS, "slurmhealthchecks", "syh"),
];

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().expect("a runtime"));
static CLIENT: LazyLock<kube::Client> = LazyLock::new(|| {
    RUNTIME.block_on(kube::Client::try_default()).expect("the sandbox's kubeconfig")
});

impl Story {
    /// An object such as `pod/lab-login-0` or `syc lab`, or a list such as `slurmclusters`. Null if
    /// there is none.
    #[track_caller]
    pub fn get(&self, object: &str) -> Value {
        succeeded(object, self.request(Method::GET, &self.path(object), Value::Null))
    }

    /// The same for any arguments of `kubectl get`.
    #[track_caller]
    pub fn kubectl_get(&self, arguments: &str) -> Value {
        let found = self.sh(&format!("kubectl get {arguments} --ignore-not-found -o json"));
        serde_json::from_str(&found).unwrap_or_default()
    }

    pub(crate) fn create_namespace(&self) {
        let namespace = json!({ "metadata": { "name": self.namespace } });
        succeeded(
            "making the namespace",
            self.request(Method::POST, "/api/v1/namespaces", namespace),
        );
        // Until Kubernetes has made this, it refuses every pod.
        self.until("the namespace's ServiceAccount", || match self.get("serviceaccount/default") {
            Value::Null => Err("there is none".into()),
            _ => Ok(()),
        });
    }

    /// Deleting the clusters first ends their pods at once, which a namespace takes five seconds to
    /// begin.
    pub(crate) fn delete_namespace(&self) -> Result<Value, String> {
        let clusters = self.request(Method::DELETE, &self.path("slurmclusters"), json!({}));
        clusters.and(self.request(
            Method::DELETE,
            &format!("/api/v1/namespaces/{}", self.namespace),
            json!({}),
        ))
    }

    #[track_caller]
    fn path(&self, object: &str) -> String {
        let (kind, name) = object.split_once(['/', ' ']).unwrap_or((object, ""));
        let found = KINDS.iter().find(|(_, plural, short)| {
            [*plural, &plural[..plural.len() - 1], *short].contains(&kind)
        });
        let Some((group, plural, _)) = found else { panic!("use kubectl_get for a {kind}") };
        format!("{group}/namespaces/{}/{plural}/{name}", self.namespace)
            .trim_end_matches('/')
            .to_owned()
    }

    fn request(&self, method: Method, path: &str, body: Value) -> Result<Value, String> {
        let body = if body.is_null() { Vec::new() } else { body.to_string().into_bytes() };
        let request = http::Request::builder()
            .method(method)
            .uri(path)
            .header("content-type", "application/json");
        let (client, request) = (&*CLIENT, request.body(body).expect("a request"));
        match RUNTIME.block_on(async { timeout(self.deadline, client.request(request)).await }) {
            Ok(Err(kube::Error::Api(status))) if status.code == 404 => Ok(Value::Null),
            Ok(answer) => answer.map_err(|error| error.to_string()),
            Err(late) => Err(late.to_string()),
        }
    }
}
