//! A pod's image cannot be pulled.

use std::collections::BTreeMap;

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::kinds::{Container, ContainerStatus};
use crate::model::item::Item;
use crate::model::world::World;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "image-pull",
    summary: "A pod's image cannot be pulled.",
    page: r"The name or tag is wrong, the repository has been withdrawn, or the registry wants a
pull secret. Workloads that share the image are one finding. In manifests, an image from
`gcr.io/kubebuilder`, which has been shut down, is a warning.",
    check,
};

/// Many operators were scaffolded with a metrics proxy from here.
const WITHDRAWN: &str = "gcr.io/kubebuilder/";

fn check(world: &World, out: &mut Findings) {
    for workload in world.workloads(&world.manifests) {
        for image in workload
            .containers()
            .map(|container| container.image())
            .filter(|image| image.starts_with(WITHDRAWN))
        {
            let finding = Finding::new(
                Severity::Warning,
                workload,
                image,
                format!("its image {image} is in a registry that has been shut down"),
            );
            out.add(finding.fix(Fix::new(
                "take the image from its own project's registry, or drop the sidecar",
            )));
        }
    }
    let mut by_image: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for pod in world.live.of("Pod").filter(|pod| !pod.is_deleted()) {
        let statuses = pod.object.container_statuses();
        for status in statuses.filter(|status| status.waiting().reason().contains("Image")) {
            by_image.entry(status.image().text()).or_default().push((world.top(pod), status));
        }
    }
    for (image, mut failing) in by_image {
        let has_it = |workload: &Item, status: &ContainerStatus| {
            workload.containers().any(|container| {
                container.name() == status.name() && image.ends_with(container.image().text())
            })
        };
        failing.retain(|(workload, status)| {
            world.manifests.twin(workload).is_none_or(|new| has_it(new, status))
        });
        let Some((workload, status)) = failing.first() else { continue };
        let at = workload
            .containers()
            .find(|container| container.name() == status.name())
            .map_or(View::null(), Container::image);
        let finding = Finding::new(
            Severity::Error,
            workload,
            at,
            format!("its container {} cannot pull {image}", status.name()),
        )
        .because(
            world.symptoms().of(workload).filter(|symptom| symptom.message.contains(image)).take(2),
        )
        .affects(failing.iter().map(|(workload, _)| workload));
        out.add(finding.fix(Fix::new(
            "correct the image, point at a registry that has it, or add a pull secret",
        )));
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: op}, spec: {containers: \
        [{name: proxy, image: gone/proxy:1}]},
 status: {containerStatuses: [{name: proxy, image: gone/proxy:1, state: {waiting: {reason: \
     ErrImagePull, message: 'gone/proxy:1: not found'}}}]}}";
    Case::dump([pod]).assert_cured_by(&RULE, "ErrImagePull", "ContainerCreating");
}
