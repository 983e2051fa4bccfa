//! Every worker as a square, by its state and its place in the topology.

use std::collections::BTreeMap;

use anyhow::Result;
use maud::{Markup, html};
use slurmyard_jobs::inquiry::{Slurm, words};
use slurmyard_protocol::field_of;
use slurmyard_slurm::hostlist;
use slurmyard_view::slurm::Node;

use crate::html::{self, text};
use crate::slurm::As;

const NAMED_REASONS: usize = 100;

pub async fn read(slurm: As) -> Result<String> {
    let (nodes, topology) = tokio::join!(
        slurm.run(words(&["sinfo", "--all", "--noheader", "--Node", Node::FORMAT])),
        slurm.run(words(&["scontrol", "show", "topology"]))
    );
    // Without a topology, some releases complain.
    Ok(draw(&nodes?, &topology.unwrap_or_default()).into_string())
}

/// The words for a state, and its class of colour.
fn kind(state: &str) -> (&'static str, &'static str) {
    let is = |states: &[&str]| states.iter().any(|it| state.starts_with(it));
    match () {
        () if state.ends_with(['~', '%']) && is(&["idle"]) => ("asleep", "off"),
        () if is(&["down", "fail", "inval", "unknown"]) || state.ends_with('*') => ("down", "bad"),
        () if is(&["drain", "maint"]) => ("draining or drained", "wait"),
        () if is(&["idle", "planned", "reserved"]) => ("idle", "good"),
        () => ("busy", "busy"),
    }
}

/// By worker: its block or its lowest switch.
fn places(topology: &str) -> BTreeMap<String, String> {
    let lowest =
        topology.lines().filter(|line| field_of(line, "Level=").is_none_or(|it| it == "0"));
    let of_line = |line| {
        let name = field_of(line, "SwitchName=").or(field_of(line, "BlockName="))?;
        let workers = hostlist::expand(field_of(line, "Nodes=")?).ok()?;
        Some(workers.into_iter().map(move |worker| (worker, name.to_owned())))
    };
    lowest.filter_map(of_line).flatten().collect()
}

fn draw(sinfo: &str, topology: &str) -> Markup {
    let mut nodes = Vec::from_iter(sinfo.lines().filter_map(Node::parse));
    let set = |node: &Node| {
        node.name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches('-').to_owned()
    };
    nodes.sort_by_cached_key(|node| (set(node), node.name.len(), node.name.clone()));
    nodes.dedup();
    let places = places(topology);
    let (mut groups, mut counts, mut reasons) =
        (BTreeMap::new(), BTreeMap::<_, u32>::new(), BTreeMap::new());
    for node in &nodes {
        groups
            .entry(places.get(&node.name).cloned().unwrap_or_else(|| set(node)))
            .or_insert_with(Vec::new)
            .push(node);
        *counts.entry(kind(&node.state)).or_default() += 1;
        if let Some(reason) = &node.reason {
            reasons.entry((&node.state, reason)).or_insert_with(Vec::new).push(&node.name);
        }
    }
    let closed = reasons.iter().take(NAMED_REASONS).map(|((state, reason), workers)| {
        [text(hostlist::compress(workers.iter().map(|it| it.as_str()))), text(state), text(reason)]
    });
    html! {
        h2 { "Workers" }
        @if nodes.is_empty() { p { "Slurm has none." } }
        p.legend {
            @for ((words, class), count) in counts {
                span { i class=(class) {} (count) " " (words) }
            }
        }
        div.map {
            @for (place, members) in groups {
                figure {
                    figcaption { (place) }
                    div role="img" aria-label={ (members.len()) " workers" } {
                        @for node in members {
                            i class=(kind(&node.state).1) title={ (node.name) ": " (node.state) } {}
                        }
                    }
                }
            }
        }
        @if !reasons.is_empty() { (html::table(["Out of service", "State", "Reason"], closed)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_worker_is_drawn_once_under_its_lowest_switch_and_a_reason_stays_text() {
        let sinfo = "cpu-10|idle|none\ncpu-2|drained|<b>\ncpu-2|drained|<b>\ngpu-0|idle~|none";
        let topology =
            "SwitchName=rack1 Level=0 Nodes=cpu-[2,10]\nSwitchName=top Level=1 Nodes=cpu-[2,10]";
        let drawn = draw(sinfo, topology).into_string();
        let titles =
            Vec::from_iter(drawn.split("title=\"").skip(1).filter_map(|it| it.split(':').next()));
        assert_eq!(titles, ["gpu-0", "cpu-2", "cpu-10"]);
        assert!(
            drawn.contains(">rack1<") && !drawn.contains(">top<") && drawn.contains("&lt;b&gt;")
        );
    }
}
