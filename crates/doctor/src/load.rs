//! Reads manifests and dumps as people have them. A fault in one document never hides the others.

mod documents;
mod limits;
pub(crate) mod logs;
pub mod pasted;
mod scalar;
#[cfg(test)]
mod tests;
mod tree;

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use granit_parser::Parser;

use self::documents::Document;
pub use self::limits::{MAX_ALIAS_BYTES, MAX_BYTES, MAX_DEPTH};
use crate::node::Node;
use crate::object::Object;
pub use crate::source::{Location, Source, decode};

/// In bytes. A larger file is parsed from its packed text, which takes longer and less memory.
const LARGE: usize = 16 << 20;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {}", .0.display())]
    Io(PathBuf, #[source] std::io::Error),
    #[error("{} is over the limit of 1 GiB: split it, or dump fewer kinds", .0.display())]
    TooLarge(PathBuf),
}

/// The objects of some files, or of a cluster.
#[derive(Debug, Default)]
pub struct Input {
    pub objects: Vec<Object>,
    pub problems: Vec<Problem>,
    /// The kinds that a typed list, such as a `PodList`, stood for, even an empty one.
    pub(crate) listed_kinds: Vec<String>,
}

/// Something wrong with a file itself.
#[derive(Debug)]
pub struct Problem {
    pub kind: ProblemKind,
    pub message: String,
    pub location: Location,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemKind {
    /// The document could not be read.
    Broken,
    /// It was read, though perhaps not as its author meant.
    Doubtful,
    /// It is not a Kubernetes object.
    Foreign,
}

impl Input {
    /// Adds a file, the YAML and JSON files below a folder, or standard input for `-`.
    pub fn read(&mut self, path: &Path) -> Result<(), Error> {
        let io = |error| Error::Io(path.to_owned(), error);
        if path.is_dir() {
            let mut entries: Vec<_> =
                path.read_dir().and_then(Iterator::collect::<Result<Vec<_>, _>>).map_err(io)?;
            entries.sort_by_key(std::fs::DirEntry::file_name);
            for entry in
                entries.iter().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
            {
                let child = entry.path();
                let is_manifest = child.extension().is_some_and(|end| {
                    ["yaml", "yml", "json"].iter().any(|known| end.eq_ignore_ascii_case(known))
                });
                // A link to a folder is not followed, as it may lead in a circle.
                if entry.file_type().map_err(io)?.is_dir() || (is_manifest && child.is_file()) {
                    self.read(&child)?;
                } else if entry.file_name() == "logs.txt" && child.is_file() {
                    self.objects.extend(logs::in_dump(&decode(contents(&child)?).0));
                }
            }
            return Ok(());
        }
        let name = if path == "-" { "<stdin>".to_owned() } else { path.display().to_string() };
        self.add(&name, contents(path)?);
        Ok(())
    }

    /// Whether there was no object, and not even an empty list of them.
    pub fn is_blank(&self) -> bool {
        self.objects.is_empty() && self.listed_kinds.is_empty()
    }

    /// Adds the content of a file.
    pub fn add(&mut self, name: &str, bytes: Vec<u8>) {
        self.add_file(name, bytes.len() > LARGE, bytes);
    }

    fn add_file(&mut self, name: &str, is_large: bool, bytes: Vec<u8>) {
        let (text, undecodable) = decode(bytes);
        let source = Arc::new(Source::new(name, &text));
        if let Some(at) = undecodable {
            self.complain(
                ProblemKind::Doubtful,
                &source,
                text[..at].chars().count(),
                "this is not UTF-8 or UTF-16 text: save the file as UTF-8".into(),
            );
        }
        self.objects.extend(logs::in_dump(&text));
        let documents = documents::find(&text);
        let text = (!is_large).then_some(text);
        let (mut alias_budget, mut words) = (MAX_ALIAS_BYTES, tree::Words::default());
        for Document { bytes, chars, template } in documents {
            let events: &mut dyn Iterator<Item = _> = match &text {
                Some(text) => &mut Parser::new_from_str(&text[bytes]),
                None => &mut Parser::new_from_iter(source.text.chars(chars.clone())),
            };
            let mut duplicates = Vec::new();
            match tree::build(events, chars.start, &mut alias_budget, &mut words, &mut duplicates) {
                Ok(root) => self.take(root, "", "", &source, &template),
                Err(fault) => {
                    let text = String::from_iter(source.text.chars(chars.clone()));
                    let (at, message) = documents::template_marker(&text, chars.start, fault.at)
                        .map(|at| (at, UNRENDERED))
                        .or_else(|| pasted::cause(&text, chars.start, fault.at))
                        .map_or((fault.at, fault.message), |(at, cause)| (at, cause.into()));
                    self.complain(ProblemKind::Broken, &source, at, message);
                }
            }
            for (at, key) in duplicates {
                self.complain(
                    ProblemKind::Doubtful,
                    &source,
                    at,
                    format!(
                        "the key {key} is written twice, and only this later one counts: remove one"
                    ),
                );
            }
        }
    }

    fn complain(&mut self, kind: ProblemKind, source: &Source, at: usize, message: String) {
        self.problems.push(Problem { kind, message, location: source.locate(at) });
    }

    /// The items of a typed list take its `api_version` and `kind`.
    fn take(
        &mut self,
        mut node: Node,
        api_version: &str,
        kind: &str,
        source: &Arc<Source>,
        template: &Option<Arc<str>>,
    ) {
        for (field, value) in [("apiVersion", api_version), ("kind", kind)] {
            if node[field].is_null() && !kind.is_empty() {
                node.set(field, value.into());
            }
        }
        let (api_version, kind) =
            (node["apiVersion"].text().to_owned(), node["kind"].text().to_owned());
        let has_items = node.entries().any(|(key, _)| key == "items");
        let item_kind = kind.strip_suffix("List").filter(|_| has_items);
        let list = if item_kind.is_some() { node.get_mut("items") } else { Some(&mut node) };
        self.listed_kinds.extend(item_kind.map(str::to_owned));
        if let Some(Node::List(items, _)) = list {
            for item in std::mem::take(items) {
                self.take(item, &api_version, item_kind.unwrap_or_default(), source, template);
            }
            return;
        }

        let (metadata, at) = (&node["metadata"], node.at().unwrap_or_default());
        let unrendered = ["name", "namespace"]
            .iter()
            .map(|field| &metadata[*field])
            .find(|name| ["{{", "${", "$("].iter().any(|mark| name.text().contains(mark)));
        let lacks = [
            ("apiVersion", &node["apiVersion"]),
            ("kind", &node["kind"]),
            ("metadata.name", metadata["name"].or(&metadata["generateName"])),
        ]
        .into_iter()
        .find(|(_, value)| value.filled().is_none());
        if node.is_null() || item_kind.is_some() {
        } else if let Some(name) = unrendered {
            self.complain(
                ProblemKind::Broken,
                source,
                name.at().unwrap_or_default(),
                UNRENDERED.into(),
            );
        } else if (kind.is_empty() && !metadata.is_map())
            || api_version.starts_with("kustomize.config.k8s.io/")
        {
            self.complain(
                ProblemKind::Foreign,
                source,
                at,
                "this document is not a Kubernetes object".into(),
            );
        } else if let Some((field, value)) = lacks {
            let message = if value.is_null() || value.as_text().is_some() {
                format!("this object has no {field}: write one")
            } else {
                format!("{field} must be a string: put it in quotes")
            };
            self.complain(ProblemKind::Broken, source, value.at().unwrap_or(at), message);
        } else {
            self.objects.push(Object {
                node,
                source: Some(Arc::clone(source)),
                template: template.clone(),
            });
        }
    }
}

fn contents(path: &Path) -> Result<Vec<u8>, Error> {
    let io = |error| Error::Io(path.to_owned(), error);
    let (reader, size): (Box<dyn Read>, _) = if path == "-" {
        (Box::new(std::io::stdin()), 0)
    } else {
        let file = std::fs::File::open(path).map_err(io)?;
        let size = file.metadata().map_err(io)?.len();
        (Box::new(file), size)
    };
    let mut bytes = Vec::with_capacity(if size <= MAX_BYTES { size as usize } else { 0 });
    if size > MAX_BYTES
        || reader.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(io)? as u64 > MAX_BYTES
    {
        return Err(Error::TooLarge(path.to_owned()));
    }
    Ok(bytes)
}

const UNRENDERED: &str = "this is a template that has not been rendered: check the output of `helm \
    template`, `kustomize build` or `envsubst`";
