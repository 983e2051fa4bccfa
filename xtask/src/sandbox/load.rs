//! Loading image archives on the nodes, which have no registry to pull from.

use std::path::Path;
use std::thread;

use anyhow::{Result, ensure};

use super::enter::Sandbox;
use super::layout::{NODES, Node};
use super::node::ctr;
use crate::files;
use crate::images::Image;
use crate::process::Run;
use crate::progress::step;

impl Sandbox {
    /// Does nothing if the nodes have this very build of the image.
    pub fn load(&self, image: &Image) -> Result<()> {
        let has_it = |node| {
            files::read(receipt(node, image))
                .is_ok_and(|archive| Path::new(&archive) == image.archive)
        };
        if NODES.into_iter().all(has_it) {
            return Ok(());
        }
        step(&format!("Loading {}", image.name), || {
            thread::scope(|scope| {
                let imports = NODES.map(|node| scope.spawn(move || import(node, image)));
                imports.into_iter().try_for_each(|import| {
                    import.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                })
            })
        })
    }
}

fn receipt(node: Node, image: &Image) -> String {
    node.state(&format!("loaded/{}", image.name))
}

fn import(node: Node, image: &Image) -> Result<()> {
    ctr(node, "images import").arg(&image.archive).run()?;
    let names = ctr(node, "images list --quiet").read()?;
    let archive = image.archive.display();
    ensure!(
        names.lines().any(|name| name == image.name),
        "{archive} holds another image: delete it"
    );
    files::write(receipt(node, image), &archive.to_string())
}
