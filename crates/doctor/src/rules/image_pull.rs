//! A pod's image cannot be pulled.

use std::collections::BTreeMap;

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::kinds::{Container, ContainerStatus, Ingress};
use crate::model::Answer;
use crate::model::item::Item;
use crate::model::request::Request;
use crate::model::workload::split_image;
use crate::model::world::World;
use crate::node::Node;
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
        for status in statuses.filter(|status| {
            status.waiting().reason().contains("Image")
                || status.waiting().reason().contains("Registry")
        }) {
            let written =
                pod.object.containers().find(|it| it.name() == status.name()).map(Container::image);
            let image = status.image().or(written.unwrap_or(View::null()));
            by_image.entry(image.text()).or_default().push((world.top(pod), status));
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
        // The registry's answer says more than the kubelet's back-off.
        let mut pulls =
            Vec::from_iter(world.symptoms().of(workload).filter(|it| it.message.contains(image)));
        pulls.sort_by_key(|it| std::cmp::Reverse(it.message.len()));
        let finding = Finding::new(
            Severity::Error,
            workload,
            at,
            format!("its container {} cannot pull {image}", status.name()),
        )
        .because(pulls.iter().take(2))
        .affects(failing.iter().map(|(workload, _)| workload));
        let says = |words: &str| {
            pulls.iter().any(|it| words.split('|').any(|word| it.message.contains(word)))
        };
        let skipped = missed_injection(world, workload);
        let corrected = corrected(world, workload, image);
        let own_registry = own_registry(world, image);
        let fix = match () {
            () if own_registry.is_some() => {
                "get that registry up first, with its own images from another"
            }
            () if corrected.is_some() => {
                "a rollout waits for this pod, and so the new image does not reach it: see that \
                 the workload has that image, and delete the pod that cannot pull"
            }
            () if skipped.is_some() => {
                "if that webhook is meant to set the image, label the namespace for it, \
                 and delete the pod; otherwise correct the image"
            }
            () if says("no match for platform|no matching manifest") => {
                "use an image that is built for the Node's architecture, or add a nodeSelector for \
                 kubernetes.io/arch"
            }
            () if says("toomanyrequests|Too Many Requests") => {
                "pull from a mirror, or with a pull secret, as the registry limits anonymous pulls"
            }
            () if says("x509: ") => "have the Nodes' runtime trust the registry's authority",
            () if says("no such host|i/o timeout|connection refused") => {
                "let the Nodes reach that registry, or point at a mirror"
            }
            () if says("Unauthorized|authorization failed|access denied|Forbidden") => {
                "see that the repository exists; if it is private, give the pod a pull secret in \
                 its own namespace"
            }
            () => "correct the image, point at a registry that has it, or add a pull secret",
        };
        out.add(
            finding.because(own_registry).because(corrected).because(skipped).fix(Fix::new(fix)),
        );
    }
}

/// The registry runs in this cluster, and is down.
fn own_registry(world: &World, image: &str) -> Option<String> {
    let (host, _) = image.split_once(['/', ':'])?;
    world.live.of("Ingress").find_map(|ingress| {
        let rules = ingress.object.view::<Ingress>().rules().iter();
        let paths = rules.filter(|it| it.host() == host).flat_map(|it| it.paths().iter());
        let services =
            paths.filter_map(|it| world.live.get("Service", ingress.namespace, it.service()));
        let down = services.flat_map(|it| world.servers_of(it)).find(|it| it.counts().2 == 0)?;
        Some(format!("{ingress} sends {host} to {down}, which has no ready pod"))
    })
}

/// A StatefulSet, or the resource that it comes from, that asks for another tag by now.
fn corrected<'a>(world: &World<'a>, workload: &Item<'a>, image: &str) -> Option<String> {
    fn tags<'n>(node: &'n Node, repository: &str) -> Vec<&'n str> {
        let children = node.items().chain(node.entries().map(|(_, value)| value));
        let own = node.filled().filter(|it| split_image(it).0 == repository && *it != repository);
        own.into_iter().chain(children.flat_map(|it| tags(it, repository))).collect()
    }
    let sources = [Some(workload), world.owner(workload)].into_iter().flatten();
    sources.filter(|_| workload.kind() == "StatefulSet").find_map(|source| {
        let asked = tags(source.object.spec(), split_image(image).0);
        let other = asked.first().filter(|_| !asked.contains(&image))?;
        Some(format!("{source} asks for {other} by now"))
    })
}

/// A pod may carry a placeholder for an injector to replace, and a mark that asks for that.
fn missed_injection<'a>(world: &World<'a>, workload: &Item<'a>) -> Option<String> {
    let (request, metadata) = (Request::pod_of(workload), workload.object.pod().metadata());
    let namespace = world.live.get("Namespace", "", workload.namespace)?;
    let mut injectors =
        world.hooks().iter().filter(|it| it.config.kind() == "MutatingWebhookConfiguration");
    injectors.find_map(|hook| {
        let selector = hook.node.namespace_selector();
        let keys = selector.match_expressions().iter().map(|it| it.key().text());
        let keys =
            Vec::from_iter(keys.chain(selector.match_labels().entries().map(|(key, _)| key)));
        let domain = Vec::from_iter(hook.name.rsplit('.').take(2));
        let mut marks = metadata.labels().entries().chain(metadata.annotations().entries());
        let is_meant = marks
            .any(|(key, _)| key.contains("inject") && domain.iter().all(|it| key.contains(it)));
        let is_kept_away = hook.matches_apart_from_namespace(world, &request) == Answer::Yes
            && hook.matches(world, &request) == Answer::No;
        let state = |key: &&str| {
            format!("{key}={}", namespace.labels()[*key].filled().unwrap_or("(unset)"))
        };
        (is_meant && is_kept_away).then(|| {
            let labels = Vec::from_iter(keys.iter().map(state)).join(", ");
            format!(
                "its pods ask {} for injection, which skips {namespace}, with {labels}",
                hook.config
            )
        })
    })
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
