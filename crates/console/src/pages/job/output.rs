//! The end of a job's output, read as the viewer.

use anyhow::Result;
use maud::{Markup, html};
use slurmyard_jobs::Report;
use slurmyard_jobs::inquiry::{Slurm, words};
use slurmyard_jobs::units::size;
use slurmyard_protocol::console::{TAIL, TAIL_BYTES, Tail};
use slurmyard_protocol::path;

use crate::session::Viewer;

pub async fn of(viewer: &Viewer, report: &Report) -> Markup {
    let Some(file) = report.output.as_ref().filter(|_| viewer.uid.is_some()) else {
        return html! {};
    };
    let amount = |bytes: u64| {
        if bytes < 1 << 20 { format!("{} KiB", bytes.div_ceil(1024)) } else { size(bytes >> 20) }
    };
    html! {
        h2 { "Output" }
        p.faint { code { (file) } }
        @match read(viewer, file).await {
            Err(error) => p.note { (format!("{error:#}").trim_start_matches("slurmyard: ")) },
            Ok(None) => p.note {
                "There is no such file on the login pod. The job may have yet to write it, or \
                 have written it to its worker's own disk."
            },
            Ok(Some(Tail { size, text: None })) => p.note {
                "This file of " (amount(size)) " is not text, so it is not shown."
            },
            Ok(Some(Tail { size: 0, .. })) => p.faint { "It is empty so far." },
            Ok(Some(Tail { size, text: Some(text) })) => {
                @if size > TAIL_BYTES {
                    p.note {
                        "The file has " (amount(size)) ". "
                        "This is its last " (amount(TAIL_BYTES)) "."
                    }
                }
                pre #text tabindex="0" aria-label="Output" { (as_on_a_terminal(&text)) }
            },
        }
    }
}

async fn read(viewer: &Viewer, file: &str) -> Result<Option<Tail>> {
    Ok(serde_json::from_str(&viewer.slurm.run(words(&[path::AGENT, TAIL, file])).await?)?)
}

/// A progress bar shows only its last state, and colours are left out.
fn as_on_a_terminal(text: &str) -> String {
    let line = |line: &str| {
        let last = line.trim_end_matches('\r').rsplit('\r').next().unwrap_or_default();
        Vec::from_iter(last.split('\t').map(strip_ansi_escapes::strip_str)).join("\t")
    };
    Vec::from_iter(text.split('\n').map(line)).join("\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_progress_bar_is_one_line() {
        let shown = super::as_on_a_terminal("10%\r50%\r\x1b[32m100%\x1b[0m\r\na\tb\n");
        assert_eq!(shown, "100%\na\tb\n");
    }
}
