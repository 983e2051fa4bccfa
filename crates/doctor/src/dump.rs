//! A cluster's state as a file: without its secrets, and with all that the rules read.

use std::collections::BTreeSet;

use serde_json::Value;
use slurmyard_redact::{Entry, Redactor, Suspect};

use crate::kinds::{ApiService, WebhookConfiguration};
use crate::load::{Input, logs};
use crate::model::{certificate, helm};
use crate::object::LOG_KIND;
use crate::view::View;

/// How the annotations that rules read begin.
const ANNOTATIONS: [&str; 11] = [
    "argocd.argoproj.io/tracking-id",
    "volume.kubernetes.io/",
    "argocd.argoproj.io/hook",
    "argocd.argoproj.io/sync-",
    "cert-manager.io/inject-ca-from",
    "doctor.slurmyard.dev/",
    "helm.sh/hook",
    "ingressclass.kubernetes.io/is-default-class",
    "kubernetes.io/ingress.class",
    "meta.helm.sh/release-",
    "openshift.io/sa.scc.",
];

/// The objects as YAML, fit to attach to a bug report.
pub fn redacted(input: &Input) -> Result<String, serde_saphyr::ser::Error> {
    let mut objects = Vec::from_iter(input.objects.iter().map(|object| object.to_json()));
    let needs = Needs::of(input);
    let names =
        objects.iter().flat_map(|object| ["name", "namespace"].map(|key| &object["metadata"][key]));
    let mut redactor = Redactor::new(names.filter_map(Value::as_str).map(String::from));
    for object in &mut objects {
        if object["kind"] == "Secret" {
            redactor.learn_secret(object);
            helm::keep_outcome(object);
            certificate::keep_only_certificates(object);
        }
        if object["kind"] != LOG_KIND {
            redactor.strip(object, Suspect::Named, &|entry| needs.has(entry));
        }
    }
    let documents = objects.into_iter().map(|mut object| {
        redactor.messages(&mut object);
        if object["kind"] == LOG_KIND {
            let text = object["text"].as_str().unwrap_or_default();
            object["text"] = redactor.text(&logs::tail(text)).into();
        }
        Ok(format!("---\n{}", serde_saphyr::to_string(&object)?))
    });
    documents.collect()
}

/// What the cluster's webhooks make the rules look for in other objects.
struct Needs<'a> {
    services: BTreeSet<&'a str>,
    conditions: Vec<&'a str>,
}

impl<'a> Needs<'a> {
    fn of(input: &'a Input) -> Self {
        let hooks = || {
            input
                .objects
                .iter()
                .flat_map(|object| object.view::<WebhookConfiguration>().webhooks().iter())
        };
        let others = input
            .objects
            .iter()
            .flat_map(|object| [object.conversion(), object.view::<ApiService>().client_config()]);
        let clients = hooks().map(|hook| hook.client_config()).chain(others);
        let conditions = hooks().flat_map(|hook| hook.match_conditions().iter());
        Self {
            services: clients.filter_map(|client| client.service().name().filled()).collect(),
            conditions: conditions.map(|condition| condition.expression().text()).collect(),
        }
    }

    fn has(&self, entry: Entry) -> bool {
        match entry {
            Entry::Data(value) => certificate::is_only_certificates(View::of(&value.into())),
            Entry::Annotation { key, value } => {
                ANNOTATIONS.iter().any(|start| key.starts_with(start))
                    || self.conditions.iter().any(|it| it.contains(key) && it.contains(value))
            }
            Entry::Flag { name, value } => {
                let name = name.to_ascii_lowercase();
                let has =
                    |words: &[&str]| name.split(['-', '_', '.']).any(|word| words.contains(&word));
                let is_setting =
                    ["", "true", "false"].contains(&value) || has(&["id", "name", "namespace"]);
                let port = value.rsplit(':').next().unwrap_or(value);
                (has(&["leader", "lease"]) && is_setting)
                    || has(&["namespace", "namespaces"])
                    || (has(&["driver", "drivername", "provisioner"])
                        && value.contains('.')
                        && !value.contains(':'))
                    || (has(&["port", "addr", "address", "listen", "bind"])
                        && port.parse::<u16>().is_ok())
                    || self.services.contains(value)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn saved(objects: &str) -> String {
        let mut input = Input::default();
        input.add("f", objects.into());
        let dump = redacted(&input).unwrap();
        let mut again = Input::default();
        again.add("saved", dump.clone().into());
        assert_eq!(
            (again.objects.len(), again.problems.len()),
            (objects.split("\n---\n").count(), 0)
        );
        dump
    }

    #[test]
    fn no_secret_is_saved_and_what_rules_need_is() {
        let dump = saved(
            r#"
{apiVersion: v1, kind: Secret, metadata: {name: s,
    annotations: {kubectl.kubernetes.io/last-applied-configuration: hunter2}},
    data: {a: hunter2}, stringData: {b: hunter2}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {conf: hunter2}}
---
{apiVersion: v1, kind: Pod, metadata: {name: p},
    spec: {volumes: [{secret: {secretName: kept-secret}}], containers: [{
  env: [{name: ANYTHING, value: hunter2}], command: [sh, -c, "login hunter2"],
      args: [-phunter2, --pw=hunter2, --pw, hunter2, --leader-election-id, kept-id]}]}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: v}, spec: {
    mountOptions: [password=hunter2], csi: {volumeAttributes: {any: hunter2}}}}
---
{apiVersion: example.com/v1, kind: Database, metadata: {name: d},
    spec: {rootPassword: hunter2, url: "postgres://me:hunter2@db/x", values: {any: hunter2},
  backup: {command: "dump -phunter2", args: {password: hunter2}}}}"#,
        );
        assert!(
            !dump.contains("hunter2") && dump.contains("kept-secret") && dump.contains("kept-id"),
            "{dump}"
        );
    }

    #[test]
    fn slurms_passwords_go_and_so_do_flags_that_only_resemble_an_elections() {
        let dump = saved(
            r#"
{apiVersion: slurmyard.dev/v1, kind: SlurmCluster, metadata: {name: lab},
    spec: {settings: {JobCompPass: hunter2}},
  status: {conditions: [{message: "bad line JobCompPass=hunter3, or is it hunter2"}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: p},
    spec: {containers: [{env: [{name: LEADER_TOKEN, value: hunter4}],
  args: [--release-token=hunter5, --release-token, hunter6,
      --release-name=hunter7, --leader-elect, hunter8]}]}}"#,
        );
        assert!(!dump.contains("hunter") && dump.contains("--release-token=(redacted)"), "{dump}");
    }

    #[test]
    fn what_a_webhook_makes_the_rules_look_for_stays() {
        let dump = saved(
            r#"
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration,
    metadata: {name: g}, webhooks: [{
  clientConfig: {service: {name: hooks}},
      matchConditions: [{expression: "object.metadata.annotations['inject'] == 'always'"}]}]}
---
{apiVersion: v1, kind: Pod, metadata: {name: p, annotations: {inject: always}},
    spec: {containers: [{
  args: [--service=hooks, "--bind-address=:9443", -leader-elect=true, --pin=4711]}]}}"#,
        );
        let kept =
            ["inject: always", "--service=hooks", "--bind-address=:9443", "-leader-elect=true"];
        assert!(kept.iter().all(|kept| dump.contains(kept)) && !dump.contains("4711"), "{dump}");
    }
}
