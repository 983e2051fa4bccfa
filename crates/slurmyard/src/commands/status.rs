//! `slurmyard status`: one screen about a cluster, once or again and again.

mod gather;
mod screen;

use std::io::IsTerminal;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;

use self::screen::Screen;
use crate::support::cluster::{Choice, Cluster};
use crate::support::output::{self, Format};
use crate::support::target::Target;
use crate::support::{failure, terminal};

const INTERVAL: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Args {
    /// The same as --cluster
    name: Option<String>,
    /// Keep the screen current; when not on a terminal, print each change
    #[arg(short, long)]
    watch: bool,
    #[arg(short, long, value_enum, default_value_t)]
    output: Format,
    #[command(flatten)]
    choice: Choice,
}

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    let choice = Choice { cluster: args.name.clone().or_else(|| args.choice.cluster.clone()) };
    let mut cluster = choice.find(target).await?;
    if args.watch {
        watch(&mut cluster, args.output).await?;
    } else {
        args.output.print(&Screen(gather::report(&cluster).await))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// It outlasts an API server that is away for a while.
async fn watch(cluster: &mut Cluster, format: Format) -> Result<()> {
    let redraws = format == Format::Text && std::io::stdout().is_terminal();
    let mut shown = String::new();
    while !output::is_abandoned() {
        match cluster.refresh().await {
            Ok(()) => {
                let text = format.render(&Screen(gather::report(cluster).await))?;
                let frame = match format {
                    _ if redraws => redrawn(&text),
                    Format::Text => text + "\n",
                    Format::Json => text,
                    Format::Yaml => format!("---\n{text}"),
                };
                if frame != shown {
                    output::print(&frame)?;
                }
                shown = frame;
            }
            Err(error) => {
                let text = format!("{}\nTrying again.", failure::describe(&error));
                if text != shown {
                    output::warn(&text);
                }
                shown = text;
            }
        }
        tokio::time::sleep(INTERVAL).await;
    }
    Ok(())
}

/// Writes over the last screen from its top left, which does not flicker as clearing it would.
fn redrawn(text: &str) -> String {
    let (rows, columns) = terminal::size().unwrap_or((24, 80));
    let lines = text.lines().take(usize::from(rows).saturating_sub(1));
    let lines = lines.map(|line| {
        format!("{}\x1b[K\n", console::truncate_str(line, usize::from(columns) - 1, "…"))
    });
    format!("\x1b[H{}\x1b[J", lines.collect::<String>())
}
