//! A Helm release's last operation failed or never ended.

use std::collections::BTreeMap;

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::model::world::World;
use crate::node::NULL;

pub const RULE: Rule = Rule {
    name: "helm-release-stuck",
    summary: "A Helm release's last operation failed or never ended.",
    page: r"After Helm is killed, its record stays pending and every later command says that
another operation is in progress. A Helm that is still running looks the same, so this is a
warning.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    let mut newest = BTreeMap::new();
    let mut records: Vec<_> =
        world.live.of("Secret").filter(|secret| secret.labels()["owner"] == "helm").collect();
    records.sort_by_key(|record| record.labels()["version"].parse::<u64>().ok());
    for record in records {
        newest.insert((record.namespace, record.object.labels()["name"].text()), record);
    }
    for ((namespace, name), record) in newest {
        let status = record.labels()["status"].text();
        let is_first = record.labels()["version"] == "1";
        let (severity, fix) = match status {
            "failed" => (Severity::Note, Fix::new("mend the cause, and upgrade again")),
            "pending-install" | "uninstalling" if is_first => (
                Severity::Warning,
                Fix::new("if no Helm is running, delete this record and install again")
                    .delete(record),
            ),
            _ if status.starts_with("pending") => (
                Severity::Warning,
                Fix::new("if no Helm is running, roll back").run(&[
                    "helm",
                    "rollback",
                    &format!("--namespace={namespace}"),
                    "--",
                    name,
                ]),
            ),
            _ => continue,
        };
        out.add(
            Finding::new(
                severity,
                record,
                &NULL,
                format!("it records the release {name} as {status}"),
            )
            .fix(fix),
        );
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let record = "{apiVersion: v1, kind: Secret, metadata: {name: sh.helm.release.v1.op.v2, \
        namespace: op, labels: {owner: helm, name: op, version: '2', status: pending-upgrade}}}";
    Case::dump([record]).assert_cured_by(&RULE, "pending-upgrade", "deployed");
}
