//! The planner against a model of Kubernetes and Slurm. Nothing here is real; the stories in `e2e`
//! are.

mod budgets;
mod confinement;
mod console;
mod elastic;
mod health;
mod loans;
mod mistakes;
mod model;
mod nodes;
mod operations;
mod partial_passes;
mod people;
mod plans;
mod simulation;
mod standby;
