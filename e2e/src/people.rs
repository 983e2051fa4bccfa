//! Users of the cluster `lab`, who come in by a real `ssh` through its Service.

use crate::manifests::resource;
use crate::story::{Story, exactly, succeeded};

impl Story {
    /// The public half of a person's key, which is made on first need as `$DIR/<name>`.
    pub fn public_key(&self, name: &str) -> String {
        self.sh(&format!(
            "[ -f $DIR/{name} ] || ssh-keygen -q -t ed25519 -N '' -C {name} -f \
            $DIR/{name}; cat $DIR/{name}.pub"
        ))
    }

    /// A SlurmUser with their key, and with `spec` besides.
    pub fn user(&self, name: &str, uid: u32, spec: &str) -> String {
        let key = self.public_key(name);
        resource(
            "SlurmUser",
            name,
            &format!("cluster: lab, uid: {uid}, sshKeys: ['{key}'], {spec}"),
        )
    }

    /// Writes `$DIR/ssh`, a configuration in which `lab` is the login Service, and which trusts no
    /// host key but the one that the cluster's status has now. OpenSSH's default key exchange
    /// would take 2% of the stories' processor time.
    pub fn trust_login(&self) {
        self.sh("echo \"lab $(kubectl get slurmcluster lab -o jsonpath={.status.sshHostKey})\" > \
            $DIR/known_hosts
                 printf '%s\\n' 'Host lab' \"HostName $(kubectl get service lab-login -o \
                     jsonpath={.spec.clusterIP})\" 'Host *' 'HostKeyAlias lab' \
                     \"UserKnownHostsFile $DIR/known_hosts\" \"IdentityFile $DIR/%r\" \
                     'IdentitiesOnly yes' 'StrictHostKeyChecking yes' 'BatchMode yes' \
                     'ConnectTimeout 20' 'KexAlgorithms curve25519-sha256' > $DIR/ssh");
        // kube-proxy takes a moment to lead the Service to a pod that has just become ready.
        let probe = "kubectl get service lab-login -o jsonpath='{.spec.clusterIP} \
            {.spec.ports[0].port}' |
                     { read -r address port || true; ssh-keyscan -T 5 -t ed25519 -p $port \
                         $address; }";
        self.until("the login Service to answer", || self.try_sh(probe));
    }

    pub fn try_ssh(&self, user: &str, script: &str) -> Result<String, String> {
        let ssh = format!("ssh -F $DIR/ssh {user}@lab 'eval \"$(cat)\"'");
        self.try_with(&ssh, &format!("set -eo pipefail\n{script}"))
    }

    #[track_caller]
    pub fn ssh(&self, user: &str, script: &str) -> String {
        succeeded(script, self.try_ssh(user, script))
    }

    /// Starts a cluster with these users, who can then log in and run jobs.
    pub fn start_with_users(&self, manifest: &str, users: &[&str]) {
        let each = users.iter().zip(2001..).map(|(name, uid)| self.user(name, uid, ""));
        self.start(&format!("{manifest}{}", String::from_iter(each)));
        users.iter().for_each(|name| self.until_ready(&format!("slurmuser/{name}")));
        self.trust_login();
    }

    /// Waits until a script that a user runs prints exactly this.
    #[track_caller]
    pub fn until_ssh(&self, user: &str, script: &str, expected: &str) {
        self.until(&format!("{user}'s `{script}` to print {expected:?}"), || {
            self.try_ssh(user, script).and_then(exactly(expected))
        });
    }

    /// A user is Ready once the controller and the login pods have them. Workers follow a moment
    /// later.
    #[track_caller]
    pub fn until_workers_know(&self, user: &str) {
        for pod in self.sh("kubectl get pods -l slurmyard.dev/worker -o name").lines() {
            self.until(&format!("{pod} to know {user}"), || {
                self.try_in(pod, &format!("getent passwd {user}"))
            });
        }
    }

    /// Submits a job through the REST Service. The shell expands `token`.
    pub fn try_submit_by_rest(&self, token: &str, job: &str) -> Result<String, String> {
        let curl = format!(
            "token={token}; address=$(kubectl get service lab-rest -o jsonpath={{.spec.clusterIP}})
             curl -sS --fail-with-body -H \"X-SLURM-USER-TOKEN: $token\" --json @- \
                 http://$address:6820/slurm/v0.0.42/job/submit"
        );
        self.try_with(&curl, job)
    }

    /// Waits until sshd refuses a user.
    #[track_caller]
    pub fn until_locked_out(&self, user: &str) {
        self.until(&format!("{user} to be locked out"), || match self.try_ssh(user, "id") {
            Err(output) if output.contains("Permission denied (publickey)") => Ok(()),
            Ok(output) | Err(output) => Err(output),
        });
    }

    #[track_caller]
    pub fn until_ready(&self, object: &str) {
        self.until_condition(object, "Ready", &["True Ready"]);
    }

    /// Makes `$DIR/tls.crt` and `$DIR/tls.key` for a name such as `DNS:relay`, and the ConfigMap
    /// `ca` with the authority that has signed them.
    pub fn certify(&self, name: &str) {
        self.sh(&format!(
            "cd $DIR; new='openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256'
             $new -subj /CN=authority -keyout ca.key -out ca.crt
             $new -subj /CN=server -keyout tls.key -out tls.crt -CA ca.crt -CAkey ca.key \
                 -addext basicConstraints=CA:FALSE -addext subjectAltName={name}
             kubectl create configmap ca --from-file ca.crt"
        ));
    }

    /// Makes the story's namespace enforce a Pod Security level.
    pub fn enforce(&self, level: &str) {
        self.sh(&format!("kubectl label namespace $NS pod-security.kubernetes.io/enforce={level}"));
    }
}
