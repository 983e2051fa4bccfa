//! Small objects for the rules' examples: an operator in the namespace `op`, with a webhook and a
//! kind `Widget`.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};

use super::rule::Rule;
use crate::diagnose;
use crate::finding::Finding;
use crate::load::Input;
use crate::options::Options;
use crate::report::{Report, text};

pub const NAMESPACE: &str = "{apiVersion: v1, kind: Namespace, metadata: {name: op}}";
pub const SERVICE: &str = "{apiVersion: v1, kind: Service, metadata: {name: hooks, namespace: op},
 spec: {selector: {app: server}, ports: [{port: 443, targetPort: 9443}]}}";
pub const WIDGET: &str =
    "{apiVersion: example.com/v1, kind: Widget, metadata: {name: w, namespace: op},
 spec: {size: 1}}";
pub const CRD_V1: &str = "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition,
 metadata: {name: widgets.example.com},
 spec: {group: example.com, names: {kind: Widget, plural: widgets},
  scope: Namespaced,
  versions: [{name: v1, served: true, schema: {openAPIV3Schema: {properties: {spec: {properties: \
      {size: {type: integer}}}}}}}]}}";
pub const BINDING: &str =
    "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: binding},
 roleRef: {kind: ClusterRole, name: op}, subjects: [{kind: ServiceAccount, namespace: op, name: \
     op}]}";
/// The group and resources of a [`webhook`] for Widgets.
pub const WIDGETS: &str = "example.com, resources: [widgets]";

pub fn webhook(group_and_resources: &str, more: &str) -> String {
    let (group, resources) = group_and_resources.split_once(", ").unwrap();
    format!(
        "{{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration,
 metadata: {{name: guard}}, webhooks: [{{
  name: guard.example.com,
  clientConfig: {{service: {{namespace: op, name: hooks, path: /check}}}},
  rules: [{{operations: [CREATE], apiVersions: ['*'], apiGroups: [{group}], {resources}}}],
  {more}}}]}}"
    )
}

pub fn server(pods: u32) -> String {
    format!(
        "{{apiVersion: apps/v1, kind: Deployment, metadata: {{name: server, namespace: op}},
 spec: {{selector: {{matchLabels: {{app: server}}}}, template: {{metadata: {{labels: {{app: \
     server}}}}, spec: {{
  serviceAccountName: op, volumes: [{{name: tls, secret: {{secretName: tls}}}}],
  containers: [{{name: main, image: example/server:1.0, readinessProbe: {{}},
   args: []}}]}}}}}},
 status: {{replicas: {pods}, readyReplicas: {pods}}}}}"
    )
}

/// The state of a [`failing_server`]'s container.
pub const CRASHING: &str = "lastState: {terminated: {reason: Error, exitCode: 2}}, restartCount: \
    4, \
    state: {waiting: {reason: CrashLoopBackOff}}";

/// A Deployment and its pod, with more of its container's spec, and that container's status.
pub fn failing_server(spec: &str, status: &str) -> String {
    let containers = format!("containers: [{{name: main, image: example/server:1.0, {spec}}}]");
    format!(
        "{{apiVersion: apps/v1, kind: Deployment, metadata: {{name: server, namespace: op}},
 spec: {{template: {{spec: {{{containers}}}}}}},
 status: {{replicas: 1}}}}
---
{{apiVersion: v1, kind: Pod, metadata: {{name: server-1, namespace: op,
  ownerReferences: [{{apiVersion: apps/v1, kind: ReplicaSet, name: server-5d9}}]}},
 spec: {{{containers}}},
 status: {{containerStatuses: [{{name: main, {status}}}]}}}}"
    )
}

/// That of a [`failing_server`], as a string in double quotes has it.
pub fn log(text: &str) -> String {
    format!(
        "{{apiVersion: doctor.slurmyard.dev/v1, kind: DoctorLog, metadata: {{name: server-1, \
         namespace: op}}, container: main, previous: true, text: \"{text}\"}}"
    )
}

pub fn event(kind: &str, name: &str, reason: &str, message: &str) -> String {
    format!(
        "{{apiVersion: v1, kind: Event, metadata: {{name: e, namespace: op}}, type: Warning,
 involvedObject: {{kind: {kind}, name: {name}}}, reason: {reason}, message: '{message}'}}"
    )
}

pub fn helm_record(revision: u32, status: &str) -> String {
    format!(
        "{{apiVersion: v1, kind: Secret, metadata: {{name: sh.helm.release.v1.op.v{revision}, \
         namespace: op,
  labels: {{owner: helm, name: op, version: '{revision}', status: {status}}}}}}}"
    )
}

pub fn role(rule: &str) -> String {
    format!(
        "{{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {{name: \
         op}},\n rules: [{rule}]}}"
    )
}

fn not_ready(message: &str) -> String {
    format!("{{type: Ready, status: 'False', reason: Failed, message: '{message}'}}")
}

pub fn failing_widget(message: &str) -> String {
    WIDGET.replace("spec: {size: 1}", &format!("status: {{conditions: [{}]}}", not_ready(message)))
}

pub fn helm_release(message: &str) -> String {
    let conditions = format!("[{{type: Stalled, status: 'True'}}, {}]", not_ready(message));
    format!(
        "{{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {{name: app, \
         namespace: op}},\n status: {{conditions: {conditions}}}}}"
    )
}

/// Every one has the same name, as a CA that was made again does.
pub struct Authority(CertifiedIssuer<'static, KeyPair>);

impl Authority {
    pub fn generate() -> Self {
        let mut params = CertificateParams::default();
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        params.distinguished_name.push(DnType::CommonName, "op-ca");
        Self(CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap())
    }

    pub fn bundle(&self) -> String {
        BASE64_STANDARD.encode(self.0.pem())
    }

    pub fn secret(&self, host: &str, expires: i32) -> String {
        let mut params = CertificateParams::new([host.to_owned()]).unwrap();
        params.not_after = rcgen::date_time_ymd(expires, 1, 1);
        let leaf = BASE64_STANDARD
            .encode(params.signed_by(&KeyPair::generate().unwrap(), &self.0).unwrap().pem());
        format!(
            "{{apiVersion: v1, kind: Secret, metadata: {{name: tls, namespace: op}}, data: \
             {{tls.crt: {leaf}}}}}"
        )
    }
}

#[derive(Clone, Default)]
pub struct Case {
    manifests: Option<String>,
    dump: Option<String>,
    hide_excerpts: bool,
}

impl Case {
    pub fn apply<const N: usize>(documents: [&str; N]) -> Self {
        Self { manifests: Some(documents.join("\n---\n")), ..Self::default() }
    }

    pub fn dump<const N: usize>(documents: [&str; N]) -> Self {
        Self { dump: Some(documents.join("\n---\n")), ..Self::default() }
    }

    pub fn new<const M: usize, const N: usize>(manifests: [&str; M], dump: [&str; N]) -> Self {
        Self { manifests: Self::apply(manifests).manifests, ..Self::dump(dump) }
    }

    /// For a case that points at a line which differs from run to run.
    pub fn without_excerpts(self) -> Self {
        Self { hide_excerpts: true, ..self }
    }

    pub fn findings(&self, rule: &Rule) -> Vec<Finding> {
        let load = |name: &str, text: &str| {
            let mut input = Input::default();
            input.add(name, text.into());
            assert!(rule.name == "input" || input.problems.is_empty(), "{:?}", input.problems);
            input
        };
        let (manifests, mut dump) = (
            self.manifests.as_ref().map(|text| load("apply.yaml", text)),
            self.dump.as_ref().map(|text| load("dump.yaml", text)),
        );
        for object in dump.iter_mut().flat_map(|dump| &mut dump.objects) {
            object.node.get_mut("metadata").unwrap().set("uid", "stored".into());
        }
        let options = Options { now: "2026-01-01T00:00:00Z".parse().ok(), ..Options::default() };
        let findings = diagnose(manifests.as_ref(), dump.as_ref(), &options).findings;

        // Every example also shows that saving a dump changes no finding.
        if let Some(dump) = dump.filter(|dump| dump.problems.is_empty()) {
            let saved = load("dump.yaml", &crate::dump::redacted(&dump).unwrap());
            let again = diagnose(manifests.as_ref(), Some(&saved), &options).findings;
            let placeless = |findings: &[Finding]| {
                let mut findings = findings.to_vec();
                findings.iter_mut().for_each(|finding| finding.location = None);
                serde_json::json!(findings)
            };
            assert_eq!(placeless(&again), placeless(&findings));
        }
        findings.into_iter().filter(|finding| finding.rule == rule.name).collect()
    }

    /// Checks the rule's findings against its snapshot, and that one replacement in the input ends
    /// them.
    pub fn assert_cured_by(self, rule: &Rule, from: &str, to: &str) {
        let mut findings = self.findings(rule);
        assert!(!findings.is_empty(), "{} finds nothing", rule.name);
        findings
            .iter_mut()
            .filter(|_| self.hide_excerpts)
            .flat_map(|finding| &mut finding.location)
            .for_each(|location| location.excerpt = None);
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(
                rule.name, text::render(&Report { findings, ..Report::default() }, false)
            );
        });
        let cure = |text: Option<String>| text.map(|text| text.replace(from, to));
        let left =
            Self { manifests: cure(self.manifests), dump: cure(self.dump), ..self }.findings(rule);
        assert!(left.is_empty(), "{left:#?}");
    }
}
