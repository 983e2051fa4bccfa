//! The doctor's own kind, in which a live survey records what it learnt beyond objects.

use super::meta::ObjectRef;
use crate::view::{Int, List, Text, Time, views};

views! {
    Survey {
        time: Time = "time",
        listed: List<Text> = "listed",
        gaps: List<Text> = "gaps",
        probes: List<Probe> = "probes",
        dry_runs: List<DryRun> = "dryRuns",
    }
    Probe {
        namespace: Text = "namespace",
        service: Text = "service",
        port: Int = "port",
        path: Text = "path",
        result: Text = "result",
        message: Text = "message",
    }
    DryRun {
        object: ObjectRef = "object",
        message: Text = "message",
    }
}
