//! OpenShift's security context constraints. They fill in what a pod leaves unset, so only what it
//! asks for can fail.

use serde_json::{Value, json};

use super::item::Item;
use super::pod_security::volume_types;
use super::rbac::{Account, rule_allows};
use super::world::World;
use crate::kinds::{PolicyRule, Role, Scc};
use crate::node::Node;
use crate::view::View;

pub const KIND: &str = "SecurityContextConstraints.security.openshift.io";
/// Every range that OpenShift hands out lies above this.
const FIRST_ASSIGNED_ID: i64 = 1_000_000_000;
const BUILT_IN: [&str; 7] = [
    "restricted-v2",
    "nonroot-v2",
    "nonroot",
    "anyuid",
    "hostnetwork-v2",
    "hostnetwork",
    "privileged",
];

/// Something that a pod asks for and a constraint does not allow.
pub struct Need<'a> {
    pub what: String,
    pub at: &'a Node,
    pub is_fixed_id: bool,
    /// The constraint's field, and the value that allows it. A string is one more item of a list.
    change: (&'static str, Value),
}

/// What OpenShift's own constraints allow, as far as it is checked here.
pub fn built_in(name: &str) -> Option<Node> {
    let strategy = |kind: &str| json!({ "type": kind });
    let mut scc = json!({
        "apiVersion": "security.openshift.io/v1", "kind": "SecurityContextConstraints",
        "metadata": { "name": name },
        "allowHostDirVolumePlugin": false, "allowHostIPC": false,
        "allowHostNetwork": false, "allowHostPID": false, "allowHostPorts": false,
        "allowPrivilegedContainer": false,
        "allowPrivilegeEscalation": false, "readOnlyRootFilesystem": false,
        "allowedCapabilities": ["NET_BIND_SERVICE"],
        "requiredDropCapabilities": ["ALL"], "seccompProfiles": ["runtime/default"],
        "runAsUser": strategy("MustRunAsRange"), "fsGroup": strategy("MustRunAs"),
        "seLinuxContext": strategy("MustRunAs"),
        "supplementalGroups": strategy("RunAsAny"),
        "volumes": [
            "configMap", "csi", "downwardAPI", "emptyDir", "ephemeral", "persistentVolumeClaim",
            "projected", "secret"
        ],
    });
    let changes = match name.trim_end_matches("-v2") {
        "restricted" => json!({}),
        "nonroot" => {
            json!({ "runAsUser": strategy("MustRunAsNonRoot"), "fsGroup": strategy("RunAsAny") })
        }
        "anyuid" => json!({ "runAsUser": strategy("RunAsAny"), "fsGroup": strategy("RunAsAny") }),
        "hostnetwork" => json!({ "allowHostNetwork": true, "allowHostPorts": true }),
        "privileged" => json!({
            "runAsUser": strategy("RunAsAny"), "fsGroup": strategy("RunAsAny"),
            "volumes": ["*"], "allowedCapabilities": ["*"], "seccompProfiles": ["*"],
            "allowHostDirVolumePlugin": true, "allowHostIPC": true,
            "allowHostNetwork": true, "allowHostPID": true,
            "allowHostPorts": true, "allowPrivilegedContainer": true,
        }),
        _ => return None,
    };
    if !name.ends_with("-v2") {
        (scc["allowPrivilegeEscalation"], scc["allowedCapabilities"], scc["seccompProfiles"]) =
            (json!(true), json!([]), json!([]));
    }
    changes.as_object().into_iter().flatten().for_each(|(field, value)| scc[field] = value.clone());
    Some(Node::from(&scc))
}

/// The constraints that an account may use, and whether those are known to be all.
pub fn open_to(world: &World, account: Account) -> (Vec<Node>, bool) {
    let grants = world.grants(account, Some(account.namespace));
    let rules = || {
        grants
            .iter()
            .flat_map(|grant| &grant.roles)
            .flat_map(|role| role.view::<Role>().rules().iter())
    };
    let uses = |rule: &PolicyRule, name: Option<&str>| {
        rule_allows(rule, "use", "security.openshift.io", "securitycontextconstraints", name)
    };
    let by_role_name =
        || grants.iter().filter_map(|grant| grant.role_name.strip_prefix("system:openshift:scc:"));
    let is_granted = |name: &str| {
        name == "restricted-v2"
            || rules().any(|rule| uses(rule, Some(name)))
            || by_role_name().any(|granted| granted == name)
            || grants.iter().any(|grant| grant.role_name == "cluster-admin")
    };
    let identities = account.identities();
    let lists_it = |scc: &Scc| {
        scc.users()
            .texts()
            .chain(scc.groups().texts())
            .any(|who| identities.iter().any(|identity| identity == who))
    };

    let given = world
        .after
        .of(KIND)
        .filter(|scc| lists_it(scc.view()) || is_granted(scc.name()))
        .map(|scc| scc.node.clone());
    let assumed = BUILT_IN
        .into_iter()
        .filter(|name| world.after.get(KIND, "", name).is_none() && is_granted(name))
        .filter_map(built_in);
    let open: Vec<_> = given.chain(assumed).collect();
    let mut named = rules()
        .filter(|rule| uses(rule, None))
        .flat_map(|rule| rule.resource_names().texts())
        .chain(by_role_name());
    let is_complete =
        named.all(|name| open.iter().any(|scc| Scc::of(scc).metadata().name() == name));
    (open, is_complete)
}

pub fn unmet<'a>(world: &World<'a>, workload: &Item<'a>, scc: &Scc) -> Vec<Need<'a>> {
    let spec = workload.object.pod().spec();
    let (pod, mut needs) = (spec.security_context(), Vec::new());
    let mut need =
        |is_unmet: bool, at: &'a Node, what: String, field: &'static str, value: Value| {
            needs.extend(is_unmet.then(|| Need {
                what,
                at,
                is_fixed_id: matches!(field, "runAsUser" | "fsGroup") && at.int() != Some(0),
                change: (field, value),
            }));
        };
    let in_range = |id: i64, annotation: &str| {
        let range = world
            .live
            .get("Namespace", "", workload.namespace)
            .or(world.after.get("Namespace", "", workload.namespace))
            .and_then(|namespace| {
                let (first, size) = namespace
                    .annotation(annotation)
                    .or(namespace.annotation("openshift.io/sa.scc.uid-range"))
                    .split_once('/')?;
                Some(
                    first.parse::<i64>().ok()?
                        ..first.parse::<i64>().ok()?.saturating_add(size.parse().ok()?),
                )
            });
        range.unwrap_or(FIRST_ASSIGNED_ID..i64::MAX).contains(&id)
    };

    for (name, asked, field, allowed) in [
        ("hostNetwork", spec.host_network(), "allowHostNetwork", scc.allow_host_network()),
        ("hostPID", spec.host_pid(), "allowHostPID", scc.allow_host_pid()),
        ("hostIPC", spec.host_ipc(), "allowHostIPC", scc.allow_host_ipc()),
    ] {
        need(asked.is_true() && !allowed.is_true(), asked.node(), name.into(), field, json!(true));
    }
    for (kind, source) in volume_types(spec) {
        need(
            !scc.volumes().admits(kind),
            source,
            format!("a {kind} volume"),
            "volumes",
            json!(kind),
        );
        need(
            kind == "hostPath" && !scc.allow_host_dir_volume_plugin().is_true(),
            source,
            "a hostPath volume".into(),
            "allowHostDirVolumePlugin",
            json!(true),
        );
    }
    if let Some(group) = pod.fs_group().int().filter(|_| scc.fs_group().kind() == "MustRunAs") {
        let ranges = scc.fs_group().ranges();
        let fits = if ranges.is_empty() {
            in_range(group, "openshift.io/sa.scc.supplemental-groups")
        } else {
            ranges
                .iter()
                .any(|range| (range.min().int()..=range.max().int()).contains(&Some(group)))
        };
        need(
            !fits,
            pod.fs_group().node(),
            format!("the fsGroup {group}"),
            "fsGroup",
            json!({ "type": "RunAsAny" }),
        );
    }
    for container in workload.object.containers() {
        let (own, strategy) = (container.security_context(), scc.run_as_user());
        need(
            own.privileged().is_true() && !scc.allow_privileged_container().is_true(),
            own.privileged().node(),
            "a privileged container".into(),
            "allowPrivilegedContainer",
            json!(true),
        );
        let escalates = own.allow_privilege_escalation().is_true() || own.privileged().is_true();
        need(
            escalates && scc.allow_privilege_escalation().is_false(),
            own.node(),
            "privilege escalation".into(),
            "allowPrivilegeEscalation",
            json!(true),
        );
        for port in container
            .ports()
            .iter()
            .filter(|port| port.host_port().int() > Some(0) || spec.host_network().is_true())
        {
            need(
                !scc.allow_host_ports().is_true(),
                port.node(),
                "host ports".into(),
                "allowHostPorts",
                json!(true),
            );
        }
        for added in own.added_capabilities().iter() {
            let is_allowed = scc.allowed_capabilities().admits(added.text())
                || scc.default_add_capabilities().admits(added.text());
            need(
                !is_allowed,
                added.node(),
                format!("the capability {added}"),
                "allowedCapabilities",
                json!(added.text()),
            );
        }
        let seccomp = own.seccomp_profile().or(pod.seccomp_profile());
        let profile = match seccomp.kind().text() {
            "RuntimeDefault" => "runtime/default".to_owned(),
            "Localhost" => format!("localhost/{}", seccomp.localhost_profile()),
            other => other.to_lowercase(),
        };
        need(
            !profile.is_empty() && !scc.seccomp_profiles().admits(&profile),
            seccomp.node(),
            format!("the seccomp profile {profile}"),
            "seccompProfiles",
            json!(profile),
        );
        let user = own.run_as_user().or(pod.run_as_user());
        let fits = |uid: i64| match strategy.kind().text() {
            "MustRunAs" => strategy.uid().int() == Some(uid),
            "MustRunAsNonRoot" => uid != 0,
            "MustRunAsRange" if strategy.uid_range_min().is_set() => {
                (strategy.uid_range_min().int()..=strategy.uid_range_max().int())
                    .contains(&Some(uid))
            }
            "MustRunAsRange" => in_range(uid, "openshift.io/sa.scc.uid-range"),
            _ => true,
        };
        let wider = if user.int() == Some(0) { "RunAsAny" } else { "MustRunAsNonRoot" };
        need(
            user.int().is_some_and(|uid| !fits(uid)),
            user.node(),
            format!("the UID {user}"),
            "runAsUser",
            json!({ "type": wider }),
        );
    }
    needs
}

/// `restricted-v2`, widened by just these needs, for one account.
pub fn narrowest(account: Account, needs: &[Need]) -> Value {
    let mut scc = built_in("restricted-v2").unwrap_or_default().to_json();
    scc["metadata"]["name"] = json!(format!("{}-{}", account.namespace, account.name));
    scc["users"] = json!([account.identities()[0]]);
    for (field, value) in needs.iter().map(|need| &need.change) {
        match &mut scc[field] {
            Value::Array(list) if !list.contains(value) => list.push(value.clone()),
            Value::Array(_) => {}
            old if old["type"] == "RunAsAny" => {}
            old => *old = value.clone(),
        }
    }
    scc
}
