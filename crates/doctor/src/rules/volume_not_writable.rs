//! A container that is not root cannot write to its claim.

use std::sync::LazyLock;

use regex::bytes::Regex;

use super::cause::{self, change, container, finding};
use super::rule::Rule;
use crate::finding::Finding;
use crate::model::sign::pattern;
use crate::model::trouble::Trouble;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "volume-not-writable",
    summary: "A container that is not root cannot write to its claim.",
    page: r"A new volume belongs to root, and the kubelet gives it to a group only if the pod has an
`fsGroup`. Many programs then fail on a file whose folder they could not make, and say only that it
is missing.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    static REFUSED: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?:cannot|can't|could ?not|unable to|failed to) (?:create|make|write)|not writ")
    });
    let failing = container(world, trouble)?;
    let spec = failing.pod.object.pod().spec();
    let contexts = [failing.spec.security_context(), spec.security_context()];
    let is_root = match contexts.iter().find_map(|it| it.run_as_user().int()) {
        Some(user) => user == 0,
        None => !contexts.iter().any(|it| it.run_as_non_root().is_true()),
    };
    if is_root || spec.security_context().fs_group().int().is_some() {
        return None;
    }
    let logs = failing.logs(world);
    let refusals = logs.first()?.lines.iter().filter(|it| REFUSED.is_match(it.as_bytes()));
    let refusals = Vec::from_iter(refusals.filter(|it| !it.to_lowercase().contains("no space")));
    let (claim, path, line) = failing.spec.volume_mounts().iter().find_map(|mount| {
        let volume = spec.volumes().iter().find(|it| it.name() == mount.name().text())?;
        let path = mount.path().filled()?;
        Some((volume.claim_name().filled()?, path, refusals.iter().find(|it| it.contains(path))?))
    })?;
    let message = format!(
        "its container {} cannot write to the claim {claim} at {path}: it is not root, and its pod \
         has no fsGroup",
        failing.name()
    );
    let fix = "set securityContext.fsGroup on the pod, so that the kubelet opens the volume to it";
    let found = finding(trouble, message).because(failing.quote(world, Some(line)));
    Some(found.fix(change(world, &trouble.item, fix)))
}

#[test]
fn example() {
    use super::fixture::*;
    let pod = "securityContext: {runAsUser: 185}, \
        volumes: [{name: v, persistentVolumeClaim: {claimName: data}}], containers:";
    let server = failing_server("volumeMounts: [{name: v, mountPath: /data}]", CRASHING);
    Case::dump([&server.replace("containers:", pod), &log("could not create /data/log")])
        .assert_cured_by(&RULE, "runAsUser: 185", "runAsUser: 185, fsGroup: 185");
}
