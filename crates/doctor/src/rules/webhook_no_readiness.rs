//! A fail-closed webhook's server has no readiness probe.

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::model::world::World;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "webhook-no-readiness",
    summary: "A fail-closed webhook's server has no readiness probe.",
    page: r"Its pod counts as ready before it listens. So `helm --wait` and `kubectl wait` return
early, and what is applied next is refused with `connection refused`.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    for (hook, backend) in world.served_hooks().filter(|(hook, _)| hook.fails_closed) {
        for server in backend.servers.iter().filter(|server| {
            server.containers().all(|container| {
                container.readiness_probe().is_null() && container.startup_probe().is_null()
            })
        }) {
            let port = backend.target_port(server).map_or(backend.reference.port, |(port, _)| port);
            let finding = Finding::new(
                Severity::Warning,
                server,
                server.pod().spec().containers(),
                "it serves a fail-closed webhook and has no readiness probe",
            );
            out.add(finding.because([format!("{} calls it", hook.config)]).fix(Fix::new(format!(
                "add readinessProbe: {{tcpSocket: {{port: {port}}}}} to the container that listens"
            ))));
        }
    }
}

#[test]
fn example() {
    use super::fixture::*;
    Case::apply([
        SERVICE,
        &webhook(WIDGETS, ""),
        &server(1).replace("readinessProbe", "livenessProbe"),
    ])
    .assert_cured_by(&RULE, "livenessProbe", "readinessProbe");
}
