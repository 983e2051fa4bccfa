//! Reading the files that a command is given.

use std::path::PathBuf;

use anyhow::{Result, bail};
use serde_json::Value;
use slurmyard_doctor::load::{Input, Problem, ProblemKind};
use slurmyard_doctor::printable::printable;

/// Faults in single documents are kept in the result. It is an error if there is no object at all.
pub fn read(paths: &[PathBuf]) -> Result<Input> {
    let mut input = Input::default();
    for path in paths {
        input.read(path)?;
    }
    if input.is_blank() {
        let names = Vec::from_iter(paths.iter().map(|path| path.display().to_string())).join(", ");
        let causes: String = input
            .problems
            .iter()
            .take(10)
            .map(|problem| format!("\n  {}", describe(problem)))
            .collect();
        bail!("there is no Kubernetes object in {names}{causes}");
    }
    Ok(input)
}

/// For a command that would mislead if it left a document out.
pub fn read_whole(paths: &[PathBuf]) -> Result<Vec<Value>> {
    let input = read(paths)?;
    for problem in &input.problems {
        match problem.kind {
            ProblemKind::Broken => bail!(describe(problem)),
            ProblemKind::Doubtful | ProblemKind::Foreign => {
                crate::support::output::warn(describe(problem))
            }
        }
    }
    Ok(input.objects.iter().map(|object| object.to_json()).collect())
}

fn describe(problem: &Problem) -> String {
    printable(format_args!(
        "{}:{}: {}",
        problem.location.file, problem.location.line, problem.message
    ))
}
