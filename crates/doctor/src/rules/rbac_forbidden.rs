//! A controller was refused a right, and still lacks it.

use regex::Regex;
use serde_json::json;

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::kinds::Role;
use crate::model::Answer;
use crate::model::rbac::Account;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "rbac-forbidden",
    summary: "A controller was refused a right, and still lacks it.",
    page: r"The refusal is read from an event, a condition or a container's log, and checked against
the roles. That includes a controller that makes a Role with a right which it does not hold itself.

The fix grants what the refusal lists, to that account, in that namespace, and for that one object
if it names one that lasts, which a pod does not. `list` comes with `watch`, which shows nothing
more. An existing role is extended only if that gives nobody else the right.",
    check,
};

/// The next one of these has another name, so a grant for one would last only until then.
const SHORT_LIVED: [&str; 10] = [
    "certificatesigningrequests",
    "controllerrevisions",
    "endpointslices",
    "events",
    "jobs",
    "nodes",
    "persistentvolumes",
    "pods",
    "replicasets",
    "volumeattachments",
];

fn check(world: &World, out: &mut Findings) {
    let mut refusals = world
        .symptoms()
        .all()
        .filter(|symptom| symptom.message.contains("system:serviceaccount:"))
        .peekable();
    if refusals.peek().is_none() {
        return;
    }
    let patterns = [
        r#"[Uu]ser "system:serviceaccount:([^:"]+):([^"]+)""#,
        r#"cannot (\w+) resource "([^"]+)" in API group "([^"]*)"(?: in the namespace "([^"]+)")?"#,
        r#""([^"]+)" is forbidden: User"#,
        concat!(
            r#"\{APIGroups:\[([^\]]*)\], Resources:\[([^\]]*)\],"#,
            r#"(?: ResourceNames:\[([^\]]*)\],)? Verbs:\[([^\]]*)\]\}"#
        ),
    ];
    let [Ok(user), Ok(direct), Ok(named), Ok(escalation)] = patterns.map(Regex::new) else {
        return;
    };
    let words = |list: &str| Vec::from_iter(list.split('"').skip(1).step_by(2).map(str::to_owned));

    for symptom in refusals {
        let message = symptom.message.replace("\\\"", "\"");
        let Some((_, [namespace, name])) =
            user.captures(&message).map(|captures| captures.extract())
        else {
            continue;
        };
        let account = Account { namespace, name };
        let mut rules: Vec<_> = escalation
            .captures_iter(&message)
            .map(|rule| [1, 2, 4, 3].map(|part| words(rule.get(part).map_or("", |it| it.as_str()))))
            .collect();
        let mut scope =
            if message.contains("clusterrole") { "" } else { symptom.subject.namespace };

        if let Some(refusal) = direct.captures(&message) {
            let [group, resource, mut verbs] = [3, 2, 1].map(|part| vec![refusal[part].to_owned()]);
            verbs.extend((&refusal[1] == "list").then(|| "watch".to_owned()));
            // The name of what is yet to be made cannot be checked.
            let lasts = !SHORT_LIVED.contains(&refusal[2].split('/').next().unwrap_or_default());
            let name = named
                .captures(&message)
                .and_then(|it| it.get(1))
                .filter(|_| &refusal[1] != "create" && lasts);
            rules.push([
                group,
                resource,
                verbs,
                Vec::from_iter(name.map(|it| it.as_str().to_owned())),
            ]);
            scope = refusal.get(4).map_or("", |namespace| namespace.as_str());
        }
        let is_lacking = |[groups, resources, verbs, names]: &[Vec<String>; 4]| {
            let object = Some(names.first().map_or("", String::as_str));
            groups.iter().any(|group| {
                resources.iter().any(|resource| {
                    verbs.iter().any(|verb| {
                        world.may_on(account, (verb, group, resource, object), scope) != Answer::Yes
                    })
                })
            })
        };
        // Several may share the account, so the one that has complained comes first.
        let nearest = Some(&symptom.subject).filter(|it| it.is_workload()).into_iter();
        let nearest = nearest.chain(
            world.troubles().of(&symptom.subject).into_iter().flat_map(|it| &it.controllers),
        );
        let operator = nearest
            .chain(world.workloads(&world.after))
            .find(|workload| workload.namespace == namespace && workload.service_account() == name);
        for [groups, resources, verbs, names] in rules.into_iter().filter(is_lacking) {
            let (mut rule, role) = (
                json!({ "apiGroups": groups, "resources": resources, "verbs": verbs }),
                world.role_to_extend(account, scope),
            );
            if !names.is_empty() {
                rule["resourceNames"] = json!(names);
            }
            let place = if scope.is_empty() {
                "across the cluster".to_owned()
            } else {
                format!("in namespace {scope}")
            };
            let mut fix = world.grant_only(account, scope, &rule);
            if scope.is_empty() && resources.iter().any(|it| it == "secrets") {
                fix.summary += ". That shows it every Secret of the cluster: if it is meant for \
                    some namespaces only, tell it to watch those instead";
            }
            let first = |list: &[String]| list.first().cloned().unwrap_or_default();
            let misdirected = world.misdirected_binding(
                account,
                &first(&verbs),
                &first(&groups),
                &first(&resources),
            );
            let (role, fix) =
                misdirected.map_or((role, fix), |(binding, fix)| (Some(binding), fix));
            let own_account = world
                .after
                .of("ServiceAccount")
                .find(|item| item.namespace == namespace && item.name() == name);
            let cause = role.as_ref().or(operator).or(own_account).unwrap_or(&symptom.subject);
            let message =
                format!("{account} may not {} {} {place}", verbs.join(", "), resources.join(", "));
            let served = operator.map(|it| world.troubles().served_by(it)).unwrap_or_default();
            // A controller goes on without its events.
            let is_certain = resources != ["events"]
                && (symptom.is_current
                    || !served.is_empty()
                    || world.coverage.has_all("ClusterRoleBinding", ""));
            out.add(
                Finding::new(
                    Severity::error_if(is_certain),
                    cause,
                    cause.view::<Role>().rules(),
                    message,
                )
                .because([symptom])
                .affects(operator.into_iter().chain([&symptom.subject]).chain(&served))
                .fix(fix),
            );
        }
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let widget = failing_widget(concat!(
        r#"roles "r" is forbidden: user "system:serviceaccount:op:op" is attempting to"#,
        r#" grant RBAC permissions not currently held:"#,
        r#" {APIGroups:[""], Resources:["secrets"], Verbs:["get" "list"]}"#
    ));
    Case::dump([
        &server(1),
        BINDING,
        &role("{apiGroups: [''], resources: [pods], verbs: ['*']}"),
        &widget,
    ])
    .assert_cured_by(&RULE, "[pods]", "[secrets]");
}

#[test]
fn a_grant_is_no_wider_than_the_refusal() {
    use super::fixture::*;
    let escalation = failing_widget(concat!(
        r#"user "system:serviceaccount:op:op" is attempting to grant RBAC permissions"#,
        r#" not currently held:"#,
        r#" {APIGroups:[""], Resources:["secrets"], ResourceNames:["key"], Verbs:["get"]}"#
    ));
    assert!(Case::dump([&escalation]).findings(&RULE)[0].fix.summary.contains(r#"["key"]"#));
    let widget = failing_widget(concat!(
        r#"secrets "key" is forbidden: User "system:serviceaccount:op:op" cannot get resource"#,
        r#" "secrets" in API group "" in the namespace "team""#
    ));
    let role =
        role("{apiGroups: [''], resources: [secrets], verbs: [get], resourceNames: [other]}");
    let found = Case::dump([&server(1), BINDING, &role, &widget]).findings(&RULE);
    let [crate::fix::Step::Create(role), _] = &found[0].fix.steps[..] else { panic!("{found:?}") };
    assert_eq!(
        (&role["metadata"]["namespace"], &role["rules"][0]["resourceNames"]),
        (&json!("team"), &json!(["key"]))
    );
}

#[test]
fn a_grant_outlasts_the_pod_that_was_asked_about() {
    use super::fixture::*;
    let widget = failing_widget(concat!(
        r#"pods "server-5d9-x2x" is forbidden: User "system:serviceaccount:op:op" cannot patch"#,
        r#" resource "pods/status" in API group "" in the namespace "op""#
    ));
    let found = Case::dump([&server(1), &widget]).findings(&RULE);
    let crate::fix::Step::Create(role) = &found[0].fix.steps[0] else { panic!("{found:?}") };
    let rule = json!({ "apiGroups": [""], "resources": ["pods/status"], "verbs": ["patch"] });
    assert_eq!(role["rules"], json!([rule]));
}
