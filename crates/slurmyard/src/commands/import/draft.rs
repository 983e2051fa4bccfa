//! A cluster and its node sets, while they are being put together.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use slurmyard_api::API_VERSION;
use slurmyard_api::names::{DEFAULT_PARTITION, MAX_LENGTH};
use slurmyard_api::settings::{OWNED, OWNED_IN_ACCOUNTING};

use super::conf::{self, Pair};
use super::edit::{label, put};
use super::field::Field;
use super::hosts::Hosts;
use super::listing::Listing;
use super::options::Options;
use super::partitions::{self, Set};
use super::settings::{self, Setup};
use super::{keys, node};

pub const MAX_WORKERS: i64 = 65_536;
pub const TURNED_OFF: &str = "It is turned off";
pub const ROOT_KEYS: &str =
    "Nobody logs in as root: write a SlurmUser with sshKeys and `sudo: true`";
pub const METRICS: &str = "Metrics are the operator's, and are set in its chart";
pub const EMPTY_QUEUE: &str = "The cluster starts with an empty queue, in a claim of its own";
pub const ONE_DIRECTORY: &str = "A cluster has one directory, which is the first";
pub const OLD_DATABASE: &str = "This is the old cluster's database. Two slurmdbd must not share \
    it, and a newer one upgrades it for good: stop the old one first, or name a copy. Its records \
    stay under the old ClusterName";

/// Keys that cannot start a line.
const OF_A_SECTION: &str =
    "CPUs Default Feature Features Gres MaxTime Nodes RealMemory Sockets State Weight";

pub struct Draft<'a> {
    pub options: &'a Options,
    name: String,
    namespace: String,
    pub spec: Value,
    pub sets: Vec<Set>,
    /// Slurm's own lines are judged last, when it is known what else the cluster has.
    pub settings: Vec<Pair>,
    pub accounting_settings: Vec<Pair>,
    pub partitions: Vec<Vec<Pair>>,
    /// `NodeSet` lines.
    pub groups: Vec<Vec<Pair>>,
    pub remarks: Vec<String>,
}

impl<'a> Draft<'a> {
    pub fn new(options: &'a Options, old_name: &str, namespace: &str) -> Self {
        let name = options.name.clone().unwrap_or_else(|| label(old_name));
        let mut spec = json!({});
        put(&mut spec, "image", &options.image);
        put(&mut spec, "security", options.privileged.then_some("Privileged"));
        let renamed = (name != old_name && options.name.is_none())
            .then(|| format!("The cluster {old_name} is called {name}, as Kubernetes needs"));
        let (sets, settings, accounting_settings, partitions, groups) = Default::default();
        let (namespace, remarks) = (namespace.to_owned(), Vec::from_iter(renamed));
        Self {
            options,
            name,
            namespace,
            spec,
            sets,
            settings,
            accounting_settings,
            partitions,
            groups,
            remarks,
        }
    }

    /// Returns the name that it got.
    pub fn add_set(&mut self, wanted: &str, old_names: BTreeSet<String>, spec: Value) -> String {
        let base = label(wanted);
        let numbered = (2..).map(|n| {
            format!("{}-{n}", base[..base.len().min(MAX_LENGTH - 6)].trim_end_matches('-'))
        });
        let is_free = |name: &String| {
            ![DEFAULT_PARTITION, "default"].contains(&name.as_str())
                && self.sets.iter().all(|set| set.name != *name)
        };
        let name = [base.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        self.sets.push(Set { name: name.clone(), old_names, spec });
        name
    }

    /// One of another operator's node sets.
    pub fn add_named_set(&mut self, old_name: &str, spec: Value) {
        let name = self.add_set(old_name, [old_name.to_owned()].into(), spec);
        self.remarks.extend(
            (name != old_name).then(|| format!("The node set {old_name} is called {name}")),
        );
    }

    /// A line of slurm.conf.
    pub fn add_line(&mut self, line: Vec<Pair>) {
        match line.first() {
            Some(head) if head.is("PartitionName") => self.partitions.push(line),
            Some(head) if head.is("NodeSet") => self.groups.push(line),
            Some(head) if head.is("Include") => {
                conf::leave(&line, "The file that it includes is not at hand")
            }
            Some(head) if conf::is_section(head) => {
                conf::leave(&line, "It describes hosts that are no pods")
            }
            Some(head) if OF_A_SECTION.split(' ').any(|key| head.is(key)) => {
                head.field.refuse(
                    "belongs to a NodeName or PartitionName line: end the line above with a \
                     backslash",
                );
            }
            _ => self.settings.extend(line),
        }
    }

    pub fn add_partition(&mut self, name: Pair, nodes: Pair, settings: Vec<Pair>) {
        self.partitions.push([name, nodes].into_iter().chain(settings).collect());
    }

    pub fn add_config_file(&mut self, name: &str, content: &Field) {
        let is_named_well = name.rsplit_once('.').is_some_and(|(stem, ending)| {
            ["conf", "lua", "yaml"].contains(&ending)
                && stem.starts_with(|c: char| c.is_ascii_alphanumeric())
                && stem.len() <= 63
                && stem.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
        });
        match name {
            "gres.conf" => content.leave(node::GRES),
            "topology.conf" | "topology.yaml" => content.leave(settings::TOPOLOGY),
            "cgroup.conf" if !self.options.privileged => content.leave(settings::NEEDS_CGROUPS),
            "acct_gather.conf" if !is_only_influxdb(content.peek()) => {
                content.leave(settings::NO_PLUGIN)
            }
            "helpers.conf" | "job_container.conf" => content.leave(settings::NO_PLUGIN),
            "slurm.conf" | "slurmdbd.conf" => content.leave("Slurmyard writes that file"),
            _ if !is_named_well => {
                content.leave("It is no .conf, .lua or .yaml file: put it in spec.files")
            }
            _ => {
                let Some(text) = content.text() else { return };
                if name == "plugstack.conf" {
                    content.remark("The image must have these SPANK plugins");
                }
                if name == "acct_gather.conf" && text.to_ascii_lowercase().contains("influxdbpass")
                {
                    content.remark(
                        "It may have a password, which is then in the result: keep that out of Git",
                    );
                }
                self.spec["configFiles"][name] = json!({ "text": text });
            }
        }
    }

    /// With `is_one_of_many`, node sets' objects are named after their cluster too.
    pub fn finish(
        mut self,
        namespace: Option<&str>,
        is_one_of_many: bool,
        listing: &mut Listing,
    ) -> Vec<Value> {
        let storage_type = self.settings.extract_if(.., |pair| pair.is("AccountingStorageType"));
        for pair in storage_type {
            if !pair.take().ends_with("slurmdbd") {
                pair.field.leave("Accounting is spec.accounting");
            } else if self.spec["accounting"].is_null() {
                self.spec["accounting"] = json!({});
                pair.field.remark(
                    "The cluster gets a slurmdbd and a MariaDB of its own, which start empty",
                );
            }
        }
        let config_files = self.spec["configFiles"].clone();
        let has_accounting = self.spec["accounting"].is_object();
        let setup = Setup {
            is_privileged: self.options.privileged,
            has_accounting,
            config_files: &config_files,
        };
        let layout = partitions::Layout {
            partitions: &self.partitions,
            groups: &self.groups,
            sets: &self.sets,
            hosts: Hosts::of_partitions(),
        };
        let partitions = partitions::carry(&layout, setup);
        let lacks_default =
            partitions.len() > 1 && partitions.values().all(|it| it["default"].is_null());
        put(&mut self.spec, "partitions", partitions);
        put(
            &mut self.spec,
            "settings",
            settings::carry(&self.settings, OWNED, keys::OF_CLUSTER, setup),
        );
        let of_slurmdbd = settings::carry(
            &self.accounting_settings,
            OWNED_IN_ACCOUNTING,
            keys::OF_ACCOUNTING,
            setup,
        );
        put(&mut self.spec, "accounting.settings", of_slurmdbd);

        let remarks = [
            (
                has_accounting,
                "With accounting, only users with an account run jobs: write SlurmUsers or \
                 SlurmAccounts",
            ),
            (
                lacks_default,
                "No partition is the default, so jobs that name none go to the first by name",
            ),
            (
                self.sets.is_empty(),
                "The input has no workers: add them to it, or write a SlurmNodeSet",
            ),
            (
                !self.options.privileged,
                "Security is Baseline, and cannot be changed later: no job has a cgroup. For \
                 cgroups, pass --privileged",
            ),
        ];
        let remarks = remarks.into_iter().filter_map(|(holds, remark)| holds.then_some(remark));
        remarks
            .chain(self.remarks.iter().map(String::as_str))
            .for_each(|it| listing.remark(None, it));

        let object = |kind: &str, name: &str, spec: Value| {
            let mut metadata = json!({ "name": name });
            put(&mut metadata, "namespace", namespace.unwrap_or(&self.namespace));
            json!({ "apiVersion": API_VERSION, "kind": kind, "metadata": metadata, "spec": spec })
        };
        let mut objects = vec![object("SlurmCluster", &self.name, self.spec)];
        for Set { name, mut spec, .. } in self.sets {
            spec["cluster"] = self.name.as_str().into();
            put(&mut spec, "slurmName", is_one_of_many.then_some(&name));
            let name = if is_one_of_many { label(&format!("{}-{name}", self.name)) } else { name };
            objects.push(object("SlurmNodeSet", &name, spec));
        }
        objects
    }
}

/// slurmd refuses the whole of acct_gather.conf for the key of a plugin that it has not loaded.
fn is_only_influxdb(text: &str) -> bool {
    let mut settings =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    settings.all(|line| line.to_ascii_lowercase().starts_with("profileinfluxdb"))
}
