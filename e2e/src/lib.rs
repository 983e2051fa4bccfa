//! What the stories and benchmarks share. They use Slurmyard as people do: through kubectl, helm
//! and Slurm's commands.

mod api;
mod background;
mod browser;
mod container;
mod controllers;
mod gpus;
mod manifests;
mod nodes;
mod operator;
mod people;
mod slurm;
mod story;
mod text;
pub mod webhook;

pub use background::Background;
pub use browser::{Browser, Tab};
pub use manifests::{
    FITS_NOWHERE, ON_SHARED_STORAGE, SHARED, SLURM_24_11, SLURM_26_05, cluster, node_set,
    queued_job, resource, shared_claim,
};
pub use operator::{OPERATOR, helm_install};
pub use slurm::HELD_JOB;
pub use story::{Story, sandbox_variable};
pub use text::{assert_has, sorted};
