//! What Slinky's custom resources and its chart's values have in common.

use serde_json::{Value, json};
use slurmyard_api::names::Component;

use super::template;
use crate::commands::import::conf::{self, Pair};
use crate::commands::import::draft::{
    Draft, EMPTY_QUEUE, MAX_WORKERS, METRICS, OLD_DATABASE, ONE_DIRECTORY, ROOT_KEYS, TURNED_OFF,
};
use crate::commands::import::edit::{append, put};
use crate::commands::import::field::Field;
use crate::commands::import::input::Input;
use crate::commands::import::node;
use crate::commands::import::options::Options;
use crate::commands::import::pod::{self, NO_SIDECAR};

pub const SCRIPTS: [&str; 4] = ["prolog", "epilog", "prologSlurmctld", "epilogSlurmctld"];

pub const KEYS: &str =
    "The cluster makes keys of its own, so old tokens do not work: to keep yours, write spec.keys";

pub const OWN_SERVICE: &str =
    "Only the login pods' Service can be shaped: write a further Service of your own";

pub const EXTERNAL: &str =
    "The cluster gets a daemon of its own: to join one outside, write `external` and spec.keys";

pub const SSHD: &str = "Slurmyard configures sshd";

pub fn new_draft<'a>(options: &'a Options, name: &str, namespace: &str) -> Draft<'a> {
    let mut draft = Draft::new(options, name, namespace);
    draft.remarks.push(
        "Slinky names its pods and Services as Slurmyard does: while both run, \
         pass another --name or -n"
            .to_owned(),
    );
    draft
}

/// Its `data`, which is copied into the result, as the ConfigMap goes with its Helm release.
pub fn config_map(input: &Input, namespace: &str, reference: &Field) -> Field {
    let name = reference.get("name").text().unwrap_or_default();
    let mut found = input.of_kind("", "ConfigMap").filter(|it| it.name == name);
    let Some(map) = found.find(|it| namespace.is_empty() || it.namespace == namespace) else {
        reference.leave("That ConfigMap is not in the input: add it");
        return Field::default();
    };
    reference.get("namespace").take();
    map.spec();
    map.root.get("data")
}

pub fn add_scripts(draft: &mut Draft, kind: &str, maps: &[Field]) {
    let mut scripts = Vec::from_iter(maps.iter().flat_map(Field::entries));
    scripts.sort_by_key(|(name, _)| *name);
    for (_, script) in scripts {
        match script.text() {
            Some(text) if text.starts_with("#!") => {
                append(&mut draft.spec, &format!("scripts.{kind}"), &json!([{ "text": text }]));
            }
            _ => script.leave("Slurm runs only a script that starts with a #! line"),
        }
    }
}

/// Slurm's settings, from text or else from a map.
pub fn lines(parent: &Field, text: &str, map: &str) -> Vec<Vec<Pair>> {
    let (text, map) = (parent.get(text), parent.get(map));
    if !text.is_blank() {
        return conf::lines(&text.or(&map));
    }
    let line = |pair: Pair| {
        if !conf::is_section(&pair) {
            return vec![pair];
        }
        // The chart only joins key and value, so people write whole lines this way.
        conf::lines(&pair.field.part(0, "", &format!("{}={}", pair.key, pair.value))).concat()
    };
    conf::of_map(&map).into_iter().map(line).collect()
}

pub fn leave_external(spec: &Field) {
    if spec.get("external").flag() == Some(true) {
        spec.leave_each("external externalConfig", EXTERNAL);
    } else {
        spec.get("externalConfig").leave(TURNED_OFF);
    }
}

pub fn add_controller(draft: &mut Draft, spec: &Field) {
    leave_external(spec);
    lines(spec, "extraConf", "extraConfMap").into_iter().for_each(|line| draft.add_line(line));
    let mut controller = template::of(Component::Controller, spec, draft.options);
    let persistence = spec.get("persistence");
    put(&mut controller, "storage", pod::storage(&persistence));
    if persistence.get("enabled").flag() == Some(false) {
        persistence.get("enabled").leave("The controller always keeps its state in a claim");
    }
    persistence.get("existingClaim").leave(EMPTY_QUEUE);
    if spec.get("ha.enabled").flag() == Some(true) {
        spec.get("ha").leave(
            "A backup controller needs ReadWriteMany storage: write spec.controller.replicas",
        );
    } else {
        spec.get("ha.backups").leave(TURNED_OFF);
    }
    spec.leave_each("reconfigure logfile", NO_SIDECAR);
    spec.get("inplaceReconfigure").leave("Settings always apply with no restart");
    spec.get("service").leave(OWN_SERVICE);
    spec.get("metrics").leave(METRICS);
    put(&mut draft.spec, "controller", controller);
}

pub fn add_accounting(draft: &mut Draft, spec: &Field) {
    spec.leave_each("slurmKeyRef jwtHs256KeyRef jwtKeyRef jwksKeyRef", KEYS);
    spec.get("service").leave(OWN_SERVICE);
    leave_external(spec);
    draft.accounting_settings = lines(spec, "extraConf", "extraConfMap").concat();
    let mut accounting = template::of(Component::Accounting, spec, draft.options);
    let storage = spec.get("storageConfig");
    let (host, secret) = (storage.get("host").text(), storage.get("passwordKeyRef.name").text());
    if host.is_some() && secret.is_some() && spec.get("external").flag() != Some(true) {
        let mut database = json!({ "host": host, "password": { "secret": secret } });
        put(&mut database, "password.key", storage.get("passwordKeyRef.key").text());
        put(&mut database, "port", storage.get("port").number(1..=65_535));
        put(&mut database, "name", storage.get("database").text());
        put(&mut database, "user", storage.get("username").text());
        accounting["database"] = database;
        draft.remarks.push(format!("spec.accounting.database: {OLD_DATABASE}"));
    } else {
        storage.leave(
            "It is unused, or lacks a host or a password, so the cluster gets a MariaDB of its own",
        );
    }
    draft.spec["accounting"] = accounting;
}

pub fn add_rest(draft: &mut Draft, spec: &Field) {
    if spec.get("replicas").number(0..=MAX_WORKERS).is_some_and(|replicas| replicas != 1) {
        spec.get("replicas").leave("Slurmyard chooses how many slurmrestd run");
    }
    spec.get("service").leave(OWN_SERVICE);
    put(&mut draft.spec, "rest", template::of(Component::Rest, spec, draft.options));
}

pub fn add_login(draft: &mut Draft, spec: &Field) {
    let mut login = template::of(Component::Login, spec, draft.options);
    put(&mut login, "replicas", spec.get("replicas").number(0..=1000));
    let from = spec.get("service");
    let mut service = pod::login_service(&from.get("spec.type"), &from.get("nodePort"));
    put(&mut service, "port", from.get("port").number(0..=65_535).filter(|port| *port > 0));
    put(&mut service, "annotations", from.get("metadata.annotations").strings());
    for (key, field) in
        from.get("spec").entries().filter(|(key, it)| *key != "type" && !it.is_blank())
    {
        if ["ports", "selector"].contains(&key) {
            field.leave("Slurmyard sets it, to suit its pods");
        } else {
            service["spec"][key] = field.take();
        }
    }
    put(&mut login, "service", service);
    spec.get("initconf").leave(NO_SIDECAR);
    spec.get("rootSshAuthorizedKeys").leave(ROOT_KEYS);
    spec.get("extraSshdConfig").leave(SSHD);
    spec.get("strategy").leave("A login pod is replaced once no srun or salloc runs on it");
    put(&mut draft.spec, "login", login);
}

pub fn add_directory(draft: &mut Draft, input: &Input, namespace: &str, reference: &Field) {
    let Some(name) = reference.get("name").text() else { return };
    let secret =
        input.of_kind("", "Secret").find(|it| it.name == name && it.namespace == namespace);
    let text =
        secret.map(|secret| secret.root.get("stringData").child("sssd.conf")).unwrap_or_default();
    let known = &draft.spec["directory"]["secret"];
    if ["ldap.example.com", "proxy_lib_name = files"].iter().any(|mark| text.peek().contains(mark))
    {
        reference.leave("It is the chart's example, and names no real directory");
    } else if reference.get("key").text().is_some_and(|key| key != "sssd.conf") {
        reference.leave("spec.directory needs a Secret whose key is sssd.conf");
    } else if known.is_string() && *known != *name {
        reference.leave(ONE_DIRECTORY);
    } else {
        reference.remark("If this Secret holds only the chart's example, remove spec.directory");
        draft.spec["directory"] = json!({ "secret": name });
    }
}

pub fn add_node_set(draft: &mut Draft, name: &str, spec: &Field) {
    let mut set = template::of(Component::Worker, spec, draft.options);
    let (mode, replicas) = (spec.get("scalingMode"), spec.get("replicas"));
    match mode.text().as_deref() {
        None | Some("StatefulSet") => {
            set["replicas"] = replicas.number(0..=MAX_WORKERS).unwrap_or(1).into()
        }
        Some("DaemonSet") => {
            set["perNode"] = json!({});
            replicas.leave("The set has a worker on each Node");
        }
        Some(_) => mode.refuse("must be StatefulSet or DaemonSet"),
    }
    put(&mut set, "pinToNode", spec.get("pinToNode").flag().filter(|pins| *pins));
    // Slinky gives each worker its set's name as a feature.
    node::add_features(&mut set, name, spec);
    node::add_settings(&mut set, &lines(spec, "extraConf", "extraConfMap").concat());
    put(&mut set, "update", update(&spec.get("updateStrategy")));

    let partition = spec.get("partition");
    if partition.get("enabled").flag() == Some(true) {
        let settings = lines(&partition, "config", "configMap").concat();
        draft.add_partition(
            Pair::assumed("PartitionName", name),
            Pair::assumed("Nodes", name),
            settings,
        );
    } else {
        partition.leave_each("config configMap", TURNED_OFF);
    }
    if spec.get("ssh.enabled").flag() == Some(true) {
        spec.get("ssh.enabled").remark("SSH to workers is on for every node set of the cluster");
        draft.spec["sshToWorkers"] = true.into();
    }
    spec.get("ssh.extraSshdConfig").leave(SSHD);
    spec.get("logfile").leave(NO_SIDECAR);
    if spec.get("workloadDisruptionProtection").flag() == Some(false) {
        spec.get("workloadDisruptionProtection")
            .leave("A busy worker is always kept from eviction");
    }
    draft.add_named_set(name, set);
}

pub fn update(strategy: &Field) -> Value {
    let mut update = json!({});
    match strategy.get("type").text().as_deref() {
        None | Some("RollingUpdate") => {}
        Some("OnDelete") => update["strategy"] = "OnDelete".into(),
        Some("ScheduledUpdate") => {
            update["strategy"] = "OnDelete".into();
            let why =
                "An update has no date, so it is OnDelete: for a weekly time, write update.window";
            strategy.leave_each("type scheduledUpdate", why);
        }
        Some(_) => {
            strategy.get("type").refuse("must be RollingUpdate, OnDelete or ScheduledUpdate")
        }
    }
    put(
        &mut update,
        "maxUnavailable",
        pod::max_unavailable(&strategy.get("rollingUpdate.maxUnavailable")),
    );
    update
}
