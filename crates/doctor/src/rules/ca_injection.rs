//! A caBundle is to be injected, and cannot be.

use serde_json::json;

use super::rule::Rule;
use super::shared::{not_found, similar};
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::kinds::{ApiService, Lease, WebhookConfiguration};
use crate::model::callee::Hook;
use crate::model::crd::CRD;
use crate::model::item::Item;
use crate::model::world::World;
use crate::model::{Answer, webhook};
use crate::node::NULL;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "ca-injection",
    summary: "A caBundle is to be injected, and cannot be.",
    page: r"cert-manager's CA injector fills in the caBundle of an object that names a Certificate
in `cert-manager.io/inject-ca-from`. If that names nothing, or the injector is not working, the
bundle stays empty and every call fails with `x509: certificate signed by unknown authority`. An
injector that may not take its leader's lock, as in `kube-system` on GKE Autopilot, runs and does
nothing.",
    check,
};

const CERTIFICATE: &str = "Certificate.cert-manager.io";

fn check(world: &World, out: &mut Findings) {
    for item in
        webhook::KINDS.into_iter().chain([CRD, "APIService"]).flat_map(|kind| world.after.of(kind))
    {
        let bundles = item
            .view::<WebhookConfiguration>()
            .webhooks()
            .iter()
            .map(|hook| hook.client_config())
            .chain([item.conversion()])
            .chain(
                (item.kind() == "APIService").then_some(item.view::<ApiService>().client_config()),
            );
        let live_bundles_are_empty = item.is_live
            && bundles
                .filter(|config| config.service().is_set())
                .any(|config| crate::model::certificate::parse(config.ca_bundle()).is_empty());
        let is_called = item.kind() != CRD || item.conversion().is_set();
        for (key, kind) in [
            ("cert-manager.io/inject-ca-from", CERTIFICATE),
            ("cert-manager.io/inject-ca-from-secret", "Secret"),
        ] {
            let annotation = item.object.annotation(key);
            if annotation.is_null()
                || !is_called
                || out.is_explained(item)
                || (item.is_live && !live_bundles_are_empty)
            {
                continue;
            }
            let (namespace, name) = annotation.split_once('/').unwrap_or_default();
            let hooks = || world.hooks().iter().filter(|hook| hook.config.is(item));
            let victims: Vec<_> = hooks().flat_map(|hook| hook.victims(world)).collect();
            let matters = item.view::<WebhookConfiguration>().webhooks().is_null()
                || hooks().any(|hook| hook.fails_closed);
            let is_malformed = name.is_empty()
                || annotation.contains(|c: char| c.is_ascii_uppercase() || "$({".contains(c));
            let finding = match world.exists(kind, namespace, name) {
                Answer::Yes if live_bundles_are_empty => {
                    not_injected(world, item, world.after.get(kind, namespace, name), matters)
                }
                Answer::Yes => continue,
                // The server may make that Secret when it starts.
                Answer::Maybe if kind == "Secret" && !is_malformed && !item.is_live => continue,
                answer => {
                    let is_certain = is_malformed
                        || (answer == Answer::No && (kind == CERTIFICATE || item.is_live));
                    let any = || {
                        world
                            .after
                            .of(kind)
                            .find(|other| kind == CERTIFICATE && other.release() == item.release())
                    };
                    let meant = similar(world, kind, namespace, name)
                        .or_else(any)
                        .map(|meant| format!("{}/{}", meant.namespace, meant.name()));
                    let fix = match meant {
                        Some(meant) => Fix::new(format!("set {key} to {meant}"))
                            .patch(item, json!({ "metadata": { "annotations": { key: meant } } })),
                        None => Fix::new(format!(
                            "set {key} to the NAMESPACE/NAME of the one that its server uses"
                        )),
                    };
                    let message = format!(
                        "its caBundle is to come from {annotation}, which {}",
                        not_found(is_certain)
                    );
                    Finding::new(
                        Severity::error_if(is_certain && matters),
                        item,
                        annotation,
                        message,
                    )
                    .because(hooks().take(1).map(Hook::describe))
                    .fix(fix)
                }
            };
            out.add(finding.affects(victims.iter().chain([item])));
        }
    }
}

fn not_injected<'a>(
    world: &World<'a>,
    item: &Item<'a>,
    source: Option<&Item<'a>>,
    matters: bool,
) -> Finding {
    let (severity, empty) = (
        Severity::error_if(matters),
        format!("the caBundle of {item} is empty, though what it is to come from exists"),
    );
    if let Some(source) = source.filter(|source| source.is_failing() == Some(true)) {
        let finding = Finding::new(
            severity,
            source,
            &NULL,
            "it has not been issued, so there is no CA to inject",
        );
        return finding
            .because([empty])
            .because(world.symptoms().of(source).take(2))
            .fix(Fix::new("mend the Certificate, or its issuer"));
    }
    let injects = |workload: &&Item| {
        workload.name().contains("injector")
            && workload.containers().any(|container| {
                container.image().contains("injector") || workload.name().contains("cainjector")
            })
    };
    let Some(injector) = world.workloads(&world.live).find(injects) else {
        let finding = Finding::new(
            Severity::error_if(matters && world.coverage.has_all("Deployment", "cert-manager")),
            item,
            &NULL,
            "its caBundle is empty, and no CA injector is in sight",
        );
        return finding.fix(Fix::new("install cert-manager, with its CA injector"));
    };
    let flags = injector.flags();
    let lock = flags.iter().find(|(name, ..)| name == "leader-election-namespace");
    let holds_lock = |namespace| {
        world
            .live
            .within("Lease", namespace)
            .any(|lease| lease.view::<Lease>().holder_identity().starts_with(injector.name()))
    };
    let (at, cause, fix) = match lock {
        _ if injector.is_unready() => {
            (View::null(), "it is not ready".to_owned(), "get its pods running".to_owned())
        }
        Some((_, namespace, at)) if !holds_lock(namespace) => (
            *at,
            format!("it holds no Lease in {namespace}, where it elects its leader"),
            format!(
                "let it elect its leader in its own namespace: --leader-election-namespace={}",
                injector.namespace
            ),
        ),
        _ => (View::null(), "it is running".to_owned(), "read its log, and restart it".to_owned()),
    };
    Finding::new(severity, injector, at, "it is not injecting CAs")
        .because([empty, cause])
        .fix(Fix::new(fix))
}

#[test]
fn example() {
    use super::fixture::*;
    let hook = webhook(WIDGETS, "").replace(
        "{name: guard}",
        "{name: guard, annotations: {cert-manager.io/inject-ca-from: NAMESPACE/NAME}}",
    );
    Case::apply([
        &hook,
        "{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: tls, namespace: op}}",
    ])
    .assert_cured_by(&RULE, "NAMESPACE/NAME", "op/tls");
}
