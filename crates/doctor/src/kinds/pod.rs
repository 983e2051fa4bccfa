//! Pods, and the workloads that make them.

use super::meta::{Metadata, Selector};
use crate::node::Node;
use crate::view::{Flag, Int, List, Text, Time, views};

views! {
    Workload {
        template: Pod = "spec"."jobTemplate"."spec"."template" | "spec"."template",
        selector: Selector = "spec"."selector",
        replicas: Int = "spec"."replicas",
        volume_claim_templates: List<Node> = "spec"."volumeClaimTemplates",
        status: WorkloadStatus = "status",
    }
    /// That of a Deployment, StatefulSet, ReplicaSet, DaemonSet or Job.
    WorkloadStatus {
        observed_generation: Int = "observedGeneration",
        replicas: Int = "replicas",
        ready_replicas: Int = "readyReplicas",
        desired_number_scheduled: Int = "desiredNumberScheduled",
        current_number_scheduled: Int = "currentNumberScheduled",
        number_ready: Int = "numberReady",
        active: Int = "active",
        failed: Int = "failed",
        succeeded: Int = "succeeded",
        ready: Int = "ready",
    }
    /// A pod, or the template of one.
    Pod {
        metadata: Metadata = "metadata",
        spec: PodSpec = "spec",
        start_time: Time = "status"."startTime",
        container_statuses: List<ContainerStatus> = "status"."containerStatuses",
        init_container_statuses: List<ContainerStatus> = "status"."initContainerStatuses",
    }
    PodSpec {
        containers: List<Container> = "containers",
        init_containers: List<Container> = "initContainers",
        volumes: List<Volume> = "volumes",
        service_account_name: Text = "serviceAccountName",
        service_account: Text = "serviceAccount",
        security_context: SecurityContext = "securityContext",
        host_network: Flag = "hostNetwork",
        host_pid: Flag = "hostPID",
        host_ipc: Flag = "hostIPC",
        host_users: Flag = "hostUsers",
        os: Text = "os"."name",
    }
    Volume {
        secret_name: Text = "secret"."secretName",
        projected_sources: List<Projection> = "projected"."sources",
    }
    Projection {
        secret_name: Text = "secret"."name",
    }
    Container {
        name: Text = "name",
        image: Text = "image",
        command: List<Text> = "command",
        args: List<Text> = "args",
        env: List<Variable> = "env",
        ports: List<ContainerPort> = "ports",
        security_context: SecurityContext = "securityContext",
        readiness_probe: Node = "readinessProbe",
        startup_probe: Node = "startupProbe",
    }
    /// A variable of the environment, or a sysctl.
    Variable {
        name: Text = "name",
        value: Text = "value",
    }
    ContainerPort {
        name: Text = "name",
        container_port: Int = "containerPort",
        host_port: Int = "hostPort",
    }
    /// A pod's or a container's.
    SecurityContext {
        privileged: Flag = "privileged",
        allow_privilege_escalation: Flag = "allowPrivilegeEscalation",
        proc_mount: Text = "procMount",
        added_capabilities: List<Text> = "capabilities"."add",
        dropped_capabilities: List<Text> = "capabilities"."drop",
        run_as_user: Int = "runAsUser",
        run_as_non_root: Flag = "runAsNonRoot",
        fs_group: Int = "fsGroup",
        sysctls: List<Variable> = "sysctls",
        seccomp_profile: Profile = "seccompProfile",
        app_armor_profile: Profile = "appArmorProfile",
        se_linux_options: SeLinuxOptions = "seLinuxOptions",
    }
    Profile {
        kind: Text = "type",
        localhost_profile: Text = "localhostProfile",
    }
    SeLinuxOptions {
        user: Text = "user",
        role: Text = "role",
        kind: Text = "type",
    }
    ContainerStatus {
        name: Text = "name",
        image: Text = "image",
        waiting: ContainerState = "state"."waiting",
        terminated: ContainerState = "state"."terminated",
        last_terminated: ContainerState = "lastState"."terminated",
        running_since: Time = "state"."running"."startedAt",
    }
    ContainerState {
        reason: Text = "reason",
        message: Text = "message",
    }
}
