//! Counting nodes, and what they have.

use serde::Deserialize;

use super::figures::{Capacity, Usage, add};

pub const NODE_STATES: [&str; 12] = [
    "idle",
    "mixed",
    "allocated",
    "completing",
    "reserved",
    "draining",
    "drained",
    "down",
    "not_responding",
    "powering_up",
    "powered_down",
    "other",
];
/// What a CPU, a GPU or memory may be doing.
pub const USES: [&str; 4] = ["allocated", "idle", "powered_down", "unavailable"];

const MIB: u64 = 1 << 20;

#[derive(Deserialize)]
pub struct Node {
    state: Vec<String>,
    partitions: Vec<String>,
    effective_cpus: u64,
    alloc_cpus: u64,
    real_memory: u64,
    specialized_memory: u64,
    alloc_memory: u64,
    gres: String,
    gres_used: String,
}

impl Node {
    pub fn count(&self, usage: &mut Usage) {
        self.add_to(&mut usage.whole);
        for partition in &self.partitions {
            self.add_to(&mut usage.partitions.entry(partition.clone()).or_default().capacity);
        }
    }

    fn add_to(&self, capacity: &mut Capacity) {
        let state = self.state();
        let spare = match state {
            "idle" | "mixed" | "allocated" | "completing" => "idle",
            "powered_down" => "powered_down",
            _ => "unavailable",
        };
        add(&mut capacity.nodes, state, 1);
        let memory = self.real_memory.saturating_sub(self.specialized_memory);
        for (tally, all, allocated) in [
            (&mut capacity.cpus, self.effective_cpus, self.alloc_cpus),
            (&mut capacity.gpus, gpus(&self.gres), gpus(&self.gres_used)),
            (&mut capacity.memory_bytes, memory * MIB, self.alloc_memory * MIB),
        ] {
            add(tally, "allocated", allocated);
            add(tally, spare, all.saturating_sub(allocated));
        }
    }

    fn state(&self) -> &'static str {
        let is = |wanted: &[&str]| self.state.iter().any(|state| wanted.contains(&state.as_str()));
        let is_busy = is(&["ALLOCATED", "MIXED", "COMPLETING"]);
        match () {
            () if is(&["DOWN"]) => "down",
            () if is(&["DRAIN", "FAIL"]) && is_busy => "draining",
            () if is(&["DRAIN", "FAIL"]) => "drained",
            () if is(&["POWERING_UP"]) || (is(&["POWERED_DOWN"]) && is_busy) => "powering_up",
            () if is(&["POWERED_DOWN", "POWERING_DOWN"]) => "powered_down",
            () if is(&["NOT_RESPONDING", "UNKNOWN"]) => "not_responding",
            () if is(&["COMPLETING"]) => "completing",
            () if is(&["MIXED"]) => "mixed",
            () if is(&["ALLOCATED"]) => "allocated",
            () if is(&["RESERVED", "MAINTENANCE"]) => "reserved",
            () if is(&["IDLE"]) => "idle",
            () => "other",
        }
    }
}

/// The GPUs in a list such as `gpu:h100:2(IDX:0,3),shard:8`.
fn gpus(list: &str) -> u64 {
    let outside_brackets: String = list.split(['(', ')']).step_by(2).collect();
    let count = |gres: &str| {
        let mut parts = gres.split(':');
        (parts.next() == Some("gpu"))
            .then(|| parts.next_back().and_then(|n| n.parse().ok()).unwrap_or(1))
    };
    outside_brackets.split(',').filter_map(count).sum()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::usage::Tally;

    fn node(state: &str, allocated: u64) -> Node {
        let node = json!({
            "state": Vec::from_iter(state.split('+')), "partitions": ["all", "gpu"],
            "effective_cpus": 8, "alloc_cpus": allocated,
            "real_memory": 10, "specialized_memory": 2, "alloc_memory": allocated,
            "gres": "gpu:h100:4(S:0-1)", "gres_used": format!("gpu:h100:{allocated}(IDX:0,2)"),
        });
        Node::deserialize(node).unwrap()
    }

    #[test]
    fn a_node_has_one_of_the_fixed_states() {
        for (flags, expected) in [
            ("IDLE+DYNAMIC_NORM+PLANNED", "idle"),
            ("MIXED+RESERVED", "mixed"),
            ("ALLOCATED", "allocated"),
            ("IDLE+COMPLETING", "completing"),
            ("IDLE+MAINTENANCE+RESERVED", "reserved"),
            ("IDLE+DRAIN+COMPLETING", "draining"),
            ("IDLE+FAIL", "drained"),
            ("DOWN+DRAIN+NOT_RESPONDING", "down"),
            ("ALLOCATED+NOT_RESPONDING", "not_responding"),
            ("MIXED+CLOUD+POWERED_DOWN", "powering_up"),
            ("IDLE+CLOUD+POWERED_DOWN+NOT_RESPONDING", "powered_down"),
            ("NOT_INVENTED_YET", "other"),
        ] {
            assert_eq!(node(flags, 0).state(), expected, "{flags}");
            assert!(NODE_STATES.contains(&expected));
        }
    }

    #[test]
    fn what_no_job_can_get_is_not_idle_and_overlapping_partitions_count_once() {
        let mut usage = Usage::default();
        for node in [node("MIXED", 2), node("MIXED+DRAIN", 1), node("IDLE+POWERED_DOWN", 0)] {
            node.count(&mut usage);
        }
        let by_use = |counts: [u64; 4]| Tally::from_iter(USES.into_iter().zip(counts));
        assert_eq!(usage.whole.cpus, by_use([3, 6, 8, 7]));
        assert_eq!(usage.whole.gpus, by_use([3, 2, 4, 3]));
        assert_eq!(usage.whole.memory_bytes, by_use([3, 6, 8, 7].map(|count| count * MIB)));
        assert_eq!(usage.partitions["gpu"].capacity.cpus, usage.whole.cpus);
    }

    #[test]
    fn only_gpus_count_as_gpus() {
        for (list, expected) in [
            ("", 0),
            ("gpu", 1),
            ("gpu:(null):0(IDX:N/A)", 0),
            ("gpu:a:2(IDX:0,3),shard:a:8(0/4,8/4),gpu:b:1(IDX:1),gpumem:40G", 3),
        ] {
            assert_eq!(gpus(list), expected, "{list}");
        }
    }
}
