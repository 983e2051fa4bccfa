//! A container runs, and fails its probe.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::cause::{self, blames_an_extension, change, container, finding};
use super::container_failed::in_its_words;
use super::rule::Rule;
use crate::finding::Finding;
use crate::kinds::ContainerProbe;
use crate::model::pod::Failing;
use crate::model::sign::{Sign, pattern};
use crate::model::trouble::{Trouble, Weight};
use crate::model::world::World;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "probe-failing",
    summary: "A container runs, and fails its probe.",
    page: r"A readiness probe that fails holds up a rollout, while the old pods go on serving. A
liveness or startup probe that fails has the container killed, so it looks like a crash. The probe's
port is compared with those that the container declares, is given by a flag, or says in its log that
it listens on.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

const LEADER: [&str; 3] = ["leader", "lease", "follower"];

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let failing = container(world, trouble).filter(|it| !it.is_init)?;
    let (name, spec) = (failing.name(), failing.spec);
    let failure = |kind: &str| {
        let events = world.troubles().events(&failing.pod).iter();
        let mut own = events.filter(|it| {
            it.subject()
                .field_path()
                .filled()
                .is_none_or(|path| path.contains(&format!("{{{name}}}")))
        });
        own.find(|it| it.message().to_ascii_lowercase().starts_with(&format!("{kind} probe")))
            .map(|it| it.message().text())
    };
    let (has_ended, words) = (failing.has_ended(world), failing.words(world));
    let sign = Sign::among(words.iter().map(String::as_str));
    // A container that ends by itself fails its probes too. One that is killed for them has no
    // complaint of its own.
    let was_killed = matches!(failing.end().exit_code().int(), Some(137 | 143))
        || (failing.end().exit_code().int() == Some(0)
            || !words.iter().any(|it| crate::model::log::is_complaint(it)));
    let killers = [("startup", spec.startup_probe()), ("liveness", spec.liveness_probe())];
    let killer = killers.into_iter().find(|(kind, _)| failure(kind).is_some() && was_killed);
    let (kind, probe) = match killer {
        Some(killer) if has_ended => killer,
        _ if has_ended || failing.status.running().is_null() => return None,
        _ if failing.status.started().is_false() && spec.startup_probe().is_set() => killers[0],
        _ if spec.readiness_probe().is_set() || failure("readiness").is_some() => {
            ("readiness", spec.readiness_probe())
        }
        _ => return None,
    };
    if words.first().is_some_and(|it| blames_an_extension(it)) {
        return None;
    }
    let (result, port) = (failure(kind).unwrap_or_default(), number(&failing, probe));
    let output = result.split_once("failed:").map_or("", |(_, output)| output.trim());
    let killed = if has_ended { "is killed for failing" } else { "fails" };
    let state = format!("its container {name} {killed} its {kind} probe, {}", describe(probe));
    let says = |words: &[&str]| words.iter().any(|it| result.contains(it));
    let (others, is_for_health) = ports(world, &failing);
    let is_refused = result.is_empty() || says(&["connection refused", "failed to connect"]);
    let is_elsewhere = probe.port().is_set()
        && is_refused
        && !others.is_empty()
        && port.is_none_or(|it| !others.contains(&it));
    let waits_to_lead = !has_ended
        && trouble.item.counts().2 > 0
        && words.iter().any(|line| LEADER.iter().any(|it| line.contains(it)));
    // Many say that they wait to lead and are ready all the same, but then on a port for health.
    let is_elsewhere = is_elsewhere && (is_for_health || !waits_to_lead);
    let (why, what) = match () {
        () if is_elsewhere && sign.is_none() => {
            let list = Vec::from_iter(others.iter().map(i64::to_string)).join(", ");
            (
                format!("but it listens on {list}"),
                "point the probe at the port on which it serves its health".to_owned(),
            )
        }
        () if says(&["statuscode: 404"]) => (
            "a path that it does not serve".into(),
            "run the image that its chart is made for, or probe the path that this one serves"
                .into(),
        ),
        () if says(&["statuscode: 401", "statuscode: 403"]) => {
            ("which needs a login".into(), "point the probe at a path that needs none".into())
        }
        () if says(&[
            "HTTP response to HTTPS",
            "malformed HTTP response",
            "statuscode: 400",
            "tls: ",
        ]) =>
        {
            (
                "in the wrong scheme".into(),
                "make the probe's scheme, HTTP or HTTPS, agree with the server".into(),
            )
        }
        () if says(&["executable file not found", ": command not found", ": not found"]) => (
            "which its image lacks".into(),
            "run the image that its chart is made for, or probe with a program that this one has"
                .into(),
        ),
        () if sign.is_some()
            || (!is_refused && words.iter().any(|it| crate::model::log::is_complaint(it))) =>
        {
            return Some(in_its_words(world, trouble, &failing, &state).because(failure(kind)));
        }
        () if waits_to_lead => (
            "until it is the leader, which the old pod stays until the new one is ready".into(),
            "give it the strategy Recreate, or a readiness probe that does not wait for the \
             lock"
                .into(),
        ),
        () if says(&["deadline exceeded", "imeout", "timed out"]) => {
            let cpu = Some(&spec.limits()["cpu"])
                .filter(|it| it.is_set())
                .map(|it| format!(", with a CPU limit of {it}"));
            (
                format!("which is not answered in time{}", cpu.unwrap_or_default()),
                "raise the probe's timeoutSeconds or the CPU limit, and see that no NetworkPolicy \
                 shuts out the Node"
                    .into(),
            )
        }
        () if probe.port().is_null() && !is_refused && !output.is_empty() => (
            format!("which says: {output}"),
            "run that command in the container, and give it what it asks for".into(),
        ),
        () if has_ended => (
            "before it has started to answer".into(),
            "give it longer to start: add a startupProbe, or raise its failureThreshold or \
             initialDelaySeconds"
                .into(),
        ),
        // Every pod fails its probe while it starts.
        () if trouble.weight != Weight::Stuck => return None,
        () if is_refused => (
            "where nothing answers".into(),
            "have it listen on that port, on every address, or point the probe at the one that it \
             has"
            .into(),
        ),
        () => (
            "which says that it is not ready".into(),
            "give it what it waits for, by its log".into(),
        ),
    };
    let mut fix = change(world, &trouble.item, what);
    fix = match others.first().filter(|_| is_elsewhere && others.len() == 1) {
        Some(port) => {
            let handler = [("httpGet", probe.http_get()), ("tcpSocket", probe.tcp_socket())]
                .into_iter()
                .find(|it| it.1.is_set());
            let field = format!("{kind}Probe/{}/port", handler.map_or("grpc", |it| it.0));
            cause::set(world, fix, trouble, name, &field, (*port).into())
        }
        None => fix.run(&failing.logs_command(world)),
    };
    let found = finding(trouble, format!("{state}, {why}")).because(failure(kind));
    Some(found.because(failing.quote(world, None)).because(failing.image(world)).fix(fix))
}

fn describe(probe: &ContainerProbe) -> String {
    match probe.port() {
        port if port.is_null() => "a command".to_owned(),
        port if probe.http_get().is_set() => {
            format!("GET {} on port {port}", probe.path().filled().unwrap_or("/"))
        }
        port => format!("on port {port}"),
    }
}

fn number(failing: &Failing, probe: &ContainerProbe) -> Option<i64> {
    let named = failing.spec.ports().iter().find(|port| port.name().node() == probe.port());
    probe.port().int().or_else(|| named?.container_port().int())
}

/// Where it serves its health, by the best source that tells: its log, its flags or its ports. Also
/// whether that source says that they are for its health.
fn ports<'a>(world: &World<'a>, failing: &Failing<'a>) -> (BTreeSet<i64>, bool) {
    static LISTENS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?:listen|serving|starting .*server|bind).*(?:[\]\w =\x22]:|port[ =:]+)(\d{2,5})\b",
        )
    });
    let is_health = |text: &str| {
        ["health", "probe", "ready"].iter().any(|it| text.to_ascii_lowercase().contains(it))
    };
    let logs = failing.logs(world);
    let logged = logs
        .iter()
        .flat_map(|log| &log.lines)
        .filter(|it| !crate::model::log::is_complaint(it))
        .filter_map(|line| {
            let port = LISTENS.captures(line.as_bytes())?.get(1)?;
            Some((is_health(line), line[port.range()].parse().ok()?))
        });
    let flags = failing.pod.flags();
    let flagged = flags.iter().filter(|(name, ..)| {
        ["port", "addr", "address", "listen"].iter().any(|it| name.ends_with(it))
    });
    let flagged = flagged.filter_map(|(name, value, _)| {
        Some((is_health(name), value.rsplit(':').next()?.parse().ok().filter(|it| *it > 0)?))
    });
    let declared = failing
        .spec
        .ports()
        .iter()
        .filter_map(|it| Some((is_health(it.name()), it.container_port().int()?)));
    let sources: [Vec<(bool, i64)>; 3] = [logged.collect(), flagged.collect(), declared.collect()];
    let of_health =
        sources.iter().map(|it| BTreeSet::from_iter(it.iter().filter(|it| it.0).map(|it| it.1)));
    let any =
        |sources: &[Vec<(bool, i64)>]| BTreeSet::from_iter(sources.iter().flatten().map(|it| it.1));
    of_health
        .map(|ports| (ports, true))
        .chain([(any(&sources[..1]), false), (any(&sources), false)])
        .find(|(ports, _)| !ports.is_empty())
        .unwrap_or_default()
}

#[test]
fn example() {
    use super::fixture::*;
    let spec = "args: ['--health-probe-bind-address=:8081'], \
        readinessProbe: {httpGet: {path: /readyz, port: 9440}}";
    Case::dump([&failing_server(spec, "state: {running: {}}")]).assert_cured_by(
        &RULE,
        "state: {running: {}}",
        "ready: true",
    );
}
