//! A program asks for a kind that the API server does not serve.

use std::sync::LazyLock;

use regex::bytes::Regex;

use super::rule::Rule;
use super::shared::restart;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::model::crd::CRD;
use crate::model::item::Item;
use crate::model::sign::pattern;
use crate::model::world::World;
use crate::object::is_built_in;

pub const RULE: Rule = Rule {
    name: "kind-not-served",
    summary: "A program asks for a kind that the API server does not serve.",
    page: r"An operator that watches a kind with no CRD ends as it starts, or runs and does nothing.
Helm does not install a CRD that a chart has gained since its first install. Or the kind belongs to
another project that is not installed, or to a version that Kubernetes or the CRD has dropped.",
    check,
};

/// The kind or resource that a line misses, and its API group and version as far as it says.
fn missed(line: &str) -> Option<(String, String)> {
    static PATTERNS: LazyLock<[Regex; 7]> = LazyLock::new(|| {
        [
            r#"no matches for kind "(?P<kind>\w+)" in (?:version|group) "(?P<api>[^"]*)""#,
            r"no matches for (?P<api>[\w./-]+), (?:Resource|Kind)=(?P<kind>\w*)",
            r"could not find the requested resource \(\w+ (?P<kind>\w+)\.(?P<api>[\w.-]+)",
            concat!(
                r"failed to list \*(?P<api>\w+)\.(?P<kind>\w+): the server could not find the",
                r" requested",
            ),
            concat!(
                r"(?:404|not found).*/apis/(?P<api>[\w.-]+/v\w+)/(?:namespaces/[^/]+/)?",
                r"(?P<kind>[a-z]+)(?:[?\s\x22:]|$)",
            ),
            r"could not find (?P<api>[\w.-]+)/(?P<kind>\w+) for requested resource",
            r#"doesn't have a resource type "(?P<kind>\w+)\.?(?P<api>[\w.-]*)""#,
        ]
        .map(pattern)
    });
    let found = PATTERNS.iter().find_map(|pattern| pattern.captures(line.as_bytes()))?;
    let part = |name| String::from_utf8_lossy(&found[name]).into_owned();
    Some((part("kind"), part("api")))
}

fn check(world: &World, out: &mut Findings) {
    let own = world.symptoms().all().filter(|it| !it.message.contains("denied the request"));
    for (symptom, (kind, api)) in own.filter_map(|it| Some((it, missed(it.message)?))) {
        let subject = &symptom.subject;
        if world.manifests.twin(subject).is_some() || out.is_explained(subject) {
            continue;
        }
        // A controller only repeats what it has written on the resource that it failed on.
        let victims = world.troubles().served_by(subject);
        let says_the_same = |it: &Item| {
            world.symptoms().of(it).any(|it| missed(it.message).is_some_and(|it| it.0 == kind))
        };
        if victims.iter().any(says_the_same) {
            continue;
        }
        let is_version = |word: &str| {
            word.starts_with('v') && word[1..].starts_with(|c: char| c.is_ascii_digit())
        };
        let (group, version) =
            api.split_once('/').unwrap_or(if is_version(&api) { ("", &api) } else { (&api, "") });
        let is_it = |crd: &&Item| {
            let names = crd.crd().names();
            (group.is_empty() || crd.crd().group() == group)
                && (kind.is_empty() || names.kind() == &*kind || names.plural() == &*kind)
        };
        let (state, fix) = match world.live.of(CRD).find(is_it) {
            Some(crd) if version.is_empty() || crd.served_versions().any(|it| it == version) => {
                if !symptom.is_current || !subject.is_workload() {
                    continue;
                }
                (
                    format!("{crd} serves it now"),
                    restart(subject, world.now, "restart it, so that it looks again"),
                )
            }
            Some(crd) => (
                format!("{crd} serves only {}", Vec::from_iter(crd.served_versions()).join(", ")),
                Fix::new(format!(
                    "apply the CRD of the version that has {version}, or run a version of this \
                     that asks for what is served"
                )),
            ),
            None if !group.is_empty() && is_built_in(group)
                || group.is_empty() && version.contains("beta") =>
            {
                (
                    "this version of Kubernetes has removed it, or does not have it yet".to_owned(),
                    Fix::new(
                        "run a version that is made for this Kubernetes, or turn off the part that \
                         uses that kind",
                    ),
                )
            }
            None if !subject.is_workload() => (
                "the input has no CRD for it".to_owned(),
                Fix::new(
                    "install that CRD first, in an earlier step: a release of its own, a \
                    Kustomization that this one dependsOn, or an earlier sync wave",
                ),
            ),
            None => (
                "the input has no CRD for it".to_owned(),
                Fix::new(
                    "install the CRD first, as Helm adds none in an upgrade: \
                     `helm show crds CHART | \
                    kubectl apply --server-side -f -`. If it is another project's, install that, \
                    or turn \
                    off the part that uses it",
                ),
            ),
        };
        let severity = Severity::error_if(symptom.is_current || !victims.is_empty());
        let message = format!(
            "it needs {}, which the API server does not serve",
            format!("{kind} of {api}").trim_start_matches(" of ").trim_end_matches(" of ")
        );
        let finding = Finding::new(severity, subject, subject.status(), message);
        out.add(finding.because([symptom.to_string(), state]).affects(&victims).fix(fix));
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let log = log(r#"ERROR setup no matches for kind \"Widget\" in version \"example.com/v2\""#);
    Case::dump([CRD_V1, &failing_server("", CRASHING), &log]).assert_cured_by(
        &RULE,
        "no matches",
        "a match",
    );
}
