//! A plain client of the API server, for what would take kubectl too long.

use std::sync::LazyLock;

use futures::{StreamExt, stream};
use serde_json::Value;
use slurmyard_client::kubernetes::Kubernetes;
use tokio::runtime::Runtime;

/// The operator's own.
pub const CONCURRENCY: usize = slurmyard_operator::CONCURRENT_WRITES;

pub static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().expect("a runtime"));

pub fn connect() -> Kubernetes {
    // Also a guard: outside the sandbox, this would be somebody's real cluster.
    slurmyard_e2e::sandbox_variable("SLURMYARD_SANDBOX_ADDRESS");
    RUNTIME.block_on(async {
        Kubernetes::connect(kube::Config::infer().await.expect("a kubeconfig")).expect("a client")
    })
}

pub fn create_all(collection: &str, objects: impl IntoIterator<Item = Value>) {
    let kubernetes = &connect();
    RUNTIME.block_on(stream::iter(objects).for_each_concurrent(CONCURRENCY, |object| async move {
        kubernetes.create(collection, &object).await.expect("an object to be created");
    }));
}

/// A script that removes a collection's objects at once. One request gets through only so many in
/// its time.
pub fn purge(collection: &str, selector: &str) -> String {
    let url = format!("{collection}?labelSelector={selector}");
    format!("until kubectl delete --raw \"{url}&gracePeriodSeconds=0\" > /dev/null; do :; done")
}
