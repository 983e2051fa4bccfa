//! Slurm settings as users write them, and the keys that are the operator's alone.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

pub type Settings = BTreeMap<String, Setting>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Setting {
    Integer(i64),
    Text(String),
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

impl JsonSchema for Setting {
    fn schema_name() -> Cow<'static, str> {
        "Setting".into()
    }

    /// The checks on a value are added with the other rules, in `validation`.
    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "x-kubernetes-int-or-string": true })
    }
}

/// Keys that users may not set, and what to do instead.
pub struct Owned {
    pub keys: &'static [&'static str],
    pub instead: &'static str,
}

/// In a cluster's `settings`.
pub const OWNED: &[Owned] = &[
    Owned { keys: &["Include"], instead: "write the included settings here" },
    Owned { keys: &["PartitionName"], instead: "write spec.partitions" },
    Owned {
        keys: &["NodeName", "NodeSet", "DownNodes", "FrontendName"],
        instead: "write a SlurmNodeSet",
    },
    Owned { keys: &["ClusterName"], instead: "it is the SlurmCluster's name" },
    Owned { keys: &["SlurmUser", "SlurmdUser"], instead: "write spec.security and spec.runAsUser" },
    Owned { keys: &["ProctrackType"], instead: "it follows from spec.security" },
    Owned { keys: &["StateSaveLocation"], instead: "write spec.controller.storage" },
    Owned {
        keys: &[
            "AuthAltTypes",
            "AuthType",
            "BackupAddr",
            "BackupController",
            "ControlAddr",
            "ControlMachine",
            "CredType",
            "SelectType",
            "SlurmctldAddr",
            "SlurmctldHost",
            "SlurmctldPidFile",
            "SlurmctldPort",
            "SlurmdPidFile",
            "SlurmdPort",
            "SlurmdSpoolDir",
        ],
        instead: "the pods depend on it",
    },
];

/// In a partition's `settings`.
pub const OWNED_IN_PARTITION: &[Owned] = &[
    Owned {
        keys: &["Include", "PartitionName"],
        instead: "write each partition under spec.partitions",
    },
    Owned { keys: &["Nodes"], instead: "write the partition's nodeSets" },
    Owned { keys: &["Default"], instead: "write default: true beside settings" },
];

/// In `accounting.settings`.
pub const OWNED_IN_ACCOUNTING: &[Owned] = &[
    Owned { keys: &["Include"], instead: "write the included settings here" },
    Owned {
        keys: &[
            "StorageHost",
            "StorageLoc",
            "StoragePass",
            "StoragePort",
            "StorageType",
            "StorageUser",
        ],
        instead: "write spec.accounting.database",
    },
    Owned {
        keys: &[
            "AuthAltTypes",
            "AuthType",
            "DbdAddr",
            "DbdHost",
            "DbdPort",
            "PidFile",
            "SlurmUser",
        ],
        instead: "the pods depend on it",
    },
];
