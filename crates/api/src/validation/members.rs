//! The rules of the kinds that belong to a cluster.

use serde_json::{Value, json};

use super::rules::{at, immutable, name, not_zero, path, rule, source};
use crate::names::{DEFAULT_PARTITION, SET_FEATURE_PREFIX};
use crate::{account, user};

/// What Slurm calls an object of any kind that has a `slurmName`.
const SLURM_NAME: &str = "(has(self.spec.slurmName) ? self.spec.slurmName : self.metadata.name)";

/// The rules of every kind that belongs to a cluster. `instead` is the way to change what cannot
/// be.
fn member(spec: &mut Value, instead: &str) {
    rule(at(spec, "cluster"), "self != ''", "write the name of a SlurmCluster in this namespace");
    name(at(spec, "cluster"), "self", "a cluster's name");
    for field in ["cluster", "slurmName"] {
        if spec["properties"].get(field).is_some() {
            immutable(spec, field, instead);
        }
    }
}

fn count_or_percentage(schema: &mut Value) {
    rule(
        schema,
        "type(self) == int ? self >= 1 : self.matches('^(100|[1-9][0-9]?)%$')",
        "write a count of at least 1, or a percentage from 1% to 100%",
    );
}

fn short_name(root: &mut Value) {
    rule(
        root,
        "size(self.metadata.name) <= 63",
        "metadata.name is too long: write at most 63 characters",
    );
}

pub fn user(root: &mut Value) {
    short_name(root);
    rule(
        root,
        &format!("{SLURM_NAME}.matches('{}')", user::NAME_PATTERN),
        "a login name is a lower-case letter and up to 31 letters, digits, '-', '_' or '.': \
         write one in spec.slurmName",
    );
    let system_names = json!(user::SYSTEM_NAMES);
    rule(
        root,
        &format!("!({SLURM_NAME} in {system_names})"),
        "that login name is one of the system's own: choose another",
    );

    let spec = at(root, "spec");
    member(spec, "make a new SlurmUser and delete this one");
    immutable(spec, "uid", "it owns the user's files, so put the old value back");
    rule(
        at(spec, "uid"),
        "self >= 1000 && self != 65534 && self != 65535",
        "that UID is one of the system's own: write one from 1000 up, but not 65534 or 65535",
    );
    for gid in ["gid", "groups.*.gid"] {
        rule(
            at(spec, gid),
            "(self == 100 || self >= 500) && self != 65534 && self != 65535",
            "that group ID is one of the system's own: write 100 or one from 500 up, \
             but not 65534 or 65535",
        );
    }
    let group = at(spec, "groups.*.name");
    rule(
        group,
        &format!("self.matches('{}')", user::NAME_PATTERN),
        "write a lower-case letter and up to 31 letters, digits, '-', '_' or '.'",
    );
    rule(
        group,
        &format!("!(self in {system_names})"),
        "that group is one of the system's own: choose another name, or for root's rights write \
         sudo: true",
    );
    for field in ["shell", "home"] {
        path(at(spec, field));
        rule(
            at(spec, field),
            "self.matches('^[-_./+@A-Za-z0-9]+$')",
            "write a path of letters, digits and -_./+@",
        );
    }
    rule(
        at(spec, "sshKeys.*"),
        concat!(
            r"self.matches('^([^\n\r]+ )?(sk-)?(ssh|ecdsa)-[-@.a-z0-9]+",
            r" AAAA[+/=A-Za-z0-9]+( [^\n\r]*)?\r?\n?$')"
        ),
        "write one public key, as in the file ~/.ssh/id_ed25519.pub: ssh-ed25519 AAAA…",
    );
}

pub fn account(root: &mut Value) {
    short_name(root);
    rule(
        root,
        &format!("{SLURM_NAME}.matches('{}')", crate::common::NAME_PATTERN),
        "write spec.slurmName in up to 63 lower-case letters, digits, '-', '_' and '.'",
    );
    rule(
        root,
        &format!("{SLURM_NAME} != '{}'", account::ROOT),
        "root is Slurm's own account, above all others: choose another name",
    );
    rule(
        root,
        &format!(
            "!has(self.spec.parent) || !(self.spec.parent in [self.metadata.name, {SLURM_NAME}])"
        ),
        "an account cannot be its own parent: name another, or leave parent out",
    );
    member(at(root, "spec"), "make a new SlurmAccount and delete this one");
}

pub fn node_set(root: &mut Value) {
    name(root, "self.metadata.name", "metadata.name");
    rule(
        root,
        &format!("!({SLURM_NAME} in ['{DEFAULT_PARTITION}', 'default'])"),
        &format!(
            "Slurm cannot call a node set '{DEFAULT_PARTITION}' or 'default': \
             write another name in spec.slurmName"
        ),
    );

    let spec = at(root, "spec");
    member(spec, "make a new SlurmNodeSet and delete this one, which then drains");
    name(at(spec, "slurmName"), "self", "slurmName");
    rule(
        spec,
        "!(has(self.replicas) && has(self.perNode))",
        "write either replicas or perNode, not both",
    );
    rule(
        spec,
        "!has(self.elastic) || !(has(self.replicas) || has(self.perNode))",
        "elastic takes the place of replicas and perNode: remove those, and scale with elastic.min \
         and elastic.max",
    );
    rule(
        spec,
        "!has(self.elastic) || !has(self.update) || !has(self.update.strategy) || \
         self.update.strategy != 'AllAtOnce'",
        "a worker that wakes is always of the newest revision, so an elastic set cannot be updated \
         AllAtOnce: write Rolling or OnDelete",
    );
    rule(
        at(spec, "elastic"),
        "!has(self.min) || self.min <= self.max",
        "write a min that is at most max",
    );
    rule(
        at(spec, "elastic"),
        "!has(self.standby) || self.standby <= self.max",
        "write a standby that is at most max",
    );
    not_zero(at(spec, "elastic.idleTimeout"));
    not_zero(at(spec, "elastic.startTimeout"));
    rule(
        at(spec, "features.*"),
        &format!(
            "self.matches('^[A-Za-z][-_.A-Za-z0-9]*$') && !self.startsWith('{SET_FEATURE_PREFIX}')"
        ),
        &format!(
            "write a letter and then letters, digits, '-', '_' or '.', not starting with \
             {SET_FEATURE_PREFIX}"
        ),
    );
    count_or_percentage(at(spec, "update.maxUnavailable"));
    rule(
        at(spec, "update.window.start"),
        "self.matches('^([01][0-9]|2[0-3]):[0-5][0-9]$')",
        "write a time of day with two digits each for hour and minute, such as \"02:00\"",
    );
    name(at(spec, "volumeClaims.*.name"), "self", "a claim's name");
    path(at(spec, "volumeClaims.*.path"));
}

pub fn health_check(root: &mut Value) {
    short_name(root);
    let spec = at(root, "spec");
    member(spec, "make a new SlurmHealthCheck and delete this one");
    rule(
        spec,
        "has(self.script) != (has(self.nodeConditions) && size(self.nodeConditions) > 0)",
        "write either script or nodeConditions",
    );
    source(at(spec, "script"));
    let is_on = |field: &str| format!("(has(self.when.{field}) && self.when.{field})");
    let around_jobs = ["start", "beforeJob", "afterJob"].map(is_on).join(" || ");
    rule(
        spec,
        &format!(
            "!has(self.script) || (has(self.when) && (has(self.when.every) || {around_jobs}))"
        ),
        "say when the script runs: write start, beforeJob, afterJob or every under when",
    );
    rule(
        spec,
        "has(self.script) || !(has(self.when) || has(self.job) || has(self.timeout))",
        "nodeConditions are followed all the time: remove when, job and timeout",
    );
    rule(
        spec,
        &format!("!has(self.job) || !has(self.when) || !({around_jobs} || {})", is_on("whileBusy")),
        "a job needs idle workers that are in service: write only every under when",
    );
    rule(
        at(spec, "when"),
        "has(self.every) || !has(self.whileBusy) || !self.whileBusy",
        "whileBusy is about the runs of every: write that too",
    );
    not_zero(at(spec, "when.every"));
    not_zero(at(spec, "timeout"));
    count_or_percentage(at(spec, "maxDrained"));
}
