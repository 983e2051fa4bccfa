//! `slurmyard import`: Slinky's or Soperator's manifests, or a slurm.conf, as Slurmyard's. It needs
//! no Kubernetes.
//!
//! The input is a tree of [`field::Field`]s, which remember being read. Converters only say what
//! they take, and the list of what is lost is whatever remains, so a field that none of them knows
//! is listed too.

mod conf;
mod draft;
mod edit;
mod field;
mod hosts;
mod input;
mod keys;
mod listing;
mod machines;
mod node;
mod options;
mod partitions;
mod plugins;
mod pod;
mod settings;
mod slinky;
mod soperator;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use serde_json::Value;
use slurmyard_api::crd;
use slurmyard_doctor::{diagnose, load};

use self::input::Input;
use self::listing::Listing;
use self::options::Options;
use crate::support::output::{self, Format};
use crate::support::target::Target;

#[derive(clap::Args)]
pub struct Args {
    /// Manifests, values of Slinky's chart, or a slurm.conf and its companions; - is standard input
    #[arg(short, long = "filename", value_name = "FILE", required = true, num_args = 1..)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    options: Options,
}

pub fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    let mut input = Input::default();
    for file in &args.files {
        input.read(file)?;
    }
    input.warnings.iter().for_each(output::warn);
    let (objects, listing) = convert(&input, &args.options, target.namespace.as_deref())?;
    output::print(&render(&objects)?)?;
    output::note(listing.to_string().trim_end());
    Ok(ExitCode::SUCCESS)
}

fn convert(
    input: &Input,
    options: &Options,
    namespace: Option<&str>,
) -> Result<(Vec<Value>, Listing)> {
    let mut drafts = slinky::resources(input, options);
    drafts.extend(slinky::values::convert(input, options));
    drafts.extend(soperator::convert(input, options));
    drafts.extend(machines::convert(input, options));
    let count = drafts.len();
    let kinds = BTreeSet::from_iter(input.objects.iter().map(|object| object.kind.as_str()));
    ensure!(
        count > 0,
        "there is no cluster in the input, whose kinds are {kinds:?}: give Slinky's Controller \
         with its NodeSets, the values of its chart \
         `slurm`, Soperator's SlurmCluster with its NodeSets, or a slurm.conf"
    );
    ensure!(
        count == 1 || options.name.is_none(),
        "the input has {count} clusters: import one, or drop --name"
    );

    let (mut objects, mut listing) = (Vec::new(), Listing::default());
    for draft in drafts {
        objects.extend(draft.finish(namespace, count > 1, &mut listing));
    }
    for object in input.objects.iter().filter(|object| object.root.is_untouched()) {
        object.root.leave(
            "The object is not imported: it is of another kind, or of no cluster in the input",
        );
    }
    input.roots().for_each(|root| root.account(&mut listing));
    listing.ensure_sound()?;
    listing.add_needs(&objects);

    let mut seen = Vec::new();
    for identity in objects.iter().map(|object| (&object["kind"], &object["metadata"])) {
        let name = &identity.1["name"];
        ensure!(
            !seen.contains(&identity),
            "the input has {name} twice: import each cluster by itself"
        );
        seen.push(identity);
    }
    Ok((objects, listing))
}

/// Fails if the text, read as kubectl would, does not fit the CRDs' schemas.
fn render(objects: &[Value]) -> Result<String> {
    let documents = objects.iter().map(|object| Format::Yaml.render(object));
    let text = documents.collect::<Result<Vec<_>>>()?.join("---\n");
    let mut manifests = load::Input::default();
    manifests.add("CRDs", Value::from(crd::all()).to_string().into_bytes());
    manifests.add("result", text.clone().into_bytes());
    let findings = diagnose(Some(&manifests), None, &Default::default()).findings;
    let misfits = findings.iter().filter(|finding| finding.rule == "schema-mismatch");
    let misfits: String = misfits.map(|it| format!("\n  {}: {}", it.object, it.message)).collect();
    if !misfits.is_empty() {
        bail!(
            "Kubernetes would refuse the result, so correct what these come from in the \
             input:{misfits}"
        );
    }
    Ok(text)
}
