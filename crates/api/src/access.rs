//! How people and programs reach a cluster: the SSH Service, a directory, and NetworkPolicies.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::common::{OBJECT_NAME, is_default, part};
use crate::pod::{Fragment, Resources};

#[apply(part!)]
#[derive(Default)]
pub struct Service {
    /// Default: `ClusterIP`.
    #[serde(rename = "type", default, skip_serializing_if = "is_default")]
    pub kind: ServiceType,
    /// Default: 22 for SSH, and 80 for the console.
    #[schemars(range(min = 1, max = 65535))]
    pub port: Option<i32>,
    /// As in a Service.
    #[schemars(range(min = 1, max = 65535))]
    pub node_port: Option<i32>,
    /// Annotations of the Service.
    pub annotations: BTreeMap<String, String>,
    /// Further fields of the Service's spec.
    pub spec: Option<Fragment>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum ServiceType {
    #[default]
    ClusterIP,
    NodePort,
    LoadBalancer,
}

#[apply(part!)]
#[derive(Default)]
pub struct Directory {
    /// A Secret in this namespace with `sssd.conf`, and with any files that it names under
    /// `/etc/sssd`. Only SSSD's own container reads it. Editing it restarts SSSD and no pod.
    #[schemars(length(min = 1, max = 253), pattern(OBJECT_NAME))]
    pub secret: String,
    /// The image with SSSD. Default: that of the pod's main container.
    #[schemars(length(min = 1))]
    pub image: Option<String>,
    /// Requests and limits of SSSD's container. Default: none.
    pub resources: Option<Resources>,
}

#[apply(part!)]
#[derive(Default)]
pub struct NetworkPolicies {
    /// Who may reach SSH on the login pods, each as in a NetworkPolicy's `from`. Default: anyone.
    pub ssh_from: Vec<Fragment>,
    /// Who may reach the console. Default: anyone.
    pub console_from: Vec<Fragment>,
    /// Who may reach the REST API, beside the cluster's login pods and workers. Default: nobody
    /// else.
    pub rest_from: Vec<Fragment>,
    /// Who else may reach every port of the controller, slurmdbd, login pods and workers. Workers
    /// with `hostNetwork` need their Nodes' addresses here, as an `ipBlock`.
    pub slurm_from: Vec<Fragment>,
}
