//! A policy engine denies objects of a kind that it does not know yet.

use std::sync::LazyLock;

use regex::bytes::Regex;

use super::gitops_stalled::retry;
use super::rule::Rule;
use super::shared::restart;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;

use crate::model::crd::CRD;
use crate::model::item::Item;
use crate::model::sign::pattern;
use crate::model::symptom::DRY_RUN;
use crate::model::world::World;
use crate::node::NULL;

pub const RULE: Rule = Rule {
    name: "stale-discovery",
    summary: "A policy engine denies objects of a kind that it does not know yet.",
    page: r"An engine whose webhook matches every resource looks each kind up in its own cache,
which can be minutes old. It then denies objects of a CRD that was just installed, though the CRD
is Established. Flux may use up its retries meanwhile, and does not try again by itself. Restart
the engine, and then have the release tried again.

The rule goes by which webhook denied which kind, and by whether its server started before that CRD
was made. A denial that quotes a policy is taken at its word.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    let denials: Vec<_> = world
        .served_hooks()
        .flat_map(|(hook, backend)| {
            let denials = world
                .symptoms()
                .naming_webhook(hook.name)
                .filter(|symptom| symptom.message.contains("denied the request"));
            denials.map(move |symptom| (hook, backend, symptom))
        })
        .collect();
    for (hook, backend, symptom) in denials {
        let (subject, server) = (&symptom.subject, backend.servers.first());
        let verdict = symptom.message.split_once("denied the request").map_or("", |it| it.1);
        let is_sent_any = |crd: &Item| {
            let mut groups =
                hook.node.rules().iter().map(|rule| (rule.api_groups(), rule.resources()));
            groups.any(|(groups, resources)| {
                groups.admits(crd.crd().group())
                    && (resources.admits(crd.crd().names().plural()) || resources.admits("*/*"))
            })
        };
        let is_denied = |crd: &&Item| {
            let (names, lower) = (crd.crd().names(), symptom.message.to_ascii_lowercase());
            let mut words = lower.split(|c: char| !c.is_ascii_alphanumeric());
            let is_named =
                words.any(|word| names.plural() == word || names.kind().eq_ignore_ascii_case(word));
            (is_named || world.crd_of(subject.object).is_some_and(|own| own.is(crd)))
                && is_sent_any(crd)
                && crd.condition("Established").status() != "False"
                && crd.served_versions().next().is_some()
        };
        let created = |item: &Item| item.metadata().creation_timestamp().time();
        let named = world.live.of(CRD).filter(is_denied);
        let Some(crd) = named
            .max_by_key(|crd| (symptom.message.contains(crd.crd().group().text()), created(crd)))
        else {
            continue;
        };
        let pods = server.map_or(&[][..], |server| world.troubles().pods(server));
        let started = |pod: &Item| {
            pod.container_statuses()
                .filter_map(|it| it.running_since().time())
                .min()
                .or(created(pod))
        };
        let oldest = pods.iter().filter_map(started).min();
        let started_first = oldest.zip(created(crd)).map(|(engine, crd)| engine <= crd);
        let is_restarted = started_first == Some(false) && symptom.reason != DRY_RUN;

        static UNKNOWN: LazyLock<Regex> = LazyLock::new(|| {
            pattern(concat!(
                r"\b(?:kind|resource|type|gv[kr]|schema",
                r"|mapping)s?\b.*(?:not (?:be )?(?:found|known|regist|recogni|served)",
                r"|unknown)|(?:unknown|unrecogni[sz]ed|no such",
                r"|no matches for) (?:\w+ )?(?:kind|resource|type)|discovery|RESTMapp",
            ))
        });
        static POLICY: LazyLock<Regex> = LazyLock::new(|| {
            pattern(concat!(
                r"violat|following polic|validation (?:error|fail)|\b(?:must|required?",
                r"|not allowed|forbidden|invalid|should|may not|constraint|spec\.)",
                r"|^\W*\[[\w-]+\]",
            ))
        });
        let says_unknown = UNKNOWN.is_match(verdict.as_bytes());
        // An operator's own webhook names its kinds, and knows them.
        let is_general = hook
            .node
            .rules()
            .iter()
            .any(|rule| rule.resources().texts().any(|it| it.starts_with('*')));
        let fits =
            started_first == Some(true) && is_general && !POLICY.is_match(verdict.as_bytes());
        if !(fits || says_unknown && is_general) {
            continue;
        }
        let name = crd.crd().names().plural();
        let order = started_first
            .filter(|it| *it)
            .map(|_| "its server started before that CRD was made".to_owned());
        let mut fix = server.map_or_else(
            || Fix::new("restart the policy engine"),
            |server| {
                restart(
                    server,
                    world.now,
                    "restart the policy engine, wait for it, and then try again",
                )
            },
        );
        fix.steps.extend(retry(subject, world.now).steps);
        // If the engine has been restarted since, all that is left is for the release to be tried
        // again.
        if is_restarted && !retry(subject, world.now).steps.is_empty() {
            continue;
        }
        let finding = Finding::new(
            Severity::error_if(symptom.is_current),
            server.unwrap_or(&hook.config),
            &NULL,
            format!("it denies {name} as an unknown kind, from a stale cache"),
        )
        .because([
            symptom.to_string(),
            format!("{crd} is Established"),
            format!("it is the server of {}: {}", hook.config, hook.describe()),
        ]);
        out.add(finding.because(order).affects([subject]).fix(fix.safe_if(symptom.is_current)));
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let release = helm_release(concat!(
        r#"admission webhook "guard.example.com" denied the request:"#,
        r#" resource widgets not found in group example.com/v1"#
    ));
    Case::dump([CRD_V1, SERVICE, &webhook("'*', resources: ['*']", ""), &server(1), &release])
        .assert_cured_by(&RULE, "served: true", "served: false");
}

#[test]
fn it_goes_by_who_denied_what_and_when_and_not_by_one_sentence() {
    use super::fixture::*;
    let is_stale = |verdict: &str, started: &str| {
        let since = |year| format!("metadata: {{creationTimestamp: '{year}-01-01T00:00:00Z', name");
        let crd = CRD_V1.replace("metadata: {name", &since("2025"));
        let pod = format!(
            "{{apiVersion: v1, kind: Pod, {}: p, namespace: op, ownerReferences: [{{kind: \
             Deployment, name: server}}]}}}}",
            since(started)
        );
        let release = helm_release(&format!(
            "Widget/w failed: admission webhook \"guard.example.com\" denied the request: {verdict}"
        ));
        let hook = webhook("'*', resources: ['*']", "");
        !Case::dump([&crd, SERVICE, &hook, &server(1), &pod, &release]).findings(&RULE).is_empty()
    };
    assert!(is_stale("I have never heard of that", "2024"));
    assert!(!is_stale("I have never heard of that", "2026"));
    assert!(!is_stale("the label team is required", "2024"));
}
