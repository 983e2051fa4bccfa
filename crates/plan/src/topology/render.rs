//! topology.conf.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::layout::Layout;
use crate::context::Context;
use crate::output::Reason;
use crate::revision::revision;

pub const FILE: &str = "topology.conf";
/// The switch above all others, so that a job can span any two.
const TOP: &str = "_all";
const MAX_NAME: usize = 63;

pub struct Rendered {
    pub plugin: &'static str,
    pub text: String,
    pub warning: Option<Reason>,
}

/// `None` while there is no worker, as Slurm dies on a topology with nothing in it.
pub fn render(cx: &Context, layout: &Layout) -> Option<Rendered> {
    layout.leaves.first()?;
    let sizes = &cx.spec.topology.block_sizes;
    let release = cx.slurm.map(|reading| &reading.release).or(cx.status.slurm_version.as_ref());
    let bears_short_blocks = release.is_some_and(|release| release.as_str() >= "26.05");
    let (plugin, lines) = match sizes.as_slice() {
        [_, ..] if bears_short_blocks => ("topology/block", blocks(layout, sizes)),
        _ => ("topology/tree", tree(layout)),
    };
    // A record that was made again needs a reconfigure even where its place is the same.
    let text = format!("# New workers: {}\n{lines}", revision(json!(layout.newcomers)));
    Some(Rendered {
        plugin,
        text,
        warning: (!sizes.is_empty() && !bears_short_blocks).then_some(Reason::NoBlocks),
    })
}

fn tree(layout: &Layout) -> String {
    let (mut text, mut branches) = (String::new(), BTreeMap::<_, BTreeSet<_>>::new());
    for (place, workers) in &layout.leaves {
        text += &format!("SwitchName={} Nodes={workers}\n", name(place));
        for depth in 0..place.len() {
            branches.entry(&place[..depth]).or_default().insert(name(&place[..=depth]));
        }
    }
    for (place, children) in branches {
        text += &format!(
            "SwitchName={} Switches={}\n",
            name(place),
            Vec::from_iter(children).join(",")
        );
    }
    text
}

/// Slurm joins blocks that are next to each other in the file, and these are in the order of their
/// places.
fn blocks(layout: &Layout, sizes: &[i32]) -> String {
    let blocks = layout
        .leaves
        .iter()
        .map(|(place, workers)| format!("BlockName={} Nodes={workers}\n", name(place)));
    let sizes = Vec::from_iter(sizes.iter().map(i32::to_string)).join(",");
    blocks.chain([format!("BlockSizes={sizes}\n")]).collect()
}

/// The labels' values joined by dots, with a hash where that would be too long or could be another
/// place's.
fn name(place: &[String]) -> String {
    let joined = place.join(".");
    if place.is_empty() {
        return TOP.to_owned();
    }
    if joined.len() <= MAX_NAME && joined != TOP && place.iter().all(|value| !value.contains('.')) {
        return joined;
    }
    let hash = revision(json!(place));
    format!("{}_{hash}", &joined[joined.len().saturating_sub(MAX_NAME - hash.len() - 1)..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_places_have_one_name() {
        let long = "x".repeat(63);
        let places =
            [vec![], vec!["_all"], vec!["a.b"], vec!["a", "b"], vec!["a", &long], vec!["b", &long]];
        let names = places.map(|place| name(&Vec::from_iter(place.into_iter().map(str::to_owned))));
        assert_eq!(BTreeSet::from_iter(&names).len(), names.len());
        assert!(names.iter().all(|name| name.len() <= MAX_NAME));
    }
}
