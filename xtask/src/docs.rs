//! `cargo xtask docs`: the manual as a site, and a check of every link in the repository's pages.

use anyhow::Result;

use crate::cargo::workspace_root;
use crate::process::{Run, command};
use crate::{host, tools};

const SITE: &str = "target/book";

pub fn run() -> Result<()> {
    host::require_root()?;
    tools::install()?;
    let run = |line: &str| {
        command(&tools::path(&format!("docs/bin/{line}"))).current_dir(workspace_root()).show()
    };
    run(&format!("mdbook build docs --dest-dir {SITE}"))?;
    // The site is checked too, as a link can be good in the repository and lead out of the site.
    run(&format!(
        "lychee --offline --include-fragments --no-progress --exclude-path 404.html *.md \
         docs/**/*.md {SITE}/**/*.html"
    ))?;
    eprintln!("The manual is in {SITE}/index.html.");
    Ok(())
}
