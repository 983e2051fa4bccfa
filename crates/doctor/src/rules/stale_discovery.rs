//! A policy engine denies objects of a kind that it does not know yet.

use regex::Regex;

use super::gitops_stalled::retry;
use super::rule::Rule;
use super::shared::restart;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::kinds::CrdNames;
use crate::model::crd::CRD;
use crate::model::item::Item;
use crate::model::world::World;
use crate::node::NULL;

pub const RULE: Rule = Rule {
    name: "stale-discovery",
    summary: "A policy engine denies objects of a kind that it does not know yet.",
    page: r"An engine whose webhook matches every resource looks each kind up in its own cache,
which can be minutes old. It then denies objects of a CRD that was just installed, though the CRD
is Established. Flux may use up its retries meanwhile, and does not try again by itself. Restart
the engine, and then have the release tried again.",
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
    let pattern = concat!(
        r#"(?i)(?:resource|kind) "?(\w+)"? (?:was |is )?(?:not found|unknown|not known)"#,
        r#" in (?:API )?(?:group|version) "?([\w.-]+)/(\w+)"#,
        r#"|no matches for kind "(\w+)" in version "([\w.-]+)/(\w+)""#
    );
    let Some(unknown_kind) = denials.first().and_then(|_| Regex::new(pattern).ok()) else { return };

    for (hook, backend, symptom) in denials {
        let Some((_, [name, group, version])) =
            unknown_kind.captures(symptom.message).map(|captures| captures.extract())
        else {
            continue;
        };
        let is_it = |crd: &&Item| {
            crd.crd().group() == group
                && [CrdNames::plural, CrdNames::singular, CrdNames::kind]
                    .iter()
                    .any(|form| form(crd.crd().names()).eq_ignore_ascii_case(name))
        };
        let crd = world.live.of(CRD).find(is_it).filter(|crd| {
            crd.condition("Established").status() != "False"
                && crd.served_versions().any(|served| served == version)
        });
        let Some(crd) = crd else { continue };

        let (subject, server) = (&symptom.subject, backend.servers.first());
        let pods = world
            .live
            .within("Pod", backend.reference.namespace)
            .filter(|pod| server.is_some_and(|server| world.top(pod).is(server)));
        let created = |item: &Item| item.metadata().creation_timestamp().time();
        let oldest = pods.filter_map(created).min();
        let is_restarted = oldest.is_some()
            && oldest > created(crd)
            && symptom.reason != crate::model::symptom::DRY_RUN;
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
            format!("{crd} is Established, and serves {version}"),
            format!("it is the server of {}: {}", hook.config, hook.describe()),
        ]);
        out.add(finding.affects([subject]).fix(fix.safe_if(symptom.is_current)));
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
