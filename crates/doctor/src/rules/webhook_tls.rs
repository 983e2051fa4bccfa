//! The API server cannot trust a webhook's certificate.

use serde_json::json;

use super::rule::Rule;
use super::shared::restart;
use crate::finding::Finding;
use crate::findings::Findings;
use crate::fix::Fix;
use crate::kinds::Secret;
use crate::model::Answer;
use crate::model::callee::{Backend, Hook};
use crate::model::certificate::{self, Certificate};
use crate::model::item::Item;
use crate::model::world::World;
use crate::node::NULL;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "webhook-tls",
    summary: "The API server cannot trust a webhook's certificate.",
    page: r"The certificate in the Secret that the server mounts has expired, lacks the Service's
name, or was not signed by the CA in the webhook's caBundle. Or the caBundle is empty, or the pod
still serves a certificate from before the Secret was made again.

A dump is judged as of when it was taken. A certificate that has expired since is a warning.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    for (hook, backend) in world.served_hooks().filter(|(_, backend)| !backend.servers.is_empty()) {
        let finding =
            if out.is_explained(&hook.config) { None } else { examine(world, hook, backend, out) };
        if let Some(finding) = finding {
            let victims = hook.victims(world);
            out.add(
                finding
                    .because([hook.describe()])
                    .because(hook.failures(world).take(1))
                    .affects(victims.iter().chain([&hook.config])),
            );
        }
    }
}

fn examine<'a>(
    world: &World<'a>,
    hook: &Hook<'a>,
    backend: &Backend<'a>,
    out: &mut Findings,
) -> Option<Finding> {
    let (host, server, field) =
        (backend.reference.host(), &backend.servers[0], hook.node.client_config().ca_bundle());
    let (bundle, config) = (certificate::parse(field), &hook.config);
    let was_seen = hook.failures(world).any(|symptom| {
        symptom.is_current && (symptom.message.contains("x509") || symptom.message.contains("tls:"))
    });
    let is_trusted = |chain: &[Certificate]| {
        chain.iter().any(|link| bundle.iter().any(|ca| ca.vouches_for(link)))
    };
    let mut chains: Vec<_> = certificate::mounted(world, server).collect();
    chains
        .sort_by_key(|(_, chain)| (chain[0].covers(&host), is_trusted(chain), chain[0].not_after));
    // A certificate for some other name, from some other CA, may be for the server's metrics.
    let served = chains.pop().filter(|(_, chain)| chain[0].covers(&host) || is_trusted(chain));

    if bundle.is_empty() {
        // In a manifest it is filled in at run time.
        let is_filled_in = !config.is_live
            || config.metadata().creation_timestamp().is_null()
            || backend.is_up != Answer::Yes;
        let finding = Finding::new(
            hook.severity(was_seen),
            config,
            field,
            "its caBundle holds no certificate, though its server is up",
        );
        return (!is_filled_in).then(|| {
            finding.fix(Fix::new("restart or repair whatever is meant to fill in the caBundle"))
        });
    }
    let Some((secret, chain)) = served else {
        if was_seen {
            return Some(
                Finding::new(
                    hook.severity(true),
                    config,
                    field,
                    "its server's certificate is not trusted",
                )
                .fix(restart(
                    server,
                    world.now,
                    "have the server load, or make, its certificate again",
                )),
            );
        }
        if bundle.iter().all(|ca| ca.not_after < world.as_of) {
            return Some(
                Finding::new(
                    hook.severity(config.is_live),
                    config,
                    field,
                    format!("its CA expired on {}", bundle[0].not_after),
                )
                .fix(Fix::new("issue a new CA and certificate")),
            );
        }
        out.not_checked(format!(
            "the certificate that {server} serves is in no Secret in the input"
        ));
        return None;
    };
    let (leaf, is_one_side) = (&chain[0], secret.is_live == config.is_live);
    let renew = || {
        restart(
            server,
            world.now,
            "issue the certificate again (delete the Secret, if something makes it), \
             and restart the server",
        )
    };
    let is_older = |pod: &&Item<'a>| {
        world.top(pod).is(server)
            && !pod.is_deleted()
            && started(pod).is_some_and(|start| start < leaf.not_before)
    };
    Some(if leaf.not_after < world.now.max(world.as_of) {
        let is_certain = leaf.not_after < world.as_of || !secret.is_live || was_seen;
        Finding::new(
            hook.severity(is_certain),
            &secret,
            &NULL,
            format!("its certificate, which {server} serves, expired on {}", leaf.not_after),
        )
        .fix(renew())
    } else if !leaf.covers(&host) {
        Finding::new(
            hook.severity(true),
            &secret,
            &NULL,
            format!("its certificate is not for {host}, but for: {}", leaf.names.join(", ")),
        )
        .fix(renew())
    } else if !is_trusted(&chain) {
        let fix =
            Fix::new(format!("put in the caBundle the CA that signed the certificate in {secret}"));
        let own_ca = Some(&secret.view::<Secret>().data()["ca.crt"])
            .filter(|ca| certificate::parse(ca).iter().any(|ca| ca.vouches_for(leaf)));
        let patch = own_ca.map(|ca| {
            json!([{
                "op": "add",
                "path": format!("/webhooks/{}/clientConfig/caBundle", hook.index),
                "value": ca.text() }])
        });
        let message = format!(
            "its caBundle did not sign the certificate in {secret}, whose issuer is {}",
            leaf.issuer
        );
        Finding::new(hook.severity(is_one_side), config, field, message)
            .fix(patch.into_iter().fold(fix, |fix, patch| fix.patch(config, patch)))
    } else if let Some(pod) =
        world.live.within("Pod", server.namespace).find(is_older).filter(|_| {
            was_seen || bundle.iter().all(|ca| ca.not_before + RENEWED_TOGETHER > leaf.not_before)
        })
    {
        let message = format!(
            "{pod} started before the certificate in {secret} was made, and may still serve the \
             one before"
        );
        Finding::new(hook.severity(was_seen), server, &NULL, message)
            .fix(restart(server, world.now, "restart it").safe_if(was_seen))
    } else if was_seen {
        Finding::new(
            hook.severity(true),
            server,
            &NULL,
            format!("it does not serve the certificate in {secret}, which is in order"),
        )
        .fix(restart(server, world.now, "restart it").safe_if(true))
    } else {
        return None;
    })
}

/// A server that never reloads its certificate is harmed at once only if the CA was replaced with
/// it.
const RENEWED_TOGETHER: jiff::SignedDuration = jiff::SignedDuration::from_hours(1);

fn started(pod: &Item) -> Option<jiff::Timestamp> {
    let containers = pod
        .pod()
        .container_statuses()
        .iter()
        .filter_map(|container| container.running_since().time());
    containers.max().or(pod.pod().start_time().time())
}

#[test]
fn example() {
    use super::fixture::*;
    let (ours, theirs) = (Authority::generate(), Authority::generate());
    let hook = webhook(WIDGETS, "").replace(
        "clientConfig: {",
        &format!("clientConfig: {{\n  caBundle: {},\n  ", theirs.bundle()),
    );
    Case::dump([SERVICE, &hook, &server(1), &ours.secret("hooks.op.svc", 2100)])
        .without_excerpts()
        .assert_cured_by(&RULE, &theirs.bundle(), &ours.bundle());
    for (host, year, expected) in [
        ("hooks.op.svc", 2020, "expired on 2020"),
        ("other.op.svc", 2100, "is not for hooks.op.svc"),
    ] {
        let case = Case::dump([SERVICE, &hook, &server(1), &theirs.secret(host, year)]);
        assert!(
            case.findings(&RULE)
                .iter()
                .any(|finding| finding.severity == crate::finding::Severity::Error
                    && finding.message.contains(expected))
        );
    }
}
