//! Installing the operator's chart, whatever state a test left its release in.

use anyhow::{Context, Result};
use serde_json::json;

use super::enter::Sandbox;
use super::layout::values_file;
use crate::files;
use crate::images::{Image, LOCAL_REGISTRY};
use crate::process::Run;

const RELEASE: &str = "slurmyard";
const NAMESPACE: &str = "slurmyard-system";

pub fn install(sandbox: &Sandbox, operator: &Image) -> Result<()> {
    let image =
        json!({"registry": LOCAL_REGISTRY, "tag": operator.tag(), "pullPolicy": "IfNotPresent"});
    files::write(values_file(), &format!("{:#}\n", json!({"image": image})))?;
    clear_the_way(sandbox)?;
    sandbox
        .command(&format!(
            "helm upgrade {RELEASE} charts/slurmyard --install --namespace {NAMESPACE} \
             --create-namespace --values {} --server-side=true --force-conflicts \
             --history-max 3 --wait --timeout 2m",
            values_file()
        ))
        .run()
        .with_context(|| format!("the chart did not come up{}", describe_operator(sandbox)))
}

fn clear_the_way(sandbox: &Sandbox) -> Result<()> {
    let phase = format!(
        "kubectl get namespace {NAMESPACE} --ignore-not-found -o jsonpath={{.status.phase}}"
    );
    if sandbox.command(&phase).read()? == "Terminating" {
        sandbox
            .command(&format!("kubectl wait --for=delete namespace/{NAMESPACE} --timeout=2m"))
            .run()?;
    }
    // An interrupted Helm leaves a record that blocks every later one.
    let unfinished = "status in (pending-install,pending-upgrade,pending-rollback,uninstalling)";
    sandbox
        .command(&format!("kubectl delete secret --namespace {NAMESPACE} --selector"))
        .arg(format!("owner=helm,name={RELEASE},{unfinished}"))
        .run()
}

fn describe_operator(sandbox: &Sandbox) -> String {
    let views = [
        "get pods".into(),
        "events --types=Warning".into(),
        format!("logs deploy/{RELEASE} --tail=20"),
    ];
    let quote = |view: &String| {
        let text =
            sandbox.command(&format!("kubectl --namespace {NAMESPACE} {view}")).read().ok()?;
        (!text.is_empty()).then(|| format!("\n--- kubectl {view}\n{text}"))
    };
    views.iter().filter_map(quote).collect()
}
