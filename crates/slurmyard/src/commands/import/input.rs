//! Reading the files to import, and telling what each is.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use slurmyard_doctor::load::{self, ProblemKind, pasted};
use slurmyard_doctor::node::Node;
use slurmyard_doctor::printable::printable;

use super::conf;
use super::field::Field;

/// Files of Slurm's that may be given beside a slurm.conf.
const COMPANIONS: &str = "acct_gather.conf burst_buffer.conf burst_buffer.lua cgroup.conf \
    cli_filter.lua gres.conf helpers.conf job_container.conf job_submit.lua mpi.conf oci.conf \
    plugstack.conf slurmdbd.conf topology.conf";
/// At the top of the values of Slinky's chart `slurm`.
const SLINKY_VALUES: &str = "accounting configFiles controller epilogScripts loginsetDefaults \
    loginsets nodesetDefaults nodesets partitions prologScripts restapi";
/// The same up to its release 0.3.
pub const OLDER_VALUES: &str = "authcred compute login mariadb slurm";
/// What Kubernetes writes into an object by itself.
const BOOKKEEPING: &str = "apiVersion kind status metadata.name metadata.namespace metadata.uid \
    metadata.resourceVersion metadata.generation metadata.creationTimestamp metadata.finalizers";

#[derive(Default)]
pub struct Input {
    pub objects: Vec<Object>,
    /// Of Slinky's chart. A later one is laid over the earlier.
    pub values: Vec<Field>,
    /// Each with the file's path.
    pub confs: Vec<(String, Field)>,
    /// By the file's name.
    pub companions: Vec<(String, Field)>,
    pub warnings: Vec<String>,
}

pub struct Object {
    pub group: String,
    pub kind: String,
    pub namespace: String,
    pub name: String,
    pub root: Field,
}

impl Object {
    /// Begins to carry it.
    pub fn spec(&self) -> Field {
        BOOKKEEPING.split_whitespace().for_each(|path| _ = self.root.get(path).take());
        self.root.leave_each(
            "metadata.labels metadata.annotations metadata.ownerReferences",
            "It describes the old object, and the tool that manages that",
        );
        self.root.get("spec")
    }
}

impl Input {
    pub fn read(&mut self, path: &Path) -> Result<()> {
        ensure!(
            !path.is_dir(),
            "{0} is a folder: name its files, as in -f {0}/*.yaml",
            path.display()
        );
        let mut bytes = Vec::new();
        let (name, read) = if path == "-" {
            ("<stdin>".to_owned(), std::io::stdin().read_to_end(&mut bytes).map(|_| bytes))
        } else {
            (path.display().to_string(), std::fs::read(path))
        };
        let (text, _) = load::decode(read.with_context(|| format!("cannot read {name}"))?);
        self.add(&name, &text)
    }

    pub fn add(&mut self, name: &str, text: &str) -> Result<()> {
        let is_comment = |line: &str| line.trim_start().starts_with('#');
        if let Some(at) =
            text.lines().position(|line| line.contains('\u{fffd}') && !is_comment(line))
        {
            bail!("{name}:{}: this is not UTF-8 or UTF-16 text: save the file as UTF-8", at + 1);
        }
        ensure!(
            text.lines().any(|line| !is_comment(line) && !line.trim().is_empty()),
            "{name} is empty"
        );
        let base = Path::new(name).file_name().unwrap_or_default().to_string_lossy();
        if COMPANIONS.split_whitespace().any(|known| known == base) {
            self.companions.push((base.into_owned(), Field::of_file(name, text)));
        } else if base.ends_with(".conf") || conf::is_conf(text) {
            self.confs.push((name.to_owned(), Field::of_file(name, text)));
        } else {
            self.add_yaml(name, text)?;
        }
        Ok(())
    }

    fn add_yaml(&mut self, name: &str, text: &str) -> Result<()> {
        if let Some(at) = text.lines().position(pasted::is_misread) {
            bail!("{name}:{}: {}", at + 1, pasted::NO_BREAK_SPACE);
        }
        let loaded = self.load(name, text.to_owned(), 0)?;
        if loaded.objects.is_empty() {
            ensure!(!loaded.problems.is_empty(), "{name} is empty");
            return self.add_values(name, text);
        }
        for problem in loaded.problems.iter().filter(|problem| problem.kind == ProblemKind::Foreign)
        {
            let document =
                Field::of_file(&format!("{name}:{}", problem.location.line), "a document");
            document.leave("It is no Kubernetes object. A chart's values need a file of their own");
            let [group, kind, namespace, name] = Default::default();
            self.objects.push(Object { group, kind, namespace, name, root: document });
        }
        for object in &loaded.objects {
            let (kind, name) = (object.kind().to_owned(), object.name().to_owned());
            let root =
                Field::of_node(&object.node, object.source.as_deref(), 0, format!("{kind}/{name}"));
            let namespace = object.metadata().namespace().text().to_owned();
            self.objects.push(Object {
                group: object.group().to_owned(),
                kind,
                namespace,
                name,
                root,
            });
        }
        Ok(())
    }

    /// The loader keeps only Kubernetes objects, so values are put in one, which takes a line above
    /// them.
    fn add_values(&mut self, name: &str, text: &str) -> Result<()> {
        let is_marker = |line: &str| ["---", "...", "%"].iter().any(|mark| line.starts_with(mark));
        let lines = text
            .lines()
            .map(|line| if is_marker(line) { "\n".into() } else { format!(" {line}\n") });
        let wrapped = format!("{WRAPPER}:\n{}{WRAPPER_END}", String::from_iter(lines));
        self.warnings.retain(|warning| !warning.starts_with(&format!("{name}:")));
        for object in self.load(name, wrapped, 1)?.objects {
            let values: &Node = &object.node[WRAPPER];
            let has = |keys: &str| {
                values.entries().any(|(key, _)| keys.split_whitespace().any(|it| it == key))
            };
            ensure!(
                !has("slurmNodes k8sNodeFilters"),
                "{name} has values of Soperator's chart: import what `helm template` or `helm get \
                 manifest` prints"
            );
            ensure!(
                has(SLINKY_VALUES) || has(OLDER_VALUES),
                "{name} is neither Kubernetes objects, nor values of Slinky's chart `slurm`, \
                 nor a slurm.conf"
            );
            self.values.push(Field::of_node(values, object.source.as_deref(), 1, String::new()));
        }
        Ok(())
    }

    fn load(&mut self, name: &str, text: String, shift: usize) -> Result<load::Input> {
        let mut loaded = load::Input::default();
        loaded.add(name, text.into_bytes());
        for problem in &loaded.problems {
            let line = problem.location.line.saturating_sub(shift);
            let message = printable(format_args!("{name}:{line}: {}", problem.message));
            match problem.kind {
                ProblemKind::Broken => bail!(message),
                ProblemKind::Doubtful => self.warnings.push(message),
                ProblemKind::Foreign => {}
            }
        }
        Ok(loaded)
    }

    pub fn of_kind<'a>(
        &'a self,
        group: &'a str,
        kind: &'a str,
    ) -> impl Iterator<Item = &'a Object> {
        self.objects.iter().filter(move |object| object.group == group && object.kind == kind)
    }

    /// All that has to be accounted for.
    pub fn roots(&self) -> impl Iterator<Item = &Field> {
        let files = self.confs.iter().chain(&self.companions).map(|(_, file)| file);
        self.objects.iter().map(|object| &object.root).chain(&self.values).chain(files)
    }
}

const WRAPPER: &str = "values";
const WRAPPER_END: &str = "apiVersion: v1\nkind: Values\nmetadata: {name: values}\n";
