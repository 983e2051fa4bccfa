//! The rules of a SlurmCluster.

use serde_json::{Value, json};

use super::rules::{at, immutable, name, not_zero, path, rule, settings, source};
use crate::names::PATTERN;
use crate::settings::{OWNED, OWNED_IN_ACCOUNTING, OWNED_IN_PARTITION};

pub fn cluster(root: &mut Value) {
    name(root, "self.metadata.name", "metadata.name");
    // A cluster written with no spec at all gets an empty one.
    at(root, "spec")["default"] = json!({});

    rule(
        root,
        &format!(
            "!has(self.spec) || !has(self.spec.loginSets) || self.spec.loginSets.all(k, \
             k.matches('{PATTERN}') && size(k) + size(self.metadata.name) <= 45)"
        ),
        "name a login set as a cluster is named, in at most 45 characters for the two together",
    );

    let spec = at(root, "spec");
    for field in ["security", "runAsUser", "runAsGroup"] {
        immutable(
            spec,
            field,
            "it is fixed when a cluster is made, so put the old value back, or make a new cluster",
        );
    }
    settings(at(spec, "settings"), OWNED);
    settings(at(spec, "partitions.*.settings"), OWNED_IN_PARTITION);

    let partitions = at(spec, "partitions");
    rule(
        partitions,
        "self.all(k, k.matches('^[A-Za-z0-9][-_.A-Za-z0-9]{0,62}$') && k.lowerAscii() != \
         'default')",
        "name a partition with letters, digits, '-', '_' and '.', and not 'default', \
         which Slurm reserves",
    );
    rule(
        partitions,
        "self.filter(k, has(self[k].default) && self[k].default).size() <= 1",
        "write default: true on one partition only",
    );

    rule(
        at(spec, "configFiles"),
        concat!(
            r"self.all(k, k.matches('^[A-Za-z0-9][-_A-Za-z0-9]{0,62}[.](conf|lua|yaml)$')",
            r" && k != 'slurm.conf')"
        ),
        "write a bare file name that ends in .conf, .lua or .yaml; for slurm.conf, \
         write spec.settings",
    );
    let sources = ["prolog", "epilog", "prologSlurmctld", "epilogSlurmctld"]
        .map(|list| format!("scripts.{list}.*"));
    for path in sources.iter().map(String::as_str).chain(["configFiles.*"]) {
        source(at(spec, path));
    }

    let file = at(spec, "files.*");
    rule(
        file,
        "[has(self.text), has(self.configMap), has(self.secret)].exists_one(set, set)",
        "write one of text, configMap and secret",
    );
    path(at(file, "path"));
    rule(
        at(file, "components.*"),
        "self != 'console'",
        "the console takes no files: mount them through its podTemplate",
    );
    rule(
        at(file, "mode"),
        "self >= 0 && self <= 511",
        "write the mode in octal with a leading zero, such as 0644",
    );

    for field in ["directory", "sharedRoot"] {
        rule(
            spec,
            &format!("!has(self.{field}) || !has(self.security) || self.security != 'Restricted'"),
            &format!(
                "{field} needs root in the pods: remove it, or make a cluster with security: \
                 Baseline"
            ),
        );
    }
    for list in ["volumes", "loginSets.*.volumes"] {
        volume(at(spec, &format!("{list}.*")));
    }
    for service in ["login.service", "loginSets.*.service", "console.service"] {
        rule(
            at(spec, service),
            "!has(self.nodePort) || (has(self.type) && self.type != 'ClusterIP')",
            "nodePort needs type: NodePort or type: LoadBalancer",
        );
    }
    mail(at(spec, "mail"));
    console(spec);
    watchdog(at(spec, "partitions.*.watchdog"));
    accounting(at(spec, "accounting"));
    outside(spec);
    rule(
        spec,
        "!has(self.topology) || !has(self.topology.labels) || !has(self.configFiles) \
         || !('topology.conf' in self.configFiles || 'topology.yaml' in self.configFiles)",
        "write either topology.labels or a topology file of your own, not both",
    );
    rule(
        at(spec, "topology"),
        "has(self.labels) || !has(self.blockSizes)",
        "blockSizes needs the labels that tell the blocks",
    );
}

fn volume(schema: &mut Value) {
    rule(schema, "has(self.claim) != has(self.source)", "write either claim or source");
    path(at(schema, "path"));
    rule(
        at(schema, "path"),
        "!self.matches('^/(slurmyard(/.*)?|run(/slurm.*)?|etc)$')",
        "Slurmyard keeps files of its own there: write another path",
    );
}

fn mail(schema: &mut Value) {
    source(at(schema, "ca"));
    rule(
        schema,
        "has(self.user) == has(self.password)",
        "write both user and password, or neither",
    );
    rule(
        schema,
        "!has(self.encryption) || self.encryption != 'None' || !(has(self.password) || \
         has(self.ca))",
        "a password or a ca needs encryption: remove it, or write StartTLS or TLS",
    );
}

fn console(spec: &mut Value) {
    rule(
        spec,
        "!has(self.directory) || !has(self.console) || !has(self.console.signIn)",
        "users come from either directory or console.signIn: remove one",
    );
    let console = at(spec, "console");
    rule(
        console,
        "!has(self.signIn) || has(self.url)",
        "signIn needs the url to which the provider sends people back",
    );
    let sign_in = at(console, "signIn");
    rule(sign_in, "has(self.groups)", "name the groups whose members may sign in");
    source(at(sign_in, "ca"));
    ["lifetime", "checkEvery"].iter().for_each(|field| not_zero(at(sign_in, field)));
}

fn watchdog(schema: &mut Value) {
    rule(schema, "has(self.noOutput) || has(self.idleGpus)", "write noOutput or idleGpus, or both");
    ["noOutput", "idleGpus"].iter().for_each(|field| not_zero(at(schema, field)));
}

fn accounting(schema: &mut Value) {
    rule(
        schema,
        "!(has(self.mariadb) && has(self.database))",
        "write either mariadb or database, not both",
    );
    settings(at(schema, "settings"), OWNED_IN_ACCOUNTING);
    source(at(schema, "database.tls.ca"));
    rule(
        at(schema, "qos"),
        &format!("self.all(k, k.matches('{}'))", crate::common::NAME_PATTERN),
        "name a QOS with lower-case letters, digits, '-', '_' and '.'",
    );
}

fn outside(spec: &mut Value) {
    let is_external =
        |of: &str, part: &str| format!("(has({of}.{part}) && has({of}.{part}.external))");
    let joins = is_external("self", "controller");
    rule(
        spec,
        &format!("{joins} == {}", is_external("oldSelf", "controller")),
        "controller.external cannot be added or removed, as the jobs are the controller's: \
         make a new cluster",
    );
    rule(
        spec,
        &format!(
            "!({joins} || {}) || (has(self.keys) && has(self.keys.auth) && has(self.keys.jwt))",
            is_external("self", "accounting")
        ),
        "an external daemon has keys of its own: put them in a Secret, and name it in keys.auth \
         and keys.jwt",
    );
    for field in
        ["accounting", "configFiles", "mail", "partitions", "scripts", "settings", "topology"]
    {
        rule(
            spec,
            &format!("!{joins} || !has(self.{field})"),
            &format!(
                "an external controller has its own configuration: remove {field}, and set it there"
            ),
        );
    }
    for (part, fields) in [
        ("controller", &["replicas", "storage"][..]),
        ("accounting", &["database", "mariadb", "settings"][..]),
    ] {
        for field in fields.iter().chain(&["image", "podTemplate", "resources"]) {
            rule(
                at(spec, part),
                &format!("!has(self.external) || !has(self.{field})"),
                &format!("with external there is no pod for {field} to apply to: remove it"),
            );
        }
    }
}
