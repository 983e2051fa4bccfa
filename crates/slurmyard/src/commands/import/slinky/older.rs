//! The values of Slinky's chart up to 0.3, arranged as those of later releases are.

use crate::commands::import::draft::{METRICS, TURNED_OFF};
use crate::commands::import::field::Field;
use crate::commands::import::input::OLDER_VALUES;
use crate::commands::import::pod::NO_SIDECAR;

use super::parts::{KEYS, SSHD};

const KEPT: [&str; 4] =
    ["fullnameOverride", "imagePullSecrets", "namespaceOverride", "priorityClassName"];

pub fn is_older(values: &Field) -> bool {
    values.entries().any(|(key, _)| OLDER_VALUES.split(' ').any(|it| it == key))
}

pub fn rearrange(values: &Field) -> Field {
    values.leave_each("jwt slurm.auth", KEYS);
    values.get("authcred").leave(NO_SIDECAR);
    values.get("slurm-exporter").leave(METRICS);
    values.get("mariadb").leave("The cluster gets a MariaDB of its own, which starts empty");
    let of_slurm = ["configFiles", "prologScripts", "epilogScripts"]
        .map(|key| (key, values.get("slurm").child(key)));
    let (compute, rest) = (values.get("compute"), values.get("restapi"));
    let parts = [
        ("controller", controller(values)),
        ("accounting", accounting(values)),
        ("restapi", component(&rest, "slurmrestd", [("replicas", rest.get("replicas"))])),
        ("loginsets", Field::of_fields([("login", login(&values.get("login")))])),
        ("nodesets", by_name(&compute.get("nodesets"), |set| node_set(set, &compute))),
        ("partitions", by_name(&compute.get("partitions"), partition)),
    ];
    Field::of_fields(
        KEPT.map(|key| (key, values.child(key))).into_iter().chain(of_slurm).chain(parts),
    )
}

fn by_name(list: &Field, arrange: impl Fn(&Field) -> Field) -> Field {
    Field::of_fields(list.items().iter().filter_map(|item| {
        if item.get("enabled").flag() != Some(true) {
            item.leave(TURNED_OFF);
            return None;
        }
        Some((item.get("name").text()?, arrange(item)))
    }))
}

/// Those releases have a container's and a pod's fields side by side. `more` is laid over them.
fn component<const N: usize>(old: &Field, container: &str, more: [(&str, Field); N]) -> Field {
    let same = |key| (key, old.child(key));
    let own = ["image", "imagePullPolicy", "resources", "securityContext"].map(same);
    let own = own.into_iter().chain([("volumeMounts", old.get("extraVolumeMounts"))]);
    let pod = ["affinity", "nodeSelector", "priorityClassName", "tolerations"].map(same);
    let pod = pod.into_iter().chain([("volumes", old.get("extraVolumes"))]);
    let base =
        Field::of_fields([(container, Field::of_fields(own)), ("podSpec", Field::of_fields(pod))]);
    Field::of_fields(more).over(&base)
}

fn nested(path: &str, field: Field) -> Field {
    path.rsplit('.').fold(field, |inner, key| Field::of_fields([(key, inner)]))
}

/// Before 0.3 they were text.
fn settings(field: Field) -> (&'static str, Field) {
    (if field.peek().is_empty() { "extraConfMap" } else { "extraConf" }, field)
}

fn controller(values: &Field) -> Field {
    let (old, claim) = (values.get("controller"), values.get("controller.persistence"));
    let same = ["enabled", "existingClaim", "accessModes"].map(|key| (key, claim.child(key)));
    let renamed = [
        ("storageClassName", claim.get("storageClass")),
        ("resources", nested("requests.storage", claim.get("size"))),
    ];
    let persistence = Field::of_fields(same.into_iter().chain(renamed));
    component(
        &old,
        "slurmctld",
        [
            settings(values.get("slurm.extraSlurmConf")),
            ("persistence", persistence),
            ("service", old.get("service")),
        ],
    )
}

fn accounting(values: &Field) -> Field {
    let (old, external) = (values.get("accounting"), values.get("accounting.external"));
    let storage = if external.get("enabled").flag() == Some(true) {
        external.get("password").leave("Put it in a Secret, and write spec.accounting.database");
        let secret = [
            ("name", external.get("secretName")),
            ("key", Field::assumed("mariadb-password".into())),
        ];
        let same = ["host", "port", "database"].map(|key| (key, external.child(key)));
        Field::of_fields(same.into_iter().chain([
            ("username", external.get("user")),
            ("passwordKeyRef", Field::of_fields(secret)),
        ]))
    } else {
        external.leave(TURNED_OFF);
        Field::default()
    };
    let enabled = old.get("enabled").or(&Field::assumed(true.into()));
    component(
        &old,
        "slurmdbd",
        [
            ("enabled", enabled),
            settings(values.get("slurm.extraSlurmdbdConf")),
            ("storageConfig", storage),
        ],
    )
}

fn login(old: &Field) -> Field {
    old.get("sshdConfig").leave(SSHD);
    let is_node_port = old.get("service.type").peek() == "NodePort";
    let node_port = if is_node_port { old.get("serviceNodePort") } else { Field::default() };
    let service = Field::of_fields([
        ("spec", old.get("service")),
        ("port", old.get("servicePort")),
        ("nodePort", node_port),
    ]);
    let same = |key| (key, old.child(key));
    let enabled = old.get("enabled").or(&Field::assumed(false.into()));
    component(
        old,
        "login",
        [
            ("enabled", enabled),
            ("service", service),
            same("replicas"),
            same("rootSshAuthorizedKeys"),
            same("sssdConf"),
        ],
    )
}

fn node_set(old: &Field, compute: &Field) -> Field {
    let claims = old.get("volumeClaimTemplates");
    let mount = |claim: &Field| {
        let name = claim.get("metadata.name");
        let path =
            claim.get("spec.mountPath").or(&Field::assumed(format!("/mnt/{}", name.peek()).into()));
        Field::of_fields([("name", name), ("mountPath", path)])
    };
    let mounts = old.get("extraVolumeMounts");
    let own = [
        ("image", old.get("image").or(&compute.get("image"))),
        ("imagePullPolicy", old.get("imagePullPolicy").or(&compute.get("imagePullPolicy"))),
        (
            "volumeMounts",
            Field::of_items(mounts.items().iter().cloned().chain(claims.items().iter().map(mount))),
        ),
    ];
    if old.get("useResourceLimits").flag() == Some(false) {
        old.get("useResourceLimits").leave("Slurm's view of a worker comes from its resources");
    }
    let same = |key| (key, old.child(key));
    let more = [
        ("slurmd", Field::of_fields(own)),
        ("partition", partition(&old.get("partition"))),
        settings(old.get("nodeConfig")),
        same("replicas"),
        same("updateStrategy"),
        same("volumeClaimTemplates"),
        same("persistentVolumeClaimRetentionPolicy"),
    ];
    component(old, "slurmd", more)
}

fn partition(old: &Field) -> Field {
    let config = old.get("config");
    let key = if config.peek().is_empty() { "configMap" } else { "config" };
    Field::of_fields([
        ("enabled", old.get("enabled")),
        ("nodesets", old.get("nodesets")),
        (key, config),
    ])
}
