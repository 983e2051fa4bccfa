//! A new pod cannot lock its data while the old pod runs, which waits for the new one.

use std::sync::LazyLock;

use regex::bytes::Regex;

use super::cause::{self, change, container, finding};
use super::rule::Rule;
use crate::finding::Finding;
use crate::kinds::Workload;
use crate::model::item::Item;
use crate::model::sign::pattern;
use crate::model::trouble::Trouble;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "volume-locked",
    summary: "A new pod cannot lock its data while the old pod runs, which waits for the new one.",
    page: r"A Deployment's rolling update starts the new pod first. On the same Node both mount the
same claim, even one that is ReadWriteOnce. Removing the lock file would let both write at once, and
can destroy the data.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    static LOCKED: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"\bf?lock(?:ed|file)?\b|another (?:\w+ )?(?:process|instance)|already running")
    });
    let item = &trouble.item;
    let rolls =
        item.kind() == "Deployment" && item.view::<Workload>().update_strategy() != "Recreate";
    let failing = container(world, trouble).filter(|_| rolls)?;
    let line = failing.words(world).into_iter().find(|it| LOCKED.is_match(it.as_bytes()))?;
    let claims = |pod: &Item<'a>| {
        pod.object.pod().spec().volumes().iter().filter_map(|it| it.claim_name().filled())
    };
    let mut ready = world.troubles().pods(item).iter().filter(|it| !world.is_failing_pod(it));
    let (old, claim) = ready.find_map(|old| {
        Some((old, claims(old).find(|claim| claims(&failing.pod).any(|it| it == *claim))?))
    })?;
    let message = format!(
        "its new pod cannot take the lock on the claim {claim} while {old} has it, and its \
         RollingUpdate ends that pod only once the new one is ready"
    );
    let fix = "give it one replica and the strategy Recreate, and leave the lock file alone";
    let found = finding(trouble, message).because(failing.quote(world, Some(&line)));
    Some(found.fix(change(world, item, fix)))
}

#[test]
fn example() {
    use super::fixture::*;
    let volume = "volumes: [{persistentVolumeClaim: {claimName: data}}]";
    let server =
        failing_server("", CRASHING).replace("containers:", &format!("{volume}, containers:"));
    let old = format!(
        "{{apiVersion: v1, kind: Pod, metadata: {{name: old, namespace: op,
  ownerReferences: [{{apiVersion: apps/v1, kind: ReplicaSet, name: server-4c8}}]}},
 spec: {{{volume}}}, status: {{conditions: [{{type: Ready, status: 'True'}}]}}}}"
    );
    Case::dump([&server, &old, &log("error: cannot lock /data/db")]).assert_cured_by(
        &RULE,
        "claimName: data",
        "claimName: ''",
    );
}
