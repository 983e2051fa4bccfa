//! Each kind of secret goes, and what stands beside it stays.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use proptest::prelude::*;
use serde_json::json;

use super::*;

fn redactor() -> Redactor {
    Redactor::new(["lab", "research"].map(String::from))
}

fn stripped(mut object: Value, suspect: Suspect) -> String {
    let mut redactor = redactor();
    redactor.strip(&mut object, suspect, &|_| false);
    redactor.messages(&mut object);
    object.to_string()
}

/// In each, what stands between the marks is the secret.
const TEXTS: [&str; 38] = [
    "passphrase: «the quick fox»",
    "got token: «a1» \"from ada\"",
    "StoragePass=«hunter2» StorageUser=slurm",
    "JobCompPass      = «hunter2»\nnext",
    "JobCompPass=«two words»\r\nnext",
    "bad line JobCompPass=«hunter2» in slurm.conf",
    "export AWS_SECRET_ACCESS_KEY=«a/b+c» DB_PASSWORD_2=«x» REGION=eu",
    "run --release-token=«abc» --verbose",
    "run --release-token «abc» -password '«a b»' --token-file /run/token",
    "run --api-key \\\n  «abc» now",
    r#"args: ["--release-token","«abc»","--port", "80", "--pass", "«d»"]"#,
    r#"{"api_key": "«two wörds»", "n": 1}"#,
    r#"password="«a\"b»" user="c""#,
    r#""{\"token\":\"«a\\\"b»\",\"n\":1}""#,
    r#"patch {"name":"DB_PASSWORD","value":"«abc»"},{"name":"A","value":"b"}"#,
    "- name: API_TOKEN\n  value: «abc»\n- name: A",
    "db:\n  password: «correct horse»\n  user: ada",
    "db:\n  password: '«it''s»'\n  user: ada",
    "db:\n  clientSecret: «|\n    one\n\n    two»\n  user: ada",
    "credentials:«\n  - one»\nuser: ada",
    "got token: «abc» from ada",
    "Server=db;Pwd=«abc;»",
    "<user>ada</user><password>«a b»</password>",
    "at https://«ada:hunter2»@db/x@y",
    "at redis://«:a@b»@db and postgres://«ada:a/b»@db/x",
    "at https://db/x?user=ada&access_token=«abc» now",
    "ada:«hunter2»@tcp(db:3306)/x",
    "curl -u ada:«hunter2» db; mysql -h db -p«hunter2» x",
    "got «eyJhbGciOi.eyJzdW4i.c2ln-_», ok",
    "Authorization: Bearer «abc»\nHost: db",
    "sent Bearer «abcdefghijklmn», ok",
    "Cookie: «a=b; c=d»\nHost: db",
    "a\n-----BEGIN EC PRIVATE KEY-----«\nMHc\n-----END EC PRIVATE KEY-----»\nb",
    "a -----BEGIN PGP PRIVATE KEY BLOCK-----«\ncut short»",
    "«MHcx\nAb==\n»-----END PRIVATE KEY-----\nb",
    "pem «LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1I» release «H4sIAAAAAAAAAAAAAAAAAAAA»",
    "by «ghp_aaaaaaaaaaaaaaaaaaaa» and «AGE-SECRET-KEY-1AAAA»",
    "to https://hooks.slack.com/services/«T0/B0/abc»",
];

#[test]
fn what_has_the_shape_of_a_secret_goes_and_its_neighbours_stay() {
    let marked = crate::pattern::pattern("(?s)«.*?»");
    for text in TEXTS {
        assert_eq!(
            redactor().text(&text.replace(['«', '»'], "")),
            marked.replace_all(text, REDACTED)
        );
    }
}

#[test]
fn what_only_speaks_of_a_secret_stays() {
    for kept in [
        "AuthAltParameters=jwt_key=/run/jwt,disable_token_creation AuthType=auth/slurm TrackWCKey \
         = no",
        "AccountingStoragePass   = (null)",
        r#"secret "db" not found, "a-key" : failed, password="#,
        concat!(
            r#"cannot get secret: secrets "a" is forbidden:"#,
            r#" User "system:serviceaccount:external-secrets:eso" cannot get"#
        ),
        r#"cannot make secret: admission webhook "a" denied it"#,
        r#"failed to save token: Internal error occurred: failed calling webhook "a""#,
        "pull registry:5000/a/vault-token:1.2@sha256:ab from https://token-auth:443/x@y",
        "object.spec.token == 'none' secretName: tls, the lab-jwt-key is missing",
        "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1Ipw==",
    ] {
        assert_eq!(redactor().text(kept), kept);
    }
}

#[test]
fn the_values_of_secrets_are_found_in_any_text() {
    let encoded = |text: &str| BASE64_STANDARD.encode(text);
    let mut redactor = redactor();
    redactor.learn_secret(&json!({ "data": {
        "password": encoded("abc\n"), "username": encoded("slurm"),
        "namespace": encoded("research"),
        "slurm.jwks": encoded(r#"{"keys":[{"k":"0123456789abcdefghijKLMN"}]}"#),
        "sssd.conf": encoded("[sssd]\nldap_default_authtok = open\"sesame\n"),
    }}));
    redactor.learn_configuration(
        &json!({ "stringData": { "a.conf": "AuthType=auth/slurm\nStoragePass=xyz\n" } }),
    );
    let log =
        r#"slurm in research: abc, abcd, k 0123456789abcdefghijKLMN, open"sesame, "open\"sesame""#;
    assert_eq!(
        redactor.text(log),
        r#"slurm in research: (redacted), abcd, k (redacted), (redacted), "(redacted)""#
    );
    assert_eq!(redactor.text(&encoded("[sssd]\nldap_default_authtok = open\"sesame\n")), REDACTED);
    assert_eq!(redactor.text("AuthType=auth/slurm xyz"), "AuthType=auth/slurm (redacted)");
}

#[test]
fn a_users_fields_are_emptied_and_then_found_elsewhere() {
    let container = json!({
        "name": "kept",
        "env": [{ "name": "ANY", "value": "planted-1" }],
        "args": ["--pass", "pl2"]
    });
    let cluster = json!({
        "metadata": {
            "annotations": {
                "kubectl.kubernetes.io/last-applied-configuration": "planted-3",
                "a": "planted-4"
            }
        },
        "spec": {
            "settings": { "JobCompPass": 987_654, "MaxArraySize": 5 },
            "files": [{ "path": "/etc/kept", "text": "planted-5\n" }, { "secret": "site-files" }],
            "scripts": { "prolog": [{ "text": "#!/bin/sh\nTOKEN=planted-6 curl" }] },
            "login": { "podTemplate": { "spec": { "containers": [container] } } },
        },
        "status": { "message": "planted-1 pl2 planted-5 planted-6 987654, no Secret site-files" },
    });
    let text = stripped(cluster, Suspect::All);
    assert!(
        ["planted", "pl2", "987654", "last-applied"].iter().all(|secret| !text.contains(secret)),
        "{text}"
    );
    let kept = ["/etc/kept", "\"ANY\"", "\"MaxArraySize\":5", "--pass", "no Secret site-files"];
    assert!(kept.iter().all(|kept| text.contains(kept)), "{text}");
}

#[test]
fn no_field_of_any_kind_keeps_its_secret() {
    for object in [
        json!({ "kind": "Secret", "type": "helm.sh/release.v1", "data": { "release": "hunter2" } }),
        json!({ "kind": "Secret", "stringData": { "name": "hunter2" } }),
        json!({
            "kind": "ConfigMap",
            "data": { "labels": "hunter2" },
            "binaryData": { "a": "hunter2" }
        }),
        json!({
            "metadata": { "annotations": { "kapp.k14s.io/original": "hunter2", "note": "hunter2" } }
        }),
        json!({ "metadata": { "annotations": { "slurmyard.dev/a": "JobCompPass=hunter2" } } }),
        json!({
            "args": [
                "--release-token=hunter2", "--release-token", "hunter2", "-phunter2", "a=hunter2"
            ]
        }),
        json!({ "args": ["--password", "--hunter2", "-token", "--hunter2", "--a b=hunter2"] }),
        json!({
            "command": "login hunter2",
            "extraArgs": { "a": "hunter2" },
            "flags": ["hunter2"]
        }),
        json!({
            "env": [{ "name": "A", "value": "hunter2" }, "A=hunter2"],
            "extraEnv": { "A": "hunter2" }
        }),
        json!({
            "httpHeaders": [{ "name": "A", "value": "hunter2" }],
            "tags": [{ "key": "token", "value": "hunter2" }]
        }),
        json!({ "settings": { "JobCompPass": "hunter2", "JobCompLoc": "https://ada:hunter2@db" } }),
        json!({ "extraConf": "A=b\nJobCompPass=hunter2\n", "lines": ["StoragePass=hunter2"] }),
        json!({
            "password": { "value": "hunter2" },
            "tokens": ["hunter2"],
            "credentials": { "ada": "hunter2" }
        }),
        json!({
            "values": { "a": "hunter2" },
            "helm": { "valuesObject": { "a": "hunter2" }, "values": "hunter2" }
        }),
        json!({
            "csi": { "volumeAttributes": { "a": "hunter2" } },
            "patches": [{ "patch": "hunter2" }]
        }),
        json!({
            "spec": { "rootPassword": "hunter2" },
            "status": { "lastError": "hunter2 is refused" }
        }),
        json!({
            "spec": { "args": ["--db", "x://ada:hunter2@db"] },
            "status": { "message": "bad hunter2" }
        }),
    ] {
        let text = stripped(object, Suspect::Named);
        assert!(!text.contains("hunter2"), "{text}");
    }
}

#[test]
fn references_to_secrets_stay() {
    let pod = json!({
        "metadata": { "name": "vault-token:reader", "labels": { "auth": "basic" } },
        "imagePullSecrets": [{ "name": "pull" }],
        "automountServiceAccountToken": false,
        "tolerations": [{ "key": "gpu", "value": "yes" }],
        "env": [{
            "name": "PASSWORD",
            "valueFrom": { "secretKeyRef": { "name": "db", "key": "password" } }
        }],
        "volumes": [{
            "secret": {
                "secretName": "tls",
                "defaultMode": 256,
                "items": [{ "key": "a", "path": "b" }]
            }
        }],
    });
    assert_eq!(stripped(pod.clone(), Suspect::All), pod.to_string());
}

#[test]
fn a_caller_cannot_need_a_flag_that_is_named_or_shaped_like_a_secret() {
    let mut pod = json!({
        "args": ["--lease-token=a", "--lease=x://a:b@c", "--lease-token", "a", "--lease", "a"]
    });
    redactor().strip(&mut pod, Suspect::Named, &|_| true);
    let expected = [
        "--lease-token=(redacted)",
        "--lease=(redacted)",
        "--lease-token",
        REDACTED,
        "--lease",
        "a",
    ];
    assert_eq!(pod["args"], json!(expected));
}

proptest! {
    #[test]
    fn a_secret_goes_whatever_stands_around_it(
        before in r#"(token|pass|--key|[ =:"'\\\n\r\t|<>é@/-]|a){0,12}"#,
        after in r#"(token|pass|--key|[ =:"'\\\n\r\t|<>é@/-]|a){0,12}"#,
    ) {
        let clean = redactor().text(&format!("{before} JobCompPass=hunter2 {after}"));
        prop_assert!(!clean.contains("hunter2"), "{clean}");
    }
}

#[test]
fn a_reference_to_a_known_object_stays_and_its_name_alone_does_not() {
    let redactor = Redactor::new(["op", "tls"].map(String::from));
    let hidden = redactor.text(r#"at secret="op/tls" secret="op/other" password="tls""#);
    assert_eq!(hidden, r#"at secret="op/tls" secret="(redacted)" password="(redacted)""#);
}
