//! Where workers are, as their Nodes' labels tell it.

use crate::common::part;

/// What the key of a label looks like.
const LABEL: &str = "^([-.a-z0-9]+/)?[-_.A-Za-z0-9]+$";

#[apply(part!)]
#[derive(Default)]
pub struct Topology {
    /// Labels of Nodes, from the widest to the narrowest, such as zone, spine and leaf. Slurm gets
    /// a tree with a level for each, and places a job under as low a switch as it can. A Node
    /// without the narrowest label is a leaf by itself.
    #[schemars(length(max = 8), inner(length(max = 317), pattern(LABEL)))]
    pub labels: Vec<String>,
    /// Makes the leaves blocks, and not a tree: a job that fits one block waits until it can have
    /// one. The first size is the workers of one block, and each further one that times a power of
    /// two. Slurm 24.11 dies on a block that is short of workers, and so gets a tree.
    #[schemars(length(max = 8), inner(range(min = 1, max = 65535)))]
    pub block_sizes: Vec<i32>,
    /// Labels of Nodes whose values become features of the workers there, for `--constraint`. A
    /// label that is `true` or empty gives its own name, after any `/`, and one that is `false`
    /// gives none.
    #[schemars(length(max = 32), inner(length(max = 317), pattern(LABEL)))]
    pub features: Vec<String>,
}
