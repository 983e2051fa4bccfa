//! The control plane: its certificates, etcd, the API server, the controllers and CoreDNS.

use anyhow::Result;

use super::layout::{self, DOMAIN, kubeconfig, state};
use super::supervisor::Supervisor;
use crate::process::{Run, command};
use crate::{files, tools, wait};

pub fn start(supervisor: &mut Supervisor) -> Result<()> {
    create_credentials()?;
    // The data lasts no longer than the sandbox, so it need not reach the disk.
    supervisor.start("etcd", &format!("etcd --data-dir={} --unsafe-no-fsync", state("etcd")))?;
    supervisor.start("kube-apiserver", &api_server()?)?;
    wait::until("the API server", 300, || command("kubectl get --raw /readyz").run())?;

    let objects = layout::configure("bootstrap.yaml", include_str!("config/bootstrap.yaml"))?;
    command(&format!("kubectl apply --filename {objects}")).run()?;

    supervisor.start("kube-controller-manager", &controller_manager())?;
    supervisor.start("kube-scheduler", &scheduler())?;
    let corefile = layout::configure("Corefile", include_str!("config/Corefile"))?;
    supervisor.start("coredns", &format!("coredns -conf {corefile}"))
}

fn create_credentials() -> Result<()> {
    let config = layout::configure("kubeadm.yaml", include_str!("config/kubeadm.yaml"))?;
    // Always the default version's, which knows the format of its configuration. Certificates suit
    // any version.
    let program = tools::path("kubernetes/bin/kubeadm");
    let kubeadm = |task: &str| command(&format!("{program} {task} --config {config}")).read();
    kubeadm("init phase certs all")?;

    let issue = |file: &str, identity: &str| {
        files::write(
            kubeconfig(file),
            &kubeadm(&format!("kubeconfig user --client-name {identity}"))?,
        )
    };
    issue("super-admin", "sandbox --org system:masters")?;
    issue("admin", "kubernetes-admin --org kubeadm:cluster-admins")?;
    for component in ["kube-controller-manager", "kube-scheduler", "kube-proxy"] {
        issue(component, &format!("system:{component}"))?;
    }
    for name in layout::possible_nodes().map(|node| node.name()) {
        issue(&name, &format!("system:node:{name} --org system:nodes"))?;
    }
    Ok(())
}

fn api_server() -> Result<String> {
    let pki = state("pki");
    let audit_policy =
        layout::configure("audit-policy.yaml", include_str!("config/audit-policy.yaml"))?;
    let audit_log = layout::log("audit");
    let is_fair = !layout::is_lean();
    let (hub, services) = (layout::hub_address(), layout::service_subnet());
    Ok(format!(
        "kube-apiserver
            --advertise-address={hub} --bind-address={hub}
            --etcd-servers=http://127.0.0.1:2379
            --service-cluster-ip-range={services}
            --allow-privileged --enable-priority-and-fairness={is_fair}
            --authorization-mode=Node,RBAC
            --enable-admission-plugins=NodeRestriction,OwnerReferencesPermissionEnforcement
            --audit-policy-file={audit_policy} --audit-log-path={audit_log}
            --audit-log-maxsize=1024 --audit-log-maxbackup=1
            --client-ca-file={pki}/ca.crt
            --tls-cert-file={pki}/apiserver.crt --tls-private-key-file={pki}/apiserver.key
            --kubelet-client-certificate={pki}/apiserver-kubelet-client.crt
            --kubelet-client-key={pki}/apiserver-kubelet-client.key
            --kubelet-preferred-address-types=InternalIP
            --service-account-issuer=https://kubernetes.default.svc.{DOMAIN}
            --service-account-key-file={pki}/sa.pub --service-account-signing-key-file={pki}/sa.key"
    ))
}

fn controller_manager() -> String {
    let (pki, kubeconfig) = (state("pki"), kubeconfig("kube-controller-manager"));
    let plugins = state("volume-plugins");
    format!(
        "kube-controller-manager --kubeconfig={kubeconfig} --leader-elect=false --secure-port=0
            --kube-api-qps=200 --kube-api-burst=400
            --use-service-account-credentials --service-account-private-key-file={pki}/sa.key
            --root-ca-file={pki}/ca.crt --flex-volume-plugin-dir={plugins}"
    )
}

fn scheduler() -> String {
    format!(
        "kube-scheduler --kubeconfig={} --leader-elect=false --secure-port=0
            --kube-api-qps=200 --kube-api-burst=400",
        kubeconfig("kube-scheduler")
    )
}
