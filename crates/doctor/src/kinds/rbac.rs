//! Roles and their bindings, and OpenShift's security context constraints.

use super::meta::{Metadata, ObjectRef, Selector};
use crate::view::{Flag, Int, List, Text, views};

views! {
    Role {
        rules: List<PolicyRule> = "rules",
        aggregated: List<Selector> = "aggregationRule"."clusterRoleSelectors",
    }
    PolicyRule {
        verbs: List<Text> = "verbs",
        api_groups: List<Text> = "apiGroups",
        resources: List<Text> = "resources",
        resource_names: List<Text> = "resourceNames",
    }
    Binding {
        role_ref: ObjectRef = "roleRef",
        subjects: List<ObjectRef> = "subjects",
    }
    Scc {
        metadata: Metadata = "metadata",
        users: List<Text> = "users",
        groups: List<Text> = "groups",
        volumes: List<Text> = "volumes",
        allow_host_dir_volume_plugin: Flag = "allowHostDirVolumePlugin",
        allow_host_network: Flag = "allowHostNetwork",
        allow_host_pid: Flag = "allowHostPID",
        allow_host_ipc: Flag = "allowHostIPC",
        allow_host_ports: Flag = "allowHostPorts",
        allow_privileged_container: Flag = "allowPrivilegedContainer",
        allow_privilege_escalation: Flag = "allowPrivilegeEscalation",
        allowed_capabilities: List<Text> = "allowedCapabilities",
        default_add_capabilities: List<Text> = "defaultAddCapabilities",
        seccomp_profiles: List<Text> = "seccompProfiles",
        run_as_user: IdStrategy = "runAsUser",
        fs_group: IdStrategy = "fsGroup",
    }
    IdStrategy {
        kind: Text = "type",
        uid: Int = "uid",
        uid_range_min: Int = "uidRangeMin",
        uid_range_max: Int = "uidRangeMax",
        ranges: List<IdRange> = "ranges",
    }
    IdRange {
        min: Int = "min",
        max: Int = "max",
    }
}
