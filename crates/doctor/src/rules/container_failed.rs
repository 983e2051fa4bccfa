//! A container keeps ending, or an init container never does.

use super::cause::{self, blames_an_extension, change, container, finding};
use super::rule::Rule;
use crate::finding::Finding;
use crate::kinds::{KubernetesNode, NetworkPolicy};
use crate::model::item::Item;
use crate::model::pod::Failing;
use crate::model::selector::selects;
use crate::model::sign::{Sign, is_fatal};
use crate::model::trouble::Trouble;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "container-failed",
    summary: "A container keeps ending, or an init container never does.",
    page: r"The finding has its exit code, and the complaints from its termination message and
from its current and previous logs. Common ones are explained: an unknown flag, a certificate that
is not trusted, a path that it may not write, a port that is taken, refused credentials.

If it only cannot reach a Service whose own workload is stuck, that workload is reported in its
place.",
    check: |world, out| {
        cause::report(world, out, |trouble| {
            let failing = container(world, trouble)?;
            let is_left = failing.words(world).first().is_some_and(|it| blames_an_extension(it));
            explain(world, trouble, &failing).filter(|_| !is_left)
        })
    },
};

pub fn explain<'a>(
    world: &World<'a>,
    trouble: &Trouble<'a>,
    failing: &Failing<'a>,
) -> Option<Finding> {
    let (name, code) = (failing.name(), failing.end().exit_code().int());
    let state = match code.filter(|_| failing.has_ended(world)) {
        Some(0) => {
            format!("its container {name} ends with exit code 0, and is meant to keep running")
        }
        Some(code) => format!("its container {name} ends with exit code {code}{}", signal(code)),
        None if failing.status.waiting().reason() == "CrashLoopBackOff" => {
            format!("its container {name} keeps ending")
        }
        None if failing.is_init && failing.status.running().is_set() => {
            format!("its init container {name} does not end")
        }
        None => return None,
    };
    Some(in_its_words(world, trouble, failing, &state))
}

/// A finding that says `state`, and why by what the container has said.
pub fn in_its_words<'a>(
    world: &World<'a>,
    trouble: &Trouble<'a>,
    failing: &Failing<'a>,
    state: &str,
) -> Finding {
    let words = failing.words(world);
    let sign = Sign::among(words.iter().map(String::as_str));
    let runs_on = failing.is_init && !failing.has_ended(world);
    let (message, what) = match (&sign, words.iter().find(|it| is_fatal(it)).or(words.first())) {
        (Some(sign), _) => (format!("{state}: {}", sign.meaning), sign.fix.clone()),
        (None, Some(_)) if runs_on && words.iter().any(|it| it.contains("listening on")) => (
            format!("{state}, as it runs a server"),
            "give it a command that ends; or, if it is meant as a sidecar, restartPolicy: Always"
                .to_owned(),
        ),
        (None, Some(last)) if runs_on => (
            format!("{state}: {last}"),
            "provide what it waits for, or correct the name, address or credentials by which it \
             looks for that"
                .to_owned(),
        ),
        (None, Some(last)) => (
            format!("{state}: {last}"),
            "give it what it asks for there, and see that its image is the one that its \
 arguments are meant for. After an upgrade, look for that in the upgrade notes"
                .to_owned(),
        ),
        (None, None) => {
            (state.to_owned(), "read its log, which the input does not have".to_owned())
        }
    };
    let found = finding(trouble, message)
        .because(failing.quote(world, sign.as_ref().map(|sign| sign.line)))
        .because(failing.image(world))
        .because(sign.iter().flat_map(|sign| surroundings(world, failing, sign)))
        .because(peer(world, failing).filter(|_| sign.is_none()))
        .because(world.words_of_siblings(trouble));
    found.fix(change(world, &trouble.item, what).run(&failing.logs_command(world)))
}

fn signal(code: i64) -> &'static str {
    match code {
        126 => " (its command cannot be run)",
        127 => " (its command is not found)",
        132 => " (SIGILL: the CPU lacks an instruction)",
        134 => " (SIGABRT)",
        137 => " (SIGKILL)",
        139 => " (SIGSEGV)",
        143 => " (SIGTERM)",
        _ => "",
    }
}

/// The last workload that its log names, whose version may be what it cannot work with.
fn peer<'a>(world: &World<'a>, failing: &Failing<'a>) -> Option<String> {
    let (logs, own) = (failing.logs(world), world.top(&failing.pod));
    let lines = logs.first()?.lines.iter().rev().take(20);
    let services = lines.flat_map(|line| world.services_in(line, failing.pod.namespace));
    let server = services.flat_map(|it| world.servers_of(&it)).find(|it| !it.is(&own))?;
    Some(format!(
        "it names the Service of {server}, which runs {}",
        server.containers().next()?.image()
    ))
}

/// What the cluster shows of the things that a complaint is about.
fn surroundings<'a>(world: &World<'a>, failing: &Failing<'a>, sign: &Sign) -> Vec<String> {
    let (pod, mut facts) = (&failing.pod, Vec::new());
    if sign.meaning.contains("architecture") {
        let node = world.live.get("Node", "", pod.object.pod().spec().node_name());
        facts.extend(node.map(|node| {
            let kind = node.labels()["kubernetes.io/arch"]
                .filled()
                .unwrap_or(node.view::<KubernetesNode>().architecture());
            format!("it is on {node}, which is {kind}")
        }));
    } else if ["base64", "credentials"].iter().any(|it| sign.meaning.contains(it)) {
        facts.extend(failing.spec.env().iter().filter_map(|it| {
            Some(format!("it takes {} from the Secret {}", it.name(), it.secret_name().filled()?))
        }));
    } else if sign.meaning.ends_with("which is not there") {
        let mounts = failing.spec.volume_mounts().iter().map(|it| it.path().text());
        let mounts = Vec::from_iter(mounts.filter(|it| !it.contains("/run/secrets/")));
        facts.extend((!mounts.is_empty()).then(|| format!("it mounts {}", mounts.join(", "))));
    } else if sign.is_of_a_peer() {
        let unserved = world.services_in(sign.line, pod.namespace).into_iter().filter(|it| {
            it.view::<crate::kinds::Service>().selector().entries().next().is_some()
                && world.servers_of(it).is_empty()
        });
        facts.extend(unserved.map(|service| format!("{service} selects no workload")));
        let host = sign.unresolved().map(|it| Vec::from_iter(it.split('.')));
        if let Some([name, rest @ ..]) = host.as_deref() {
            let namespace = rest.first().copied().unwrap_or(pod.namespace);
            let is_alike = |it: &&Item| {
                it.name() == *name
                    || (it.namespace == namespace
                        && name.rsplit('-').next().is_some_and(|end| it.name().contains(end)))
            };
            facts.extend(
                world
                    .live
                    .of("Service")
                    .filter(is_alike)
                    .take(3)
                    .map(|it| format!("there is {it}")),
            );
        }
        let policies = world.live.within("NetworkPolicy", pod.namespace).filter(|policy| {
            let policy = policy.view::<NetworkPolicy>();
            policy.policy_types().admits("Egress") && selects(policy.pod_selector(), pod.labels())
        });
        facts.extend(policies.map(|policy| format!("{policy} limits its egress")));
    }
    facts
}

#[test]
fn example() {
    use super::fixture::*;
    let log = log("flag provided but not defined: -metrics-addr\\nUsage of /manager:");
    Case::dump([&failing_server("", CRASHING), &log]).assert_cured_by(
        &RULE,
        CRASHING,
        "ready: true",
    );
}
