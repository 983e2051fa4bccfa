//! A claim gets no volume.

use super::cause::{self, finding};
use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::fix::Fix;
use crate::kinds::{Claim, StorageClass};
use crate::model::item::Item;
use crate::model::log::is_complaint;
use crate::model::peers::words;
use crate::model::sign::Sign;
use crate::model::trouble::Trouble;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "claim-pending",
    summary: "A claim gets no volume.",
    page: r"The claim is followed to its StorageClass, and that to its provisioner. There may be no
default class, the class may not exist, its driver may not be installed, or the driver may refuse,
as a disk does `ReadWriteMany`. A claim's class cannot be changed. One that has never been bound
holds no data, and can be deleted and made again.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

const DEFAULT: &str = "storageclass.kubernetes.io/is-default-class";

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let item = Some(&trouble.item).filter(|it| {
        it.kind() == "PersistentVolumeClaim" && it.status().phase() == "Pending" && !it.is_deleted()
    })?;
    let (claim, events) = (item.object.view::<Claim>(), world.troubles().events(item));
    let class = world.live.get("StorageClass", "", claim.class());
    let names = Vec::from_iter(world.live.of("StorageClass").map(|it| it.name())).join(", ");
    let others = (!names.is_empty()).then(|| format!("the cluster's classes are: {names}"));
    let is_missing = world.lacks_class(item)
        || events
            .iter()
            .any(|it| it.message().contains(&format!("\"{}\" not found", claim.class())));
    let annotated = item.annotation("volume.kubernetes.io/storage-provisioner").filled();
    let driver = class
        .map(|it: &Item<'a>| it.object.view::<StorageClass>().provisioner().text())
        .or(annotated)
        .unwrap_or_default();
    let again = "then delete this claim, which has never held data, so that it is made again";
    let facts = (claim.class().filled(), claim.volume_name().filled(), complaint(world, item));
    let (why, what, is_certain) = match facts {
        (_, Some(volume), _) => (
            format!("the PersistentVolume {volume}, which it names, does not bind to it"),
            "make that volume's size, class and access modes agree with the claim. \
             If it is Released, remove its old claimRef, and keep the volume, which has the data"
                .to_owned(),
            false,
        ),
        (None, ..) if claim.class().as_text().is_some() => (
            "its StorageClass is empty, and no PersistentVolume matches it".to_owned(),
            format!("create a volume for it; or name a class, and {again}"),
            false,
        ),
        (None, ..) => (
            "it names no StorageClass, and the cluster has no default one".to_owned(),
            format!(
                "annotate a class with {DEFAULT}=true; or name one in the chart's values, \
                 and {again}"
            ),
            true,
        ),
        (Some(name), ..) if is_missing => (
            format!("its StorageClass {name} does not exist"),
            format!("create that class; or name one that exists, and {again}"),
            true,
        ),
        (Some(name), ..) if driver == "kubernetes.io/no-provisioner" => (
            format!(
                "its StorageClass {name} has no provisioner, and no PersistentVolume matches it"
            ),
            "create a volume of that class, with its size and access modes".to_owned(),
            false,
        ),
        (Some(name), ..) if !events.is_empty() => (
            format!(
                "the provisioner {driver} of its StorageClass {name} refuses: {}",
                events[0].message()
            ),
            format!(
                "give the provisioner what it asks for; or change the claim's class, \
                 size or access modes, and {again}"
            ),
            false,
        ),
        (Some(name), _, Some((who, line))) => (
            format!("{who}, the provisioner of its StorageClass {name}, logs: {line}"),
            Sign::read(line).map_or_else(
                || {
                    "give it what it asks for there, \
                    or upgrade it if it predates this Kubernetes"
                        .into()
                },
                |sign| sign.fix,
            ),
            false,
        ),
        (Some(name), ..) if world.provisioners(item).is_empty() => (
            format!("nothing runs {driver}, the provisioner of its StorageClass {name}"),
            format!("install that driver; or name another class, and {again}"),
            false,
        ),
        (Some(name), ..) => (
            format!("{driver}, the provisioner of its StorageClass {name}, has not answered"),
            "read that driver's log, and see that the class spells its name as the driver does"
                .to_owned(),
            false,
        ),
    };
    let found = finding(trouble, format!("it gets no volume: {why}"));
    let severity = if is_certain { Severity::Error } else { found.severity };
    let said = events.iter().map(|it| it.message().text()).filter(|it| !why.contains(it)).take(2);
    Some(Finding { severity, ..found }.because(said).because(others).fix(Fix::new(what)))
}

/// The last that a provisioner has logged about a claim.
fn complaint<'a>(world: &World<'a>, claim: &Item<'a>) -> Option<(Item<'a>, &'a String)> {
    let is_about_it =
        |line: &&String| is_complaint(line) && words(line).any(|it| it == claim.name());
    let mut provisioners = world.provisioners(claim).into_iter();
    provisioners.find_map(|who| Some((who, world.latest_lines(&who).find(is_about_it)?)))
}

#[test]
fn example() {
    use super::fixture::*;
    let class = "{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: standard}}";
    let claim =
        "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: op},
 spec: {storageClassName: fast}, status: {phase: Pending}}";
    Case::dump([class, claim]).assert_cured_by(&RULE, "Pending", "Bound");
}
