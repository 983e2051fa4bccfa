//! Checks the pods that an edit would bring, without making any of them.

use std::collections::BTreeSet;

use anyhow::Result;
use slurmyard_api::labels;
use slurmyard_client::admission;
use slurmyard_client::kubernetes::{Kubernetes, path};
use slurmyard_plan::input::{Kind, items, text};
use slurmyard_plan::{Action, Plan};

use super::images;
use crate::support::output;

/// Returns the problems. `claims` are those that the file brings. `known_images` need no check, and
/// without them no image gets one.
pub async fn check(
    kubernetes: &Kubernetes,
    namespace: &str,
    plan: &Plan,
    claims: &BTreeSet<String>,
    mut known_images: Option<BTreeSet<String>>,
) -> Result<BTreeSet<String>> {
    let mut problems = BTreeSet::new();
    for pod in &plan.outlook.replacements {
        let labels = &pod.body["metadata"]["labels"];
        let whose = labels[labels::NODE_SET].as_str().unwrap_or(text(&labels[labels::COMPONENT]));
        let stays = format!("the pods of {whose} would stay as they are, as a new one");
        match admission::dry_run(kubernetes, namespace, &pod.body).await {
            Err(error) if error.message.contains("cannot create resource") => {
                output::warn(format_args!(
                    "you may not create pods, so the new ones of {whose} are not checked"
                ));
            }
            Err(error) => _ = problems.insert(format!("{stays} would be refused: {error}")),
            Ok(()) => {
                let containers = ["initContainers", "containers"]
                    .iter()
                    .flat_map(|list| items(&pod.body["spec"][list]));
                let is_new = |image: &&str| {
                    known_images.as_mut().is_some_and(|it| it.insert((*image).to_owned()))
                };
                let new = Vec::from_iter(containers.map(|it| text(&it["image"])).filter(is_new));
                if !new.is_empty() {
                    let refusal = images::pull(kubernetes, namespace, &pod.body, &new).await?;
                    problems.extend(refusal.map(|refusal| format!("{stays} {refusal}")));
                }
            }
        }
        for name in items(&pod.body["spec"]["volumes"])
            .iter()
            .filter_map(|it| it["persistentVolumeClaim"]["claimName"].as_str())
        {
            let key = Kind::PersistentVolumeClaim.named(name);
            let is_planned = plan
                .steps
                .iter()
                .any(|step| matches!(&step.action, Action::Create(it) if it.key == key));
            if !is_planned
                && !claims.contains(name)
                && kubernetes.get(&path(namespace, &key)).await?.is_none()
            {
                problems
                    .insert(format!("{stays} would need the claim {name}, which does not exist"));
            }
        }
    }
    Ok(problems)
}
