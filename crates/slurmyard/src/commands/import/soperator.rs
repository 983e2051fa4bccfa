//! Soperator's SlurmCluster and NodeSets.

use serde_json::{Value, json};
use slurmyard_api::names::Component;

use super::conf::{self, Pair};
use super::draft::{
    Draft, EMPTY_QUEUE, MAX_WORKERS, METRICS, OLD_DATABASE, ONE_DIRECTORY, ROOT_KEYS, TURNED_OFF,
};
use super::edit::{append, put};
use super::field::Field;
use super::input::{Input, Object};
use super::options::Options;
use super::pod::{self, AGENT_RUNS, NO_SIDECAR, Pod, SECURITY};
use super::{node, settings};

const GROUP: &str = "slurm.nebius.ai";
const PARENT: &str = "slurm.nebius.ai/parental-cluster-ref";
const JAIL: &str =
    "Pods run their image, and not a jail: for one root that all share, write spec.sharedRoot";

pub fn convert<'a>(input: &Input, options: &'a Options) -> Vec<Draft<'a>> {
    input.of_kind(GROUP, "ActiveCheck").for_each(|check| check.root.leave(settings::HEALTH));
    input.of_kind(GROUP, "SlurmCluster").map(|object| cluster(input, options, object)).collect()
}

fn cluster<'a>(input: &Input, options: &'a Options, object: &Object) -> Draft<'a> {
    let mut cluster = Cluster {
        draft: Draft::new(options, &object.name, &object.namespace),
        spec: object.spec(),
    };
    let (spec, nodes) = (cluster.spec.clone(), cluster.spec.get("slurmNodes"));
    cluster.draft.settings = conf::of_map(&spec.get("slurmConfig"));
    cluster.add_controller(&nodes.get("controller"));
    cluster.add_login(&nodes.get("login"));
    cluster.add_accounting(&nodes.get("accounting"));
    if nodes.get("rest.enabled").flag() == Some(true) {
        let rest = cluster.pod(Component::Rest, &nodes.get("rest"), "rest").finish();
        put(&mut cluster.draft.spec, "rest", rest);
    } else {
        nodes.get("rest").leave("It is turned off, and Slurmyard always runs slurmrestd");
    }
    // Before there were NodeSets, a cluster had one kind of worker.
    if !nodes.get("worker").is_blank() {
        cluster.add_node_set("worker", &nodes.get("worker"));
    }
    for set in input.of_kind(GROUP, "NodeSet").filter(|set| set.namespace == object.namespace) {
        let parents =
            [set.root.get("spec.clusterName"), set.root.get("metadata.annotations").child(PARENT)];
        if parents.iter().all(|parent| parent.is_blank() || parent.peek() == object.name) {
            parents[0].take();
            cluster.add_node_set(&set.name, &set.spec());
        }
    }
    cluster.add_partitions(&spec.get("partitionConfiguration"));

    let mut draft = cluster.draft;
    conf::lines(&spec.get("customSlurmConfig")).into_iter().for_each(|line| draft.add_line(line));
    draft.add_config_file("cgroup.conf", &spec.get("customCgroupConfig"));
    if let Some(variables) = spec.get("mpiConfig.pmixEnv").text() {
        draft.spec["configFiles"]["mpi.conf"] = json!({ "text": format!("PMIxEnv={variables}\n") });
    }
    spec.leave_each("populateJail sConfigController", JAIL);
    spec.get("healthCheckConfig").leave(settings::HEALTH);
    spec.get("topology").leave(settings::TOPOLOGY);
    spec.get("useDefaultAppArmorProfile").leave(SECURITY);
    spec.get("plugStackConfig")
        .leave("SPANK plugins must be in the image: then write plugstack.conf in spec.configFiles");
    spec.get("secrets").leave("The cluster makes an SSH host key of its own");
    nodes.get("exporter").leave(METRICS);
    draft.remarks.push(
        "What Soperator writes into slurm.conf by itself is not in the input, such as preemption \
         and MpiDefault=pmix: to see all of it, import its slurm.conf by itself"
            .to_owned(),
    );
    draft
}

struct Cluster<'a> {
    draft: Draft<'a>,
    spec: Field,
}

impl Cluster<'_> {
    /// The entry of one of the spec's lists that a field names.
    fn entry(&self, list: &str, reference: &Field) -> Field {
        let Some(name) = reference.text() else { return Field::default() };
        let found =
            self.spec.get(list).items().iter().find(|it| it.get("name").peek() == name).cloned();
        match &found {
            Some(entry) => _ = entry.get("name").take(),
            None => reference.leave(format!("It names nothing in spec.{list}")),
        }
        found.unwrap_or_default()
    }

    fn pod(&mut self, component: Component, node: &Field, container: &str) -> Pod {
        let (mut pod, main) = (Pod::new(component), node.get(container));
        let filter = self.entry("k8sNodeFilters", &node.get("k8sNodeFilterName"));
        for key in ["affinity", "tolerations", "nodeSelector"] {
            pod.carry(key, &node.get(key).or(&filter.get(key)));
        }
        pod.carry("priorityClassName", &node.get("priorityClass"));
        pod.carry("initContainers", &node.get("customInitContainers"));
        for secrets in [node.get("imagePullSecrets"), main.get("imagePullSecrets")] {
            append(&mut self.draft.spec, "imagePullSecrets", &secrets.objects());
        }
        put(
            &mut pod.fields,
            "podTemplate.metadata.annotations",
            node.get("workerAnnotations").strings(),
        );
        put(&mut pod.container, "env", main.get("customEnv").objects());
        // As there, a pod may use more CPU and disk than it asks for.
        let requests = pod::quantities(&main.get("resources"));
        let mut limits = requests.as_object().cloned().unwrap_or_default();
        limits.retain(|name, _| !["cpu", "ephemeral-storage"].contains(&name.as_str()));
        put(&mut pod.fields, "resources.requests", requests);
        put(&mut pod.fields, "resources.limits", limits);

        main.leave_each(
            "image imagePullPolicy",
            "Soperator's images need its jail: pass --image, or use Slurmyard's",
        );
        main.leave_each("command args port livenessProbe readinessProbe", AGENT_RUNS);
        main.leave_each("appArmorProfile procMount security securityLimitsConfig", SECURITY);
        node.leave_each("hostUsers enableHostUserNamespace", SECURITY);
        node.leave_each("munge sssd", NO_SIDECAR);
        let secret = node.get("sssdConfSecretRefName");
        match (secret.text(), self.draft.spec["directory"]["secret"].as_str()) {
            (Some(name), Some(first)) if name != first => {
                secret.leave(ONE_DIRECTORY);
            }
            (name, _) => put(&mut self.draft.spec, "directory.secret", name),
        }

        let volumes = node.get("volumes").or(&main.get("volumes"));
        for list in ["jailSubMounts", "customMounts", "customVolumeMounts"] {
            for mount in volumes.get(list).items() {
                self.mount(&mut pod, mount, &volumes, component == Component::Worker);
            }
        }
        volumes.get("jail").leave(JAIL);
        pod
    }

    fn mount(&self, pod: &mut Pod, mount: &Field, volumes: &Field, is_worker: bool) {
        let path = mount.get("mountPath");
        if path.peek().starts_with("/mnt/jail") || path.peek().starts_with("/opt/slurm_scripts") {
            return mount.leave("It serves Soperator's own scripts or its jail");
        }
        let (name, claim) =
            (mount.get("name").text().unwrap_or_default(), mount.get("volumeClaimTemplateSpec"));
        if is_worker && !claim.is_blank() {
            let claim = Pod::claim(
                &name,
                mount,
                &claim,
                &volumes.get("persistentVolumeClaimRetentionPolicy"),
            );
            return append(&mut pod.fields, "volumeClaims", &json!([claim]));
        }
        let source = self.entry("volumeSources", &mount.get("volumeSourceName"));
        let mut volume = source.over(&mount.get("volumeSource")).take();
        if !volume.is_object() {
            return mount.leave(
                "It has no volume that its pods can share, and only workers have claims of their \
                 own",
            );
        }
        // Mounts of one source share one volume.
        let name = volume["name"].as_str().map_or(name, str::to_owned);
        volume["name"] = name.as_str().into();
        let mut target = json!({ "name": name, "mountPath": path.text() });
        put(&mut target, "subPath", mount.get("subPath").text());
        put(&mut target, "readOnly", mount.get("readOnly").flag().filter(|is_on| *is_on));
        append(&mut pod.fields, "podTemplate.spec.volumes", &json!([volume]));
        append(&mut pod.container, "volumeMounts", &json!([target]));
    }

    fn add_controller(&mut self, node: &Field) {
        let mut controller = self.pod(Component::Controller, node, "slurmctld").finish();
        put(
            &mut controller,
            "storage",
            pod::storage(&node.get("volumes.spool.volumeClaimTemplateSpec")),
        );
        let spool = node.get("volumes.spool.volumeSourceName");
        spool.leave(EMPTY_QUEUE);
        node.get("serviceAccountName").leave("The controller needs no right in Kubernetes");
        put(&mut self.draft.spec, "controller", controller);
    }

    fn add_login(&mut self, node: &Field) {
        let pod = self.pod(Component::Login, node, "sshd");
        let mut mounts = pod.container["volumeMounts"].as_array().into_iter().flatten();
        if !mounts.any(|mount| ["/home", "/home/"].iter().any(|home| mount["mountPath"] == *home)) {
            let jail = self.entry("volumeSources", &node.get("volumes.jail.volumeSourceName"));
            let claim = jail.get("persistentVolumeClaim.claimName");
            if let Some(name) = claim.text() {
                claim.remark(
                    "Only the jail's /home is mounted: give each SlurmUser the UID that owns their \
                     files",
                );
                self.draft.spec["volumes"] =
                    json!([{ "path": "/home", "claim": name, "subPath": "home" }]);
            }
        }
        let mut login = pod.finish();
        put(&mut login, "replicas", node.get("size").number(0..=1000));
        let mut service =
            pod::login_service(&node.get("sshdServiceType"), &node.get("sshdServiceNodePort"));
        put(&mut service, "annotations", node.get("sshdServiceAnnotations").strings());
        put(&mut service, "spec.loadBalancerIP", node.get("sshdServiceLoadBalancerIP").text());
        let ranges = node.get("sshdServiceLoadBalancerSourceRanges");
        put(
            &mut service,
            "spec.loadBalancerSourceRanges",
            Vec::from_iter(ranges.items().iter().filter_map(Field::text)),
        );
        put(&mut login, "service", service);
        node.get("sshRootPublicKeys").leave(ROOT_KEYS);
        put(&mut self.draft.spec, "login", login);
    }

    fn add_accounting(&mut self, node: &Field) {
        if node.get("enabled").flag() != Some(true) {
            return node.leave(TURNED_OFF);
        }
        let mut accounting = self.pod(Component::Accounting, node, "slurmdbd").finish();
        self.draft.settings.extend(conf::of_map(&node.get("slurmConfig")));
        self.draft.accounting_settings = conf::of_map(&node.get("slurmdbdConfig"));
        let (external, managed) = (node.get("externalDB"), node.get("mariadbOperator"));
        if external.get("enabled").flag() == Some(true) {
            accounting["database"] = database(&external);
            managed.leave(TURNED_OFF);
        } else {
            external.leave(TURNED_OFF);
            if managed.get("enabled").flag() == Some(true) {
                managed
                    .get("enabled")
                    .remark("The cluster gets a MariaDB of its own, which starts empty");
            } else {
                managed
                    .get("enabled")
                    .leave("Accounting needs a database, so the cluster gets a MariaDB of its own");
            }
            put(
                &mut accounting,
                "mariadb.resources.requests",
                pod::quantities(&managed.get("resources")),
            );
            put(&mut accounting, "mariadb.storage.size", managed.get("storage.size").quantity());
            put(
                &mut accounting,
                "mariadb.storage.storageClassName",
                managed.get("storage.storageClassName").text(),
            );
        }
        self.draft.spec["accounting"] = accounting;
    }

    fn add_node_set(&mut self, name: &str, spec: &Field) {
        let mut pod = self.pod(Component::Worker, spec, "slurmd");
        let volumes = spec.get("volumes").or(&spec.get("slurmd.volumes"));
        if let Some(size) = volumes.get("sharedMemorySize").quantity() {
            let volume = json!([{
                "name": "shared-memory",
                "emptyDir": { "medium": "Memory", "sizeLimit": size }
            }]);
            append(&mut pod.fields, "podTemplate.spec.volumes", &volume);
            append(
                &mut pod.container,
                "volumeMounts",
                &json!([{ "name": "shared-memory", "mountPath": "/dev/shm" }]),
            );
        }
        let mut set = pod.finish();
        let count = spec.get("replicas").or(&spec.get("size")).number(0..=MAX_WORKERS).unwrap_or(1);
        let is_elastic = spec.get("ephemeralNodes").flag() == Some(true);
        put(&mut set, if is_elastic { "elastic.max" } else { "replicas" }, count);
        match pod::max_unavailable(&spec.get("maxUnavailable")) {
            Some(most) if most == 500 => spec.get("maxUnavailable").leave(
                "It is Soperator's default, with which an update would drain all workers at once",
            ),
            most => put(&mut set, "update.maxUnavailable", most),
        }
        for feature in spec.get("nodeConfig.features").items() {
            node::add_features(&mut set, &feature.text().unwrap_or_default(), feature);
        }
        node::add_settings(&mut set, &conf::lines(&spec.get("nodeConfig.static")).concat());
        spec.leave_each("gpu nodeConfig.gresConfig", node::GRES);
        spec.get("topology").leave(settings::TOPOLOGY);
        spec.get("updateStrategy").leave("An update always waits for a worker's jobs");
        self.draft.add_named_set(name, set);
    }

    fn add_partitions(&mut self, config: &Field) {
        let kind = config.get("configType");
        match kind.text().as_deref() {
            None | Some("default") => {
                kind.remark(
                    "Of Soperator's two partitions, `main` is made, and `hidden`, \
                     for its own checks, is not",
                );
                let line = Field::assumed(
                    "PartitionName=main Nodes=ALL Default=YES OverSubscribe=YES".into(),
                );
                self.draft.add_line(conf::lines(&line).concat());
            }
            Some("custom") => {
                let lines =
                    Vec::from_iter(config.get("rawConfig").items().iter().flat_map(conf::lines));
                lines.into_iter().for_each(|line| self.draft.add_line(line));
            }
            Some("structured") => {
                for partition in config.get("partitions").items() {
                    let (name, sets) = (partition.get("name"), partition.get("nodeSetRefs"));
                    let head =
                        Pair { field: name.clone(), ..Pair::assumed("PartitionName", name.peek()) };
                    let nodes = if partition.get("isAll").flag() == Some(true) {
                        Pair::assumed("Nodes", "ALL")
                    } else {
                        let names =
                            Vec::from_iter(sets.items().iter().filter_map(Field::text)).join(",");
                        Pair { field: sets, ..Pair::assumed("Nodes", &names) }
                    };
                    self.draft.add_partition(
                        head,
                        nodes,
                        conf::lines(&partition.get("config")).concat(),
                    );
                }
            }
            Some(_) => kind.refuse("must be default, custom or structured"),
        }
    }
}

fn database(external: &Field) -> Value {
    let mut database = json!({});
    for (ours, theirs) in [
        ("host", "host"),
        ("user", "user"),
        ("password.secret", "passwordSecretKeyRef.name"),
        ("password.key", "passwordSecretKeyRef.key"),
    ] {
        put(&mut database, ours, external.get(theirs).text());
    }
    put(&mut database, "port", external.get("port").number(1..=65_535));
    external.get("host").remark(OLD_DATABASE);
    external.get("tls").leave(
        "Its authority is in a Secret: write spec.accounting.database.tls, with a ConfigMap",
    );
    database
}
