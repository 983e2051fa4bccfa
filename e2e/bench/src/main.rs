//! The benchmarks. `cargo xtask bench [NAME] [--json]` builds with optimizations and runs this in
//! the sandbox.

mod api;
mod churn;
mod console;
mod crowd;
mod direct;
mod doctor;
mod elastic;
mod failover;
mod figure;
mod footprint;
mod growth;
mod load;
mod loans;
mod plot;
mod process;
mod reactions;
mod short_jobs;
mod simulated;

use std::process::ExitCode;

use serde_json::json;

use crate::figure::Figure;

type Benchmark = fn() -> Vec<Figure>;

const BENCHMARKS: &[(&str, Benchmark)] = &[
    ("first-job", direct::first_job),
    ("hundred", direct::hundred_workers),
    ("creation", direct::creation),
    ("growth", growth::run),
    ("twenty-thousand", growth::twenty_thousand),
    ("short-jobs", short_jobs::run),
    ("queue", load::queue),
    ("accounts", load::accounts),
    ("users", load::users),
    ("console", console::run),
    ("clusters", crowd::clusters),
    ("strangers", footprint::strangers),
    ("agent", footprint::agent),
    ("drain", reactions::drain),
    ("config", reactions::config),
    ("requeue", reactions::requeue),
    ("lost-node", reactions::lost_node),
    ("user", reactions::user),
    ("elastic", elastic::from_zero),
    ("loans", loans::run),
    ("failover", failover::pair),
    ("controller", failover::single),
    ("doctor-manifest", doctor::manifest),
    ("doctor-dump", doctor::dump),
];

fn main() -> ExitCode {
    let (flags, names): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument == "--json");
    let known: Vec<_> = BENCHMARKS.iter().map(|(name, _)| *name).collect();
    if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
        eprintln!("there is no benchmark named {name}: choose from {}", known.join(", "));
        return ExitCode::FAILURE;
    }
    let mut results = Vec::new();
    for (name, run) in BENCHMARKS
        .iter()
        .filter(|(name, _)| names.is_empty() || names.iter().any(|wanted| wanted == name))
    {
        for figure in run() {
            results.push(figure.json(name));
            if flags.is_empty() {
                println!("{}", figure.line());
            }
        }
    }
    if !flags.is_empty() {
        println!("{:#}", json!(results));
    }
    ExitCode::SUCCESS
}
