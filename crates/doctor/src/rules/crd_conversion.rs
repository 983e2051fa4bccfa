//! A CRD's conversion webhook cannot be called.

use serde_json::json;

use super::cause::container;
use super::rule::Rule;
use super::shared::not_found;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::model::callee::ServiceRef;
use crate::model::crd::CRD;
use crate::model::item::Item;
use crate::model::trouble::Weight;
use crate::model::world::World;
use crate::model::{Answer, certificate};
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "crd-conversion",
    summary: "A CRD's conversion webhook cannot be called.",
    page: r"Objects can then be read and written only in the version that they are stored in, and
listing in another fails for every client, the garbage collector included. Charts often keep the
default namespace here when they are installed in another.

A caBundle that is not PEM, such as the placeholder `Cg==`, may not replace a valid one from
Kubernetes 1.31 on, so the second apply fails. Leave the field out.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    for crd in world.after.of(CRD).filter(|crd| crd.conversion().is_set()) {
        let bundle = crd.object.conversion().ca_bundle();
        if !crd.is_live && bundle.filled().is_some() && certificate::parse(bundle).is_empty() {
            let replaces_valid = world
                .live
                .twin(crd)
                .is_some_and(|live| !certificate::parse(live.conversion().ca_bundle()).is_empty());
            let finding = Finding::new(
                Severity::error_if(replaces_valid),
                crd,
                bundle,
                "its conversion caBundle is not a PEM certificate, and may not replace one",
            );
            out.add(finding.fix(Fix::new("leave caBundle out of the manifest")));
        }
        let Some(backend) = ServiceRef::parse(crd.object.conversion().service())
            .map(|reference| world.backend(reference))
        else {
            continue;
        };
        let (reference, group) = (backend.reference, crd.crd().group().text());
        let failures = world.symptoms().all().filter(|symptom| {
            symptom.message.contains(&format!("conversion webhook for {group}/"))
        });
        let is_down = backend.service.is_some_and(|service| service.is_live)
            && backend.is_up == Answer::No
            && backend.servers.iter().all(|server| server.is_live);
        let elsewhere = world
            .after
            .of("Service")
            .find(|service| service.name() == reference.name)
            .filter(|_| backend.service.is_none());
        let (problem, is_certain) = match backend.dead_end() {
            Some((_, problem)) => (problem, true),
            None if backend.service.is_none() => {
                (not_found(backend.exists == Answer::No).to_owned(), backend.exists == Answer::No)
            }
            None if is_down && !backend.servers.iter().any(|server| out.is_explained(server)) => {
                ("has no ready endpoint".to_owned(), true)
            }
            None => continue,
        };
        if !is_certain
            && crd.is_live
            && elsewhere.is_none()
            && !world.coverage.has_all("Namespace", "")
        {
            out.not_checked(format!("{reference}, which converts {crd}, is not in the dump"));
            continue;
        }
        let fix = match elsewhere.map(|service| service.namespace) {
            Some(namespace) => {
                Fix::new(format!("set the conversion's service.namespace to {namespace}")).patch(
                    crd,
                    json!({
                        "spec": {
                            "conversion": {
                                "webhook": {
                                    "clientConfig": { "service": { "namespace": namespace } }
                                }
                            }
                        }
                    }),
                )
            }
            None => Fix::new("bring its server back, or correct spec.conversion"),
        };
        // With one version there is never anything to convert.
        let is_needed = crd.served_versions().count() > 1 || crd.crd().stored_versions().len() > 1;
        let waiter = waiter(world, crd).filter(|_| is_needed && elsewhere.is_some());
        let is_seen = waiter.is_some() || failures.clone().any(|symptom| symptom.is_current);
        let finding = Finding::new(
            Severity::error_if((is_certain && is_needed) || is_seen),
            crd,
            reference.node,
            format!("it is converted by {reference}, which {problem}"),
        );
        out.add(
            finding
                .because(failures.clone().take(1))
                .because(waiter)
                .affects(failures.map(|symptom| &symptom.subject))
                .fix(fix),
        );
    }
}

/// A stuck container that blames a webhook for the CRD's kind, in words of its own.
fn waiter<'a>(world: &World<'a>, crd: &Item<'a>) -> Option<String> {
    let kind = crd.crd().names().kind().filled()?;
    world.troubles().all().filter(|it| it.weight == Weight::Stuck).find_map(|trouble| {
        let failing = container(world, trouble)?;
        let mut lines = failing.logs(world).into_iter().flat_map(|log| log.lines.iter().rev());
        let line = lines.find(|line| line.contains(kind) && line.contains("webhook"))?;
        Some(format!("{} says: {line}", trouble.item))
    })
}

#[test]
fn example() {
    use super::fixture::*;
    let crd = CRD_V1.replace(
        "scope:",
        "conversion: {strategy: Webhook, webhook: {clientConfig: \
        {service: {name: hooks, namespace: default}}}}, scope:",
    );
    Case::dump([&crd, SERVICE]).assert_cured_by(&RULE, "namespace: default", "namespace: op");
}
