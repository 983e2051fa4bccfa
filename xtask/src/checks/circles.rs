//! Finding files of a crate that import each other, directly or by way of others.
//!
//! That a file declares a module is no import. Tests may import anything.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, bail};
use syn::visit::{self, Visit};

use crate::cargo::workspace_root;
use crate::files;

/// A module's path from the crate's root, which is itself the empty path.
type Module = Vec<String>;
/// For each module that has a file, the paths that its code names, as they are written.
type Mentions = BTreeMap<Module, Vec<Vec<String>>>;

pub fn run() -> Result<()> {
    let root = workspace_root();
    let mut crates = files::list(&root.join("crates"))?;
    crates.extend(["e2e", "e2e/bench", "xtask", "xtask/generate"].map(|folder| root.join(folder)));
    for folder in crates {
        if let Some(circle) = in_crate(&folder.join("src"))? {
            bail!("{} has an import circle: {circle}", folder.display());
        }
    }
    Ok(())
}

fn in_crate(source: &Path) -> Result<Option<String>> {
    let library = source.join("lib.rs");
    let file = if library.exists() { library } else { source.join("main.rs") };
    let mut mentions = Mentions::new();
    read(&file, source, Module::new(), &mut mentions)?;
    let mut clear = BTreeSet::new();
    let circle =
        mentions.keys().find_map(|module| walk(module, &mentions, &mut Vec::new(), &mut clear));
    let name = |module: Module| [&["crate".to_owned()], &module[..]].concat().join("::");
    Ok(circle.map(|circle| Vec::from_iter(circle.into_iter().map(name)).join(" -> ")))
}

/// Reads a module's file, and those of its submodules, which lie in `folder`.
fn read(file: &Path, folder: &Path, module: Module, mentions: &mut Mentions) -> Result<()> {
    let syntax = syn::parse_file(&files::read(file)?)
        .with_context(|| format!("cannot parse {}", file.display()))?;
    let mut found = Found::default();
    found.visit_file(&syntax);
    for name in found.submodules {
        let (flat, folder) = (folder.join(format!("{name}.rs")), folder.join(&name));
        let file = if flat.exists() { flat } else { folder.join("mod.rs") };
        read(&file, &folder, [&module[..], &[name]].concat(), mentions)?;
    }
    mentions.insert(module, found.paths);
    Ok(())
}

/// Follows imports from `module`, until one leads back to a module of the `trail`.
fn walk(
    module: &Module,
    mentions: &Mentions,
    trail: &mut Vec<Module>,
    clear: &mut BTreeSet<Module>,
) -> Option<Vec<Module>> {
    if let Some(start) = trail.iter().position(|earlier| earlier == module) {
        return Some([&trail[start..], std::slice::from_ref(module)].concat());
    }
    if clear.contains(module) {
        return None;
    }
    trail.push(module.clone());
    let imports = mentions[module].iter().map(|path| resolve(module, path, mentions));
    let circle = imports
        .filter(|import| import != module)
        .find_map(|import| walk(&import, mentions, trail, clear));
    trail.pop();
    clear.insert(module.clone());
    circle
}

/// The module whose file a path leads to. For a path into another crate, that is `from` itself.
fn resolve(from: &Module, path: &[String], mentions: &Mentions) -> Module {
    let mut module = from.clone();
    for segment in path {
        match segment.as_str() {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            "self" => {}
            name => {
                module.push(name.to_owned());
                if !mentions.contains_key(&module) {
                    module.pop();
                    break;
                }
            }
        }
    }
    module
}

#[derive(Default)]
struct Found {
    submodules: Vec<String>,
    paths: Vec<Vec<String>>,
    /// The start of the `use` tree that is being visited.
    prefix: Vec<String>,
}

impl Found {
    fn import(&mut self, name: String) {
        self.paths.push([&self.prefix[..], &[name]].concat());
    }
}

fn is_for_tests(attributes: &[syn::Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        attribute.path().is_ident("test")
            || attribute.parse_args::<syn::Ident>().is_ok_and(|condition| condition == "test")
    })
}

impl Visit<'_> for Found {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        if !is_for_tests(&function.attrs) {
            visit::visit_item_fn(self, function);
        }
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        match &module.content {
            _ if is_for_tests(&module.attrs) => {}
            None => self.submodules.push(module.ident.to_string()),
            Some(_) => visit::visit_item_mod(self, module),
        }
    }

    fn visit_use_tree(&mut self, tree: &syn::UseTree) {
        match tree {
            syn::UseTree::Path(path) => {
                self.prefix.push(path.ident.to_string());
                self.visit_use_tree(&path.tree);
                self.prefix.pop();
            }
            syn::UseTree::Name(name) => self.import(name.ident.to_string()),
            syn::UseTree::Rename(rename) => self.import(rename.ident.to_string()),
            syn::UseTree::Glob(_) => self.import("*".to_owned()),
            syn::UseTree::Group(_) => visit::visit_use_tree(self, tree),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        // A single word is a local name, or the `super` of `pub(super)`.
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn circle(a: &str, b: &str) -> Option<String> {
        let source = tempfile::tempdir().unwrap();
        for (file, text) in [("lib.rs", "mod a;"), ("a.rs", &format!("mod b; {a}")), ("a/b.rs", b)]
        {
            files::write(source.path().join(file), text).unwrap();
        }
        in_crate(source.path()).unwrap()
    }

    #[test]
    fn a_parent_and_its_child_may_not_both_use_the_other() {
        let both = Some("crate::a -> crate::a::b -> crate::a".to_owned());
        assert_eq!(circle("fn f() { b::g() }", "use super::{Thing, other::X};"), both);
        assert_eq!(circle("pub use self::b::*;", "fn g(_: crate::a::Thing) {}"), both);
    }

    #[test]
    fn a_declaration_a_visibility_and_a_test_are_no_imports() {
        assert_eq!(circle("", "use super::Thing;"), None);
        let child = "pub(super) fn g() {} #[cfg(test)] mod tests { use crate::a::Thing; }";
        assert_eq!(circle("use self::b::g;", child), None);
        assert_eq!(circle("use self::b::g;", "#[test] fn t() { use super::Thing; }"), None);
    }
}
