//! The planner against a model of Kubernetes and Slurm. Nothing here is real; the stories in `e2e`
//! are.

mod elastic;
mod health;
mod mistakes;
mod model;
mod operations;
mod people;
mod plans;
mod simulation;
