//! Users and groups from a real slapd, through SSSD.

use slurmyard_e2e::{Story, assert_has, cluster, node_set, resource, shared_claim};

const STUDENTS: u32 = 400;

const SLAPD: &str = r#"
apiVersion: v1
kind: ConfigMap
metadata: {name: slapd}
data:
  slapd.conf: |
    include /etc/ldap/schema/core.schema
    include /etc/ldap/schema/cosine.schema
    include /etc/ldap/schema/nis.schema
    attributetype (1.3.6.1.4.1.24552.500.1.1.1.13 NAME 'sshPublicKey'
      SYNTAX 1.3.6.1.4.1.1466.115.121.1.40)
    moduleload /usr/lib/ldap/back_mdb.so
    sizelimit unlimited
    database mdb
    directory /tmp
    suffix dc=lab
    rootdn cn=admin,dc=lab
    rootpw secret
---
apiVersion: v1
kind: Pod
metadata: {name: ldap, labels: {app: ldap}}
spec:
  terminationGracePeriodSeconds: 0
  volumes: [{name: slapd, configMap: {name: slapd}}]
  containers:
    - name: slapd
      image: localhost/slurmyard-fixtures:test
      command: [sh, -c, "ulimit -n 1024; exec slapd -d 0 -f /slapd/slapd.conf"]
      volumeMounts: [{name: slapd, mountPath: /slapd}]
      readinessProbe: {tcpSocket: {port: 389}, periodSeconds: 1}
---
apiVersion: v1
kind: Service
metadata: {name: ldap}
spec: {selector: {app: ldap}, ports: [{port: 389}]}
"#;

const SSSD_CONF: &str = "[sssd]
services = nss, pam, ssh
domains = lab
[nss]
memcache_timeout = 0
[domain/lab]
id_provider = ldap
ldap_uri = ldap://ldap
ldap_search_base = dc=lab
ldap_id_use_start_tls = false
ldap_user_ssh_public_key = sshPublicKey
entry_cache_timeout = 3
access_provider = simple
simple_deny_users = banned
";

fn ldap(s: &Story, ldif: &str) {
    let modify =
        "kubectl exec -i ldap -- ldapmodify -a -x -D cn=admin,dc=lab -w secret > /dev/null";
    s.try_with(modify, ldif).expect("success");
}

fn person(name: &str, uid: u32, key: &str) -> String {
    format!(
        "dn: uid={name},dc=lab\nobjectClass: account\nobjectClass: posixAccount\nobjectClass: \
         extensibleObject\ncn: {name}\n\
         uid: {name}\nuidNumber: {uid}\ngidNumber: 5000\nhomeDirectory: /home/{name}\nloginShell: \
         /bin/bash\nsshPublicKey: {key}\n\n"
    )
}

#[test]
fn four_hundred_students_need_no_object_each() {
    let s = Story::new("ldap");
    s.enforce("baseline");
    s.apply(SLAPD);
    s.sh("kubectl wait --for condition=Ready --timeout 2m pod/ldap");
    let key = s.public_key("student1");
    let mut ldif =
        "dn: dc=lab\nobjectClass: dcObject\nobjectClass: organization\no: lab\n\n".to_owned();
    ldif.extend((1..=STUDENTS).map(|n| person(&format!("student{n}"), 10_000 + n, &key)));
    ldif.extend(
        [("visitor", 9001), ("banned", 9002)]
            .map(|(name, uid)| person(name, uid, &s.public_key(name))),
    );
    ldif += "dn: cn=students,dc=lab\nobjectClass: posixGroup\ngidNumber: 5000\n";
    ldif.extend((1..=STUDENTS).map(|n| format!("memberUid: student{n}\n")));
    ldap(&s, &ldif);

    let lab = cluster(
        "lab",
        "directory: {secret: sssd}, accounting: {}, volumes: [{path: /home, claim: home}]",
    );
    s.start(&(shared_claim("home") + &lab + &node_set("cpu", "replicas: 1")));
    s.until_condition("slurmcluster/lab", "Degraded", &["True PartFailing", "has no sssd.conf"]);
    let lives = s.pod_lives();
    s.try_with("kubectl create secret generic sssd --from-file sssd.conf=/dev/stdin", SSSD_CONF)
        .expect("success");
    s.apply(&resource("SlurmAccount", "class", "cluster: lab, members: {groups: [students]}"));
    s.until_prints(
        "kubectl get slurmaccount class -o jsonpath={.status.members}",
        &STUDENTS.to_string(),
    );
    s.until_ready("slurmaccount/class");

    s.trust_login();
    s.until_ssh(
        "student1",
        "srun sh -c 'echo $(id -un) $(id -gn) $SLURM_JOB_ACCOUNT $PWD'",
        "student1 students class /home/student1",
    );
    assert_has(&s.try_ssh("banned", "id").expect_err("a refusal"), &["255"]);
    s.until_has("kubectl logs lab-login-0", &["Access denied for user banned"]);
    assert_has(&s.try_ssh("visitor", "srun true").expect_err("a refusal"), &["Invalid account"]);
    assert_eq!(s.login("grep -rls ldap_uri /etc/sssd /slurmyard/private /run || true"), "");

    // Somebody who has never logged in resolves on the controller, so their REST job runs.
    let job = r##"{"job": {"script": "#!/bin/sh\ntrue", "current_working_directory": "/tmp",
        "environment": ["A=b"]}}"##;
    s.try_submit_by_rest("$(slurmyard token student400 | cut -d= -f2-)", job).expect("success");
    s.until_login("sacct -nXP -u student400 -o account,state", "class|COMPLETED");

    ldap(
        &s,
        "dn: cn=students,dc=lab\nchangetype: modify\nadd: memberUid\nmemberUid: visitor\n-\n\
         delete: memberUid\nmemberUid: student1\n",
    );
    s.until_ssh("visitor", "srun printenv SLURM_JOB_ACCOUNT", "class");
    s.until_login("sacctmgr -nP show associations user=student1", "");
    assert_eq!(s.pod_lives(), lives);
}
