//! Running the stories in `e2e/stories` on the sandbox.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, bail};

use super::{earlier, failures};
use crate::cargo::{self, workspace_root};
use crate::process::{self, Run};
use crate::progress::step;
use crate::sandbox::{Sandbox, layout};
use crate::{files, host, images, tools};

/// The story that needs an earlier release to be built.
const UPGRADE: &str = "operator_upgrade";
/// The story that needs Python.
const RESEARCHERS: &str = "researchers";
/// The story that needs it too, and a browser.
const CONSOLE: &str = "console";
/// The story that needs the files of this release.
pub const PACKAGE: &str = "package";
/// The story that needs five more images.
pub const COMPONENTS: &str = "component_images";
/// The stories that are slow by nature, and so run only by name.
const SLOW: [&str; 2] = ["chaos", COMPONENTS];
/// Enough to keep two cores busy.
const SIDE_BY_SIDE: usize = 5;
/// The stories start kubectl and Helm thousands of times, each too briefly to need its garbage
/// collected.
const SHORT_LIVED_GO: [(&str, &str); 3] =
    [("GOGC", "off"), ("GOMEMLIMIT", "512MiB"), ("GOMAXPROCS", "1")];

/// Adds what only stories need: more programs on `PATH`, the last release, and the files of this
/// one.
pub fn equip(sandbox: &Sandbox, name: Option<&str>) -> Result<()> {
    tools::install()?;
    for (bundle, program) in
        [("prometheus", "prometheus"), ("prometheus", "promtool"), ("debian", "ctr")]
    {
        layout::put_on_path(program, tools::path(&format!("{bundle}/usr/bin/{program}")))?;
    }
    if name.is_none_or(|name| name == UPGRADE) {
        earlier::provide(sandbox)?;
    }
    if name.is_none_or(|name| name == RESEARCHERS || name == CONSOLE) {
        tools::python()?;
    }
    if name.is_none_or(|name| name == CONSOLE) {
        equip_for_a_browser()?;
    }
    if name == Some(COMPONENTS) {
        images::components()?.iter().try_for_each(|image| sandbox.load(image))?;
    }
    if name.is_none_or(|name| name == PACKAGE) {
        let folder = layout::state("package");
        files::remove_folder(&folder)?;
        let dist = format!("dist --debug --registry packaged.invalid/hpc --output {folder}");
        step("Running `cargo xtask dist`", || process::xtask(&dist).run())?;
    }
    Ok(())
}

pub fn equip_for_a_browser() -> Result<()> {
    host::install(&[("chromium", "chromium")])?;
    tools::node()?;
    layout::put_on_path("node", tools::path(&format!("{}/bin/node", tools::NODE)))
}

pub fn equip_for_shared_ones(sandbox: &Sandbox) -> Result<()> {
    equip(sandbox, Some(CONSOLE))
}

pub fn equip_for_lone_ones(sandbox: &Sandbox) -> Result<()> {
    [UPGRADE, PACKAGE].iter().try_for_each(|story| equip(sandbox, Some(story)))
}

/// One run of the stories' program.
pub struct Round {
    arguments: String,
    variable: Option<(&'static str, &'static str)>,
}

impl Round {
    pub fn of(arguments: &str) -> Self {
        Self { arguments: arguments.to_owned(), variable: None }
    }

    pub fn with(self, name: &'static str, value: &'static str) -> Self {
        Self { variable: Some((name, value)), ..self }
    }

    /// For one story or all, but for the tests whose names have one of `skipped`.
    pub fn both(name: Option<&str>, skipped: &[String]) -> Result<[Self; 2]> {
        let mut skips = skip_lookalikes(name, &names()?);
        skips.extend(skipped.iter().map(|text| format!("--skip={text}")));
        skips.extend(name.filter(|name| SLOW.contains(name)).map(|_| "--ignored".into()));
        let (module, skips) = (name.unwrap_or_default(), skips.join(" "));
        // Stories that disturb the whole sandbox come last, one at a time.
        Ok([
            Self::of(&format!("{module}:: --skip=::alone_ --test-threads={SIDE_BY_SIDE} {skips}")),
            Self::of(&format!("{module}::alone_ --test-threads=1 {skips}")),
        ])
    }
}

/// Outside the sandbox, where cargo can reach its registry.
pub fn build() -> Result<PathBuf> {
    Ok(cargo::build("test --workspace --test stories --no-run")?.get("stories")?.to_owned())
}

pub fn run_rounds(sandbox: &Sandbox, program: &Path, rounds: &[Round]) -> Result<()> {
    let mut failed = Vec::new();
    for round in rounds {
        let mut inside = sandbox.enter(&workspace_root());
        inside.arg(program).args(round.arguments.split_whitespace()).stdout(Stdio::piped());
        inside.envs(SHORT_LIVED_GO).envs(round.variable);
        let mut stories = inside.spawn().context("cannot start nsenter")?;
        let output = relay(stories.stdout.take().context("the stories have no output")?)?;
        let status = stories.wait()?;
        if !status.success() {
            failed.extend(failures::find(&output, status));
        }
    }
    if !failed.is_empty() {
        bail!(
            "the end-to-end tests failed: run one story with `cargo xtask e2e NAME`\n{}",
            failures::summarize(&failed)
        );
    }
    Ok(())
}

/// Shows output as it comes, and returns all of it.
fn relay(mut output: impl Read) -> Result<String> {
    let (mut all, mut buffer, mut terminal) = (Vec::new(), [0; 4096], std::io::stdout());
    while let count @ 1.. = output.read(&mut buffer)? {
        terminal.write_all(&buffer[..count])?;
        terminal.flush()?;
        all.extend(&buffer[..count]);
    }
    Ok(String::from_utf8_lossy(&all).into_owned())
}

/// A filter matches anywhere in a test's path, so `command::` would run `install_command::` too.
fn skip_lookalikes(name: Option<&str>, stories: &[String]) -> Vec<String> {
    let alike = |story: &&String| name.is_some_and(|name| story.ends_with(name) && *story != name);
    stories.iter().filter(alike).map(|story| format!("--skip={story}::")).collect()
}

pub fn names() -> Result<Vec<String>> {
    stories(&workspace_root().join("e2e/stories"))
}

fn stories(folder: &Path) -> Result<Vec<String>> {
    let files = files::list(folder)?;
    let modules = files.iter().filter_map(|file| file.file_name()?.to_str()?.strip_suffix(".rs"));
    Ok(modules.filter(|name| *name != "main").map(String::from).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_selects_no_story_that_only_ends_with_it() {
        let stories = ["command", "install_command", "mpi"].map(String::from);
        assert_eq!(skip_lookalikes(Some("command"), &stories), ["--skip=install_command::"]);
        assert!(skip_lookalikes(Some("install_command"), &stories).is_empty());
        assert!(skip_lookalikes(None, &stories).is_empty());
    }

    #[test]
    fn every_module_but_the_root_is_a_story() {
        let folder = tempfile::tempdir().unwrap();
        for file in ["reinstall.rs", "main.rs", "demo.rs", "values.yaml"] {
            files::write(folder.path().join(file), "").unwrap();
        }
        assert_eq!(stories(folder.path()).unwrap(), ["demo", "reinstall"]);
    }
}
