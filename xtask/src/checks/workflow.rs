//! Runs the shell steps of a GitHub workflow on this machine.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::files;
use crate::json::{items, text};
use crate::process::{Run, command};
use crate::progress::step;

pub struct Workflow(Value);

impl Workflow {
    pub fn read(file: &Path) -> Result<Self> {
        Ok(Self(serde_saphyr::from_str(&files::read(file)?)?))
    }

    /// An input of an action that a job uses.
    pub fn input(&self, job: &str, action: &str, name: &str) -> Result<&str> {
        let step = self.steps(job).iter().find(|step| text(&step["uses"]).starts_with(action));
        let input = step.and_then(|step| step["with"][name].as_str());
        input.with_context(|| format!("the job {job} gives {action} no {name}"))
    }

    /// `values` are those of expressions such as `vars.REGISTRY`. Returns what the steps printed.
    pub fn run(
        &self,
        job: &str,
        folder: &Path,
        environment: &[(&str, String)],
        values: &[(&str, &str)],
    ) -> Result<String> {
        let mut said = String::new();
        for it in self.steps(job) {
            let Some(script) = it["run"].as_str() else { continue };
            let mut bash = command("bash -e -c");
            bash.arg(script).current_dir(folder).envs(environment.iter().cloned());
            let levels = [&self.0, &self.0["jobs"][job], it];
            for (name, value) in levels.iter().flat_map(|it| it["env"].as_object()).flatten() {
                bash.env(name, evaluate(text(value), values)?);
            }
            said += &step(it["name"].as_str().unwrap_or(script), || bash.read())?;
            said += "\n";
        }
        Ok(said)
    }

    fn steps(&self, job: &str) -> &[Value] {
        items(&self.0["jobs"][job]["steps"])
    }
}

pub fn evaluate(text: &str, values: &[(&str, &str)]) -> Result<String> {
    let text = values.iter().fold(text.to_owned(), |text, (name, value)| {
        text.replace(&format!("${{{{ {name} }}}}"), value)
    });
    ensure!(!text.contains("${{"), "the test has no value for {text}");
    Ok(text)
}
