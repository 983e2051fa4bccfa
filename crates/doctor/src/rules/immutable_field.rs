//! The manifests change a field that cannot be changed.

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::model::item::Item;
use crate::model::world::World;
use crate::object::is_built_in;

pub const RULE: Rule = Rule {
    name: "immutable-field",
    summary: "The manifests change a field that cannot be changed.",
    page: r"The apply or upgrade fails at that object, and leaves the rest half done. Keep the old
value, or delete the object first. Do not delete a claim, a Secret, a Service or a CRD for this,
as its data, its address or its objects would go with it. A workload that is deleted with
`--cascade=orphan` leaves its pods running, but with a new selector they are not adopted.",
    check,
};

fn fixed_fields(kind: &str) -> &'static [&'static str] {
    match kind {
        "Deployment" | "DaemonSet" | "ReplicaSet" => &["spec.selector"],
        "StatefulSet" => &[
            "spec.selector",
            "spec.serviceName",
            "spec.podManagementPolicy",
            "spec.volumeClaimTemplates",
        ],
        "Job" => &["spec.template"],
        "Service" => &["spec.clusterIP"],
        "PersistentVolumeClaim" => {
            &["spec.storageClassName", "spec.accessModes", "spec.volumeMode"]
        }
        "RoleBinding" | "ClusterRoleBinding" => &["roleRef"],
        "Secret" => &["type"],
        "CustomResourceDefinition" => &["spec.scope"],
        "StorageClass" => &["provisioner", "parameters", "reclaimPolicy", "volumeBindingMode"],
        "PriorityClass" => &["value"],
        _ => &[],
    }
}

fn check(world: &World, out: &mut Findings) {
    let pairs = world
        .manifests
        .all
        .iter()
        .filter(|new| is_built_in(new.group()) && !new.is_hook())
        .filter_map(|new| Some((new, world.live.twin(new)?)));
    for (new, live) in pairs {
        for path in fixed_fields(new.kind()) {
            let [wanted, held] = [new, live]
                .map(|item| path.split('.').fold(&item.object.node, |node, key| &node[key]));
            let is_selector = *path == "spec.selector";
            if wanted.is_null()
                || wanted == &""
                || (held.contains(wanted) && (!is_selector || wanted.contains(held)))
            {
                continue;
            }
            // The API server respells quantities, so a difference inside a template may be none.
            let is_certain = !path.to_lowercase().contains("template");
            let values = is_certain
                .then(|| format!("it is {held} in the cluster, and {wanted} in the manifest"));
            let finding = Finding::new(
                Severity::error_if(is_certain),
                new,
                wanted,
                format!("its {path} would change, and is immutable"),
            )
            .because(values);
            out.add(finding.fix(replace(live)));
        }
    }
}

fn replace(live: &Item) -> Fix {
    let fix = Fix::new("keep the old value; or delete the object, and then upgrade");
    match live.kind() {
        "PersistentVolumeClaim" | "Secret" | "Service" | "CustomResourceDefinition" => Fix::new(
            "keep the old value, or use a new name. To delete this one would lose what it holds",
        ),
        // Its claims may be set to go with it.
        "StatefulSet" => fix.run(&[
            "kubectl",
            "delete",
            &format!("statefulsets.apps/{}", live.name()),
            &format!("--namespace={}", live.namespace),
            "--cascade=orphan",
        ]),
        _ => fix.delete(live),
    }
}

#[test]
fn example() {
    use super::fixture::*;
    Case::new([&server(1).replace("{app: server}", "{app: renamed}")], [&server(1)])
        .assert_cured_by(&RULE, "app: renamed", "app: server");
}

#[test]
fn no_fix_deletes_a_claim() {
    use super::fixture::*;
    let claim = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: c, namespace: op},
 spec: {storageClassName: old}}";
    let found = Case::new([&claim.replace("old", "new")], [claim]).findings(&RULE);
    assert_eq!(found[0].fix.commands(), [""; 0]);
}
