//! What a form has, and the words for `sbatch` that it stands for. No shell ever reads them.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use slurmyard_jobs::inquiry::words;
use slurmyard_jobs::notebook::Kind;
use slurmyard_protocol::console::Order;

const MAX_SCRIPT: usize = 512 << 10;

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Request {
    pub kind: Option<Kind>,
    pub script: String,
    pub arguments: String,
    pub name: String,
    pub folder: String,
    pub cpus: String,
    pub memory: String,
    pub gpus: String,
    pub time: String,
    pub partition: String,
    pub account: String,
    pub options: String,
}

fn split(line: &str, field: &str) -> Result<Vec<String>> {
    shlex::split(line).with_context(|| format!("A quote in {field} is not closed."))
}

impl Request {
    pub fn options(&self) -> Result<Vec<String>> {
        let memory = self.memory.replace(' ', "").to_uppercase();
        let folder = self.folder.trim();
        let fields = [
            ("job-name", &*self.name),
            ("chdir", if folder == "~" { "" } else { folder.trim_start_matches("~/") }),
            ("cpus-per-task", &self.cpus),
            ("mem", memory.trim_end_matches('B').trim_end_matches('I')),
            ("gpus", if self.gpus.trim() == "0" { "" } else { &self.gpus }),
            ("time", &self.time),
            ("partition", &self.partition),
            ("account", &self.account),
        ];
        let given = fields.into_iter().filter(|(_, value)| !value.trim().is_empty());
        let given = given.map(|(name, value)| format!("--{name}={}", value.trim()));
        let more = split(&self.options, "the options")?;
        ensure!(
            !more.iter().any(|it| it == "--wait" || it == "-W"),
            "Leave out --wait: the job's page follows it."
        );
        Ok(more.into_iter().chain(given).collect())
    }

    pub fn for_script(&self) -> Result<Order> {
        ensure!(self.script.len() <= MAX_SCRIPT, "The script is over 512 KiB: submit it by SSH.");
        // Browsers send Windows line ends, which sbatch refuses.
        let script = self.script.trim_start_matches('\u{feff}').trim_start().replace("\r\n", "\n");
        let shell = if script.starts_with("#!") { "" } else { "#!/bin/bash\n" };
        let arguments = split(&self.arguments, "the arguments")?;
        let file = if arguments.is_empty() { Vec::new() } else { words(&["/dev/stdin"]) };
        let command = [words(&["sbatch", "--parsable"]), self.options()?, file, arguments].concat();
        Ok(Order { command, input: format!("{shell}{script}\n"), ..Order::default() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_field_is_one_word_however_it_was_typed() {
        let request = Request {
            script: "\u{feff}\r\necho $1\r\ndate".into(),
            arguments: "'a b' $(id)".into(),
            name: " x --uid=0; id ".into(),
            memory: "4 GiB".into(),
            folder: "~/runs".into(),
            gpus: "0".into(),
            ..Request::default()
        };
        let order = request.for_script().unwrap();
        assert_eq!(order.input, "#!/bin/bash\necho $1\ndate\n");
        assert_eq!(
            order.command[2..],
            ["--job-name=x --uid=0; id", "--chdir=runs", "--mem=4G", "/dev/stdin", "a b", "$(id)"]
        );
    }
}
