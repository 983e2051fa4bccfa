//! Pods, and the workloads that make them.

use super::core::Taint;
use super::meta::{Metadata, Requirement, Selector};
use crate::node::Node;
use crate::view::{Flag, Int, List, Map, Text, Time, views};

views! {
    Workload {
        template: Pod = "spec"."jobTemplate"."spec"."template" | "spec"."template",
        selector: Selector = "spec"."selector",
        replicas: Int = "spec"."replicas",
        pod_management_policy: Text = "spec"."podManagementPolicy",
        volume_claim_templates: List<Node> = "spec"."volumeClaimTemplates",
        update_strategy: Text = "spec"."updateStrategy"."type" | "spec"."strategy"."type",
        status: WorkloadStatus = "status",
    }
    /// That of a Deployment, StatefulSet, ReplicaSet, DaemonSet or Job.
    WorkloadStatus {
        observed_generation: Int = "observedGeneration",
        replicas: Int = "replicas",
        ready_replicas: Int = "readyReplicas",
        update_revision: Text = "updateRevision",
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
        dns_policy: Text = "dnsPolicy",
        host_pid: Flag = "hostPID",
        host_ipc: Flag = "hostIPC",
        host_users: Flag = "hostUsers",
        os: Text = "os"."name",
        node_name: Text = "nodeName",
        node_selector: Map<Text> = "nodeSelector",
        required_nodes: List<NodeTerm> = "affinity"."nodeAffinity"
            ."requiredDuringSchedulingIgnoredDuringExecution"."nodeSelectorTerms",
        tolerations: List<Taint> = "tolerations",
        scheduler_name: Text = "schedulerName",
        scheduling_gates: List<Variable> = "schedulingGates",
    }
    NodeTerm {
        expressions: List<Requirement> = "matchExpressions",
    }
    Volume {
        name: Text = "name",
        host_path: Text = "hostPath"."path",
        driver: Text = "csi"."driver",
        claim_name: Text = "persistentVolumeClaim"."claimName",
        secret_name: Text = "secret"."secretName",
        projected_sources: List<Projection> = "projected"."sources",
    }
    VolumeMount {
        name: Text = "name",
        path: Text = "mountPath",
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
        volume_mounts: List<VolumeMount> = "volumeMounts",
        security_context: SecurityContext = "securityContext",
        requests: Map<Node> = "resources"."requests",
        limits: Map<Node> = "resources"."limits",
        restart_policy: Text = "restartPolicy",
        post_start: Node = "lifecycle"."postStart",
        pre_stop: Node = "lifecycle"."preStop",
        readiness_probe: ContainerProbe = "readinessProbe",
        liveness_probe: ContainerProbe = "livenessProbe",
        startup_probe: ContainerProbe = "startupProbe",
    }
    /// The port is a number or a name.
    ContainerProbe {
        port: Node = "httpGet"."port" | "tcpSocket"."port" | "grpc"."port",
        http_get: Node = "httpGet",
        path: Text = "httpGet"."path",
        tcp_socket: Node = "tcpSocket",
    }
    /// A variable of the environment, or a sysctl.
    Variable {
        field_path: Text = "valueFrom"."fieldRef"."fieldPath",
        secret_name: Text = "valueFrom"."secretKeyRef"."name",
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
        ready: Flag = "ready",
        started: Flag = "started",
        restart_count: Int = "restartCount",
        waiting: ContainerState = "state"."waiting",
        terminated: ContainerState = "state"."terminated",
        last_terminated: ContainerState = "lastState"."terminated",
        running: Node = "state"."running",
        running_since: Time = "state"."running"."startedAt",
    }
    ContainerState {
        exit_code: Int = "exitCode",
        finished_at: Time = "finishedAt",
        reason: Text = "reason",
        message: Text = "message",
    }
}
