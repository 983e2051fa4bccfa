//! An APIService is not available.

use serde_json::json;

use super::rule::Rule;
use super::shared::{meant_service, not_found};
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::kinds::ApiService;
use crate::model::Answer;
use crate::model::callee::ServiceRef;
use crate::model::item::Item;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "api-service-down",
    summary: "An APIService is not available.",
    page: r"Discovery then fails for every client, and no namespace in the cluster can finish
deleting. Repair its server, or delete the APIService if nothing uses it.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    for api in world.after.of("APIService") {
        let Some(backend) =
            ServiceRef::parse(api.object.view::<ApiService>().client_config().service())
                .map(|reference| world.backend(reference))
        else {
            continue;
        };
        let (reference, condition) = (backend.reference, api.condition("Available"));
        let will_come =
            backend.servers.iter().any(|server| !server.is_live) && backend.service.is_some();
        let is_down = condition.status() == "False" && !will_come;
        let has_kin = |service: &Item| {
            let mut near = world.workloads_in(&world.live, reference.namespace);
            service.release().is_some() && near.any(|it| it.release() == service.release())
        };
        let (problem, fix) = match (backend.service, backend.dead_end()) {
            _ if condition.status() == "True" => continue,
            (None, _)
                if is_down
                    && condition.reason() != "ServiceNotFound"
                    && backend.exists == Answer::Maybe =>
            {
                (
                    "is not answering".to_owned(),
                    Fix::new("repair its server, or delete this APIService if nothing uses it")
                        .delete(api),
                )
            }
            (None, _) => (
                not_found(is_down || backend.exists == Answer::No).to_owned(),
                match meant_service(world, api, &backend) {
                    Some(meant) => Fix::new(format!("name {meant} in spec.service")).patch(
                        api,
                        json!({
                            "spec": {
                                "service": {
                                    "name": meant.name(),
                                    "namespace": meant.namespace
                                }
                            }
                        }),
                    ),
                    None if api.is_live => {
                        Fix::new("if its server is not coming back, delete this APIService")
                            .delete(api)
                            .safe_if(backend.exists == Answer::No && backend.servers.is_empty())
                    }
                    None => Fix::new("add the Service, or correct spec.service"),
                },
            ),
            (_, Some((_, problem))) => (
                problem,
                Fix::new("make the APIService's port, the Service's and the container's agree"),
            ),
            (Some(service), _) if is_down && backend.servers.is_empty() && has_kin(&service) => (
                "selects none of its release's pods".to_owned(),
                Fix::new("make the Service's selector and the labels of its server's pods agree"),
            ),
            _ if is_down && backend.servers.is_empty() => (
                "is not answering".to_owned(),
                Fix::new("bring its server back, or delete this APIService if nothing uses it")
                    .delete(api),
            ),
            _ if is_down => (
                "is not answering".to_owned(),
                Fix::new("get its server ready, and let the control plane reach that at its port"),
            ),
            _ => continue,
        };
        let group = api.view::<ApiService>().group().text();
        let blocked = world.symptoms().all().filter(|symptom| {
            !group.is_empty()
                && symptom.message.contains(&format!("{group}/"))
                && symptom.message.to_lowercase().contains("discovery")
        });
        if let Some(server) = backend.servers.iter().find(|server| out.is_explained(server)) {
            blocked.map(|it| &it.subject).chain([api]).for_each(|it| out.share_fate(it, server));
            continue;
        }
        let is_certain = is_down || backend.exists == Answer::No || backend.service.is_some();
        let finding = Finding::new(
            Severity::error_if(is_certain),
            api,
            reference.node,
            format!("it is served by {reference}, which {problem}"),
        )
        .because(world.symptoms().of(api).take(1))
        .because(backend.servers.iter().flat_map(|server| world.symptoms().of(server)).take(1))
        .because(blocked.clone().take(1));
        out.add(finding.affects(blocked.map(|symptom| &symptom.subject)).fix(fix));
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let api = "{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: \
        v1.metrics.example.com}, spec: {group: metrics.example.com, service: {namespace: op, name: \
        old-hooks}}}";
    Case::new([api], [SERVICE]).assert_cured_by(&RULE, "old-hooks", "hooks");
}
